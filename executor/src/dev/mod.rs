//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod live;

use crate::{
    cli::Play,
    files::{SceneFile, absolute, use_data},
    logs, window,
};
use executor::reload::{self, Project, Reloader, Status};
use fyrox::{
    engine::executor::Executor,
    plugin::{DynamicPlugin, PluginRegistrationContext},
    scene::Scene,
};
use live::LiveData;
use std::path::{Path, PathBuf};
use stormbow_game::scenes;

pub fn run(data: &Path, profile: Option<PathBuf>, options: &Play) -> Result<(), String> {
    let file = options.override_scene.as_deref().map(SceneFile::read).transpose()?;
    let (reloader, mut game) = Reloader::start(Project::stormbow()?)?;
    window::brief(game.as_loaded_mut(), profile, options)?;
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    let mut live = LiveData::watch(data, &engine.resource_manager)?;
    let path = options.override_scene.as_deref().map(absolute).transpose()?;
    use_data(&engine, data)?;
    if let Some((file, path)) = file.zip(path) {
        let scene = opener(&reloader, &scenes::parts(&engine))?(&file)?;
        let scene = engine.scenes.add(scene);
        live.follow(scene, file, &path);
    }
    engine.add_plugin(reloader.into_plugin(move |reloader, context| {
        let engine = reload::parts(context);
        live.has_news(context.scenes).then_some(())?;
        let applied = opener(reloader, &engine).and_then(|open| {
            live.apply(context.scenes, engine.resource_manager, &open, reloader.exports()?)
        });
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
