//! The running totals of a battle.

use crate::kit::engine::*;
use serde::Serialize;

/// What hurt a monster.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    strum_macros::AsRefStr,
    strum_macros::EnumCount,
    strum_macros::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Source {
    Arrows,
    Poison,
    StormArrows,
    Lightning,
    Fire,
    Tower,
}

/// What has happened so far.
#[derive(Clone, Debug, Default, Serialize, Visit)]
#[visit(optional)]
pub struct Tally {
    /// Health taken from monsters, by [`Source`]. Damage beyond a monster's last is not counted.
    #[serde(skip)]
    pub damage: [f64; <Source as strum::EnumCount>::COUNT],
    /// Monsters slain.
    pub kills: u32,
    /// Gold that they dropped.
    pub gold: f32,
    /// The most monsters that have been on the field at once.
    pub most_monsters: u32,
    /// Critical hits.
    pub criticals: u32,
    /// Units that monsters were pushed back.
    pub knockback: f32,
    /// Seconds for which monsters were frozen, added up.
    pub frozen_seconds: f32,
    /// Seconds that monsters lost in the moat, added up.
    pub moat_seconds: f32,
    /// Jumps that lightning made to arrows.
    pub jumps: u32,
    /// Mana spent on each [`School`](super::School).
    pub mana_spent: [f32; 3],
}

impl Tally {
    /// The health that one source has taken.
    pub fn damage_by(&self, source: Source) -> f64 {
        self.damage[source as usize]
    }
}
