//! Setting a script's field, as a step that can be undone.

use fyrox::scene::graph::Graph;
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use stormbow_kit::{Grip, engine::*};

/// Each use swaps the field's value with the one that this holds.
#[derive(Debug)]
pub struct SetField {
    script: (Handle<Node>, usize),
    field: String,
    value: Option<Box<dyn Reflect>>,
}

impl From<Grip> for SetField {
    fn from(Grip { script, field, dragged, .. }: Grip) -> Self {
        Self { script, field: field.to_owned(), value: Some(dragged) }
    }
}

impl SetField {
    pub fn swap(&mut self, graph: &mut Graph) {
        let (node, index) = self.script;
        let script = graph.try_get_node_mut(node).ok().and_then(|node| node.script_mut(index));
        if let Some((script, value)) = script.zip(self.value.take()) {
            (script as &mut dyn Reflect)
                .set_field_by_path(&self.field, value, &mut |old| self.value = old.ok());
        }
    }
}

impl CommandTrait for SetField {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Drag {}", self.field)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.swap(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
