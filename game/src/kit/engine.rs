//! The engine names and lookups that nearly every script needs, for one `use` line.

pub use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{Scene, graph::Graph, node::Node},
    script::{ScriptContext, ScriptTrait},
};

/// A colour with its opacity multiplied.
pub fn faded(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((f32::from(color.a) * opacity.min(1.0)) as u8)
}

/// A node's first script of a type, if the node is still there and has one.
pub(crate) fn script<T: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&T> {
    graph.try_get_node(node).ok()?.try_get_script()
}

/// As [`script`], to change it.
pub(crate) fn script_mut<T: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut T> {
    graph.try_get_node_mut(node).ok()?.try_get_script_mut()
}
