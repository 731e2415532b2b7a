//! A BulletML pattern as it runs in a pool.
//!
//! A pattern has ticks of its own, here called beats. Its bullets act as one begins, and then fly
//! as any others do. The emitter acts as it ends, and only then do the new bullets appear.

use super::{BulletEvent, BulletPool, EventKind, Shot, slots::Slots};
use crate::{
    BulletId, Packed, Point, chance,
    clock::BEAT_SECONDS,
    engine::*,
    is_in_world, left_of,
    patterns::{Beat, Birth, Body, Compiled, PatternError, Stacks, Thread},
};
use bytemuck::{Pod, Zeroable};

/// A sleeping bullet that has gone is noticed within this many beats.
const BEATS_A_ROUND: u32 = 64;

/// Where and how a pattern is fired.
#[derive(Clone, Copy, Default, Visit)]
pub struct Emitter {
    pub origin: Point,
    /// What `aim` aims at.
    pub target: Point,
    /// One of the pattern's pixels to its right, in the world.
    pub right: Point,
    pub rank: f64,
    pub rand: Option<f64>,
    pub seed: u64,
}

impl Emitter {
    /// A world vector, in the pattern's pixels to the right and up.
    fn pixels(&self, vector: Point) -> [f64; 2] {
        let along = |axis: Point| f64::from(vector.dot(&axis) / self.right.norm_squared());
        // That leaves no minus zero, which would turn 180° into -180°.
        [along(self.right) + 0.0, along(left_of(self.right)) + 0.0]
    }

    fn aim(&self, from: Point) -> f64 {
        let [right, up] = self.pixels(self.target - from);
        libm::atan2(right, up).to_degrees()
    }

    /// The world's velocity for a pixel a tick in a direction.
    #[inline]
    fn way(&self, direction: f64) -> Point {
        let turns = direction * (1.0 / 360.0);
        let radians = (turns - (turns as i64) as f64) * std::f64::consts::TAU;
        let (sine, cosine) = libm::sincosf(radians as f32);
        self.velocity_of(sine, cosine)
    }

    #[inline]
    fn velocity_of(&self, right: f32, up: f32) -> Point {
        (self.right * right + left_of(self.right) * up) * BEAT_SECONDS.recip()
    }

    /// A body's, given its `way`. One that stands still has just enough to be drawn pointing.
    #[inline]
    fn velocity(&self, &Body([_, speed, right, down]): &Body, way: Point) -> Point {
        way * if speed == 0.0 { 1e-9 } else { speed as f32 }
            + self.velocity_of(right as f32, -down as f32)
    }
}

/// A bullet that has actions.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Actor {
    id: BulletId,
    /// What the body last gave it.
    velocity: Point,
    /// That of its direction alone.
    way: Point,
    body: Body,
    thread: Thread,
}

#[derive(Default, Visit)]
pub struct Run {
    pub pattern: Compiled,
    /// The serial of the weapon that guides it, or 0.
    pub owner: u32,
    /// Its weapon has been heard from in this beat.
    pub is_guided: bool,
    pub emitter: Emitter,
    /// The emitter's own motion, and how far that has taken it.
    body: [f64; 4],
    offset: Point,
    tops: Packed<Thread>,
    actors: Packed<Actor>,
    /// For each of those, the beat from which it has something to do.
    wakes: Packed<u32>,
    stacks: Stacks,
    births: Packed<Birth>,
    /// The atlas frame for each label.
    frames: Packed<u32>,
    beat: u32,
}

impl Run {
    pub fn new(pattern: Compiled, emitter: Emitter, owner: u32, pool: &BulletPool) -> Self {
        let mut run = Self { emitter, owner, is_guided: true, ..Self::default() };
        let frame = |label: &String| {
            let named = pool.frame_names.split(',').position(|name| name.trim() == label);
            named.filter(|_| !label.is_empty()).map_or(*pool.frame, |frame| frame as u32)
        };
        run.tops.extend(pattern.program().tops.iter().map(|&step| Thread::new(step, 0)));
        run.frames.extend(pattern.program().labels.iter().map(frame));
        Self { pattern, ..run }
    }

    /// Whether its emitter has actions left.
    pub fn is_emitting(&self) -> bool {
        !self.tops.is_empty()
    }

    /// Ends its emitter. Its bullets go on.
    pub fn stop(&mut self) {
        self.tops.drain(..).for_each(|mut thread| thread.end(&mut self.stacks));
    }

    /// A pattern that fails is dropped, and its bullets fly straight on.
    fn fail(&mut self, error: PatternError) {
        self.pattern.fail(error);
        *self = Self::default();
    }

