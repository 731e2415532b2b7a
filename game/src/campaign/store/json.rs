//! Profiles' and replays' files. Each is `{"version": N, "data": …}`, and is replaced whole or not
//! at all. It is written as JSON, and may be read with comments and trailing commas.

use crate::files::{self, whole};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// A later version must still read every earlier one.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    #[serde(deserialize_with = "whole")]
    version: u32,
    data: T,
}

/// All that is known of a later format.
#[derive(Deserialize)]
struct Version {
    #[serde(deserialize_with = "whole")]
    version: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Unreadable(io::Error),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is from a newer Stormbow (format {0})")]
    Newer(u32),
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, ReadError> {
    let written = files::read(path).and_then(|bytes| files::text(&bytes)).map_err(|error| {
        match error.kind() {
            io::ErrorKind::InvalidData => ReadError::Damaged(error.to_string()),
            _ => ReadError::Unreadable(error),
        }
    })?;
    let mut text = written.clone().into_bytes();
    json_strip_comments::strip_slice(&mut text)
        .map_err(|_| ReadError::Damaged("a comment or a string is not closed".to_owned()))?;
    // All of a comment has become spaces; with its line ends put back, errors name the right line.
    text.iter_mut()
        .zip(written.bytes())
        .filter(|&(_, was)| was == b'\n')
        .for_each(|(byte, was)| *byte = was);
    let damaged = |error: serde_json::Error| ReadError::Damaged(error.to_string());
    match serde_json::from_slice::<Version>(&text).map_err(damaged)?.version {
        version if version > VERSION => Err(ReadError::Newer(version)),
        _ => Ok(serde_json::from_slice::<Versioned<T>>(&text).map_err(damaged)?.data),
    }
}

/// `roomy` lays it out for people to read.
pub fn write(path: &Path, data: &impl Serialize, roomy: bool) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let to_json = if roomy { serde_json::to_vec_pretty } else { serde_json::to_vec };
    let (text, mut file) =
        (to_json(&Versioned { version: VERSION, data })?, tempfile::NamedTempFile::new_in(folder)?);
    file.write_all(&text)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Keeps other windows from writing in a folder until the file is dropped. Where a folder cannot be
/// locked, the write that follows says what is wrong.
pub fn lock(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let file = File::options().append(true).create(true).open(folder.join(".lock")).ok()?;
    file.lock().ok().map(|()| file)
}

/// Removes the half-written files that a killed game has left in a folder and its `replays`. The
/// folder is the user's choice, so another program's are told apart by how they begin.
pub fn clear_leftovers(folder: &Path) {
    let is_leftover = |file: &Path| {
        let name = file.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let is_ours = |text: Vec<u8>| {
            let start = text.into_iter().filter(|byte| !byte.is_ascii_whitespace());
            start.zip(*b"{\"version\":").all(|(found, expected)| found == expected)
        };
        name.len() == ".tmpXXXXXX".len()
            && name.starts_with(".tmp")
            && file.is_file()
            && files::read(file).is_ok_and(is_ours)
    };
    let entries = [folder.to_owned(), folder.join("replays")]
        .map(fs::read_dir)
        .into_iter()
        .flatten()
        .flatten()
        .flatten();
    let leftovers: Vec<_> =
        entries.map(|entry| entry.path()).filter(|file| is_leftover(file)).collect();
    // One that another window is writing now has gone by the time that the lock is had.
    let _lock = (!leftovers.is_empty()).then(|| lock(folder));
    leftovers.iter().for_each(|file| _ = fs::remove_file(file));
}
