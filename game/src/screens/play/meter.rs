//! The practice range's measure of damage a second.

use crate::battle::{Battle, TICK_SECONDS};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// It looks back this many ticks, and takes a reading once in this many.
const SPAN: u32 = 300;
const TICKS_A_READING: u32 = 15;

#[derive(Default, Serialize, Deserialize)]
pub struct Meter {
    /// Ticks, and all the damage that had been done by then.
    readings: VecDeque<(u32, f64)>,
    pub best: f64,
}

impl Meter {
    pub fn read(&mut self, battle: &Battle) {
        let ticks = battle.ticks();
        if self.readings.back().is_none_or(|&(last, _)| ticks >= last + TICKS_A_READING) {
            self.readings.retain(|&(old, _)| old + SPAN >= ticks);
            self.readings.push_back((ticks, battle.tally().damage()));
            self.best = self.best.max(self.rate());
        }
    }

    /// Damage a second.
    pub fn rate(&self) -> f64 {
        let ends = self.readings.front().zip(self.readings.back());
        ends.map_or(0.0, |(first, last)| (last.1 - first.1) / f64::from(SPAN as f32 * TICK_SECONDS))
    }
}
