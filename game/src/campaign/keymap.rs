//! Which key does what: the usual keys, the campaign's spells', and the player's choices.

use super::{Preferences, Spell};
use fyrox::keyboard::KeyCode::{self, *};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Fn};

/// What a key can do in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    Shoot,
    /// By its place among the campaign's.
    Spell(usize),
    Speed,
    Pause,
}

/// The game's own controls, their names and their usual keys. The spells come after the fifth.
const OWN: [(Control, &str, KeyCode); 7] = [
    (Control::Left, "Left", KeyA),
    (Control::Right, "Right", KeyD),
    (Control::Up, "Up", KeyW),
    (Control::Down, "Down", KeyS),
    (Control::Shoot, "Shoot", Space),
    (Control::Speed, "Speed", KeyF),
    (Control::Pause, "Pause", KeyP),
];

/// For a control whose usual key the player has given to another. There is one for each control.
const SPARE: [KeyCode; 17] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, KeyQ, KeyE,
    KeyR, KeyZ, KeyX, KeyC, KeyV,
];

/// One control and its key.
pub struct Binding {
    /// What it does.
    pub control: Control,
    /// What the settings call it.
    pub name: String,
    /// What profiles and hints call it.
    pub id: String,
    usual: Option<KeyCode>,
    /// Every control has one.
    pub key: Option<KeyCode>,
}

/// Every control, each with a key of its own.
pub struct Keymap(pub Vec<Binding>);

impl Keymap {
    /// A player's keys, in a campaign with these spells.
    pub fn new(preferences: &Preferences, spells: &[Spell]) -> Self {
        let own = OWN.map(|(control, name, usual)| Binding {
            control,
            name: name.to_owned(),
            id: name.to_lowercase(),
            usual: Some(usual),
            key: None,
        });
        let spells = spells.iter().enumerate().map(|(index, spell)| Binding {
            control: Control::Spell(index),
            name: spell.name.clone(),
            id: spell.id().to_owned(),
            usual: spell.usual_key(),
            key: None,
        });
        let mut map = Self(own.into());
        map.0.splice(5..5, spells);
        map.fill(|binding| preferences.keys.get(&binding.id).copied());
        map.fill(|binding| binding.usual);
        SPARE.into_iter().for_each(|spare| map.fill(|_| Some(spare)));
        map
    }

    /// Gives each control that has no key the one that it wants, if that is free.
    fn fill(&mut self, wanted: impl Fn(&Binding) -> Option<KeyCode>) {
        for index in 0..self.0.len() {
            if self.0[index].key.is_none() {
                self.0[index].key =
                    wanted(&self.0[index]).filter(|&key| self.control(key).is_none());
            }
        }
    }

    /// What a key does whatever is chosen.
    pub fn fixed(key: KeyCode) -> Option<Control> {
        match key {
            ArrowLeft => Some(Control::Left),
            ArrowRight => Some(Control::Right),
            ArrowUp => Some(Control::Up),
            ArrowDown => Some(Control::Down),
            Escape => Some(Control::Pause),
            _ => None,
        }
    }

    /// Whether the game has a use of its own for a key.
    pub(super) fn is_reserved(key: KeyCode) -> bool {
        Self::fixed(key).is_some() || key == F3 || OWN.iter().any(|&(.., usual)| usual == key)
    }

    pub(super) fn is_own_id(id: &str) -> bool {
        OWN.iter().any(|(_, name, _)| name.eq_ignore_ascii_case(id))
    }

    /// What a key does.
    pub fn control(&self, key: KeyCode) -> Option<Control> {
        Self::fixed(key)
            .or_else(|| Some(self.0.iter().find(|binding| binding.key == Some(key))?.control))
    }

    /// Notes a control's new key among the chosen ones. One that had that key gets this one's old
    /// key, so none is left without.
    pub fn bind(&self, control: Control, key: KeyCode, chosen: &mut BTreeMap<String, KeyCode>) {
        let Some(own) = self
            .0
            .iter()
            .find(|binding| binding.control == control)
            .filter(|_| Self::fixed(key).is_none())
        else {
            return;
        };
        let other = self.0.iter().find(|binding| binding.key == Some(key)).zip(own.key);
        for (binding, key) in other.into_iter().chain([(own, key)]) {
            match binding.usual == Some(key) {
                true => chosen.remove(&binding.id),
                false => chosen.insert(binding.id.clone(), key),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, sample::select};

    #[test]
    fn a_key_that_is_in_use_is_swapped() {
        let mut chosen = Preferences::default();
        Keymap::new(&chosen, &[]).bind(Control::Shoot, KeyF, &mut chosen.keys);
        assert_eq!(chosen.keys, [("shoot".into(), KeyF), ("speed".into(), Space)].into());
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn every_control_keeps_a_key_of_its_own_however_the_file_was_edited(
            edits in prop::collection::vec((select(&OWN[..]), select(&[KeyA, KeyQ, Space, ArrowUp, Escape][..]), any::<bool>()), 0..12),
        ) {
            let mut chosen = Preferences::default();
            for ((control, name, _), key, by_hand) in edits {
                match by_hand {
                    true => _ = chosen.keys.insert(name.to_lowercase(), key),
                    false => Keymap::new(&chosen, &[]).bind(control, key, &mut chosen.keys),
                }
            }
            let map = Keymap::new(&chosen, &[]);
            prop_assert!(map.0.iter().all(|binding| binding.key.and_then(|key| map.control(key)) == Some(binding.control)));
        }
    }
}
