//! `stormbow check`.

use crate::{
    files::{SceneFile, use_data},
    logs,
};
use std::path::{Path, PathBuf};
use stormbow_game::{
    campaign::Campaign,
    files::DataFolder,
    simulate::checking_engine,
    sound::{Bank, Sound},
};

/// Checks the named files and all that is in the named folders, or else the whole data folder.
pub fn run(data: &DataFolder, paths: &[PathBuf]) -> Result<(), String> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() {
            DataFolder::on_disk(path)?.files_in(path)
        } else {
            vec![path.clone()]
        });
    }
    let read = |file: &PathBuf| {
        if paths.is_empty() {
            SceneFile::from_data(data, file.clone())
        } else {
            SceneFile::read(file)
        }
    };
    if paths.is_empty() {
        files = data.files_in(&data.path(""));
    }
    let is = |file: &Path, kind| file.extension().is_some_and(|extension| extension == kind);
    let (stages, sounds) = ["toml", "ogg"]
        .map(|kind| files.iter().filter(|file| is(file, kind)).collect::<Vec<_>>())
        .into();
    // These are read together, from the data folder, so any others would be passed unseen.
    let home = data.path("").canonicalize().ok();
    let is_at_home = |file: &Path| {
        file.canonicalize()
            .ok()
            .zip(home.as_ref())
            .is_some_and(|(file, home)| file.starts_with(home))
    };
    if let Some(stray) =
        stages.iter().chain(&sounds).find(|file| !paths.is_empty() && !is_at_home(file))
    {
        return Err(format!(
            "{}: it is not in the data folder; name its own with --data",
            stray.display()
        ));
    }
    let scenes = files.iter().filter(|file| {
        is(file, "rgs") || paths.contains(file) && !is(file, "toml") && !is(file, "ogg")
    });
    let (has_stages, has_sounds) =
        (paths.is_empty() || !stages.is_empty(), paths.is_empty() || !sounds.is_empty());
    let count = scenes.clone().count()
        + usize::from(has_stages) * 2
        + usize::from(has_sounds) * Sound::COUNT;

    let engine = checking_engine();
    use_data(&engine, data);
    let faults = std::thread::scope(|scope| {
        let bank = has_sounds.then(|| scope.spawn(|| Bank::load(data).err()));
        let mut faults: Vec<_> = scenes
            .filter_map(|file| read(file).and_then(|file| file.open(&engine, &[])).err())
            .collect();
        // A stage would only repeat the faults of the prefabs that it names.
        if has_stages && faults.is_empty() {
            faults.extend(logs::quietly(|| Campaign::check(&engine.resource_manager)).err());
        }
        faults.extend(bank.and_then(|bank| {
            bank.join().unwrap_or(Some("the sounds cannot be decoded".to_owned()))
        }));
        faults
    });
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    println!("{count} {} checked, no faults", if count == 1 { "file" } else { "files" });
    Ok(())
}
