//! The running totals of a battle.

use super::Enemy;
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
    /// The wall's health that each kind of monster has taken, by its place in the plan.
    pub harm: Vec<f32>,
    /// That which no monster has, such as the price of a boon.
    pub other_harm: f32,
    /// The kind of monster that last hurt it.
    pub last_blow: Option<usize>,
    /// Monsters slain.
    pub kills: u32,
    /// Those of them that were elites.
    pub elites: u32,
    /// The units from the wall at which they died, added up.
    pub death_gaps: f32,
    /// The most that have died in one tick.
    pub most_kills: u32,
    /// Gold that they dropped.
    pub gold: f32,
    /// The most monsters that have been on the field at once.
    pub most_monsters: u32,
    /// The most that have been frozen at once.
    pub most_frozen: u32,
    /// Likewise, burning.
    pub most_burning: u32,
    /// Likewise, poisoned.
    pub most_poisoned: u32,
    /// The most arrows that have been stuck at once.
    pub most_stuck: u32,
    /// Volleys that the bow has fired.
    pub volleys: u64,
    /// Spells cast.
    pub casts: u32,
    /// Critical hits.
    pub criticals: u32,
    /// Hits on weak points.
    pub weak_hits: u32,
    /// Monsters' shots that were shot down.
    pub shot_down: u32,
    /// Units that monsters were pushed back.
    pub knockback: f32,
    /// Seconds for which monsters were frozen, added up.
    pub frozen_seconds: f32,
    /// Seconds that monsters lost in the moat, added up.
    pub moat_seconds: f32,
    /// Jumps that lightning made to arrows.
    pub jumps: u32,
    /// The most of them in one strike.
    pub longest_chain: u32,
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

    pub(super) fn add_harm(&mut self, kind: Option<usize>, harm: f32) {
        let Some(kind) = kind else { return self.other_harm += harm };
        self.harm.resize(self.harm.len().max(kind + 1), 0.0);
        self.harm[kind] += harm;
        if harm > 0.0 {
            self.last_blow = Some(kind);
        }
    }

    /// Notes any count that is the highest so far.
    pub(super) fn note_crowd<'a>(&mut self, living: impl Iterator<Item = &'a Enemy>) {
        let mut counts = [0; 4];
        for enemy in living {
            let counted = [true, enemy.frozen > 0.0, enemy.burning.holds(), enemy.poisoned.holds()];
            counts.iter_mut().zip(counted).for_each(|(count, is)| *count += u32::from(is));
        }
        let Self { most_monsters, most_frozen, most_burning, most_poisoned, .. } = self;
        let records = [most_monsters, most_frozen, most_burning, most_poisoned];
        records.into_iter().zip(counts).for_each(|(most, count)| *most = count.max(*most));
    }

    pub(super) fn add_damage(&mut self, source: Source, damage: f32) {
        if self.damage.len() <= source.0 {
            self.damage.resize(source.0 + 1, 0.0);
        }
        self.damage[source.0] += f64::from(damage);
    }
}
