//! Saying why the game cannot go on, where a player will see it.

use std::{
    io::IsTerminal,
    sync::atomic::{AtomicBool, Ordering},
};

static IS_FOR_A_PLAYER: AtomicBool = AtomicBool::new(false);

/// From now on, a failure that no terminal would show is put in a message box too.
pub fn show_to_a_player() {
    IS_FOR_A_PLAYER.store(true, Ordering::Relaxed);
}

/// Call it just before the program ends.
pub fn tell(message: &str) {
    eprintln!("{message}");
    if IS_FOR_A_PLAYER.swap(false, Ordering::Relaxed) && !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Stormbow").set_description(message).show();
    }
}
