//! Moving bullets and finding their hits.
//!
//! [`Flight::fly`] is the whole rule for one bullet. [`Flight::fly_all`] moves eight at a time,
//! and hands to that rule only the few that come near a target or an edge.

use super::{
    AtColliders, BounceOff, BulletEvent, BulletPool, EventKind,
    arc::Arc,
    slots::{BLOCK, Slots, eights},
};
use crate::{
    Area, BulletId, Contact, Hit, Hits, PackedNode, Point, Target, TargetId,
    targets::{Candidates, Colliders, Grid, each_bit},
};
use wide::f32x8;

/// A pool's rules of flight, as plain numbers.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Where bullets bounce.
    edges: Area,
    /// Beyond this a bullet's picture is out of the bounds.
    pub limits: Area,
    gravity: Point,
    pierce: u16,
    edge_bounces: u16,
    target_bounces: u16,
    collider_bounces: u16,
    team: u32,
}

impl Rules {
    #[inline(always)]
    pub fn of(pool: &BulletPool) -> Self {
        let bounces = |unless| if *pool.bounce_off == unless { 0 } else { pool.bounces() as u16 };
        Self {
            edges: pool.bounds(),
            limits: pool.bounds().grown(pool.shaft_length().max(pool.size.y / 2.0)),
            gravity: *pool.gravity,
            pierce: pool.pierce() as u16,
            edge_bounces: bounces(BounceOff::Targets),
            target_bounces: bounces(BounceOff::Edges),
            collider_bounces: u16::from(*pool.at_colliders == AtColliders::Bounce)
                * pool.bounces() as u16,
            team: *pool.team,
        }
    }
}

/// One tick of one pool's bullets among the targets. It must end with [`Flight::finish`].
pub struct Flight<'a> {
    pub rules: Rules,
    pub grid: &'a Grid,
    pub targets: &'a [Target],
    pub colliders: Option<Colliders<'a>>,
    pub hits: &'a mut Hits,
    /// Where events go, if anything reads them.
    pub events: Option<&'a mut Vec<BulletEvent>>,
    /// The seconds of this part of the tick that follow the flight, and of the parts after it.
    pub later_seconds: [f32; 2],
    /// The pool's node.
    pub source: PackedNode,
    /// Pierces and bounces still allowed. With none left, a bullet ends where it would make one.
    pub detours_left: usize,
}

