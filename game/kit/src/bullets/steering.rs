//! What bends a bullet's path: gravity, acceleration and homing.

use super::{
    BulletPool,
    slots::{BLOCK, Slots, eights},
};
use crate::{Point, Target, TargetId, Targets};
use wide::{f32x8, i32x8};

/// Gravity and acceleration.
#[derive(Clone, Copy)]
pub struct Forces {
    gravity: Point,
    acceleration: f32,
    final_speed: f32,
}

impl Forces {
    /// A pool's forces, if it has any.
    pub fn of(pool: &BulletPool) -> Option<Self> {
        let (gravity, acceleration) = (*pool.gravity, *pool.acceleration);
        let forces = Self { gravity, acceleration, final_speed: *pool.final_speed };
        (gravity != Point::zeros() || acceleration != 0.0).then_some(forces)
    }

    /// Changes a bullet's velocity over some seconds. Half a tick of this on each side of a move
    /// puts the bullet on the exact curve at any tick rate.
    pub fn push(&self, slots: &mut Slots, slot: usize, seconds: f32) {
        let velocity = slots.velocity(slot);
        let (x, y) = self.pushed(f32x8::splat(velocity.x), f32x8::splat(velocity.y), seconds);
        slots.set_velocity(slot, Point::new(x.to_array()[0], y.to_array()[0]));
    }

    /// Pushes each flying bullet of a block.
    pub fn push_block(&self, slots: &mut Slots, block: usize, seconds: f32) {
        let flying = slots.flying[block].to_le_bytes();
        let velocities = eights(&mut slots.velocity_x, block)
            .iter_mut()
            .zip(eights(&mut slots.velocity_y, block));
        for ((x, y), bits) in velocities.zip(flying) {
            let lanes = i32x8::splat(bits.into()) & i32x8::from([1, 2, 4, 8, 16, 32, 64, 128]);
            let flies = lanes.round_float().simd_gt(f32x8::ZERO);
            let (old_x, old_y) = (f32x8::from(*x), f32x8::from(*y));
            let (new_x, new_y) = self.pushed(old_x, old_y, seconds);
            (*x, *y) =
                (flies.select(new_x, old_x).to_array(), flies.select(new_y, old_y).to_array());
        }
    }

    #[inline]
    fn pushed(&self, x: f32x8, y: f32x8, seconds: f32) -> (f32x8, f32x8) {
        let (x, y) = (x + self.gravity.x * seconds, y + self.gravity.y * seconds);
        if self.acceleration == 0.0 {
            return (x, y);
        }
        let speed = (x * x + y * y).sqrt();
        let (lacking, most) =
            (self.final_speed - speed, f32x8::splat(self.acceleration.abs() * seconds));
        let changes =
            speed.simd_gt(f32x8::ZERO) & (lacking * self.acceleration).simd_gt(f32x8::ZERO);
        let scale =
            changes.select(1.0 + lacking.fast_max(-most).fast_min(most) / speed, f32x8::ONE);
        (x * scale, y * scale)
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
}

impl Homing {
    /// A pool's homing over some seconds, if it has any and there is something to home on.
    pub fn of(pool: &BulletPool, targets: &Targets, seconds: f32) -> Option<Self> {
        let (degrees, team) = (pool.homing_degrees_per_second() * seconds, *pool.team);
        let is_foe = |target: &Target| target.team != team || pool.state.slots.teams_differ;
        (degrees > 0.0 && targets.all().iter().any(is_foe)).then(|| {
            let (sine, cosine) = libm::sincosf(degrees.min(180.0).to_radians());
            let two_radians = 2.0 / pool.homing_degrees_per_second().to_radians();
            Self { sine, cosine, two_radians, seconds, reach: *pool.homing_reach, team }
        })
    }

    /// Turns each flying bullet of a block toward its target, keeping its speed.
    pub fn steer(&self, slots: &mut Slots, block: usize, targets: &Targets) {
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
        let velocities = eights(&mut slots.velocity_x, block)
            .iter_mut()
            .zip(eights(&mut slots.velocity_y, block));
        let wanted = eights(&mut wanted_x, 0).iter().zip(eights(&mut wanted_y, 0));
        for (((x, y), (wanted_x, wanted_y)), margin) in
            velocities.zip(wanted).zip(eights(&mut margins, 0))
        {
            let turned = self.turn(
                ((*x).into(), (*y).into()),
                ((*wanted_x).into(), (*wanted_y).into()),
                (*margin).into(),
            );
            (*x, *y) = (turned.0.to_array(), turned.1.to_array());
        }
    }

    /// Turns eight velocities onto the wanted directions, or as far as is allowed. A bullet whose
    /// target lies inside its tightest circle would go round it for ever, so it flies straight on
    /// until there is room to turn.
    #[inline]
    fn turn(
        &self,
        (x, y): (f32x8, f32x8),
        (wanted_x, wanted_y): (f32x8, f32x8),
        margin: f32x8,
    ) -> (f32x8, f32x8) {
        let (ahead, aside) = (x * wanted_x + y * wanted_y, x * wanted_y - y * wanted_x);
        let scale = (ahead * ahead + aside * aside).sqrt();
        let (cosine, sine) = (ahead / scale, aside / scale);
        let within_limit = cosine.simd_gt(f32x8::splat(self.cosine));
        let cosine = within_limit.select(cosine, f32x8::splat(self.cosine));
        let sine = within_limit.select(sine, f32x8::splat(self.sine).copysign(aside));
        // It gives up on a target ahead only if it must miss, and turns back with a step to spare.
        let speed = (x * x + y * y).sqrt();
        let margin = ahead.simd_gt(f32x8::ZERO).select(margin, speed * -self.seconds);
        let depth = (aside.abs() - speed * margin) * self.two_radians;
        let turns =
            scale.simd_gt(f32x8::ZERO) & depth.simd_le(wanted_x * wanted_x + wanted_y * wanted_y);
        (turns.select(x * cosine - y * sine, x), turns.select(x * sine + y * cosine, y))
    }

    /// Finds a bullet's target again, or else picks the nearest that it can still hit.
    #[inline(never)]
    fn lock_on<'a>(
        &self,
        slots: &mut Slots,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gravity_pulls_the_flying_bullets_of_a_block_and_not_the_loaded_ones() {
        let (mut slots, flies) = (Slots::default(), |slot: usize| slot.is_multiple_of(3));
        slots.resize(BLOCK);
        for slot in 0..BLOCK {
            slots.take(flies(slot), Default::default(), Default::default(), 0.0);
        }
        let forces = Forces { gravity: Point::new(0.0, -2.0), acceleration: 0.0, final_speed: 0.0 };
        forces.push_block(&mut slots, 0, 0.5);
        let falls: Vec<_> = (0..BLOCK).map(|slot| if flies(slot) { -1.0 } else { 0.0 }).collect();
        assert_eq!(*slots.velocity_y, falls);
    }
}
