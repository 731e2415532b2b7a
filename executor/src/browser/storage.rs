//! The browser's local storage, with a file's path as its key.
//!
//! It needs no lock: a change reads and writes within one turn of the page's script, and only the
//! tab that is in use makes changes.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};
use stormbow_game::campaign::Storage;
use wasm_bindgen::JsValue;

/// A replay is kept only if it leaves this many bytes, so that the profile always has room to grow.
const SPARE: (&str, usize) = ("stormbow/.spare", 32 << 10);

pub struct LocalStorage;

fn open() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, "storage is blocked for this page")
}

impl Storage for LocalStorage {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let text = open()?.get_item(&file.to_string_lossy()).map_err(blocked)?;
        Ok(text.ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn write(&self, file: &Path, contents: &[u8]) -> io::Result<()> {
        let (storage, (spare, size)) = (open()?, SPARE);
        let is_replay = file.parent().is_some_and(|folder| folder.ends_with("replays"));
        let written = if is_replay { storage.set_item(spare, &" ".repeat(size)) } else { Ok(()) }
            .and_then(|()| {
                storage.set_item(&file.to_string_lossy(), &String::from_utf8_lossy(contents))
            });
        storage.remove_item(spare).map_err(blocked)?;
        // The standard gives no other reason for it to fail.
        written.map_err(|_| ErrorKind::StorageFull.into())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        self.remove(from)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        open()?.remove_item(&file.to_string_lossy()).map_err(blocked)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(storage) = open() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.map(PathBuf::from).filter(|file| file.parent() == Some(folder)).collect()
    }

    fn describe(&self, _: &Path) -> String {
        "this browser".to_owned()
    }
}
