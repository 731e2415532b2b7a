//! A boss fight on the kit alone: `cargo run --example own_game`. The ship follows the mouse and
//! fires by itself; a click clears the bullets near it.

mod fighters;
mod plugin;
mod scene;

use fyrox::{engine::executor::Executor, event_loop::EventLoop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut executor = Executor::new(Some(EventLoop::new()?));
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(plugin::OwnGame::default());
    executor.run();
    Ok(())
}
