//! What the engine would drop from a scene file as it opens it.
//!
//! It drops a script with an unknown UUID, and the later ones on its node, without a word. It
//! deletes each instance of a prefab that does not load. Only the file itself can tell.

use super::faults::unloadable;
use crate::kit::engine::*;
use fyrox::{core::futures::executor::block_on, plugin::PluginRegistrationContext};

/// One sentence for each unknown script in a scene file, and for each instance of a lost prefab.
pub fn losses(contents: &[u8], engine: &PluginRegistrationContext) -> Vec<String> {
    let mut lost = Vec::new();
    if let Ok(mut file) = Visitor::load_from_memory(contents) {
        within(&mut file, &["Scene", "Graph", "Pool", "Records"], &mut |records| {
            each_item(records, |record| {
                within(record, &["Payload", "Data", "NodeData"], &mut |node| {
                    in_node(node, engine, &mut lost)
                });
            });
        });
    }
    lost
}

fn in_node(node: &mut Visitor, engine: &PluginRegistrationContext, lost: &mut Vec<String>) {
    // Each kind of node keeps what all nodes share in a region of its own.
    for shared in ["Base", "BaseLight"] {
        within(node, &[shared], &mut |base| in_node(base, engine, lost));
    }
    let name: String = field(node, "Name");
    within(node, &["Scripts"], &mut |scripts| {
        each_item(scripts, |script| {
            let uuid: Uuid = field(script, "TypeUuid");
            if !uuid.is_nil()
                && !engine.serialization_context.script_constructors.map().contains_key(&uuid)
            {
                lost.push(format!(
                    "node \"{name}\": script {uuid} is unknown; register a script with that UUID"
                ));
            }
        });
    });
    if field(node, "IsResourceInstance") {
        within(node, &["Resource", "Data"], &mut |link| {
            let prefab = engine.resource_manager.state().request_uuid(field(link, "Uuid"));
            if block_on(prefab.clone()).is_err() {
                lost.push(format!(
                    "node \"{name}\": its prefab is {}",
                    unloadable(&prefab, engine.resource_manager)
                ));
            }
        });
    }
}

/// A field of the present region, or the default if it has none.
fn field<T: Visit + Default>(region: &mut Visitor, name: &str) -> T {
    let mut value = T::default();
    if value.visit(name, region).is_ok() { value } else { T::default() }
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
