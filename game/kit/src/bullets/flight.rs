//! Moving bullets and finding their hits.
//!
//! [`Flight::fly`] is the whole rule for one bullet. [`Flight::fly_all`] moves a batch at a time,
//! and hands to that rule only the few that come near a target or an edge.

use super::{
    AtColliders, BounceOff, BulletEvent, BulletPool, EventKind,
    arc::Arc,
    lanes,
    moving::{BATCH, Batch, move_batch},
    slots::{BLOCK, Chunk, Record},
};
use crate::{
    Area, BulletId, Contact, Hit, PackedNode, Point, Target, TargetId,
    targets::{Candidates, Colliders, Grid},
};
use fearless_simd::{Level, dispatch};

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
    pub level: Level,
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
            level: lanes::level(),
        }
    }
}

/// One tick of a chunk's bullets among the targets. It must end with [`Flight::finish`].
pub struct Flight<'a> {
    pub rules: Rules,
    pub grid: &'a Grid,
    pub targets: &'a [Target],
    pub colliders: Option<Colliders<'a>>,
    pub hits: &'a mut Vec<Hit>,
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
        (slots, batch): (&mut Chunk, &mut Batch),
        seconds: f32,
        before: impl Fn(&mut Self, &mut Chunk, usize),
        after: impl Fn(&mut Chunk, usize),
    ) {
        let is_plain = self.events.is_none() && self.colliders.is_none() && !slots.teams_differ;
        let edges = if self.rules.edge_bounces > 0 { self.rules.edges } else { self.rules.limits };
        let edges_matter = self.rules.edge_bounces > 0 || self.events.is_some();
        for start in (0..slots.flying.len()).step_by(BATCH) {
            let (blocks, first) = (start..slots.flying.len().min(start + BATCH), start * BLOCK);
            blocks.clone().for_each(|block| before(self, slots, block));
            batch.resize(blocks.len());
            dispatch!(self.rules.level, simd => move_batch(simd, (slots, start), seconds, (edges, self.grid), batch));
            for (moved, block) in batch.blocks.iter_mut().zip(blocks.clone()) {
                if self.colliders.is_some() {
                    (moved.far, moved.near) = (slots.flying[block], 0);
                } else if edges_matter {
                    moved.far |= moved.outside & !moved.near;
                }
            }
            for index in 0..batch.list(|moved| moved.near | moved.far) {
                let (slot, from, known) = batch.listed(index);
                let (slot, time) = (first + slot, (seconds, 0.0));
                match (is_plain, slots.records.is_empty()) {
                    (true, true) => self.fly_from::<true, true>(slots, slot, from, time, known),
                    (true, false) => self.fly_from::<true, false>(slots, slot, from, time, known),
                    _ => self.fly_from::<false, false>(slots, slot, from, time, known),
                }
            }
            for index in 0..batch.list(|moved| moved.outside & !moved.near & !moved.far) {
                slots.release(first + batch.listed(index).0);
            }
            blocks.for_each(|block| after(slots, block));
        }
    }

    /// Gives the hits from the `first` on their bullets' serials and damage. Read at each hit, those
    /// would miss the cache one after another; read together, the waits overlap.
    pub fn finish(&mut self, slots: &Chunk, first: usize) {
        for hit in &mut self.hits[first..] {
            let payload = slots.payloads[hit.bullet.slot as usize - slots.first];
            (hit.bullet.serial, hit.damage) = (payload.serial, payload.damage);
        }
        if slots.has_extras() {
            let hits = self.hits[first..].iter_mut();
            hits.for_each(|hit| hit.tag = slots.extra(hit.bullet.slot as usize - slots.first).tag);
        }
    }

    /// Notes what befalls a bullet at a position, with some seconds of its flight left.
    #[inline(always)]
    pub fn note<const PLAIN: bool>(
        &mut self,
        kind: EventKind,
        (slots, slot): (&Chunk, usize),
        position: Point,
        seconds_left: impl Fn() -> f32,
        target: TargetId,
    ) {
        if !PLAIN && let Some(events) = &mut self.events {
            let mut event = slots.event(kind, slot);
            event.target = target;
            events.push(event.at(position, seconds_left() + self.later_seconds[0]));
        }
    }

    /// Flies one bullet for some seconds and `head_start` units more, through every hit and
    /// bounce on the way.
    pub fn fly(&mut self, slots: &mut Chunk, slot: usize, seconds: f32, head_start: f32) {
        self.fly_from::<false, false>(
            slots,
            slot,
            slots.position(slot),
            (seconds, head_start),
            None,
        );
    }

    /// A `PLAIN` one has no events, no colliders and one team, and pays nothing for those. Nor does one
    /// that hits only `ONCE` pay for a record.
    #[inline(always)]
    fn fly_from<const PLAIN: bool, const ONCE: bool>(
        &mut self,
        slots: &mut Chunk,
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
            let (rules, record) =
                (&self.rules, if ONCE { Record::default() } else { slots.record(slot) });
            let may_bounce = !ONCE && record.bounced < rules.edge_bounces;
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

            let pierced = if ONCE { &[] } else { slots.pierced(slot) };
            let path =
                (from, direction, collider.map_or(length.min(to_edge), |wall| wall.distance));
            let later = self.later_seconds[0] + self.later_seconds[1];
            let timing = || [seconds_for(length, speed) + later, seconds_for(path.2, speed)];
            let wanted = |target: &Target, contact: &Contact| {
                // Before any bounce, that is what its parent struck.
                let just_left = !ONCE
                    && target.id == record.rebound
                    && (contact.distance == 0.0 || record.bounced == 0);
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
                let spent = ONCE
                    || !pierces && record.bounced >= rules.target_bounces
                    || self.detours_left == 0;
                let hit = Hit {
                    point: from,
                    direction,
                    damage: 0.0,
                    tag: 0,
                    bullet: BulletId { slot: (slots.first + slot) as u32, serial: 0 },
                    source: self.source,
                    target: target.node,
                    target_index: index as u32,
                    spent: spent.into(),
                };
                self.hits.push(hit);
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
