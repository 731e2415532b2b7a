//! A scene's file, read and not yet opened.

use crate::files::{self, DataFolder};
use std::path::{Path, PathBuf};

/// A scene's or a prefab's file.
pub struct SceneFile {
    /// What errors call it: its path, as the user wrote that.
    pub name: PathBuf,
    /// Its text.
    pub contents: Vec<u8>,
}

impl SceneFile {
    /// Reads one from anywhere on a disk.
    pub fn read(name: &Path) -> Result<Self, String> {
        let contents = files::read(name).map_err(|error| format!("{}: {error}", name.display()))?;
        Ok(Self { name: name.to_owned(), contents })
    }

    /// Reads one of the data folder's, by its whole path.
    pub fn from_data(data: &DataFolder, name: PathBuf) -> Result<Self, String> {
        Ok(Self { contents: data.read(&name)?, name: data.origin(&name) })
    }
}
