//! The running totals of a battle.

use serde::{Deserialize, Serialize};

/// What hurt a monster: one of three that are built in, or the owner of an effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source(usize);

impl Source {
    /// An arrow's own hit.
    pub const ARROWS: Self = Self(0);
    /// The arcs from flying arrows.
    pub const STORM_ARROWS: Self = Self(1);
    /// The tower.
    pub const TOWER: Self = Self(2);

    pub(super) const BUILT_IN: [(Self, &str); 3] =
        [(Self::ARROWS, "arrows"), (Self::STORM_ARROWS, "storm_arrows"), (Self::TOWER, "tower")];

    /// The built-in one of a name.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::BUILT_IN.into_iter().find(|&(_, own)| own == name).map(|(source, _)| source)
    }

    /// The one at a place in [`Plan::sources`](super::Plan::sources).
    pub fn named(index: usize) -> Self {
        Self(Self::BUILT_IN.len() + index)
    }
}

/// What has happened so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    damage: Vec<f64>,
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
    /// Mana spent on each spell.
    pub mana_spent: Vec<f32>,
}

impl Tally {
    /// The health that one source has taken. Damage beyond a monster's last is not counted.
    pub fn damage_by(&self, source: Source) -> f64 {
        self.damage.get(source.0).copied().unwrap_or_default()
    }

    /// The health that all have taken.
    pub fn damage(&self) -> f64 {
        self.damage.iter().sum()
    }

    pub(super) fn add_damage(&mut self, source: Source, damage: f32) {
        if self.damage.len() <= source.0 {
            self.damage.resize(source.0 + 1, 0.0);
        }
        self.damage[source.0] += f64::from(damage);
    }
}