impl Flight<'_> {
    /// Moves every flying bullet for some seconds. `before` and `after` get each block of slots in
    /// turn, so that all the work on it is done while it is in the processor's cache.
    pub fn fly_all(
        &mut self,
        slots: &mut Slots,
        seconds: f32,
        before: impl Fn(&mut Self, &mut Slots, usize),
        after: impl Fn(&mut Slots, usize),
    ) {
        let mut moved = Moved { from_x: [0.0; BLOCK], from_y: [0.0; BLOCK], cells: [0; BLOCK] };
        let mut candidates = None;
        let is_plain = self.events.is_none() && self.colliders.is_none() && !slots.teams_differ;
        for block in 0..slots.used_blocks() {
            if slots.flying[block] == 0 {
                continue;
            }
            before(self, slots, block);
            let (flying, first) = (slots.flying[block], block * BLOCK);
            let (near, (outside, far)) = if self.grid.area().is_some() {
                let marks = self.move_block::<true>(slots, block, seconds, &mut moved);
                (self.grid.occupied(&moved.cells), marks)
            } else {
                (0, self.move_block::<false>(slots, block, seconds, &mut moved))
            };
            let far = if self.colliders.is_some() { u64::MAX } else { far };
            let from =
                |bit: usize| Point::new(moved.from_x[bit % BLOCK], moved.from_y[bit % BLOCK]);
            let mut close = 0;
            for bit in each_bit(near & flying & !far) {
                let (cell, step) =
                    (moved.cells[bit % BLOCK] as usize, slots.velocity(first + bit) * seconds);
                let candidates = candidates.get_or_insert_with(|| [Candidates::default(); BLOCK]);
                candidates[bit % BLOCK] = self.grid.candidates(cell, from(bit), step);
                close |= u64::from(candidates[bit % BLOCK].any()) << bit;
            }
            let edges_matter = self.rules.edge_bounces > 0 || self.events.is_some();
            let eventful = close | far | if edges_matter { outside } else { 0 };
            for bit in each_bit(eventful & flying) {
                let known = candidates
                    .as_ref()
                    .filter(|_| close >> bit & 1 == 1)
                    .map(|all| all[bit % BLOCK]);
                if is_plain {
                    self.fly_from::<true>(slots, first + bit, from(bit), (seconds, 0.0), known);
                } else {
                    self.fly_from::<false>(slots, first + bit, from(bit), (seconds, 0.0), known);
                }
            }
            slots.release_all(block, outside & !eventful & flying);
            after(slots, block);
        }
    }

    /// Gives the hits from the `first` on their bullets' serials and damage. Read at each hit, those
    /// would miss the cache one after another; read together, the waits overlap.
    pub fn finish(self, slots: &Slots, first: usize) {
        for hit in &mut self.hits.all_mut()[first..] {
            let payload = slots.payloads[hit.bullet.slot as usize];
            (hit.bullet.serial, hit.damage) = (payload.serial, payload.damage);
        }
        if slots.has_extras() {
            let hits = self.hits.all_mut()[first..].iter_mut();
            hits.for_each(|hit| hit.tag = slots.extra(hit.bullet.slot as usize).tag);
        }
    }

    /// Notes what befalls a bullet at a position, with some seconds of its flight left.
    #[inline(always)]
    pub fn note<const PLAIN: bool>(
        &mut self,
        kind: EventKind,
        (slots, slot): (&Slots, usize),
        position: Point,
        seconds_left: impl Fn() -> f32,
        target: TargetId,
    ) {
        if !PLAIN && let Some(events) = &mut self.events {
            let mut event = BulletEvent::new(kind, slots, slot);
            event.target = target;
            events.push(event.at(position, seconds_left() + self.later_seconds[0]));
        }
    }

    /// Moves a block straight on. Gives a bit for each slot that ends beyond an edge, and one for
    /// each that moved too far for one lookup.
    #[inline]
    fn move_block<const HAS_TARGETS: bool>(
        &self,
        slots: &mut Slots,
        block: usize,
        seconds: f32,
        moved: &mut Moved,
    ) -> (u64, u64) {
        let Area { min, max } =
            if self.rules.edge_bounces > 0 { self.rules.edges } else { self.rules.limits };
        let (seconds, longest) = (f32x8::splat(seconds), f32x8::splat(self.grid.longest_step()));
        let beyond = |at: f32x8, min: f32, max: f32| {
            at.simd_lt(f32x8::splat(min)) | at.simd_gt(f32x8::splat(max))
        };
        let used = BLOCK - slots.flying[block].leading_zeros() as usize;
        let (xs, ys) = (eights(&mut slots.x, block), eights(&mut slots.y, block));
        let (velocities_x, velocities_y) =
            (eights(&mut slots.velocity_x, block), eights(&mut slots.velocity_y, block));
        let (from_x, from_y) = (eights(&mut moved.from_x, 0), eights(&mut moved.from_y, 0));
        let (mut outside, mut far) = (0, 0);
        for (eight, cells) in moved.cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            if !HAS_TARGETS && eight * 8 >= used {
                break;
            }
            (from_x[eight], from_y[eight]) = (xs[eight], ys[eight]);
            let (x, y) = (f32x8::from(xs[eight]), f32x8::from(ys[eight]));
            let step_x = f32x8::from(velocities_x[eight]) * seconds;
            let step_y = f32x8::from(velocities_y[eight]) * seconds;
            let bits = |lanes: f32x8| u64::from(lanes.to_bitmask()) << (eight * 8);
            if HAS_TARGETS {
                *cells = self.grid.cells(x + step_x * f32x8::HALF, y + step_y * f32x8::HALF);
                far |= bits((step_x * step_x + step_y * step_y).simd_gt(longest * longest));
            }
            let (x, y) = (x + step_x, y + step_y);
            (xs[eight], ys[eight]) = (x.to_array(), y.to_array());
            outside |= bits(beyond(x, min.x, max.x) | beyond(y, min.y, max.y));
        }
        (outside, far)
    }

    /// Flies one bullet for some seconds and `head_start` units more, through every hit and
    /// bounce on the way.
    pub fn fly(&mut self, slots: &mut Slots, slot: usize, seconds: f32, head_start: f32) {
        self.fly_from::<false>(slots, slot, slots.position(slot), (seconds, head_start), None);
    }

    /// A `PLAIN` one has no events, no colliders and one team, and pays nothing for those.
    #[inline(always)]
    fn fly_from<const PLAIN: bool>(
        &mut self,
        slots: &mut Slots,
        slot: usize,
        mut from: Point,
        (seconds, head_start): (f32, f32),
        mut known: Option<Candidates>,
    ) {
        let velocity = slots.velocity(slot);
        let mut speed = velocity.norm();
        let mut direction = if speed > 0.0 { velocity / speed } else { Point::y() };
        let (mut length, mut arc_seconds) = (speed * seconds + head_start, seconds);
        // For a bullet that stands still, this is all of them.
        let seconds_for = |length: f32, speed: f32| (length / speed).min(seconds);
        loop {
            let (rules, record) = (&self.rules, slots.record(slot));
            let may_bounce = record.bounced < rules.edge_bounces;
            let walls = if may_bounce { &rules.edges } else { &rules.limits };
            let [(_, to_side), (_, to_top)] = match walls.contains(from + direction * length) {
                true => [(0.0, f32::INFINITY); 2],
                false => walls.bands(from, direction),
            };
            let to_edge = to_side.min(to_top).max(0.0);
            let collider = self
                .colliders
                .filter(|_| !PLAIN)
                .and_then(|all| all.first(from, direction, length.min(to_edge)));

            let pierced = slots.pierced(slot);
            let path =
                (from, direction, collider.map_or(length.min(to_edge), |wall| wall.distance));
            let later = self.later_seconds[0] + self.later_seconds[1];
            let timing = || [seconds_for(length, speed) + later, seconds_for(path.2, speed)];
            let wanted = |target: &Target, contact: &Contact| {
                // Before any bounce, that is what its parent struck.
                let just_left =
                    target.id == record.rebound && (contact.distance == 0.0 || record.bounced == 0);
                let is_friend =
                    !PLAIN && slots.teams_differ && target.team == slots.team(slot, rules.team);
                !just_left && !is_friend && !pierced.contains(&target.id)
            };
            let found = self.grid.first_contact(self.targets, path, timing, known.take(), wanted);
            let distance = found.map_or(path.2, |(_, contact)| contact.distance);
            let has_arrived = length <= to_edge;
            (from, length) = (from + direction * distance, length - distance);
            let (left, nothing) = (move || seconds_for(length, speed), TargetId::default());

            let (outward, rebound) = if let Some((index, contact)) = found {
                let target = &self.targets[index];
                let pierces = record.pierced < rules.pierce;
                let spent =
                    !pierces && record.bounced >= rules.target_bounces || self.detours_left == 0;
                let hit = Hit {
                    point: from,
                    direction,
                    damage: 0.0,
                    tag: 0,
                    bullet: BulletId { slot: slot as u32, serial: 0 },
                    source: self.source,
                    target: target.node,
                    target_index: index as u32,
                    spent: spent.into(),
                };
                self.hits.report(hit);
                self.note::<PLAIN>(EventKind::Hit, (slots, slot), from, left, target.id);
                if record.lock != nothing {
                    slots.records[slot].lock = nothing;
                }
                if spent {
                    return slots.release(slot);
                } else if pierces {
                    slots.note_pierced(slot, target.id);
                    self.detours_left -= 1;
                    continue;
                }
                (contact.outward.try_normalize(0.0).unwrap_or(-direction), target.id)
            } else if let Some(Contact { outward, .. }) = collider {
                if record.bounced >= rules.collider_bounces || self.detours_left == 0 {
                    self.note::<PLAIN>(EventKind::Blocked, (slots, slot), from, left, nothing);
                    return slots.release(slot);
                }
                (outward.try_normalize(0.0).unwrap_or(-direction), nothing)
            } else if has_arrived {
                return slots.set_position(slot, from);
            } else if may_bounce && self.detours_left > 0 {
                let axis = if to_side < to_top { Point::x() } else { Point::y() };
                (-axis * direction.dot(&axis).signum(), nothing)
            } else {
                self.note::<PLAIN>(EventKind::Left, (slots, slot), from, left, nothing);
                return slots.release(slot);
            };
            self.detours_left -= 1;
            let gravity = self.rules.gravity;
            let arc = Arc { gravity, velocity: direction * speed, seconds: arc_seconds };
            match (gravity != Point::zeros()).then(|| arc.bounce(outward, length / speed)).flatten()
            {
                Some((arc, shift)) => {
                    let head_start_left = (length - speed * arc_seconds).max(0.0);
                    (from, speed, arc_seconds) = (from + shift, arc.velocity.norm(), arc.seconds);
                    (direction, length) =
                        (arc.velocity / speed, speed * arc_seconds + head_start_left);
                }
                None => direction -= outward * (2.0 * direction.dot(&outward).min(0.0)),
            }
            // The pool goes on to add the gravity of half of the whole tick.
            slots.set_velocity(slot, direction * speed - gravity * ((seconds - arc_seconds) / 2.0));
            let record = &mut slots.records[slot];
            (record.bounced, record.rebound) = (record.bounced + 1, rebound);
            self.note::<PLAIN>(EventKind::Bounced, (slots, slot), from, left, rebound);
        }
    }
}

/// Where a block's bullets were before they moved, and the cell of each step's midpoint.
struct Moved {
    from_x: [f32; BLOCK],
    from_y: [f32; BLOCK],
    cells: [i32; BLOCK],
}
