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
    /// Hits do not show their damage.
    pub hide_numbers: bool,
    /// The keys that are not the usual ones, by their controls' ids.
    pub keys: BTreeMap<String, KeyCode>,
    /// What is printed on the keys that a US keyboard has elsewhere, as far as that has been seen.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub key_names: BTreeMap<KeyCode, char>,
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
            hide_numbers: false,
            keys: BTreeMap::new(),
            key_names: BTreeMap::new(),
        }
    }
}

impl Preferences {
    /// Another's choices, but for those that belong to this screen and this keyboard.
    pub(super) fn with_choices_of(self, other: &Self) -> Self {
        Self { full_screen: self.full_screen, key_names: self.key_names, ..other.clone() }
    }
}
