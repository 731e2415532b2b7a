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

/// Parses a scene's file, if it and each prefab that it leads to is safe to hand to the engine.
pub fn parse(contents: &[u8], resources: &ResourceManager) -> Result<Visitor, String> {
    follow(contents, resources, &mut Vec::new(), &mut BTreeSet::new())
}

pub fn unreadable(cause: VisitError) -> String {
    format!("it is not a readable Fyrox scene: {cause}")
}

fn follow(
    contents: &[u8],
    resources: &ResourceManager,
    trail: &mut Vec<PathBuf>,
    seen: &mut BTreeSet<PathBuf>,
) -> Result<Visitor, String> {
    let mut file = parse_text(contents)?;
    check_tree(&mut file)?;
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
    Ok(file)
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

fn too_deep() -> String {
    format!("it nests more than {DEEPEST} deep")
}

fn parse_text(contents: &[u8]) -> Result<Visitor, String> {
    let mut depths = contents.iter().scan(0, |depth, byte| {
        *depth += isize::from(*byte == b'{') - isize::from(*byte == b'}');
        Some(*depth)
    });
    if contents.starts_with(Visitor::MAGIC_BINARY_CURRENT.as_bytes()) {
        Err("it is in the engine's binary format; open and save it in the editor".to_owned())
    } else if depths.any(|depth| depth > DEEPEST as isize) {
        Err(too_deep())
    } else {
        Visitor::load_from_memory(contents).map_err(unreadable)
    }
}

fn check_tree(file: &mut Visitor) -> Result<(), String> {
    let mut nodes = HashMap::<Handle<Node>, (String, Handle<Node>, Vec<Handle<Node>>)>::new();
    each_node(file, &mut |handle, node| {
        nodes.insert(handle, (field(node, "Name"), field(node, "Parent"), field(node, "Children")));
    });
    let mut root = Handle::NONE;
    within(file, &["Scene", "Graph"], &mut |graph| root = field(graph, "Root"));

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
            return Err(too_deep());
        }
        waiting.extend(children.into_iter().map(|child| (child, handle, name.clone(), depth + 1)));
    }
    let stray = nodes.into_values().map(|(name, ..)| name).min();
    stray.map_or(Ok(()), |name| Err(damaged(&name, "no node lists it as a child")))
}
