//! A host that hot-reloads another game's plugin. Copy it into a package of that game's workspace,
//! change the names in `Project`, and run it from that workspace's folder.

use executor::reload::{Project, Reloader};
use fyrox::{engine::executor::Executor, event_loop::EventLoop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let project = Project {
        root: std::env::current_dir()?,
        folder: "".into(),
        package: "own-game".to_owned(),
        beside: vec!["own-host".to_owned()],
    };
    let (reloader, plugin) = Reloader::start(project)?;
    let mut executor = Executor::new(Some(EventLoop::new()?));
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_dynamic_plugin_custom(plugin);
    executor.add_plugin(reloader.into_plugin(|_, _| None));
    executor.run();
    Ok(())
}
