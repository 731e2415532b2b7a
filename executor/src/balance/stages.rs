//! How the bot fares in whole campaigns.

use super::share_out;
use crate::cli::Balance;
use stormbow_game::{
    campaign::Campaign,
    files::DataFolder,
    simulate::{Attempts, play_blind, play_campaign},
};

pub fn run(data: &DataFolder, campaign: &Campaign, options: &Balance) -> Result<(), String> {
    let runs = share_out(data, options.seeds, |simulation, number| {
        play_campaign(simulation, campaign, number + 1, options.freeze_at.unwrap_or(u32::MAX))
    })?;
    let reached = runs.iter().map(Vec::len).max().unwrap_or_default();
    let blind = share_out(data, reached as u64, |simulation, number| {
        play_blind(simulation, campaign, number as u32 + 1)
    })?;
    print_table(campaign, &runs, &blind);
    Ok(())
}

fn print_table(campaign: &Campaign, runs: &[Vec<Attempts>], blind: &[(usize, usize)]) {
    println!(
        "| Stage | Won of reached | Mean tries | Most tries | Wall left | Seconds | Most monsters | Died at | Blind wins |\n|---|---|---|---|---|---|---|---|---|"
    );
    for (index, stage) in campaign.stages.iter().enumerate() {
        let reached: Vec<_> = runs.iter().filter_map(|run| run.get(index)).collect();
        let Some(most_tries) = reached.iter().map(|attempts| attempts.tries).max() else { break };
        let mean = |of: fn(&Attempts) -> f32| {
            reached.iter().map(|attempts| of(attempts)).sum::<f32>() / reached.len() as f32
        };
        println!(
            "| {}. {} | {} of {} | {:.1} | {most_tries} | {:.0}% | {:.0} | {:.0} | {:.0} px | {} of {} |",
            index + 1,
            stage.name,
            reached.iter().filter(|attempts| attempts.won).count(),
            reached.len(),
            mean(|attempts| attempts.tries as f32),
            mean(|attempts| attempts.wall * 100.0),
            mean(|attempts| attempts.seconds),
            mean(|attempts| attempts.most_monsters as f32),
            mean(|attempts| attempts.death_gap * 100.0),
            blind[index].0,
            blind[index].1,
        );
    }
    let finished = runs
        .iter()
        .filter(|run| {
            run.len() + 1 == campaign.stages.len() && run.iter().all(|attempts| attempts.won)
        })
        .count();
    println!("\n{finished} of {} campaigns finished", runs.len());
}
