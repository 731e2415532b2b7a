//! The example game, built as a project of its own outside the workspace.

use crate::rig::{ProjectCopy, Screen};
use std::fs;

/// The patch and `gilrs` are here only because the engine in the shared target folder was built with
/// them. `gilrs` shares a crate with the engine's macros, which changes how cargo builds those.
const MANIFEST: &str = r#"
[package]
name = "own-game"
version = "0.1.0"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[dependencies]
fyrox = "1.0.1"
gilrs = "0.11"
stormbow-kit = { path = "../stormbow/game/kit" }
stormbow_game = { package = "stormbow-game", path = "../stormbow/game", default-features = false }

[workspace]
members = ["host", "executor/audio"]
resolver = "3"

[patch.crates-io]
tinyaudio = { path = "executor/audio" }
"#;

/// The last two are here only to ask for the features that the shared target folder was built with.
const HOST_MANIFEST: &str = r#"
[package]
name = "own-host"
version = "0.1.0"
edition = "2024"

[dependencies]
executor = { path = "../../stormbow/executor", default-features = false, features = ["reloader"] }
fyrox = "1.0.1"
fyroxed_base = { version = "1.0.1", features = ["dylib_engine"] }
toml = { version = "1", default-features = false, features = ["parse", "serde"] }
"#;

const LIBRARY: &str = "mod fighters;
mod plugin;
mod scene;
pub use stormbow_game::kit::Weapon;
#[unsafe(no_mangle)]
pub fn fyrox_plugin() -> Box<dyn fyrox::plugin::Plugin> { Box::new(plugin::OwnGame::default()) }";

#[test]
fn another_game_builds_on_the_kit_alone_and_hot_reloads() {
    let screen = Screen::new();
    let folder = std::env::temp_dir().join("stormbow-outside-test");
    let stormbow = ProjectCopy::at(folder.join("stormbow"));

    let workspace = stormbow.read("Cargo.toml");
    let [from, to] = ["[profile.dev]", "[profile.web]"].map(|table| workspace.find(table).unwrap());
    let (own, profiles) = (ProjectCopy { root: folder.join("own") }, &workspace[from..to]);
    own.take("executor/audio");
    for (file, text) in [
        ("Cargo.toml", &format!("{MANIFEST}{profiles}")[..]),
        ("Cargo.lock", &stormbow.read("Cargo.lock")),
        ("src/lib.rs", LIBRARY),
        ("host/Cargo.toml", HOST_MANIFEST),
        ("host/src/main.rs", &stormbow.read("executor/examples/own_host.rs")),
    ] {
        fs::create_dir_all(own.root.join(file).parent().unwrap()).unwrap();
        fs::write(own.root.join(file), text).unwrap();
    }
    for file in ["fighters.rs", "plugin.rs", "scene.rs", "spiral.xml"] {
        let text = stormbow.read(&format!("game/kit/examples/own_game/{file}"));
        fs::write(own.root.join("src").join(file), text).unwrap();
    }
    let built =
        own.command(env!("CARGO")).args(["build", "--offline", "--workspace"]).output().unwrap();
    let said = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{said}");
    assert!(!said.contains("Compiling fyrox"), "another engine replaced the tests' own:\n{said}");

    let mut app = screen.start(
        &mut own.command(ProjectCopy::target_folder().join("debug/own-host").to_str().unwrap()),
    );
    app.see("a yellow bolt", |picture| picture.count([255, 255, 0]) > 200);
    own.edit("src/fighters.rs", "opaque(255, 255, 0)", "opaque(255, 0, 255)");
    app.see("a magenta bolt", |picture| picture.count([255, 0, 255]) > 200);
    assert_eq!(app.close(), Some(0));
    fs::remove_dir_all(folder).unwrap();
}
