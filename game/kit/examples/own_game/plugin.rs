//! The plugin. The two `kit::register` lines are all that the kit needs.

use crate::fighters::{Boss, Ship};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    renderer::QualitySettings,
};
use std::sync::Arc;
use stormbow_kit::{self as kit, Arena, engine::*};

#[derive(Clone, Debug, Default, Visit, Reflect)]
pub struct OwnGame {
    scene: Handle<Scene>,
    over_seconds: f32,
}

impl Plugin for OwnGame {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.script_constructors.add::<Boss>("Boss").add::<Ship>("Ship");
        kit::register(self, &context)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        kit::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        Ok(renderer.set_quality_settings(&QualitySettings::low())?)
    }

    /// A fighter that falls slows the scene, and then the fight starts again.
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let arena = context.scenes.try_get(self.scene).ok().and_then(|it| Arena::of(&it.graph));
        self.over_seconds += arena.map_or(9.0, |it| (1.0 - *it.time_scale) * context.dt);
        if self.over_seconds > 2.0 {
            context.scenes.clear();
            *self = Self { scene: context.scenes.add(crate::scene::fight()), over_seconds: 0.0 };
        }
        Ok(())
    }
}