    /// Has its bullets act, at the start of a step of some seconds.
    pub(super) fn begin_beat(
        &mut self,
        slots: &mut Slots,
        events: &mut Vec<BulletEvent>,
        seconds: f32,
    ) {
        let Self { pattern, emitter, actors, wakes, stacks, births, .. } = self;
        if actors.is_empty() {
            return;
        }
        let mut beat = beat(pattern, emitter, (self.beat, 0), stacks, births);
        let due = if beat.tick.is_multiple_of(BEATS_A_ROUND) { u32::MAX } else { beat.tick };
        let mut index = 0;
        while let Some(skipped) = wakes[index..].iter().position(|&wake| wake <= due) {
            index += skipped;
            let actor = &mut actors[index];
            let outcome = slots.find(actor.id, true).map(|slot| {
                if actor.act(slots, slot, emitter, &mut beat)? {
                    let event = slots.event(EventKind::Expired, slot);
                    events.push(event.at(event.position, seconds));
                    slots.release(slot);
                    return Ok(None);
                }
                Ok(actor.thread.wakes_at())
            });
            match outcome {
                Some(Err(error)) => return self.fail(error),
                Some(Ok(Some(wake))) => (wakes[index], index) = (wake, index + 1),
                _ => {
                    actor.thread.end(beat.stacks);
                    actors.swap_remove(index);
                    wakes.swap_remove(index);
                }
            }
        }
    }

    /// Has its emitter act, and fires the beat's bullets. Says whether it has anything left to do.
    pub(super) fn end_beat(&mut self, pool: &mut BulletPool) -> bool {
        if self.owner != 0 && !std::mem::take(&mut self.is_guided) {
            self.stop();
        }
        if self.is_emitting() {
            self.emit().unwrap_or_else(|error| self.fail(error));
        }
        self.beat += 1;
        let mut plain = None;
        for birth in self.births.drain(..) {
            let plain = *plain.get_or_insert_with(|| pool.shot(Point::zeros(), Point::zeros()));
            let body = Body([birth.direction, birth.speed, 0.0, 0.0]);
            let way = self.emitter.way(birth.direction);
            let (position, velocity) = (birth.position.into(), self.emitter.velocity(&body, way));
            let frame = self.frames.get(birth.label as usize).copied().unwrap_or_default();
            match (pool.fire(Shot { position, velocity, frame, ..plain }), birth.thread(self.beat))
            {
                (Some(id), Some(thread)) => {
                    self.actors.push(Actor { id, velocity, way, body, thread });
                    self.wakes.push(0);
                }
                (None, Some(mut thread)) => thread.end(&mut self.stacks),
                (_, None) => {}
            }
        }
        if let Err(error) = self.pattern.program().allow(self.actors.len(), pool.counts().flying) {
            self.fail(error);
        }
        self.is_emitting() || !self.actors.is_empty()
    }

    fn emit(&mut self) -> Result<(), PatternError> {
        let Self { pattern, emitter, tops, stacks, births, .. } = self;
        let mut beat = beat(pattern, emitter, (self.beat, 1), stacks, births);
        let (position, mut body, mut vanishes) =
            (emitter.origin + self.offset, Body(self.body), false);
        for thread in tops.iter_mut() {
            vanishes |=
                thread.run((&mut body, position.into()), &|| emitter.aim(position), &mut beat)?;
        }
        tops.retain(|thread| thread.wakes_at().is_some());
        self.body = body.0;
        if body.0[1..] != [0.0; 3] {
            self.offset += emitter.velocity(&body, emitter.way(body.0[0])) * BEAT_SECONDS;
        }
        if vanishes {
            self.stop();
        }
        Ok(())
    }
}

/// The bullets' half of a beat, or the emitter's.
fn beat<'a>(
    pattern: &'a Compiled,
    &Emitter { rank, rand, seed, .. }: &Emitter,
    (tick, half): (u32, u32),
    stacks: &'a mut Stacks,
    births: &'a mut Vec<Birth>,
) -> Beat<'a> {
    let chance = chance::stream(seed, b"rand", half, tick.into());
    Beat { program: pattern.program(), tick, rank, rand, chance, stacks, births, steps_taken: 0 }
}

impl Actor {
    /// Says whether it vanishes.
    #[inline]
    fn act(
        &mut self,
        slots: &mut Slots,
        slot: usize,
        emitter: &Emitter,
        beat: &mut Beat,
    ) -> Result<bool, PatternError> {
        let (position, velocity) = (slots.position(slot), slots.velocity(slot));
        let direction = self.body.0[0];
        // A force, a bounce or code has changed it since.
        if velocity != self.velocity {
            let ([right, up], [.., drift_right, drift_down]) =
                (emitter.pixels(velocity * BEAT_SECONDS), self.body.0);
            let (right, up) = (right - drift_right, up + drift_down);
            self.body.0[..2]
                .copy_from_slice(&[libm::atan2(right, up).to_degrees(), libm::hypot(right, up)]);
        }
        let before = self.body;
        let vanishes =
            self.thread.run((&mut self.body, position.into()), &|| emitter.aim(position), beat)?;
        if self.body.0[0] != direction {
            self.way = emitter.way(self.body.0[0]);
        }
        self.velocity =
            if self.body == before { velocity } else { emitter.velocity(&self.body, self.way) };
        slots.set_velocity(slot, self.velocity);
        Ok(vanishes || !is_in_world(self.velocity))
    }
}
