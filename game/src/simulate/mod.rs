//! The real engine and the real scripts, stepped by hand with no window. `stormbow simulate`, the
//! tests and the benchmarks all run on this.

mod report;

use crate::{
    Game,
    kit::{Arena, Command, engine::*},
};
use fyrox::engine::{ApplicationLoopController, Engine, executor::Executor};
use std::cell::Cell;

/// The game's tick, in seconds.
pub const TICK_SECONDS: f32 = Executor::DEFAULT_TIME_STEP;

/// An engine with no window and the game's scripts registered.
pub fn headless_engine() -> Executor {
    let mut engine = Executor::new(None);
    engine.add_plugin(Game::default());
    engine
}

/// One scene, running.
pub struct Simulation {
    engine: Executor,
    scene: Handle<Scene>,
}

impl Simulation {
    /// Starts a scene on an engine from [`headless_engine`].
    pub fn new(mut engine: Executor, scene: Scene) -> Self {
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        Self { engine, scene }
    }

    /// Runs some ticks.
    pub fn run(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| self.tick(TICK_SECONDS));
    }

    /// Runs one tick of any length.
    pub fn tick(&mut self, seconds: f32) {
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.update(seconds, controller, &mut 0.0, Default::default());
    }

    /// Gives the scene's weapons a command.
    pub fn command(&mut self, command: Command) {
        if let Some(arena) = self.arena_mut() {
            arena.command(command);
        }
    }

    /// The scene's arena, which is added if it has none.
    pub fn arena_mut(&mut self) -> Option<&mut Arena> {
        Arena::join(&mut self.scene_mut().graph)
    }

    /// The engine.
    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// The scene.
    pub fn scene(&self) -> &Scene {
        &self.engine.scenes[self.scene]
    }

    /// The scene, to change.
    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.engine.scenes[self.scene]
    }
}
