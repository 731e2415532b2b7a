//! The moment in which the window and the sound device are opened.
//!
//! The engine panics if it gets no OpenGL, and the system's graphics and sound libraries write pages
//! straight to standard error about each thing that they try. So that is shut until the first
//! tick, and a panic in getting graphics becomes one line.

use crate::{failure, logs};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::executor::Executor,
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use gag::Gag;
use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering},
};

static GAG: Mutex<Option<Gag>> = Mutex::new(None);
static AWAITS_GRAPHICS: AtomicBool = AtomicBool::new(false);

/// An executor with an event loop, which has taken over a prepared one's engine.
pub fn begin(mut prepared: Executor) -> Result<Executor, String> {
    let event_loop = EventLoop::new().map_err(|_| "There is no display to open a window on. Start Stormbow from a desktop, or try `stormbow simulate`, which needs none.")?;
    #[cfg(unix)]
    prepared.add_plugin(
        crate::signals::forward(event_loop.create_proxy())
            .map_err(|error| format!("signals cannot be caught: {error}"))?,
    );
    let mut executor = Executor::new(Some(event_loop));
    std::mem::swap(&mut *executor, &mut *prepared);
    executor.add_plugin(Opening::default());
    AWAITS_GRAPHICS.store(true, Ordering::Relaxed);
    logs::speak(false);
    set_gag(Gag::stderr().ok());
    Ok(executor)
}

fn set_gag(gag: Option<Gag>) {
    if let Ok(mut held) = GAG.lock() {
        *held = gag;
    }
}

/// Call it on a panic, with the source file that it came from.
pub fn exit_if_it_failed(cause: &str, file: &str) {
    set_gag(None);
    if AWAITS_GRAPHICS.load(Ordering::Relaxed) && is_about_graphics(cause, file) {
        let cause = cause.lines().next().unwrap_or_default().replace(['"', '\\'], "");
        failure::tell(&format!(
            "Stormbow needs OpenGL 3.3; install or update your graphics driver. The engine said: {cause}"
        ));
        std::process::exit(1);
    }
}

fn is_about_graphics(cause: &str, file: &str) -> bool {
    cause.starts_with("Unable to initialize graphics context")
        || ["fyrox-graphics-gl-", "glutin-", "glow-"].iter().any(|name| file.contains(name))
}

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Opening {
    ticked: bool,
}

impl Plugin for Opening {
    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        AWAITS_GRAPHICS.store(false, Ordering::Relaxed);
        logs::speak(true);
        Ok(())
    }

    /// By now the game, which is ahead of this in the order, has opened its sound device.
    fn update(&mut self, _: &mut PluginContext) -> GameResult {
        if !std::mem::replace(&mut self.ticked, true) {
            set_gag(None);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::is_about_graphics;

    #[test]
    fn an_early_panic_is_blamed_on_opengl_only_if_it_came_from_there() {
        let panics = [
            (
                "Unable to initialize graphics context!: no",
                "fyrox-impl-1.0.1/src/engine/executor.rs",
            ),
            ("called `Option::unwrap()`", "fyrox-graphics-gl-1.0.1/src/server.rs"),
            ("failed to spawn thread", "library/std/src/thread/mod.rs"),
            ("index out of bounds", "game/kit/src/render/glow.rs"),
        ];
        assert_eq!(
            panics.map(|(cause, file)| is_about_graphics(cause, file)),
            [true, true, false, false]
        );
    }
}
