//! The Fyrox editor, hosting Stormbow's plugin through the hot reloader.
//!
//! The scripts come from the reloaded library, so nothing here may name a script type.

mod dragging;
mod framing;
mod inspector;
mod patterns;
mod playing;
mod protect;
mod settings;
mod tools;
mod waves;

use clap::Parser;
use executor::reload::{Project, Reloader};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use stormbow_game::scenes::BATTLE_SCENE;

/// The Fyrox editor, with Stormbow's scripts.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Scenes or prefabs to open [default: the battle]
    #[arg(value_name = "PATH")]
    scenes: Vec<PathBuf>,
}

fn main() -> ExitCode {
    match run(Cli::parse().scenes) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut scenes: Vec<PathBuf>) -> Result<(), String> {
    let project = Project::stormbow()?;
    if scenes.is_empty() {
        scenes.push(Path::new("data").join(BATTLE_SCENE));
    }
    if let Some(missing) = scenes.iter().find(|scene| !scene.is_file()) {
        return Err(format!("{}: no such file", missing.display()));
    }
    let event_loop = EventLoop::new().map_err(|error| format!("cannot open a window: {error}"))?;
    let startup =
        StartupData { working_directory: project.root.clone(), scenes, named_objects: false };
    let (reloader, game) = Reloader::start(project)?;
    let mut editor = Editor::new_with_settings(Some(startup), settings::first_run());
    editor.add_dynamic_plugin_custom(game)?;
    let patterns = patterns::Patterns::watch(Path::new("data"), &editor.engine.resource_manager)?;
    let tools = tools::Tools::new(reloader, patterns);
    let previews = tools.previews();
    editor.add_editor_plugin(tools);
    editor.add_editor_plugin(previews);
    editor.add_editor_plugin(inspector::ScriptsFirst::default());
    editor.add_editor_plugin(dragging::QuietDrags::default());
    editor.add_editor_plugin(playing::EditWhilePlaying::default());
    editor.add_editor_plugin(waves::WavesPanel::new(Path::new("data"))?);
    editor.run(event_loop);
    Ok(())
}
