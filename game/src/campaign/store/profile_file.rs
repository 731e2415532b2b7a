//! One stored profile, which other windows may be changing too.
//!
//! A change is made to what the file holds at that moment, under a lock, so none is written over.

use super::{
    json::{self, ReadError},
    storage::{Storage, clear_leftovers},
};
use crate::campaign::Profile;
use std::{io, path::PathBuf, rc::Rc};

const PROFILE: &str = "profile.json";
const LAST_GOOD: &str = "profile.last-good.json";

type Change = Box<dyn Fn(&mut Profile)>;

pub struct ProfileFile {
    pub storage: Rc<dyn Storage>,
    pub folder: PathBuf,
    pub profile: Profile,
    /// Those that have been made here, and that the storage has so far refused.
    unsaved: Vec<Change>,
    /// The file holds something that this version must not replace.
    protected: bool,
}

impl ProfileFile {
    /// The folder need not exist. Anything that the player should be told is added to `messages`.
    pub fn open(storage: Rc<dyn Storage>, folder: PathBuf, messages: &mut Vec<String>) -> Self {
        clear_leftovers(&*storage, &folder);
        let mut file = Self {
            storage,
            folder,
            profile: Profile::default(),
            unsaved: Vec::new(),
            protected: false,
        };
        file.refresh(messages);
        file
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self, messages: &mut Vec<String>) {
        let file = self.folder.join(PROFILE);
        let last_good =
            || json::decode::<Profile>(self.storage.read(&self.folder.join(LAST_GOOD))).ok();
        let (stored, untouchable) = match json::decode(self.storage.read(&file)) {
            Ok(profile) => (Some(profile), None),
            Err(ReadError::Unreadable(error))
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                (last_good(), None)
            }
            Err(error @ ReadError::Damaged(_)) => match (self.set_aside(), last_good()) {
                (Ok(aside), profile) => {
                    let name = aside.file_name().unwrap_or_default().display();
                    let used = if profile.is_some() {
                        "the last good copy is in use"
                    } else {
                        "a new one has begun"
                    };
                    messages.push(format!("{PROFILE}: {error}. It is kept as {name}, and {used}."));
                    (profile, None)
                }
                (Err(_), profile) => (profile, Some(error)),
            },
            Err(error) => (None, Some(error)),
        };
        if let (Some(error), false) = (&untouchable, self.protected) {
            messages.push(format!(
                "{PROFILE} in {}: {error}. It is left as it is, and progress will not be saved.",
                self.storage.describe(&self.folder)
            ));
        }
        self.protected = untouchable.is_some();
        if let Some(stored) = stored {
            self.profile = stored;
            self.unsaved.iter().for_each(|change| change(&mut self.profile));
        }
    }

    /// Makes a change, and writes the profile and then its spare copy.
    pub fn change(&mut self, change: Change, messages: &mut Vec<String>) {
        let _lock = (!self.protected).then(|| self.storage.lock(&self.folder));
        self.refresh(messages);
        change(&mut self.profile);
        self.unsaved.push(change);
        if let Err(error) = self.save() {
            messages.push(format!(
                "Progress could not be saved in {}: {}. Play goes on.",
                self.storage.describe(&self.folder),
                error.kind()
            ));
        }
    }

    fn save(&mut self) -> io::Result<()> {
        if self.protected {
            return Ok(());
        }
        let contents = json::encode(&self.profile, true)?;
        self.storage.write(&self.folder.join(PROFILE), &contents)?;
        self.unsaved.clear();
        self.storage.write(&self.folder.join(LAST_GOOD), &contents)
    }

    /// Keeps a copy of the profile, which is about to be replaced.
    pub fn keep_a_copy(&self) -> io::Result<()> {
        self.storage.write(&self.free_name("replaced"), &json::encode(&self.profile, true)?)
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        let aside = self.free_name("damaged");
        self.storage.rename(&self.folder.join(PROFILE), &aside).map(|()| aside)
    }

    fn free_name(&self, why: &str) -> PathBuf {
        let taken = self.storage.list(&self.folder);
        let mut names =
            (1..).map(|number| self.folder.join(format!("profile.{why}-{number}.json")));
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}
