//! `stormbow check`.

use crate::{
    files::{SceneFile, use_data},
    logs,
};
use fyrox::walkdir::WalkDir;
use std::path::{Path, PathBuf};
use stormbow_game::{campaign::Campaign, simulate::headless_engine};

/// Checks the named files, and the scenes, prefabs and campaign in the named folders.
pub fn run(data: &Path, paths: &[PathBuf]) -> Result<(), String> {
    let whole = [data.to_owned()];
    let roots = if paths.is_empty() { &whole } else { paths };
    let is_campaign = |path: &Path| path.extension().is_some_and(|extension| extension == "toml");
    let files: Vec<_> =
        roots.iter().filter(|root| !is_campaign(root)).flat_map(|root| scene_files(root)).collect();
    let campaign = data.join("campaign").canonicalize().unwrap_or_default();
    let mut has_campaign = paths.is_empty();
    for root in paths {
        let whole = root.canonicalize().unwrap_or_default();
        if is_campaign(root) && !(whole.is_file() && whole.starts_with(&campaign)) {
            return Err(format!(
                "{}: it is not in {}; name its data folder with --data",
                root.display(),
                data.join("campaign").display()
            ));
        }
        has_campaign |=
            whole.exists() && (whole.starts_with(&campaign) || campaign.starts_with(&whole));
    }
    let engine = headless_engine();
    use_data(&engine, data)?;
    let count = files.len() + if has_campaign { 2 } else { 0 };
    let mut faults: Vec<_> = files
        .into_iter()
        .filter_map(|file| file.and_then(|file| file.open(&engine, &[])).err())
        .collect();
    // A stage would only repeat the faults of the prefabs that it names.
    if has_campaign && faults.is_empty() {
        faults.extend(logs::quietly(|| Campaign::check(&engine.resource_manager)).err());
    }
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
