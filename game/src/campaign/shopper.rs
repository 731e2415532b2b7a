//! How the bot spends its gold, which stands for what a player would have bought.

use super::{Branch, Campaign, Profile, Research};

/// Of a card that `campaign/bot.toml` does not name.
const USUAL_APPEAL: u32 = 5;
/// Times the appeal of a card of a favourite branch.
const FAVOUR: u32 = 10;

impl Profile {
    /// Buys the best value for gold again and again, and saves up when that is too dear. It may
    /// favour one branch.
    pub fn shop_like_the_bot(&mut self, campaign: &Campaign, favourite: Option<Branch>) {
        let dearness = |profile: &Self, card: &Research| {
            let appeal = campaign.catalogue.appeal.get(card.id()).copied().unwrap_or(USUAL_APPEAL);
            let appeal = appeal * if favourite == Some(card.branch) { FAVOUR } else { 1 };
            Some(u64::from(profile.price(campaign, card).ok()?) * 120 / u64::from(appeal))
        };
        let best = |profile: &Self| {
            let offers = campaign
                .research()
                .iter()
                .filter_map(|card| Some((dearness(profile, card)?, card)));
            offers.min_by_key(|&(dearness, _)| dearness).map(|(_, card)| card)
        };
        while best(self).is_some_and(|card| self.buy(campaign, card)) {}
    }
}

/// The profile of one who has won each stage before this one once, with some stars.
pub fn profile_before(
    stage: u32,
    stars: u8,
    favourite: Option<Branch>,
    campaign: &Campaign,
) -> Profile {
    let mut profile = Profile::default();
    for earlier in campaign.stages.iter().take(stage.saturating_sub(1) as usize) {
        profile.gold = profile.gold.saturating_add(earlier.gold);
        profile.stars.push(stars);
        profile.shop_like_the_bot(campaign, favourite);
    }
    profile
}
