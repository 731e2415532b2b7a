//! Where a player's files are kept: a disk, or what a host has in its place.

use crate::files;
use retry::{OperationResult, delay::Fixed, retry};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// Files by their paths. A folder needs no making.
pub trait Storage {
    /// A file's contents.
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;
    /// Replaces a file, whole or not at all.
    fn write(&self, file: &Path, contents: &[u8]) -> io::Result<()>;
    /// Gives a file another name.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Deletes a file.
    fn remove(&self, file: &Path) -> io::Result<()>;
    /// The files that lie directly in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// Keeps other windows from writing in a folder until the file is dropped. Where a folder cannot
    /// be locked, the write that follows says what is wrong.
    fn lock(&self, _folder: &Path) -> Option<File> {
        None
    }
    /// What a player would call a folder.
    fn describe(&self, folder: &Path) -> String {
        folder.display().to_string()
    }
}

/// The computer's own files.
pub struct Disk;

impl Storage for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        patiently(|| files::read(file))
    }

    fn write(&self, file: &Path, contents: &[u8]) -> io::Result<()> {
        let folder =
            file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut new = tempfile::NamedTempFile::new_in(folder)?;
        new.write_all(contents)?;
        new.as_file().sync_all()?;
        let mut new = Some(new);
        patiently(|| match new.take().map(|new| new.persist(file)) {
            Some(Err(refused)) => {
                new = Some(refused.file);
                Err(refused.error)
            }
            _ => Ok(()),
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to))
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(file))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|file| file.is_file()).collect()
    }

    fn lock(&self, folder: &Path) -> Option<File> {
        fs::create_dir_all(folder).ok()?;
        let file = File::options().append(true).create(true).open(folder.join(".lock")).ok()?;
        file.lock().ok().map(|()| file)
    }
}

/// Tries for half a second while another program holds a file, as a scanner does on Windows.
fn patiently<T>(mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Access denied, a sharing violation and a lock violation.
    const HELD: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::ResourceBusy
            || error.raw_os_error().is_some_and(|code| HELD.contains(&code))
    };
    let once = || match work() {
        Err(error) if is_held(&error) => OperationResult::Retry(error),
        Err(error) => OperationResult::Err(error),
        Ok(value) => OperationResult::Ok(value),
    };
    retry(Fixed::from_millis(20).take(25), once).map_err(|failure| failure.error)
}

/// Removes the half-written files that a killed game has left in a folder and its `replays`. The
/// folder is the user's choice, so another program's are told apart by how they begin.
pub fn clear_leftovers(storage: &dyn Storage, folder: &Path) {
    let is_leftover = |file: &PathBuf| {
        let name = file.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let is_ours = |text: Vec<u8>| {
            let start = text.into_iter().filter(|byte| !byte.is_ascii_whitespace());
            start.zip(*b"{\"version\":").all(|(found, expected)| found == expected)
        };
        name.len() == ".tmpXXXXXX".len()
            && name.starts_with(".tmp")
            && storage.read(file).is_ok_and(is_ours)
    };
    let mut leftovers = [storage.list(folder), storage.list(&folder.join("replays"))].concat();
    leftovers.retain(is_leftover);
    // One that another window is writing now has gone by the time that the lock is had.
    let _lock = (!leftovers.is_empty()).then(|| storage.lock(folder));
    leftovers.iter().for_each(|file| _ = storage.remove(file));
}

#[cfg(test)]
mod tests {
    use super::*;
    use io::ErrorKind::{ResourceBusy, StorageFull};

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for_and_no_other_fault_is() {
        let tries_and_outcome = |kind: io::ErrorKind, failures: usize| {
            let mut tries = 0;
            let outcome = patiently(|| {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            });
            (tries, outcome.is_ok())
        };
        assert_eq!(tries_and_outcome(ResourceBusy, 3), (4, true));
        assert_eq!(tries_and_outcome(ResourceBusy, 99), (26, false));
        assert_eq!(tries_and_outcome(StorageFull, 3), (1, false));
    }
}
