//! A cell's one target, rounded into a word. Every bullet is tried against its cell's word, many at
//! a time, and that rules out most of those that come near a target and miss.

use crate::{Area, Point};
use fearless_simd::{Simd, prelude::*};

/// The word of a cell that has several targets, or one that does not fit in a word. Every step passes.
pub const UNSURE: i32 = -1;
/// A word has a circle's x and y in this many bits each, and its radius in the rest.
const BITS: i32 = 12;
const MOST: i32 = (1 << BITS) - 1;
const MOST_RADIUS: f32 = (i32::MAX >> (2 * BITS)) as f32;

/// Makes and reads the words of one area.
#[derive(Clone, Copy, Default)]
pub struct Hinter {
    corner: Point,
    steps_a_unit: f32,
}

impl Hinter {
    pub fn over(area: Area) -> Self {
        Self { corner: area.min, steps_a_unit: MOST as f32 / (area.max - area.min).max() }
    }

    /// The word of a circle that is sure to hold this one.
    pub fn word(&self, centre: Point, radius: f32) -> i32 {
        let at = ((centre - self.corner) * self.steps_a_unit).add_scalar(0.5);
        // Rounding moves the centre by under three quarters of a step, and takes under one off this.
        let radius = radius * self.steps_a_unit + 1.8;
        let fits = at.min() >= 0.0 && at.max() <= MOST as f32 && radius <= MOST_RADIUS;
        if fits {
            at.x as i32 | (at.y as i32) << BITS | (radius as i32) << (2 * BITS)
        } else {
            UNSURE
        }
    }

    /// A bit for each step that enters its word's circle. None enters that of 0.
    #[inline(always)]
    pub fn passes<S: Simd>(
        &self,
        words: S::i32s,
        [x, y]: [S::f32s; 2],
        [step_x, step_y]: [S::f32s; 2],
    ) -> u64 {
        let radius: S::f32s = (words >> (2 * BITS as u32)).to_float();
        let to_x = (words & MOST).to_float::<S::f32s>() - (x - self.corner.x) * self.steps_a_unit;
        let to_y = ((words >> BITS as u32) & MOST).to_float::<S::f32s>()
            - (y - self.corner.y) * self.steps_a_unit;
        let (step_x, step_y) = (step_x * self.steps_a_unit, step_y * self.steps_a_unit);
        let along =
            (to_x * step_x + to_y * step_y) / (step_x * step_x + step_y * step_y).max(1e-30);
        let along = along.max(0.0).min(1.0);
        let (miss_x, miss_y) = (to_x - step_x * along, to_y - step_y * along);
        ((miss_x * miss_x + miss_y * miss_y).simd_lt(radius * radius) | radius.simd_lt(0.0))
            .to_bitmask()
    }
}
