//! What can be hit. Each tick every [`Hitbox`] becomes a [`Target`] in [`Targets`], which answers
//! queries; bullets, beams and lightning then report what they strike to [`Hits`]. The engine's
//! own `colliders` can stand in their way.

mod colliders;
mod grid;
mod hints;
mod hitbox;
mod hits;
mod target;

pub(crate) use colliders::Colliders;
pub(crate) use grid::{Candidates, Grid, each_bit};
pub use hitbox::{Hitbox, HitboxShape};
pub use hits::{BulletId, Hit, Hits};
pub use target::{Contact, Target, TargetId};

use super::{Area, Packed, Point, engine::*};
use std::sync::{Mutex, OnceLock};

/// Every live target of a scene, in the order that they entered it.
#[derive(Default, Visit)]
pub struct Targets {
    list: Packed<Target>,
    /// The targets' centres, indexed when a tick first asks for the nearest.
    #[visit(skip)]
    centres: OnceLock<Grid>,
    /// The last index, for its buffers.
    #[visit(skip)]
    spare: Mutex<Grid>,
}

impl Targets {
    /// Replaces the targets. `fill` must add them in the order of their ids.
    pub(crate) fn refill(&mut self, fill: impl FnOnce(&mut Vec<Target>)) {
        self.list.clear();
        fill(&mut self.list);
        if let Some(grid) = self.centres.take() {
            self.spare = Mutex::new(grid);
        }
    }

    #[inline]
    fn centres(&self) -> &Grid {
        self.centres.get_or_init(|| {
            let spare = self.spare.lock().map(|mut spare| std::mem::take(&mut *spare));
            let mut grid = spare.unwrap_or_default();
            grid.index_centres(&self.list);
            grid
        })
    }

    /// All of them, oldest first.
    #[inline]
    pub fn all(&self) -> &[Target] {
        &self.list
    }

    /// Where in [`Targets::all`] a target is, if it is still live.
    pub fn index_of(&self, id: TargetId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |target| target.id).ok()
    }

    /// A target by its id, if it is still live.
    pub fn get(&self, id: TargetId) -> Option<&Target> {
        self.index_of(id).map(|index| &self.list[index])
    }

    /// The targets that a circle touches, oldest first.
    pub fn within(&self, centre: Point, radius: f32) -> impl Iterator<Item = &Target> {
        self.list.iter().filter(move |target| target.distance_to(centre) <= radius)
    }

    /// The `wanted` target whose centre is nearest to a point and within `reach` of it. Of two as
    /// near, the older wins.
    pub fn nearest(
        &self,
        point: Point,
        reach: f32,
        wanted: impl Fn(&Target) -> bool,
    ) -> Option<&Target> {
        self.nearest_index(point, reach, wanted).map(|index| &self.list[index])
    }

    /// Where in [`Targets::all`] the answer of [`Targets::nearest`] is.
    pub(crate) fn nearest_index(
        &self,
        point: Point,
        reach: f32,
        wanted: impl Fn(&Target) -> bool,
    ) -> Option<usize> {
        let centres = self.centres();
        let whole = centres.area()?;
        let gap = (whole.min - point).sup(&(point - whole.max)).max().max(0.0);
        let farthest = (point - whole.min).sup(&(whole.max - point)).max();
        if gap > reach || !farthest.is_finite() || reach.is_nan() {
            return None;
        }
        // Looks in ever larger squares until the best so far is nearer than anything outside.
        let mut half = gap + centres.cell_size();
        let mut best = (reach * reach, usize::MAX);
        loop {
            for row in centres.rows(Area::around(point, Point::repeat(half.min(reach)))) {
                for &index in row {
                    let target = &self.list[index as usize];
                    let found = ((target.centre - point).norm_squared(), index as usize);
                    if found < best && wanted(target) {
                        best = found;
                    }
                }
            }
            if best.0 <= half * half || half >= farthest {
                return (best.1 != usize::MAX).then_some(best.1);
            }
            half *= 2.0;
        }
    }
}
