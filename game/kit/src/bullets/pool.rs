//! What code and weapons can ask of a `BulletPool`.

use super::{
    Bullet, BulletEvent, BulletPool, MOST_BULLETS, Shot, WhenFull,
    slots::{BLOCK, Look, MOMENTS_A_SECOND},
    state::PoolState,
};
use crate::{BulletId, Point, TargetId, engine::*, is_in_world};

/// A loaded bullet's speed: enough for the shader to see which way it points, too little to
/// move it.
const LOADED_SPEED: f32 = 1e-9;

/// How a pool is being used. `idle + loaded + flying` is always `capacity`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    /// Bullets that the pool holds now, which is more than the setting once it has grown.
    pub capacity: usize,
    /// Bullets waiting in the pool.
    pub idle: usize,
    /// Bullets lying on weapons, or put out by [`BulletPool::show`].
    pub loaded: usize,
    /// Bullets in the air.
    pub flying: usize,
    /// Bullets fired so far.
    pub fired: u64,
    /// Hits dealt so far.
    pub hits: u64,
    /// Shots not fired because the pool was full.
    pub refused: u64,
}

impl BulletPool {
    /// A shot with this pool's settings. `direction` has length 1.
    #[inline]
    pub fn shot(&self, position: Point, direction: Point) -> Shot {
        let velocity = direction * self.speed();
        Shot {
            position,
            velocity,
            damage: self.damage(),
            tag: 0,
            tint: Color::WHITE,
            frame: *self.frame,
            stretch: Point::repeat(1.0),
        }
    }

    /// Fires one bullet. Gives `None`, and counts a refusal, if the pool is full or the shot is
    /// not in the world.
    #[inline(always)]
    pub fn fire(&mut self, shot: Shot) -> Option<BulletId> {
        let sane = is_in_world(shot.position) && is_in_world(shot.velocity);
        let id = if sane { self.take(true, shot) } else { None };
        if let Some(id) = id.filter(|_| shot.tag != 0) {
            self.state.slots.extra_mut(id.slot as usize).tag = shot.tag;
        }
        self.state.fired += u64::from(id.is_some());
        self.state.refused += u64::from(id.is_none());
        id
    }

    /// Draws these bullets where they are, pointing along their velocities, until the next call.
    /// They do not move or hit, so a pool can also draw spent arrows, particles or markers.
    pub fn show(&mut self, shots: impl IntoIterator<Item = Shot>) {
        while let Some(id) = self.state.shown.pop() {
            self.unload(id);
        }
        for shot in shots.into_iter().filter(|shot| is_in_world(shot.position)) {
            let velocity = shot.velocity.try_normalize(0.0).unwrap_or_default() * LOADED_SPEED;
            let id = self.take(false, Shot { velocity, ..shot });
            self.state.shown.extend(id);
        }
    }

    /// A flying bullet, unless its id has gone stale.
    pub fn bullet(&self, id: BulletId) -> Option<Bullet> {
        self.state
            .slots
            .find(id, true)
            .map(|slot| Bullet::read(&self.state.slots, slot, *self.team))
    }

