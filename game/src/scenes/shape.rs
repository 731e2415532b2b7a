//! Damage on which the engine would crash or hang: nodes that do not form a tree, as a bad merge
//! leaves them, and prefabs that lead back to themselves.

use super::raw::{each_node, field, within};
use crate::{files::DataFolder, kit::engine::*};
use fyrox::asset::manager::ResourceManager;
use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
};

/// The deepest that a file's regions, a scene's nodes or its prefabs may nest. The engine reads
/// all three by recursion.
const DEEPEST: usize = 200;

/// Fails unless a scene's file, and each prefab that it leads to, is safe to hand to the engine.
pub fn check_shape(contents: &[u8], resources: &ResourceManager) -> Result<(), String> {
    follow(contents, resources, &mut Vec::new(), &mut BTreeSet::new())
}

fn follow(
    contents: &[u8],
    resources: &ResourceManager,
    trail: &mut Vec<PathBuf>,
    seen: &mut BTreeSet<PathBuf>,
) -> Result<(), String> {
    check_tree(contents)?;
    for prefab in prefabs(contents, resources) {
        if trail.len() == DEEPEST {
            return Err(format!("its prefabs nest more than {DEEPEST} deep"));
        } else if trail.contains(&prefab) {
            return Err(format!(
                "it leads back to {}; a prefab cannot hold, summon or split into itself",
                prefab.display()
            ));
        }
        // One that cannot be read is reported with the node that uses it.
        if let (true, Ok(contents)) =
            (seen.insert(prefab.clone()), DataFolder::of(resources).read(&prefab))
        {
            trail.push(prefab.clone());
            follow(&contents, resources, trail, seen)
                .map_err(|cause| format!("in {}, {cause}", prefab.display()))?;
            trail.pop();
        }
    }
    Ok(())
}

fn prefabs(contents: &[u8], resources: &ResourceManager) -> BTreeSet<PathBuf> {
    let (text, registry) =
        (String::from_utf8_lossy(contents), resources.state().resource_registry.clone());
    let registry = registry.lock();
    let assets = text
        .split("Uuid<uuid:")
        .filter_map(|rest| registry.uuid_to_path(rest.get(..36)?.parse().ok()?));
    assets
        .filter(|file| file.extension().is_some_and(|kind| kind == "rgs"))
        .map(Into::into)
        .collect()
}

fn check_tree(contents: &[u8]) -> Result<(), String> {
    let mut depths = contents.iter().scan(0, |depth, byte| {
        *depth += isize::from(*byte == b'{') - isize::from(*byte == b'}');
        Some(*depth)
    });
    let too_deep = Err(format!("it nests more than {DEEPEST} deep"));
    if contents.starts_with(Visitor::MAGIC_BINARY_CURRENT.as_bytes()) {
        return Err(
            "it is in the engine's binary format; open and save it in the editor".to_owned()
        );
    } else if depths.any(|depth| depth > DEEPEST as isize) {
        return too_deep;
    }
    // The engine's own reader says what is wrong with a file that cannot be read at all.
    let Ok(mut file) = Visitor::load_from_memory(contents) else { return Ok(()) };
    let mut nodes = HashMap::<Handle<Node>, (String, Handle<Node>, Vec<Handle<Node>>)>::new();
    each_node(&mut file, &mut |handle, node| {
        nodes.insert(handle, (field(node, "Name"), field(node, "Parent"), field(node, "Children")));
    });
    let mut root = Handle::NONE;
    within(&mut file, &["Scene", "Graph"], &mut |graph| root = field(graph, "Root"));

    let damaged = |name: &str, cause| format!("node \"{name}\": {cause}; restore the file");
    let mut waiting = vec![(root, Handle::NONE, "the scene".to_owned(), 0)];
    while let Some((handle, parent, parent_name, depth)) = waiting.pop() {
        let (name, claimed, children) = nodes.remove(&handle).ok_or_else(|| match depth {
            0 => "it has no root node".to_owned(),
            _ => damaged(&parent_name, "one of its children is missing, or is listed twice"),
        })?;
        if claimed != parent {
            return Err(damaged(&name, "its parent is not the node that lists it"));
        } else if depth > DEEPEST {
            return too_deep;
        }
        waiting.extend(children.into_iter().map(|child| (child, handle, name.clone(), depth + 1)));
    }
    let stray = nodes.into_values().map(|(name, ..)| name).min();
    stray.map_or(Ok(()), |name| Err(damaged(&name, "no node lists it as a child")))
}
