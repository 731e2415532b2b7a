//! Reloads BulletML files as they are saved. The editor's own watcher waits until its window has
//! the focus, and a pattern is written in another one.

use executor::reload::Saves;
use fyrox::asset::{event::ResourceEvent, manager::ResourceManager};
use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
};
use stormbow_game::kit::BulletMl;

pub struct Patterns {
    saves: Saves,
    events: Receiver<ResourceEvent>,
}

impl Patterns {
    pub fn watch(data: &Path, resources: &ResourceManager) -> Result<Self, String> {
        let (sender, events) = mpsc::channel();
        resources.state().event_broadcaster.add(sender);
        let saves = Saves::watch(&[data.to_owned()], |kind| BulletMl::EXTENSIONS.contains(&kind))?;
        Ok(Self { saves, events })
    }

    /// Says whether an asset has been reloaded since the last call.
    pub fn update(&mut self, resources: &ResourceManager) -> bool {
        for file in self.saves.settled().iter().filter(|file| file.is_file()) {
            resources.state().try_reload_resource_from_path(file);
        }
        let reloads = self.events.try_iter().filter(|it| matches!(it, ResourceEvent::Reloaded(_)));
        reloads.count() > 0
    }
}
