//! The `stormbow` command.

mod balance;
mod check;
mod cli;
mod crash;
#[cfg(feature = "hot-reload")]
mod dev;
mod files;
mod film;
mod logs;
mod opening;
mod shipped;
mod simulate;
mod window;

use clap::{CommandFactory, Parser, error::ErrorKind};
use cli::{Cli, Subcommand};
use directories::ProjectDirs;
use std::process::ExitCode;
use stormbow_game::files::DataFolder;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { data, profile, play, subcommand }: Cli) -> Result<(), String> {
    if subcommand.is_some() && (play.override_scene.is_some() || play.replay.is_some()) {
        let advice = "--override-scene and --replay go after the command that they are for";
        Cli::command().error(ErrorKind::ArgumentConflict, advice).exit();
    }
    logs::send_to_stderr();
    let usual = || Some(ProjectDirs::from("", "", "Stormbow")?.data_dir().to_owned());
    let profile = profile.or_else(usual);
    crash::report_to(profile.clone());
    let profile = profile.ok_or("there is no home folder for the profile; name one with --profile");
    let folder = data;
    let data = folder.as_deref().map_or_else(shipped::data, DataFolder::on_disk)?;
    match subcommand {
        None => window::play(&data, profile?, &play),
        Some(Subcommand::Simulate(options)) => simulate::run(&data, &options),
        Some(Subcommand::Balance(options)) => balance::run(&data, &options),
        Some(Subcommand::Check { paths }) => check::run(&data, &paths),
        Some(Subcommand::Unpack { folder }) => shipped::unpack(&data, &folder),
        Some(Subcommand::Film(options)) => film::run(&data, options),
        #[cfg(feature = "hot-reload")]
        Some(Subcommand::Dev(play)) => dev::run(folder, profile?, &play),
    }
}
