//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod live;

use crate::{files::use_data, logs, window};
use executor::reload::{self, Project, Reloader, Status};
use fyrox::{
    core::reflect::Reflect,
    engine::executor::Executor,
    plugin::{DynamicPlugin, PluginRegistrationContext},
    scene::Scene,
};
use live::LiveData;
use std::path::Path;
use stormbow_game::{
    Launch,
    campaign::Replay,
    files::DataFolder,
    scenes::{self, SceneFile},
};

/// The data is the project's, whose folder this runs in, with any mod over it.
pub fn run(Launch { profile_folder, mod_folder, scene, replay, .. }: Launch) -> Result<(), String> {
    let file = scene.as_deref().map(SceneFile::read).transpose()?;
    // A bad replay is refused before the wait for a build.
    replay.as_deref().map(Replay::read).transpose()?;
    let (reloader, mut game) = Reloader::start(Project::stormbow()?)?;
    // By name and in standard types, because the library has a `Game` and a `Launch` of its own.
    let plugin: &mut dyn Reflect = game.as_loaded_mut();
    let mut set = |field, value| plugin.set_field_by_path(field, value, &mut |_| {});
    set("launch.profile_folder", Box::new(profile_folder));
    set("launch.mod_folder", Box::new(mod_folder.clone()));
    set("launch.scene", Box::new(scene));
    set("launch.replay", Box::new(replay));
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    // The watcher gives whole paths, so the engine must know assets by those.
    let own = Path::new("data").canonicalize().map_err(|error| format!("data: {error}"))?;
    let mut live = LiveData::watch(mod_folder.as_ref().unwrap_or(&own), &engine.resource_manager)?;
    let own = DataFolder::on_disk(&own)?;
    use_data(&engine, &mod_folder.map_or(Ok(own.clone()), |folder| own.under_mod(&folder))?);
    if let Some(file) = file {
        let scene = opener(&reloader, &scenes::parts(&engine))?(&file)?;
        let scene = engine.scenes.add(scene);
        live.follow(scene, file);
    }
    engine.add_plugin(reloader.into_plugin(move |reloader, context| {
        let engine = reload::parts(context);
        live.has_news(context.scenes, engine.resource_manager).then_some(())?;
        let applied = opener(reloader, &engine)
            .and_then(|open| live.apply(context.scenes, &engine, &open, reloader.exports()?));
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
