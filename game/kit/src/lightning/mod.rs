//! Lightning. Each step a [`Lightning`] finds what it joins (`route`), works out its stage
//! (`life`) and traces its paths (`shape`) into the scene's [`Bolts`]. Those become debug lines
//! (`lines`), and the render pass gives them width, glow and fade.

mod bolts;
mod life;
mod lines;
mod route;
mod settings;
mod shape;
mod step;

pub use bolts::{Bolts, Layer, Path};
pub use life::Life;
pub(crate) use lines::{Depths, own_line, remove_own_lines};
pub use route::{BoltEnds, Chain};
pub use settings::{Lightning, LightningModifiers};
pub use shape::{BoltShape, Forks, Strands};
pub(crate) use step::Surroundings;
