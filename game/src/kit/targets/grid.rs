//! The spatial index: a uniform grid, remade each tick in buffers that it keeps.
//!
//! For a pool, each target is listed in every cell from which a short step could touch it. The
//! step's midpoint then needs one lookup, and a long step is taken as several short ones.

use super::{Contact, Target};
use crate::kit::{Area, Point};
use wide::f32x8;

/// Bounds the time to clear the grid, and keeps it in the processor's cache.
const MOST_CELLS: f32 = 65_536.0;
const MOST_CELLS_A_SIDE: f32 = 1024.0;

/// Lists targets by cell. A ring of empty cells surrounds the rest and stands for all beyond.
#[derive(Default)]
pub struct Grid {
    /// The part of the world that has targets listed in it.
    area: Option<Area>,
    corner: Point,
    cells_per_unit: f32,
    columns: usize,
    rows: usize,
    /// Where each cell's list starts in `entries`; it ends where the next cell's starts.
    starts: Vec<u32>,
    /// Indices into the targets.
    entries: Vec<u32>,
    /// Each listed target's index and the area in which it is listed.
    stamps: Vec<(u32, Area)>,
    /// For each target, the centre and squared radius of a circle that a bullet must enter first.
    circles: Vec<(Point, f32)>,
    bullet_radius: f32,
    longest_step: f32,
}

impl Grid {
    /// Lists each target in the one cell that holds its centre.
    pub fn index_centres(&mut self, targets: &[Target]) {
        self.stamps.clear();
        let centres = targets.iter().map(|target| Area::around(target.centre, Point::zeros()));
        self.stamps.extend((0..).zip(centres));
        self.fill(self.cell_size_for(targets.len()));
    }

    /// Lists the targets in `bounds` that are not of `team`, for `bullets` bullets of `radius`
    /// that usually move `step` in a tick.
    pub fn index_shapes(
        &mut self,
        targets: &[Target],
        team: u32,
        bounds: Area,
        (bullets, radius, step): (usize, f32, f32),
    ) {
        /// A step up to four times this long, in units, always takes a single lookup.
        const SURE_CELL_SIZE: f32 = 0.1;
        self.stamps.clear();
        self.circles.clear();
        let mut covered = 0.0;
        for (index, target) in (0..).zip(targets) {
            // The hundredth absorbs rounding, so that the rough test never hides a real hit.
            let reach = (target.half_size.norm() + target.radius + radius) * 1.01;
            self.circles.push((target.centre, reach * reach));
            if let Some(area) = target.area().grown(radius).overlap(bounds)
                && target.team != team
            {
                covered += (area.max - area.min).product();
                self.stamps.push((index, area));
            }
        }
        // Finer cells save tests for many bullets, but cost more to fill for large targets.
        let usual_target = (covered / self.stamps.len().max(1) as f32).sqrt();
        let cell = (self.cell_size_for(bullets / 3 + self.stamps.len()))
            .max(usual_target / 4.0)
            .max((step / 4.0).min(SURE_CELL_SIZE));
        self.bullet_radius = radius;
        self.longest_step = step.clamp(cell / 2.0, cell * 4.0) * 1.01;
        let margin = self.longest_step / 2.0 + cell / 32.0;
        self.stamps.iter_mut().for_each(|(_, area)| *area = area.grown(margin));
        self.fill(cell);
    }

    fn stamped_area(&self) -> Option<Area> {
        self.stamps.iter().map(|&(_, area)| area).reduce(Area::union)
    }

    fn cell_size_for(&self, cells: usize) -> f32 {
        let size = self.stamped_area().map_or(Point::zeros(), |area| area.max - area.min);
        let even = (size.product() / (cells as f32).clamp(1.0, MOST_CELLS)).sqrt();
        even.max(size.max() / (cells as f32).clamp(1.0, MOST_CELLS_A_SIDE)).max(0.01)
    }

    /// A counting sort of the stamps into cells.
    fn fill(&mut self, cell: f32) {
        self.area = self.stamped_area();
        let ringed = self.area.unwrap_or_default().grown(cell * 1.5);
        (self.corner, self.cells_per_unit) = (ringed.min, 1.0 / cell);
        let cells = (ringed.max - ringed.min) / cell;
        (self.columns, self.rows) = (cells.x as usize + 1, cells.y as usize + 1);

        let (mut starts, mut entries) = (std::mem::take(&mut self.starts), std::mem::take(&mut self.entries));
        starts.clear();
        starts.resize(self.columns * self.rows + 1, 0);
        for &(_, area) in &self.stamps {
            self.spans(area).for_each(|span| starts[span].iter_mut().for_each(|count| *count += 1));
        }
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        entries.resize(total as usize, 0);
        for &(index, area) in self.stamps.iter().rev() {
            for span in self.spans(area) {
                for start in &mut starts[span] {
                    *start -= 1;
                    entries[*start as usize] = index;
                }
            }
        }
        (self.starts, self.entries) = (starts, entries);
    }

