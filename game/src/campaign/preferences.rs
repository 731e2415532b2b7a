//! What the settings screen changes.

use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A player's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// From 0 to 1.
    pub music_volume: f32,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// The window fills the screen.
    pub full_screen: bool,
    /// The picture shakes on big hits.
    pub shake: bool,
    /// Lightning lights the field and the sky.
    pub flashes: bool,
    /// One press starts the fire and the next stops it.
    pub toggle_fire: bool,
    /// Hints are not shown in battle.
    pub hide_hints: bool,
    /// The keys that are not the usual ones, by their controls' ids.
    pub keys: BTreeMap<String, KeyCode>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            music_volume: 0.9,
            effects_volume: 1.0,
            full_screen: false,
            shake: true,
            flashes: true,
            toggle_fire: false,
            hide_hints: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Preferences {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
