//! The paths between two points. Given the same chance, they are the same paths.

use super::{Bolts, Lightning, Path};
use crate::{
    PIXELS_PER_UNIT, Point,
    chance::{Chance, between, either_way},
    direction,
    engine::*,
    heading, left_of,
};
use fyrox::core::color::Hsv;
use rand::Rng;
use wide::{f32x4, i32x4};

/// Times that a midpoint path is split at most, which gives it 4,096 segments.
pub const MOST_SPLITS: u32 = 12;

choice! {
    /// How a bolt is drawn between its ends.
    pub enum BoltShape("b82e6f05-4a9c-4d37-8e10-0c5b3a7f9d99") {
        /// One path, made by splitting it in the middle again and again. It can fork.
        #[default]
        Midpoint,
        /// Several thin zigzags side by side.
        Strands,
    }
}

/// The settings of the strands shape.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Strands {
    /// Strands side by side.
    #[reflect(min_value = 0.0, max_value = 64.0)]
    pub count: InheritableVariable<u32>,
    /// Units between the points of a strand. A strand has 4,096 segments at most.
    #[reflect(min_value = 0.001, max_value = 100.0, step = 0.01)]
    pub spacing: InheritableVariable<f32>,
    /// How far a point may lie off its strand's own line, in units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.01)]
    pub jitter: InheritableVariable<f32>,
    /// How far a strand's own line may lie off the axis, in units.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.01)]
    pub spread: InheritableVariable<f32>,
    /// The thinnest strand, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.5)]
    pub min_width_px: InheritableVariable<f32>,
    /// The widest strand, in pixels of the 1280 × 720 field.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.5)]
    pub max_width_px: InheritableVariable<f32>,
    /// On, each strand has its own random opaque colour. Off, all have the bolt's colour.
    pub random_colors: InheritableVariable<bool>,
    /// Seconds between new shapes; 0 is every frame.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub reshape_seconds: InheritableVariable<f32>,
}

impl Default for Strands {
    fn default() -> Self {
        Self {
            count: 5.into(),
            spacing: 0.1.into(),
            jitter: 0.08.into(),
            spread: 0.03.into(),
            min_width_px: 1.0.into(),
            max_width_px: 3.0.into(),
            random_colors: true.into(),
            reshape_seconds: 1.0.into(),
        }
    }
}

/// The branches of the midpoint shape.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Forks {
    /// Forks on the trunk. Each fork has half as many of its own, rounded up.
    #[reflect(min_value = 0.0, max_value = 16.0)]
    pub count: InheritableVariable<u32>,
    /// Generations of forks: at 1 only the trunk forks.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub depth: InheritableVariable<u32>,
    /// The longest fork, as a fraction of its parent's length.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub length: InheritableVariable<f32>,
    /// How far a fork may turn from its parent, in degrees.
    #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
    pub degrees: InheritableVariable<f32>,
    /// A fork's sideways displacement, as a fraction of its own length.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub roughness: InheritableVariable<f32>,
    /// The fraction of its parent's width that a fork starts with. It thins and fades to its tip.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub width: InheritableVariable<f32>,
}

impl Default for Forks {
    fn default() -> Self {
        Self {
            count: 0.into(),
            depth: 2.into(),
            length: 0.45.into(),
            degrees: 45.0.into(),
            roughness: 0.4.into(),
            width: 0.55.into(),
        }
    }
}

/// Times that a displacement is halved before it is under `detail`.
#[inline]
pub fn splits(mut displacement: f32, detail: f32) -> u32 {
    let mut splits = 0;
    while displacement >= detail && splits <= MOST_SPLITS {
        displacement /= 2.0;
        splits += 1;
    }
    splits
}

/// Fills in the points between a path's two ends. It splits every segment of a level before the
/// next level, so there is no recursion, and more levels only add detail to the same shape.
/// `movement` takes the segment and a random nudge of up to half the reach on each axis.
#[inline]
fn split(
    points: &mut [Point],
    chance: &mut Chance,
    (reach, kept): (f32, f32),
    movement: impl Fn(f32x4, f32x4) -> f32x4,
) {
    // Both coordinates go through one register; the other two lanes are idle.
    let lanes = |point: &Point| bytemuck::cast::<_, f32x4>([bytemuck::cast::<_, u64>(*point), 0]);
    let (mut half, mut reach, mut stream) =
        ((points.len() - 1) / 2, reach / 2f32.powi(32), chance.clone());
    while half > 0 {
        let mut begin = lanes(&points[0]);
        let mut rest = &mut points[1..];
        while let Some((segment, after)) = rest.split_at_mut_checked(2 * half) {
            let nudge = bytemuck::cast::<_, i32x4>([stream.next_u64(), 0]).round_float();
            let end = lanes(&segment[2 * half - 1]);
            let middle = (begin + end) * 0.5 + movement(end - begin, nudge * reach);
            segment[half - 1] = bytemuck::cast(bytemuck::cast::<_, [u64; 2]>(middle)[0]);
            (begin, rest) = (end, after);
        }
        (reach, half) = (reach * kept, half / 2);
    }
    *chance = stream;
}

/// Traces the paths of one link.
pub struct Tracer<'a> {
    pub lightning: &'a Lightning,
    pub bolts: &'a mut Bolts,
    pub chance: Chance,
    /// No new path starts once `bolts` holds this many points.
    pub most_points: usize,
}

