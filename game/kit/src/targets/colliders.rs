//! The engine's own 2D colliders, as walls.

use super::Contact;
use crate::{Point, engine::*};
use fyrox::{
    core::algebra::Isometry2,
    scene::{
        collider::{BitMask, InteractionGroups, QueryFilterFlags},
        dim2::physics::QueryFilter,
    },
};
use parry2d::shape::Ball;

/// The colliders of some groups, for something round. Sensors are left out.
#[derive(Clone, Copy)]
pub struct Colliders<'a> {
    pub graph: &'a Graph,
    pub groups: BitMask,
    pub radius: f32,
}

impl Colliders<'_> {
    /// The first on a path, but for one that it starts on and is leaving.
    #[inline(never)]
    pub fn first(&self, from: Point, direction: Point, length: f32) -> Option<Contact> {
        let filter = QueryFilter {
            // The engine hands these to its physics library one bit too high, so this one is what
            // leaves out sensors. A test fails if that is mended.
            flags: QueryFilterFlags::EXCLUDE_DYNAMIC,
            groups: Some(InteractionGroups::new(BitMask(u32::MAX), self.groups)),
            ..QueryFilter::default()
        };
        let (ball, place) =
            (Ball::new(self.radius.max(1e-3)), Isometry2::translation(from.x, from.y));
        let (_, impact) = (self.graph.physics2d)
            .cast_shape(self.graph, &ball, &place, &direction, length, false, filter)?;
        Some(Contact { distance: impact.toi, outward: *impact.normal1 })
    }
}
