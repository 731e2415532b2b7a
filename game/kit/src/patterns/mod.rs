//! BulletML. A file's elements (`xml`) and numbers (`expression`) are compiled (`compile`) to a
//! [`Program`] of plain steps, which each emitter and bullet works through as a `thread`. `file` is
//! the engine's resource. Nothing here knows of pools or of the world: all is in the pattern's own
//! pixels, degrees and ticks.

mod compile;
mod compiled;
mod expression;
mod file;
mod program;
mod stack;
mod thread;
mod xml;

pub use file::{BulletMl, BulletMlResource, add_loader};
pub use program::PatternError;
pub(crate) use {
    compiled::Compiled,
    program::Program,
    stack::Stacks,
    thread::{Beat, Birth, Body, Thread},
};
