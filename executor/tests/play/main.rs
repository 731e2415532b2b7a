//! The real `stormbow` binary: its command line, its window under Xvfb, and hot reload.

mod command_line;
// Xvfb and xdotool are X11's, so these run on Linux alone; the README says so.
#[cfg(target_os = "linux")]
mod flashes;
#[cfg(target_os = "linux")]
mod game;
#[cfg(target_os = "linux")]
mod outside;
#[cfg(target_os = "linux")]
mod reload;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(target_os = "linux")]
mod scenes;
#[cfg(target_os = "linux")]
mod settings;
#[cfg(target_os = "linux")]
mod window;

use std::{path::Path, process::Command};

/// `stormbow`, run from the project's folder.
fn stormbow() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stormbow"));
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    command
}
