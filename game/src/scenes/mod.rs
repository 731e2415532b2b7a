//! Opening scene files, and refusing bad ones in words that say where and why.

mod faults;
mod lost;
mod set;

pub use faults::faults;
pub use lost::losses;
pub use set::Setting;

use crate::kit::engine::*;
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::executor::block_on,
    engine::Engine,
    plugin::{PluginContext, PluginRegistrationContext},
    scene::SceneLoader,
};
use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

/// The battle's scene, within the data folder.
pub const BATTLE_SCENE: &str = "scene.rgs";
/// The practice range's.
pub const RANGE_SCENE: &str = "scenes/range.rgs";

/// Points the engine at a data folder. The engine knows assets only by paths under the working
/// directory, so that becomes the folder's parent.
pub fn use_data_folder(resources: &ResourceManager, folder: &Path) -> io::Result<()> {
    let folder = folder.canonicalize()?;
    let (Some(parent), Some(name), true) = (folder.parent(), folder.file_name(), folder.is_dir())
    else {
        return Err(io::ErrorKind::NotADirectory.into());
    };
    std::env::set_current_dir(parent)?;
    resources.state().resource_registry.lock().set_path(Path::new(name).join("resources.registry"));
    resources.update_or_load_registry();
    Ok(())
}

/// The data folder, as the engine names it.
pub fn data_folder(resources: &ResourceManager) -> PathBuf {
    let registry = resources.state().resource_registry.clone();
    registry.lock().directory().unwrap_or(Path::new(".")).to_owned()
}

/// Opens a scene by its path within the data folder. Its root's tag is set to its file, which is
/// how a host that reloads data knows what is running.
pub fn open_shipped(name: &str, engine: &PluginRegistrationContext) -> Result<Scene, String> {
    let file = data_folder(engine.resource_manager).join(name);
    let contents = std::fs::read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    let mut scene = open(&file, &contents, engine)?;
    let root = scene.graph.get_root();
    scene.graph[root].set_tag(file.display().to_string());
    Ok(scene)
}

/// The parts of an engine that opening a scene needs.
pub fn parts(engine: &Engine) -> PluginRegistrationContext<'_> {
    PluginRegistrationContext {
        serialization_context: &engine.serialization_context,
        widget_constructors: &engine.widget_constructors,
        dyn_type_constructors: &engine.dyn_type_constructors,
        resource_manager: &engine.resource_manager,
    }
}

/// Opens a scene or a prefab from a file's contents, with its assets loaded. The error has one
/// line a fault, and each starts with `file`.
pub fn open(
    file: &Path,
    contents: &[u8],
    engine: &PluginRegistrationContext,
) -> Result<Scene, String> {
    open_with(file, contents, engine, &[])
}

/// [`open`], with some script fields changed before the scene is checked.
pub fn open_with(
    file: &Path,
    contents: &[u8],
    engine: &PluginRegistrationContext,
    settings: &[Setting],
) -> Result<Scene, String> {
    let open = || {
        refuse(losses(contents, engine))?;
        let mut scene = load(contents, engine)
            .map_err(|error| vec![format!("is not a readable Fyrox scene: {error}")])?;
        refuse(
            settings.iter().filter_map(|setting| setting.apply(&mut scene.graph).err()).collect(),
        )?;
        refuse(faults(&scene.graph, scene.graph.get_root(), engine.resource_manager))?;
        Ok(scene)
    };
    open().map_err(|faults: Vec<String>| {
        faults
            .iter()
            .map(|fault| format!("{}: {fault}", file.display()))
            .collect::<Vec<_>>()
            .join("\n")
    })
}

fn refuse(faults: Vec<String>) -> Result<(), Vec<String>> {
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn load(contents: &[u8], engine: &PluginRegistrationContext) -> Result<Scene, VisitError> {
    let loader = SceneLoader::load(
        "Scene",
        engine.serialization_context.clone(),
        engine.dyn_type_constructors.clone(),
        engine.resource_manager.clone(),
        &mut Visitor::load_from_memory(contents)?,
        None,
    )?;
    let scene = block_on(loader.finish());
    wait_for_assets(engine.resource_manager);
    Ok(scene)
}

/// Waits until nothing is loading. The engine skips scripts for as many ticks as anything is,
/// which would make the tick count of a run depend on the disk.
pub fn wait_for_assets(resources: &ResourceManager) {
    while resources.state().resources().iter().any(|resource| resource.is_loading()) {
        std::thread::sleep(Duration::from_micros(200));
    }
}

/// The parts of the engine that opening a scene needs, from a plugin's context.
pub fn parts_of<'a>(context: &PluginContext<'a, '_>) -> PluginRegistrationContext<'a> {
    PluginRegistrationContext {
        serialization_context: context.serialization_context,
        widget_constructors: context.widget_constructors,
        dyn_type_constructors: context.dyn_type_constructors,
        resource_manager: context.resource_manager,
    }
}
