//! The lands, the challenges, the practice range and the ending. `world.toml` explains each key.

use super::rules::{Effects, Modifiers, Owner, Reader, RuleSet};
use crate::campaign::waves::{self, WaveEntry};
use serde::Deserialize;
use toml::Spanned;

/// The stages that have one backdrop, as the map shows them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub(in crate::campaign) backdrop: String,
    /// Its title.
    pub name: String,
    /// Told before its first stage.
    pub story: String,
    map: Spanned<String>,
    stops: Spanned<Vec<[f32; 2]>>,
}

impl Land {
    /// Of a map's picture, in the pixels that its stops are given in.
    pub const MAP_SIZE: [f32; 2] = [1200.0, 400.0];

    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        reader.file(self.map(), &self.map)?;
        let (text, [width, height]) = (reader.text, Self::MAP_SIZE);
        text.in_range("the number of stops", self.stops().len() as f32, 1.0..=14.0, &self.stops)?;
        self.stops().iter().try_for_each(|&[x, y]| {
            text.in_range("a stop's x", x, 0.0..=width, &self.stops)?;
            text.in_range("a stop's y", y, 0.0..=height, &self.stops)
        })
    }

    /// Its picture's path.
    pub fn map(&self) -> &str {
        self.map.get_ref()
    }

    /// Where its stages lie along the road.
    pub fn stops(&self) -> &[[f32; 2]] {
        self.stops.get_ref()
    }
}

/// A twist with which a stage that has been won can be fought again.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub(in crate::campaign) id: Spanned<String>,
    /// Its title.
    pub name: String,
    /// What it changes.
    pub text: String,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(default)]
    effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
}

impl Challenge {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Challenge, &self.id, &self.modifiers, &self.effects)?;
        Ok(())
    }
}

/// The practice range.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    pub name: Spanned<String>,
    pub targets: Spanned<WaveEntry>,
    #[serde(default)]
    modifiers: Modifiers,
    #[serde(skip)]
    pub rules: RuleSet,
}

impl Practice {
    pub fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        self.rules = reader.read(Owner::Practice, &self.name, &self.modifiers, &[])?;
        waves::check([&self.targets].into_iter(), reader.text, reader.data, &mut Default::default())
    }
}

/// What follows the last stage.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finale {
    picture: Spanned<String>,
    /// Each is shown in turn.
    pub story: Vec<String>,
    /// Each is a heading and a line.
    pub credits: Vec<[String; 2]>,
}

impl Finale {
    pub(super) fn finish(&mut self, reader: &mut Reader) -> Result<(), String> {
        reader.file(self.picture(), &self.picture)
    }

    /// Its path.
    pub fn picture(&self) -> &str {
        self.picture.get_ref()
    }
}
