//! `stormbow simulate`.

use crate::{
    cli::Simulate,
    files::{open_scene, use_data},
    logs,
};
use fyrox::{engine::Engine, scene::Scene};
use std::io::Write;
use stormbow_game::{
    battle::{Battle, Commander},
    campaign::{Campaign, Replay, Start},
    files::DataFolder,
    kit::{Arena, Command},
    scenes::{BATTLE_SCENE, SceneFile, script_faults},
    simulate::{Simulation, headless_engine},
};

/// With no `--ticks`: ten seconds of a scene, and a battle to its end or for an hour.
const SCENE_TICKS: u64 = 600;
const BATTLE_TICKS: u64 = 216_000;

pub fn run(data: &DataFolder, options: &Simulate) -> Result<(), String> {
    let file = options
        .scene
        .as_deref()
        .map_or_else(|| SceneFile::from_data(data, data.path(BATTLE_SCENE)), SceneFile::read)?;
    let replay = options.replay.as_deref().map(Replay::read).transpose()?;
    let record = options.record.as_deref();
    let engine = headless_engine();
    use_data(&engine, data);
    let mut scene = open_scene(&file, &engine, &options.set)?;
    if let Some(arena) = Arena::join(&mut scene.graph) {
        *arena.seed = options.seed.unwrap_or(*arena.seed);
    }
    let is_battle = Battle::of(&scene.graph).is_some();
    if !is_battle
        && (options.bot || options.stage.is_some() || replay.is_some() || record.is_some())
    {
        return Err(format!(
            "{}: its root has no Battle script, which --stage, --bot, --replay and --record need",
            file.name.display()
        ));
    }
    let begun =
        is_battle.then(|| begin(&mut scene, &engine, options, replay.as_ref())).transpose()?;

    let mut simulation = Simulation::new(engine, scene);
    if let Some(point) = options.hold {
        simulation.command(Command::Aim(point));
        simulation.command(Command::Press);
    }
    let whole = replay
        .as_ref()
        .map_or(if is_battle { BATTLE_TICKS } else { SCENE_TICKS }, |replay| replay.ticks.into());
    logs::quietly(|| simulation.fight(options.ticks.unwrap_or(whole)));
    // A script can pass a limit as it runs, and is then stopped.
    let graph = &simulation.scene().graph;
    if let Some(fault) = graph.linear_iter().find_map(|node| script_faults(node, graph).next()) {
        return Err(format!("{}: {fault}", file.name.display()));
    }

    let mut report = simulation.report(options.dump);
    if let Some((start, battle)) = begun.zip(simulation.battle()) {
        report["stage"] = start.stage.into();
        if let Some(replay) = replay {
            replay.warning(battle.rules()).inspect(|warning| eprintln!("{warning}"));
            report["replay"]["same_rules"] = (replay.rules == battle.rules()).into();
            report["replay"]["recorded_hash"] = replay.hash.into();
        }
        record
            .zip(Replay::of(graph, start))
            .map(|(file, replay)| replay.write(file))
            .transpose()?;
    }
    writeln!(std::io::stdout(), "{report}").map_err(|error| format!("standard output: {error}"))
}

/// Starts the scene's battle. Gives its start.
fn begin(
    scene: &mut Scene,
    engine: &Engine,
    options: &Simulate,
    replay: Option<&Replay>,
) -> Result<Start, String> {
    let campaign = Campaign::load(&engine.resource_manager)?;
    let seed = Arena::of(&scene.graph).map_or(1, |arena| *arena.seed);
    let stage =
        options.stage.or(Battle::of(&scene.graph).map(|battle| *battle.trial_stage)).unwrap_or(1);
    let (start, commander) = match replay {
        Some(replay) => (replay.start.clone(), Commander::Replay(replay.orders.clone())),
        None if options.bot => (campaign.expected_start(stage, seed), Commander::Bot),
        None => (campaign.expected_start(stage, seed), Commander::Player),
    };
    logs::quietly(|| campaign.begin(scene, &start, commander, &engine.resource_manager))?;
    Ok(start)
}
