//! One profile on a disk, which other windows may be changing too.
//!
//! A change is made to what the file holds at that moment, under a lock, so none is written over.

use super::json::{self, ReadError};
use crate::campaign::Profile;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

const PROFILE: &str = "profile.json";
const LAST_GOOD: &str = "profile.last-good.json";

type Change = Box<dyn Fn(&mut Profile)>;

pub struct ProfileFile {
    pub folder: PathBuf,
    pub profile: Profile,
    /// Those that have been made here, and that the disk has so far refused.
    unsaved: Vec<Change>,
    /// The file holds something that this version must not replace.
    protected: bool,
}

impl ProfileFile {
    /// The folder need not exist. Anything that the player should be told is added to `messages`.
    pub fn open(folder: PathBuf, messages: &mut Vec<String>) -> Self {
        json::clear_leftovers(&folder);
        let mut file =
            Self { folder, profile: Profile::default(), unsaved: Vec::new(), protected: false };
        file.refresh(messages);
        file
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self, messages: &mut Vec<String>) {
        let file = self.folder.join(PROFILE);
        let last_good = || json::read::<Profile>(&self.folder.join(LAST_GOOD)).ok();
        let (stored, untouchable) = match json::read(&file) {
            Ok(profile) => (Some(profile), None),
            Err(ReadError::Unreadable(error))
                if !file.exists() && error.kind() != io::ErrorKind::PermissionDenied =>
            {
                (last_good(), None)
            }
            Err(error @ ReadError::Damaged(_)) => match (set_aside(&file), last_good()) {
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
                "{}: {error}. It is left as it is, and progress will not be saved.",
                file.display()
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
        let _lock = (!self.protected).then(|| json::lock(&self.folder));
        self.refresh(messages);
        change(&mut self.profile);
        self.unsaved.push(change);
        if let Err(error) = self.save() {
            messages.push(format!(
                "Progress could not be saved in {}: {}. Play goes on.",
                self.folder.display(),
                error.kind()
            ));
        }
    }

    fn save(&mut self) -> io::Result<()> {
        if self.protected {
            return Ok(());
        }
        json::write(&self.folder.join(PROFILE), &self.profile, true)?;
        self.unsaved.clear();
        json::write(&self.folder.join(LAST_GOOD), &self.profile, true)
    }
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| file.with_extension(format!("damaged-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &aside).map(|()| aside)
}
