//! Reading an entry's modifiers and effects, and the names that they use.

use super::{Icon, boons::Origin, effects::EffectEntry};
use crate::{
    battle::{Effect, Source, SpellStat, Stat, StatModifier},
    campaign::{Keymap, stages::monster_file, text_file::TextFile},
    files::DataFolder,
};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Component, Path},
};
use toml::Spanned;

/// Effects in one entry.
const MOST_EFFECTS: usize = 32;
/// Boons, honours and so on, of each.
const MOST_ENTRIES: usize = 1000;

/// What one entry brings to a battle. An effect's monster or weapon is a place in [`Names`].
#[derive(Clone, Default)]
pub struct RuleSet {
    pub modifiers: Vec<StatModifier>,
    pub effects: Vec<Effect>,
}

impl RuleSet {
    pub fn extend(&mut self, other: &Self) {
        self.modifiers.extend(&other.modifiers);
        self.effects.extend(&other.effects);
    }
}

pub type Modifiers = Vec<Spanned<ModifierEntry>>;
pub type Effects = Vec<Spanned<EffectEntry>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModifierEntry {
    stat: String,
    add: Option<f32>,
    times: Option<f32>,
}

/// The kinds of entry that have modifiers or effects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Spell,
    Research,
    Bow,
    Weather,
    Rule,
    Monster,
    Family,
    Boon,
    Elite,
    Difficulty,
    Honour,
    Challenge,
    Practice,
}

/// All that entries have named.
#[derive(Default)]
pub struct Names {
    pub(super) spells: Vec<String>,
    /// The stats that cards have brought in, and those of them that effects read.
    stats: BTreeMap<String, Stat>,
    pub(super) read: BTreeSet<Stat>,
    /// The owners of effects that hurt.
    pub sources: Vec<String>,
    /// Each monster's name or weapon's path, and where it is named, to start a message.
    pub prefabs: Vec<(String, String)>,
}

impl Names {
    pub fn add_spell(&mut self, id: &Spanned<String>, text: &TextFile) -> Result<(), String> {
        let name = id.get_ref();
        let is_free =
            name.parse::<Stat>().is_err() && !Keymap::is_own_id(name) && !name.contains('.');
        text.require(
            is_free,
            id,
            format!("a spell cannot be called \"{name}\"; choose another id"),
        )?;
        self.spells.push(name.clone());
        Ok(())
    }

    /// A card's stat is a new one unless the game has one of that name.
    pub fn add_stat(&mut self, name: &Spanned<String>, text: &TextFile) -> Result<(), String> {
        if self.stat(name.get_ref()).is_none() {
            text.require(!name.get_ref().contains('.'), name, unknown_stat(name.get_ref()))?;
            self.stats.insert(name.get_ref().clone(), Stat::Named(self.stats.len()));
        }
        Ok(())
    }

    fn stat(&self, name: &str) -> Option<Stat> {
        let (owner, number) = name.split_once('.').unwrap_or((name, "strength"));
        let of_spell = || {
            Some(Stat::Spell(
                self.spells.iter().position(|id| id == owner)?,
                number.parse::<SpellStat>().ok()?,
            ))
        };
        name.parse().ok().or_else(of_spell).or_else(|| self.stats.get(name).copied())
    }

    pub fn is_read(&self, stat: Stat) -> bool {
        self.read.contains(&stat)
    }

    pub(super) fn source(&mut self, id: &str) -> Source {
        Source::built_in(id).unwrap_or_else(|| {
            Source::named(self.sources.iter().position(|known| known == id).unwrap_or_else(|| {
                self.sources.push(id.to_owned());
                self.sources.len() - 1
            }))
        })
    }
}

fn unknown_stat(name: &str) -> String {
    format!(
        "unknown stat \"{name}\"; give one of the game's, a spell's id, or a research card's id"
    )
}

/// Reads the entries of one file.
pub struct Reader<'a> {
    pub text: &'a TextFile,
    pub data: &'a DataFolder,
    pub names: &'a mut Names,
    pub ids: &'a mut BTreeSet<(Owner, String)>,
    /// The file is the game's own, under a mod.
    pub is_inherited: bool,
}

impl Reader<'_> {
    pub fn read(
        &mut self,
        owner: Owner,
        id: &Spanned<String>,
        modifiers: &[Spanned<ModifierEntry>],
        effects: &[Spanned<EffectEntry>],
    ) -> Result<RuleSet, String> {
        self.text.require(
            self.ids.insert((owner, id.get_ref().clone())),
            id,
            "this id is used twice",
        )?;
        self.text.require(
            effects.len() <= MOST_EFFECTS,
            id,
            format!("an entry can have {MOST_EFFECTS} effects at most"),
        )?;
        Ok(RuleSet {
            modifiers: modifiers
                .iter()
                .map(|entry| self.modifier(entry))
                .collect::<Result<_, _>>()?,
            effects: effects
                .iter()
                .map(|entry| EffectEntry::read(entry, self, owner, id.get_ref()))
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn origin<T>(&self, at: &Spanned<T>) -> Origin {
        Origin { at: self.text.fault(at.span(), ""), is_inherited: self.is_inherited }
    }

    /// Finishes some entries, and adds them to a list. One of the game's own is left out if
    /// it needs a spell or a stat that a mod has taken away.
    pub fn add_all<T>(
        &mut self,
        entries: Vec<T>,
        finish: fn(&mut T, &mut Self) -> Result<(), String>,
        list: &mut Vec<T>,
    ) -> Result<(), String> {
        for mut entry in entries {
            match finish(&mut entry, self) {
                Ok(()) if list.len() < MOST_ENTRIES => list.push(entry),
                Ok(()) => {
                    let cause = format!("there can be {MOST_ENTRIES} entries of a kind at most");
                    return Err(self.text.fault(0..0, cause));
                }
                Err(_) if self.is_inherited => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    }

    pub fn stat<T>(&self, name: &str, at: &Spanned<T>) -> Result<Stat, String> {
        self.names.stat(name).ok_or_else(|| self.text.fault(at.span(), unknown_stat(name)))
    }

    /// Fails unless the data folder has a file.
    pub fn file<T>(&self, name: &str, at: &Spanned<T>) -> Result<(), String> {
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        self.text.require(
            is_inside && self.data.has(&self.data.path(name)),
            at,
            format!("there is no {name} in the data folder"),
        )
    }

    pub fn icon(&self, icon: &Spanned<Icon>) -> Result<(), String> {
        match icon.get_ref() {
            Icon::Cell(_) | Icon::Monster(_) => Ok(()),
            Icon::File(name) => self.file(name, icon),
        }
    }

    pub fn monster<T>(&self, name: &str, at: &Spanned<T>) -> Result<(), String> {
        monster_file(self.data, name).map(drop).map_err(|cause| self.text.fault(at.span(), cause))
    }

    fn modifier(&self, at: &Spanned<ModifierEntry>) -> Result<StatModifier, String> {
        let ModifierEntry { stat, add, times } = at.get_ref();
        self.text.require(
            add.or(*times).is_some(),
            at,
            "a modifier needs `add`, `times` or both",
        )?;
        let (add, times) = (add.unwrap_or(0.0), times.unwrap_or(1.0));
        self.text.in_range("add", add, -1e6..=1e6, at)?;
        self.text.in_range("times", times, 0.0..=1e6, at)?;
        Ok(StatModifier { stat: self.stat(stat, at)?, add, times })
    }
}
