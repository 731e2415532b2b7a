//! How the bot picks boons.

use super::Run;
use crate::{
    campaign::{Boon, Campaign},
    kit::chance,
};
use rand::seq::IndexedRandom;

/// Of a boon that `campaign/bot.toml` does not name.
const USUAL_APPEAL: u32 = 10;
/// Each boon of a family that it has adds this share to the appeal of the next.
const LOYALTY: f32 = 1.0;
/// Times the appeal of a boon that completes a pair.
const PAIRING: f32 = 2.0;

/// A way to pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum_macros::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Picks {
    /// Strong boons, of the families that it has, pairs, and repairs when the wall needs them.
    #[default]
    Good,
    /// Any.
    Random,
}

impl Picks {
    /// One of an offer.
    pub fn choose<'a>(
        self,
        offer: &[&'a Boon],
        run: &Run,
        campaign: &Campaign,
    ) -> Option<&'a Boon> {
        let (start, catalogue) = (&run.start, &campaign.catalogue);
        let worth = |boon: &Boon| {
            let is_kin = |id: &&String| {
                catalogue
                    .boon(id)
                    .is_some_and(|held| held.family.is_some() && held.family == boon.family)
            };
            let appeal = catalogue.boon_appeal.get(boon.id()).copied().unwrap_or(USUAL_APPEAL);
            let kin = start.boons.iter().filter(is_kin).count() as f32;
            let pairing = if run.pair_opened_by(boon, campaign).is_some() { PAIRING } else { 1.0 };
            appeal as f32 * (1.0 + LOYALTY * kin) * pairing
                + 150.0 * boon.mends.min(start.wall_lost) * start.wall_lost
        };
        match self {
            Self::Good => offer.iter().copied().max_by(|a, b| worth(a).total_cmp(&worth(b))),
            Self::Random => offer
                .choose(&mut chance::stream(start.seed, b"pick", 0, start.wave.into()))
                .copied(),
        }
    }
}
