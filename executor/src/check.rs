//! `stormbow check`.

use crate::{
    files::{open_scene, use_data},
    logs,
};
use std::path::{Path, PathBuf};
use stormbow_game::{
    campaign::Campaign,
    files::DataFolder,
    scenes::SceneFile,
    simulate::checking_engine,
    sound::{Bank, Sound},
};

/// Checks the named files and all that is in the named folders, or else the whole data folder.
pub fn run(data: &DataFolder, paths: &[PathBuf]) -> Result<(), String> {
    let list =
        if paths.is_empty() { Checklist::whole(data) } else { Checklist::named(data, paths)? };
    let count = list.scenes.len()
        + usize::from(list.campaign) * 2
        + usize::from(list.sounds) * Sound::COUNT;
    let faults = list.faults(data);
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    println!("{count} {} checked, no faults", if count == 1 { "file" } else { "files" });
    Ok(())
}

/// The campaign's files are checked together, and so are the sounds.
struct Checklist {
    scenes: Vec<Result<SceneFile, String>>,
    campaign: bool,
    sounds: bool,
}

fn is(file: &Path, kind: &str) -> bool {
    file.extension().is_some_and(|extension| extension == kind)
}

impl Checklist {
    fn whole(data: &DataFolder) -> Self {
        let files = data.files_in(&data.path("")).into_iter().filter(|file| is(file, "rgs"));
        let scenes = files.map(|file| SceneFile::from_data(data, file)).collect();
        Self { scenes, campaign: true, sounds: true }
    }

    fn named(data: &DataFolder, paths: &[PathBuf]) -> Result<Self, String> {
        let mut list = Self { scenes: Vec::new(), campaign: false, sounds: false };
        for path in paths {
            let files = if path.is_dir() {
                DataFolder::on_disk(path)?.files_in(path)
            } else {
                vec![path.clone()]
            };
            for file in files {
                if is(&file, "toml") {
                    list.campaign = true;
                    require_within(data, &file)?;
                } else if is(&file, "ogg") {
                    list.sounds = true;
                    require_within(data, &file)?;
                } else if is(&file, "rgs") || file == *path {
                    list.scenes.push(SceneFile::read(&file));
                }
            }
        }
        Ok(list)
    }

    fn faults(self, data: &DataFolder) -> Vec<String> {
        let engine = checking_engine();
        use_data(&engine, data);
        std::thread::scope(|scope| {
            let bank = self.sounds.then(|| scope.spawn(|| Bank::load(data).err()));
            let open = |file: Result<_, _>| open_scene(&file?, &engine, &[]);
            let mut faults: Vec<_> =
                self.scenes.into_iter().filter_map(|file| open(file).err()).collect();
            // A stage would only repeat the faults of the prefabs that it names.
            if self.campaign && faults.is_empty() {
                faults.extend(logs::quietly(|| Campaign::check(&engine.resource_manager)).err());
            }
            faults.extend(bank.and_then(|bank| {
                bank.join().unwrap_or(Some("the sounds cannot be decoded".to_owned()))
            }));
            faults
        })
    }
}

/// Only the data folder's campaign and sounds are read, so any others would be passed unseen.
fn require_within(data: &DataFolder, file: &Path) -> Result<(), String> {
    match (file.canonicalize(), data.path("").canonicalize()) {
        (Ok(file), Ok(home)) if file.starts_with(&home) => Ok(()),
        (Err(error), _) => Err(format!("{}: {error}", file.display())),
        _ => Err(format!(
            "{}: it is not in the data folder; name its own with --data",
            file.display()
        )),
    }
}
