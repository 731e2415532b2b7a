//! The real engine and the real scripts, stepped by hand with no window. `stormbow simulate`, the
//! tests and the benchmarks all run on this.

mod balance;
mod report;
mod runs;
mod unseen;

pub use crate::battle::TICK_SECONDS;
pub use balance::{Attempts, play_blind, play_campaign};

use crate::{
    Game,
    battle::{Battle, Outcome, command_bow},
    kit::{Arena, Command, engine::*},
    screens::World,
};
use fyrox::{
    engine::{ApplicationLoopController, Engine, executor::Executor},
    plugin::PluginRegistrationContext,
    resource::texture::loader::TextureLoader,
};
use std::cell::Cell;

/// An engine with no window and the game's scripts registered, which loads assets whole.
pub fn checking_engine() -> Executor {
    let mut engine = Executor::new(None);
    engine.add_plugin(Game::default());
    engine
}

/// The same, but it leaves textures blank.
pub fn headless_engine() -> Executor {
    let engine = checking_engine();
    engine
        .resource_manager
        .state()
        .loaders
        .lock()
        .try_replace::<TextureLoader, _>(unseen::UnseenTextures);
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

    /// The engine as the screens see it, so that they can be driven with no window.
    pub fn world(&mut self) -> World<'_> {
        let engine = &mut *self.engine;
        World {
            scenes: &mut engine.scenes,
            engine: PluginRegistrationContext {
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                resource_manager: &engine.resource_manager,
            },
        }
    }

    /// Goes on with the scene that the screens have put in place, if they have.
    pub fn follow_the_screens(&mut self) {
        if let Some((scene, _)) =
            self.engine.scenes.pair_iter().next().filter(|&(scene, _)| scene != self.scene)
        {
            self.scene = scene;
        }
        if !self.engine.has_scripted_scene(self.scene) {
            self.engine.register_scripted_scene(self.scene);
        }
    }

    /// Ends the scene and starts another, keeping the assets that are loaded.
    pub fn restart(&mut self, scene: Scene) {
        self.engine.scenes.remove(self.scene);
        self.scene = self.engine.scenes.add(scene);
        self.engine.register_scripted_scene(self.scene);
    }

    /// The scene's battle, if it is one.
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(&self.scene().graph)
    }

    /// Runs until the battle is decided, or for `most` ticks.
    pub fn fight(&mut self, most: u64) {
        for _ in 0..most {
            if self.battle().is_some_and(|battle| battle.outcome() != Outcome::Running) {
                return;
            }
            self.tick(TICK_SECONDS);
        }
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
        command_bow(&mut self.scene_mut().graph, command);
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
