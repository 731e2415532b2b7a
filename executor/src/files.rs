//! The files that the command line names.

use crate::logs;
use fyrox::{engine::Engine, scene::Scene};
use std::path::{Path, PathBuf};
use stormbow_game::{
    files::{self, DataFolder},
    scenes::{self, Setting},
};

/// A scene file.
pub struct SceneFile {
    /// As the user wrote it.
    pub name: PathBuf,
    pub contents: Vec<u8>,
}

impl SceneFile {
    pub fn read(name: &Path) -> Result<Self, String> {
        let contents = files::read(name).map_err(|error| format!("{}: {error}", name.display()))?;
        Ok(Self { name: name.to_owned(), contents })
    }

    /// One of the data folder's, by its whole path.
    pub fn from_data(data: &DataFolder, name: PathBuf) -> Result<Self, String> {
        Ok(Self { contents: data.read(&name)?, name })
    }

    pub fn open(&self, engine: &Engine, settings: &[Setting]) -> Result<Scene, String> {
        logs::quietly(|| {
            scenes::open_with(&self.name, &self.contents, &scenes::parts(engine), settings)
        })
    }
}

pub fn use_data(engine: &Engine, data: &DataFolder) {
    logs::quietly(|| data.serve(&engine.resource_manager));
}

/// Makes a folder to write in. One that has anything in it is refused, so nothing is overwritten.
pub fn new_folder(folder: &Path) -> Result<(), String> {
    let entries = std::fs::create_dir_all(folder).and_then(|()| folder.read_dir());
    match entries.map_err(|error| format!("{}: {error}", folder.display()))?.next() {
        None => Ok(()),
        Some(_) => Err(format!("{}: it is not empty; name a new folder", folder.display())),
    }
}
