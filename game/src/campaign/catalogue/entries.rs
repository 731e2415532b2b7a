//! The smaller entries: spells, weather, rules and monsters. The modding page explains each key.

use super::rules::{Effects, Modifiers, Owner, Reader, RuleSet};
use crate::{
    battle::Sky,
    campaign::Keymap,
    files::{Whole, whole},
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
    /// The first frame of the monster of this name.
    #[serde(skip)]
    Monster(String),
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

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<Whole<u8>>")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<Vec<Whole<u8>>> for Rgb {
    type Error = &'static str;

    fn try_from(parts: Vec<Whole<u8>>) -> Result<Self, Self::Error> {
        let parts: [_; 3] = parts.try_into().map_err(|_| "a colour is [red, green, blue]")?;
        Ok(Self(parts.map(|part| part.0)))
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::opaque(red, green, blue)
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
    color: Option<Rgb>,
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
        self.color.map_or(Color::WHITE, Color::from)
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
