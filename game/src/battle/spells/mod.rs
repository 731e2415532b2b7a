//! Mana and cooldowns, fire and water on the ground, and the way that lightning takes.

mod conduction;
mod patches;
mod spell;

pub use conduction::{Conductor, Jump, conduct, shock};
pub use patches::{Patch, PatchKind, Patches};
pub use spell::{Spell, SpellLink, SpellLinks};

use super::{Plan, SpellStat, Stat, stats::Stats};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Spells {
    pub mana: f32,
    /// For each of the plan's spells, the seconds until it can be cast again.
    cooldowns: Vec<f32>,
}

/// How a spell that the defender knows stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpellStatus {
    /// What a cast takes.
    pub mana: f32,
    /// Of its circle, in units.
    pub radius: f32,
    /// It is paid for and off its cooldown.
    pub ready: bool,
    /// From 0 to 1, as the later of its cooldown and its mana comes.
    pub charge: f32,
}

impl Spells {
    pub fn new(plan: &Plan, stats: &Stats) -> Self {
        Self { mana: stats.get(Stat::ManaLimit), cooldowns: vec![0.0; plan.spells.len()] }
    }

    pub fn status(&self, spell: usize, plan: &Plan, stats: &Stats) -> Option<SpellStatus> {
        plan.spells.get(spell).filter(|spell| spell.tier > 0)?;
        let (number, left) = (|stat| stats.get(Stat::Spell(spell, stat)), self.cooldowns[spell]);
        let mana = number(SpellStat::Mana);
        Some(SpellStatus {
            mana,
            radius: number(SpellStat::Radius),
            ready: left == 0.0 && mana <= self.mana,
            charge: (1.0 - left / number(SpellStat::CooldownSeconds))
                .min(self.mana / mana)
                .clamp(0.0, 1.0),
        })
    }

    /// Pays for a cast, if the spell is ready.
    pub fn pay(&mut self, spell: usize, plan: &Plan, stats: &Stats) -> Option<SpellStatus> {
        let status = self.status(spell, plan, stats).filter(|status| status.ready)?;
        self.mana -= status.mana;
        self.cooldowns[spell] = stats.get(Stat::Spell(spell, SpellStat::CooldownSeconds));
        Some(status)
    }

    pub fn gain(&mut self, mana: f32, stats: &Stats) {
        self.mana = (self.mana + mana).min(stats.get(Stat::ManaLimit));
    }

    pub fn recover(&mut self, seconds: f32, stats: &Stats) {
        self.gain(stats.get(Stat::Mana) * seconds, stats);
        self.cooldowns.iter_mut().for_each(|left| *left = (*left - seconds).max(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::{SpellPlan, StatModifier};

    #[test]
    fn a_cast_needs_knowing_mana_and_the_cooldown() {
        let spells = [1, 0].map(|tier| SpellPlan { tier, ..SpellPlan::default() });
        let plan = Plan { spells: spells.into(), ..Plan::default() };
        let stats = Stats::new(&[
            StatModifier::add(Stat::ManaLimit, 100.0),
            StatModifier::add(Stat::Mana, 1.0),
            StatModifier::add(Stat::Spell(0, SpellStat::Mana), 40.0),
            StatModifier::add(Stat::Spell(0, SpellStat::CooldownSeconds), 3.0),
        ]);
        let mut spells = Spells::new(&plan, &stats);
        assert!([1, 2].iter().all(|&unknown| spells.pay(unknown, &plan, &stats).is_none()));
        let casts = [0.0, 2.0, 1.0, 3.0, 14.0].map(|seconds| {
            spells.recover(seconds, &stats);
            spells.pay(0, &plan, &stats).is_some()
        });
        assert_eq!((casts, spells.mana), ([true, false, true, false, true], 0.0));
    }
}
