//! `stages.toml` on the disk. Each edit is saved at once, so a running game follows it and nothing
//! is ever unsaved.

use super::document::{Document, Stage};
use std::path::PathBuf;
use stormbow_game::{
    campaign::{Disk, Storage},
    files,
};

#[derive(Default)]
pub struct StagesFile {
    path: PathBuf,
    /// Each text that it has had, here or in another editor, and the one that it has now.
    versions: Vec<String>,
    current: usize,
}

impl StagesFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    fn named(&self, error: impl std::fmt::Display) -> String {
        format!("{}: {error}", self.path.display())
    }

    fn note(&mut self, text: String) {
        if self.versions.get(self.current) != Some(&text) {
            self.versions.truncate(self.current + 1);
            self.versions.push(text);
            self.current = self.versions.len() - 1;
        }
    }

    fn open(&mut self) -> Result<Document, String> {
        let text = files::read(&self.path).and_then(|bytes| files::text(&bytes));
        self.note(text.map_err(|error| self.named(error))?);
        Document::parse(&self.versions[self.current]).map_err(|error| self.named(error))
    }

    fn save(&self, text: &str) -> Result<(), String> {
        Disk.write(&self.path, text.as_bytes()).map_err(|error| self.named(error))
    }

    /// As they are on the disk now.
    pub fn stages(&mut self) -> Result<Vec<Stage>, String> {
        self.open().map(|document| document.stages())
    }

    /// Saves the file with an edit, unless that cannot be made.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Document) -> Option<()>) -> Result<(), String> {
        let mut document = self.open()?;
        edit(&mut document).ok_or("That cannot be done here.")?;
        let line_end = if self.versions[self.current].contains("\r\n") { "\r\n" } else { "\n" };
        let text = document.text().replace("\r\n", "\n").replace('\n', line_end);
        self.save(&text).map(|()| self.note(text))
    }

    /// Undoes a step, or with 1 in place of -1 does it again.
    pub fn step(&mut self, way: isize) -> Result<(), String> {
        // A text that cannot be parsed can still be undone.
        self.open().ok();
        let other =
            self.current.checked_add_signed(way).filter(|&other| other < self.versions.len());
        other
            .map_or(Ok(()), |other| self.save(&self.versions[other]).map(|()| self.current = other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_windows_line_ends_and_undo_loses_nothing_typed_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let (path, first) =
            (folder.path().join("stages.toml"), "[[stage]]\r\nwaves = [\r\n  {}, # One.\r\n]\r\n");
        std::fs::write(&path, first).unwrap();
        let (mut file, read) =
            (StagesFile::new(path.clone()), || std::fs::read_to_string(&path).unwrap());
        file.edit(|document| document.add_wave(0)).unwrap();
        let second = read();
        assert!(
            second.contains("# One.\r\n")
                && second.matches('\n').count() == second.matches("\r\n").count()
        );
        assert_eq!(file.stages().unwrap()[0].wave_seconds.len(), 2);

        std::fs::write(&path, "typed = ").unwrap();
        assert!(file.edit(|document| document.add_wave(0)).unwrap_err().contains("stages.toml"));
        for (way, text) in [(-1, &*second), (-1, first), (-1, first), (1, &second), (1, "typed = ")]
        {
            file.step(way).unwrap();
            assert_eq!(read(), text);
        }
    }
}
