//! A copy of the project, for tests that edit it.

use fyrox::walkdir::WalkDir;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub struct ProjectCopy {
    pub root: PathBuf,
}

impl ProjectCopy {
    /// Its builds share the real target folder, so that the engine is not built again. Its library
    /// has another name and its kit another version, so that the real ones are left alone.
    pub fn at(root: PathBuf) -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        fs::remove_dir_all(&root).ok();
        for part in ["Cargo.toml", "Cargo.lock", "game", "editor", "executor", "data"] {
            for file in WalkDir::new(source.join(part))
                .into_iter()
                .map(Result::unwrap)
                .filter(|entry| entry.path().is_file())
            {
                let copy = root.join(file.path().strip_prefix(&source).unwrap());
                fs::create_dir_all(copy.parent().unwrap()).unwrap();
                fs::write(copy, fs::read(file.path()).unwrap()).unwrap();
            }
        }
        let copy = Self { root };
        copy.edit("game/Cargo.toml", "[lib]\n", "[lib]\nname = \"stormbow_copy\"\n");
        copy.edit("game/kit/Cargo.toml", "\nversion.workspace = true", "\nversion = \"0.0.0\"");
        copy
    }

    /// In the same place each time, so that the compiler's cache serves the next run.
    pub fn new() -> Self {
        Self::at(Path::new(env!("CARGO_TARGET_TMPDIR")).join("project"))
    }

    pub fn target_folder() -> &'static Path {
        Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
    }

    /// A program, run from the copy.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", Self::target_folder());
        command
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    /// Replaces some text everywhere in a file, and saves it.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        fs::write(self.root.join(file), text.replace(old, new)).unwrap();
    }
}
