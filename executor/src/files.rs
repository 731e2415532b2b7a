//! The files that the command line names.

use crate::logs;
use fyrox::{engine::Engine, scene::Scene};
use std::path::Path;
use stormbow_game::{
    files::DataFolder,
    scenes::{self, SceneFile, Setting},
};

pub fn open_scene(
    file: &SceneFile,
    engine: &Engine,
    settings: &[Setting],
) -> Result<Scene, String> {
    logs::quietly(|| scenes::open_tagged(file, &file.name, &scenes::parts(engine), settings))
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
