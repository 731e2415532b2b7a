//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod live;

use crate::{
    cli::Play,
    files::{SceneFile, use_data},
    logs, window,
};
use executor::reload::{self, Project, Reloader, Status};
use fyrox::{engine::executor::Executor, plugin::PluginRegistrationContext, scene::Scene};
use live::LiveScene;
use std::path::Path;
use stormbow_game::scenes;

pub fn run(data: &Path, options: &Play) -> Result<(), String> {
    let file = SceneFile::read_or_first(options.override_scene.as_deref(), data)?;
    let (reloader, game) = Reloader::start(Project::stormbow()?)?;
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    let mut live = LiveScene::watch(file, data, &engine.resource_manager)?;
    use_data(&engine, data)?;
    let scene = live.start(&opener(&reloader, &scenes::parts(&engine))?)?;
    let scene = engine.scenes.add(scene);
    engine.add_plugin(reloader.into_plugin(move |reloader, context| {
        let engine = reload::parts(context);
        let running = context.scenes.try_get_mut(scene).ok().filter(|_| live.has_news())?;
        let applied = opener(reloader, &engine)
            .and_then(|open| live.apply(running, engine.resource_manager, &open));
        applied.unwrap_or_else(|fault| Some(Status::Failed(fault)))
    }));
    window::run(engine)
}

/// Opens and checks scene files with the newest code.
fn opener(
    reloader: &Reloader,
    engine: &PluginRegistrationContext,
) -> Result<impl Fn(&SceneFile) -> Result<Scene, String>, String> {
    let open = reloader.exports()?.open;
    Ok(move |file: &SceneFile| logs::quietly(|| open(&file.name, &file.contents, engine)))
}
