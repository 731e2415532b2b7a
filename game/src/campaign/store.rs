//! The folder that holds a player's profile and last few replays.
//!
//! Each file is `{"version": N, "data": …}`, and is replaced whole or not at all. It is
//! written as JSON, and may be read with comments and trailing commas.

use super::{Profile, Replay};
use crate::files;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// Of profiles and replays. A later version must still read every earlier one.
const VERSION: u32 = 1;
const PROFILE: &str = "profile.json";
const LAST_GOOD: &str = "profile.last-good.json";
const REPLAYS_KEPT: usize = 6;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// All that is known of a later format.
#[derive(Deserialize)]
struct Version {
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
    let mut text = files::read(path).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => ReadError::Damaged(error.to_string()),
        _ => ReadError::Unreadable(error),
    })?;
    // What is stripped becomes spaces, so lines keep their numbers.
    json_strip_comments::strip_slice(&mut text)
        .map_err(|_| ReadError::Damaged("a comment or a string is not closed".to_owned()))?;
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
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    let to_json = if roomy { serde_json::to_vec_pretty } else { serde_json::to_vec };
    file.write_all(&to_json(&Versioned { version: VERSION, data })?)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A player's folder, and the profile in it.
pub struct Store {
    /// The profile. Call [`Store::save`] after changing it.
    pub profile: Profile,
    folder: PathBuf,
    /// The file holds something that this version must not replace.
    protected: bool,
}

impl Store {
    /// Opens a folder, which need not exist. Also gives anything that the player should be told.
    pub fn open(folder: PathBuf) -> (Self, Option<String>) {
        let file = folder.join(PROFILE);
        let last_good = || read::<Profile>(&folder.join(LAST_GOOD)).ok();
        let untouched = |error: &dyn std::fmt::Display| {
            format!(
                "{}: {error}. It is left as it is, and progress will not be saved.",
                file.display()
            )
        };
        let (profile, protected, message) = match read(&file) {
            Ok(profile) => (Some(profile), false, None),
            Err(ReadError::Unreadable(error))
                if !file.exists() && error.kind() != io::ErrorKind::PermissionDenied =>
            {
                (last_good(), false, None)
            }
            Err(error @ ReadError::Damaged(_)) => match set_aside(&file) {
                Ok(aside) => {
                    let (profile, name) =
                        (last_good(), aside.file_name().unwrap_or_default().display());
                    let used = if profile.is_some() {
                        "the last good copy is in use"
                    } else {
                        "a new one has begun"
                    };
                    (
                        profile,
                        false,
                        Some(format!("{PROFILE}: {error}. It is kept as {name}, and {used}.")),
                    )
                }
                Err(_) => (last_good(), true, Some(untouched(&error))),
            },
            Err(error) => (None, true, Some(untouched(&error))),
        };
        (Self { profile: profile.unwrap_or_default(), folder, protected }, message)
    }

    /// Writes the profile, and then its spare copy. The error is for the player.
    pub fn save(&self) -> Result<(), String> {
        let files = if self.protected { &[][..] } else { &[PROFILE, LAST_GOOD] };
        let saved =
            files.iter().try_for_each(|name| write(&self.folder.join(name), &self.profile, true));
        saved.map_err(|error| {
            format!(
                "Progress could not be saved in {}: {}. Play goes on.",
                self.folder.display(),
                error.kind()
            )
        })
    }

    /// The files of the kept replays, newest first.
    pub fn replays(&self) -> Vec<PathBuf> {
        self.numbered_replays().into_iter().map(|(_, file)| file).collect()
    }

    /// Keeps a replay, and lets the oldest go.
    pub fn keep(&self, replay: &Replay) -> Result<(), String> {
        let kept = self.numbered_replays();
        let number = kept.first().map_or(1, |(newest, _)| newest + 1);
        replay.write(&self.folder.join(format!("replays/battle-{number}.json")))?;
        kept.iter().skip(REPLAYS_KEPT - 1).try_for_each(|(_, file)| {
            fs::remove_file(file).map_err(|error| format!("{}: {error}", file.display()))
        })
    }

    /// A file of any other name is the player's own, and stays.
    fn numbered_replays(&self) -> Vec<(u64, PathBuf)> {
        let number = |file: &Path| {
            file.file_name()?
                .to_str()?
                .strip_prefix("battle-")?
                .strip_suffix(".json")?
                .parse::<u32>()
                .ok()
        };
        let files = fs::read_dir(self.folder.join("replays"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut replays: Vec<_> =
            files.filter_map(|file| Some((number(&file)?.into(), file))).collect();
        replays.sort_by(|a, b| b.cmp(a));
        replays
    }
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| file.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &aside).map(|()| aside)
}
