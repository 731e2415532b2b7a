//! `stormbow check`.

use crate::files::{SceneFile, use_data};
use fyrox::walkdir::WalkDir;
use std::path::{Path, PathBuf};
use stormbow_game::simulate::headless_engine;

/// Checks the named files, and the scenes and prefabs in the named folders.
pub fn run(data: &Path, paths: &[PathBuf]) -> Result<(), String> {
    let whole = [data.to_owned()];
    let roots = if paths.is_empty() { &whole } else { paths };
    let files: Vec<_> = roots.iter().flat_map(|root| scene_files(root)).collect();
    let engine = headless_engine();
    use_data(&engine, data)?;
    let count = files.len();
    let faults: Vec<_> = files
        .into_iter()
        .filter_map(|file| file.and_then(|file| file.open(&engine, &[])).err())
        .collect();
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    println!("{count} {} checked, no faults", if count == 1 { "file" } else { "files" });
    Ok(())
}

fn scene_files(root: &Path) -> Vec<Result<SceneFile, String>> {
    if !root.is_dir() {
        return vec![SceneFile::read(root)];
    }
    let read = |entry: fyrox::walkdir::Result<fyrox::walkdir::DirEntry>| match entry {
        Ok(entry) => (entry.path().extension()? == "rgs").then(|| SceneFile::read(entry.path())),
        Err(error) => Some(Err(error.to_string())),
    };
    WalkDir::new(root).sort_by_file_name().into_iter().filter_map(read).collect()
}
