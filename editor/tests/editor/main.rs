//! The real editor, and the inspector that it builds.

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the executor's tests use the rest")]
#[path = "../../../executor/tests/play/rig/mod.rs"]
mod rig;
#[cfg(target_os = "linux")]
mod tutorial;
#[cfg(target_os = "linux")]
mod window;

use fyrox::{
    core::reflect::Reflect, gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::Plugin,
};
use fyroxed_base::{
    message::MessageSender,
    plugins::inspector::editors::{
        make_property_editors_container, resource::ResourceFieldPropertyEditorDefinition,
    },
};
use stormbow_game::{Game, kit::BulletMl, simulate::headless_engine};

fn fields_without_an_editor(
    settings: &dyn Reflect,
    editors: &PropertyEditorDefinitionContainer,
    missing: &mut Vec<String>,
) {
    settings.fields_ref(&mut |fields| {
        for field in fields {
            let mut types = vec![field.value.field_value_as_any_ref().type_id()];
            let value = field.value.field_value_as_reflect();
            value.as_inheritable_variable(&mut |variable| match variable {
                Some(variable) => types.push(variable.inner_value_ref().as_any_raw().type_id()),
                None => fields_without_an_editor(value, editors, missing),
            });
            if !types.iter().all(|kind| editors.definitions().contains_key(kind))
                || field.doc.is_empty()
            {
                missing.push(format!("{}.{}", settings.type_name(), field.name));
            }
        }
    });
}

#[test]
fn every_field_of_every_script_has_an_editor_and_a_tooltip() {
    let engine = headless_engine();
    let sender = MessageSender(std::sync::mpsc::channel().0);
    let editors = std::sync::Arc::new(make_property_editors_container(
        sender.clone(),
        engine.resource_manager.clone(),
    ));
    editors.insert(ResourceFieldPropertyEditorDefinition::<BulletMl>::new(sender));
    // Twice, as after a reload.
    (0..2).for_each(|_| Game::default().register_property_editors(editors.clone()));
    let mut missing = Vec::new();
    let mut scripts = engine.serialization_context.script_constructors.map();
    scripts.values_mut().for_each(|script| {
        fields_without_an_editor(&(script.constructor)(), &editors, &mut missing)
    });
    assert_eq!((scripts.len() >= 10, missing), (true, Vec::new()));
}
