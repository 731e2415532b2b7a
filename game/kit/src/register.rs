//! Making the kit known to the engine and the editor.

use super::{
    Arena, Beam, BulletPool, Chain, Course, Fault, Fires, Forks, Hitbox, Life, Lightning, OverLife,
    Settings, Strands, Trail, Weapon, engine::*, render,
};
use fyrox::{
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer,
        enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
        inherit::InheritablePropertyEditorDefinition,
        inspectable::InspectablePropertyEditorDefinition,
    },
    plugin::{Plugin, PluginRegistrationContext},
    script::{Script, constructor::ScriptConstructor},
};
use std::{any::TypeId, fmt::Debug, str::FromStr};

/// Registers the kit's scripts and its resource. Call it from your plugin's `register`.
///
/// They are registered as that plugin's own, so they and their render pass hot-reload with it.
pub fn register<P: Plugin>(_plugin: &P, context: &PluginRegistrationContext) -> GameResult {
    // Anything lost before now was lost in a rehearsal.
    super::take_lost_state();
    super::add_loader(context.resource_manager);
    render::set_owner(TypeId::of::<P>());
    add::<P, Arena>(context, "Arena");
    add::<P, Beam>(context, "Beam");
    add::<P, BulletPool>(context, "BulletPool");
    add::<P, Hitbox>(context, "Hitbox");
    add::<P, Lightning>(context, "Lightning");
    add::<P, Weapon>(context, "Weapon");
    Ok(())
}

/// The engine's own `add` would name this crate as the owner, and panics the second time.
fn add<P: Plugin, T: ScriptTrait + TypeUuidProvider + Default>(
    context: &PluginRegistrationContext,
    name: &str,
) {
    let constructor = ScriptConstructor {
        constructor: Box::new(|| Script::new(T::default())),
        name: name.to_owned(),
        source_path: T::source_path(),
        assembly_name: P::type_assembly_name(),
    };
    context.serialization_context.script_constructors.map().insert(T::type_uuid(), constructor);
}

/// Gives the inspector an editor for each of the kit's field types. Call it from your plugin's
/// `register_property_editors`.
pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    for_each_choice!(add_choice(editors));
    editors.insert(InspectablePropertyEditorDefinition::<Chain>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Course>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Fires>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Forks>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Life>::new());
    editors.insert(InspectablePropertyEditorDefinition::<OverLife>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Strands>::new());
    editors.insert(InspectablePropertyEditorDefinition::<Trail>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Option<super::BulletMlResource>>::new());
}

/// The engine's `register_inheritable_enum` panics the second time.
fn add_choice<T>(editors: &PropertyEditorDefinitionContainer)
where
    T: InspectableEnum + PartialEq + strum::VariantNames + AsRef<str> + FromStr<Err: Debug>,
{
    editors.insert(EnumPropertyEditorDefinition::<T>::new());
    editors.insert(InheritablePropertyEditorDefinition::<T>::new());
}

/// The first bad setting of a script: any number out of its range or handle to a deleted node,
/// and then, for the kit's scripts, their own rules.
pub fn check_script(script: &Script, graph: &Graph) -> Result<(), Fault> {
    fn rules<T: ScriptTrait + Settings>(script: &Script, graph: &Graph) -> Result<(), Fault> {
        script.cast::<T>().map_or(Ok(()), |script| script.check_rules(graph))
    }
    super::check_fields(script, graph)?;
    rules::<Arena>(script, graph)?;
    rules::<BulletPool>(script, graph)?;
    rules::<Lightning>(script, graph)?;
    rules::<Weapon>(script, graph)
}
