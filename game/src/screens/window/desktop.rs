//! The host that the game has unless it is given another.

use super::{Host, Launch};
use crate::{
    campaign::{Disk, Storage, Store},
    job::{self, Job},
};
use fyrox::window::{Fullscreen, Window};
use rfd::AsyncFileDialog;
use std::path::PathBuf;

type File = Result<(PathBuf, Vec<u8>), String>;

#[derive(Default)]
pub struct Desktop {
    dialog: Option<Job<Option<File>>>,
}

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Stormbow's progress and replays", &["json"])
}

/// A file of the disk, as [`Host::take_file`] gives it.
pub fn read(file: PathBuf) -> File {
    let contents = Disk.read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok((file, contents))
}

impl Host for Desktop {
    fn open_store(&self, launch: &Launch) -> Store {
        Store::open(launch.profile_folder.clone(), launch.mod_folder.as_deref())
    }

    // A system with no file dialog looks the same as a dialog that is cancelled, so both are told.
    fn save_file(&mut self, name: String, contents: Vec<u8>) {
        let save = async move || {
            let file =
                dialog().set_file_name(name).save_file().await.ok_or("Nothing was saved.")?;
            let written = Disk.write(file.path(), &contents);
            written.map_err(|error| format!("{}: {error}", file.path().display()))
        };
        self.dialog
            .get_or_insert_with(|| Job::begin(|| async move { save().await.err().map(Err) }));
    }

    fn choose_file(&mut self) {
        const NONE: &str = "No file was chosen. You can also drop one on this window.";
        let choose = || async {
            let file = dialog().pick_file().await.ok_or(NONE.to_owned());
            Some(file.and_then(|file| read(file.path().to_owned())))
        };
        self.dialog.get_or_insert_with(|| Job::begin(choose));
    }

    fn take_file(&mut self) -> Option<File> {
        job::finish(&mut self.dialog)?
    }

    fn set_full_screen(&mut self, window: &Window, on: bool) {
        window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    fn print(&self, line: &str) {
        println!("{line}");
    }
}
