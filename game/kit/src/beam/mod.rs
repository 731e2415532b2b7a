//! Beams. Each step a [`Beam`] moves through its phases (`step`), and hurts what it lies on or has
//! swept across (`ray`).

mod ray;
mod settings;
mod step;

pub use settings::{Beam, BeamModifiers};
pub use step::BeamPhase;
