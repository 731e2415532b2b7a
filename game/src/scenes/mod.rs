//! Opening scene files, and refusing bad ones in words that say where and why.

mod faults;
mod file;
mod lost;
mod prefab;
mod raw;
mod set;
mod shape;

pub use faults::{faults, script_faults};
pub use file::SceneFile;
pub use lost::losses;
pub use prefab::on_the_range;
pub use set::Setting;
pub use shape::parse;

use crate::{
    files::DataFolder,
    job::{HAS_THREADS, wait_for},
    kit::engine::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    engine::Engine,
    plugin::{PluginContext, PluginRegistrationContext},
    scene::SceneLoader,
};
use std::{path::Path, time::Duration};

/// The battle's scene, within the data folder.
pub const BATTLE_SCENE: &str = "scene.rgs";
/// The practice range's.
pub const RANGE_SCENE: &str = "scenes/range.rgs";
/// The pages of the kit's gallery, of which the classic range is the last.
pub const GALLERY_SCENES: [&str; 6] = [
    "scenes/gallery.rgs",
    "scenes/gallery_bullets.rgs",
    "scenes/gallery_beams.rgs",
    "scenes/gallery_patterns.rgs",
    "scenes/gallery_more_patterns.rgs",
    RANGE_SCENE,
];
/// The one in which `stormbow pattern` fires a file.
pub const PATTERN_SCENE: &str = "scenes/pattern.rgs";

/// Opens a scene by its path within the data folder.
pub fn open_shipped(name: &str, engine: &PluginRegistrationContext) -> Result<Scene, String> {
    let data = DataFolder::of(engine.resource_manager);
    open_tagged(&SceneFile::from_data(&data, data.path(name))?, &data.path(name), engine, &[])
}

/// Opens a scene from anywhere on a disk.
pub fn open_file(file: &Path, engine: &PluginRegistrationContext) -> Result<Scene, String> {
    open_tagged(&SceneFile::read(file)?, file, engine, &[])
}

/// Opens a scene to be played. Its root's tag is set to `path`, by which later faults name it and a
/// host that reloads data knows what is running.
pub fn open_tagged(
    file: &SceneFile,
    path: &Path,
    engine: &PluginRegistrationContext,
    settings: &[Setting],
) -> Result<Scene, String> {
    let mut scene = open_with(&file.name, &file.contents, engine, settings)?;
    let root = scene.graph.get_root();
    scene.graph[root].set_tag(path.display().to_string());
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

/// The parts of the engine that opening a scene needs, from a plugin's context.
pub fn parts_of<'a>(context: &PluginContext<'a, '_>) -> PluginRegistrationContext<'a> {
    PluginRegistrationContext {
        serialization_context: context.serialization_context,
        widget_constructors: context.widget_constructors,
        dyn_type_constructors: context.dyn_type_constructors,
        resource_manager: context.resource_manager,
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
        let mut parsed = parse(contents, engine.resource_manager).map_err(|fault| vec![fault])?;
        refuse(losses(&mut parsed, engine))?;
        let mut scene =
            load(&mut parsed, engine).map_err(|error| vec![shape::unreadable(error)])?;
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

fn load(file: &mut Visitor, engine: &PluginRegistrationContext) -> Result<Scene, VisitError> {
    let loader = SceneLoader::load(
        "Scene",
        engine.serialization_context.clone(),
        engine.dyn_type_constructors.clone(),
        engine.resource_manager.clone(),
        file,
        None,
    )?;
    let scene = wait_for(loader.finish()).ok_or(VisitError::User("it is loading".to_owned()))?;
    wait_for_assets(engine.resource_manager);
    Ok(scene)
}

/// Waits until nothing is loading. The engine skips scripts for as many ticks as anything is,
/// which would make the tick count of a run depend on the disk.
pub fn wait_for_assets(resources: &ResourceManager) {
    while HAS_THREADS && is_loading(resources) {
        std::thread::sleep(Duration::from_micros(200));
    }
}

/// A browser cannot wait for an asset, so there a scene fails to open while this holds, and is
/// tried again when it no longer does.
pub fn is_too_soon(resources: &ResourceManager) -> bool {
    !HAS_THREADS && is_loading(resources)
}

fn is_loading(resources: &ResourceManager) -> bool {
    resources.state().resources().iter().any(|resource| resource.is_loading())
}
