//! What the plugin shows above the scene.

mod labels;
mod overlay;

use crate::kit::{Point, engine::*};
use fyrox::{
    event::WindowEvent,
    gui::UserInterface,
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
};

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Screens {
    interface: Handle<UserInterface>,
    labels: labels::Labels,
    overlay: overlay::Overlay,
}

impl Screens {
    pub fn on_window_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        if let WindowEvent::KeyboardInput { event, .. } = event
            && event.physical_key == PhysicalKey::Code(KeyCode::F3)
            && event.state.is_pressed()
            && !event.repeat
        {
            context.scenes.iter_mut().for_each(|scene| overlay::toggle(&mut scene.graph));
        }
    }

    pub fn update(&mut self, context: &mut PluginContext) {
        if self.interface.is_none() {
            self.interface = context.user_interfaces.add(UserInterface::new(Point::repeat(1.0)));
        }
        let (Some(scene), Ok(interface)) =
            (context.scenes.iter().next(), context.user_interfaces.try_get_mut(self.interface))
        else {
            return;
        };
        self.labels.update(&scene.graph, interface);
        self.overlay.update(
            &scene.graph,
            interface,
            context.graphics_context,
            context.performance_statistics,
        );
    }
}
