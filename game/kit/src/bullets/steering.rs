//! What bends a bullet's path: gravity, acceleration and homing.

use super::{
    BulletPool,
    lanes::{self, block_of, vectors},
    slots::{BLOCK, Chunk},
};
use crate::{Point, Target, TargetId, Targets};
use fearless_simd::{Level, Simd, dispatch, prelude::*};
use fearless_simd_macros::simd;

/// Gravity and acceleration.
#[derive(Clone, Copy)]
pub struct Forces {
    gravity: Point,
    acceleration: f32,
    final_speed: f32,
    level: Level,
}

impl Forces {
    /// A pool's forces, if it has any.
    pub fn of(pool: &BulletPool) -> Option<Self> {
        let (gravity, acceleration) = (*pool.gravity, *pool.acceleration);
        let forces =
            Self { gravity, acceleration, final_speed: *pool.final_speed, level: lanes::level() };
        (gravity != Point::zeros() || acceleration != 0.0).then_some(forces)
    }

    /// Changes a bullet's velocity over some seconds. Half a tick of this on each side of a move
    /// puts the bullet on the exact curve at any tick rate.
    pub fn push(&self, slots: &mut Chunk, slot: usize, seconds: f32) {
        let (block, bit) = (slot / BLOCK, 1 << (slot % BLOCK));
        dispatch!(self.level, simd => push(simd, self, (slots, block), bit, seconds));
    }

    /// Pushes each flying bullet of a block.
    pub fn push_block(&self, slots: &mut Chunk, block: usize, seconds: f32) {
        let flying = slots.flying[block];
        dispatch!(self.level, simd => push(simd, self, (slots, block), flying, seconds));
    }
}

/// Pushes those of a block whose bits are set.
#[simd]
fn push<S: Simd>(
    simd: S,
    forces: &Forces,
    (slots, block): (&mut Chunk, usize),
    bits: u64,
    seconds: f32,
) {
    let (xs, ys) = (block_of(slots.velocity_x, block), block_of(slots.velocity_y, block));
    let Forces { gravity, acceleration, final_speed, .. } = *forces;
    for lanes in vectors(simd) {
        let pushed = S::mask32s::from_bitmask(simd, bits >> lanes.start);
        if pushed.all_false() {
            continue;
        }
        let old_x = S::f32s::from_slice(simd, &xs[lanes.clone()]);
        let old_y = S::f32s::from_slice(simd, &ys[lanes.clone()]);
        let (mut x, mut y) = (old_x + gravity.x * seconds, old_y + gravity.y * seconds);
        if acceleration != 0.0 {
            let (speed, most) = ((x * x + y * y).sqrt(), acceleration.abs() * seconds);
            let lacking = S::f32s::splat(simd, final_speed) - speed;
            let changes = speed.simd_gt(0.0) & (lacking * acceleration).simd_gt(0.0);
            let scale = changes
                .select(lacking.max(-most).min(most) / speed + 1.0, S::f32s::splat(simd, 1.0));
            (x, y) = (x * scale, y * scale);
        }
        pushed.select(x, old_x).store_slice(&mut xs[lanes.clone()]);
        pushed.select(y, old_y).store_slice(&mut ys[lanes]);
    }
}

/// One tick of homing.
pub struct Homing {
    /// Of the largest turn allowed in the tick.
    sine: f32,
    cosine: f32,
    /// The seconds that it takes to turn through two radians.
    two_radians: f32,
    seconds: f32,
    reach: f32,
    team: u32,
    level: Level,
}

impl Homing {
    /// A pool's homing over some seconds, if it has any and there is something to home on.
    pub fn of(pool: &BulletPool, targets: &Targets, seconds: f32) -> Option<Self> {
        let (degrees, team) = (pool.homing_degrees_per_second() * seconds, *pool.team);
        let is_foe = |target: &Target| target.team != team || pool.state.slots.teams_differ;
        (degrees > 0.0 && targets.all().iter().any(is_foe)).then(|| {
            let (sine, cosine) = libm::sincosf(degrees.min(180.0).to_radians());
            let two_radians = 2.0 / pool.homing_degrees_per_second().to_radians();
            Self {
                sine,
                cosine,
                two_radians,
                seconds,
                reach: *pool.homing_reach,
                team,
                level: lanes::level(),
            }
        })
    }

