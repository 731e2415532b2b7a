//! `campaign/stages.toml`.

use super::{
    catalogue::Catalogue,
    text_file::TextFile,
    waves::{self, WaveEntry},
};
use crate::files::{DataFolder, whole};
use serde::Deserialize;
use std::{collections::BTreeSet, path::PathBuf};
use toml::Spanned;

/// Of a stage's gold, monsters drop this share, and victory pays the rest.
pub const DROPPED_SHARE: f32 = 0.7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StagesFile {
    stage: Vec<Stage>,
    endless: Stage,
}

/// One stage. The file's own comments explain each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Shown on its card and as it begins.
    pub name: String,
    /// Shown one after another as it is played.
    #[serde(default)]
    pub hints: Vec<String>,
    /// Puts a skull on its card.
    #[serde(default)]
    pub boss: bool,
    /// All the gold that winning it gives.
    #[serde(deserialize_with = "whole")]
    pub gold: u32,
    pub(super) weather: Option<Spanned<String>>,
    pub(super) challenge: Option<Spanned<String>>,
    pub(super) backdrop: Spanned<String>,
    pub(super) toughness: Spanned<f32>,
    pub(super) growth: Option<Spanned<f32>>,
    pub(super) wave_seconds: Spanned<f32>,
    pub(super) waves: Spanned<Vec<Spanned<WaveEntry>>>,
}

/// The file that a name stands for, or else what is missing.
fn named_file(data: &DataFolder, name: &str, file: String) -> Result<PathBuf, String> {
    let path = data.path(&file);
    if !name.contains(['/', '\\']) && data.has(&path) { Ok(path) } else { Err(file) }
}

pub fn monster_file(data: &DataFolder, name: &str) -> Result<PathBuf, String> {
    named_file(data, name, format!("prefabs/monsters/{name}.rgs"))
        .map_err(|file| format!("unknown monster \"{name}\"; there is no {file}"))
}

pub fn backdrop_file(data: &DataFolder, name: &str) -> Result<PathBuf, String> {
    named_file(data, name, format!("textures/backdrop_{name}.png"))
        .map_err(|file| format!("there is no backdrop {file}"))
}

/// The stages, with endless play last.
pub fn read(
    file: &TextFile,
    catalogue: &Catalogue,
    data: &DataFolder,
) -> Result<Vec<Stage>, String> {
    let StagesFile { stage: mut stages, endless } = file.parse()?;
    stages.push(endless);
    let mut known = BTreeSet::new();
    for (number, stage) in (1..).zip(&stages) {
        backdrop_file(data, stage.backdrop.get_ref())
            .map_err(|cause| file.fault(stage.backdrop.span(), cause))?;
        if let Some(weather) =
            stage.weather.as_ref().filter(|id| catalogue.weather(id.get_ref()).is_none())
        {
            let cause = format!(
                "unknown weather \"{}\"; campaign/weather.toml has each kind",
                weather.get_ref()
            );
            return Err(file.fault(weather.span(), cause));
        }
        if let Some(id) = &stage.challenge {
            let is_known = catalogue.challenges.iter().any(|challenge| challenge.id == *id);
            let cause =
                format!("unknown challenge \"{}\"; campaign/world.toml has each", id.get_ref());
            file.require(is_known, id, cause)?;
        }
        file.in_range("toughness", *stage.toughness.get_ref(), 0.01..=1e6, &stage.toughness)?;
        file.in_range(
            "wave_seconds",
            *stage.wave_seconds.get_ref(),
            1.0..=600.0,
            &stage.wave_seconds,
        )?;
        file.require(!stage.waves.get_ref().is_empty(), &stage.waves, "a stage needs a wave")?;
        file.require(
            stage.growth.is_some() == (number == stages.len()),
            &stage.toughness,
            "endless play needs a growth, and no other stage has one",
        )?;
        stage.growth.iter().try_for_each(|growth| {
            file.in_range("growth", *growth.get_ref(), 1.0..=10.0, growth)
        })?;
        waves::check(stage.waves.get_ref().iter(), file, data, &mut known)?;
    }
    Ok(stages)
}

impl Stage {
    /// The gold that victory pays, beyond what monsters drop.
    pub fn victory_gold(&self) -> u32 {
        (self.gold as f32 * (1.0 - DROPPED_SHARE)).round() as u32
    }

    /// The names of the monsters in it, each once.
    pub fn monsters(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let groups = self.waves.get_ref().iter().flat_map(Spanned::get_ref);
        groups.map(|(name, _)| &**name).filter(|&name| seen.insert(name)).collect()
    }
}
