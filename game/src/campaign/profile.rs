//! A player's progress, and the rules of gold and stars.

use super::{Campaign, Levels, Preferences, Research, Start};
use crate::{
    battle::{Battle, Outcome},
    files::{whole, whole_list, whole_table},
};
use serde::{Deserialize, Serialize};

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
    /// The most monsters slain in one endless battle.
    #[serde(deserialize_with = "whole")]
    pub best_score: u32,
    /// The settings screen's choices. Deleting them from the file resets them.
    #[serde(default, skip_serializing_if = "Preferences::is_default")]
    pub preferences: Preferences,
}

/// What one battle gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reward {
    /// Gold.
    pub gold: u32,
    /// From 1 to 3 for a victory, and else 0.
    pub stars: u8,
    /// Monsters slain, if it was endless play.
    pub score: u32,
}

impl Reward {
    /// What a battle of a stage gives as it stands. Gold that monsters dropped is kept in defeat.
    pub fn of(battle: &Battle, campaign: &Campaign, stage: u32) -> Self {
        let (dropped, (left, full)) = (battle.tally().gold.round() as u32, battle.wall());
        match campaign.stage(stage).ok().filter(|_| battle.outcome() == Outcome::Won) {
            Some(stage) => {
                let stars =
                    1 + STAR_SHARES.iter().filter(|&&share| left >= full * share).count() as u8;
                Self { gold: dropped.saturating_add(stage.victory_gold()), stars, score: 0 }
            }
            None if stage == campaign.endless() => {
                Self { gold: dropped, stars: 0, score: battle.tally().kills }
            }
            None => Self { gold: dropped, ..Self::default() },
        }
    }
}

impl Profile {
    /// The furthest stage that is open.
    pub fn next_stage(&self) -> u32 {
        self.stars.len() as u32 + 1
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
        Start { stage, seed, bow: campaign.bow(&self.bow).id().to_owned(), levels }
    }

    /// Takes the reward of a battle of a stage.
    pub fn collect(&mut self, reward: Reward, stage: u32) {
        self.gold = self.gold.saturating_add(reward.gold);
        self.best_score = self.best_score.max(reward.score);
        if reward.stars > 0 && stage == self.next_stage() {
            self.stars.push(reward.stars);
        } else if let Some(best) = self.stars.get_mut(stage as usize - 1) {
            *best = reward.stars.max(*best);
        }
    }

    /// The cost of a card's next level, or why it cannot be bought at any price.
    pub fn price(&self, campaign: &Campaign, card: &Research) -> Result<u32, String> {
        if card.from_stage > self.next_stage() {
            return Err(format!("Stage {}", card.from_stage));
        }
        if let Some(first) =
            card.needs().and_then(|id| campaign.card(id)).filter(|first| self.level(first) == 0)
        {
            return Err(format!("Needs {}", first.name));
        }
        card.cost(self.level(card)).ok_or_else(|| "Mastered".to_owned())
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

    /// Gives back all that was spent, and takes back what it bought.
    pub fn refund(&mut self) {
        self.gold = self.gold.saturating_add(std::mem::take(&mut self.spent));
        self.levels.clear();
    }
}
