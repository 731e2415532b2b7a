//! The spatial index: a uniform grid, remade each tick in buffers that it keeps.
//!
//! For a pool, each target is listed in every cell from which a short step could touch it. The
//! step's midpoint then needs one lookup, and a long step is taken as several short ones.

use super::{
    Contact, Target,
    hints::{Hinter, UNSURE},
};
use crate::{Area, Point};
use fearless_simd::{Simd, prelude::*};
use wide::f32x4;

/// Bounds the time to clear the grid, and keeps it in the processor's cache.
const MOST_CELLS: f32 = 65_536.0;
const MOST_CELLS_A_SIDE: f32 = 1024.0;

/// With this many bullets to a target, it pays to write the targets into their cells' words.
const MANY_BULLETS: usize = 32;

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
    /// Indices into the targets, and three spare ones so that any four can be read at once.
    entries: Vec<u32>,
    /// A word for each cell, which every bullet reads.
    hints: Vec<i32>,
    hinter: Hinter,
    /// Each listed target's index and the area in which it is listed.
    stamps: Vec<(u32, Area)>,
    /// Those areas in cells.
    boxes: Vec<CellBox>,
    /// For each target, the x, y and radius of a circle that a bullet must enter to hit it.
    circles: Vec<f32x4>,
    /// Added to each margin, so that rounding never hides a hit.
    slack: f32,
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
        team: Option<u32>,
        bounds: Area,
        (bullets, radius, step): (usize, f32, f32),
    ) {
        /// A step up to four times this long, in units, always takes a single lookup.
        const SURE_CELL_SIZE: f32 = 0.25;
        self.stamps.clear();
        self.circles.clear();
        if targets.is_empty() {
            return self.area = None;
        }
        let mut covered = 0.0;
        self.circles.resize(targets.len(), f32x4::ZERO);
        for (index, target) in (0..).zip(targets).filter(|(_, target)| Some(target.team) != team) {
            let (mut centre, mut area) = (target.centre, target.area());
            let mut reach = target.half_size.norm() + target.radius + radius;
            if target.swept_seconds > 0.0 {
                let back = target.velocity * -target.swept_seconds;
                (centre, reach) = (centre + back / 2.0, reach + back.norm() / 2.0);
                area = area.union(Area { min: area.min + back, max: area.max + back });
            }
            self.circles[index as usize] = [centre.x, centre.y, reach, 0.0].into();
            if let Some(area) = area.grown(radius).overlap(bounds) {
                covered += (area.max - area.min).product();
                self.stamps.push((index, area));
            }
        }
        // Finer cells save tests for many bullets, but cost more to fill for large targets.
        let usual_target = (covered / self.stamps.len().max(1) as f32).sqrt();
        let cell = (self.cell_size_for(bullets / 3 + self.stamps.len()))
            .max(usual_target / 4.0)
            .max((step / 4.0).min(SURE_CELL_SIZE));
        (self.bullet_radius, self.slack) = (radius, cell / 32.0);
        self.longest_step = step.clamp(cell / 2.0, cell * 4.0) * 1.01;
        let margin = self.longest_step / 2.0 + self.slack;
        self.stamps.iter_mut().for_each(|(_, area)| *area = area.grown(margin));
        self.fill(cell);
        self.write_hints(bullets > MANY_BULLETS * self.stamps.len());
    }

    /// Unless there are `many` bullets, a word says only whether its cell is empty.
    fn write_hints(&mut self, many: bool) {
        self.hinter = Hinter::over(self.area.unwrap_or_default());
        self.hints.clear();
        self.hints.extend(
            self.starts
                .iter()
                .zip(&self.starts[1..])
                .map(|(start, end)| if start == end { 0 } else { UNSURE }),
        );
        let (starts, hints) = (&self.starts[..], &mut self.hints[..]);
        for (&(index, _), cells) in self.stamps.iter().zip(&self.boxes).take_while(|_| many) {
            let [x, y, reach, _] = self.circles[index as usize].to_array();
            let word = self.hinter.word(Point::new(x, y), reach + self.slack);
            cells.each(|cell| {
                hints[cell] = if starts[cell + 1] - starts[cell] == 1 { word } else { UNSURE }
            });
        }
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

        let mut boxes = std::mem::take(&mut self.boxes);
        boxes.clear();
        boxes.extend(self.stamps.iter().map(|&(_, area)| self.cells_under(area)));
        self.boxes = boxes;

        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        let starts = &mut self.starts[..];
        for cells in &self.boxes {
            cells.each(|cell| starts[cell] += 1);
        }
        let mut total = 0;
        for end in &mut *starts {
            total += *end;
            *end = total;
        }
        self.entries.clear();
        self.entries.resize(total as usize + 3, 0);
        let entries = &mut self.entries[..];
        for (&(index, _), cells) in self.stamps.iter().zip(&self.boxes).rev() {
            cells.each(|cell| {
                starts[cell] -= 1;
                entries[starts[cell] as usize] = index;
            });
        }
    }

    #[inline]
    fn column_and_row(&self, point: Point) -> (usize, usize) {
        let at = (point - self.corner) * self.cells_per_unit;
        let within = |at: f32, count: usize| (at as i32).clamp(0, count as i32 - 1) as usize;
        (within(at.x, self.columns), within(at.y, self.rows))
    }

    #[inline(always)]
    fn cells_under(&self, Area { min, max }: Area) -> CellBox {
        let (corner, last) =
            (self.corner, [self.columns, self.rows].map(|count| count as f32 - 1.0));
        let at = (f32x4::from([min.x, min.y, max.x, max.y])
            - f32x4::from([corner.x, corner.y, corner.x, corner.y]))
            * self.cells_per_unit;
        let at = at.fast_max(f32x4::ZERO).fast_min([last[0], last[1], last[0], last[1]].into());
        let [left, low, right, high] = at.fast_trunc_int().to_array();
        let (columns, first) =
            (self.columns as u32, low as u32 * self.columns as u32 + left as u32);
        CellBox { first, width: (right - left + 1) as u32, rows: (high - low + 1) as u32, columns }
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
        self.cells_under(area).spans().map(|cells| {
            &self.entries[self.starts[cells.start] as usize..self.starts[cells.end] as usize]
        })
    }

    /// What finds the cells of many points at once.
    #[inline(always)]
    pub fn cells(&self) -> Cells {
        let counts = Point::new(self.columns as f32, self.rows as f32);
        Cells { corner: self.corner, per_unit: self.cells_per_unit, counts }
    }

    /// A word for each cell, and what reads those.
    #[inline(always)]
    pub fn hints(&self) -> (Hinter, &[i32]) {
        (self.hinter, &self.hints)
    }

    /// The targets that a short step, whose midpoint is in `cell`, passes close enough to for the
    /// exact test. It tries four at a time, with no branch that depends on the outcome.
    #[inline(always)]
    pub fn candidates(&self, cell: usize, from: Point, step: Point) -> Candidates {
        let (start, end) = (self.starts[cell], self.starts[cell + 1]);
        let (step_x, step_y) = (f32x4::splat(step.x), f32x4::splat(step.y));
        let per_length = f32x4::splat(1.0 / step.norm_squared().max(1e-30));
        let (mut bits, mut done) = (0, 0);
        while start + done < end {
            let four = &self.entries[(start + done) as usize..][..4];
            let circle = |lane: usize| self.circles[four[lane] as usize];
            let [x, y, reach, _] = f32x4::transpose([circle(0), circle(1), circle(2), circle(3)]);
            let (x, y) = (x - f32x4::splat(from.x), y - f32x4::splat(from.y));
            let along =
                ((x * step_x + y * step_y) * per_length).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (x, y, reach) =
                (x - step_x * along, y - step_y * along, reach + f32x4::splat(self.slack));
            let lanes = (x * x + y * y).simd_le(reach * reach).to_bitmask();
            bits |= (lanes & ((1 << (end - start - done).min(4)) - 1)).rotate_left(done);
            done += 4;
        }
        Candidates { start, end, bits }
    }

    /// The index of the first `wanted` target on a path, and the contact. `direction` is a unit
    /// vector, and `timing` is for [`Target::sweep_moving`]. Of two targets touched at once, the
    /// older wins. `known` saves a lookup that was made for the whole path.
    #[inline(always)]
    pub fn first_contact(
        &self,
        targets: &[Target],
        path @ (from, direction, length): (Point, Point, f32),
        timing: impl Fn() -> [f32; 2],
        mut known: Option<Candidates>,
        wanted: impl Fn(&Target, &Contact) -> bool,
    ) -> Option<(usize, Contact)> {
        let area = self.area?;
        let (mut done, end) = match known.is_some() || length <= self.longest_step {
            true => (0.0, length),
            false => area.clip(from, direction, length)?,
        };
        let mut first: Option<(usize, Contact)> = None;
        loop {
            let (close, reached) = known.take().map(|close| (close, end)).unwrap_or_else(|| {
                let reached = (done + self.longest_step).max(done.next_up()).min(end);
                let (start, step) = (from + direction * done, direction * (reached - done));
                let (column, row) = self.column_and_row(start + step / 2.0);
                (self.candidates(row * self.columns + column, start, step), reached)
            });
            let mut run = close.start;
            while run < close.end {
                let entries = each_bit(close.bits.into()).map(|bit| run as usize + bit);
                for entry in entries.take_while(|&entry| entry < close.end as usize) {
                    let index = self.entries[entry] as usize;
                    let target = &targets[index];
                    let contact = match target.swept_seconds > 0.0 {
                        true => target.sweep_moving(path, self.bullet_radius, timing()),
                        false => target.sweep(from, direction, length, self.bullet_radius),
                    };
                    if let Some(contact) = contact
                        && first.is_none_or(|(best, at)| {
                            (contact.distance, index) < (at.distance, best)
                        })
                        && wanted(target, &contact)
                    {
                        first = Some((index, contact));
                        // A cell lists the oldest first, so nothing after this can win.
                        if contact.distance == 0.0 {
                            return first;
                        }
                    }
                }
                run += u32::BITS;
            }
            if reached >= end || first.is_some_and(|(_, contact)| contact.distance <= reached) {
                return first;
            }
            done = reached;
        }
    }
}

