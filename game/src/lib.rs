//! Stormbow: a castle-defence archery game, and the [`kit`] of scripts that it is made from.
//!
//! Imports run one way: `exports` and `simulate` → `plugin` → `screens` → `campaign` and `sound` →
//! `scenes` → `spectacle` → `battle` and `range` → `files`, `job`, `carry` and `kit`.
//! With default features off, the crate is the kit alone.

#![deny(missing_docs)]

pub use stormbow_kit as kit;

#[cfg(feature = "game")]
pub mod battle;
#[cfg(feature = "game")]
pub mod campaign;
#[cfg(feature = "game")]
mod carry;
#[cfg(feature = "hot-reload")]
pub mod exports;
#[cfg(feature = "game")]
pub mod files;
#[cfg(feature = "game")]
mod job;
#[cfg(feature = "game")]
mod plugin;
#[cfg(feature = "game")]
pub mod range;
#[cfg(feature = "game")]
pub mod scenes;
#[cfg(feature = "game")]
pub mod screens;
#[cfg(feature = "game")]
pub mod simulate;
#[cfg(feature = "game")]
pub mod sound;
#[cfg(feature = "game")]
pub mod spectacle;

#[cfg(feature = "game")]
pub use {
    plugin::Game,
    screens::{Host, Launch, Trial},
};

/// The same cases on every run, and no files written.
#[cfg(all(test, feature = "game"))]
fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
