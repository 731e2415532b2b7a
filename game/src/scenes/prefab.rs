//! Somewhere for a prefab to be played, which has no camera of its own.

use super::{RANGE_SCENE, open_shipped, wait_for_assets};
use crate::{
    job::wait_for,
    kit::{Aim, BulletPool, Firing, Lightning, Point, Weapon, engine::*},
};
use fyrox::{
    plugin::PluginRegistrationContext,
    resource::model::{Model, ModelResourceExtension},
};
use std::path::Path;

/// The practice range without its lightning, and with a prefab of the data folder on it. One that has
/// a weapon takes the bow's place, and any other stands in the middle to be shot at.
pub fn on_the_range(file: &Path, engine: &PluginRegistrationContext) -> Result<Scene, String> {
    let mut scene = open_shipped(RANGE_SCENE, engine)?;
    let prefab = engine.resource_manager.try_request::<Model>(file);
    let prefab = prefab.and_then(|prefab| wait_for(prefab)?.ok());
    let prefab = prefab.ok_or_else(|| format!("{}: it cannot be loaded", file.display()))?;
    wait_for_assets(engine.resource_manager);
    let is_armed =
        prefab.data_ref().get_scene().graph.linear_iter().any(|node| node.has_script::<Weapon>());

    let (graph, mut place) = (&mut scene.graph, Point::zeros());
    for node in graph.pair_iter().map(|(node, _)| node).collect::<Vec<_>>() {
        let Ok(own) = graph.try_get_node(node) else { continue };
        if is_armed && own.has_script::<Weapon>() {
            place = own.local_transform().position().xy();
        }
        let is_the_bows = own.has_script::<Weapon>() || own.has_script::<BulletPool>();
        if own.has_script::<Lightning>() || is_armed && is_the_bows {
            graph.remove_node(node);
        }
    }
    let instance = prefab.instantiate_at(&mut scene, place.to_homogeneous(), Default::default());
    // One that waits for code would never fire.
    let mut parts = scene.graph.traverse_handle_iter(instance).collect::<Vec<_>>().into_iter();
    let first = parts.find(|&part| scene.graph[part].has_script::<Weapon>()).unwrap_or_default();
    if let Some(weapon) = script_mut::<Weapon>(&mut scene.graph, first)
        && *weapon.firing == Firing::Scripted
    {
        (*weapon.firing, *weapon.aim) = (Firing::Held, Aim::Pointer);
    }
    Ok(scene)
}
