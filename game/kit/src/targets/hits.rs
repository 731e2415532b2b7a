//! The hits of one tick, kept so that each target finds its own at once.

use crate::{Packed, PackedNode, Point, engine::*};
use bytemuck::{Pod, Zeroable};

/// Names one flight of one bullet in its pool. It goes stale when the flight ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct BulletId {
    pub(crate) slot: u32,
    /// Zero names no bullet.
    pub(crate) serial: u32,
}

impl BulletId {
    /// The id as one number. A pool lists its bullets in this order.
    pub fn number(self) -> u64 {
        u64::from(self.slot) << 32 | u64::from(self.serial)
    }
}

/// A bullet, a beam or a bolt striking a target.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Hit {
    /// Where it struck.
    pub point: Point,
    /// The way it was travelling, of length 1.
    pub direction: Point,
    /// The damage that it carries.
    pub damage: f32,
    /// The number that its bullet was [fired with](crate::Shot::tag); else 0.
    pub tag: u32,
    pub(crate) bullet: BulletId,
    pub(crate) source: PackedNode,
    pub(crate) target: PackedNode,
    /// Where the target is in this tick's targets.
    pub(crate) target_index: u32,
    /// 0 or 1.
    pub(crate) spent: u32,
}

impl Hit {
    /// The bullet, or `None` for a beam or lightning. The id is stale if the hit spent the bullet.
    pub fn bullet(&self) -> Option<BulletId> {
        (self.bullet.serial != 0).then_some(self.bullet)
    }

    /// Whether the bullet ended here, and did not pierce or bounce.
    pub fn spent_bullet(&self) -> bool {
        self.spent == 1
    }

    /// The node of the `BulletPool`, `Beam` or `Lightning` that struck; none for a one-off bolt.
    pub fn source(&self) -> Handle<Node> {
        self.source.into()
    }

    /// The node whose `Hitbox` was struck, or whose pool's bullet was.
    pub fn target(&self) -> Handle<Node> {
        self.target.into()
    }
}

/// The hits of one tick.
#[derive(Default, Visit)]
pub struct Hits {
    list: Packed<Hit>,
    /// Places in the list, grouped by target.
    order: Packed<u32>,
    /// For each target, where its group ends.
    ends: Packed<u32>,
}

impl Hits {
    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.ends.clear();
    }

    #[inline]
    pub(crate) fn report(&mut self, hit: Hit) {
        self.list.push(hit);
    }

    pub(crate) fn all_mut(&mut self) -> &mut Vec<Hit> {
        &mut self.list
    }

    /// Ends the tick with a counting sort, so that [`Hits::on`] can answer.
    pub(crate) fn group(&mut self, target_count: usize) {
        let (ends, order) = (&mut *self.ends, &mut *self.order);
        ends.clear();
        ends.resize(target_count, 0);
        self.list.iter().for_each(|hit| ends[hit.target_index as usize] += 1);
        ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        order.resize(self.list.len(), 0);
        for (place, hit) in (0..).zip(self.list.iter()) {
            let end = &mut ends[hit.target_index as usize];
            order[*end as usize] = place;
            *end += 1;
        }
    }

    /// Every hit, in the order that they were dealt.
    pub fn all(&self) -> &[Hit] {
        &self.list
    }

    /// The hits on one target, in the order that they were dealt.
    #[inline]
    pub(crate) fn on(&self, target_index: usize) -> impl Iterator<Item = &Hit> {
        let end = |index| self.ends.get(index).map_or(0, |&end: &u32| end as usize);
        let places = self.order.get(target_index.checked_sub(1).map_or(0, end)..end(target_index));
        places.unwrap_or_default().iter().map(|&place| &self.list[place as usize])
    }
}
