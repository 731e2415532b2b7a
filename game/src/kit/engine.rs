//! The engine names that nearly every script needs, for one `use` line.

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
