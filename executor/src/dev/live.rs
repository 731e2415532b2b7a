//! Keeps the running scene in step with the files in the data folder.

use super::changes;
use crate::{logs, pattern};
use executor::reload::{Saves, Status};
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager},
    core::pool::Handle,
    plugin::PluginRegistrationContext,
    scene::{Scene, SceneContainer},
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};
use stormbow_game::{exports::Exports, files::DataFolder, kit::BulletMl, scenes::SceneFile};

type Open<'a> = &'a dyn Fn(&SceneFile) -> Result<Scene, String>;

pub struct LiveData {
    followed: Option<Followed>,
    saves: Saves,
    saved: BTreeSet<PathBuf>,
    asset_events: Receiver<ResourceEvent>,
    asset_reloaded: bool,
}

/// The running scene, and the version of its file that it follows.
struct Followed {
    scene: Handle<Scene>,
    file: SceneFile,
    path: PathBuf,
    /// Found before the first change is applied, while the prefabs are still the old ones.
    structure: Option<changes::Structure>,
}

impl LiveData {
    pub fn watch(folder: &Path, resources: &ResourceManager) -> Result<Self, String> {
        let (sender, asset_events) = mpsc::channel();
        resources.state().event_broadcaster.add(sender);
        // The editor writes the registry, whenever it is refreshed.
        let saves = Saves::watch(&[folder.to_owned()], |extension| extension != "registry")?;
        Ok(Self {
            followed: None,
            saves,
            saved: BTreeSet::new(),
            asset_events,
            asset_reloaded: false,
        })
    }

    fn follow(&mut self, scene: Handle<Scene>, file: SceneFile) {
        // A mod may not have the file yet.
        let path = file.name.canonicalize().unwrap_or(file.name.clone());
        self.followed = Some(Followed { scene, file, path, structure: None });
    }

    /// Whether there is anything for [`LiveData::apply`] to do.
    pub fn has_news(&mut self, scenes: &SceneContainer, resources: &ResourceManager) -> bool {
        // The game tags the root of each scene that it opens with that scene's file.
        if let Some((handle, scene)) = scenes.pair_iter().next()
            && self.followed.as_ref().is_none_or(|followed| followed.scene != handle)
            && let Ok(file) = read(scene.graph[scene.graph.get_root()].tag().as_ref(), resources)
        {
            self.follow(handle, file);
        }
        self.saved.extend(self.saves.settled());
        self.asset_reloaded |=
            self.asset_events.try_iter().any(|event| matches!(event, ResourceEvent::Reloaded(_)));
        self.asset_reloaded || !self.saved.is_empty()
    }

    /// Reloads saved assets, and brings the running scene up to date. A bad file changes nothing.
    pub fn apply(
        &mut self,
        scenes: &mut SceneContainer,
        engine: &PluginRegistrationContext,
        open: Open,
        game: Exports,
    ) -> Result<Option<Status>, String> {
        let resources = engine.resource_manager;
        let (mut saved, asset_reloaded) =
            (std::mem::take(&mut self.saved), std::mem::take(&mut self.asset_reloaded));
        let mut scene_saved = false;
        if let Some(followed) = &mut self.followed {
            followed.structure = followed
                .structure
                .take()
                .or_else(|| Some(changes::structure(&open(&followed.file).ok()?)));
            scene_saved = saved.remove(&followed.path);
        }
        logs::quietly(|| resources.update_or_load_registry());
        let mut outcomes: Vec<_> = saved
            .iter()
            .filter(|path| path.is_file())
            .map(|path| reload_asset(path, resources, open).map(|()| None))
            .collect();
        let has = |kind| {
            saved.iter().any(|path| path.extension().is_some_and(|extension| extension == kind))
        };
        if has("ogg") {
            (game.reread_sounds)();
            outcomes.push(Ok(Some("the sounds")));
        }
        if has("toml") {
            outcomes.push(
                logs::quietly(|| (game.reread_campaign)(engine)).map(|()| Some("the campaign")),
            );
        }
        if let Some(followed) = self.followed.as_mut().filter(|_| scene_saved || asset_reloaded) {
            let running = scenes.try_get_mut(followed.scene);
            outcomes.extend(running.map(|running| {
                let has_followed = followed.catch_up(running, open, resources)?;
                (game.note_edit)(!has_followed);
                Ok(Some(if has_followed { "data" } else { "data and opened the scene again" }))
            }));
        }
        let faults: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
        let news = outcomes
            .into_iter()
            .flatten()
            .flatten()
            .last()
            .map(|what| Status::Reloaded(what.to_owned()));
        if faults.is_empty() { Ok(news) } else { Err(faults.join("\n")) }
    }
}

impl Followed {
    /// Says whether the running scene could take the changes on.
    fn catch_up(
        &mut self,
        running: &mut Scene,
        open: Open,
        resources: &ResourceManager,
    ) -> Result<bool, String> {
        let file = SceneFile { name: self.file.name.clone(), ..read(&self.path, resources)? };
        let new = open(&file)?;
        let structure = Some(changes::structure(&new));
        // The old version is opened afresh, because one kept from before would hold old code.
        let old = open(&self.file).ok().filter(|_| structure == self.structure);
        old.iter().for_each(|old| changes::apply(old, &new, running));
        (self.file, self.structure) = (file, structure);
        Ok(old.is_some())
    }
}

/// A scene's file, or the game's own if it is one that a mod lacks.
fn read(path: &Path, resources: &ResourceManager) -> Result<SceneFile, String> {
    Ok(SceneFile { name: path.to_owned(), contents: DataFolder::of(resources).read(path)? })
}

/// The engine passes a reloaded prefab on to its instances, so a prefab is checked first. So is a
/// pattern, which would stop its weapons.
fn reload_asset(path: &Path, resources: &ResourceManager, open: Open) -> Result<(), String> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("rgs") => _ = open(&SceneFile::read(path)?)?,
        Some(other) if BulletMl::EXTENSIONS.contains(&other) => {
            pattern::try_out(pattern::read(path)?)?
        }
        _ => {}
    }
    resources.state().try_reload_resource_from_path(path);
    Ok(())
}
