//! Modifiers and effects as files write them, and the names that they use.

use super::Icon;
use crate::{
    battle::{Amount, Effect, EffectKind, Source, SpellStat, Stat, StatModifier, Trigger},
    campaign::{Keymap, stages::monster_file, text_file::TextFile},
    files::DataFolder,
};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    path::{Component, Path},
};
use toml::Spanned;

/// Effects in one entry.
const MOST_EFFECTS: usize = 32;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectEntry {
    on: Option<TriggerName>,
    r#do: KindName,
    amount: Option<Number>,
    seconds: Option<Number>,
    radius: Option<Number>,
    chance: Option<Number>,
    every_seconds: Option<f32>,
    monster: Option<String>,
    weapon: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TriggerName {
    Cast,
    Hit,
    Landing,
    Kill,
    Timer,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum KindName {
    Damage,
    Burn,
    Freeze,
    Slow,
    Push,
    Poison,
    Lightning,
    Shoot,
    Heal,
    Summon,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "give a number, or a stat's name in quotes")]
enum Number {
    Fixed(f32),
    Stat(String),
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
}

/// All that entries have named.
#[derive(Default)]
pub struct Names {
    spells: Vec<String>,
    /// The stats that cards have brought in, and those of them that effects read.
    stats: BTreeMap<String, Stat>,
    read: BTreeSet<Stat>,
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

    fn source(&mut self, id: &str) -> Source {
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
                .map(|entry| self.effect(entry, owner, id.get_ref()))
                .collect::<Result<_, _>>()?,
        })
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
            Icon::Cell(_) => Ok(()),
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

    fn effect(
        &mut self,
        at: &Spanned<EffectEntry>,
        owner: Owner,
        id: &str,
    ) -> Result<Effect, String> {
        use KindName::*;
        let (entry, text, kind) = (at.get_ref(), self.text, at.get_ref().r#do);
        let on = entry.on.or((owner == Owner::Spell).then_some(TriggerName::Cast));
        let on = on.ok_or_else(|| {
            text.fault(at.span(), "this effect needs `on`: cast, hit, landing, kill or timer")
        })?;
        let (lasts, in_a_circle) =
            (matches!(kind, Burn | Freeze | Slow | Poison), !matches!(kind, Shoot | Summon));
        // With no monster at hand and no spell's circle, an effect would reach nothing.
        let has_a_place = owner == Owner::Monster
            || !matches!(on, TriggerName::Timer | TriggerName::Landing | TriggerName::Kill);
        let needs_radius = in_a_circle && !has_a_place && !matches!(kind, Heal | Lightning);
        for (key, is_given, is_needed, is_allowed) in [
            ("amount", entry.amount.is_some(), !matches!(kind, Freeze | Shoot), kind != Freeze),
            ("seconds", entry.seconds.is_some(), lasts, lasts),
            ("radius", entry.radius.is_some(), needs_radius, in_a_circle),
            (
                "every_seconds",
                entry.every_seconds.is_some(),
                on == TriggerName::Timer,
                on == TriggerName::Timer,
            ),
            ("monster", entry.monster.is_some(), kind == Summon, kind == Summon),
            (
                "weapon",
                entry.weapon.is_some(),
                kind == Shoot && owner != Owner::Monster,
                kind == Shoot,
            ),
        ] {
            text.require(is_given || !is_needed, at, format!("this effect needs `{key}`"))?;
            text.require(
                !is_given || is_allowed,
                at,
                format!("this effect has no use for `{key}`"),
            )?;
        }
        let is_endless = kind == Summon && on == TriggerName::Kill && owner != Owner::Monster;
        text.require(
            !is_endless,
            at,
            "to summon on every kill would never end; give this effect to one monster",
        )?;
        let every = entry.every_seconds.unwrap_or(1.0);
        text.in_range("every_seconds", every, 0.05..=3600.0, at)?;
        entry.monster.iter().try_for_each(|name| self.monster(name, at))?;
        entry.weapon.iter().try_for_each(|name| self.file(name, at))?;
        let prefab = entry.monster.as_ref().or(entry.weapon.as_ref()).map(|name| {
            self.names.prefabs.push((name.clone(), text.fault(at.span(), "")));
            self.names.prefabs.len() - 1
        });

        let most = match kind {
            Heal => 1.0,
            Slow => 100.0,
            Summon => 64.0,
            _ => 1e6,
        };
        Ok(Effect {
            on: match on {
                TriggerName::Cast => Trigger::Cast,
                TriggerName::Hit => Trigger::Hit,
                TriggerName::Landing => Trigger::Landing,
                TriggerName::Kill => Trigger::Kill,
                TriggerName::Timer => Trigger::Timer(every),
            },
            kind: match kind {
                Damage => EffectKind::Damage,
                Burn => EffectKind::Burn,
                Freeze => EffectKind::Freeze,
                Slow => EffectKind::Slow,
                Push => EffectKind::Push,
                Poison => EffectKind::Poison,
                Lightning => EffectKind::Lightning,
                Shoot => EffectKind::Shoot(prefab),
                Heal => EffectKind::Heal,
                Summon => EffectKind::Summon(prefab.unwrap_or_default()),
            },
            amount: self
                .number("amount", &entry.amount, 0.0..=most, at)?
                .unwrap_or(Amount::Fixed(1.0)),
            seconds: self
                .number("seconds", &entry.seconds, 0.0..=600.0, at)?
                .unwrap_or(Amount::Fixed(0.0)),
            radius: self.number("radius", &entry.radius, 0.0..=20.0, at)?,
            chance: self
                .number("chance", &entry.chance, 0.0..=100.0, at)?
                .unwrap_or(Amount::Fixed(100.0)),
            source: match kind {
                Damage | Burn | Poison | Lightning | Shoot => self.names.source(id),
                _ => Source::default(),
            },
        })
    }

    fn number<T>(
        &mut self,
        key: &str,
        number: &Option<Number>,
        range: RangeInclusive<f32>,
        at: &Spanned<T>,
    ) -> Result<Option<Amount>, String> {
        Ok(Some(match number {
            None => return Ok(None),
            &Some(Number::Fixed(number)) => {
                self.text.in_range(key, number, range, at).map(|()| Amount::Fixed(number))?
            }
            Some(Number::Stat(name)) => {
                let stat = self.stat(name, at)?;
                self.names.read.insert(stat);
                Amount::Of(stat)
            }
        }))
    }
}
