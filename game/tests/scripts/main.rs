//! The scripts, run by the real engine with no window.

#[macro_use]
mod stage;

mod bad_settings;
mod balance;
mod battle;
mod bullets;
mod campaign;
mod classic;
mod collision;
mod data;
mod field;
mod lightning;
mod profile;
mod reference;
mod steadiness;
mod weapon;
