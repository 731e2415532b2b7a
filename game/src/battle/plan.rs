//! All that a battle starts from.

use crate::kit::engine::*;
use fyrox::resource::{model::ModelResource, texture::TextureResource};
use serde::{Deserialize, Serialize};
use std::ops::Index;

/// One number that research can raise.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::EnumCount,
    strum_macros::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Damage of one arrow.
    Damage,
    /// Volleys a second.
    Rate,
    /// Arrows in a volley.
    Arrows,
    /// Percent of arrow hits that are critical.
    Critical,
    /// Pixels that a hit pushes a monster back.
    Knockback,
    /// Monsters that an arrow passes through.
    Pierce,
    /// Damage a second after an arrow's hit.
    Poison,
    /// Damage a second from an arrow to a monster that it flies past.
    StormArrows,
    /// Damage of the lightning spell.
    Lightning,
    /// Damage a second in the fire spell.
    Fire,
    /// Seconds that the ice spell freezes for.
    Ice,
    /// Mana a second.
    Mana,
    /// Pixels that lightning jumps from arrow to arrow.
    Conduction,
    /// The wall's health.
    Wall,
    /// Percent by which the moat slows.
    Moat,
    /// Damage of each of the tower's strikes.
    Tower,
}

/// What the defender brings.
#[derive(Clone, Debug, Default, Visit)]
pub struct Loadout {
    /// The value of each [`Stat`].
    pub values: [f32; <Stat as strum::EnumCount>::COUNT],
    /// The tier of each [`School`](super::School), from 1; 0 if it is not known.
    pub tiers: [u32; 3],
    /// The bow.
    pub bow: BowStyle,
}

impl Index<Stat> for Loadout {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.values[stat as usize]
    }
}

/// How one bow differs from the bow in the scene. All but `frame` and `pierce` multiply.
#[derive(Clone, Copy, Debug, Default, Deserialize, Visit)]
#[serde(deny_unknown_fields)]
pub struct BowStyle {
    /// Its picture, of three across the bow's texture.
    pub frame: u8,
    /// An arrow's damage.
    pub damage: f32,
    /// Volleys a second.
    pub rate: f32,
    /// The angle between arrows.
    pub spread: f32,
    /// An arrow's speed.
    pub speed: f32,
    /// Knockback.
    pub knockback: f32,
    /// The damage of storm arrows.
    pub storm: f32,
    /// More monsters that an arrow passes through.
    pub pierce: u8,
}

/// What the sky does to a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Visit)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    /// Nothing.
    #[default]
    Calm,
    /// Lightning jumps further, and fire burns half as long.
    Rain,
    /// Monsters have the wind behind them.
    Gale,
    /// Mana comes faster.
    Surge,
}

/// Some monsters of one kind.
#[derive(Clone, Debug, Default, Visit)]
pub struct Group {
    /// Its root has a [`Monster`](super::Monster) script.
    pub prefab: Option<ModelResource>,
    /// How many.
    pub count: u32,
}

/// Monsters that are announced together.
#[derive(Clone, Debug, Default, Visit)]
pub struct Wave {
    /// The monsters.
    pub groups: Vec<Group>,
}

/// The start of a battle.
#[derive(Clone, Debug, Default, Visit)]
pub struct Plan {
    /// Decides where and when monsters come, and which hits are critical.
    pub seed: u64,
    /// In order.
    pub waves: Vec<Wave>,
    /// From the start of one wave to the next.
    pub wave_seconds: f32,
    /// Multiplies each monster's health.
    pub toughness: f32,
    /// In endless play the waves come round again, and each multiplies the toughness by this.
    pub endless_growth: Option<f32>,
    /// Gold that one wave's monsters drop between them.
    pub wave_gold: f32,
    /// The weather.
    pub weather: Weather,
    /// Replaces the scene's backdrop.
    pub backdrop: Option<TextureResource>,
    /// What the defender brings.
    pub loadout: Loadout,
}

impl Plan {
    /// A wave by its number from 0, and its toughness.
    pub fn wave(&self, number: u32) -> Option<(&Wave, f32)> {
        match self.endless_growth {
            None => Some((self.waves.get(number as usize)?, self.toughness)),
            Some(growth) => {
                let toughness = (self.toughness * libm::powf(growth, number as f32)).min(1e12);
                Some((&self.waves[(number as usize).checked_rem(self.waves.len())?], toughness))
            }
        }
    }
}
