//! The traits that make a monster an elite.

use crate::battle::Effect;
use serde::{Deserialize, Serialize};

/// One trait, which any kind of monster can have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Elite {
    /// Shown over the monster.
    pub name: String,
    /// Of that name, and of the ring that the monster stands in.
    pub color: [u8; 3],
    /// Multiplies its health.
    pub health: f32,
    /// Multiplies its speed.
    pub speed: f32,
    /// See [`Monster`](super::Monster).
    pub shielded: bool,
    /// See [`Monster`](super::Monster).
    pub eats_lightning: bool,
    /// These are the monster's own.
    pub effects: Vec<Effect>,
}

impl Elite {
    /// An elite is this many times its prefab's size.
    pub const SIZE: f32 = 1.45;

    /// That of a monster which is no elite.
    pub const NONE: &Self = &Self {
        name: String::new(),
        color: [255; 3],
        health: 1.0,
        speed: 1.0,
        shielded: false,
        eats_lightning: false,
        effects: Vec::new(),
    };
}
