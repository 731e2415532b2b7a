//! The page, as the game's host.

use crate::{page, storage::LocalStorage};
use std::{path::PathBuf, rc::Rc};
use stormbow_game::{Host, Launch, campaign::Store, files};

pub struct Browser;

impl Host for Browser {
    fn open_store(&self, launch: &Launch) -> Store {
        Store::open_in(Rc::new(LocalStorage), launch.profile_folder.clone())
    }

    fn save_file(&mut self, name: String, contents: Vec<u8>) {
        page::save_file(&name, &contents);
    }

    fn choose_file(&mut self) {
        page::choose_file();
    }

    fn take_file(&mut self) -> Option<Result<(PathBuf, Vec<u8>), String>> {
        let file = page::take_file()?;
        let contents = file.contents().ok_or("it cannot be read".to_owned());
        let contents =
            contents.and_then(|bytes| files::read_from(&*bytes).map_err(|error| error.to_string()));
        let name = file.name();
        Some(
            contents
                .map(|bytes| (name.clone().into(), bytes))
                .map_err(|cause| format!("{name}: {cause}")),
        )
    }

    fn set_full_screen(&mut self, _: &fyrox::window::Window, on: bool) {
        page::set_full_screen(on);
    }

    fn has_left_full_screen(&mut self) -> bool {
        page::has_left_full_screen()
    }

    fn print(&self, line: &str) {
        page::print(line);
    }
}
