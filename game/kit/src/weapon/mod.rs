//! Weapons. Each step a [`Weapon`] turns (`aim`), fires the volleys that are due (`timing`) in
//! its shape (`pattern`), and lays the next volley on its nock.

mod aim;
mod pattern;
mod settings;
mod step;
mod timing;

pub use pattern::{Pattern, fan};
pub use settings::{Aim, Firing, Weapon, WeaponModifiers};
pub(crate) use step::Mount;
