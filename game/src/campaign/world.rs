//! The campaign as a place: the map's pages, what is new at each stage, and the bestiary.

use super::{Campaign, Challenge, Finale, Icon, Land, capitalised};
use std::collections::BTreeSet;

/// With no land to give it stops, a page of the map has this many stages.
const STAGES_WITH_NO_LAND: usize = 10;

/// A campaign's.
#[derive(Clone, Copy)]
pub struct World<'a>(pub(super) &'a Campaign);

/// Some stages in a row that have one backdrop.
pub struct MapPage<'a> {
    /// That backdrop's, or else the first.
    pub land: Option<&'a Land>,
    /// Their numbers.
    pub stages: std::ops::Range<u32>,
}

/// A bow, a spell or a monster, as it is shown to the player.
pub struct Novelty {
    /// Such as "New spell".
    pub kind: &'static str,
    /// Its title.
    pub name: String,
    /// What it does.
    pub text: String,
    /// Its picture.
    pub icon: Icon,
    /// Its id, if it is a bow.
    pub bow: Option<String>,
}

impl<'a> World<'a> {
    fn land(self, stage: u32) -> Option<&'a Land> {
        let backdrop = self.0.stage(stage).ok()?.backdrop.get_ref();
        self.0.catalogue.lands.iter().rfind(|land| land.backdrop == *backdrop)
    }

    /// Every stage but endless play.
    pub fn pages(self) -> Vec<MapPage<'a>> {
        let (mut pages, mut first) = (Vec::new(), 1);
        let numbered = &self.0.stages[..self.0.stages.len() - 1];
        for row in numbered.chunk_by(|a, b| a.backdrop == b.backdrop) {
            let land = self.land(first).or(self.0.catalogue.lands.first());
            for page in row.chunks(land.map_or(STAGES_WITH_NO_LAND, |land| land.stops().len())) {
                pages.push(MapPage { land, stages: first..first + page.len() as u32 });
                first += page.len() as u32;
            }
        }
        pages
    }

    /// The land whose story is told before a stage, because no earlier one lies in it.
    pub fn land_entered(self, stage: u32) -> Option<&'a Land> {
        let earlier = self.0.stages.get(..(stage as usize).checked_sub(1)?)?;
        let land = self.land(stage)?;
        earlier.iter().all(|other| *other.backdrop.get_ref() != land.backdrop).then_some(land)
    }

    /// A stage's twist.
    pub fn challenge(self, stage: u32) -> Option<&'a Challenge> {
        let (all, named) = (&self.0.catalogue.challenges, &self.0.stage(stage).ok()?.challenge);
        match named {
            Some(id) => all.iter().find(|challenge| challenge.id == *id),
            None => all.get((stage as usize - 1).checked_rem(all.len())?),
        }
    }

    /// What follows the last stage.
    pub fn finale(self) -> Option<&'a Finale> {
        self.0.catalogue.finales.last()
    }

    /// Each monster's name, and the stage in which it is first met, in that order.
    pub fn bestiary(self) -> Vec<(&'a str, u32)> {
        let mut seen = BTreeSet::new();
        let met = (1..).zip(&self.0.stages).flat_map(|(number, stage)| {
            stage.monsters().into_iter().map(move |name| (name, number))
        });
        met.filter(|&(name, _)| seen.insert(name)).collect()
    }

    /// What is told of one.
    pub fn monster(self, name: &str) -> Novelty {
        let text = self.0.catalogue.bestiary.get(name).cloned().unwrap_or_default();
        Novelty {
            kind: "New monster",
            name: capitalised(name),
            text,
            icon: Icon::Monster(name.to_owned()),
            bow: None,
        }
    }

    /// The monsters, bows and spells that a stage is the first to have.
    pub fn novelties(self, stage: u32) -> Vec<Novelty> {
        let new = |kind, name: &String, text: &String, icon: &Icon| Novelty {
            kind,
            name: name.clone(),
            text: text.clone(),
            icon: icon.clone(),
            bow: None,
        };
        let monsters = self.bestiary().into_iter().filter(|&(_, first)| first == stage);
        let bows = self.0.bows().iter().filter(|bow| bow.from_stage == stage && stage > 1);
        let cards = self.0.research().iter().filter(|card| card.from_stage.max(1) == stage);
        let given = cards.filter_map(|card| {
            let is_spell = self.0.spells().iter().any(|spell| spell.id() == card.id());
            let kind = if is_spell { "New spell" } else { "New power" };
            (card.gift || is_spell && card.value(0) > Some(0.0))
                .then(|| new(kind, &card.name, &card.text, card.icon()))
        });
        let bows = bows.map(|bow| Novelty {
            bow: Some(bow.id().to_owned()),
            ..new("New bow", &bow.name, &bow.text, bow.icon())
        });
        bows.chain(given).chain(monsters.map(|(name, _)| self.monster(name))).collect()
    }
}
