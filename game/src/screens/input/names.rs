//! What the controls are called on the device that is in use.

use super::{Device, pad};
use crate::campaign::{Binding, Control, Keymap};
use fyrox::keyboard::KeyCode;
use std::collections::BTreeMap;

pub struct Names<'a> {
    pub device: Device,
    pub keymap: &'a Keymap,
    /// What is printed on the keys that a US keyboard has elsewhere.
    pub printed: &'a BTreeMap<KeyCode, char>,
}

/// A key as a US keyboard has it.
pub fn us_name(key: KeyCode) -> String {
    let name = format!("{key:?}");
    name.trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Pad ")
}

impl Names<'_> {
    /// A control's key, whatever is in use.
    pub fn key(&self, binding: &Binding) -> String {
        let name = |key| self.printed.get(&key).map_or_else(|| us_name(key), char::to_string);
        binding.key.map(name).unwrap_or_default()
    }

    fn of(&self, binding: &Binding) -> String {
        match (self.device, binding.control) {
            (Device::Keys, _) => self.key(binding),
            (Device::Pad, control) => pad::name(control),
            (Device::Touch, Control::Spell(_)) => format!("the {} icon", binding.name),
            (Device::Touch, Control::Speed | Control::Pause) => {
                format!("the {} button", binding.id)
            }
            (Device::Touch, _) => "a finger on the field".to_owned(),
        }
    }

    /// A spell's key or button. A finger has none.
    pub fn spell(&self, spell: usize) -> Option<String> {
        let binding = self.keymap.0.iter().find(|binding| binding.control == Control::Spell(spell));
        binding.filter(|_| self.device != Device::Touch).map(|binding| self.of(binding))
    }

    /// Fills in a text's braces. A control's id in any case, such as `{Shoot}`, becomes its name,
    /// and `{Press|Drag|Press}` becomes the words for keys, for touch or for a gamepad.
    pub fn fill(&self, text: &str) -> String {
        let meaning = |inside: &str| match inside.split('|').collect::<Vec<_>>()[..] {
            [id] => {
                let binding = self.keymap.0.iter().find(|known| known.id.eq_ignore_ascii_case(id));
                binding.map(|binding| self.of(binding))
            }
            [keys, touch, pad] => Some([keys, touch, pad][self.device as usize].to_owned()),
            _ => None,
        };
        let mut parts = text.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |filled, part| {
            let known =
                part.split_once('}').and_then(|(inside, rest)| Some(meaning(inside)? + rest));
            filled + &known.unwrap_or_else(|| format!("{{{part}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_names_the_device_in_use_and_the_letters_that_are_on_the_keys() {
        let (keymap, printed) =
            (Keymap::new(&Default::default(), &[]), [(KeyCode::KeyW, 'Z')].into());
        let filled = [Device::Keys, Device::Touch, Device::Pad].map(|device| {
            Names { device, keymap: &keymap, printed: &printed }
                .fill("{Press|Tap|Push} {speed}, {Up} {x} {a|b} {")
        });
        let expected = [
            "Press F, Z {x} {a|b} {",
            "Tap the speed button, a finger on the field {x} {a|b} {",
            "Push Select, a stick {x} {a|b} {",
        ];
        assert_eq!(filled, expected);
    }
}
