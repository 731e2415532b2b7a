//! `stormbow balance`.

mod curves;
mod runs;
mod stages;

use crate::{cli::Balance, files::use_data};
use fyrox::scene::Scene;
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    sync::atomic::{AtomicU64, Ordering},
    thread,
};
use stormbow_game::{
    campaign::Campaign,
    files::DataFolder,
    simulate::{Simulation, headless_engine},
};

pub fn run(data: &DataFolder, options: &Balance) -> Result<(), String> {
    let engine = headless_engine();
    use_data(&engine, data);
    let campaign = Campaign::load(&engine.resource_manager)?;
    match (options.runs, options.stage) {
        (Some(count), _) => runs::run(data, &campaign, count),
        (_, Some(stage)) => curves::run(data, &campaign, stage, options.seeds),
        _ => stages::run(data, &campaign, options),
    }
}

/// Does some jobs, numbered from 0, on every core, and gives their results in order. A terminal is
/// shown a progress bar.
fn share_out<T: Send>(
    data: &DataFolder,
    jobs: u64,
    job: impl Fn(&mut Simulation, u64) -> Result<T, String> + Sync,
) -> Result<Vec<T>, String> {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len}, {eta} left");
    let bar = ProgressBar::new(jobs).with_style(style.map_err(|error| error.to_string())?);
    bar.tick();
    let next = AtomicU64::new(0);
    let work = || {
        let mut simulation = Simulation::new(headless_engine(), Scene::new());
        use_data(simulation.engine(), data);
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < jobs)
            .map(|number| Ok((number, job(&mut simulation, number).inspect(|_| bar.inc(1))?)))
            .collect::<Result<Vec<_>, String>>()
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(jobs as usize);
    let done = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().map_err(|_| "a battle crashed".to_owned())?)
            .collect::<Result<Vec<_>, String>>()
    });
    bar.finish_and_clear();
    let mut done: Vec<_> = done?.into_iter().flatten().collect();
    done.sort_by_key(|&(number, _)| number);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