    /// Every flying bullet.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.state
            .slots
            .flying_slots()
            .map(|slot| Bullet::read(&self.state.slots, slot, *self.team))
    }

    /// The flying bullets whose positions lie in a circle.
    pub fn bullets_within(&self, centre: Point, radius: f32) -> impl Iterator<Item = Bullet> {
        self.bullets().filter(move |bullet| (bullet.position - centre).norm() <= radius)
    }

    /// Changes a bullet in flight. Says whether it was still flying.
    ///
    /// ```
    /// use stormbow_kit::{BulletPool, Point, direction};
    ///
    /// let mut pool = BulletPool::default();
    /// let id = pool.fire(pool.shot(Point::zeros(), direction(0.0))).unwrap();
    /// pool.change(id, |bullet| bullet.damage *= 3.0);
    /// assert_eq!(pool.bullet(id).unwrap().damage, 3.0);
    /// ```
    pub fn change(&mut self, id: BulletId, change: impl FnOnce(&mut Bullet)) -> bool {
        let (team, slots) = (*self.team, &mut self.state.slots);
        slots.find(id, true).map(|slot| Bullet::change(slots, slot, team, change)).is_some()
    }

    /// Changes each flying bullet in a circle.
    pub fn change_within(
        &mut self,
        centre: Point,
        radius: f32,
        mut change: impl FnMut(&mut Bullet),
    ) {
        let (team, slots) = (*self.team, &mut self.state.slots);
        for block in 0..slots.used_blocks() {
            for slot in slots.flying_in(block) {
                if (slots.position(slot) - centre).norm() <= radius {
                    Bullet::change(slots, slot, team, &mut change);
                }
            }
        }
    }

    /// Ends every flight, and gives the bullets as they were.
    pub fn clear(&mut self) -> Vec<Bullet> {
        self.clear_within(Point::zeros(), f32::INFINITY)
    }

    /// The same, for those in a circle.
    pub fn clear_within(&mut self, centre: Point, radius: f32) -> Vec<Bullet> {
        let cleared: Vec<_> = self.bullets_within(centre, radius).collect();
        cleared.iter().for_each(|bullet| _ = self.remove(bullet.id));
        cleared
    }

    /// What befell its bullets in the last tick, if `reports_events` is on.
    pub fn events(&self) -> &[BulletEvent] {
        &self.state.events
    }

    /// Ends a bullet's flight. Says whether it was still flying.
    pub fn remove(&mut self, id: BulletId) -> bool {
        let slots = &mut self.state.slots;
        slots.find(id, true).map(|slot| slots.release(slot)).is_some()
    }

    /// How the pool is being used.
    pub fn counts(&self) -> Counts {
        let PoolState { slots, fired, hits, refused, .. } = &*self.state;
        let (capacity, idle, flying) = (slots.capacity(), slots.idle_count(), slots.flying_count());
        let loaded = capacity - idle - flying;
        Counts { capacity, idle, loaded, flying, fired: *fired, hits: *hits, refused: *refused }
    }

    /// How many slots to draw, and their x, y, velocity x, velocity y and looks as GPU buffers.
    pub(crate) fn draw_buffers(&self) -> (usize, [&[u8]; 5]) {
        let slots = &self.state.slots;
        let count = (slots.used_blocks() * BLOCK).min(slots.capacity());
        let [x, y, velocity_x, velocity_y] =
            [&slots.x, &slots.y, &slots.velocity_x, &slots.velocity_y]
                .map(|numbers| bytemuck::cast_slice(&numbers[..count]));
        (count, [x, y, velocity_x, velocity_y, bytemuck::cast_slice(&slots.looks[..count])])
    }

    // A shot that is passed through memory waits for the last one's writes, which miss the cache.
    #[inline(always)]
    fn take(&mut self, flying: bool, shot: Shot) -> Option<BulletId> {
        if self.state.slots.idle_count() == 0 {
            self.make_room(flying);
        }
        let look = Look { tint: shot.tint, frame: shot.frame as f32, stretch: shot.stretch };
        self.state.slots.take(flying, (shot.position, shot.velocity), look, shot.damage)
    }

    /// Loading never recycles: it would take the volley that has just left.
    #[cold]
    fn make_room(&mut self, may_recycle: bool) {
        self.follow_capacity();
        let slots = &mut self.state.slots;
        match *self.when_full {
            _ if slots.idle_count() > 0 => {}
            WhenFull::Grow => slots.resize((slots.capacity() * 2).min(MOST_BULLETS as usize)),
            WhenFull::RecycleOldest if may_recycle => slots.release_oldest(),
            _ => {}
        }
    }

    pub(crate) fn follow_capacity(&mut self) {
        if self.state.sized_for != *self.capacity {
            self.state.sized_for = *self.capacity;
            self.state.slots.resize((*self.capacity).min(MOST_BULLETS) as usize);
        }
    }
}

/// What a weapon asks of its pool, during a step.
impl BulletPool {
    pub(crate) fn is_open(&self) -> bool {
        self.state.scratch.open
    }

    /// How many of `wanted` bullets the pool can give now, to fire or only to load.
    pub(crate) fn can_give(&self, wanted: u32, to_fire: bool) -> u32 {
        let Counts { capacity, idle, flying, .. } = self.counts();
        let more = match *self.when_full {
            WhenFull::Grow => MOST_BULLETS as usize - capacity,
            WhenFull::RecycleOldest if to_fire => flying,
            _ => 0,
        };
        wanted.min((idle + more) as u32)
    }

    pub(crate) fn refuse(&mut self, shots: u32) {
        self.state.refused += u64::from(shots);
    }

    /// Lays a bullet with its tail at `nock`, until the next step.
    pub(crate) fn load(&mut self, nock: Point, direction: Point, tint: Color) -> Option<BulletId> {
        let shot = self.shot(nock + direction * self.shaft_length(), direction);
        let id = self.take(false, Shot { velocity: direction * LOADED_SPEED, tint, ..shot })?;
        self.state.lent.push(id);
        Some(id)
    }

    pub(crate) fn unload(&mut self, id: BulletId) {
        if let Some(slot) = self.state.slots.find(id, false) {
            self.state.slots.release(slot);
        }
    }

    /// Fires a bullet whose tail is at a nock, with `seconds` of the step still to run. Its path
    /// is swept from the nock, so a target under the shaft is hit too, unless that is `spared`.
    pub(crate) fn launch(&mut self, shot: Shot, seconds: f32, spared: TargetId) {
        let Some(id) = self.fire_past(spared, shot) else { return };
        let slots = &mut self.state.slots;
        slots.payloads[id.slot as usize].born =
            slots.now.wrapping_sub((seconds * MOMENTS_A_SECOND).round() as u32);
        self.state.scratch.launched.push((id, seconds));
    }

    /// Fires a bullet that passes through one target, if that is any.
    #[inline]
    pub(crate) fn fire_past(&mut self, spared: TargetId, shot: Shot) -> Option<BulletId> {
        let id = self.fire(shot)?;
        if spared != TargetId::default() {
            self.state.slots.keep_records(0);
            self.state.slots.records[id.slot as usize].rebound = spared;
        }
        Some(id)
    }
}
