//! The numbers in play. Each is its base, from the scene, and its modifiers, held within a range.

use crate::kit::Modifier;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// A number that research, a bow or the weather can change. The modding page explains each.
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
    strum_macros::EnumString,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the modding page has the table")]
pub enum Stat {
    Damage,
    Rate,
    Arrows,
    Spread,
    Speed,
    Pierce,
    Bounces,
    Homing,
    StormArrows,
    Tower,
    Critical,
    CriticalFactor,
    StuckSeconds,
    Conduction,
    Mana,
    ManaLimit,
    Wall,
    Moat,
    MonsterSpeed,
    /// One of a spell's, by the spell's place in the plan.
    #[strum(disabled)]
    Spell(usize, SpellStat),
    /// One that a research card has named, for effects to read.
    #[strum(disabled)]
    Named(usize),
}

/// One of a [`Spell`](super::Spell)'s numbers.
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
    strum_macros::EnumString,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "they are the Spell script's fields")]
pub enum SpellStat {
    Strength,
    Mana,
    CooldownSeconds,
    Radius,
    BurnSeconds,
}

impl Stat {
    /// Whether a research card's value multiplies it. Otherwise it is added.
    pub fn is_a_factor(self) -> bool {
        use Stat::*;
        matches!(self, Damage | Rate | Arrows | Spread | Speed | StormArrows | Tower | MonsterSpeed)
            || matches!(self, Spell(_, SpellStat::Strength))
    }

    /// The kit holds the bow's, the arrows' and the bolts' numbers to the ranges of their fields.
    fn range(self) -> RangeInclusive<f32> {
        match self {
            Self::Critical => 0.0..=100.0,
            Self::Moat => 0.0..=95.0,
            Self::Wall | Self::ManaLimit => 1.0..=1e9,
            Self::MonsterSpeed | Self::Spell(_, SpellStat::Radius) => 0.0..=20.0,
            Self::Spell(_, SpellStat::CooldownSeconds) => 0.1..=600.0,
            _ => 0.0..=1e9,
        }
    }
}

/// One change to one stat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatModifier {
    /// What it changes.
    pub stat: Stat,
    /// Added to the base.
    pub add: f32,
    /// Multiplies the sum.
    pub times: f32,
}

impl StatModifier {
    /// One that only multiplies.
    pub fn times(stat: Stat, times: f32) -> Self {
        Self { stat, add: 0.0, times }
    }

    /// One that only adds.
    pub fn add(stat: Stat, add: f32) -> Self {
        Self { stat, add, times: 1.0 }
    }
}

/// Every stat of one battle. One with no base has 0.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Stats {
    bases: BTreeMap<Stat, f32>,
    /// All of a stat's together, as what they add and their factor.
    modifiers: BTreeMap<Stat, (f32, f32)>,
}

impl Stats {
    pub fn new(modifiers: &[StatModifier]) -> Self {
        let mut stats = Self::default();
        stats.set_base(Stat::MonsterSpeed, 1.0);
        for &StatModifier { stat, add, times } in modifiers {
            let Modifier { add, times } = stats.modifier(stat).and(Modifier { add, times });
            stats.modifiers.insert(stat, (add, times));
        }
        stats
    }

    pub fn set_base(&mut self, stat: Stat, base: f32) {
        self.bases.insert(stat, base);
    }

    pub fn modifier(&self, stat: Stat) -> Modifier {
        self.modifiers.get(&stat).map_or(Modifier::NONE, |&(add, times)| Modifier { add, times })
    }

    pub fn get(&self, stat: Stat) -> f32 {
        let (base, range) = (self.bases.get(&stat).copied().unwrap_or_default(), stat.range());
        self.modifier(stat).apply(base).max(*range.start()).min(*range.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_new_base_is_modified_as_the_old_one_was() {
        let modifiers = [StatModifier::times(Stat::Mana, 2.0), StatModifier::add(Stat::Mana, 4.0)];
        let mut stats = Stats::new(&modifiers);
        assert_eq!(stats.get(Stat::Mana), 8.0);
        stats.set_base(Stat::Mana, 1.0);
        assert_eq!(stats.get(Stat::Mana), 10.0);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn no_modifiers_take_a_stat_out_of_its_range(changes in prop::collection::vec((-1e6f32..1e6, 0.0f32..1e6), 0..12)) {
            for stat in [Stat::Critical, Stat::Wall, Stat::Spell(0, SpellStat::CooldownSeconds)] {
                let modifiers: Vec<_> = changes.iter().map(|&(add, times)| StatModifier { stat, add, times }).collect();
                prop_assert!(stat.range().contains(&Stats::new(&modifiers).get(stat)));
            }
        }
    }
}
