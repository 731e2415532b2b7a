//! A pattern as plain steps.

use super::{compile, expression::Expression, xml};

/// The largest file, in bytes.
const MOST_BYTES: usize = 1 << 20;
const MOST_ACTORS: usize = 1_000_000;

/// What is wrong with a pattern.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PatternError {
    /// From 1.
    pub line: u32,
    /// The fault, and often what to do about it.
    pub cause: String,
}

/// One of a body's numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Direction,
    Speed,
    DriftX,
    DriftY,
}

/// What a number is counted from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// This: zero, but for a direction in a horizontal file.
    Absolute(f64),
    Aim,
    Relative,
    Sequence,
}

/// A `direction`, a `speed`, or a part of an `accel`.
#[derive(Debug)]
pub struct Amount {
    pub of: Quantity,
    pub from: Origin,
    pub number: Expression,
}

#[derive(Debug)]
pub enum Step {
    /// Sets the direction or the speed of the next bullet.
    Set(Amount),
    /// Fires it. Its actions, if it has any, start at the next step; this thread goes on at `after`.
    Fire {
        label: u32,
        after: u32,
    },
    /// Starts changes that take `term` ticks.
    Change {
        term: Expression,
        amounts: Vec<Amount>,
    },
    Wait(Expression),
    /// Lies between a bullet's actions, and ends its work for this tick.
    Pause,
    Vanish,
    Repeat(Expression),
    /// Goes back to this step, if the last `Repeat` has times left.
    Again(u32),
    /// Goes to a routine, by its number.
    Call(u32, Vec<Expression>),
    Return,
}

/// A compiled pattern.
#[derive(Debug, Default)]
pub struct Program {
    pub(super) steps: Vec<Step>,
    /// Each step's line.
    pub(super) lines: Vec<u32>,
    /// Where each routine starts.
    pub(super) routines: Vec<u32>,
    /// Where each of the emitter's actions does.
    pub tops: Vec<u32>,
    /// The labels of its bullets, after one that is empty.
    pub labels: Vec<String>,
}

impl Program {
    pub fn new(text: &str) -> Result<Self, PatternError> {
        if text.len() > MOST_BYTES {
            let cause = format!("the file is over the limit of {} MB", MOST_BYTES >> 20);
            return Err(PatternError { line: 1, cause });
        }
        compile::compile(&xml::parse(text)?)
    }

    /// Checks the count of its bullets that have actions left, and that of its pool's.
    pub fn allow(&self, actors: usize, flying: usize) -> Result<(), PatternError> {
        let cause = match (actors > MOST_ACTORS, flying >= crate::MOST_BULLETS as usize) {
            (true, _) => format!("over {MOST_ACTORS} bullets have actions left"),
            (_, true) => format!("{flying} bullets are alive, which is the most"),
            _ => return Ok(()),
        };
        let fire = self.steps.iter().rposition(|step| matches!(step, Step::Fire { .. }));
        Err(self.error(fire.unwrap_or_default() as u32, cause))
    }

    pub(super) fn error(&self, step: u32, cause: impl Into<String>) -> PatternError {
        PatternError {
            line: self.lines.get(step as usize).copied().unwrap_or(1),
            cause: cause.into(),
        }
    }
}
