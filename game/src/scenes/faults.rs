//! All that is wrong with a loaded scene.

use crate::{
    battle::{self, Battle},
    kit::{self, Arena, FARTHEST, Placement, engine::*, script_name},
    range, spectacle,
};
use fyrox::{
    asset::{collect_used_resources, manager::ResourceManager, untyped::UntypedResource},
    material::Material,
};

/// One sentence for each fault in the nodes under `root`: bad settings, lost places and missing
/// assets.
pub fn faults(graph: &Graph, root: Handle<Node>, resources: &ResourceManager) -> Vec<String> {
    let mut faults = Vec::new();
    let mut missing_assets = Vec::new();
    let mut nodes: Vec<_> = graph.traverse_iter(root).collect();
    nodes.sort_by_key(|(handle, _)| handle.index());
    for (handle, node) in nodes {
        let name = node.name();
        let mut note_assets = |field: String, value: &dyn Reflect| {
            for asset in failed_assets(value) {
                // One line an asset, however many nodes use it.
                if !missing_assets.contains(&asset.resource_uuid()) {
                    missing_assets.push(asset.resource_uuid());
                    faults.push(format!(
                        "node \"{name}\": {field} uses {}",
                        unloadable(&asset, resources)
                    ));
                }
            }
        };
        let scripts = node.scripts().map(|script| script as &dyn Reflect);
        for owner in scripts.chain([node as &dyn Reflect]) {
            owner.fields_ref(&mut |fields| {
                for field in fields.iter().filter(|field| field.name != "base") {
                    note_assets(
                        format!("{}.{}", script_name(owner), field.name),
                        field.value.field_value_as_reflect(),
                    );
                }
            });
        }

        faults.extend(script_faults(node, graph));
        if node.has_scripts_assigned() && Placement::of(graph, handle).is_none() {
            faults.push(format!("node \"{name}\": its position must be a number within {FARTHEST} units of the origin"));
        }
        for (script, has) in
            [("Arena", node.has_script::<Arena>()), ("Battle", node.has_script::<Battle>())]
        {
            if has && handle != root && !node.is_resource_instance_root() {
                faults.push(format!(
                    "node \"{name}\": {script} works only on the scene's root; move it there"
                ));
            }
        }
    }
    faults
}

/// One sentence for each of a node's scripts that has a bad setting.
pub fn script_faults<'a>(node: &'a Node, graph: &'a Graph) -> impl Iterator<Item = String> + 'a {
    node.scripts().filter_map(move |script| {
        let checked = kit::check_script(script, graph)
            .and_then(|()| range::check_rules(script, graph))
            .and_then(|()| spectacle::check_rules(script, graph))
            .and_then(|()| battle::check_rules(script, graph));
        checked.err().map(|fault| fault.describe(node, script))
    })
}

/// The assets that a value uses and that did not load, a material's textures included.
#[allow(clippy::mutable_key_type, reason = "the engine's own set, keyed by identity")]
fn failed_assets(value: &dyn Reflect) -> Vec<UntypedResource> {
    let mut used = Default::default();
    collect_used_resources(value, &mut used);
    for material in used.clone().iter().filter_map(|asset| asset.try_cast::<Material>()) {
        material
            .state()
            .data()
            .into_iter()
            .for_each(|material| collect_used_resources(material, &mut used));
    }
    let mut failed: Vec<_> = used.into_iter().filter(|asset| asset.is_failed_to_load()).collect();
    failed.sort_by_key(|asset| asset.resource_uuid());
    failed
}

/// Names an asset that did not load, and says what to do.
pub fn unloadable(asset: &UntypedResource, resources: &ResourceManager) -> String {
    match resources.resource_path(asset) {
        Some(path) => format!("{}, which cannot be loaded; restore or replace it", path.display()),
        None => {
            format!("a missing asset ({}); restore the file and its .meta", asset.resource_uuid())
        }
    }
}
