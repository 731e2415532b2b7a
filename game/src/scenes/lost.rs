//! Scripts that a scene file names and the plugin does not have.
//!
//! The engine drops such a script, and the later ones on its node, without a word. Only the file
//! itself can tell.

use crate::kit::engine::*;
use fyrox::engine::SerializationContext;

/// One sentence for each script in a scene file whose UUID is not registered.
pub fn lost_scripts(contents: &[u8], registry: &SerializationContext) -> Vec<String> {
    let mut lost = Vec::new();
    if let Ok(mut file) = Visitor::load_from_memory(contents) {
        within(&mut file, &["Scene", "Graph", "Pool", "Records"], &mut |records| {
            each_item(records, |record| {
                within(record, &["Payload", "Data", "NodeData"], &mut |node| in_node(node, registry, &mut lost));
            });
        });
    }
    lost
}

fn in_node(node: &mut Visitor, registry: &SerializationContext, lost: &mut Vec<String>) {
    // Each kind of node keeps what all nodes share in a region of its own.
    for shared in ["Base", "BaseLight"] {
        within(node, &[shared], &mut |base| in_node(base, registry, lost));
    }
    let mut name = String::new();
    if name.visit("Name", node).is_err() {
        return;
    }
    within(node, &["Scripts"], &mut |scripts| {
        each_item(scripts, |script| {
            let mut uuid = Uuid::nil();
            let named = uuid.visit("TypeUuid", script).is_ok() && !uuid.is_nil();
            if named && !registry.script_constructors.map().contains_key(&uuid) {
                lost.push(format!("node \"{name}\": script {uuid} is unknown; register a script with that UUID"));
            }
        });
    });
}

/// Calls `read` in a nested region, if the file has it.
fn within(visitor: &mut Visitor, path: &[&str], read: &mut dyn FnMut(&mut Visitor)) {
    match path.split_first() {
        None => read(visitor),
        Some((first, rest)) => {
            if let Ok(mut region) = visitor.enter_region(first) {
                within(&mut region, rest, read);
            }
        }
    }
}

fn each_item(list: &mut Visitor, mut read: impl FnMut(&mut Visitor)) {
    for index in 0.. {
        let Ok(mut item) = list.enter_region(&format!("Item{index}")) else { return };
        read(&mut item);
    }
}
