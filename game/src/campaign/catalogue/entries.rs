//! The smaller entries: spells, weather, rules and monsters. The modding page explains each key.

use super::rules::{Effects, Modifiers, Owner, Reader, RuleSet};
use crate::{
    battle::Sky,
    campaign::Keymap,
    files::{whole, whole_list},
    kit::engine::Color,
};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, de::IntoDeserializer};
use toml::Spanned;

/// A picture on a card or a button.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(
    untagged,
    expecting = "an icon is a place in textures/icons.png, or a picture's path in quotes"
)]
pub enum Icon {
    /// A place in the icons' texture.
    Cell(#[serde(deserialize_with = "whole")] u8),
    /// A square picture, by its path in the data folder.
    File(String),
}

impl Icon {
    /// Columns and rows of the icons' texture.
    pub const CELLS: (u8, u8) = (8, 5);
}

impl From<u8> for Icon {
    fn from(cell: u8) -> Self {
        Self::Cell(cell)
    }
}

/// One spell.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub(in crate::campaign) id: Spanned<String>,
    /// What the settings call it.
    pub name: String,
    key: Spanned<String>,
    icon: Spanned<Icon>,
    color: Option<Spanned<Rgb>>,
    mana: Option<Spanned<f32>>,
    cooldown_seconds: Option<Spanned<f32>>,
    radius: Option<Spanned<f32>>,
    radius_per_tier: Option<Spanned<f32>>,
    effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
    #[serde(skip)]
    usual_key: Option<KeyCode>,
}

#[derive(Deserialize)]
struct Rgb(#[serde(deserialize_with = "whole_list")] Vec<u8>);

impl Spell {
    pub(super) fn finish(&mut self, reader: &mut Reader, earlier: &[Self]) -> Result<(), String> {
        let (text, name) = (reader.text, self.key.get_ref());
        let named = |name: String| {
            KeyCode::deserialize(IntoDeserializer::<serde::de::value::Error>::into_deserializer(
                name,
            ))
            .ok()
        };
        let key = [name.clone(), format!("Digit{name}"), format!("Key{}", name.to_uppercase())]
            .into_iter()
            .find_map(named);
        text.require(
            key.is_some(),
            &self.key,
            format!("\"{name}\" is no key; give a letter, a digit, or a name such as \"Tab\""),
        )?;
        let is_free = key.is_some_and(|key| !Keymap::is_reserved(key))
            && earlier.iter().all(|other| other.usual_key != key);
        text.require(is_free, &self.key, format!("the key \"{name}\" is in use; choose another"))?;
        self.usual_key = key;
        for (name, number, range) in [
            ("mana", &self.mana, 0.0..=10_000.0),
            ("cooldown_seconds", &self.cooldown_seconds, 0.1..=600.0),
            ("radius", &self.radius, 0.0..=20.0),
            ("radius_per_tier", &self.radius_per_tier, 0.0..=20.0),
        ] {
            number.iter().try_for_each(|number| {
                text.in_range(name, *number.get_ref(), range.clone(), number)
            })?;
        }
        self.color.iter().try_for_each(|color| {
            text.require(color.get_ref().0.len() == 3, color, "a colour is [red, green, blue]")
        })?;
        text.require(!self.effects.is_empty(), &self.id, "a spell needs an effect")?;
        reader.icon(&self.icon)?;
        self.rules = reader.read(Owner::Spell, &self.id, &[], &self.effects)?;
        Ok(())
    }

    /// Its name in files, hints and profiles.
    pub fn id(&self) -> &str {
        self.id.get_ref()
    }

    /// Its picture in the HUD.
    pub fn icon(&self) -> &Icon {
        self.icon.get_ref()
    }

    /// The colour of its circle and of its charge.
    pub fn color(&self) -> Color {
        match self.color.as_ref().map(|color| &color.get_ref().0[..]) {
            Some(&[red, green, blue]) => Color::opaque(red, green, blue),
            _ => Color::WHITE,
        }
    }

    pub(in crate::campaign) fn usual_key(&self) -> Option<KeyCode> {
        self.usual_key
    }

    /// Its mana, cooldown, radius and radius a tier, where it gives them.
    pub(in crate::campaign) fn numbers(&self) -> [Option<f32>; 4] {
        [&self.mana, &self.cooldown_seconds, &self.radius, &self.radius_per_tier]
            .map(|number| Some(*number.as_ref()?.get_ref()))
    }
}

/// One kind of weather.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub(super) id: Spanned<String>,
    /// What it does, for the player.
    pub text: Option<String>,
    /// How it looks.
    #[serde(default)]
    pub sky: Sky,
    #[serde(default)]
    pub(super) modifiers: Modifiers,
    #[serde(default)]
    pub(super) effects: Effects,
    #[serde(skip)]
    pub(in crate::campaign) rules: RuleSet,
}

/// Something that holds in every battle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub id: Spanned<String>,
    #[serde(default)]
    pub modifiers: Modifiers,
    #[serde(default)]
    pub effects: Effects,
}

/// Effects for the monster whose prefab has this name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub id: Spanned<String>,
    pub effects: Effects,
}
