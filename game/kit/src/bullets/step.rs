//! A pool's part in each step. Weapons act between its two halves.

use super::{
    BulletPool,
    flight::{Flight, Rules},
    settings::MOST_DETOURS,
    slots::Slots,
    state::PoolState,
    steering::{Forces, Homing},
};
use crate::{BulletId, Hits, Targets, engine::*};

impl BulletPool {
    /// Moves the bullets that are already flying.
    pub(crate) fn begin_step(
        &mut self,
        node: Handle<Node>,
        seconds: f32,
        targets: &Targets,
        hits: &mut Hits,
    ) {
        self.follow_capacity();
        let pierce = self.pierce();
        if pierce + self.bounces() > 0
            || *self.lifetime_seconds + self.homing_degrees_per_second() > 0.0
        {
            self.state.slots.keep_records(pierce as usize);
        }
        let state = &mut *self.state;
        std::mem::swap(&mut *state.lent, &mut state.scratch.overdue);
        (state.scratch.open, state.scratch.grid_is_current) = (true, false);
        if seconds == 0.0 || state.slots.flying_count() == 0 {
            return;
        }
        let (forces, homing) = (Forces::of(self), Homing::of(self, targets, seconds));
        let lifetime = *self.lifetime_seconds;
        let push = |slots: &mut Slots, block| {
            if let Some(forces) = forces {
                forces.push_block(slots, block, seconds / 2.0);
            }
        };
        let ready = |flight: &mut Flight, slots: &mut Slots, block| {
            if let Some(homing) = &homing {
                homing.steer(slots, block, targets);
            }
            push(slots, block);
            if lifetime > 0.0 {
                for slot in slots.flying_in(block) {
                    if let Some(left) = last_moments(slots, slot, seconds, lifetime) {
                        flight.fly(slots, slot, left, 0.0);
                        slots.release(slot);
                    }
                }
            }
        };
        self.with_flight(node, seconds, targets, hits, |flight, slots, _| {
            flight.fly_all(slots, seconds, ready, push)
        });
    }

    /// Moves the bullets that weapons launched, and takes back what no weapon holds.
    pub(crate) fn end_step(
        &mut self,
        node: Handle<Node>,
        seconds: f32,
        targets: &Targets,
        hits: &mut Hits,
    ) {
        while let Some(id) = self.state.scratch.overdue.pop() {
            self.unload(id);
        }
        if !self.state.scratch.launched.is_empty() {
            let (forces, lifetime, shaft) =
                (Forces::of(self), *self.lifetime_seconds, self.shaft_length());
            self.with_flight(node, seconds, targets, hits, |flight, slots, launched| {
                for (id, seconds) in launched.drain(..) {
                    let Some(slot) = slots.find(id, true) else { continue };
                    let left = (lifetime > 0.0)
                        .then(|| last_moments(slots, slot, seconds, lifetime))
                        .flatten();
                    forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                    flight.fly(slots, slot, left.unwrap_or(seconds), shaft);
                    forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                    left.inspect(|_| slots.release(slot));
                }
            });
        }
        self.state.slots.trim();
        self.state.scratch.open = false;
    }

    fn with_flight(
        &mut self,
        node: Handle<Node>,
        seconds: f32,
        targets: &Targets,
        hits: &mut Hits,
        fly: impl FnOnce(&mut Flight, &mut Slots, &mut Vec<(BulletId, f32)>),
    ) {
        let (rules, targets) = (Rules::of(self), targets.all());
        let usual_speed = match Forces::of(self) {
            Some(_) if *self.acceleration > 0.0 => *self.final_speed,
            Some(_) => self.speed() * 2.0,
            None => self.speed(),
        };
        let PoolState { slots, scratch, hits: total, .. } = &mut *self.state;
        if !std::mem::replace(&mut scratch.grid_is_current, true) {
            let bullets = (slots.flying_count(), *self.radius, usual_speed * seconds);
            scratch.grid.index_shapes(targets, *self.team, rules.limits, bullets);
        }
        let before = hits.all().len();
        let (grid, detours_left) = (&scratch.grid, MOST_DETOURS + slots.flying_count());
        let mut flight = Flight { rules, grid, targets, hits, source: node.into(), detours_left };
        fly(&mut flight, slots, &mut scratch.launched);
        let overloaded = flight.detours_left == 0;
        flight.finish(slots, before);
        *total += (hits.all().len() - before) as u64;
        if overloaded {
            self.state.overloaded_by = Some(self.load_settings());
        }
    }
}

/// Ages a bullet. If its life ends within these seconds, gives the seconds that it has left.
#[inline]
fn last_moments(slots: &mut Slots, slot: usize, seconds: f32, lifetime: f32) -> Option<f32> {
    let age = &mut slots.records[slot].age_seconds;
    let left = (lifetime - *age).max(0.0);
    *age += seconds;
    // The hundredth absorbs the rounding of many small ticks.
    (left <= seconds * 1.01).then_some(left.min(seconds))
}
