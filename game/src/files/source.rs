//! Where the engine reads assets from.
//!
//! The engine's own reader knows only paths under the working directory, and writes a registry
//! there. This one takes any path and drops all writes. It must still say that it can write, or
//! the engine never starts its plugins.

use super::overlay::{Overlay, is_meta};
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::{
        futures::{
            FutureExt,
            future::{BoxFuture, Shared},
        },
        io::FileError,
        uuid::Uuid,
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
};

/// A file's contents, which may still be on their way.
pub type Contents = Shared<BoxFuture<'static, &'static [u8]>>;

pub enum Source {
    Disk,
    Memory(BTreeMap<PathBuf, Contents>),
    Mod(Overlay),
}

/// The engine's own name for this is not `Send` in a browser, though its trait is.
type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;
type Done<'a> = ResourceIoFuture<'a, Result<(), FileError>>;

fn now<'a, T: Send + 'a>(value: T) -> ResourceIoFuture<'a, T> {
    Box::pin(std::future::ready(value))
}

impl Source {
    fn has_file(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Memory(files) => files.contains_key(path),
            Self::Mod(overlay) => {
                path.is_file()
                    || overlay.below(path).is_some_and(|below| overlay.beneath.has(&below))
            }
        }
    }

    fn entries(&self, folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
        let entry_towards =
            |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
        match self {
            Self::Disk => fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect(),
            Self::Memory(files) => Ok(files.keys().filter_map(entry_towards).collect()),
            Self::Mod(overlay) => {
                Ok(&Self::Disk.entries(folder).unwrap_or_default() | &overlay.entries(folder))
            }
        }
    }

    async fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self {
            Self::Memory(files) => {
                Ok(files.get(path).ok_or(io::ErrorKind::NotFound)?.clone().await.to_vec())
            }
            Self::Mod(overlay)
                if !path.exists()
                    && let Some(contents) = overlay.read(path) =>
            {
                Ok(contents)
            }
            _ => super::read(path),
        }
    }
}

impl ResourceIo for Source {
    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        // For an asset with no UUID of its own, the engine would make a new one at each scan.
        let made_up = move |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound if is_meta(path) => {
                let uuid = Uuid::from_u128(xxhash_rust::xxh3::xxh3_128(
                    path.as_os_str().as_encoded_bytes(),
                ));
                Ok(format!("(resource_id: \"{uuid}\")").into_bytes())
            }
            _ => Err(error),
        };
        Box::pin(self.read(path).map(move |bytes| bytes.or_else(made_up).map_err(FileError::Io)))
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
