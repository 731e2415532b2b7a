//! What the settings screen changes.

use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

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
    /// The keys that are not the usual ones.
    pub keys: BTreeMap<Control, KeyCode>,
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

/// What a key can do in a battle.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::AsRefStr,
    strum_macros::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    Shoot,
    Lightning,
    Fire,
    Ice,
    Speed,
    Pause,
}

impl Control {
    /// In the order of [`School::ALL`](crate::battle::School::ALL).
    pub const SPELLS: [Self; 3] = [Self::Lightning, Self::Fire, Self::Ice];

    /// What a key does whatever is chosen.
    pub fn fixed(key: KeyCode) -> Option<Self> {
        match key {
            KeyCode::ArrowLeft => Some(Self::Left),
            KeyCode::ArrowRight => Some(Self::Right),
            KeyCode::ArrowUp => Some(Self::Up),
            KeyCode::ArrowDown => Some(Self::Down),
            KeyCode::Escape => Some(Self::Pause),
            _ => None,
        }
    }

    fn usual_key(self) -> KeyCode {
        use KeyCode::*;
        [KeyA, KeyD, KeyW, KeyS, Space, Digit1, Digit2, Digit3, KeyF, KeyP][self as usize]
    }
}

impl Preferences {
    /// The key of a control.
    pub fn key(&self, control: Control) -> KeyCode {
        self.keys.get(&control).copied().unwrap_or(control.usual_key())
    }

    /// That key as a player would name it.
    pub fn key_name(&self, control: Control) -> String {
        let name = format!("{:?}", self.key(control));
        name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Pad ")
    }

    /// What a key does.
    pub fn control(&self, key: KeyCode) -> Option<Control> {
        Control::fixed(key)
            .or(Control::VARIANTS.iter().copied().find(|&control| self.key(control) == key))
    }

    /// Gives a control a key. One that had that key gets this one's old key, so none is left without.
    pub fn bind(&mut self, control: Control, key: KeyCode) {
        if Control::fixed(key).is_none() {
            self.keys.extend(self.control(key).map(|other| (other, self.key(control))));
            self.keys.insert(control, key);
            self.keys.retain(|control, key| control.usual_key() != *key);
        }
    }

    /// Puts each control's key in place of its name in braces, such as `{Shoot}`.
    pub fn name_keys(&self, text: &str) -> String {
        Control::VARIANTS.iter().fold(text.to_owned(), |text, &control| {
            text.replace(&format!("{{{}}}", control.as_ref()), &self.key_name(control))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, sample::select};

    #[test]
    fn a_key_that_is_in_use_is_swapped() {
        let mut chosen = Preferences::default();
        chosen.bind(Control::Shoot, KeyCode::Digit1);
        assert_eq!(chosen.name_keys("{Shoot}, {Lightning}, {Speed}"), "1, Space, F");
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]
        #[test]
        fn every_control_keeps_a_key_of_its_own(binds in prop::collection::vec((
            select(Control::VARIANTS),
            select(&[KeyCode::KeyA, KeyCode::KeyQ, KeyCode::Space, KeyCode::ArrowUp, KeyCode::Escape][..]),
        ), 0..12)) {
            let mut chosen = Preferences::default();
            binds.into_iter().for_each(|(control, key)| chosen.bind(control, key));
            for &control in Control::VARIANTS {
                prop_assert_eq!(chosen.control(chosen.key(control)), Some(control));
            }
        }
    }
}
