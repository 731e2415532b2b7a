//! Tries a reload on copies.
//!
//! The engine takes every script off its node before it knows that the new code can read them, and
//! one failure loses the rest.

use fyrox::{
    core::visitor::{Visit, Visitor, VisitorFlags, error::VisitError},
    engine::SerializationContext,
    gui::{
        constructor::new_widget_constructor_container,
        inspector::editors::PropertyEditorDefinitionContainer,
    },
    plugin::{Plugin, PluginRegistrationContext},
    resource::model::Model,
    scene::{Scene, SceneContainer},
    script::Script,
};
use std::{collections::BTreeSet, sync::Arc};

/// Checks that a new plugin registers, and can read each kind of script that is in use.
pub fn rehearse(
    plugin: &dyn Plugin,
    scenes: &SceneContainer,
    engine: &PluginRegistrationContext,
) -> Result<(), String> {
    let registry = Arc::new(SerializationContext::new());
    let context = PluginRegistrationContext {
        serialization_context: &registry,
        widget_constructors: &Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: &Arc::default(),
        resource_manager: engine.resource_manager,
    };
    super::guard::attempt(|| plugin.register(context))
        .map_err(|cause| format!("{cause}; do two scripts share a UUID?"))?
        .map_err(|error| format!("the new code failed to register: {error}"))?;
    plugin.register_property_editors(Arc::new(PropertyEditorDefinitionContainer::empty()));
    // The editor's menu of scripts can make one of any kind.
    for script in registry.script_constructors.map().values_mut() {
        (script.constructor)().clone().visit("Script", &mut Visitor::new()).ok();
    }

    let mut in_use = BTreeSet::new();
    let mut scripts = Vec::new();
    let mut gather = |scene: &Scene| {
        for node in scene.graph.linear_iter() {
            let new_kinds = node.scripts().filter(|script| in_use.insert(script.id()));
            scripts.extend(new_kinds.map(|script| (node.name().to_owned(), script.clone())));
        }
    };
    scenes.iter().for_each(&mut gather);
    let resources = engine.resource_manager.state().resources();
    for prefab in resources.iter().filter_map(|resource| resource.try_cast::<Model>()) {
        prefab.state().data().into_iter().for_each(|model| gather(model.get_scene()));
    }

    for (node, mut script) in scripts {
        let id = script.id();
        let known = engine.serialization_context.script_constructors.map();
        let Some(name) = known
            .get(&id)
            .filter(|old| old.assembly_name == plugin.assembly_name())
            .map(|old| old.name.clone())
        else {
            continue;
        };
        drop(known);
        let mut new = registry.script_constructors.try_create(&id).ok_or_else(|| {
            format!(
                "node \"{node}\" uses {name}, and the new code has no script with its UUID ({id})"
            )
        })?;
        carry_over(&mut script, &mut new, engine).map_err(|error| {
            format!("node \"{node}\": the new {name} cannot read the old one; give it #[visit(optional)] ({error})")
        })?;
    }
    Ok(())
}

fn carry_over(
    old: &mut Script,
    new: &mut Script,
    engine: &PluginRegistrationContext,
) -> Result<(), VisitError> {
    let mut writer = Visitor::new();
    writer.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    (**old).visit("Script", &mut writer)?;
    let mut reader = Visitor::load_from_memory(&writer.save_binary_to_vec()?)?;
    reader.blackboard.register(engine.serialization_context.clone());
    reader.blackboard.register(Arc::new(engine.resource_manager.clone()));
    (**new).visit("Script", &mut reader)
}
