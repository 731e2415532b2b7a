//! What bends a bullet's path: gravity, acceleration and homing.

use super::{BulletPool, slots::Slots};
use crate::kit::{Point, TargetId, Targets, left_of};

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
    #[inline]
    pub fn push(&self, slots: &mut Slots, slot: usize, seconds: f32) {
        let mut velocity = slots.velocity(slot) + self.gravity * seconds;
        let speed = velocity.norm();
        if self.acceleration * (self.final_speed - speed) > 0.0 && speed > 0.0 {
            let most = self.acceleration.abs() * seconds;
            velocity *= 1.0 + (self.final_speed - speed).clamp(-most, most) / speed;
        }
        slots.set_velocity(slot, velocity);
    }
}

/// One tick of homing.
pub struct Homing {
    /// Of the largest turn allowed in the tick.
    sine: f32,
    cosine: f32,
    reach: f32,
    team: u32,
}

impl Homing {
    /// A pool's homing over some seconds, if it has any and there is something to home on.
    pub fn of(pool: &BulletPool, targets: &Targets, seconds: f32) -> Option<Self> {
        let (degrees, team) = (*pool.homing_degrees_per_second * seconds, *pool.team);
        (degrees > 0.0 && targets.all().iter().any(|target| target.team != team)).then(|| {
            let (sine, cosine) = libm::sincosf(degrees.min(180.0).to_radians());
            Self { sine, cosine, reach: *pool.homing_reach, team }
        })
    }

    /// Turns a bullet toward its target, keeping its speed.
    #[inline]
    pub fn steer(&self, slots: &mut Slots, slot: usize, targets: &Targets) {
        let record = &slots.records[slot];
        let locked = targets.all().get(record.lock_index as usize);
        let centre = match locked.filter(|target| target.id == record.lock) {
            Some(target) => target.centre,
            None => match self.lock_on(slots, slot, targets) {
                Some(centre) => centre,
                None => return,
            },
        };
        let (velocity, wanted) = (slots.velocity(slot), centre - slots.position(slot));
        let left = left_of(velocity);
        let (ahead, aside) = (velocity.dot(&wanted), left.dot(&wanted));
        let scale = (ahead * ahead + aside * aside).sqrt();
        // The turn onto the target, or the largest allowed if that is less. Written as limits
        // rather than branches, which the processor could not predict.
        let cosine = (ahead / scale).max(self.cosine);
        let sine = if cosine > self.cosine { aside / scale } else { self.sine.copysign(aside) };
        slots.set_velocity(slot, velocity * cosine + left * sine);
    }

    /// Finds a bullet's target again, or else picks the nearest that it can still hit.
    #[inline(never)]
    fn lock_on(&self, slots: &mut Slots, slot: usize, targets: &Targets) -> Option<Point> {
        let record = slots.records[slot];
        let kept = (record.lock != TargetId::default()).then(|| targets.index_of(record.lock));
        let index = kept.flatten().or_else(|| {
            targets.nearest_index(slots.position(slot), self.reach, |target| {
                target.team != self.team
                    && target.id != record.rebound
                    && !slots.pierced(slot).contains(&target.id)
            })
        })?;
        let (target, record) = (&targets.all()[index], &mut slots.records[slot]);
        (record.lock, record.lock_index) = (target.id, index as u32);
        Some(target.centre)
    }
}
