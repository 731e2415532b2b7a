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
        fs::remove_dir_all(&root).ok();
        let copy = Self { root };
        for part in ["Cargo.toml", "Cargo.lock", "game", "editor", "executor", "data"] {
            copy.take(part);
        }
        copy.edit("game/Cargo.toml", "[lib]\n", "[lib]\nname = \"stormbow_copy\"\n");
        copy.edit("game/kit/Cargo.toml", "\nversion.workspace = true", "\nversion = \"0.0.0\"");
        copy
    }

    /// One with data of its own and links to the real code, which so needs no build.
    pub fn of_the_data() -> Self {
        let copy = Self { root: Path::new(env!("CARGO_TARGET_TMPDIR")).join("linked") };
        fs::remove_dir_all(&copy.root).ok();
        copy.take("data");
        for part in ["Cargo.toml", "Cargo.lock", "game", "editor", "executor"] {
            let real = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(part);
            std::os::unix::fs::symlink(real, copy.root.join(part)).unwrap();
        }
        copy
    }

    /// Copies a file or a folder of the real project.
    pub fn take(&self, part: &str) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let files = WalkDir::new(source.join(part)).into_iter().map(Result::unwrap);
        for file in files.filter(|entry| entry.path().is_file()) {
            let name = file.path().strip_prefix(&source).unwrap();
            let copy = self.root.join(name);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(&copy, fs::read(file.path()).unwrap()).unwrap();
            // The engine is built on this crate, and would be built again if it looked new.
            if name.starts_with("executor/audio") {
                let saved = file.metadata().unwrap().modified().unwrap();
                fs::File::open(copy).unwrap().set_modified(saved).unwrap();
            }
        }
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
