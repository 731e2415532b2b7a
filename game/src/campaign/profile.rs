//! A player's progress, and the rules of gold and stars.

use super::{
    Campaign, Levels, Preferences, Research, Run, RunKind, Start, Variant, store::json::is_usual,
};
use crate::{
    battle::{Battle, Outcome},
    files::{whole, whole_list, whole_table},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The fractions of the wall that must be left for two stars and for three.
const STAR_SHARES: [f32; 2] = [0.5, 0.9];

/// All that is kept between sessions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// Gold in hand.
    #[serde(deserialize_with = "whole")]
    pub gold: u32,
    /// Gold that a refund gives back.
    #[serde(deserialize_with = "whole")]
    pub spent: u32,
    /// What has been bought.
    #[serde(deserialize_with = "whole_table")]
    pub levels: Levels,
    /// The id of the chosen bow.
    pub bow: String,
    /// The best stars of each stage won, from stage 1.
    #[serde(deserialize_with = "whole_list")]
    pub stars: Vec<u8>,
    /// The stages whose challenges have been won, each of which is one more star.
    #[serde(default, deserialize_with = "whole_list", skip_serializing_if = "is_usual")]
    pub challenges: Vec<u32>,
    /// The most monsters slain in one run of endless play.
    #[serde(deserialize_with = "whole")]
    pub best_score: u32,
    /// Those that are under way.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub runs: BTreeMap<RunKind, Run>,
    /// The highest at which a storm run has been won.
    #[serde(default, deserialize_with = "whole", skip_serializing_if = "is_usual")]
    pub difficulty: u32,
    /// The most waves won in the latest daily run, by its seed.
    #[serde(default, deserialize_with = "whole_table", skip_serializing_if = "is_usual")]
    pub daily: BTreeMap<String, u32>,
    /// The ids of those that have been earned.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub honours: BTreeSet<String>,
    /// The settings screen's choices. Deleting them from the file resets them.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub preferences: Preferences,
}

/// What one battle gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reward {
    /// Gold.
    pub gold: u32,
    /// From 1 to 3 for a victory, and else 0.
    pub stars: u8,
}

impl Reward {
    /// What a battle of a stage gives as it stands. Gold that monsters dropped is kept in defeat.
    pub fn of(battle: &Battle, campaign: &Campaign, stage: u32) -> Self {
        let (dropped, (left, full)) = (battle.tally().gold.round() as u32, battle.wall());
        let is_won = battle.outcome() == Outcome::Won && stage != campaign.endless();
        match campaign.stage(stage).ok().filter(|_| is_won) {
            Some(stage) => {
                let stars =
                    1 + STAR_SHARES.iter().filter(|&&share| left >= full * share).count() as u8;
                Self { gold: dropped.saturating_add(stage.victory_gold()), stars }
            }
            None => Self { gold: dropped, stars: 0 },
        }
    }
}

impl Profile {
    /// The furthest stage that is open.
    pub fn next_stage(&self) -> u32 {
        self.stars.len() as u32 + 1
    }

    /// All of them, the challenges' too.
    pub fn all_stars(&self) -> u32 {
        self.stars.iter().map(|&stars| u32::from(stars)).sum::<u32>() + self.challenges.len() as u32
    }

    /// The level that it has of a card, a gift included.
    pub fn level(&self, card: &Research) -> u32 {
        let is_given = card.gift
            && card.from_stage <= self.next_stage()
            && !self.levels.contains_key(card.id());
        if is_given { card.top_level().min(1) } else { card.level(&self.levels) }
    }

    /// The start of a battle with all that it has.
    pub fn start(&self, campaign: &Campaign, stage: u32, seed: u64) -> Start {
        let levels =
            campaign.research().iter().map(|card| (card.id().to_owned(), self.level(card)));
        let levels = levels.filter(|&(_, level)| level > 0).collect();
        Start {
            stage,
            seed,
            bow: campaign.bow(&self.bow).id().to_owned(),
            levels,
            ..Start::default()
        }
    }

