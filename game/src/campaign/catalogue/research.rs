//! What gold buys.

use super::{
    Icon,
    boons::Origin,
    rules::{Effects, Modifiers, Owner, Reader, RuleSet},
};
use crate::{
    battle::{Stat, StatModifier},
    files::{Whole, whole},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};
use toml::Spanned;

/// The level that has been bought of each card, by its id. One that is absent is at 0.
pub type Levels = BTreeMap<String, u32>;

/// A part of the research screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Branch {
    /// Arrows.
    Bow,
    /// Spells and mana.
    Magic,
    /// The wall and what stands before it.
    Defence,
}

/// One card of the research screen. The comments in `research.toml` explain each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Research {
    pub(super) id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// What it does.
    pub text: String,
    /// What follows its number.
    #[serde(default)]
    unit: String,
    /// What it says at each level, in place of its number.
    #[serde(default)]
    words: Vec<String>,
    /// Where it is shown.
    pub branch: Branch,
    icon: Spanned<Icon>,
    /// The first stage before which it can be bought.
    #[serde(default, deserialize_with = "whole")]
    pub from_stage: u32,
    /// Each further level opens this many stages after the one before.
    #[serde(default, deserialize_with = "whole")]
    stages_a_level: u32,
    /// Those that the player must have first.
    #[serde(default, deserialize_with = "whole")]
    pub stars: u32,
    /// From its first stage on, its first level costs nothing and is always had.
    #[serde(default)]
    pub gift: bool,
    needs: Option<Spanned<String>>,
    stat: Option<Spanned<String>>,
    values: Spanned<Vec<f32>>,
    costs: Spanned<Vec<Whole<u32>>>,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(default)]
    effects: Effects,
    /// The stat that its value changes.
    #[serde(skip, default = "placeholder")]
    pub(in crate::campaign) raises: Stat,
    /// These hold while its value is above 0.
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
    #[serde(skip)]
    pub(in crate::campaign) origin: Origin,
    /// The file and the line of its `needs`, to start a message.
    #[serde(skip)]
    pub(in crate::campaign) needs_at: String,
}

fn placeholder() -> Stat {
    Stat::Named(0)
}

fn range_of(stat: Stat) -> RangeInclusive<f32> {
    match stat {
        Stat::Rate => 0.1..=60.0,
        Stat::Arrows => 1.0..=99.0,
        Stat::Pierce => 0.0..=32.0,
        Stat::Critical | Stat::Moat => 0.0..=100.0,
        Stat::Wall => 1.0..=1e6,
        _ => 0.0..=1e6,
    }
}

impl Research {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        let (text, values) = (reader.text, self.values.get_ref());
        self.rules = reader.read(Owner::Research, &self.id, &self.modifiers, &self.effects)?;
        self.raises = reader.stat(self.stat_name().get_ref(), self.stat_name())?;
        self.origin = reader.origin(&self.id);
        self.needs_at = text.fault(self.needs.as_ref().unwrap_or(&self.id).span(), "");
        reader.icon(&self.icon)?;
        text.require(
            values.len() == self.costs.get_ref().len() + 1,
            &self.costs,
            "give one cost fewer than there are values",
        )?;
        let has_words = self.words.is_empty() || self.words.len() == values.len();
        text.require(has_words, &self.values, "give as many words as there are values")?;
        text.require(
            values.is_sorted_by(|a, b| a < b),
            &self.values,
            "each value must be more than the one before",
        )?;
        values.iter().try_for_each(|&value| {
            text.in_range("a value", value, range_of(self.raises), &self.values)
        })
    }

    pub(super) fn stat_name(&self) -> &Spanned<String> {
        self.stat.as_ref().unwrap_or(&self.id)
    }

    /// Its name in profiles and replays.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Its picture.
    pub fn icon(&self) -> &Icon {
        self.icon.get_ref()
    }

    /// The id of the card of which it needs a level first.
    pub fn needs(&self) -> Option<&str> {
        self.needs.as_ref().map(|needs| &**needs.get_ref())
    }

    /// Its highest level.
    pub fn top_level(&self) -> u32 {
        self.costs.get_ref().len() as u32
    }

    /// The level that a defender has.
    pub fn level(&self, levels: &Levels) -> u32 {
        levels.get(self.id()).map_or(0, |&level| level.min(self.top_level()))
    }

    /// Its number at a level.
    pub fn value(&self, level: u32) -> Option<f32> {
        self.values.get_ref().get(level as usize).copied()
    }

    /// The first stage before which it can go up from a level.
    pub fn stage_for(&self, level: u32) -> u32 {
        self.from_stage.max(1).saturating_add(level.saturating_mul(self.stages_a_level))
    }

    /// What it is at a level, and would be at the next, in a player's words.
    pub fn describe(&self, level: u32) -> String {
        let (now, unit) = (self.value(level).unwrap_or_default(), &self.unit);
        let word = |level: u32| self.words.get(level as usize);
        match (word(level), self.value(level + 1)) {
            (_, Some(_))
                if now == 0.0
                    && let Some(next) = word(level + 1) =>
            {
                next.clone()
            }
            (Some(word_now), _) => word(level + 1)
                .map_or(word_now.clone(), |next| format!("{word_now} » {}", next.to_lowercase())),
            (None, Some(next)) if now == 0.0 => format!("{next}{unit}"),
            (None, Some(next)) => format!("{now} » {next}{unit}"),
            (None, None) => format!("{now}{unit}"),
        }
    }

    /// The gold that it takes to go up from a level.
    pub fn cost(&self, level: u32) -> Option<u32> {
        self.costs.get_ref().get(level as usize).map(|cost| cost.0)
    }

    /// How many of the values that a defender has reached are above 0.
    pub(in crate::campaign) fn tier(&self, levels: &Levels) -> u32 {
        self.values.get_ref()[..=self.level(levels) as usize]
            .iter()
            .filter(|&&value| value > 0.0)
            .count() as u32
    }

    /// What its value does to its stat.
    pub(in crate::campaign) fn modifier(&self, levels: &Levels) -> StatModifier {
        let value = self.value(self.level(levels)).unwrap_or_default();
        match self.raises.is_a_factor() {
            true => StatModifier::times(self.raises, value),
            false => StatModifier::add(self.raises, value),
        }
    }
}
