//! The plugin. It registers the scripts and owns the screens; it holds no rules.

use crate::{
    kit::{self, engine::*},
    range,
    screens::Screens,
};
use fyrox::{
    engine::GraphicsContext,
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    renderer::QualitySettings,
};
use std::sync::Arc;

/// After a stall, the game catches up on this much time and drops the rest.
const MOST_LAG_SECONDS: f32 = 0.25;

/// Stormbow. It plays the scene that its host has added to the engine.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
#[visit(optional)]
pub struct Game {
    #[reflect(hidden)]
    screens: Screens,
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        range::register(&context.serialization_context.script_constructors);
        kit::register(self, &context)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        kit::register_property_editors(&editors);
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            // The default is for 3D, and costs a 2D scene three times the work for nothing.
            graphics.renderer.set_quality_settings(&QualitySettings::low())?;
        }
        Ok(())
    }

    fn on_loaded(&mut self, context: PluginContext) -> GameResult {
        kit::install_render_pass(context.graphics_context);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            self.screens.on_window_event(event, &mut context);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        *context.lag = context.lag.min(MOST_LAG_SECONDS);
        self.screens.update(context);
        Ok(())
    }
}
