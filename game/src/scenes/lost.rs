//! What the engine would drop from a scene file as it opens it.
//!
//! It drops a script with an unknown UUID, and the later ones on its node, without a word. It
//! deletes each instance of a prefab that does not load. Only the file itself can tell.

use super::{
    faults::unloadable,
    raw::{each_item, each_node, field, within},
};
use crate::{job::wait_for, kit::engine::*};
use fyrox::plugin::PluginRegistrationContext;

/// One sentence for each unknown script in a scene file, and for each instance of a lost prefab.
pub fn losses(file: &mut Visitor, engine: &PluginRegistrationContext) -> Vec<String> {
    let mut lost = Vec::new();
    each_node(file, &mut |_, node| in_node(node, engine, &mut lost));
    lost
}

fn in_node(node: &mut Visitor, engine: &PluginRegistrationContext, lost: &mut Vec<String>) {
    let name: String = field(node, "Name");
    within(node, &["Scripts"], &mut |scripts| {
        each_item(scripts, |_, script| {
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
            if wait_for(prefab.clone()).is_none_or(|loaded| loaded.is_err()) {
                lost.push(format!(
                    "node \"{name}\": its prefab is {}",
                    unloadable(&prefab, engine.resource_manager)
                ));
            }
        });
    }
}
