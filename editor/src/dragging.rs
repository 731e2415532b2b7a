//! Keeps "Failed to remap handle" out of the log when an asset or a node is dragged.
//!
//! The interface copies the dragged widget to show under the pointer, and warns that the copy's
//! tooltip and menu lie outside it. So those are taken off from the press until the copy is made.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        RcUiNodeHandle, UiNode,
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Each widget that has been stripped, with its tooltip and its menu.
#[derive(Default)]
pub struct QuietDrags(Vec<(Handle<UiNode>, [Option<RcUiNodeHandle>; 2])>);

impl EditorPlugin for QuietDrags {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let interface = editor.engine.user_interfaces.first_mut();
        match message.data() {
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. })
                if self.0.is_empty() =>
            {
                let Some((dragged, _)) =
                    interface.find_up(message.destination(), &mut |node| node.is_drag_allowed())
                else {
                    return;
                };
                for part in interface.traverse_handle_iter(dragged).collect::<Vec<_>>() {
                    let widget = &mut interface[part];
                    self.0.push((part, [widget.tooltip.take(), widget.context_menu.take()]));
                }
            }
            Some(WidgetMessage::DragStarted(_) | WidgetMessage::MouseUp { .. }) => {
                for (part, [tooltip, menu]) in self.0.drain(..) {
                    if let Ok(widget) = interface.try_get_node_mut(part) {
                        (widget.tooltip, widget.context_menu) = (tooltip, menu);
                    }
                }
            }
            _ => {}
        }
    }
}
