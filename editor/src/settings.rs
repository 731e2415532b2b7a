//! The editor's settings until the user has their own `settings.ron`.
//!
//! That file mixes build profiles with personal state, so it is not in the repository.

use fyrox::renderer::QualitySettings;
use fyrox_build_tools::{BuildProfile, CommandDescriptor};
use fyroxed_base::settings::Settings;

/// The arguments with which cargo runs the game.
pub const RUN: [&str; 5] = ["run", "--quiet", "--bin", "stormbow", "--"];

pub fn first_run() -> Settings {
    let mut settings = Settings::default();
    settings.build.profiles = vec![profile("Hot reload", &["dev"]), profile("Plain", &[])];
    settings.graphics.quality = QualitySettings::low();
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_camera_bounds = false;
    settings
}

/// The stock profiles select one package, which changes the features and builds the engine anew.
fn profile(name: &str, game_arguments: &[&str]) -> BuildProfile {
    let cargo = |arguments: &[&str]| CommandDescriptor {
        command: "cargo".to_owned(),
        args: arguments.iter().map(|&argument| argument.to_owned()).collect(),
        environment_variables: Vec::new(),
        skip_passthrough_marker: true,
    };
    BuildProfile {
        name: name.to_owned(),
        build_commands: vec![cargo(&["build", "--bin", "stormbow"])],
        run_command: cargo(&[&RUN, game_arguments].concat()),
    }
}
