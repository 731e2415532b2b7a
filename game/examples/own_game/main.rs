//! A game of its own that uses the kit and nothing else of Stormbow: `cargo run --example own_game`.

mod plugin;

use fyrox::{engine::executor::Executor, event_loop::EventLoop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut executor = Executor::new(Some(EventLoop::new()?));
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(plugin::OwnGame);
    executor.run();
    Ok(())
}
