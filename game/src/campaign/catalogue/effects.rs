//! An effect as files write it.

use super::rules::{Owner, Reader};
use crate::{
    battle::{Amount, Condition, Effect, EffectKind, KindName, Place, Source, Trigger},
    files::Whole,
};
use serde::Deserialize;
use std::ops::RangeInclusive;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectEntry {
    on: Option<TriggerName>,
    when: Option<Condition>,
    at: Option<PlaceName>,
    r#do: KindName,
    look: Option<KindName>,
    amount: Option<Number>,
    times: Option<f32>,
    seconds: Option<Number>,
    radius: Option<Number>,
    chance: Option<Number>,
    every_seconds: Option<f32>,
    rest_seconds: Option<f32>,
    every: Option<Whole<u32>>,
    arrows: Option<Whole<u32>>,
    jumps: Option<Whole<u32>>,
    spell: Option<String>,
    monster: Option<String>,
    weapon: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TriggerName {
    Cast,
    Volley,
    Hit,
    Critical,
    Shock,
    Landing,
    Step,
    Kill,
    Wall,
    Timer,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PlaceName {
    Arrows,
    Front,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "give a number, or a stat's name in quotes")]
enum Number {
    Fixed(f32),
    Stat(String),
}

impl KindName {
    fn with(self, prefab: Option<usize>) -> EffectKind {
        match self {
            Self::Shoot => EffectKind::Shoot(prefab),
            Self::Summon => EffectKind::Summon(prefab.unwrap_or_default()),
            _ => EffectKind::from_repr(self as usize).expect("a name is derived from its kind"),
        }
    }

    fn most(self) -> f32 {
        match self {
            Self::Heal | Self::Crumble => 1.0,
            Self::Slow | Self::Flood => 100.0,
            Self::Summon | Self::Plant => 64.0,
            _ => 1e6,
        }
    }
}

impl EffectEntry {
    /// The effect of an entry that has this id.
    pub fn read(
        at: &Spanned<Self>,
        reader: &mut Reader,
        owner: Owner,
        id: &str,
    ) -> Result<Effect, String> {
        use KindName::*;
        let (entry, text, kind) = (at.get_ref(), reader.text, at.get_ref().r#do);
        let on = entry.on.or((owner == Owner::Spell).then_some(TriggerName::Cast));
        let on = on.ok_or_else(|| {
            text.fault(at.span(), "this effect needs `on`, such as cast, hit, kill or timer")
        })?;
        let is_own = matches!(owner, Owner::Monster | Owner::Elite);
        entry.check_keys(on, is_own).map_err(|cause| text.fault(at.span(), cause))?;
        entry.monster.iter().try_for_each(|name| reader.monster(name, at))?;
        entry.weapon.iter().try_for_each(|name| reader.file(name, at))?;
        let prefab = entry.monster.as_ref().or(entry.weapon.as_ref()).map(|name| {
            reader.names.prefabs.push((name.clone(), text.fault(at.span(), "")));
            reader.names.prefabs.len() - 1
        });
        let spell = entry.spell.as_ref().map(|name| {
            let spell = reader.names.spells.iter().position(|known| known == name);
            spell.ok_or_else(|| text.fault(at.span(), format!("unknown spell \"{name}\"")))
        });

        let plain = |key, number: Option<f32>, usual, range| {
            let number = number.unwrap_or(usual);
            text.in_range(key, number, range, at).map(|()| number)
        };
        let count = |key, count: Option<Whole<u32>>, most| {
            plain(key, count.map(|count| count.0 as f32), 1.0, 1.0..=most).map(|count| count as u32)
        };
        let times = plain("times", entry.times, 1.0, 0.0..=1e3)?;
        let mut number = |key, number: &Option<Number>, range: RangeInclusive<f32>, times| {
            let read = |number: &Number| match number {
                &Number::Fixed(number) => {
                    text.in_range(key, number, range, at).map(|()| Amount::Fixed(number))
                }
                Number::Stat(name) => {
                    let stat = reader.stat(name, at)?;
                    reader.names.read.insert(stat);
                    Ok(Amount::Of(stat, times))
                }
            };
            number.as_ref().map(read).transpose()
        };
        let usual = Effect::new(Trigger::Cast, kind.with(prefab), 1.0);
        Ok(Effect {
            on: match on {
                TriggerName::Cast => spell.transpose()?.map_or(Trigger::Cast, Trigger::Spell),
                TriggerName::Volley => Trigger::Volley(count("every", entry.every, 1000.0)?),
                TriggerName::Hit => Trigger::Hit,
                TriggerName::Critical => Trigger::Critical,
                TriggerName::Shock => Trigger::Shock,
                TriggerName::Landing => Trigger::Landing,
                TriggerName::Step => Trigger::Step,
                TriggerName::Kill => Trigger::Kill,
                TriggerName::Wall => Trigger::Wall,
                TriggerName::Timer => {
                    Trigger::Timer(plain("every_seconds", entry.every_seconds, 1.0, 0.05..=3600.0)?)
                }
            },
            when: entry.when,
            at: match entry.at {
                None => Place::Here,
                Some(PlaceName::Front) => Place::Front,
                Some(PlaceName::Arrows) => Place::Arrows(count("arrows", entry.arrows, 16.0)?),
            },
            look: entry.look.map(|look| look.with(None)),
            amount: number("amount", &entry.amount, 0.0..=kind.most(), times)?
                .unwrap_or(usual.amount),
            seconds: number("seconds", &entry.seconds, 0.0..=600.0, 1.0)?.unwrap_or(usual.seconds),
            radius: number("radius", &entry.radius, 0.0..=20.0, 1.0)?,
            chance: number("chance", &entry.chance, 0.0..=100.0, 1.0)?.unwrap_or(usual.chance),
            rest_seconds: plain("rest_seconds", entry.rest_seconds, 0.0, 0.0..=3600.0)?,
            jumps: entry.jumps.map_or(usual.jumps, |jumps| jumps.0),
            source: match kind {
                Damage | Beam | Burn | Poison | Lightning | Shoot => reader.names.source(id),
                _ => Source::default(),
            },
            ..usual
        })
    }

    /// It has each key that it needs, and none that would do nothing.
    fn check_keys(&self, on: TriggerName, is_own: bool) -> Result<(), String> {
        use {KindName::*, TriggerName as On};
        let (kind, at_arrows) = (self.r#do, self.at == Some(PlaceName::Arrows));
        let lasts = matches!(kind, Burn | Flood | Freeze | Slow | Poison);
        let in_a_circle = !matches!(kind, Beam | Shoot | Mana | Crumble | Summon);
        let has_a_monster = is_own || matches!(on, On::Hit | On::Critical | On::Shock | On::Step);
        // With no living monster at hand and no spell's circle, an effect would reach nothing.
        let has_a_place = !at_arrows && (has_a_monster || on == On::Cast || self.at.is_some());
        let needs_radius = in_a_circle && !has_a_place && !matches!(kind, Heal | Lightning)
            || matches!(kind, Flood | Plant) && on != On::Cast;
        for (key, is_given, is_needed, is_allowed) in [
            ("amount", self.amount.is_some(), !matches!(kind, Freeze | Shoot), kind != Freeze),
            ("times", self.times.is_some(), false, matches!(self.amount, Some(Number::Stat(_)))),
            ("seconds", self.seconds.is_some(), lasts, lasts),
            ("radius", self.radius.is_some(), needs_radius, in_a_circle),
            ("when", self.when.is_some(), false, has_a_monster || on == On::Kill),
            ("at", self.at.is_some(), false, !is_own),
            ("arrows", self.arrows.is_some(), at_arrows, at_arrows),
            ("every_seconds", self.every_seconds.is_some(), on == On::Timer, on == On::Timer),
            ("every", self.every.is_some(), false, on == On::Volley),
            ("rest_seconds", self.rest_seconds.is_some(), false, !is_own && self.on.is_some()),
            ("jumps", self.jumps.is_some(), false, kind == Lightning),
            ("spell", self.spell.is_some(), false, !is_own && self.on == Some(On::Cast)),
            ("monster", self.monster.is_some(), kind == Summon, kind == Summon),
            ("weapon", self.weapon.is_some(), kind == Shoot && !is_own, kind == Shoot),
        ] {
            if is_needed && !is_given {
                return Err(format!("this effect needs `{key}`"));
            } else if is_given && !is_allowed {
                return Err(format!("this effect has no use for `{key}`"));
            }
        }
        match kind == Summon && on == On::Kill && !is_own {
            true => {
                Err("to summon on every kill would never end; give this effect to one monster"
                    .into())
            }
            false => Ok(()),
        }
    }
}
