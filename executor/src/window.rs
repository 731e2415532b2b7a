//! Playing in a window.

use crate::{
    cli::Play,
    files::{SceneFile, absolute, use_data},
};
use directories::ProjectDirs;
use fyrox::{
    core::reflect::Reflect,
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use std::path::{Path, PathBuf};
use stormbow_game::{
    Game,
    battle::Battle,
    campaign::{Campaign, Replay},
};

/// `stormbow` with no command.
pub fn play(data: &Path, profile: Option<PathBuf>, options: &Play) -> Result<(), String> {
    let file = options.override_scene.as_deref().map(SceneFile::read).transpose()?;
    let mut game = Game::default();
    brief(&mut game, profile, options)?;
    // The window comes last, so that bad data is refused even where there is no display.
    let mut engine = Executor::new(None);
    engine.add_plugin(game);
    use_data(&engine, data)?;
    // `Executor::run` reads the process's arguments itself, and drops `--override-scene` beside
    // any flag that it does not know. So the scene is handed over here.
    let scene = file.map(|file| file.open(&engine, &[])).transpose()?;
    if scene.as_ref().is_none_or(|scene| Battle::of(&scene.graph).is_some()) {
        Campaign::load(&engine.resource_manager)?;
    }
    scene.map(|scene| engine.scenes.add(scene));
    run(engine)
}

/// Tells the game's plugin what the command line says. It goes by the fields' names, so that it
/// serves a hot-reloaded plugin too.
pub fn brief(
    game: &mut dyn Reflect,
    profile: Option<PathBuf>,
    options: &Play,
) -> Result<(), String> {
    let usual = || Some(ProjectDirs::from("", "", "Stormbow")?.data_dir().to_owned());
    let profile = profile
        .or_else(usual)
        .ok_or("there is no home folder for the profile; name one with --profile")?;
    options.replay.as_deref().map(Replay::read).transpose()?;
    game.set_field("profile_folder", Box::new(absolute(&profile)?), &mut |_| {});
    game.set_field(
        "replay",
        Box::new(options.replay.as_deref().map(absolute).transpose()?),
        &mut |_| {},
    );
    Ok(())
}

/// Moves a prepared engine into a window, and runs it until that closes.
pub fn run(mut prepared: Executor) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|error| format!("cannot open a window: {error}"))?;
    let mut executor = Executor::new(Some(event_loop));
    std::mem::swap(&mut *executor, &mut *prepared);
    let window_attributes = WindowAttributes::default()
        .with_title("Stormbow")
        .with_inner_size(LogicalSize::new(1280, 720));
    executor.graphics_context =
        fyrox::engine::GraphicsContext::Uninitialized(GraphicsContextParams {
            window_attributes,
            ..Default::default()
        });
    // The engine would hand a stall to one long update; the game wants whole ticks.
    executor.set_throttle_threshold(f32::MAX);
    // The engine's watcher covers the whole working directory, build output included.
    executor.set_resource_hot_reloading_enabled(false);
    executor.run();
    Ok(())
}
