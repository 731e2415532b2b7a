//! `stormbow simulate`.

use crate::{
    cli::Simulate,
    files::{SceneFile, use_data},
};
use std::{io::Write, path::Path};
use stormbow_game::{
    kit::Command,
    simulate::{Simulation, headless_engine},
};

pub fn run(data: &Path, options: &Simulate) -> Result<(), String> {
    let file = SceneFile::read_or_first(options.scene.as_deref(), data)?;
    let engine = headless_engine();
    use_data(&engine, data)?;
    let scene = file.open(&engine, &options.set)?;
    let mut simulation = Simulation::new(engine, scene);
    if let Some(arena) = simulation.arena_mut() {
        *arena.seed = options.seed.unwrap_or(*arena.seed);
    }
    if let Some(point) = options.hold {
        simulation.command(Command::Aim(point));
        simulation.command(Command::Press);
    }
    simulation.run(options.ticks);
    let report = simulation.report(options.dump).to_string();
    writeln!(std::io::stdout(), "{report}").map_err(|error| format!("standard output: {error}"))
}
