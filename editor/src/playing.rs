//! Keeps the editor usable while the game that it has launched runs.

use executor::reload::fixed_width_font;
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    gui::{message::UiMessage, text::TextMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Mode, plugin::EditorPlugin};
use std::sync::atomic::Ordering;

#[derive(Default)]
pub struct EditWhilePlaying {
    /// Updates for which the editor may still be greying out its panels.
    updates_left: u8,
}

impl EditorPlugin for EditWhilePlaying {
    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.updates_left = if matches!(editor.mode, Mode::Play { .. }) { 2 } else { 0 };
        // Play has been pressed again, and the new game takes this one's place.
        if matches!(editor.mode, Mode::Build { play_after_build: true, .. })
            && let Some((mut game, is_read)) = editor.running_game_process.take()
        {
            is_read.store(false, Ordering::SeqCst);
            Log::verify(game.kill().and_then(|()| game.wait()));
        }
    }

    fn on_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        self.updates_left = self.updates_left.saturating_sub(1);
    }

    /// The panels and the build's log are private, so they are known by the messages sent to them.
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (interface, widget) = (editor.engine.user_interfaces.first(), message.destination());
        if self.updates_left > 0 && matches!(message.data(), Some(WidgetMessage::Enabled(false))) {
            interface.send(widget, WidgetMessage::Enabled(true));
        }
        if let (Mode::Build { .. }, Some(TextMessage::Text(log))) = (&editor.mode, message.data())
            && log.contains('\n')
        {
            interface.send(widget, TextMessage::Font(fixed_width_font()));
        }
    }
}
