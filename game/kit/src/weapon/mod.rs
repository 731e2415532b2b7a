//! Weapons. Each step a [`Weapon`] turns (`aim`), fires the volleys that are due (`timing`) in
//! its shape (`pattern`) or as a file says (`bulletml`), and lays the next volley on its nock.
//! `offspring` is what it fires for a bullet.

mod aim;
mod bulletml;
mod offspring;
mod pattern;
mod settings;
mod step;
mod timing;

pub use pattern::{Pattern, fan};
pub use settings::{Aim, Firing, Weapon, WeaponModifiers};
pub(crate) use {offspring::check_offspring, step::Mount};
