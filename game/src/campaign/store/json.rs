//! Profiles' and replays' files. Each is `{"version": N, "data": …}`. It is written as JSON, and
//! may be read with comments and trailing commas.

use crate::files::{self, whole};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io;

/// A later version must still read every earlier one.
const VERSION: u32 = 2;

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

pub fn decode<T: DeserializeOwned>(file: io::Result<Vec<u8>>) -> Result<T, ReadError> {
    let written =
        file.and_then(|bytes| files::text(&bytes)).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => ReadError::Damaged(error.to_string()),
            _ => ReadError::Unreadable(error),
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

/// Whether a value can be left out of a file.
pub fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// `roomy` lays it out for people to read.
pub fn encode(data: &impl Serialize, roomy: bool) -> io::Result<Vec<u8>> {
    let to_json = if roomy { serde_json::to_vec_pretty } else { serde_json::to_vec };
    Ok(to_json(&Versioned { version: VERSION, data })?)
}
