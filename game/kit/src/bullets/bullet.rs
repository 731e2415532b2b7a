//! One bullet as code sees it.

use super::slots::{Look, Slots};
use crate::{BulletId, Point, TargetId, engine::*, is_in_world};

/// One bullet to fire. Start from [`BulletPool::shot`](super::BulletPool::shot) and change what should differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Where the part that hits starts.
    pub position: Point,
    /// Units a second.
    pub velocity: Point,
    /// The damage that it carries.
    pub damage: f32,
    /// Any number of your own. Its hits and its events report it.
    pub tag: u32,
    /// Multiplies the pool's colour.
    pub tint: Color,
    /// Its atlas frame.
    pub frame: u32,
    /// Multiplies the picture's length and width, but not the radius that hits.
    pub stretch: Point,
}

/// A flying bullet. All but its `id` and its age can be [changed](super::BulletPool::change).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Its name for this flight.
    pub id: BulletId,
    /// Seconds since it was fired.
    pub age_seconds: f32,
    /// Where the part that hits is.
    pub position: Point,
    /// Units a second.
    pub velocity: Point,
    /// The damage that it carries.
    pub damage: f32,
    /// The number of its side.
    pub team: u32,
    /// The number that it was [fired with](Shot::tag).
    pub tag: u32,
    /// Multiplies the pool's colour.
    pub tint: Color,
    /// Its atlas frame.
    pub frame: u32,
    /// Multiplies the picture's length and width.
    pub stretch: Point,
}

impl Bullet {
    #[inline]
    pub(super) fn read(slots: &Slots, slot: usize, pools_team: u32) -> Self {
        let Look { tint, frame, stretch } = slots.looks[slot];
        Self {
            id: slots.id(slot),
            age_seconds: slots.age_seconds(slot),
            position: slots.position(slot),
            velocity: slots.velocity(slot),
            damage: slots.payloads[slot].damage,
            team: slots.team(slot, pools_team),
            tag: slots.extra(slot).tag,
            tint,
            frame: frame as u32,
            stretch,
        }
    }

    /// Has a slot's bullet changed. One that is put out of the world is removed.
    pub(super) fn change(
        slots: &mut Slots,
        slot: usize,
        team: u32,
        change: impl FnOnce(&mut Self),
    ) {
        let old = Self::read(slots, slot, team);
        let mut new = old;
        change(&mut new);
        if !is_in_world(new.position) || !is_in_world(new.velocity) {
            return slots.release(slot);
        }
        slots.set_position(slot, new.position);
        slots.set_velocity(slot, new.velocity);
        slots
            .set_look(slot, Look { tint: new.tint, frame: new.frame as f32, stretch: new.stretch });
        slots.payloads[slot].damage = new.damage;
        if new.tag != old.tag {
            slots.extra_mut(slot).tag = new.tag;
        }
        if new.team != old.team {
            (slots.extra_mut(slot).team, slots.teams_differ) = (new.team.saturating_add(1), true);
            if let Some(record) = slots.records.get_mut(slot) {
                record.lock = TargetId::default();
            }
        }
    }
}
