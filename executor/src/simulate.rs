//! `stormbow simulate`.

use crate::{
    cli::Simulate,
    files::{open_scene, use_data},
    logs,
};
use fyrox::scene::Scene;
use serde_json::{Value, json};
use std::io::Write;
use stormbow_game::{
    battle::{Battle, Commander},
    campaign::{Campaign, Replay, Report, Run, Start},
    files::DataFolder,
    kit::{Arena, Command},
    scenes::{BATTLE_SCENE, SceneFile, script_faults},
    simulate::{Simulation, headless_engine},
};

/// With no `--ticks`: ten seconds of a scene, and a battle or a run to its end or for an hour.
const SCENE_TICKS: u64 = 600;
const BATTLE_TICKS: u64 = 216_000;

pub fn run(data: &DataFolder, options: &Simulate) -> Result<(), String> {
    let file = options
        .scene
        .as_deref()
        .map_or_else(|| SceneFile::from_data(data, data.path(BATTLE_SCENE)), SceneFile::read)?;
    let replay = options.replay.as_deref().map(Replay::read).transpose()?;
    let mut simulation = Simulation::new(headless_engine(), Scene::new());
    use_data(simulation.engine(), data);
    let mut scene = open_scene(&file, simulation.engine(), &options.set)?;
    if let Some(arena) = Arena::join(&mut scene.graph) {
        *arena.seed = options.seed.unwrap_or(*arena.seed);
    }
    let Simulate { bot, blind, run, stage, record, bow, .. } = options;
    let needs_battle = *bot
        || *blind
        || *run
        || stage.is_some()
        || replay.is_some()
        || record.is_some()
        || bow.is_some();
    let report = match Battle::of(&scene.graph).map(|battle| *battle.trial_stage) {
        Some(trial_stage) => {
            let seed = Arena::of(&scene.graph).map_or(1, |arena| *arena.seed);
            let campaign = Campaign::load(&simulation.engine().resource_manager)?;
            let mut battles = Battles {
                options,
                file: &file,
                campaign: &campaign,
                scene: Some(scene),
                ticks: 0,
                recorded: None,
                totals: Report::default(),
            };
            match replay {
                Some(replay) => battles.replay(&mut simulation, &replay),
                None => battles.play(&mut simulation, stage.unwrap_or(trial_stage), seed),
            }
            .and_then(|report| battles.finish(report))?
        }
        None if needs_battle => {
            return Err(format!(
                "{}: its root has no Battle script, which --stage, --run, --bot, --replay and --record need",
                file.name.display()
            ));
        }
        None => {
            simulation.restart(scene);
            step(&mut simulation, options.ticks.unwrap_or(SCENE_TICKS), options, &file)?;
            simulation.report(options.dump)
        }
    };
    writeln!(std::io::stdout(), "{report}").map_err(|error| format!("standard output: {error}"))
}

fn step(
    simulation: &mut Simulation,
    ticks: u64,
    options: &Simulate,
    file: &SceneFile,
) -> Result<(), String> {
    if let Some(point) = options.hold {
        simulation.command(Command::Aim(point));
        simulation.command(Command::Press);
    }
    logs::quietly(|| simulation.fight(ticks));
    // A script can pass a limit as it runs, and is then stopped.
    let graph = &simulation.scene().graph;
    let fault = graph.linear_iter().find_map(|node| script_faults(node, graph).next());
    fault.map_or(Ok(()), |fault| Err(format!("{}: {fault}", file.name.display())))
}

/// One battle, or the waves of a run.
struct Battles<'a> {
    options: &'a Simulate,
    file: &'a SceneFile,
    campaign: &'a Campaign,
    /// For the first; each later one opens the file again.
    scene: Option<Scene>,
    /// Of all so far.
    ticks: u64,
    recorded: Option<Replay>,
    totals: Report,
}

