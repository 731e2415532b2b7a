//! One BulletML file, fired once by a real weapon from a real pool, on a field without edges.

use super::{Simulation, TICK_SECONDS};
use crate::kit::{
    Arena, BulletMl, BulletMlResource, BulletPool, Command, PIXELS_PER_UNIT, Point, Weapon,
    engine::*,
};
use fyrox::{
    engine::executor::Executor,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};

/// One of the pattern's pixels, in units. It is so small that the widest bounds are never reached,
/// and a power of two, so that it rounds nothing.
const PIXEL: f32 = 1.0 / 8192.0;

/// What a pattern is fired under.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Its `$rank`.
    pub rank: f32,
    /// Its every `$rand`, in place of chance.
    pub rand: Option<f64>,
    /// That of chance.
    pub seed: u64,
    /// What it aims at, in its own pixels from the emitter, y down.
    pub target: Point,
}

impl Conditions {
    /// Gives a weapon a pattern, and the rank and the `$rand` for it.
    pub fn arm(&self, weapon: &mut Weapon, pattern: BulletMl) {
        (*weapon.bulletml, *weapon.rank) =
            (Some(BulletMlResource::new_embedded(pattern)), self.rank);
        weapon.fix_rand(self.rand);
    }
}

/// A pattern that is being fired.
pub struct PatternRun {
    simulation: Simulation,
    /// It is stepped by hand, since the rest of an engine's tick has nothing to do.
    arena: Arena,
    node: Handle<Node>,
}

impl PatternRun {
    /// Readies one, on an engine from [`headless_engine`](super::headless_engine).
    pub fn new(engine: Executor, pattern: BulletMl, conditions: Conditions) -> Self {
        let (mut scene, mut weapon, mut pool) =
            (Scene::new(), Weapon::default(), BulletPool::default());
        let node = PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph).to_base();
        *pool.bounds_size = Point::repeat(10_000.0);
        (*weapon.pool, *weapon.scale, *weapon.reload_seconds) =
            (node, PIXEL * PIXELS_PER_UNIT, 3600.0);
        (*weapon.facing_degrees, *weapon.turn_seconds) = (-90.0, 0.0);
        scene.graph[node].add_script(pool);
        scene.graph[node].add_script(weapon);
        let mut simulation = Simulation::new(engine, scene);
        // The scripts join the arena in their first tick.
        simulation.tick(0.0);
        let mut arena = simulation.arena_mut().map(std::mem::take).unwrap_or_default();
        *arena.seed = conditions.seed;
        arena.command(Command::Aim(conditions.target * -PIXEL));
        arena.command(Command::Press);
        script_mut(&mut simulation.scene_mut().graph, node)
            .map(|weapon| conditions.arm(weapon, pattern));
        Self { simulation, arena, node }
    }

    /// Runs one of its ticks.
    pub fn tick(&mut self) {
        self.arena.step(self.simulation.scene_mut(), TICK_SECONDS);
    }

    /// Runs some, up to its first fault. That names the file and the line.
    pub fn run(&mut self, ticks: u32) -> Result<(), String> {
        for _ in 0..ticks {
            self.check()?;
            self.tick();
        }
        self.check()
    }

    fn check(&self) -> Result<(), String> {
        let weapon = script::<Weapon>(&self.simulation.scene().graph, self.node);
        weapon.and_then(Weapon::pattern_fault).map_or(Ok(()), Err)
    }

    /// The pool that it fires from.
    pub fn pool(&self) -> Option<&BulletPool> {
        script(&self.simulation.scene().graph, self.node)
    }

    /// Where its live bullets are, in its own pixels.
    pub fn bullets(&self) -> impl Iterator<Item = Point> {
        self.pool().into_iter().flat_map(BulletPool::bullets).map(|bullet| bullet.position / -PIXEL)
    }
}
