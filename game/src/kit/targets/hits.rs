//! The hits of one tick, kept so that each target finds its own at once.

use crate::kit::{Packed, PackedNode, Point, engine::*};
use bytemuck::{Pod, Zeroable};

/// Names one flight of one bullet in its pool. It goes stale when the flight ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct BulletId {
    pub(crate) slot: u32,
    /// Zero names no bullet.
    pub(crate) serial: u32,
}

/// A bullet or a bolt striking a target.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Hit {
    /// Where it struck.
    pub point: Point,
    /// The way it was travelling, of length 1.
    pub direction: Point,
    /// The damage that it carries.
    pub damage: f32,
    pub(crate) bullet: BulletId,
    pub(crate) source: PackedNode,
    pub(crate) target: PackedNode,
    /// The place in the list, from 1, of the hit before this on the same target.
    pub(crate) earlier: u32,
}

impl Hit {
    /// The bullet, or `None` for lightning. The id is stale if the hit spent the bullet.
    pub fn bullet(&self) -> Option<BulletId> {
        (self.bullet.serial != 0).then_some(self.bullet)
    }

    /// The node of the `BulletPool` or `Lightning` that struck; none for a one-off bolt.
    pub fn source(&self) -> Handle<Node> {
        self.source.into()
    }

    /// The node whose `Hitbox` was struck.
    pub fn target(&self) -> Handle<Node> {
        self.target.into()
    }
}

/// The hits of one tick.
#[derive(Default, Visit)]
pub struct Hits {
    list: Packed<Hit>,
    /// For each target, the place in the list, from 1, of its latest hit.
    latest: Packed<u32>,
}

impl Hits {
    pub(crate) fn clear(&mut self, target_count: usize) {
        self.list.clear();
        self.latest.clear();
        self.latest.resize(target_count, 0);
    }

    #[inline]
    pub(crate) fn report(&mut self, target_index: usize, hit: Hit) {
        let earlier = std::mem::replace(&mut self.latest[target_index], self.list.len() as u32 + 1);
        self.list.push(Hit { earlier, ..hit });
    }

    /// Every hit, in the order that they were dealt.
    pub fn all(&self) -> &[Hit] {
        &self.list
    }

    /// The hits on one target, latest first.
    pub(crate) fn on(&self, target_index: usize) -> impl Iterator<Item = &Hit> {
        let at = |place: u32| self.list.get((place as usize).checked_sub(1)?);
        let latest = self.latest.get(target_index).and_then(|&place| at(place));
        std::iter::successors(latest, move |hit| at(hit.earlier))
    }
}
