//! What the game needs of whatever it runs in, beyond a window.

use super::Launch;
use crate::campaign::Store;
use std::path::PathBuf;

/// A desktop, or a web page.
pub trait Host {
    /// Opens the player's files.
    fn open_store(&self, launch: &Launch) -> Store;
    /// Offers the player a file to save, by a name.
    fn save_file(&mut self, name: String, contents: Vec<u8>);
    /// Lets the player choose a file.
    fn choose_file(&mut self);
    /// The name and the contents of one that has been chosen, or else what went wrong with either.
    fn take_file(&mut self) -> Option<Result<(PathBuf, Vec<u8>), String>>;
    /// Fills the screen, or stops.
    fn set_full_screen(&mut self, window: &fyrox::window::Window, on: bool);
    /// Whether the screen has been given back, or refused, since this was last asked.
    fn has_left_full_screen(&mut self) -> bool {
        false
    }
    /// Writes a line where a developer would look for it.
    fn print(&self, line: &str);
}
