//! Where the engine reads assets from.
//!
//! The engine's own reader knows only paths under the working directory, and writes a registry
//! there. This one takes any path and drops all writes. It must still say that it can write, or
//! the engine never starts its plugins.

use fyrox::{
    asset::io::{PathIter, ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
};

pub enum Source {
    Disk,
    Memory(BTreeMap<PathBuf, &'static [u8]>),
}

type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn now<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(std::future::ready(value))
}

impl Source {
    fn has_file(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Memory(files) => files.contains_key(path),
        }
    }

    fn entries(&self, folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
        let entry_towards =
            |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
        match self {
            Self::Disk => fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect(),
            Self::Memory(files) => Ok(files.keys().filter_map(entry_towards).collect()),
        }
    }
}

impl ResourceIo for Source {
    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        let bytes = match self {
            Self::Disk => super::read(path),
            Self::Memory(files) => {
                files.get(path).map(|bytes| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
            }
        };
        now(bytes.map_err(FileError::Io))
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        now(self
            .entries(path)
            .map(|entries| Box::new(entries.into_iter()) as PathIter)
            .map_err(FileError::Io))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.has_file(path) || self.entries(path).is_ok_and(|entries| !entries.is_empty())
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.exists_sync(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(self.has_file(path))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        now(!self.has_file(path) && self.exists_sync(path))
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn can_write(&self) -> bool {
        true
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Done<'a> {
        now(Ok(()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        now(Ok(()))
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Done<'a> {
        now(Ok(()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Done<'a> {
        now(Ok(()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
