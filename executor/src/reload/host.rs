//! A second plugin, which gives the reloader its turn in each tick of a game.

use super::{Notice, Reloader, Status, guarded, wrappers};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    gui::UserInterface,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use std::fmt;

type Between = dyn FnMut(&Reloader, &mut PluginContext) -> Option<Status>;

#[derive(Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Host {
    reloader: Reloader,
    between: Box<Between>,
    interface: Handle<UserInterface>,
    notice: Notice,
}

impl Reloader {
    /// A plugin that polls this and shows its news. `between` runs in each tick in which the code
    /// is not being swapped, and can give news of its own.
    pub fn into_plugin(
        self,
        between: impl FnMut(&Self, &mut PluginContext) -> Option<Status> + 'static,
    ) -> impl Plugin {
        Host {
            reloader: self,
            between: Box::new(between),
            interface: Handle::NONE,
            notice: Notice::default(),
        }
    }
}

/// The parts of the engine that reading a scene needs.
pub fn parts<'a>(context: &PluginContext<'a, '_>) -> PluginRegistrationContext<'a> {
    PluginRegistrationContext {
        serialization_context: context.serialization_context,
        widget_constructors: context.widget_constructors,
        dyn_type_constructors: context.dyn_type_constructors,
        resource_manager: context.resource_manager,
    }
}

impl Plugin for Host {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.reloader.make_way(context.graphics_context);
        let mut news = self.reloader.poll(context.scenes, &parts(context));
        if news.is_none() && !self.reloader.is_swapping() {
            news = guarded(|| (self.between)(&self.reloader, context)).flatten();
        }
        context.scenes.iter_mut().for_each(wrappers::guard);
        if self.interface.is_none() {
            self.interface = context.user_interfaces.add(UserInterface::new(Vector2::repeat(1.0)));
        }
        self.notice.update(context.user_interfaces.try_get_mut(self.interface)?, news);
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        wrappers::guard_prefabs(context.resource_manager);
        self.reloader.guard_render_passes(context.graphics_context);
        Ok(())
    }
}

/// This plugin is never reloaded, so it has nothing to carry over.
impl Visit for Host {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Host")
    }
}
