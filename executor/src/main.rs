//! The `stormbow` command.

mod balance;
mod check;
mod cli;
mod crash;
#[cfg(feature = "hot-reload")]
mod dev;
mod failure;
mod files;
mod film;
mod logs;
mod opening;
mod pattern;
mod shipped;
#[cfg(unix)]
mod signals;
mod simulate;
mod window;

use clap::{CommandFactory, Parser, error::ErrorKind};
use cli::{Cli, Play, Subcommand};
use directories::ProjectDirs;
use std::{path::Path, process::ExitCode};
use stormbow_game::{Launch, Trial};

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            failure::tell(&message);
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { data, profile, play, subcommand }: Cli) -> Result<(), String> {
    if subcommand.is_some() && (play.override_scene.is_some() || play.replay.is_some()) {
        let advice = "--override-scene and --replay go after the command that they are for";
        Cli::command().error(ErrorKind::ArgumentConflict, advice).exit();
    }
    // A menu passes no arguments, and a script that passes some must not be kept waiting.
    if std::env::args_os().len() == 1 {
        failure::show_to_a_player();
    }
    logs::send_to_stderr();
    let usual = || Some(ProjectDirs::from("", "", "Stormbow")?.data_dir().to_owned());
    let profile = profile.or_else(usual);
    crash::report_to(profile.clone());
    let profile = profile.ok_or("there is no home folder for the profile; name one with --profile");
    let (folder, own) = (data, shipped::data()?);
    // In a checkout, `--data data` names the game's own folder, which is no mod.
    let whole = |folder: &Path| {
        folder.canonicalize().map_err(|error| format!("{}: {error}", folder.display()))
    };
    let mod_folder = folder
        .as_deref()
        .map(whole)
        .transpose()?
        .filter(|folder| whole(&own.path("")).ok().as_ref() != Some(folder));
    let data = match &folder {
        Some(folder) => own.under_mod(folder)?,
        None => own,
    };
    let launch = |play: &Play| {
        let trial = Trial { file: play.override_scene.clone(), ..Trial::default() };
        profile.map(|profile_folder| Launch {
            profile_folder,
            mod_folder,
            trial,
            replay: play.replay.clone(),
            ..Launch::default()
        })
    };
    match subcommand {
        None => window::play(&data, launch(&play)?),
        Some(Subcommand::Simulate(options)) => simulate::run(&data, &options),
        Some(Subcommand::Balance(options)) => balance::run(&data, &options),
        Some(Subcommand::Pattern(options)) if options.show => {
            pattern::show(&data, launch(&play)?, &options)
        }
        Some(Subcommand::Pattern(options)) => pattern::run(&options),
        Some(Subcommand::Check { paths }) => check::run(&data, &paths),
        Some(Subcommand::Unpack { folder }) => shipped::unpack(&data, &folder),
        Some(Subcommand::Film(options)) => film::run(&data, options),
        #[cfg(feature = "hot-reload")]
        Some(Subcommand::Dev(options)) => dev::run(launch(&options.play)?, &options),
    }
}
