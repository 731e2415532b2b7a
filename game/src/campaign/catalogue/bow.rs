//! The bows.

use super::{
    Icon,
    rules::{Effects, Modifiers, Owner, Reader, RuleSet},
};
use crate::{
    battle::{Stat, StatModifier},
    files::whole,
};
use serde::Deserialize;
use toml::Spanned;

/// One bow. The modding page explains each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bow {
    id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// How it plays.
    pub text: String,
    icon: Spanned<Icon>,
    /// The first stage before which it can be chosen.
    #[serde(default, deserialize_with = "whole")]
    pub from_stage: u32,
    pub(in crate::campaign) picture: Option<Spanned<String>>,
    style: Option<Spanned<Style>>,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(default)]
    effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
    /// The file and the line of its entry, to start a message.
    #[serde(skip)]
    pub(in crate::campaign) at: String,
}

/// A short way to write the usual modifiers.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Style {
    #[serde(deserialize_with = "whole")]
    frame: u8,
    damage: Option<f32>,
    rate: Option<f32>,
    spread: Option<f32>,
    speed: Option<f32>,
    knockback: Option<f32>,
    storm: Option<f32>,
    #[serde(deserialize_with = "whole")]
    pierce: u8,
}

impl Bow {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        let text = reader.text;
        self.at = text.fault(self.id.span(), "");
        self.rules = reader.read(Owner::Bow, &self.id, &self.modifiers, &self.effects)?;
        reader.icon(&self.icon)?;
        self.picture.iter().try_for_each(|picture| reader.file(picture.get_ref(), picture))?;
        let Some(at) = &self.style else { return Ok(()) };
        let Style { frame, damage, rate, spread, speed, knockback, storm, pierce } = *at.get_ref();
        for (key, stat, factor) in [
            ("damage", "damage", damage),
            ("rate", "rate", rate),
            ("spread", "spread", spread),
            ("speed", "speed", speed),
            ("knockback", "knockback", knockback),
            ("storm", "storm_arrows", storm),
        ] {
            if let Some(factor) = factor {
                text.in_range(key, factor, 0.05..=20.0, at)?;
                self.rules.modifiers.push(StatModifier::times(reader.stat(stat, at)?, factor));
            }
        }
        text.in_range("frame", frame.into(), 0.0..=2.0, at)?;
        text.in_range("pierce", pierce.into(), 0.0..=16.0, at)?;
        self.rules.modifiers.push(StatModifier::add(Stat::Pierce, pierce.into()));
        Ok(())
    }

    /// Its name in profiles and replays.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Its picture on its card.
    pub fn icon(&self) -> &Icon {
        self.icon.get_ref()
    }

    pub(in crate::campaign) fn frame(&self) -> u8 {
        self.style.as_ref().map_or(0, |style| style.get_ref().frame)
    }
}
