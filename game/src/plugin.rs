//! The plugin. It registers the scripts and owns the screens; it holds no rules.

use crate::{
    battle,
    kit::{self, engine::*},
    range,
    screens::{Host, Launch, Window},
    spectacle::Spectacle,
};
use fyrox::{
    asset::manager::ResourceManager,
    engine::GraphicsContext,
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    renderer::QualitySettings,
};
use std::sync::{Arc, OnceLock};

/// Does some work, or else notes that it panicked.
pub type Guard = fn(&mut dyn FnMut());

/// Set by a host that reloads code.
pub static GUARD: OnceLock<Guard> = OnceLock::new();

fn guarded(mut work: impl FnMut()) -> GameResult {
    GUARD.get().unwrap_or(&((|work| work()) as Guard))(&mut work);
    Ok(())
}

/// Stormbow. If its host has added a scene to the engine it plays that, and else opens the title.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
#[visit(optional)]
pub struct Game {
    launch: Launch,
    #[reflect(hidden)]
    window: Window,
}

impl Game {
    /// The game, for an engine that already has its data. The title's pictures begin to load at
    /// once, while the window is still being opened.
    pub fn new(launch: Launch, resources: &ResourceManager) -> Self {
        Self { launch, window: Window::new(resources) }
    }

    /// The same game, in something other than a desktop.
    pub fn hosted_by(mut self, host: impl Host + 'static) -> Self {
        self.window.set_host(host);
        self
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        battle::register(&context.serialization_context.script_constructors);
        context.serialization_context.script_constructors.add::<Spectacle>("Spectacle");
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

    fn on_loaded(&mut self, mut context: PluginContext) -> GameResult {
        guarded(|| {
            kit::install_render_pass(context.graphics_context);
            self.window.on_reloaded(&mut context);
        })
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        guarded(|| self.window.on_event(event, &mut context, &self.launch))
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        guarded(|| self.window.update(context, &mut self.launch))
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        guarded(|| self.window.draw(&mut context))
    }
}
