//! The whole game in a window, HUD included, in its most crowded stages. Each of its frames is
//! followed by one of an empty scene, so that both meet the same machine.

use crate::{frames, timing};
use fyrox::{
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    scene::{base::BaseBuilder, camera::CameraBuilder},
};
use std::time::Instant;
use stormbow_game::{
    Game, Launch,
    battle::{Battle, Commander, Outcome},
    campaign::{Campaign, Replay},
    kit::engine::*,
    scenes,
    simulate::{Simulation, TICK_SECONDS, headless_engine},
};

/// Software OpenGL draws about one frame in this many ticks.
const TICKS_A_FRAME: u32 = 6;
/// Frames with fewer monsters than this are not drawn.
const CROWD: usize = 150;

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Stopwatch {
    #[visit(skip)]
    game: Game,
    empty: Handle<Scene>,
    shows_empty: bool,
    ticks: u32,
    #[visit(skip)]
    began: [Option<Instant>; 2],
    /// Seconds of the latest tick.
    tick: f64,
    /// Of each frame: the game's own seconds, its draw calls, its whole time and the empty one's.
    #[visit(skip)]
    samples: [Vec<f64>; 4],
}

fn battle<'a>(context: &'a PluginContext) -> Option<(Handle<Scene>, &'a Battle)> {
    context.scenes.pair_iter().find_map(|(handle, scene)| Some((handle, Battle::of(&scene.graph)?)))
}

impl Plugin for Stopwatch {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        self.game.register(context)
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        self.game.on_graphics_context_initialized(context)
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.began[0] = Some(Instant::now());
        self.game.update(context)?;
        self.ticks += 1;
        let crowded = battle(context).is_some_and(|(_, battle)| battle.monsters() >= CROWD);
        let draws =
            self.ticks == 1 || self.ticks.is_multiple_of(if crowded { TICKS_A_FRAME } else { 600 });
        *context.lag = if draws { f32::NEG_INFINITY } else { 3.0 * TICK_SECONDS };
        Ok(())
    }

    fn post_update(&mut self, _: &mut PluginContext) -> GameResult {
        self.tick = self.began[0].map_or(0.0, |began| began.elapsed().as_secs_f64());
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let (began, crowded) = (
            Instant::now(),
            battle(&context).is_some_and(|(_, battle)| battle.monsters() >= CROWD),
        );
        if self.shows_empty {
            context.user_interfaces.iter_mut().for_each(|ui| ui.drawing_context.clear());
        } else {
            self.game.before_rendering(context)?;
            self.samples[0].extend(crowded.then(|| self.tick + began.elapsed().as_secs_f64()));
        }
        self.began[1] = crowded.then_some(began);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        // The game plays the first scene, so that must be there before this is.
        if self.empty.is_none() && battle(&context).is_some() {
            self.empty = context.scenes.add(empty_scene());
        }
        let (Event::AboutToWait, Some((fought, battle))) = (event, battle(&context)) else {
            return Ok(());
        };
        if battle.outcome() != Outcome::Running && !context.loop_controller.exiting() {
            self.print();
            context.loop_controller.exit();
        }
        if let Some(began) = self.began[1].take() {
            self.samples[2 + usize::from(self.shows_empty)].push(began.elapsed().as_secs_f64());
            let drawn = &context.graphics_context.as_initialized_ref().renderer.scene_data_map;
            let calls = drawn
                .get(&fought)
                .map(|drawn| drawn.scene_data.statistics.geometry.draw_calls as f64);
            self.samples[1].extend(calls.filter(|_| !self.shows_empty));
            self.shows_empty ^= true;
        }
        for (handle, scene) in context.scenes.pair_iter_mut() {
            *scene.enabled = (handle == self.empty) == self.shows_empty;
        }
        *context.lag = if self.shows_empty { f32::NEG_INFINITY } else { TICK_SECONDS };
        Ok(())
    }
}

impl Stopwatch {
    fn print(&self) {
        let ratios = self.samples[2]
            .iter()
            .zip(&self.samples[3])
            .map(|(game, empty)| game / empty)
            .collect();
        let [own, calls, game, empty] = self.samples.clone();
        println!("| {} frames | Median | 95th percentile | Worst |\n|---|---|---|---|", own.len());
        for (name, mut samples, scale) in [
            ("The game's own work, ms", own, 1e3),
            ("Scene draw calls", calls, 1.0),
            ("Frame, ms", game, 1e3),
            ("Empty scene's frame, ms", empty, 1e3),
            ("Frame ÷ empty", ratios, 1.0),
        ] {
            samples.sort_by(f64::total_cmp);
            let [median, high, worst] =
                [50, 95, 100].map(|percent| samples[(samples.len() - 1) * percent / 100] * scale);
            println!("| {name} | {median:.2} | {high:.2} | {worst:.2} |");
        }
    }
}

/// A camera, and no sky.
fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
    scene.update([1280.0, 720.0].into(), 0.0, Default::default());
    scene
}

pub fn run() {
    let stage = std::env::var("STAGE").map_or(27, |stage| stage.parse().expect("a stage"));
    let mut simulation = Simulation::new(headless_engine(), Scene::new());
    timing::data().serve(&simulation.engine().resource_manager);
    let campaign =
        Campaign::load(&simulation.engine().resource_manager).expect("the campaign is sound");
    let mut start = campaign.expected_start(stage, 1);
    if stage == campaign.endless() {
        // A wave of mites that are tough enough to outlast every boon at once.
        start.boons = campaign.boons().iter().map(|boon| boon.id().to_owned()).collect();
        start.wave = 58;
    }
    let scene = campaign.open_battle(&start, Commander::Bot, &scenes::parts(simulation.engine()));
    simulation.restart(scene.expect("the battle opens"));
    simulation.fight(u64::MAX);
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("battle.json");
    Replay::of(&simulation.scene().graph, start)
        .expect("a battle")
        .write(&file)
        .expect("it is written");

    let Some(mut engine) = frames::window() else { return };
    timing::data().serve(&engine.resource_manager);
    let launch = Launch {
        replay: Some(file),
        profile_folder: folder.path().to_owned(),
        ..Launch::default()
    };
    let game = Game::new(launch, &engine.resource_manager);
    engine.add_plugin(Stopwatch { game, ..Stopwatch::default() });
    engine.run();
}
