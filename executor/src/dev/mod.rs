//! `stormbow dev`: the game, with its code and its data reloaded as they are saved.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod changes;
mod hurry;
mod live;

use crate::{cli, files::use_data, logs, window};
use executor::reload::{self, Project, Reloader, Status};
use fyrox::{
    core::reflect::Reflect,
    dpi::{LogicalSize, Size},
    engine::executor::Executor,
    plugin::{DynamicPlugin, PluginRegistrationContext},
    scene::Scene,
};
use live::LiveData;
use std::path::Path;
use stormbow_game::{
    Launch,
    campaign::{Campaign, Replay},
    files::DataFolder,
    scenes::{self, SceneFile},
};

/// The field, with room for the timeline below it and for notices above.
const SIZE: Size = Size::Logical(LogicalSize::new(1280.0, 720.0 + 2.0 * 68.0));

/// The data is the project's, whose folder this runs in, with any mod over it.
pub fn run(launch: Launch, options: &cli::Dev) -> Result<(), String> {
    let Launch { profile_folder, mod_folder, trial, replay, .. } = launch;
    let file = trial.file.as_deref().map(SceneFile::read).transpose()?;
    // A bad replay is refused before the wait for a build.
    replay.as_deref().map(Replay::read).transpose()?;
    let (reloader, mut game) = Reloader::start(Project::stormbow()?)?;
    // By name and in standard types, because the library has a `Game` and a `Launch` of its own.
    let plugin: &mut dyn Reflect = game.as_loaded_mut();
    let mut set = |field, value| plugin.set_field_by_path(field, value, &mut |_| {});
    set("launch.profile_folder", Box::new(profile_folder));
    set("launch.mod_folder", Box::new(mod_folder.clone()));
    set("launch.replay", Box::new(replay));
    set("launch.rewinds", Box::new(true));
    set("launch.trial.file", Box::new(trial.file));
    set("launch.trial.stage", Box::new(options.stage));
    set("launch.trial.wave", Box::new(options.wave));
    set("launch.trial.bot", Box::new(options.bot));
    let mut engine = Executor::new(None);
    engine.add_dynamic_plugin_custom(game);
    // The watcher gives whole paths, so the engine must know assets by those.
    let own = Path::new("data").canonicalize().map_err(|error| format!("data: {error}"))?;
    let mut live = LiveData::watch(mod_folder.as_ref().unwrap_or(&own), &engine.resource_manager)?;
    let own = DataFolder::on_disk(&own)?;
    use_data(&engine, &mod_folder.map_or(Ok(own.clone()), |folder| own.under_mod(&folder))?);
    file.map(|file| opener(&reloader, &scenes::parts(&engine))?(&file)).transpose()?;
    if let Some(stage) = options.stage {
        Campaign::load(&engine.resource_manager)?.check_wave(stage, options.wave.unwrap_or(1))?;
    }
    let hurry = hurry::Hurry::default();
    let is_allowed = hurry.is_allowed.clone();
    engine.add_plugin(reloader.into_plugin(move |reloader, context| {
        is_allowed.set(true);
        let engine = reload::parts(context);
        live.has_news(context.scenes, engine.resource_manager).then_some(())?;
        let applied = opener(reloader, &engine)
            .and_then(|open| live.apply(context.scenes, &engine, &open, reloader.exports()?));
        applied.unwrap_or_else(|fault| Some(Status::Failed(fault)))
    }));
    engine.add_plugin(hurry);
    window::run(engine, SIZE)
}

/// Opens and checks scene files with the newest code.
fn opener(
    reloader: &Reloader,
    engine: &PluginRegistrationContext,
) -> Result<impl Fn(&SceneFile) -> Result<Scene, String>, String> {
    let open = reloader.exports()?.open;
    Ok(move |file: &SceneFile| logs::quietly(|| open(&file.name, &file.contents, engine)))
}
