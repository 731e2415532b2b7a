//! Being asked to stop by the system, as at a logout or on Ctrl+C. The window closes as its own
//! button would close it, so a battle under way is paid for and saved.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    event_loop::EventLoopProxy,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
    low_level,
};

/// Wakes the event loop at the first signal. A second ends the program at once.
pub fn forward(to: EventLoopProxy<()>) -> std::io::Result<impl Plugin> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    std::thread::spawn(move || {
        for (count, signal) in signals.forever().enumerate() {
            if count > 0 || to.send_event(()).is_err() {
                low_level::emulate_default_handler(signal).ok();
            }
        }
    });
    Ok(Closer)
}

#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Closer;

impl Plugin for Closer {
    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        if *event == Event::UserEvent(()) {
            context.loop_controller.exit();
        }
        Ok(())
    }
}
