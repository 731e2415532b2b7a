//! How one stage goes for the bot, second by second.

use super::share_out;
use serde_json::json;
use stormbow_game::{
    battle::{Commander, Outcome},
    campaign::Campaign,
    files::DataFolder,
    scenes,
};

/// A battle that is undecided after this long is left so.
const MOST_SECONDS: usize = 600;

pub fn run(data: &DataFolder, campaign: &Campaign, stage: u32, seeds: u64) -> Result<(), String> {
    campaign.stage(stage)?;
    let battles = share_out(data, seeds, |simulation, number| {
        let (start, engine) =
            (campaign.expected_start(stage, number + 1), scenes::parts(simulation.engine()));
        simulation.restart(campaign.open_battle(&start, Commander::Bot, &engine)?);
        let (mut wall, mut crowd) = (Vec::new(), Vec::new());
        loop {
            let battle = simulation.battle().ok_or("the battle has gone")?;
            wall.push((battle.wall().0 / battle.wall().1 * 100.0).ceil() as u32);
            crowd.push(battle.monsters());
            if battle.outcome() != Outcome::Running || wall.len() > MOST_SECONDS {
                return Ok(
                    json!({"seed": start.seed, "outcome": battle.outcome(), "wall": wall, "crowd": crowd}),
                );
            }
            simulation.fight(60);
        }
    })?;
    println!("{}", json!({"stage": stage, "battles": battles}));
    Ok(())
}