    /// Turns each flying bullet of a block toward its target, keeping its speed.
    pub fn steer(&self, slots: &mut Chunk, block: usize, targets: &Targets) {
        if slots.flying[block] == 0 {
            return;
        }
        // From each bullet to its target; zero for one that has none.
        let (mut wanted_x, mut wanted_y) = ([0.0; BLOCK], [0.0; BLOCK]);
        // How far from its centre the target is sure to be hit.
        let mut margins = [0.0; BLOCK];
        for slot in slots.flying_in(block) {
            let record = &slots.records[slot];
            let locked = targets
                .all()
                .get(record.lock_index as usize)
                .filter(|target| target.id == record.lock);
            if let Some(target) = locked.or_else(|| self.lock_on(slots, slot, targets)) {
                wanted_x[slot % BLOCK] = target.centre.x - slots.x[slot];
                wanted_y[slot % BLOCK] = target.centre.y - slots.y[slot];
                margins[slot % BLOCK] = target.radius + target.half_size.x.min(target.half_size.y);
            }
        }
        let wanted = [&wanted_x, &wanted_y, &margins];
        dispatch!(self.level, simd => turn(simd, self, (slots, block), wanted));
    }

    /// Finds a bullet's target again, or else picks the nearest that it can still hit.
    #[inline(never)]
    fn lock_on<'a>(
        &self,
        slots: &mut Chunk,
        slot: usize,
        targets: &'a Targets,
    ) -> Option<&'a Target> {
        let record = slots.records[slot];
        let kept = (record.lock != TargetId::default()).then(|| targets.index_of(record.lock));
        let index = kept.flatten().or_else(|| {
            targets.nearest_index(slots.position(slot), self.reach, |target| {
                target.team != slots.team(slot, self.team)
                    && target.id != record.rebound
                    && !slots.pierced(slot).contains(&target.id)
            })
        })?;
        let (target, record) = (&targets.all()[index], &mut slots.records[slot]);
        (record.lock, record.lock_index) = (target.id, index as u32);
        Some(target)
    }
}

/// Turns a block's velocities onto the wanted directions, or as far as is allowed. A bullet whose
/// target lies inside its tightest circle would go round it for ever, so it flies straight on
/// until there is room to turn.
#[simd]
fn turn<S: Simd>(
    simd: S,
    homing: &Homing,
    (slots, block): (&mut Chunk, usize),
    [wanted_x, wanted_y, margins]: [&[f32; BLOCK]; 3],
) {
    let (xs, ys) = (block_of(slots.velocity_x, block), block_of(slots.velocity_y, block));
    for lanes in vectors(simd) {
        let x = S::f32s::from_slice(simd, &xs[lanes.clone()]);
        let y = S::f32s::from_slice(simd, &ys[lanes.clone()]);
        let wanted_x = S::f32s::from_slice(simd, &wanted_x[lanes.clone()]);
        let wanted_y = S::f32s::from_slice(simd, &wanted_y[lanes.clone()]);
        let (ahead, aside) = (x * wanted_x + y * wanted_y, x * wanted_y - y * wanted_x);
        let scale = (ahead * ahead + aside * aside).sqrt();
        let (cosine, sine) = (ahead / scale, aside / scale);
        let within_limit = cosine.simd_gt(homing.cosine);
        let cosine = within_limit.select(cosine, S::f32s::splat(simd, homing.cosine));
        let sine = within_limit.select(sine, S::f32s::splat(simd, homing.sine).copysign(aside));
        // It gives up on a target ahead only if it must miss, and turns back with a step to spare.
        let speed = (x * x + y * y).sqrt();
        let margin = S::f32s::from_slice(simd, &margins[lanes.clone()]);
        let margin = ahead.simd_gt(0.0).select(margin, speed * -homing.seconds);
        let depth = (aside.abs() - speed * margin) * homing.two_radians;
        let turns = scale.simd_gt(0.0) & depth.simd_le(wanted_x * wanted_x + wanted_y * wanted_y);
        turns.select(x * cosine - y * sine, x).store_slice(&mut xs[lanes.clone()]);
        turns.select(x * sine + y * cosine, y).store_slice(&mut ys[lanes]);
    }
}

#[cfg(test)]
mod tests {
    use super::{super::slots::Slots, *};

    #[test]
    fn gravity_pulls_the_flying_bullets_of_a_block_and_not_the_loaded_ones() {
        let (mut slots, flies) = (Slots::default(), |slot: usize| slot.is_multiple_of(3));
        slots.resize(BLOCK);
        for slot in 0..BLOCK {
            slots.take(flies(slot), Default::default(), Default::default(), 0.0);
        }
        let forces = Forces {
            gravity: Point::new(0.0, -2.0),
            acceleration: 0.0,
            final_speed: 0.0,
            level: lanes::level(),
        };
        slots.chunks(1).for_each(|mut chunk| forces.push_block(&mut chunk, 0, 0.5));
        let falls: Vec<_> = (0..BLOCK).map(|slot| if flies(slot) { -1.0 } else { 0.0 }).collect();
        assert_eq!(*slots.velocity_y, falls);
    }
}
