//! A player's progress, and the rules of gold and stars.

use super::{Campaign, Levels, Preferences, Research, Start};
use crate::battle::{Battle, Outcome};
use serde::{Deserialize, Serialize};

/// The fractions of the wall that must be left for two stars and for three.
const STAR_SHARES: [f32; 2] = [0.5, 0.9];

/// All that is kept between sessions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// Gold in hand.
    pub gold: u32,
    /// Gold that a refund gives back.
    pub spent: u32,
    /// What has been bought.
    pub levels: Levels,
    /// The id of the chosen bow.
    pub bow: String,
    /// The best stars of each stage won, from stage 1.
    pub stars: Vec<u8>,
    /// The most monsters slain in one endless battle.
    pub best_score: u32,
    /// The settings screen's choices. Deleting them from the file resets them.
    #[serde(default)]
    pub preferences: Preferences,
}

/// What one battle gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reward {
    /// Gold.
    pub gold: u32,
    /// From 1 to 3 for a victory, and else 0.
    pub stars: u8,
    /// It beat the best endless score.
    pub new_best: bool,
}

impl Reward {
    /// What a battle of a stage gives as it stands. Gold that monsters dropped is kept in defeat.
    pub fn of(battle: &Battle, campaign: &Campaign, stage: u32) -> Self {
        let (dropped, (left, full)) = (battle.tally().gold.round() as u32, battle.wall());
        match campaign.stage(stage).ok().filter(|_| battle.outcome() == Outcome::Won) {
            Some(stage) => {
                let stars =
                    1 + STAR_SHARES.iter().filter(|&&share| left >= full * share).count() as u8;
                Self { gold: dropped.saturating_add(stage.victory_gold()), stars, new_best: false }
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

    /// The levels that it has, gifts included.
    pub fn levels(&self, campaign: &Campaign) -> Levels {
        let mut levels = self.levels.clone();
        for gift in campaign
            .research
            .iter()
            .filter(|item| item.gift && item.from_stage <= self.next_stage())
        {
            levels.entry(gift.id()).or_insert(1);
        }
        levels
    }

    /// The start of a battle with all that it has.
    pub fn start(&self, campaign: &Campaign, stage: u32, seed: u64) -> Start {
        Start {
            stage,
            seed,
            bow: campaign.bow(&self.bow).id().to_owned(),
            levels: self.levels(campaign),
        }
    }

    /// Takes the reward of a battle that has ended or been given up.
    pub fn collect(&mut self, battle: &Battle, campaign: &Campaign, stage: u32) -> Reward {
        let mut reward = Reward::of(battle, campaign, stage);
        self.gold = self.gold.saturating_add(reward.gold);
        if reward.stars > 0 && stage == self.next_stage() {
            self.stars.push(reward.stars);
        } else if let Some(best) = self.stars.get_mut(stage as usize - 1) {
            *best = reward.stars.max(*best);
        }
        reward.new_best = stage == campaign.endless() && battle.tally().kills > self.best_score;
        if reward.new_best {
            self.best_score = battle.tally().kills;
        }
        reward
    }

    /// The cost of the next level of some research, or why it cannot be bought at any price.
    pub fn price(&self, campaign: &Campaign, item: &Research) -> Result<u32, String> {
        let levels = self.levels(campaign);
        if item.from_stage > self.next_stage() {
            return Err(format!("Stage {}", item.from_stage));
        }
        if let Some(first) = campaign
            .research
            .iter()
            .find(|other| Some(other.id()) == item.needs() && other.level(&levels) == 0)
        {
            return Err(format!("Needs {}", first.name));
        }
        item.cost(item.level(&levels)).ok_or_else(|| "Mastered".to_owned())
    }

    /// Buys the next level of some research. Says whether it could.
    pub fn buy(&mut self, campaign: &Campaign, item: &Research) -> bool {
        let Some(cost) = self.price(campaign, item).ok().filter(|&cost| cost <= self.gold) else {
            return false;
        };
        self.levels.insert(item.id(), item.level(&self.levels(campaign)) + 1);
        (self.gold, self.spent) = (self.gold - cost, self.spent.saturating_add(cost));
        true
    }

    /// Gives back all that was spent, and takes back what it bought.
    pub fn refund(&mut self) {
        self.gold = self.gold.saturating_add(std::mem::take(&mut self.spent));
        self.levels.clear();
    }
}
