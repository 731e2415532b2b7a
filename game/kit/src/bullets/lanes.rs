//! Working on a block of bullets with the widest vectors that the processor has.
//!
//! Only operations that round alike everywhere are used, so the width never changes a battle.

use super::slots::BLOCK;
use fearless_simd::{Level, Simd, prelude::*};

/// The widest. A test may ask for less.
#[inline]
pub fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = LIMIT.get() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
thread_local!(pub static LIMIT: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) });

/// One block of an array.
#[inline(always)]
pub fn block_of(numbers: &mut [f32], block: usize) -> &mut [f32; BLOCK] {
    &mut numbers.as_chunks_mut().0[block]
}

/// Where in a block each vector lies.
#[inline(always)]
pub fn vectors<S: Simd>(_: S) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..BLOCK / S::f32s::LEN).map(|vector| vector * S::f32s::LEN..(vector + 1) * S::f32s::LEN)
}
