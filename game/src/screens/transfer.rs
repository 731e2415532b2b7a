//! Profiles and replays on their way to and from files of the player's own.

use super::{Action, Request, Screen, Screens, World};
use crate::campaign::Opened;
use std::path::Path;

impl Screens {
    /// Takes a file that the player has chosen: a replay is shown, and a profile is offered.
    pub fn open_file(&mut self, name: &Path, contents: Vec<u8>, world: &mut World) {
        match self.session.store.open_file(name, contents) {
            Ok(Opened::Replay(file)) => self.act(Action::Watch(file), world),
            Ok(Opened::Profile(profile)) => {
                self.state.offered = Some(*profile);
                self.act(Action::Open(Screen::Import), world);
            }
            Err(fault) => self.state.tell(fault),
        }
    }

    pub(super) fn import(&mut self, world: &mut World) {
        if let Some(profile) = self.state.offered.take() {
            self.session.store.import(profile);
            self.act(Action::Open(Screen::Map), world);
        }
    }

    pub(super) fn export(&mut self) {
        self.session.store.refresh();
        let contents = self.store().export().map_err(|error| error.to_string());
        self.save("stormbow-profile.json".to_owned(), contents);
    }

    pub(super) fn save_replay(&mut self, file: &Path) {
        let replay = self.store().replay(file);
        let name = format!("stormbow-{}.json", file.file_stem().unwrap_or_default().display());
        self.save(
            name,
            replay.and_then(|replay| replay.encode().map_err(|error| error.to_string())),
        );
    }

    fn save(&mut self, name: String, contents: Result<Vec<u8>, String>) {
        match contents {
            Ok(contents) => self.session.requests.push(Request::SaveFile(name, contents)),
            Err(fault) => self.state.tell(fault),
        }
    }
}
