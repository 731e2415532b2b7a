//! Playing in a window.

use crate::{
    files::{open_scene, use_data},
    opening,
};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    dpi::{LogicalSize, Size},
    engine::{
        ApplicationLoopController, GraphicsContext, GraphicsContextParams, executor::Executor,
    },
    event::Event,
    plugin::{Plugin, PluginContext, error::GameResult},
    window::{Icon, WindowAttributes},
};
use stormbow_game::{
    Game, Launch,
    campaign::{Campaign, Replay},
    files::DataFolder,
    scenes::SceneFile,
};

pub const USUAL_SIZE: Size = Size::Logical(LogicalSize::new(1280.0, 720.0));
/// The most of a screen's height that a new window takes. Its frame and a task bar need the rest.
const MOST_OF_A_SCREEN: f64 = 0.86;

/// `stormbow` with no command.
pub fn play(data: &DataFolder, launch: Launch) -> Result<(), String> {
    let file = launch.trial.file.as_deref().map(SceneFile::read).transpose()?;
    let engine = prepare(data, Launch { rests: true, ..launch })?;
    // A bad scene is refused before there is a window.
    file.map(|file| open_scene(&file, &engine, &[])).transpose()?;
    run(engine, USUAL_SIZE)
}

/// An engine with the game and its data. The window comes last, so that bad data is refused even
/// where there is no display.
pub fn prepare(data: &DataFolder, launch: Launch) -> Result<Executor, String> {
    let (mut engine, replay) = (Executor::new(None), launch.replay.clone());
    use_data(&engine, data);
    let game = Game::new(launch, &engine.resource_manager);
    engine.add_plugin(game);
    let campaign = Campaign::load(&engine.resource_manager)?;
    if let Some(file) = replay {
        campaign
            .check_start(&Replay::read(&file)?.start)
            .map_err(|fault| format!("{}: {fault}", file.display()))?;
    }
    Ok(engine)
}

/// Moves a prepared engine into a window, and runs it until that closes.
pub fn run(prepared: Executor, size: Size) -> Result<(), String> {
    let window_attributes = WindowAttributes::default()
        .with_title("Stormbow")
        .with_window_icon(icon(&DataFolder::of(&prepared.resource_manager)))
        .with_inner_size(size);
    // A desktop finds the entry, and its icon, by this name.
    #[cfg(target_os = "linux")]
    let window_attributes = fyrox::platform::x11::WindowAttributesExtX11::with_name(
        window_attributes,
        "stormbow",
        "stormbow",
    );
    let mut executor = opening::begin(prepared)?;
    executor.graphics_context = GraphicsContext::Uninitialized(GraphicsContextParams {
        window_attributes,
        ..Default::default()
    });
    if let Size::Logical(size) = size {
        executor.add_plugin(FitsTheScreen { width: size.width, height: size.height });
    }
    // The engine would hand a stall to one long update; the game wants whole ticks.
    executor.set_throttle_threshold(f32::MAX);
    // The engine's watcher covers the whole working directory, build output included.
    executor.set_resource_hot_reloading_enabled(false);
    executor.run();
    Ok(())
}

fn icon(data: &DataFolder) -> Option<Icon> {
    let picture =
        image::load_from_memory(&data.read(&data.path("textures/app_icon.png")).ok()?).ok()?;
    Icon::from_rgba(picture.to_rgba8().into_raw(), picture.width(), picture.height()).ok()
}

/// Shrinks the window that is about to be made, if the screen has no room for it.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct FitsTheScreen {
    width: f64,
    height: f64,
}

impl Plugin for FitsTheScreen {
    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        if let (Event::Resumed, GraphicsContext::Uninitialized(wanted)) =
            (event, context.graphics_context)
            && let ApplicationLoopController::ActiveEventLoop(system) = context.loop_controller
            && let Some(screen) = system.primary_monitor().or(system.available_monitors().next())
        {
            let (room, usual) = (screen.size().to_logical::<f64>(screen.scale_factor()), &*self);
            let share =
                (room.width / usual.width).min(room.height * MOST_OF_A_SCREEN / usual.height);
            if 0.0 < share && share < 1.0 {
                let size = LogicalSize::new(usual.width * share, usual.height * share);
                wanted.window_attributes.inner_size = Some(size.into());
            }
        }
        Ok(())
    }
}
