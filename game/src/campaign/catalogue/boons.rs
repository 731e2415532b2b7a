//! Boons, their families, and the honours that open some. `boons.toml` and `honours.toml` explain
//! each key.

use super::{
    Icon, Levels, Rgb,
    rules::{Effects, Modifiers, Owner, Reader, RuleSet},
};
use crate::{
    battle::{Stat, StatModifier},
    files::whole_table,
    kit::engine::Color,
};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

/// Where an entry is written.
#[derive(Default)]
pub struct Origin {
    /// The file and the line, to start a message.
    pub at: String,
    /// It is the game's own, under a mod. If it needs what the mod has taken away, it is left out.
    pub is_inherited: bool,
}

/// Boons that strengthen each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub(super) id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// What each of its boons gives.
    pub text: String,
    color: Rgb,
    power: Spanned<f32>,
    #[serde(default)]
    pub(in crate::campaign) sources: Vec<String>,
    modifiers: Modifiers,
    /// These hold once for each of its boons.
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
    /// Sets its stat, in a run.
    #[serde(skip)]
    pub(in crate::campaign) base: Option<StatModifier>,
}

impl Family {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Family, &self.id, &self.modifiers, &[])?;
        let (stat, power) = (reader.stat(self.id(), &self.id)?, *self.power.get_ref());
        reader.text.in_range("power", power, 0.0..=1e6, &self.power)?;
        self.base = matches!(stat, Stat::Named(_)).then(|| StatModifier::add(stat, power));
        Ok(())
    }

    /// Its name in files.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Of its name, and of its damage in a chart.
    pub fn color(&self) -> Color {
        self.color.into()
    }
}

/// One thing that can be picked after a wave.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// What it does.
    pub text: String,
    /// What it costs, if anything.
    pub price: Option<String>,
    icon: Spanned<Icon>,
    /// Its family's id.
    pub family: Option<String>,
    /// The boons that combine into it.
    #[serde(default)]
    pub needs: Vec<String>,
    #[serde(default)]
    pub(in crate::campaign) after: Vec<String>,
    /// The id of the honour that opens it.
    pub honour: Option<String>,
    weight: Option<f32>,
    #[serde(default)]
    pub(in crate::campaign) repeats: bool,
    #[serde(default)]
    pub(in crate::campaign) mends: f32,
    #[serde(default, deserialize_with = "whole_table")]
    pub(in crate::campaign) research: Levels,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(default)]
    effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
    #[serde(skip)]
    pub(in crate::campaign) origin: Origin,
}

impl Boon {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Boon, &self.id, &self.modifiers, &self.effects)?;
        self.origin = reader.origin(&self.id);
        reader.text.in_range("weight", self.weight(), 0.001..=1000.0, &self.id)?;
        reader.text.in_range("mends", self.mends, 0.0..=1.0, &self.id)?;
        reader.icon(&self.icon)
    }

    /// Its name in profiles and replays.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Its picture.
    pub fn icon(&self) -> &Icon {
        self.icon.get_ref()
    }

    pub(in crate::campaign) fn weight(&self) -> f32 {
        self.weight.unwrap_or(1.0)
    }
}

/// A reward for a way of playing.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Honour {
    id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// How it is earned.
    pub text: String,
    icon: Spanned<Icon>,
    #[serde(default)]
    at_least: BTreeMap<String, f64>,
    #[serde(default)]
    at_most: BTreeMap<String, f64>,
    #[serde(skip)]
    pub(in crate::campaign) origin: Origin,
}

impl Honour {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        reader.read(Owner::Honour, &self.id, &[], &[])?;
        self.origin = reader.origin(&self.id);
        let asks = self.facts().next().is_some();
        reader.text.require(asks, &self.id, "an honour needs `at_least` or `at_most`")?;
        reader.icon(&self.icon)
    }

    /// Its name in profiles.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Its picture.
    pub fn icon(&self) -> &Icon {
        self.icon.get_ref()
    }

    /// The names of those that it asks about.
    pub(super) fn facts(&self) -> impl Iterator<Item = &String> {
        self.at_least.keys().chain(self.at_most.keys())
    }

    pub(in crate::campaign) fn is_earned(&self, facts: &BTreeMap<String, f64>) -> bool {
        self.at_least.iter().all(|(fact, least)| facts.get(fact).is_some_and(|is| is >= least))
            && self.at_most.iter().all(|(fact, most)| facts.get(fact).is_some_and(|is| is <= most))
    }
}
