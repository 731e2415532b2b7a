//! The `Marker` script.

use crate::kit::{BulletPool, Point, Shot, engine::*};

/// Shows each event of a pool as a still bullet of this node's own BulletPool, in a frame for each
/// kind.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7f3a61d8-c294-4b05-8e7d-52b0a9c4e1f6")]
#[visit(optional)]
pub struct Marker {
    /// The node whose BulletPool reports the events.
    pub pool: InheritableVariable<Handle<Node>>,
}

/// Leaves a still bullet of a node's pool, some frames after its usual one.
pub(super) fn mark(graph: &mut Graph, node: Handle<Node>, position: Point, frames: u32) {
    if let Some(marks) = script_mut::<BulletPool>(graph, node) {
        marks.fire(Shot { frame: *marks.frame + frames, ..marks.shot(position, Point::zeros()) });
    }
}

impl ScriptTrait for Marker {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let events = script::<BulletPool>(graph, *self.pool).map(|pool| pool.events().to_vec());
        for event in events.unwrap_or_default() {
            mark(graph, context.handle, event.position, event.kind() as u32);
        }
        Ok(())
    }
}
