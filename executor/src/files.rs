//! The files that the command line names.

use crate::logs;
use fyrox::{engine::Engine, scene::Scene};
use std::path::{Path, PathBuf};
use stormbow_game::scenes::{self, BATTLE_SCENE, Setting};

/// A scene file. Read it before [`use_data`], which changes the working directory.
pub struct SceneFile {
    /// As the user wrote it.
    pub name: PathBuf,
    pub contents: Vec<u8>,
}

impl SceneFile {
    pub fn read(name: &Path) -> Result<Self, String> {
        let contents =
            std::fs::read(name).map_err(|error| format!("{}: {error}", name.display()))?;
        Ok(Self { name: name.to_owned(), contents })
    }

    /// Reads the chosen scene, or else the battle.
    pub fn read_or_battle(chosen: Option<&Path>, data: &Path) -> Result<Self, String> {
        match chosen {
            Some(name) => Self::read(name),
            None => Self::read(&data.join(BATTLE_SCENE))
                .map_err(|error| format!("{error}; {DATA_HINT}")),
        }
    }

    pub fn open(&self, engine: &Engine, settings: &[Setting]) -> Result<Scene, String> {
        logs::quietly(|| {
            scenes::open_with(&self.name, &self.contents, &scenes::parts(engine), settings)
        })
    }
}

const DATA_HINT: &str = "run from the project's folder, or name the data folder with --data";

pub fn use_data(engine: &Engine, data: &Path) -> Result<(), String> {
    logs::quietly(|| scenes::use_data_folder(&engine.resource_manager, data))
        .map_err(|error| format!("{}: {error}; {DATA_HINT}", data.display()))
}

/// A path that stays right when [`use_data`] changes the working directory.
pub fn absolute(path: &Path) -> Result<PathBuf, String> {
    std::path::absolute(path).map_err(|error| format!("{}: {error}", path.display()))
}
