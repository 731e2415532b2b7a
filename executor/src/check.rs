//! `stormbow check`.

use crate::{
    files::{open_scene, use_data},
    logs, pattern,
};
use fyrox::{core::futures::executor::block_on, engine::Engine};
use std::path::{Path, PathBuf};
use stormbow_game::{
    campaign,
    files::DataFolder,
    kit::BulletMl,
    scenes::{self, SceneFile},
    simulate::checking_engine,
    sound::Bank,
};

/// Checks the named files and all that is in the named folders, or else the whole data folder.
pub fn run(data: &DataFolder, paths: &[PathBuf]) -> Result<(), String> {
    let list =
        if paths.is_empty() { Checklist::whole(data) } else { Checklist::named(data, paths)? };
    let (count, faults) = (list.count, list.faults(data));
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    println!("{count} {} checked, no faults", if count == 1 { "file" } else { "files" });
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Scene,
    Campaign,
    Sound,
    Pattern,
    /// A picture, a material, a shader or a font.
    Asset,
}

impl Kind {
    fn of(file: &Path) -> Option<Self> {
        Some(match &*file.extension()?.to_str()?.to_lowercase() {
            "rgs" => Self::Scene,
            "toml" => Self::Campaign,
            "ogg" => Self::Sound,
            other if BulletMl::EXTENSIONS.contains(&other) => Self::Pattern,
            "png" | "jpg" | "jpeg" | "material" | "shader" | "ttf" | "otf" => Self::Asset,
            _ => return None,
        })
    }
}

/// The campaign's files are checked together, and so are the sounds.
#[derive(Default)]
struct Checklist {
    scenes: Vec<Result<SceneFile, String>>,
    patterns: Vec<Result<BulletMl, String>>,
    assets: Vec<PathBuf>,
    campaign: bool,
    sounds: bool,
    count: usize,
}

impl Checklist {
    fn whole(data: &DataFolder) -> Self {
        let mut list = Self { campaign: true, sounds: true, ..Self::default() };
        data.files_in(&data.path("")).into_iter().for_each(|file| list.add(data, file));
        list
    }

    fn named(data: &DataFolder, paths: &[PathBuf]) -> Result<Self, String> {
        let mut list = Self::default();
        for path in paths {
            let files = if path.is_dir() {
                DataFolder::on_disk(path)?.files_in(path)
            } else {
                vec![path.clone()]
            };
            for file in files {
                match (Kind::of(&file), within(data, &file), file == *path) {
                    (Some(Kind::Scene), ..) | (None, _, true) => {
                        // The campaign's check says whether this one is a battle.
                        list.campaign |= within(data, &file)
                            .is_ok_and(|file| file == data.path(scenes::BATTLE_SCENE));
                        list.scenes.push(SceneFile::read(&file));
                        list.count += 1;
                    }
                    (Some(Kind::Pattern), ..) => {
                        list.patterns.push(pattern::read(&file));
                        list.count += 1;
                    }
                    (None, ..) | (Some(Kind::Asset), Err(_), false) => {}
                    (Some(_), inside, _) => list.add(data, inside?),
                }
            }
        }
        Ok(list)
    }

    /// One of the data folder's files.
    fn add(&mut self, data: &DataFolder, file: PathBuf) {
        let Some(kind) = Kind::of(&file) else { return };
        self.count += 1;
        match kind {
            Kind::Scene => self.scenes.push(SceneFile::from_data(data, file)),
            Kind::Campaign => self.campaign = true,
            Kind::Pattern => {
                let name = data.origin(&file).display().to_string();
                self.patterns.push(data.read(&file).map(|contents| BulletMl::new(name, &contents)));
            }
            Kind::Sound => self.sounds = true,
            Kind::Asset => self.assets.push(file),
        }
    }

    fn faults(self, data: &DataFolder) -> Vec<String> {
        let mut engine = checking_engine();
        use_data(&engine, data);
        std::thread::scope(|scope| {
            let bank = self.sounds.then(|| scope.spawn(|| Bank::load(data).err()));
            let open = |file: Result<_, _>| open_scene(&file?, &engine, &[]);
            let mut faults: Vec<_> =
                self.scenes.into_iter().filter_map(|file| open(file).err()).collect();
            // A scene has already named the assets that it cannot load.
            let mut damaged = logs::quietly(|| damaged(&self.assets, &mut engine));
            damaged.retain(|(file, _)| {
                faults.iter().all(|fault| !fault.contains(&*file.to_string_lossy()))
            });
            faults.extend(damaged.into_iter().map(|(file, cause)| {
                format!("{}: it cannot be loaded; restore or replace it ({cause})", file.display())
            }));
            let broken =
                self.patterns.into_iter().filter_map(|file| file.and_then(pattern::try_out).err());
            let broken: Vec<_> =
                broken.filter(|own| faults.iter().all(|fault| !fault.contains(own))).collect();
            faults.extend(broken);
            // A stage would only repeat the faults of the prefabs that it names.
            if self.campaign && faults.is_empty() {
                faults.extend(logs::quietly(|| campaign::check(&scenes::parts(&engine))).err());
            }
            faults.extend(bank.and_then(|bank| {
                bank.join().unwrap_or(Some("the sounds cannot be decoded".to_owned()))
            }));
            faults
        })
    }
}

/// Each asset that does not load, and why. They are loaded a few at a time, and then let go.
fn damaged<'a>(files: &'a [PathBuf], engine: &mut Engine) -> Vec<(&'a PathBuf, String)> {
    const AT_ONCE: usize = 8;
    let (resources, mut damaged) = (engine.resource_manager.clone(), Vec::new());
    // What the scenes have loaded is not decoded twice.
    let _kept = resources.state().resources();
    for files in files.chunks(AT_ONCE) {
        let loading: Vec<_> = files.iter().map(|file| resources.request_untyped(file)).collect();
        for (file, asset) in files.iter().zip(loading) {
            if let Err(error) = block_on(asset) {
                damaged.push((file, error.to_string().lines().take(1).collect()));
            }
        }
        // The engine's queue of events holds each asset too.
        engine.handle_model_events();
        resources.state().destroy_unused_resources();
    }
    damaged
}

/// A file's path in the data folder. Only that folder's campaign and assets are read, so any others
/// would be passed unseen.
fn within(data: &DataFolder, file: &Path) -> Result<PathBuf, String> {
    let whole = file.canonicalize().map_err(|error| format!("{}: {error}", file.display()))?;
    let name = data.path("").canonicalize().ok().and_then(|home| whole.strip_prefix(home).ok());
    name.map(|name| data.path(name)).ok_or_else(|| {
        format!("{}: it is not in the data folder; name its own with --data", file.display())
    })
}
