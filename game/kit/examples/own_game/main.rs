//! A boss fight on the kit alone: `cargo run --example own_game`. The ship follows the mouse and
//! fires by itself; a click clears the bullets near it.

mod fighters;
mod plugin;
mod scene;

use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let window_attributes = WindowAttributes::default()
        .with_title("A boss fight")
        .with_inner_size(LogicalSize::new(1152, 648));
    let graphics = GraphicsContextParams { window_attributes, ..Default::default() };
    let mut executor = Executor::from_params(Some(EventLoop::new()?), graphics);
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(plugin::OwnGame::default());
    executor.run();
    Ok(())
}
