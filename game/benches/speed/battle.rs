//! Whole battles, fought by the bot with no window.

use crate::timing;
use fyrox::scene::Scene;
use std::time::Instant;
use stormbow_game::{
    battle::Commander,
    campaign::Campaign,
    scenes,
    simulate::{Simulation, TICK_SECONDS, headless_engine},
};

pub fn run() {
    let mut simulation = Simulation::new(headless_engine(), Scene::new());
    let resources = simulation.engine().resource_manager.clone();
    timing::data().serve(&resources);
    let campaign = Campaign::load(&resources).expect("the campaign is sound");
    println!(
        "| Stage | Most monsters | Opening, ms | Mean tick, ms | × real time |\n|---|---|---|---|---|"
    );
    for stage in [1, 27, 30] {
        let began = Instant::now();
        let scene = campaign.open_battle(
            &campaign.expected_start(stage, 1),
            Commander::Bot,
            &scenes::parts(simulation.engine()),
        );
        simulation.restart(scene.expect("the battle opens"));
        let opening = began.elapsed().as_secs_f32();
        simulation.fight(u64::MAX);
        let (battle, whole) =
            (simulation.battle().expect("it is a battle"), began.elapsed().as_secs_f32());
        let ticks = battle.ticks() as f32;
        let (crowd, tick, speed) =
            (battle.tally().most_monsters, (whole - opening) / ticks, ticks * TICK_SECONDS / whole);
        println!("| {stage} | {crowd} | {:.0} | {:.2} | {speed:.0}× |", opening * 1e3, tick * 1e3);
    }
}
