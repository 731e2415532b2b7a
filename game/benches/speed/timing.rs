//! Opening scenes, and timing their ticks.

use fyrox::{engine::Engine, scene::Scene};
use std::{path::Path, time::Instant};
use stormbow_game::{
    files::DataFolder,
    scenes::{self, Setting},
    simulate::{Simulation, headless_engine},
};

pub fn data() -> DataFolder {
    DataFolder::on_disk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"))
        .expect("the data is there")
}

/// A shipped scene with some `--set` changes.
pub fn open(engine: &Engine, name: &str, settings: &[String]) -> Scene {
    data().serve(&engine.resource_manager);
    let file = data().path(format!("scenes/{name}.rgs"));
    let settings: Vec<Setting> =
        settings.iter().map(|setting| setting.parse().expect("a setting")).collect();
    let contents = std::fs::read(&file).expect("the scene is there");
    scenes::open_with(&file, &contents, &scenes::parts(engine), &settings)
        .expect("the scene is sound")
}

/// The standard workload with this many bullets and some changes.
pub fn stress(bullets: u32, changes: &[&str]) -> Simulation {
    let mut settings =
        vec![format!("Swarm.bullets={bullets}"), format!("Bullets.capacity={}", bullets.max(1))];
    settings.extend(changes.iter().map(|&change| change.to_owned()));
    let engine = headless_engine();
    let scene = open(&engine, "stress", &settings);
    Simulation::new(engine, scene)
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The median nanoseconds of 120 calls, after 60 to warm up.
pub fn nanoseconds(mut work: impl FnMut()) -> f64 {
    let samples = (0..180).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e9
    });
    median(samples.collect::<Vec<_>>().split_off(60))
}

/// The median nanoseconds of one whole engine tick.
pub fn tick(simulation: &mut Simulation) -> f64 {
    nanoseconds(|| simulation.run(1))
}
