//! Makes the ticks on the way to a moment cheaper.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use std::{cell::Cell, fmt, rc::Rc};

/// The engine asks the display for the window's size twice in each tick, and waits for the answers.
/// So its graphics are put away for as long as another tick follows with no frame between. Add this
/// after every plugin that sets the lag.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
pub struct Hurry {
    #[visit(skip)]
    put_away: Option<GraphicsContext>,
    /// Set this in each tick in which no code is swapped. A swap must find the old render passes.
    #[visit(skip)]
    pub is_allowed: Rc<Cell<bool>>,
}

impl Plugin for Hurry {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(graphics) = self.put_away.take() {
            *context.graphics_context = graphics;
        }
        if self.is_allowed.take() && *context.lag > 2.5 * context.dt {
            let none = GraphicsContext::Uninitialized(Default::default());
            self.put_away = Some(std::mem::replace(context.graphics_context, none));
        }
        Ok(())
    }
}

impl fmt::Debug for Hurry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Hurry")
    }
}
