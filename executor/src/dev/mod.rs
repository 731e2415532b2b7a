//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod live;

use crate::{cli::Play, files::use_data, logs, window};
use executor::reload::{self, Project, Reloader, Status};
use fyrox::{
    core::reflect::Reflect,
    engine::executor::Executor,
    plugin::{DynamicPlugin, PluginRegistrationContext},
    scene::Scene,
};
use live::LiveData;
use std::path::PathBuf;
use stormbow_game::{
    Brief,
    campaign::Replay,
    files::DataFolder,
    scenes::{self, SceneFile},
};

/// The data is the project's, whose folder this runs in, unless another is named.
pub fn run(data: Option<PathBuf>, profile: PathBuf, options: &Play) -> Result<(), String> {
    let file = options.override_scene.as_deref().map(SceneFile::read).transpose()?;
    // A bad replay is refused before the wait for a build.
    options.replay.as_deref().map(Replay::read).transpose()?;
    let (reloader, mut game) = Reloader::start(Project::stormbow()?)?;
    // By name and in standard types, because the library has a `Game` and a `Brief` of its own.
    let Brief { profile_folder, scene, replay, .. } = window::brief(profile, options);
    let plugin: &mut dyn Reflect = game.as_loaded_mut();
    let mut set = |field, value| plugin.set_field_by_path(field, value, &mut |_| {});
    set("brief.profile_folder", Box::new(profile_folder));
    set("brief.scene", Box::new(scene));
    set("brief.replay", Box::new(replay));
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    // The watcher gives whole paths, so the engine must know assets by those.
    let data = data.unwrap_or("data".into());
    let folder = data.canonicalize().map_err(|error| format!("{}: {error}", data.display()))?;
    let mut live = LiveData::watch(&folder, &engine.resource_manager)?;
    use_data(&engine, &DataFolder::on_disk(&folder)?);
    if let Some(file) = file {
        let scene = opener(&reloader, &scenes::parts(&engine))?(&file)?;
        let scene = engine.scenes.add(scene);
        live.follow(scene, file);
    }
    engine.add_plugin(reloader.into_plugin(move |reloader, context| {
        let engine = reload::parts(context);
        live.has_news(context.scenes).then_some(())?;
        let applied = opener(reloader, &engine).and_then(|open| {
            live.apply(context.scenes, engine.resource_manager, &open, reloader.exports()?)
        });
        applied.unwrap_or_else(|fault| Some(Status::Failed(fault)))
    }));
    window::run(engine, window::USUAL_SIZE)
}

/// Opens and checks scene files with the newest code.
fn opener(
    reloader: &Reloader,
    engine: &PluginRegistrationContext,
) -> Result<impl Fn(&SceneFile) -> Result<Scene, String>, String> {
    let open = reloader.exports()?.open;
    Ok(move |file: &SceneFile| logs::quietly(|| open(&file.name, &file.contents, engine)))
}
