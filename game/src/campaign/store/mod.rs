//! A player's folder: the settings, and the progress and replays of the game and of each mod.

pub mod json;
mod profile_file;

use super::{Preferences, Profile, Replay};
use profile_file::ProfileFile;
use std::{
    fs,
    path::{Path, PathBuf},
};

const REPLAYS_KEPT: usize = 6;
/// In a mod's own folder of progress, this says where the mod is.
const SOURCE: &str = "mod.txt";

/// What a player has saved. Each change is written at once.
pub struct Store {
    home: ProfileFile,
    /// A mod's progress. Its settings are still the home's.
    modded: Option<ProfileFile>,
    messages: Vec<String>,
}

impl Store {
    /// Opens a folder, which need not exist, for the game or for the mod at a whole path.
    pub fn open(folder: PathBuf, mod_folder: Option<&Path>) -> Self {
        let mut messages = Vec::new();
        let modded = mod_folder
            .map(|source| ProfileFile::open(folder_of_mod(&folder, source), &mut messages));
        Self { home: ProfileFile::open(folder, &mut messages), modded, messages }
    }

    fn progress_file(&self) -> &ProfileFile {
        self.modded.as_ref().unwrap_or(&self.home)
    }

    /// The gold, stars and research.
    pub fn progress(&self) -> &Profile {
        &self.progress_file().profile
    }

    /// The settings.
    pub fn preferences(&self) -> &Preferences {
        &self.home.profile.preferences
    }

    /// Changes the progress. This may be done again, to what another window has saved.
    pub fn change_progress(&mut self, change: impl Fn(&mut Profile) + 'static) {
        self.modded.as_mut().unwrap_or(&mut self.home).change(Box::new(change), &mut self.messages);
    }

    /// Changes the settings, likewise.
    pub fn change_preferences(&mut self, change: impl Fn(&mut Preferences) + 'static) {
        self.home
            .change(Box::new(move |profile| change(&mut profile.preferences)), &mut self.messages);
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        self.modded
            .iter_mut()
            .chain([&mut self.home])
            .for_each(|file| file.refresh(&mut self.messages));
    }

    /// What the player should be told.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// The files of the last few battles, newest first, and then those that the player has named.
    pub fn replays(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.progress_file().folder.join("replays"))
            .into_iter()
            .flatten()
            .flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut files: Vec<_> =
            shown.map(|entry| entry.path()).filter(|file| file.is_file()).collect();
        files.sort_by_cached_key(|file| {
            (std::cmp::Reverse(Self::replay_number(file)), file.clone())
        });
        files
    }

    /// The number that the game gave a replay's file. One of any other name is the player's own.
    pub fn replay_number(file: &Path) -> Option<u64> {
        let number = file.file_name()?.to_str()?.strip_prefix("battle-")?.strip_suffix(".json")?;
        number.parse::<u32>().ok().map(Into::into)
    }

    /// Keeps a replay, and lets the oldest go.
    pub fn keep(&mut self, replay: &Replay) {
        let folder = &self.progress_file().folder;
        let _lock = json::lock(folder);
        let mut kept = self.replays();
        kept.retain(|file| Self::replay_number(file).is_some());
        let number =
            kept.first().and_then(|newest| Self::replay_number(newest)).unwrap_or_default() + 1;
        let outcome =
            replay.write(&folder.join(format!("replays/battle-{number}.json"))).and_then(|()| {
                let mut old = kept.iter().skip(REPLAYS_KEPT - 1);
                old.try_for_each(|file| {
                    fs::remove_file(file).map_err(|error| format!("{}: {error}", file.display()))
                })
            });
        self.messages.extend(outcome.err());
    }
}

/// A mod's progress is under its folder's name. Two mods of one name are kept apart by where they
/// are, and one that has been moved finds its progress again.
fn folder_of_mod(home: &Path, source: &Path) -> PathBuf {
    let (mods, name) =
        (home.join("mods"), source.file_name().unwrap_or("mod".as_ref()).to_string_lossy());
    let (_lock, here) = (json::lock(&mods), source.to_string_lossy());
    let numbered = |number: usize| {
        mods.join(if number == 1 { name.to_string() } else { format!("{name} ({number})") })
    };
    let taken = (1..)
        .map(numbered)
        .map_while(|folder| Some((fs::read_to_string(folder.join(SOURCE)).ok()?, folder)));
    let taken: Vec<_> = taken.collect();
    if let Some((_, folder)) = taken.iter().find(|(there, _)| *there == here) {
        return folder.clone();
    }
    let moved = taken.iter().find(|(there, _)| !Path::new(there).exists());
    let folder = moved.map_or_else(|| numbered(taken.len() + 1), |(_, folder)| folder.clone());
    // If this fails, so does the first save, which tells the player.
    fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(SOURCE), &*here)).ok();
    folder
}
