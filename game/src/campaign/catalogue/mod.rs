//! Spells, research, bows, weather, and what arrows and monsters do: every file of the campaign but
//! its stages. All have one form, so a mod's own file can add any of these.

mod bow;
mod entries;
mod research;
mod rules;

pub use bow::Bow;
pub use entries::{Icon, Spell, Weather};
pub use research::{Branch, Levels, Research};
pub use rules::{Names, RuleSet};

use super::text_file::TextFile;
use crate::{
    battle::{MOST_SPELLS, Stat},
    files::{DataFolder, Whole},
};
use entries::{Monster, Rule};
use rules::{Owner, Reader};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;

const FILES: [&str; 5] = ["spells", "research", "weather", "arrows", "bot"];
/// Every file in here is read after those, in the order of their names.
const EXTRAS: &str = "campaign/extra";
const MOST_CARDS: usize = 1000;
/// A battle would make no sense without a card for each of these.
const NEEDED_CARDS: [&str; 11] = [
    "damage",
    "rate",
    "arrows",
    "critical",
    "pierce",
    "storm_arrows",
    "mana",
    "conduction",
    "wall",
    "moat",
    "tower",
];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    spell: Vec<Spell>,
    research: Vec<Research>,
    bow: Vec<Bow>,
    weather: Vec<Weather>,
    rule: Vec<Rule>,
    monster: Vec<Monster>,
    appeal: BTreeMap<String, Spanned<Whole<u32>>>,
}

#[derive(Default)]
pub struct Catalogue {
    pub spells: Vec<Spell>,
    pub research: Vec<Research>,
    pub bows: Vec<Bow>,
    pub weathers: Vec<Weather>,
    /// What holds in every battle.
    pub always: RuleSet,
    /// What each monster, by its name, does beyond its prefab.
    pub monsters: BTreeMap<String, RuleSet>,
    /// How much the bot wants each card.
    pub appeal: BTreeMap<String, u32>,
    pub names: Names,
    /// Each card's place in `research`, by its id.
    cards: BTreeMap<String, usize>,
}

impl Catalogue {
    pub fn read(data: &DataFolder) -> Result<Self, String> {
        let own = FILES.map(|name| data.path(format!("campaign/{name}.toml")));
        let is_read = |file: &std::path::PathBuf| {
            let is_hidden =
                file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            !is_hidden && file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"))
        };
        let extras = data.files_in(&data.path(EXTRAS)).into_iter().filter(is_read);
        let mut files = Vec::new();
        for path in own.into_iter().chain(extras) {
            let text = TextFile::read(data, &path)?;
            files.push((text.parse::<File>()?, text));
        }

        // Stats are named first, because any entry may use one from any file.
        let mut catalogue = Self::default();
        for (file, text) in &files {
            file.spell.iter().try_for_each(|spell| catalogue.names.add_spell(&spell.id, text))?;
        }
        for (file, text) in &files {
            file.research
                .iter()
                .try_for_each(|card| catalogue.names.add_stat(card.stat_name(), text))?;
        }
        let (mut ids, research_file) = (BTreeSet::new(), files[1].1.fault(0..0, ""));
        for (file, text) in files {
            catalogue.add(file, &text, data, &mut ids)?;
        }
        if let Some(missing) = NEEDED_CARDS.iter().find(|&&id| catalogue.card(id).is_none()) {
            return Err(format!(
                "{research_file}there is no research with the id \"{missing}\", which a battle needs"
            ));
        } else if catalogue.bows.is_empty() {
            return Err(format!("{research_file}there must be a bow"));
        }
        catalogue.check_cards()?;
        Ok(catalogue)
    }

    fn add(
        &mut self,
        file: File,
        text: &TextFile,
        data: &DataFolder,
        ids: &mut BTreeSet<(Owner, String)>,
    ) -> Result<(), String> {
        let mut reader = Reader { text, data, names: &mut self.names, ids };
        for mut spell in file.spell {
            text.require(
                self.spells.len() < MOST_SPELLS,
                &spell.id,
                format!("there can be {MOST_SPELLS} spells at most"),
            )?;
            spell.finish(&mut reader, &self.spells)?;
            self.spells.push(spell);
        }
        for mut card in file.research {
            text.require(
                self.research.len() < MOST_CARDS,
                &card.id,
                format!("there can be {MOST_CARDS} cards at most"),
            )?;
            card.finish(&mut reader)?;
            self.cards.insert(card.id().to_owned(), self.research.len());
            self.research.push(card);
        }
        for mut bow in file.bow {
            bow.finish(&mut reader)?;
            self.bows.push(bow);
        }
        for mut weather in file.weather {
            weather.rules =
                reader.read(Owner::Weather, &weather.id, &weather.modifiers, &weather.effects)?;
            self.weathers.push(weather);
        }
        for Rule { id, modifiers, effects } in file.rule {
            self.always.extend(&reader.read(Owner::Rule, &id, &modifiers, &effects)?);
        }
        for Monster { id, effects } in file.monster {
            reader.monster(id.get_ref(), &id)?;
            let rules = reader.read(Owner::Monster, &id, &[], &effects)?;
            self.monsters.insert(id.into_inner(), rules);
        }
        for (id, appeal) in file.appeal {
            text.in_range(&id, appeal.get_ref().0 as f32, 1.0..=100.0, &appeal)?;
            self.appeal.insert(id, appeal.into_inner().0);
        }
        Ok(())
    }

    fn check_cards(&self) -> Result<(), String> {
        for card in &self.research {
            let mut chain = std::iter::successors(Some(card), |card| self.card(card.needs()?));
            match card.needs() {
                Some(needs) if self.card(needs).is_none() => {
                    return Err(format!(
                        "{}there is no research with the id \"{needs}\"",
                        card.needs_at
                    ));
                }
                Some(_) if chain.nth(self.research.len()).is_some() => {
                    return Err(format!("{}what this needs leads round in a loop", card.needs_at));
                }
                _ => {}
            }
            let does_nothing = card.rules.modifiers.is_empty() && card.rules.effects.is_empty();
            if does_nothing
                && matches!(card.raises, Stat::Named(_))
                && !self.names.is_read(card.raises)
            {
                let name = card.stat_name().get_ref();
                return Err(format!(
                    "{}\"{name}\" is no stat of the game's, and no effect uses it",
                    card.at
                ));
            }
        }
        Ok(())
    }

    pub fn card(&self, id: &str) -> Option<&Research> {
        self.cards.get(id).map(|&index| &self.research[index])
    }

    pub fn weather(&self, id: &str) -> Option<&Weather> {
        self.weathers.iter().find(|weather| weather.id.get_ref() == id)
    }
}
