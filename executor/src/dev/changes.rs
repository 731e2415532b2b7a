//! What differs between two saved versions of a scene.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{pool::Handle, reflect::prelude::*, uuid::Uuid},
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use std::any::TypeId;

/// Each node's handle, parent and name, and the types of it and its scripts.
pub type Structure = Vec<([Handle<Node>; 2], String, Vec<Uuid>)>;

/// What must be the same in two versions for one to turn into the other while it runs.
pub fn structure(scene: &Scene) -> Structure {
    let describe = |(handle, node): (Handle<Node>, &Node)| {
        let types = [node.id()].into_iter().chain(node.scripts().map(|script| script.id()));
        ([handle, node.parent()], node.name().to_owned(), types.collect())
    };
    scene.graph.pair_iter().map(describe).collect()
}

/// Sets, in the running scene, only those fields that differ between two versions of the same
/// structure. All else stays as play has left it.
pub fn apply(old: &Scene, new: &Scene, running: &mut Scene) {
    for (handle, new) in new.graph.pair_iter() {
        if let (Ok(old), Ok(running)) =
            (old.graph.try_get_node(handle), running.graph.try_get_node_mut(handle))
        {
            apply_to_node(old, new, running);
        }
    }
    running.rendering_options = new.rendering_options.clone();
}

fn apply_to_node(old: &dyn Reflect, new: &dyn Reflect, running: &mut dyn Reflect) {
    let mut visit = |path: &str, _: Option<&FieldRef>, field: &dyn Reflect| {
        field.as_inheritable_variable(&mut |field| {
            if let Some(field) = field.filter(|&field| !is_same(old, path, field)) {
                running.set_field_by_path(path, field.clone_value_box(), &mut |_| {});
            }
        });
    };
    new.enumerate_fields_recursively(&mut visit, &[TypeId::of::<UntypedResource>()]);
}

fn is_same(old: &dyn Reflect, path: &str, new: &dyn ReflectInheritableVariable) -> bool {
    let mut same = false;
    old.resolve_path(path, &mut |old| {
        if let Ok(old) = old {
            old.as_inheritable_variable(&mut |old| {
                same = old.is_some_and(|old| old.value_equals(new))
            });
        }
    });
    same
}
