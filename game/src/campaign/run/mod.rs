//! Runs: a storm run, and endless play. Each wave is a battle of its own, and between two of them a
//! run is only the start of the next, which is how it is saved.

mod draw;
mod facts;
mod picker;

pub use draw::{Draw, Leg};
pub use facts::facts;
pub use picker::Picks;

use super::{Boon, Campaign, Family, Honour, Report, Start};
use crate::{
    battle::{Battle, Outcome},
    kit::chance,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use xxhash_rust::xxh3::xxh3_64;

/// Boons in one offer.
const OFFERED: usize = 3;

/// A player can have one of each under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    /// Acts drawn from a seed, with no research.
    Storm,
    /// The campaign's last stage, whose waves come round for ever.
    Endless,
}

/// A run, between two waves or at its end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// Of its next wave.
    pub start: Start,
    /// A boon is to be picked first.
    #[serde(default)]
    pub is_choosing: bool,
    /// Its seed is its date, and every boon is open in it.
    #[serde(default)]
    pub is_daily: bool,
    /// Of its waves so far.
    #[serde(default)]
    pub report: Report,
    /// It is saved only while it is running.
    #[serde(default)]
    pub outcome: Outcome,
}

impl From<Start> for Run {
    fn from(start: Start) -> Self {
        Self { start, ..Self::default() }
    }
}

impl Run {
    /// A new storm run. Difficulties count from 1.
    pub fn storm(seed: u64, bow: &str, difficulty: u32) -> Self {
        Start { seed, bow: bow.to_owned(), difficulty, ..Start::default() }.into()
    }

    /// The one that all players have on a date.
    pub fn daily(date: time::Date, campaign: &Campaign) -> Self {
        let seed =
            date.year().unsigned_abs() * 10_000 + date.month() as u32 * 100 + u32::from(date.day());
        let bows = campaign.bows();
        let bow = &bows[date.to_julian_day().unsigned_abs() as usize % bows.len()];
        let difficulty = campaign.catalogue.run.daily_difficulty;
        let difficulty = difficulty.min(campaign.difficulties().len() as u32);
        Self { is_daily: true, ..Self::storm(seed.into(), bow.id(), difficulty) }
    }

    /// Takes in the battle of its wave, as far as that has come.
    pub fn finish_wave(&mut self, battle: &Battle, campaign: &Campaign) {
        let (left, full) = battle.wall();
        self.report.add(battle);
        self.start.wall_lost = 1.0 - left / full;
        if battle.outcome() == Outcome::Won {
            self.start.wave += 1;
            let is_over = self.start.difficulty > 0 && self.start.wave >= campaign.storm_waves();
            self.is_choosing = !is_over;
            self.outcome = if is_over { Outcome::Won } else { Outcome::Running };
        } else {
            self.outcome = battle.outcome();
        }
    }

    /// Whether it has a boon.
    pub fn has(&self, id: &str) -> bool {
        self.start.boons.iter().any(|held| held == id)
    }

    /// The stronger boon that one would open, because the run has the rest of its pair.
    pub fn pair_opened_by<'a>(&self, boon: &Boon, campaign: &'a Campaign) -> Option<&'a Boon> {
        campaign.boons().iter().find(|pair| {
            pair.needs.iter().any(|id| id == boon.id())
                && pair.needs.iter().all(|id| id == boon.id() || self.has(id))
        })
    }

    /// The boons to pick from. With no `honours` every boon is open. Each boon has a draw of its
    /// own, so two players with one seed are offered the same but for what one has not opened.
    pub fn offer<'a>(
        &self,
        campaign: &'a Campaign,
        honours: Option<&BTreeSet<String>>,
    ) -> Vec<&'a Boon> {
        let honours = honours.filter(|_| !self.is_daily);
        let is_open = |boon: &&Boon| {
            (boon.repeats || !self.has(boon.id()))
                && boon.needs.iter().all(|id| self.has(id))
                && (boon.after.is_empty() || boon.after.iter().any(|id| self.has(id)))
                && boon.honour.as_ref().zip(honours).is_none_or(|(id, earned)| earned.contains(id))
                && (boon.mends == 0.0 || !boon.repeats || self.start.wall_lost > 0.0)
        };
        let draw = |boon: &'a Boon| {
            let name = xxh3_64(boon.id().as_bytes()) as u32;
            let mut chance = chance::stream(self.start.seed, b"boon", name, self.start.wave.into());
            (-libm::logf(1.0 - chance.random::<f32>()) / boon.weight(), boon)
        };
        let mut drawn: Vec<_> = campaign.boons().iter().filter(is_open).map(draw).collect();
        drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        drawn.into_iter().take(OFFERED).map(|(_, boon)| boon).collect()
    }

    /// Picks a boon, or none.
    pub fn pick(&mut self, boon: Option<&Boon>) {
        if std::mem::take(&mut self.is_choosing)
            && let Some(boon) = boon
        {
            self.start.boons.push(boon.id().to_owned());
            self.start.wall_lost = (self.start.wall_lost - boon.mends).max(0.0);
        }
    }

    /// The family that has done the most damage, and its share of all.
    pub fn leading_family<'a>(&self, campaign: &'a Campaign) -> Option<(&'a Family, f64)> {
        let share = |family| (family, facts::share(&self.report, family, &campaign.catalogue));
        campaign.catalogue.families.iter().map(share).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The honours that it deserves, now that it has taken in a battle that was won.
    pub fn honours<'a>(&self, battle: &Battle, campaign: &'a Campaign) -> Vec<&'a Honour> {
        let facts = facts(self, battle.tally(), &campaign.catalogue);
        let counts = self.start.difficulty > 0 && battle.outcome() == Outcome::Won;
        campaign.honours().iter().filter(|honour| counts && honour.is_earned(&facts)).collect()
    }
}
