//! What clings to a monster for a time: poison, flames or a slowing.

use crate::battle::Source;
use serde::{Deserialize, Serialize};

/// One of those.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ailment {
    amount: f32,
    seconds_left: f32,
    pub(crate) source: Source,
}

impl Ailment {
    /// Whether the monster has it.
    pub fn holds(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// Its damage a second, or the percent of speed that it takes.
    pub(crate) fn amount(&self) -> f32 {
        if self.holds() { self.amount } else { 0.0 }
    }

    /// Of two, the stronger holds.
    pub(crate) fn catch(&mut self, amount: f32, seconds: f32, source: Source) {
        if amount >= self.amount() {
            *self = Self { amount, seconds_left: seconds, source };
        }
    }

    pub(crate) fn pass(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }
}
