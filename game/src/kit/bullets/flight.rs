//! Moving bullets and finding their hits.
//!
//! [`Flight::fly`] is the whole rule for one bullet. [`Flight::fly_all`] moves eight at a time,
//! and hands to that rule only the few that come near a target or an edge.

use super::{
    BounceOff, BulletPool,
    slots::{BLOCK, Slots, each_bit},
};
use crate::kit::{Area, Hit, Hits, PackedNode, Point, Target, TargetId, targets::Grid};
use wide::f32x8;

/// A pool's rules of flight, as plain numbers.
#[derive(Clone, Copy)]
pub struct Rules {
    /// Where bullets bounce.
    edges: Area,
    /// Beyond this a bullet's picture is out of the bounds.
    pub limits: Area,
    pierce: u16,
    edge_bounces: u16,
    target_bounces: u16,
}

impl Rules {
    pub fn of(pool: &BulletPool) -> Self {
        let bounces = |unless| if *pool.bounce_off == unless { 0 } else { *pool.bounces as u16 };
        Self {
            edges: pool.bounds(),
            limits: pool.bounds().grown(pool.shaft_length().max(pool.size.y / 2.0)),
            pierce: *pool.pierce as u16,
            edge_bounces: bounces(BounceOff::Targets),
            target_bounces: bounces(BounceOff::Edges),
        }
    }
}

/// One tick of one pool's bullets among the targets.
pub struct Flight<'a> {
    pub rules: Rules,
    pub grid: &'a Grid,
    pub targets: &'a [Target],
    pub hits: &'a mut Hits,
    /// The pool's node.
    pub source: PackedNode,
}

impl Flight<'_> {
    /// Moves every flying bullet for some seconds.
    pub fn fly_all(&mut self, slots: &mut Slots, seconds: f32) {
        for block in 0..slots.used_blocks() {
            let flying = slots.flying[block];
            if flying == 0 {
                continue;
            }
            let first = block * BLOCK;
            let mut moved = Moved { from_x: [0.0; BLOCK], from_y: [0.0; BLOCK], cells: [0; BLOCK] };
            let mut eventful = self.move_block(slots, first, seconds, &mut moved) & flying;
            let from = |bit: usize| Point::new(moved.from_x[bit], moved.from_y[bit]);

            let occupied = |bits, &cell| bits << 1 | u64::from(self.grid.is_occupied(cell));
            for bit in each_bit(moved.cells.iter().rev().fold(0, occupied) & flying) {
                let step = slots.velocity(first + bit) * seconds;
                eventful |= u64::from(self.grid.is_close_call(moved.cells[bit], from(bit), step)) << bit;
            }
            for bit in each_bit(eventful) {
                self.fly(slots, first + bit, from(bit), seconds, 0.0);
            }
        }
    }

    /// Moves a block straight on. Returns a bit for each slot that crossed an edge or moved too
    /// far for one lookup.
    #[inline]
    fn move_block(&self, slots: &mut Slots, first: usize, seconds: f32, moved: &mut Moved) -> u64 {
        let safe = if self.rules.edge_bounces > 0 { self.rules.edges } else { self.rules.limits };
        let [min_x, min_y, max_x, max_y, seconds, longest] =
            [safe.min.x, safe.min.y, safe.max.x, safe.max.y, seconds, self.grid.longest_step()]
                .map(f32x8::splat);
        let block = first..first + BLOCK;
        moved.from_x.copy_from_slice(&slots.x[block.clone()]);
        moved.from_y.copy_from_slice(&slots.y[block.clone()]);
        let xs = slots.x[block.clone()].as_chunks_mut::<8>().0;
        let ys = slots.y[block.clone()].as_chunks_mut::<8>().0;
        let velocities_x = slots.velocity_x[block.clone()].as_chunks::<8>().0;
        let velocities_y = slots.velocity_y[block].as_chunks::<8>().0;
        let mut eventful = 0;
        for (eight, cells) in moved.cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let (x, y) = (f32x8::from(xs[eight]), f32x8::from(ys[eight]));
            let step_x = f32x8::from(velocities_x[eight]) * seconds;
            let step_y = f32x8::from(velocities_y[eight]) * seconds;
            *cells = self.grid.cells(x + step_x * f32x8::HALF, y + step_y * f32x8::HALF);
            let (x, y) = (x + step_x, y + step_y);
            (xs[eight], ys[eight]) = (x.to_array(), y.to_array());
            let outside = x.simd_lt(min_x) | x.simd_gt(max_x) | y.simd_lt(min_y) | y.simd_gt(max_y);
            let far = (step_x * step_x + step_y * step_y).simd_gt(longest * longest);
            eventful |= u64::from((outside | far).to_bitmask()) << (eight * 8);
        }
        eventful
    }

    /// Flies one bullet from a point for some seconds and `head_start` units more, through every
    /// hit and bounce on the way.
    pub fn fly(&mut self, slots: &mut Slots, slot: usize, mut from: Point, seconds: f32, head_start: f32) {
        let rules = &self.rules;
        let velocity = slots.velocity(slot);
        let speed = velocity.norm();
        let mut direction = if speed > 0.0 { velocity / speed } else { Point::y() };
        let mut length = speed * seconds + head_start;
        loop {
            let record = slots.records[slot];
            let may_bounce = record.bounced < rules.edge_bounces;
            let walls = if may_bounce { &rules.edges } else { &rules.limits };
            let [(_, to_side), (_, to_top)] = walls.bands(from, direction);
            let to_wall = to_side.min(to_top).max(0.0);

            let pierced = slots.pierced(slot);
            let path = (from, direction, length.min(to_wall));
            let found = self.grid.first_contact(self.targets, path, |target, contact| {
                let just_left = target.id == record.rebound && contact.distance == 0.0;
                !just_left && !pierced.contains(&target.id)
            });
            let distance = found.map_or(path.2, |(_, contact)| contact.distance);
            from += direction * distance;

            let (outward, rebound) = if let Some((index, contact)) = found {
                let target = &self.targets[index];
                let (bullet, source, damage) = (slots.id(slot), self.source, record.damage);
                let hit = Hit { point: from, direction, damage, bullet, source, target: target.node, earlier: 0 };
                self.hits.report(index, hit);
                slots.records[slot].lock = TargetId::default();
                if record.pierced < rules.pierce {
                    slots.note_pierced(slot, target.id);
                    length -= distance;
                    continue;
                } else if record.bounced >= rules.target_bounces {
                    return slots.release(slot);
                }
                (contact.outward.try_normalize(0.0).unwrap_or(-direction), target.id)
            } else if length <= to_wall {
                return slots.set_position(slot, from);
            } else if may_bounce {
                let axis = if to_side < to_top { Point::x() } else { Point::y() };
                (-axis * direction.dot(&axis).signum(), TargetId::default())
            } else {
                return slots.release(slot);
            };
            direction -= outward * (2.0 * direction.dot(&outward).min(0.0));
            length -= distance;
            slots.set_velocity(slot, direction * speed);
            let record = &mut slots.records[slot];
            (record.bounced, record.rebound) = (record.bounced + 1, rebound);
        }
    }
}

/// Where a block's bullets were before they moved, and the cell of each step's midpoint.
struct Moved {
    from_x: [f32; BLOCK],
    from_y: [f32; BLOCK],
    cells: [i32; BLOCK],
}
