//! `campaign/research.toml`: what gold buys, and the bows.

use super::{Campaign, Start, text_file::TextFile};
use crate::battle::{BowStyle, Loadout, School, Stat};
use serde::Deserialize;
use std::{collections::BTreeMap, ops::RangeInclusive};
use strum::VariantArray;
use toml::Spanned;

/// The level that has been bought of each piece of research. One that is absent is at 0.
pub type Levels = BTreeMap<Stat, u32>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ResearchFile {
    research: Spanned<Vec<Research>>,
    bow: Spanned<Vec<Bow>>,
}

/// A column of the research screen.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Branch {
    /// Arrows.
    Bow,
    /// Spells and mana.
    Magic,
    /// The wall and what stands before it.
    Defence,
}

/// One card of the research screen. The file's own comments explain each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Research {
    id: Spanned<Stat>,
    /// Its title.
    pub name: String,
    /// What it does.
    pub text: String,
    /// What follows its number.
    pub unit: String,
    /// Its column.
    pub branch: Branch,
    /// Its place in the icons' texture.
    pub icon: u8,
    /// The first stage before which it can be bought.
    #[serde(default)]
    pub from_stage: u32,
    /// From that stage on, its first level costs nothing and is always had.
    #[serde(default)]
    pub gift: bool,
    needs: Option<Spanned<Stat>>,
    values: Spanned<Vec<f32>>,
    costs: Spanned<Vec<u32>>,
}

/// One of the bows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bow {
    id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// How it plays.
    pub text: String,
    /// Its place in the icons' texture.
    pub icon: u8,
    /// The first stage before which it can be chosen.
    #[serde(default)]
    pub from_stage: u32,
    style: Spanned<BowStyle>,
}

/// What keeps the kit's own settings in their ranges.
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

pub fn read(file: &TextFile) -> Result<(Vec<Research>, Vec<Bow>), String> {
    let ResearchFile { research, bow } = file.parse()?;
    let all = research.get_ref();
    for (index, item) in all.iter().enumerate() {
        file.require(
            all[..index].iter().all(|earlier| earlier.id() != item.id()),
            &item.id,
            "this id is used twice",
        )?;
        let values = item.values.get_ref();
        file.require(
            values.len() == item.costs.get_ref().len() + 1,
            &item.costs,
            "give one cost fewer than there are values",
        )?;
        file.require(
            values.is_sorted_by(|a, b| a < b),
            &item.values,
            "each value must be more than the one before",
        )?;
        values.iter().try_for_each(|&value| {
            file.in_range("a value", value, range_of(item.id()), &item.values)
        })?;
        let needed = |item: &Research| all.iter().find(|other| Some(other.id()) == item.needs());
        let ends = std::iter::successors(Some(item), |&item| needed(item)).nth(all.len()).is_none();
        item.needs.iter().try_for_each(|needs| {
            file.require(ends, needs, "what this needs leads round in a loop")
        })?;
    }
    if let Some(missing) =
        Stat::VARIANTS.iter().find(|&&stat| all.iter().all(|item| item.id() != stat))
    {
        return Err(file.fault(
            research.span(),
            format!("there is no research for {missing:?}; each id must be there once"),
        ));
    }
    file.require(!bow.get_ref().is_empty(), &bow, "there must be a bow")?;
    for (index, item) in bow.get_ref().iter().enumerate() {
        file.require(
            bow.get_ref()[..index].iter().all(|earlier| earlier.id() != item.id()),
            &item.id,
            "this id is used twice",
        )?;
        let BowStyle { frame, damage, rate, spread, speed, knockback, storm, pierce } =
            *item.style.get_ref();
        for (name, factor) in [
            ("damage", damage),
            ("rate", rate),
            ("spread", spread),
            ("speed", speed),
            ("knockback", knockback),
            ("storm", storm),
        ] {
            file.in_range(name, factor, 0.05..=20.0, &item.style)?;
        }
        file.in_range("frame", frame.into(), 0.0..=2.0, &item.style)?;
        file.in_range("pierce", pierce.into(), 0.0..=16.0, &item.style)?;
    }
    Ok((research.into_inner(), bow.into_inner()))
}

impl Research {
    /// The number that it raises.
    pub fn id(&self) -> Stat {
        *self.id.get_ref()
    }

    /// The research of which it needs a level first.
    pub fn needs(&self) -> Option<Stat> {
        self.needs.as_ref().map(|needs| *needs.get_ref())
    }

    /// Its highest level.
    pub fn top_level(&self) -> u32 {
        self.costs.get_ref().len() as u32
    }

    /// The level that a defender has.
    pub fn level(&self, levels: &Levels) -> u32 {
        levels.get(&self.id()).map_or(0, |&level| level.min(self.top_level()))
    }

    /// Its number at a level.
    pub fn value(&self, level: u32) -> Option<f32> {
        self.values.get_ref().get(level as usize).copied()
    }

    /// The gold that it takes to go up from a level.
    pub fn cost(&self, level: u32) -> Option<u32> {
        self.costs.get_ref().get(level as usize).copied()
    }
}

impl Bow {
    /// Its name in profiles and replays.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }
}

impl Campaign {
    /// A bow by its id, or else the first.
    pub fn bow(&self, id: &str) -> &Bow {
        self.bows.iter().find(|bow| bow.id() == id).unwrap_or(&self.bows[0])
    }

    pub(super) fn loadout(&self, start: &Start) -> Loadout {
        let mut loadout =
            Loadout { bow: *self.bow(&start.bow).style.get_ref(), ..Loadout::default() };
        for item in &self.research {
            let reached = &item.values.get_ref()[..=item.level(&start.levels) as usize];
            loadout.values[item.id() as usize] = reached.last().copied().unwrap_or_default();
            for school in School::ALL.into_iter().filter(|school| school.stat() == item.id()) {
                loadout.tiers[school as usize] =
                    reached.iter().filter(|&&value| value > 0.0).count() as u32;
            }
        }
        loadout
    }
}