impl Battles<'_> {
    fn play(
        &mut self,
        simulation: &mut Simulation,
        stage: u32,
        seed: u64,
    ) -> Result<Value, String> {
        let (options, campaign) = (self.options, self.campaign);
        let mut start = match options.run {
            true => Run::storm(seed, campaign.bows()[0].id(), options.difficulty).start,
            false => campaign.expected_start(stage, seed),
        };
        if let Some(bow) = &options.bow {
            let ids: Vec<_> = campaign.bows().iter().map(|bow| bow.id()).collect();
            let unknown = || format!("there is no bow \"{bow}\"; give one of {}", ids.join(", "));
            start.bow = ids.contains(&&**bow).then(|| bow.clone()).ok_or_else(unknown)?;
        }
        let commander = match options {
            Simulate { bot: true, .. } => Commander::Bot,
            Simulate { blind: true, .. } => Commander::Blind,
            _ => Commander::Player,
        };
        let mut fight = |simulation: &mut Simulation, start: &Start| {
            self.fight(
                simulation,
                start,
                commander.clone(),
                BATTLE_TICKS.saturating_sub(self.ticks),
            )
        };
        let run = match campaign.run_kind(&start) {
            Some(_) => Some(simulation.play_run(start.into(), options.picks, campaign, fight)?),
            None => fight(simulation, &start).map(|()| None)?,
        };
        Ok(self.report(simulation, run))
    }

    fn replay(&mut self, simulation: &mut Simulation, replay: &Replay) -> Result<Value, String> {
        let (mut run, mut warning) = (Run::default(), None);
        for wave in replay.battles() {
            let orders = Commander::Replay(wave.orders.clone());
            self.fight(simulation, &wave.start, orders, wave.ticks.into())?;
            let battle = simulation.battle().ok_or("the battle has gone")?;
            run.start = wave.start.clone();
            run.finish_wave(battle, self.campaign);
            warning = warning.or(wave.warning(battle.rules()));
            if self.options.ticks.is_some_and(|most| self.ticks >= most) {
                break;
            }
        }
        warning.inspect(|warning| eprintln!("{warning}"));
        let mut report =
            self.report(simulation, self.campaign.run_kind(&replay.start).map(|_| run));
        report["replay"] = json!({"same_rules": warning.is_none(), "recorded_hash": replay.hash});
        Ok(report)
    }

    fn fight(
        &mut self,
        simulation: &mut Simulation,
        start: &Start,
        commander: Commander,
        usual_ticks: u64,
    ) -> Result<(), String> {
        let (engine, options) = (simulation.engine(), self.options);
        let mut scene =
            self.scene.take().map_or_else(|| open_scene(self.file, engine, &options.set), Ok)?;
        logs::quietly(|| {
            self.campaign.begin(&mut scene, start, commander, &engine.resource_manager)
        })?;
        simulation.restart(scene);
        let ticks = options.ticks.map_or(usual_ticks, |most| most.saturating_sub(self.ticks));
        step(simulation, ticks, options, self.file)?;
        let fought = Replay::of(&simulation.scene().graph, start.clone());
        self.ticks += fought.as_ref().map_or(0, |fought| u64::from(fought.ticks));
        let report = self.totals.clone();
        self.recorded =
            fought.map(|fought| Replay { report, ..fought }.after(self.recorded.take()));
        simulation.battle().inspect(|battle| self.totals.add(battle));
        Ok(())
    }

    /// Of the last battle, with a run's length and outcome in place of its own.
    fn report(&self, simulation: &Simulation, run: Option<Run>) -> Value {
        let mut report = simulation.report(self.options.dump);
        report["stage"] = json!(self.recorded.as_ref().map(|recorded| recorded.start.stage));
        if let Some(run) = run {
            let (start, family) = (&run.start, run.leading_family(self.campaign));
            (report["ticks"], report["outcome"]) = (self.ticks.into(), json!(run.outcome));
            report["run"] = json!({
                "difficulty": start.difficulty, "bow": start.bow, "waves": start.wave, "boons": start.boons,
                "family": family.map(|(family, _)| family.id()), "kills": run.report.kills,
                "damage": run.report.damage, "harm": run.report.harm,
            });
        }
        report
    }

    fn finish(&self, report: Value) -> Result<Value, String> {
        let record = self.options.record.as_deref().zip(self.recorded.as_ref());
        record.map_or(Ok(()), |(file, replay)| replay.write(file)).map(|()| report)
    }
}
