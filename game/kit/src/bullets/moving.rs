//! Moving whole blocks of bullets straight on, and finding the few that need more than that.
//!
//! Each stage is a short loop over a whole batch, so that one bullet's waits overlap the next one's.

use super::{
    lanes::{block_of, vectors},
    slots::{BLOCK, Chunk},
};
use crate::{
    Area, Point,
    targets::{Candidates, Grid},
};
use fearless_simd::{Simd, prelude::*};
use fearless_simd_macros::simd;

/// Blocks that are moved together. They stay in the processor's nearest cache.
pub const BATCH: usize = 16;

/// What one block's move has found.
#[derive(Clone)]
#[repr(align(64))]
pub struct Moved {
    /// Where each bullet was before.
    from_x: [f32; BLOCK],
    from_y: [f32; BLOCK],
    /// The cell of each step's midpoint, and that one's word.
    cells: [i32; BLOCK],
    hints: [i32; BLOCK],
    /// A bit for each flying one that ends beyond the edges,
    pub outside: u64,
    /// for each that has moved too far for one lookup,
    pub far: u64,
    /// and for each other that may have touched a target.
    pub near: u64,
}

/// Room to move a batch in. Its slots count from its own first.
#[derive(Default)]
pub struct Batch {
    pub blocks: Vec<Moved>,
    /// Some slots in order, and then spare room.
    listed: Vec<u16>,
    /// For each slot that is near, what it is near.
    candidates: Vec<Candidates>,
}

impl Batch {
    pub fn resize(&mut self, blocks: usize) {
        let (numbers, cells) = ([0.0; BLOCK], [0; BLOCK]);
        let none = || Moved {
            from_x: numbers,
            from_y: numbers,
            cells,
            hints: cells,
            outside: 0,
            far: 0,
            near: 0,
        };
        self.blocks.resize_with(blocks, none);
        self.listed.resize(blocks * BLOCK + 8, 0);
        self.candidates.resize(blocks * BLOCK, Candidates::default());
    }

    /// Lists the slots whose bits are set, and counts them. A loop that ran once for each bit would
    /// be mispredicted in every block, so this writes eight whether there are so many or not.
    #[inline(always)]
    pub fn list(&mut self, bits_of: impl Fn(&Moved) -> u64) -> usize {
        let mut count = 0;
        for (block, moved) in self.blocks.iter().enumerate() {
            let (mut bits, first) = (bits_of(moved), (block * BLOCK) as u16);
            let end = count + bits.count_ones() as usize;
            while count < end {
                for slot in &mut self.listed[count..count + 8] {
                    *slot = first + bits.trailing_zeros() as u16;
                    bits &= bits.wrapping_sub(1);
                }
                count += 8;
            }
            count = end;
        }
        count
    }

    /// A listed slot, where it was before, and what it is near if anything.
    #[inline(always)]
    pub fn listed(&self, index: usize) -> (usize, Point, Option<Candidates>) {
        let slot = usize::from(self.listed[index]);
        let (moved, bit) = (&self.blocks[slot / BLOCK], slot % BLOCK);
        let near = (moved.near >> bit & 1 == 1).then(|| self.candidates[slot]);
        (slot, Point::new(moved.from_x[bit], moved.from_y[bit]), near)
    }
}

/// Moves a batch, from a block of a chunk, for some seconds.
#[simd]
pub fn move_batch<S: Simd>(
    simd: S,
    (slots, first): (&mut Chunk, usize),
    seconds: f32,
    (edges, grid): (Area, &Grid),
    batch: &mut Batch,
) {
    let (has_targets, longest, cells) = (grid.area().is_some(), grid.longest_step(), grid.cells());
    for (block, moved) in (first..).zip(&mut batch.blocks) {
        let (xs, ys, flying) =
            (block_of(slots.x, block), block_of(slots.y, block), slots.flying[block]);
        let (velocities_x, velocities_y) =
            (block_of(slots.velocity_x, block), block_of(slots.velocity_y, block));
        let (mut outside, mut far) = (0, 0);
        for lanes in vectors(simd).take_while(|lanes| has_targets || flying >> lanes.start != 0) {
            let x = S::f32s::from_slice(simd, &xs[lanes.clone()]);
            let y = S::f32s::from_slice(simd, &ys[lanes.clone()]);
            let step_x = S::f32s::from_slice(simd, &velocities_x[lanes.clone()]) * seconds;
            let step_y = S::f32s::from_slice(simd, &velocities_y[lanes.clone()]) * seconds;
            x.store_slice(&mut moved.from_x[lanes.clone()]);
            y.store_slice(&mut moved.from_y[lanes.clone()]);
            if has_targets {
                cells
                    .of::<S>(x + step_x * 0.5, y + step_y * 0.5)
                    .store_slice(&mut moved.cells[lanes.clone()]);
                far |= (step_x * step_x + step_y * step_y).simd_gt(longest * longest).to_bitmask()
                    << lanes.start;
            }
            let (x, y) = (x + step_x, y + step_y);
            x.store_slice(&mut xs[lanes.clone()]);
            y.store_slice(&mut ys[lanes.clone()]);
            let beyond = x.simd_lt(edges.min.x)
                | x.simd_gt(edges.max.x)
                | y.simd_lt(edges.min.y)
                | y.simd_gt(edges.max.y);
            outside |= beyond.to_bitmask() << lanes.start;
        }
        (moved.outside, moved.far, moved.near) = (outside & flying, far & flying, 0);
    }
    if has_targets {
        find_near(simd, (slots, first), seconds, grid, batch);
    }
}

/// Tries each step against its cell's word, and then those that pass against the cell's targets.
#[inline(always)]
fn find_near<S: Simd>(
    simd: S,
    (slots, first): (&mut Chunk, usize),
    seconds: f32,
    grid: &Grid,
    batch: &mut Batch,
) {
    let (hinter, hints) = grid.hints();
    let Some(last) = hints.len().checked_sub(1) else { return };
    for moved in &mut batch.blocks {
        for bit in 0..BLOCK {
            moved.hints[bit] = hints[last.min(moved.cells[bit] as u32 as usize)];
        }
    }
    for (block, moved) in (first..).zip(&mut batch.blocks) {
        let (velocities_x, velocities_y) =
            (block_of(slots.velocity_x, block), block_of(slots.velocity_y, block));
        let mut near = 0;
        for lanes in vectors(simd) {
            let x = S::f32s::from_slice(simd, &moved.from_x[lanes.clone()]);
            let y = S::f32s::from_slice(simd, &moved.from_y[lanes.clone()]);
            let step_x = S::f32s::from_slice(simd, &velocities_x[lanes.clone()]) * seconds;
            let step_y = S::f32s::from_slice(simd, &velocities_y[lanes.clone()]) * seconds;
            let words = S::i32s::from_slice(simd, &moved.hints[lanes.clone()]);
            near |= hinter.passes::<S>(words, [x, y], [step_x, step_y]) << lanes.start;
        }
        moved.near = near & slots.flying[block] & !moved.far;
    }
    for index in 0..batch.list(|moved| moved.near) {
        let slot = usize::from(batch.listed[index]);
        let (moved, bit) = (&mut batch.blocks[slot / BLOCK], slot % BLOCK);
        let (from, step) = (
            Point::new(moved.from_x[bit], moved.from_y[bit]),
            slots.velocity(first * BLOCK + slot) * seconds,
        );
        let candidates = grid.candidates(moved.cells[bit] as usize, from, step);
        moved.near ^= u64::from(!candidates.any()) << bit;
        batch.candidates[slot] = candidates;
    }
}
