//! A player's folder: the settings, and the progress and replays of the game and of each mod.

pub mod json;
mod profile_file;
mod storage;

pub use storage::{Disk, Storage};

use super::{Preferences, Profile, Replay, RunKind};
use crate::{battle::Outcome, files::Whole};
use profile_file::ProfileFile;
use serde::de::IgnoredAny;
use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

const REPLAYS_KEPT: usize = 6;
/// A battle that is given up sooner than this takes no place among them.
const FEWEST_TICKS_KEPT: u64 = 300;
/// In a mod's own folder of progress, this says where the mod is.
const SOURCE: &str = "mod.txt";

/// What a player has saved. Each change is written at once.
pub struct Store {
    home: ProfileFile,
    /// A mod's progress. Its settings are still the home's.
    modded: Option<ProfileFile>,
    /// A replay that the player has opened from elsewhere, and its file's name.
    opened: Option<(PathBuf, Replay)>,
    messages: Vec<String>,
}

/// What a file that a player has chosen turns out to be.
pub enum Opened {
    /// A profile, which can be [imported](Store::import).
    Profile(Box<Profile>),
    /// A replay, which [`Store::replay`] now gives by this name.
    Replay(PathBuf),
}

impl Store {
    /// Opens a folder of the disk, which need not exist, for the game or for the mod at a whole path.
    pub fn open(folder: PathBuf, mod_folder: Option<&Path>) -> Self {
        let modded = mod_folder.map(|source| folder_of_mod(&folder, source));
        let mut store = Self::open_in(Rc::new(Disk), folder);
        store.modded = modded.map(|own| ProfileFile::open(Rc::new(Disk), own, &mut store.messages));
        store
    }

    /// Opens a folder of any storage.
    pub fn open_in(storage: Rc<dyn Storage>, folder: PathBuf) -> Self {
        let mut messages = Vec::new();
        let home = ProfileFile::open(storage, folder, &mut messages);
        Self { home, modded: None, opened: None, messages }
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
        let ProfileFile { storage, folder, .. } = self.progress_file();
        let mut files = storage.list(&folder.join("replays"));
        files.retain(|file| {
            !file.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
        });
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

    /// Reads a replay.
    pub fn replay(&self, file: &Path) -> Result<Replay, String> {
        match &self.opened {
            Some((name, replay)) if name == file => Ok(replay.clone()),
            _ => Replay::decode(file, self.home.storage.read(file)),
        }
    }

    /// Keeps a replay, and lets the oldest go, and more of them if there is no room.
    pub fn keep(&mut self, replay: &Replay) {
        if replay.outcome == Outcome::Running && replay.length() < FEWEST_TICKS_KEPT {
            return;
        }
        let date = Some(Whole(time::UtcDateTime::now().unix_timestamp()));
        let replay = Replay { date, ..replay.clone() };
        let ProfileFile { storage, folder, .. } = self.progress_file();
        let _lock = storage.lock(folder);
        let mut kept = self.replays();
        kept.retain(|file| Self::replay_number(file).is_some());
        let number =
            kept.first().and_then(|newest| Self::replay_number(newest)).unwrap_or_default() + 1;
        let file = folder.join(format!("replays/battle-{number}.json"));
        let mut keep = || {
            let contents = replay.encode()?;
            while let Err(error) = storage.write(&file, &contents) {
                let is_full = error.kind() == io::ErrorKind::StorageFull;
                storage.remove(&kept.pop().filter(|_| is_full).ok_or(error)?)?;
            }
            kept.iter().skip(REPLAYS_KEPT - 1).try_for_each(|old| storage.remove(old))
        };
        if let Err(error) = keep() {
            let place = storage.describe(folder);
            self.messages
                .push(format!("The replay could not be kept in {place}: {}.", error.kind()));
        }
    }

    fn run_file(&self, kind: RunKind) -> PathBuf {
        let name = if kind == RunKind::Storm { "storm-run.json" } else { "endless-run.json" };
        self.progress_file().folder.join(name)
    }

    /// Adds a wave to the replay of a run that is under way.
    pub fn keep_wave(&mut self, kind: RunKind, wave: Replay) {
        let file = self.run_file(kind);
        let contents = wave.after(self.replay(&file).ok()).encode();
        if let Err(error) = contents.and_then(|contents| self.home.storage.write(&file, &contents))
        {
            self.messages.push(format!("The run's replay could not be kept: {}.", error.kind()));
        }
    }

    /// Puts the replay of a run that is over with the others.
    pub fn close_run(&mut self, kind: RunKind) {
        let file = self.run_file(kind);
        if let Ok(replay) = self.replay(&file) {
            // First, because there may be no room for two copies.
            self.home.storage.remove(&file).ok();
            self.keep(&replay);
        }
    }

    /// The progress and the settings, as the contents of a `profile.json`.
    pub fn export(&self) -> io::Result<Vec<u8>> {
        let preferences = self.preferences().clone();
        json::encode(&Profile { preferences, ..self.progress().clone() }, true)
    }

    /// Reads a file that the player has chosen. The error names it.
    pub fn open_file(&mut self, name: &Path, contents: Vec<u8>) -> Result<Opened, String> {
        let named = |error| format!("{}: {error}", name.display());
        let keys: BTreeMap<String, IgnoredAny> =
            json::decode(Ok(contents.clone())).map_err(named)?;
        if !keys.contains_key("orders") {
            return json::decode(Ok(contents)).map(Opened::Profile).map_err(named);
        }
        self.opened = Some((name.to_owned(), Replay::decode(name, Ok(contents))?));
        Ok(Opened::Replay(name.to_owned()))
    }

    /// Takes a profile's progress and settings in place of these. A copy of these is kept.
    pub fn import(&mut self, profile: Profile) {
        self.refresh();
        // If that fails, so does the save that follows, which tells the player.
        self.progress_file().keep_a_copy().ok();
        let theirs = profile.preferences.clone();
        self.change_progress(move |own| {
            *own = Profile { preferences: own.preferences.clone(), ..profile.clone() }
        });
        self.change_preferences(move |own| *own = own.clone().with_choices_of(&theirs));
    }
}

/// A mod's progress is under its folder's name. Two mods of one name are kept apart by where they
/// are, and one that has been moved finds its progress again.
fn folder_of_mod(home: &Path, source: &Path) -> PathBuf {
    let (mods, name) =
        (home.join("mods"), source.file_name().unwrap_or("mod".as_ref()).to_string_lossy());
    let (_lock, here) = (Disk.lock(&mods), source.to_string_lossy());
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
