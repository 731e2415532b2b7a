//! A pattern with no scene.

use super::{Around, BulletPool, Emitter, Run};
use crate::{
    BulletMl, Hits, Point, Targets, Tick, clock::BEAT_SECONDS, direction, engine::*,
    patterns::Compiled,
};

/// One of the pattern's pixels, in units. It is so small that the widest bounds are never reached,
/// and a power of two, so that it rounds nothing.
const PIXEL: f32 = 1.0 / 8192.0;

/// What a [`Trial`] is fired under.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Its `$rank`.
    pub rank: f64,
    /// Its every `$rand`, in place of chance.
    pub rand: Option<f64>,
    /// That of chance.
    pub seed: u64,
    /// What it aims at, in its own pixels from the emitter, y down.
    pub target: Point,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { rank: 0.5, rand: None, seed: 1, target: Point::new(0.0, 200.0) }
    }
}

/// One BulletML file, fired once from a real pool on a field without edges.
///
/// ```
/// use stormbow_kit::{BulletMl, Conditions, Point, Trial};
///
/// let text = r#"<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>"#;
/// let mut trial = Trial::new(BulletMl::new("one shot", text.as_bytes()), Conditions::default());
/// trial.run(11).unwrap();
/// assert!(trial.bullets().all(|place| (place - Point::new(0.0, 10.0)).norm() < 0.01));
/// ```
pub struct Trial {
    pattern: Compiled,
    pool: BulletPool,
    /// These stay empty.
    world: (Graph, Targets, Hits),
}

impl Trial {
    /// Readies one.
    pub fn new(file: BulletMl, Conditions { rank, rand, seed, target }: Conditions) -> Self {
        let (pattern, mut pool) = (Compiled::new(file), BulletPool::default());
        *pool.bounds_size = Point::repeat(10_000.0);
        let (origin, right) = (Point::zeros(), direction(0.0) * PIXEL);
        let emitter = Emitter { origin, target: target * -PIXEL, right, rank, rand, seed };
        let run = Run::new(pattern.clone(), emitter, 0, &pool);
        pool.state.runs.push(run);
        Self { pattern, pool, world: Default::default() }
    }

    /// Runs some of its ticks, up to its first fault. That names the file and the line.
    pub fn run(&mut self, ticks: u32) -> Result<(), String> {
        let tick =
            Tick { seconds: BEAT_SECONDS, starts_beat: true, ends_beat: true, ..Tick::default() };
        let (graph, targets, hits) = &mut self.world;
        let mut around = Around { graph, node: Handle::NONE, tick, targets, hits };
        for _ in (0..ticks).take_while(|_| self.pattern.fault().is_none()) {
            self.pool.begin_step(&mut around);
            self.pool.end_step(tick);
        }
        self.pattern.fault().map_or(Ok(()), Err)
    }

    /// The pool that it fires from.
    pub fn pool(&self) -> &BulletPool {
        &self.pool
    }

    /// Where its live bullets are, in its own pixels.
    pub fn bullets(&self) -> impl Iterator<Item = Point> {
        self.pool.bullets().map(|bullet| bullet.position / -PIXEL)
    }
}
