//! `Stormbow.exe` in the Windows archive. It starts `bin\stormbow.exe`, which is a command too and
//! so would open a console, with none.

#![windows_subsystem = "windows"]

use std::{
    env, io,
    os::windows::process::CommandExt,
    process::{Command, Stdio},
};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;

fn main() -> io::Result<()> {
    Command::new(env::current_exe()?.with_file_name("bin").join("stormbow.exe"))
        .args(env::args_os().skip(1))
        .creation_flags(CREATE_NO_WINDOW)
        // With no terminal to write to, the game shows a failure in a message box.
        .stderr(Stdio::null())
        .spawn()
        .map(drop)
}
