//! All that a battle starts from.

use super::{Effect, Source, StatModifier};
use crate::{carry, kit::engine::*};
use fyrox::resource::{model::ModelResource, texture::TextureResource};
use serde::{Deserialize, Serialize};

/// The start of a battle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
    /// Those of the research, the bow and the weather.
    pub modifiers: Vec<StatModifier>,
    /// Likewise.
    pub effects: Vec<Effect>,
    /// Every spell, known or not. An order names one by its place here.
    pub spells: Vec<SpellPlan>,
    /// For each of the assets' monsters, the effects that it has beyond its prefab's.
    pub monster_effects: Vec<Vec<Effect>>,
    /// For each of the assets' weapons, what its damage counts as.
    pub weapon_sources: Vec<Source>,
    /// The name of each [`Source`] that is not built in.
    pub sources: Vec<String>,
    /// Its prefabs and looks.
    #[serde(skip)]
    pub assets: Assets,
}

/// Monsters that are announced together.
pub type Wave = Vec<Group>;

/// Some monsters of one kind.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Group {
    /// A place in [`Assets::monsters`].
    pub kind: usize,
    /// How many.
    pub count: u32,
}

/// One spell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpellPlan {
    /// Its name in the `Battle` script's list of spells.
    pub id: String,
    /// From 1; 0 if it is not known.
    pub tier: u32,
    /// These four replace the scene's.
    pub mana: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub cooldown_seconds: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub radius: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub radius_per_tier: Option<f32>,
    /// What a cast does.
    pub effects: Vec<Effect>,
}

/// What a plan has loaded, and how its battle looks.
#[derive(Clone, Debug, Default, Visit)]
pub struct Assets {
    /// The root of each has a [`Monster`](super::Monster) script.
    pub monsters: Vec<ModelResource>,
    /// Each has a `Weapon` that effects fire.
    pub weapons: Vec<ModelResource>,
    /// Replaces the scene's backdrop.
    pub backdrop: Option<TextureResource>,
    /// Replaces the bow's texture, and has one bow across.
    pub bow_picture: Option<TextureResource>,
    /// Otherwise, the bow's place across the scene's texture.
    pub bow_frame: u8,
    /// What falls or blows across the field.
    pub sky: Sky,
}

/// How the weather looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sky {
    /// Drifting embers.
    #[default]
    Calm,
    /// Rain.
    Rain,
    /// Streaks of wind, and racing clouds.
    Gale,
    /// Rising sparks.
    Surge,
}

impl Visit for Sky {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        carry::by_name(self, name, visitor)
    }
}

impl Visit for Plan {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        carry::by_name(self, "Rules", &mut region)?;
        self.assets.visit("Assets", &mut region)
    }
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

    /// Every source of damage, and its name.
    pub fn named_sources(&self) -> impl Iterator<Item = (Source, &str)> {
        let named =
            self.sources.iter().enumerate().map(|(index, name)| (Source::named(index), &**name));
        Source::BUILT_IN.into_iter().chain(named)
    }
}
