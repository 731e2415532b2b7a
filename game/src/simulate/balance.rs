//! Whole campaigns, played by the bot.

use super::Simulation;
use crate::{
    battle::{Commander, Outcome},
    campaign::{Campaign, Profile, Reward},
};

/// A stage that is not won in this many tries ends the campaign.
const MOST_TRIES: u32 = 3;

/// How one stage went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempts {
    /// Battles fought.
    pub tries: u32,
    /// The rest is of the last of them.
    pub won: bool,
    /// The fraction of the wall left.
    pub wall: f32,
    /// Its length.
    pub seconds: f32,
    /// The mean distance from the wall at which monsters died, in units.
    pub death_gap: f32,
    /// The most monsters on the field at once.
    pub most_monsters: u32,
}

/// Plays each stage in turn, shopping between battles and never going back for gold, until the
/// campaign is won or a stage stops it. It buys nothing after it has reached `last_shopping_stage`.
pub fn play_campaign(
    simulation: &mut Simulation,
    campaign: &Campaign,
    seed: u64,
    last_shopping_stage: u32,
) -> Result<Vec<Attempts>, String> {
    let (mut profile, mut stages) = (Profile::default(), Vec::new());
    for stage in 1..campaign.endless() {
        let mut attempts = Attempts::default();
        while !attempts.won && attempts.tries < MOST_TRIES {
            if stage <= last_shopping_stage {
                profile.shop_like_the_bot(campaign, None);
            }
            let battle_seed =
                seed.wrapping_mul(10_000).wrapping_add(u64::from(stage * 10 + attempts.tries));
            let start = profile.start(campaign, stage, battle_seed);
            simulation.play_battle(&start, Commander::Bot, campaign)?;
            let battle = simulation.battle().ok_or("the battle has gone")?;
            profile.collect(Reward::of(battle, campaign, stage), &start);
            attempts = Attempts {
                tries: attempts.tries + 1,
                won: battle.outcome() == Outcome::Won,
                wall: battle.wall().0 / battle.wall().1,
                seconds: battle.ticks() as f32 * super::TICK_SECONDS,
                death_gap: battle.tally().death_gaps / battle.tally().kills.max(1) as f32,
                most_monsters: battle.tally().most_monsters,
            };
        }
        stages.push(attempts);
        if !attempts.won {
            break;
        }
    }
    Ok(stages)
}

/// Has the blind player fight a stage with each build that its gold allows. Gives its wins and its
/// tries.
pub fn play_blind(
    simulation: &mut Simulation,
    campaign: &Campaign,
    stage: u32,
) -> Result<(usize, usize), String> {
    let (builds, mut wins) = (campaign.likely_starts(stage), 0);
    for start in &builds {
        simulation.play_battle(start, Commander::Blind, campaign)?;
        wins +=
            usize::from(simulation.battle().is_some_and(|battle| battle.outcome() == Outcome::Won));
    }
    Ok((wins, builds.len()))
}
