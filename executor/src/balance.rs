//! `stormbow balance`.

use crate::{cli::Balance, files::use_data};
use fyrox::scene::Scene;
use std::{
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use stormbow_game::{
    campaign::Campaign,
    files::DataFolder,
    simulate::{Attempts, Simulation, headless_engine, play_campaign},
};

pub fn run(data: &DataFolder, options: &Balance) -> Result<(), String> {
    let engine = headless_engine();
    use_data(&engine, data);
    let campaign = Campaign::load(&engine.resource_manager)?;
    let next_seed = AtomicU64::new(1);
    let work = || {
        let mut simulation = Simulation::new(headless_engine(), Scene::new());
        use_data(simulation.engine(), data);
        let seeds = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed))
            .take_while(|&seed| seed <= options.seeds);
        seeds
            .map(|seed| {
                play_campaign(
                    &mut simulation,
                    &campaign,
                    seed,
                    options.freeze_at.unwrap_or(u32::MAX),
                )
            })
            .collect::<Result<Vec<_>, _>>()
    };
    let workers =
        thread::available_parallelism().map_or(1, usize::from).min(options.seeds as usize);
    let runs = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().map_err(|_| "a battle crashed".to_owned())?)
            .collect::<Result<Vec<_>, String>>()
    })?;
    print_table(&campaign, &runs.concat());
    Ok(())
}

fn print_table(campaign: &Campaign, runs: &[Vec<Attempts>]) {
    println!(
        "| Stage | Won of reached | Mean tries | Most tries | Wall left | Seconds | Most monsters |\n|---|---|---|---|---|---|---|"
    );
    for (index, stage) in campaign.stages.iter().enumerate() {
        let reached: Vec<_> = runs.iter().filter_map(|run| run.get(index)).collect();
        let Some(most_tries) = reached.iter().map(|attempts| attempts.tries).max() else { break };
        let mean = |of: fn(&Attempts) -> f32| {
            reached.iter().map(|attempts| of(attempts)).sum::<f32>() / reached.len() as f32
        };
        println!(
            "| {}. {} | {} of {} | {:.1} | {most_tries} | {:.0}% | {:.0} | {:.0} |",
            index + 1,
            stage.name,
            reached.iter().filter(|attempts| attempts.won).count(),
            reached.len(),
            mean(|attempts| attempts.tries as f32),
            mean(|attempts| attempts.wall * 100.0),
            mean(|attempts| attempts.seconds),
            mean(|attempts| attempts.most_monsters as f32),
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
