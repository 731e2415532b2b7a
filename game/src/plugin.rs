//! The plugin. It registers the scripts and owns the screens; it holds no rules.

use crate::{
    battle,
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
use std::{path::PathBuf, sync::Arc};

/// Stormbow. If its host has added a scene to the engine it plays that, and else opens the title.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
#[visit(optional)]
pub struct Game {
    /// The folder of the player's profile and replays.
    pub profile_folder: PathBuf,
    /// A replay to show in place of the title.
    pub replay: Option<PathBuf>,
    #[reflect(hidden)]
    screens: Screens,
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        battle::register(&context.serialization_context.script_constructors);
        range::register(&context.serialization_context.script_constructors);
        kit::register(self, &context)
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        battle::register_property_editors(&editors);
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
        self.screens.update(context, &self.profile_folder, self.replay.take());
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.screens.draw(&mut context);
        Ok(())
    }
}
