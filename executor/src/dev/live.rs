//! Keeps the running scene in step with the files in the data folder.

use super::changes;
use crate::{files::SceneFile, logs};
use executor::reload::{Saves, Status};
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager},
    scene::Scene,
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

type Open<'a> = &'a dyn Fn(&SceneFile) -> Result<Scene, String>;

pub struct LiveScene {
    /// The version that the running scene follows.
    file: SceneFile,
    absolute_path: PathBuf,
    structure: changes::Structure,
    saves: Saves,
    saved: BTreeSet<PathBuf>,
    asset_events: Receiver<ResourceEvent>,
    asset_reloaded: bool,
}

impl LiveScene {
    pub fn watch(
        file: SceneFile,
        data: &Path,
        resources: &ResourceManager,
    ) -> Result<Self, String> {
        let absolute = |path: &Path| {
            path.canonicalize().map_err(|error| format!("{}: {error}", path.display()))
        };
        let (sender, asset_events) = mpsc::channel();
        resources.state().event_broadcaster.add(sender);
        Ok(Self {
            absolute_path: absolute(&file.name)?,
            file,
            structure: Default::default(),
            // The engine writes the registry itself, whenever it is refreshed.
            saves: Saves::watch(&absolute(data)?, |extension| extension != "registry")?,
            saved: BTreeSet::new(),
            asset_events,
            asset_reloaded: false,
        })
    }

    /// Opens the scene to run.
    pub fn start(&mut self, open: Open) -> Result<Scene, String> {
        let scene = open(&self.file)?;
        self.structure = changes::structure(&scene);
        Ok(scene)
    }

    /// Whether there is anything for [`LiveScene::apply`] to do.
    pub fn has_news(&mut self) -> bool {
        self.saved.extend(self.saves.settled());
        self.asset_reloaded |=
            self.asset_events.try_iter().any(|event| matches!(event, ResourceEvent::Reloaded(_)));
        self.asset_reloaded || !self.saved.is_empty()
    }

    /// Reloads saved assets, and brings the running scene up to date. A bad file changes nothing.
    pub fn apply(
        &mut self,
        running: &mut Scene,
        resources: &ResourceManager,
        open: Open,
    ) -> Result<Option<Status>, String> {
        let (saved, asset_reloaded) =
            (std::mem::take(&mut self.saved), std::mem::take(&mut self.asset_reloaded));
        if !saved.is_empty() {
            logs::quietly(|| resources.update_or_load_registry());
        }
        let mut faults = Vec::new();
        for path in saved.iter().filter(|&path| *path != self.absolute_path && path.is_file()) {
            faults.extend(reload_asset(path, resources, open).err());
        }
        let mut news = None;
        if asset_reloaded || saved.contains(&self.absolute_path) {
            news = self.follow_file(running, open).map_err(|fault| faults.push(fault)).ok();
        }
        if faults.is_empty() { Ok(news) } else { Err(faults.join("\n")) }
    }

    fn follow_file(&mut self, running: &mut Scene, open: Open) -> Result<Status, String> {
        let file =
            SceneFile { name: self.file.name.clone(), ..SceneFile::read(&self.absolute_path)? };
        let new = open(&file)?;
        let structure = changes::structure(&new);
        // The old version is opened afresh, because one kept from before would hold old code.
        let what = match open(&self.file) {
            Ok(old) if structure == self.structure => {
                changes::apply(&old, &new, running);
                "data"
            }
            _ => {
                *running = new;
                "data and restarted the scene"
            }
        };
        (self.file, self.structure) = (file, structure);
        Ok(Status::Reloaded(what.to_owned()))
    }
}

/// The engine passes a reloaded prefab on to its instances, so a prefab is checked first.
fn reload_asset(path: &Path, resources: &ResourceManager, open: Open) -> Result<(), String> {
    let root = std::env::current_dir()
        .and_then(|root| root.canonicalize())
        .map_err(|error| error.to_string())?;
    let path = path.strip_prefix(root).unwrap_or(path);
    if path.extension().is_some_and(|extension| extension == "rgs") {
        open(&SceneFile::read(path)?)?;
    }
    resources.state().try_reload_resource_from_path(path);
    Ok(())
}
