//! Keeps the inspector from taking a value that it has been shown for an edit.
//!
//! The engine's inspector loses the mark of "only shown" on inheritable fields. Each drag or undo
//! would then add a second step that changes nothing, and no earlier step could ever be undone.

use fyrox::{
    core::pool::Handle,
    gui::{inspector::InspectorMessage, message::UiMessage},
};
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

#[derive(Default)]
pub struct Echoes {
    /// The inspector has been shown new values in this update, after the last of the user's input.
    pub are_due: bool,
}

impl Echoes {
    /// Plugins hear a message in their order, so the inspector's goes last.
    pub fn listen_first(editor: &mut Editor) {
        let plugins = &mut editor.plugins.0;
        let inspector = plugins
            .iter_mut()
            .find_map(|slot| slot.take_if(|plugin| (**plugin).as_any().is::<InspectorPlugin>()));
        plugins.push(inspector);
    }

    pub fn silence(&self, message: &mut UiMessage) {
        if self.are_due && matches!(message.data(), Some(InspectorMessage::PropertyChanged(_))) {
            message.destination = Handle::NONE;
        }
    }
}
