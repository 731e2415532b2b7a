//! What a beam lies on.

use super::Beam;
use crate::{Hit, Point, Targets, direction, engine::*, targets::Colliders, wrapped};
use std::collections::BTreeMap;

/// A beam that moves is tried at up to this many places in a step.
const MOST_TRIES: f32 = 64.0;

/// Where a beam lies at one moment.
#[derive(Clone, Copy, Default, Visit)]
pub struct Ray {
    pub from: Point,
    pub degrees: f32,
}

impl Ray {
    /// Gives where it ends, and calls `touch` with each target's index and where that is struck.
    pub fn cast(
        self,
        beam: &Beam,
        graph: &Graph,
        targets: &Targets,
        mut touch: impl FnMut(usize, Point),
    ) -> Point {
        let (way, radius) = (direction(self.degrees), *beam.width / 2.0);
        let walls = Colliders { graph, groups: *beam.collider_groups, radius: 0.0 };
        let wall =
            (walls.groups.0 != 0).then(|| walls.first(self.from, way, beam.length())).flatten();
        let length = wall.map_or(beam.length(), |wall| wall.distance);
        let foes = targets.all().iter().enumerate().filter(|(_, target)| target.team != *beam.team);
        let mut met: Vec<_> = foes
            .filter_map(|(index, target)| {
                Some((target.sweep(self.from, way, length, radius)?.distance, index))
            })
            .collect();
        met.sort_by(|one, other| one.0.total_cmp(&other.0));
        met.truncate(beam.pierce() as usize + 1);
        met.iter().for_each(|&(distance, index)| touch(index, self.from + way * distance));
        self.from + way * met.get(beam.pierce() as usize).map_or(length, |last| last.0)
    }
}

/// The hits of a beam that fires for some seconds, one for each target by its index. It goes from
/// one ray to another, and is turned from them by `swept` of the share of the way.
pub fn burn(
    beam: &Beam,
    ([first, last], seconds): ([Ray; 2], f32),
    swept: impl Fn(f32) -> f32,
    graph: &Graph,
    targets: &Targets,
) -> BTreeMap<usize, Hit> {
    let (shift, turn) = (last.from - first.from, wrapped(last.degrees - first.degrees));
    let degrees = turn.abs() + (swept(0.5) - swept(0.0)).abs() + (swept(1.0) - swept(0.5)).abs();
    let moved = shift.norm() + degrees.to_radians() * beam.length();
    let (tries, mut hits) = ((moved / *beam.width).ceil().clamp(1.0, MOST_TRIES), BTreeMap::new());
    for share in (0..tries as u8).map(|index| (f32::from(index) + 0.5) / tries) {
        let ray = Ray {
            from: first.from + shift * share,
            degrees: first.degrees + turn * share + swept(share),
        };
        ray.cast(beam, graph, targets, |index, point| {
            let new = || Hit { point, direction: direction(ray.degrees), ..Hit::default() };
            hits.entry(index).or_insert_with(new).damage += beam.damage() * seconds / tries;
        });
    }
    hits
}
