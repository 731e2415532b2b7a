//! What befalls a bullet.

use crate::{BulletId, Point, TargetId};
use bytemuck::{Pod, Zeroable};

/// What befell a bullet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::FromRepr)]
#[repr(u32)]
pub enum EventKind {
    /// It struck a target. [`Arena::hits`](crate::Arena::hits) has the hit itself.
    Hit,
    /// It bounced off an edge, a collider or a target, and now has this velocity.
    Bounced,
    /// A collider stopped it.
    Blocked,
    /// Its lifetime ran out, or its pattern had it vanish.
    Expired,
    /// It left the bounds.
    Left,
    /// It took as much damage as its pool's `health`.
    ShotDown,
    /// Its pool's `fires.every_seconds` came round.
    Timer,
}

/// One thing that befell a bullet. Code that removes a bullet causes none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct BulletEvent {
    kind: u32,
    /// The bullet. It is stale if this ended its flight.
    pub bullet: BulletId,
    /// The number that it was [fired with](crate::Shot::tag).
    pub tag: u32,
    /// Where it was.
    pub position: Point,
    /// Its velocity there.
    pub velocity: Point,
    /// The seconds of the step that were left.
    pub(crate) seconds_left: f32,
    /// What it struck.
    pub(crate) target: TargetId,
}

impl BulletEvent {
    /// One at the end of a step, given the bullet's position and velocity.
    pub(super) fn new(
        kind: EventKind,
        bullet: BulletId,
        tag: u32,
        (position, velocity): (Point, Point),
    ) -> Self {
        Self { kind: kind as u32, bullet, tag, position, velocity, ..Self::zeroed() }
    }

    /// The same, but at a position and with some seconds left.
    pub(super) fn at(self, position: Point, seconds_left: f32) -> Self {
        Self { position, seconds_left, ..self }
    }

    /// What it was.
    pub fn kind(&self) -> EventKind {
        EventKind::from_repr(self.kind).unwrap_or(EventKind::Left)
    }
}
