//! What window tests stand on: a display of their own, real input, and the pixels.

mod copy;
mod picture;
mod screen;

pub use copy::ProjectCopy;
pub use picture::{Picture, Rgb};
pub use screen::{App, Screen};
