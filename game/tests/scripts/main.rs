//! The scripts, run by the real engine with no window.

#[macro_use]
mod stage;

mod bad_settings;
mod bullets;
mod classic;
mod collision;
mod data;
mod lightning;
mod reference;
mod steadiness;
mod weapon;
