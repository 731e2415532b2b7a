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

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// A colour with its opacity multiplied.
pub fn faded(color: Color, opacity: f32) -> Color {
    color.with_new_alpha((f32::from(color.a) * opacity.min(1.0)) as u8)
}

/// A node's first script of a type, if the node is still there and has one.
pub fn script<T: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&T> {
    graph.try_get_node(node).ok()?.try_get_script()
}

/// As [`script`], to change it.
pub fn script_mut<T: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut T> {
    graph.try_get_node_mut(node).ok()?.try_get_script_mut()
}

/// Lends a node's first script of a type together with the rest of the graph, in which a default
/// one stands in for it meanwhile.
pub fn lend<T: ScriptTrait + Default, R>(
    graph: &mut Graph,
    node: Handle<Node>,
    work: impl FnOnce(&mut T, &mut Graph) -> R,
) -> Option<R> {
    lend_which(graph, node, |_| true, &mut T::default(), work)
}

/// As [`lend`], for the first script that is `wanted`. It goes back even after a panic, which a
/// host that reloads code survives.
#[inline]
pub(crate) fn lend_which<T: ScriptTrait, R>(
    graph: &mut Graph,
    node: Handle<Node>,
    wanted: impl Fn(&T) -> bool,
    spare: &mut T,
    work: impl FnOnce(&mut T, &mut Graph) -> R,
) -> Option<R> {
    let mut scripts = graph.try_get_node_mut(node).ok()?.try_get_scripts_mut::<T>();
    let script = scripts.find(|script| wanted(script))?;
    std::mem::swap(script, spare);
    let home: *const T = script;
    drop(scripts);
    let outcome = catch_unwind(AssertUnwindSafe(|| work(spare, graph)));
    if let Ok(node) = graph.try_get_node_mut(node)
        && let Some(script) =
            node.try_get_scripts_mut::<T>().find(|script| std::ptr::eq(*script, home))
    {
        std::mem::swap(script, spare);
    }
    Some(outcome.unwrap_or_else(|panic| resume_unwind(panic)))
}