/// The cells that an area covers.
#[derive(Clone, Copy)]
struct CellBox {
    first: u32,
    width: u32,
    rows: u32,
    /// Of the whole grid.
    columns: u32,
}

impl CellBox {
    /// A row at a time.
    #[inline(always)]
    fn spans(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let start = move |row| (self.first + row * self.columns) as usize;
        (0..self.rows).map(move |row| start(row)..start(row) + self.width as usize)
    }

    #[inline(always)]
    fn each(self, mut visit: impl FnMut(usize)) {
        for span in self.spans() {
            for cell in span {
                visit(cell);
            }
        }
    }
}

/// How a grid's cells lie.
pub struct Cells {
    corner: Point,
    per_unit: f32,
    /// Of columns and of rows.
    counts: Point,
}

impl Cells {
    /// The cell of each point.
    #[inline(always)]
    pub fn of<S: Simd>(&self, x: S::f32s, y: S::f32s) -> S::i32s {
        let column = ((x - self.corner.x) * self.per_unit).max(0.0).min(self.counts.x - 0.5);
        let row = ((y - self.corner.y) * self.per_unit).max(0.0).min(self.counts.y - 0.5);
        (row.to_int::<S::i32s>().to_float::<S::f32s>() * self.counts.x + column).to_int()
    }
}

/// Some of the targets in one cell's list.
#[derive(Clone, Copy, Default)]
pub struct Candidates {
    start: u32,
    end: u32,
    /// A bit for each; in a longer list, each bit stands for every 32nd.
    bits: u32,
}

impl Candidates {
    /// Whether there are any.
    #[inline]
    pub fn any(self) -> bool {
        self.bits != 0
    }
}

/// The places of the bits that are set, lowest first.
#[inline]
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
