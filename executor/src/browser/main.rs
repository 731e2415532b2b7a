//! Stormbow in a web page. `executor/web/page` is the page, and calls this once it has the files
//! that the title needs.

mod data;
mod host;
mod page;
mod storage;

use fyrox::{
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::{Event, WindowEvent},
    event_loop::EventLoop,
    platform::web::WindowAttributesExtWebSys,
    plugin::{Plugin, PluginContext, error::GameResult},
    window::WindowAttributes,
};
use stormbow_game::{Game, Launch, files};

fn main() {
    Log::set_log_info(false);
    // A scene that is opened before its pictures have come is dropped, with a warning a script.
    Log::set_log_warning(false);
    let Ok(event_loop) = EventLoop::new() else { return page::crashed("there is no event loop") };
    let canvas = page::canvas();
    let window_attributes = WindowAttributes::default()
        .with_inner_size(PhysicalSize::new(canvas.width(), canvas.height()))
        .with_title("Stormbow")
        .with_canvas(Some(canvas));
    let graphics = GraphicsContextParams { window_attributes, ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // The engine has just set a hook of its own.
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));

    let resources = executor.resource_manager.clone();
    data::folder().serve(&resources);
    let launch = Launch {
        profile_folder: "stormbow".into(),
        rests: true,
        in_browser: true,
        by_touch: page::is_touch_screen(),
        ..Launch::default()
    };
    executor.add_plugin(Game::new(launch, &resources).hosted_by(host::Browser));
    executor.add_plugin(Canvas::default());
    // The engine would hand a stall to one long update; the game wants whole ticks.
    executor.set_throttle_threshold(f32::MAX);
    // This returns at once, having forgotten the assets, and the plugins wait for those.
    executor.run();
    files::scan(&resources);
}

/// Keeps the canvas's pixels in step with its size, and tells the page when it has a picture.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Canvas {
    ticked: bool,
    shown: bool,
}

impl Plugin for Canvas {
    fn update(&mut self, _: &mut PluginContext) -> GameResult {
        self.ticked = true;
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        if let Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } = event
            && let GraphicsContext::Initialized(graphics) = context.graphics_context
        {
            let (canvas, size) = (page::canvas(), graphics.renderer.get_frame_size());
            // Setting either clears it, so that is done only just before it is drawn.
            if (canvas.width(), canvas.height()) != size {
                canvas.set_width(size.0);
                canvas.set_height(size.1);
            }
            if self.ticked && !std::mem::replace(&mut self.shown, true) {
                page::show_game();
            }
        }
        Ok(())
    }
}
