//! The `stormbow` command.

mod balance;
mod check;
mod cli;
#[cfg(feature = "hot-reload")]
mod dev;
mod files;
mod logs;
mod simulate;
mod window;

use clap::Parser;
use cli::{Cli, Subcommand};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cli { data, profile, play, subcommand } = Cli::parse();
    logs::send_to_stderr();
    let outcome = match subcommand {
        None => window::play(&data, profile, &play),
        Some(Subcommand::Simulate(options)) => simulate::run(&data, &options),
        Some(Subcommand::Balance(options)) => balance::run(&data, &options),
        Some(Subcommand::Check { paths }) => check::run(&data, &paths),
        #[cfg(feature = "hot-reload")]
        Some(Subcommand::Dev(play)) => dev::run(&data, profile, &play),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}
