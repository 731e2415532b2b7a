//! 2D weapons, bullets, beams and lightning for any Fyrox game.
//!
//! Call [`register`] and [`register_property_editors`] from your plugin, then attach [`Weapon`],
//! [`BulletPool`], [`Beam`], [`Hitbox`] and [`Lightning`] to nodes in the editor. A weapon can fire
//! a [`BulletMl`] pattern. Game code reaches the clock,
//! the hits and the queries through the scene's [`Arena`].
//!
//! Imports run one way: `arena` → `weapon` → `beam` and `lightning` → `bullets` → `patterns` and
//! `targets`. `render` and `preview` read all of those; the arena calls `render` only to install its pass.

#![deny(missing_docs)]

#[macro_use]
mod choice;
#[macro_use]
mod modifier;

mod arena;
mod beam;
mod bullets;
pub mod chance;
mod clock;
mod commands;
pub mod engine;
mod fault;
mod grips;
mod lightning;
mod outlines;
mod patterns;
mod preview;
mod register;
mod render;
mod running;
mod space;
mod targets;
mod weapon;

pub use arena::Arena;
pub use beam::{Beam, BeamModifiers, BeamPhase};
pub use bullets::{
    AtColliders, BounceOff, Bullet, BulletEvent, BulletPool, Conditions, Counts, Course, EventKind,
    Fires, MOST_BULLETS, OverLife, PoolModifiers, Shot, Trail, Trial, WhenFull,
};
use clock::Tick;
pub use commands::{Command, Pointer};
pub use fault::{Cause, Fault, Settings, check_fields, check_link, script_name};
pub use grips::Grip;
pub use lightning::{
    BoltEnds, BoltShape, Bolts, Chain, Forks, Layer, Life, Lightning, LightningModifiers, Path,
    Strands,
};
pub use modifier::Modifier;
pub use patterns::{BulletMl, BulletMlResource, PatternError, add_loader};
pub use preview::{EditorHooks, preview};
pub use register::{check_script, register, register_property_editors};
pub use render::install as install_render_pass;
pub use running::{Packed, PackedNode, Running, take_lost_state};
pub use space::*;
use targets::Hits;
pub use targets::{BulletId, Contact, Hit, Hitbox, HitboxShape, Target, TargetId, Targets};
pub use weapon::{Aim, Firing, Pattern, Weapon, WeaponModifiers, fan};

/// The same cases on every run, and no files written.
#[cfg(test)]
pub(crate) fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
