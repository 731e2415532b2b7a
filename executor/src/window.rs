//! Playing in a window.

use crate::{
    cli::Play,
    files::{SceneFile, use_data},
};
use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use std::path::Path;
use stormbow_game::Game;

/// `stormbow` with no command.
pub fn play(data: &Path, options: &Play) -> Result<(), String> {
    let file = SceneFile::read_or_first(options.override_scene.as_deref(), data)?;
    // The window comes last, so that a bad scene is refused even where there is no display.
    let mut engine = Executor::new(None);
    engine.add_plugin(Game::default());
    use_data(&engine, data)?;
    let scene = file.open(&engine, &[])?;
    // `Executor::run` reads the process's arguments itself, and drops `--override-scene` beside
    // any flag that it does not know. So the scene is handed over here.
    engine.scenes.add(scene);
    run(engine)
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