    #[inline]
    fn column_and_row(&self, point: Point) -> (usize, usize) {
        let at = (point - self.corner) * self.cells_per_unit;
        let within = |at: f32, count: usize| (at as i32).clamp(0, count as i32 - 1) as usize;
        (within(at.x, self.columns), within(at.y, self.rows))
    }

    /// The cells that an area covers, a row at a time.
    #[inline]
    fn spans(&self, area: Area) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let ((left, low), (right, high)) = (self.column_and_row(area.min), self.column_and_row(area.max));
        let columns = self.columns;
        (low..high + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }

    #[inline]
    fn listed(&self, cells: std::ops::Range<usize>) -> &[u32] {
        &self.entries[self.starts[cells.start] as usize..self.starts[cells.end] as usize]
    }

    /// The part of the world that has targets listed in it, if any has.
    pub fn area(&self) -> Option<Area> {
        self.area
    }

    /// The side of a cell, in units.
    pub fn cell_size(&self) -> f32 {
        1.0 / self.cells_per_unit
    }

    /// The longest step that one lookup at its midpoint covers, in units.
    pub fn longest_step(&self) -> f32 {
        self.longest_step
    }

    /// The targets listed in an area, a row of cells at a time.
    #[inline]
    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[u32]> {
        self.spans(area).map(|span| self.listed(span))
    }

    /// The cells of eight points.
    #[inline]
    pub fn cells(&self, x: f32x8, y: f32x8) -> [i32; 8] {
        let within = |at: f32x8, corner: f32, count: usize| {
            let at = (at - f32x8::splat(corner)) * f32x8::splat(self.cells_per_unit);
            at.fast_max(f32x8::ZERO).fast_min(f32x8::splat(count as f32 - 0.5))
        };
        let row = within(y, self.corner.y, self.rows).fast_trunc_int().round_float();
        let column = within(x, self.corner.x, self.columns);
        (row * f32x8::splat(self.columns as f32) + column).fast_trunc_int().to_array()
    }

    /// Whether any target is listed in a cell.
    #[inline]
    pub fn is_occupied(&self, cell: i32) -> bool {
        let ends = &self.starts[cell as usize..cell as usize + 2];
        ends[0] != ends[1]
    }

    /// Whether a short step, whose midpoint is in `cell`, passes close enough to a target to
    /// need the exact test.
    #[inline]
    pub fn is_close_call(&self, cell: i32, from: Point, step: Point) -> bool {
        let length_squared = step.norm_squared().max(f32::MIN_POSITIVE);
        self.listed(cell as usize..cell as usize + 1).iter().any(|&index| {
            let (centre, reach_squared) = self.circles[index as usize];
            let offset = centre - from;
            let along = (offset.dot(&step) / length_squared).clamp(0.0, 1.0);
            (offset - step * along).norm_squared() <= reach_squared
        })
    }

    /// The index of the first `wanted` target on a path, and the contact. `direction` has length
    /// 1. Of two targets touched at once, the older wins.
    #[inline]
    pub fn first_contact(
        &self,
        targets: &[Target],
        (from, direction, length): (Point, Point, f32),
        wanted: impl Fn(&Target, &Contact) -> bool,
    ) -> Option<(usize, Contact)> {
        let (mut done, end) = match length <= self.longest_step {
            true => (0.0, length),
            false => self.area?.clip(from, direction, length)?,
        };
        let mut first: Option<(usize, Contact)> = None;
        loop {
            let reached = (done + self.longest_step).max(done.next_up()).min(end);
            let (column, row) = self.column_and_row(from + direction * ((done + reached) / 2.0));
            let cell = row * self.columns + column;
            for &index in self.listed(cell..cell + 1) {
                let (index, target) = (index as usize, &targets[index as usize]);
                if let Some(contact) = target.sweep(from, direction, length, self.bullet_radius)
                    && first.is_none_or(|(best, at)| (contact.distance, index) < (at.distance, best))
                    && wanted(target, &contact)
                {
                    first = Some((index, contact));
                }
            }
            if reached >= end || first.is_some_and(|(_, contact)| contact.distance <= reached) {
                return first;
            }
            done = reached;
        }
    }
}
