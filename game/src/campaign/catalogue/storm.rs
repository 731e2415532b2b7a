//! What a storm run is made of: acts, elite traits and difficulties. `runs.toml` explains each key.

use super::{
    Levels, Rgb,
    rules::{Effects, Modifiers, Owner, Reader, RuleSet},
};
use crate::{
    battle::{self, Effect},
    campaign::{
        stages::backdrop_file,
        waves::{self, WaveEntry},
    },
    files::{Whole, whole, whole_table},
};
use serde::Deserialize;
use toml::Spanned;

/// What all runs share.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunEntry {
    #[serde(deserialize_with = "whole")]
    pub after_stage: u32,
    #[serde(deserialize_with = "whole")]
    pub daily_difficulty: u32,
    #[serde(deserialize_with = "whole")]
    pub surges: u32,
    pub surge_seconds: f32,
    pub weather_chance: f32,
    #[serde(deserialize_with = "whole_table")]
    pub research: Levels,
}

impl RunEntry {
    pub fn check(at: &Spanned<Self>, reader: &Reader) -> Result<(), String> {
        let (run, text) = (at.get_ref(), reader.text);
        text.in_range("surges", run.surges as f32, 1.0..=20.0, at)?;
        text.in_range("surge_seconds", run.surge_seconds, 1.0..=600.0, at)?;
        text.in_range("daily_difficulty", run.daily_difficulty as f32, 1.0..=1000.0, at)?;
        text.in_range("weather_chance", run.weather_chance, 0.0..=100.0, at)
    }
}

/// Some waves in one land, of which the last has a boss.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub name: String,
    pub backdrop: Spanned<String>,
    waves: Spanned<Whole<u32>>,
    pub toughness: Spanned<[f32; 2]>,
    pub crowd: Spanned<[f32; 2]>,
    pub elites: Spanned<[f32; 2]>,
    pub elite_monsters: Spanned<Vec<Spanned<String>>>,
    pub surges: Spanned<Vec<Spanned<WaveEntry>>>,
    pub boss: Spanned<WaveEntry>,
}

impl Act {
    pub fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        let text = reader.text;
        backdrop_file(reader.data, self.backdrop.get_ref())
            .map_err(|cause| text.fault(self.backdrop.span(), cause))?;
        text.in_range("waves", self.waves() as f32, 1.0..=100.0, &self.waves)?;
        for (key, ends, range) in [
            ("toughness", &self.toughness, 0.01..=1e6),
            ("crowd", &self.crowd, 0.01..=100.0),
            ("elites", &self.elites, 0.0..=100.0),
        ] {
            ends.get_ref()
                .iter()
                .try_for_each(|&end| text.in_range(key, end, range.clone(), ends))?;
        }
        let (monsters, surges) = (self.elite_monsters.get_ref(), self.surges.get_ref());
        text.require(!monsters.is_empty(), &self.elite_monsters, "name a monster for its elites")?;
        monsters.iter().try_for_each(|name| reader.monster(name.get_ref(), name))?;
        text.require(!surges.is_empty(), &self.surges, "an act needs a surge")?;
        waves::check(surges.iter().chain([&self.boss]), text, reader.data, &mut Default::default())
    }

    pub fn waves(&self) -> u32 {
        self.waves.get_ref().0
    }
}

/// A trait that makes a monster an elite.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Elite {
    id: Spanned<String>,
    name: String,
    color: Rgb,
    health: Spanned<f32>,
    speed: Option<f32>,
    #[serde(default)]
    shielded: bool,
    #[serde(default)]
    eats_lightning: bool,
    #[serde(default)]
    effects: Effects,
    #[serde(skip)]
    pub rules: RuleSet,
}

impl Elite {
    pub fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Elite, &self.id, &[], &self.effects)?;
        reader.text.in_range("health", *self.health.get_ref(), 0.01..=1000.0, &self.health)?;
        reader.text.in_range("speed", self.speed.unwrap_or(1.0), 0.05..=20.0, &self.id)
    }

    /// As a plan has it, once the plan has adopted its effects.
    pub fn with(&self, effects: Vec<Effect>) -> battle::Elite {
        battle::Elite {
            name: self.name.clone(),
            color: self.color.0,
            health: *self.health.get_ref(),
            speed: self.speed.unwrap_or(1.0),
            shielded: self.shielded,
            eats_lightning: self.eats_lightning,
            effects,
        }
    }
}

/// One level of difficulty, which has all of the earlier ones too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    name: Spanned<String>,
    /// What it adds.
    pub text: String,
    toughness: Option<f32>,
    crowd: Option<f32>,
    elites: Option<f32>,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(default)]
    effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
}

impl Difficulty {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Difficulty, &self.name, &self.modifiers, &self.effects)?;
        let mut factors = ["toughness", "crowd", "elites"].into_iter().zip(self.factors());
        factors
            .try_for_each(|(key, times)| reader.text.in_range(key, times, 0.1..=10.0, &self.name))
    }

    /// Its title.
    pub fn name(&self) -> &str {
        self.name.get_ref()
    }

    /// On an act's toughness, crowd and elites.
    pub(in crate::campaign) fn factors(&self) -> [f32; 3] {
        [self.toughness, self.crowd, self.elites].map(|times| times.unwrap_or(1.0))
    }
}
