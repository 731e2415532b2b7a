//! How the bot spends its gold, which stands for what a player would have bought.

use super::{Campaign, Profile, Research, Start};
use crate::battle::Stat;

/// How much the bot wants a level of something, for the same gold.
fn appeal(stat: Stat) -> u32 {
    match stat {
        Stat::Damage | Stat::Arrows | Stat::Lightning => 10,
        Stat::Rate | Stat::Pierce => 8,
        Stat::Fire | Stat::Mana | Stat::StormArrows => 6,
        Stat::Critical | Stat::Poison | Stat::Wall | Stat::Tower | Stat::Conduction => 4,
        Stat::Knockback | Stat::Ice | Stat::Moat => 3,
    }
}

impl Profile {
    /// Buys the best value for gold again and again, and saves up when that is too dear.
    pub fn shop_like_the_bot(&mut self, campaign: &Campaign) {
        let dearness = |profile: &Self, item: &Research| {
            Some(
                u64::from(profile.price(campaign, item).ok()?) * 120 / u64::from(appeal(item.id())),
            )
        };
        while let Some((_, best)) = campaign
            .research
            .iter()
            .filter_map(|item| Some((dearness(self, item)?, item)))
            .min_by_key(|&(dearness, _)| dearness)
        {
            if !self.buy(campaign, best) {
                return;
            }
        }
    }
}

impl Campaign {
    /// The start of a stage for one who has won each earlier stage once, and shopped like the bot.
    pub fn expected_start(&self, stage: u32, seed: u64) -> Start {
        let mut profile = Profile::default();
        for earlier in self.stages.iter().take(stage.saturating_sub(1) as usize) {
            profile.gold = profile.gold.saturating_add(earlier.gold);
            profile.stars.push(1);
            profile.shop_like_the_bot(self);
        }
        profile.start(self, stage, seed)
    }
}