    /// Takes the reward of a battle.
    pub fn collect(&mut self, reward: Reward, &Start { stage, variant, .. }: &Start) {
        self.gold = self.gold.saturating_add(reward.gold);
        if variant == Variant::Challenge {
            let is_new = reward.stars > 0 && !self.challenges.contains(&stage);
            self.challenges.extend(is_new.then_some(stage));
        } else if reward.stars > 0 && stage == self.next_stage() {
            self.stars.push(reward.stars);
        } else if let Some(best) = self.stars.get_mut((stage as usize).wrapping_sub(1)) {
            *best = reward.stars.max(*best);
        }
    }

    /// Saves a run as it stands, or lets it go if it is over, and notes any record that it has set.
    pub fn keep_run(&mut self, kind: RunKind, run: &Run) {
        if kind == RunKind::Endless {
            self.best_score = self.best_score.max(run.report.kills);
        } else if run.is_daily {
            let date = run.start.seed.to_string();
            let waves =
                self.daily.get(&date).map_or(run.start.wave, |&best| best.max(run.start.wave));
            self.daily = [(date, waves)].into();
        } else if run.outcome == Outcome::Won {
            self.difficulty = self.difficulty.max(run.start.difficulty);
        }
        match run.outcome {
            Outcome::Running => self.runs.insert(kind, run.clone()),
            _ => self.runs.remove(&kind),
        };
    }

    /// The cost of a card's next level, or why it cannot be bought at any price.
    pub fn price(&self, campaign: &Campaign, card: &Research) -> Result<u32, String> {
        let level = self.level(card);
        let (cost, stage) = (card.cost(level).ok_or("Mastered")?, card.stage_for(level));
        if stage.min(campaign.endless()) > self.next_stage() {
            return Err(format!("Stage {stage}"));
        } else if card.stars > self.all_stars() {
            return Err(format!("{} stars", card.stars));
        }
        if let Some(first) =
            card.needs().and_then(|id| campaign.card(id)).filter(|first| self.level(first) == 0)
        {
            return Err(format!("Needs {}", first.name));
        }
        Ok(cost)
    }

    /// Buys a card's next level. Says whether it could.
    pub fn buy(&mut self, campaign: &Campaign, card: &Research) -> bool {
        let Some(cost) = self.price(campaign, card).ok().filter(|&cost| cost <= self.gold) else {
            return false;
        };
        self.levels.insert(card.id().to_owned(), self.level(card) + 1);
        (self.gold, self.spent) = (self.gold - cost, self.spent.saturating_add(cost));
        true
    }

    /// The level that a refund of one card would leave, and the gold that it would give, if any. A
    /// gift stays, and so does a first level that another card needs.
    pub fn refundable(&self, campaign: &Campaign, card: &Research) -> Option<(u32, u32)> {
        let needs_it = |other: &Research| other.needs() == Some(card.id()) && self.level(other) > 0;
        let kept = u32::from(card.gift || campaign.research().iter().any(needs_it));
        let costs = (kept..self.level(card)).filter_map(|level| card.cost(level));
        let gold = costs.reduce(u32::saturating_add)?;
        Some((kept, gold.min(self.spent)))
    }

    /// Gives back what was spent on one card.
    pub fn refund_card(&mut self, campaign: &Campaign, card: &Research) {
        if let Some((level, gold)) = self.refundable(campaign, card) {
            (self.gold, self.spent) = (self.gold.saturating_add(gold), self.spent - gold);
            self.levels.insert(card.id().to_owned(), level);
            self.levels.retain(|id, &mut level| level > 0 || id != card.id());
        }
    }

    /// Gives back all that was spent, and takes back what it bought.
    pub fn refund(&mut self) {
        self.gold = self.gold.saturating_add(std::mem::take(&mut self.spent));
        self.levels.clear();
    }
}
