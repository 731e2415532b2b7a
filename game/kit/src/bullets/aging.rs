//! What a step does to a bullet because of its age: its course, its timer and its end.

use super::{
    BulletPool, Course, EventKind,
    course::{Bends, Orbit},
    flight::Flight,
    slots::{Chunk, Moment},
};
use crate::{TargetId, engine::*};

/// Two ages that are this near, in seconds, differ only by rounding.
const ROUNDING: f32 = 1e-4;

pub struct Aging<'a> {
    bends: Option<Bends<'a>>,
    orbit: Option<Orbit>,
    lifetime: Option<f32>,
    timer: Option<f32>,
    /// When the step began.
    start: Moment,
}

impl<'a> Aging<'a> {
    /// A pool's, with its course, if age does anything to its bullets.
    #[inline(always)]
    pub fn of(pool: &BulletPool, course: &'a Course, graph: &Graph, start: Moment) -> Option<Self> {
        let aging = Self {
            bends: course
                .bends()
                .then(|| Bends::of(course, pool.speed(), pool.life_seconds(), graph)),
            orbit: Orbit::of(pool),
            lifetime: Some(*pool.lifetime_seconds).filter(|&seconds| seconds > 0.0),
            timer: pool.fires.on_timer.is_some().then_some(*pool.fires.every_seconds),
            start,
        };
        let has_course = aging.bends.is_some() || aging.orbit.is_some();
        (has_course || aging.lifetime.or(aging.timer).is_some()).then_some(aging)
    }

    #[inline]
    fn ages(&self, slots: &Chunk, slot: usize) -> [f32; 2] {
        [slots.age_at(slot, self.start), slots.age_seconds(slot)]
    }

    /// Readies a bullet to fly for some seconds and `head_start` units. If its life ends in them, it
    /// is flown here, and this says so.
    #[inline]
    pub fn begin(
        &self,
        flight: &mut Flight,
        (slots, slot): (&mut Chunk, usize),
        seconds: f32,
        head_start: f32,
    ) -> bool {
        let (ages @ [from, to], nothing) = (self.ages(slots, slot), TargetId::default());
        if from < to {
            self.bends.as_ref().inspect(|bends| bends.begin(slots, slot, ages));
            self.orbit.as_ref().inspect(|orbit| orbit.steer(slots, slot, seconds, from == 0.0));
        }
        if let Some(every) = self.timer {
            let last = self.lifetime.map_or(to, |lifetime| to.min(lifetime - 3.0 * ROUNDING));
            let rounds = |age: f32| ((age + ROUNDING) / every) as u32;
            let ahead = slots.velocity(slot).try_normalize(0.0).unwrap_or_default() * head_start;
            for round in rounds(from) + 1..=rounds(last) {
                let flown = (round as f32 * every - from).min(seconds);
                let place = slots.position(slot) + ahead + slots.velocity(slot) * flown;
                flight.note::<false>(
                    EventKind::Timer,
                    (slots, slot),
                    place,
                    || seconds - flown,
                    nothing,
                );
            }
        }
        let Some(lifetime) = self.lifetime.filter(|&lifetime| lifetime <= to + ROUNDING) else {
            return false;
        };
        let left = (lifetime - from).clamp(0.0, seconds);
        flight.later_seconds[0] = seconds - left;
        flight.fly(slots, slot, left, head_start);
        if slots.is_flying(slot) {
            flight.note::<false>(
                EventKind::Expired,
                (slots, slot),
                slots.position(slot),
                || 0.0,
                nothing,
            );
            slots.release(slot);
        }
        flight.later_seconds[0] = 0.0;
        true
    }

    /// Whether [`Aging::end`] does anything.
    pub fn has_end(&self) -> bool {
        self.bends.is_some()
    }

    /// Follows its flight.
    #[inline]
    pub fn end(&self, slots: &mut Chunk, slot: usize) {
        let ages = self.ages(slots, slot);
        self.bends
            .as_ref()
            .filter(|_| ages[0] < ages[1])
            .inspect(|bends| bends.end(slots, slot, ages));
    }
}
