//! Surviving a panic in reloaded code.
//!
//! The engine's loop cannot be resumed once a panic has unwound through it, so each call into the
//! library is caught where it is made. After a panic no more are made until other code is in.

use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static HALTED: Cell<bool> = const { Cell::new(false) };
    /// The last guarded panic's cause and place.
    static CAUSE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Calls reloaded code, unless that has panicked. The [`Reloader`](super::Reloader) hears of a
/// panic, and goes back to the last good code.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    let stop = |cause| {
        HALTED.set(true);
        CAUSE.set(Some(cause));
    };
    (!HALTED.get()).then(|| attempt(work).map_err(stop).ok()).flatten()
}

/// Calls code, and gives the cause and the place of any panic.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let crash = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match GUARDED.get() {
            true => CAUSE.set(Some(panic.to_string().replacen(":\n", ": ", 1))),
            false => crash(panic),
        }));
    });
    let was_guarded = GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(was_guarded);
    outcome.map_err(|_| format!("the code {}", CAUSE.take().as_deref().unwrap_or("panicked")))
}

/// The cause of the panic that has stopped the code, once.
pub fn take_panic() -> Option<String> {
    HALTED.get().then(|| CAUSE.take()).flatten()
}

/// Lets calls through again, because other code is in.
pub fn resume() {
    HALTED.set(false);
}

pub fn is_halted() -> bool {
    HALTED.get()
}