impl Tracer<'_> {
    /// Adds the paths between two points in the style of `look`, of which `grown` is shown.
    #[inline]
    pub fn trace(&mut self, from: Point, to: Point, look: Path, grown: f32) {
        match *self.lightning.shape {
            BoltShape::Strands => self.strands(from, to, look, grown),
            BoltShape::Midpoint => {
                let trunk = self.bolts.paths.len();
                self.midpoint(from, to, *self.lightning.sideways, look, grown);
                if *self.lightning.forks.count > 0 {
                    self.forks(trunk);
                }
            }
        }
    }

    /// Adds a path with all its points at `to` but the first, and gives those points.
    #[inline]
    fn add(
        bolts: &mut Bolts,
        (from, to): (Point, Point),
        look: Path,
        segments: u32,
        grown: f32,
    ) -> &mut [Point] {
        let first = bolts.points.len();
        let shown = (segments as f32 * grown.clamp(0.0, 1.0)) as u32;
        bolts.paths.push(Path { first: first as u32, segments, shown, ..look });
        bolts.points.resize(first + segments as usize + 1, to);
        bolts.points[first] = from;
        &mut bolts.points[first..]
    }

    fn is_full(&self) -> bool {
        self.bolts.points.len() >= self.most_points
    }

    fn strands(&mut self, from: Point, to: Point, look: Path, grown: f32) {
        let strands = &self.lightning.strands;
        let length = (to - from).norm();
        let segments = ((length / *strands.spacing).round() as u32).clamp(1, 1 << MOST_SPLITS);
        let (step, left) = ((to - from) / segments as f32, left_of(to - from) / length);
        for _ in 0..*strands.count {
            if self.is_full() {
                return;
            }
            let chance = &mut self.chance;
            let width =
                between(chance, *strands.min_width_px, *strands.max_width_px) / PIXELS_PER_UNIT;
            let random = Color::from(Hsv::new(
                between(chance, 0.0, 359.0),
                between(chance, 35.0, 90.0),
                100.0,
            ));
            let color = if *strands.random_colors { random } else { look.color };
            let look = Path { color, width: look.width.map(|share| share * width), ..look };
            let own_line = either_way(chance, *strands.spread);
            let points = Self::add(self.bolts, (from, to), look, segments, grown);
            for (index, point) in points[..segments as usize].iter_mut().enumerate().skip(1) {
                *point = from
                    + step * index as f32
                    + left * (own_line + either_way(chance, *strands.jitter));
            }
        }
    }

    #[inline]
    fn midpoint(&mut self, from: Point, to: Point, sideways: f32, look: Path, grown: f32) {
        if self.is_full() {
            return;
        }
        let lightning = self.lightning;
        let displacement =
            if sideways > 0.0 { sideways * (to - from).norm() } else { *lightning.displacement };
        let segments = 1 << splits(displacement, *lightning.detail).min(MOST_SPLITS);
        let points = Self::add(self.bolts, (from, to), look, segments, grown);
        // A sideways nudge is a fraction of its segment, which halves by itself.
        match sideways > 0.0 {
            true => split(
                points,
                &mut self.chance,
                (sideways, *lightning.roughness * 2.0),
                |along, nudge| {
                    let [x, y, ..] = along.to_array();
                    f32x4::from([y, -x, 0.0, 0.0]) * nudge.to_array()[0]
                },
            ),
            false => {
                split(points, &mut self.chance, (displacement, *lightning.roughness), |_, nudge| {
                    nudge
                })
            }
        }
    }

    /// Forks the path at `trunk`, then its forks, a generation at a time.
    fn forks(&mut self, trunk: usize) {
        let forks = &self.lightning.forks;
        let (mut parents, mut count) = (trunk..self.bolts.paths.len(), *forks.count);
        for _ in 0..*forks.depth {
            for parent in parents.clone() {
                (0..count).for_each(|index| self.fork(self.bolts.paths[parent], index, count));
            }
            (parents, count) = (parents.end..self.bolts.paths.len(), forks.count.div_ceil(2));
        }
    }

    /// Adds fork number `index` of `count`. They are spread along the parent, on alternate sides.
    fn fork(&mut self, parent: Path, index: u32, count: u32) {
        let (forks, chance) = (&self.lightning.forks, &mut self.chance);
        let along = 0.08 + 0.75 * (index as f32 + between(chance, 0.0, 1.0)) / count as f32;
        let root = (along * parent.segments as f32) as u32;
        let point = |index| self.bolts.points[(parent.first + index) as usize];
        let (from, axis) = (point(root), point(parent.segments) - point(0));
        let side = if (index + root).is_multiple_of(2) { 1.0 } else { -1.0 };
        let degrees = heading(axis) + side * *forks.degrees * between(chance, 0.35, 1.0);
        let length = axis.norm() * *forks.length * between(chance, 0.35, 1.0) * (1.0 - along / 2.0);
        if root == 0 || length < *self.lightning.detail {
            return;
        }
        let width = parent.at(parent.width, root) * *forks.width;
        let opacity = parent.at(parent.opacity, root) * 0.9;
        let look =
            Path { width: [width, width * 0.3], opacity: [opacity, opacity * 0.2], ..parent };
        let grown = (parent.shown as f32 - root as f32) / (parent.segments - root) as f32;
        let sideways = forks.roughness.max(f32::MIN_POSITIVE);
        self.midpoint(from, from + direction(degrees) * length, sideways, look, grown);
    }
}
