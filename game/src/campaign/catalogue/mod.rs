//! Spells, research, bows, weather, boons, runs, and what arrows and monsters do: every file of the
//! campaign but its stages. All have one form, so a mod's own file can add any of these.

mod boons;
mod bow;
mod effects;
mod entries;
mod links;
pub mod mentions;
mod research;
mod rules;
mod storm;
mod world;

pub use boons::{Boon, Family, Honour};
pub use bow::Bow;
pub use entries::{Icon, Spell, Weather};
pub use research::{Branch, Levels, Research};
pub use rules::{Names, RuleSet};
pub use storm::{Act, Difficulty, Elite, RunEntry};
pub use world::{Challenge, Finale, Land, Practice};

use super::text_file::TextFile;
use crate::{
    battle::{MOST_SPELLS, Stat},
    files::{DataFolder, Whole},
};
use entries::{Monster, Rgb, Rule};
use mentions::{Mention, Named};
use rules::{Owner, Reader};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;

const FILES: [&str; 9] =
    ["spells", "research", "weather", "arrows", "boons", "runs", "honours", "world", "bot"];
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
    family: Vec<Family>,
    boon: Vec<Boon>,
    honour: Vec<Honour>,
    run: Option<Spanned<RunEntry>>,
    act: Vec<Act>,
    elite: Vec<Elite>,
    difficulty: Vec<Difficulty>,
    land: Vec<Land>,
    challenge: Vec<Challenge>,
    practice: Option<Practice>,
    finale: Option<Finale>,
    bestiary: BTreeMap<String, Spanned<String>>,
    appeal: BTreeMap<String, Spanned<Whole<u32>>>,
    boon_appeal: BTreeMap<String, Spanned<Whole<u32>>>,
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
    pub families: Vec<Family>,
    pub boons: Vec<Boon>,
    pub honours: Vec<Honour>,
    pub run: RunEntry,
    pub acts: Vec<Act>,
    pub elites: Vec<Elite>,
    pub difficulties: Vec<Difficulty>,
    pub lands: Vec<Land>,
    pub challenges: Vec<Challenge>,
    /// Of these two, the last holds.
    pub practices: Vec<Practice>,
    pub finales: Vec<Finale>,
    /// What is told of each monster, by its name.
    pub bestiary: BTreeMap<String, String>,
    /// How much the bot wants each card, and each boon.
    pub appeal: BTreeMap<String, u32>,
    pub boon_appeal: BTreeMap<String, u32>,
    pub names: Names,
    /// Those of files that a mod has not merely inherited.
    mentions: Vec<Mention>,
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
            let of_cards = file.research.iter().map(Research::stat_name);
            let mut stats = of_cards.chain(file.family.iter().map(|family| &family.id));
            stats.try_for_each(|name| catalogue.names.add_stat(name, text))?;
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
        links::check(&mut catalogue)?;
        Ok(catalogue)
    }

    fn add(
        &mut self,
        file: File,
        text: &TextFile,
        data: &DataFolder,
        ids: &mut BTreeSet<(Owner, String)>,
    ) -> Result<(), String> {
        let mut reader =
            Reader { text, data, names: &mut self.names, ids, is_inherited: text.is_inherited };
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
        reader.add_all(file.family, Family::finish, &mut self.families)?;
        reader.add_all(file.boon, Boon::finish, &mut self.boons)?;
        reader.add_all(file.honour, Honour::finish, &mut self.honours)?;
        reader.add_all(file.act, Act::finish, &mut self.acts)?;
        reader.add_all(file.elite, Elite::finish, &mut self.elites)?;
        reader.add_all(file.difficulty, Difficulty::finish, &mut self.difficulties)?;
        reader.add_all(file.land, Land::finish, &mut self.lands)?;
        reader.add_all(file.challenge, Challenge::finish, &mut self.challenges)?;
        reader.add_all(Vec::from_iter(file.practice), Practice::finish, &mut self.practices)?;
        reader.add_all(Vec::from_iter(file.finale), Finale::finish, &mut self.finales)?;
        for (name, entry) in file.bestiary {
            reader.monster(&name, &entry)?;
            self.bestiary.insert(name, entry.into_inner());
        }
        let mut mention = |span, named| {
            self.mentions
                .extend((!text.is_inherited).then(|| Mention { at: text.fault(span, ""), named }))
        };
        if let Some(run) = file.run {
            RunEntry::check(&run, &reader)?;
            mention(run.span(), Named::Difficulty(run.get_ref().daily_difficulty));
            run.get_ref()
                .research
                .keys()
                .for_each(|id| mention(run.span(), Named::Card(id.clone())));
            self.run = run.into_inner();
        }
        for (given, known, kind) in [
            (file.appeal, &mut self.appeal, Named::Card as fn(String) -> Named),
            (file.boon_appeal, &mut self.boon_appeal, Named::Boon),
        ] {
            for (id, appeal) in given {
                text.in_range(&id, appeal.get_ref().0 as f32, 1.0..=100.0, &appeal)?;
                mention(appeal.span(), kind(id.clone()));
                known.insert(id, appeal.into_inner().0);
            }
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
                    card.origin.at
                ));
            }
        }
        Ok(())
    }

    pub fn card(&self, id: &str) -> Option<&Research> {
        self.cards.get(id).map(|&index| &self.research[index])
    }

    pub fn boon(&self, id: &str) -> Option<&Boon> {
        self.boons.iter().find(|boon| boon.id() == id)
    }

    pub fn family(&self, id: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.id() == id)
    }

    /// The family that a source's damage counts for.
    pub fn family_of_source(&self, source: &str) -> Option<&Family> {
        let lists_it = |family: &&Family| family.sources.iter().any(|listed| listed == source);
        let of_boon = || self.family(self.boon(source)?.family.as_ref()?);
        self.families.iter().find(lists_it).or_else(of_boon)
    }

    pub fn weather(&self, id: &str) -> Option<&Weather> {
        self.weathers.iter().find(|weather| weather.id.get_ref() == id)
    }
}
