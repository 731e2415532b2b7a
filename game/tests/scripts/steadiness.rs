//! Runs repeat, survive a reload, and use no more memory as they go on.

use crate::stage::*;
use stormbow_game::{range::Drifter, simulate::TICK_SECONDS};

#[test]
fn the_same_seed_gives_the_same_hash_and_looks_never_change_it() {
    let hash = |settings: &[&str]| {
        let mut stage = Stage::shipped("range", &[&["Bow.scatter_degrees=5"], settings].concat());
        stage.hold(from_pixels(900.0, 400.0));
        stage.run(400);
        stage.hash()
    };
    assert_eq!(
        hash(&["Range.seed=7"]),
        hash(&["Range.seed=7", "Arc.forks.count=5", "Strands.strands.count=9"])
    );
    assert_ne!(hash(&["Range.seed=7"]), hash(&["Range.seed=8"]));
}

#[test]
fn ten_minutes_of_held_fire_leave_memory_and_nodes_flat() {
    let mut stage = Stage::shipped("range", &[]);
    stage.hold(from_pixels(900.0, 360.0));
    stage.run(3600);
    let nodes = stage.graph().node_count();
    let memory = allocation_counter::measure(|| stage.run(36_000));
    assert!(memory.count_total > 0, "the counter works");
    assert!(memory.bytes_current < 16_384, "{memory:?}");
    let arrows = stage.named("Arrows");
    assert_eq!(
        (stage.graph().node_count(), stage.counts(arrows).capacity, stage.counts(arrows).fired),
        (nodes, 50, 3300)
    );
}

#[test]
fn a_steady_tick_of_the_kit_allocates_nothing() {
    let mut stage = Stage::shipped("gallery", &[]);
    stage.run(3000);
    // Taken off its node, as the engine does, so that only the kit's own work is counted.
    let mut arena = std::mem::take(stage.arena());
    let mut step = || (0..600).for_each(|_| arena.step(stage.scene_mut(), TICK_SECONDS));
    step();
    assert_eq!(allocation_counter::measure(step).count_total, 0);
    assert!(arena.bolts().paths().len() > 10);
}

#[test]
fn reloads_change_nothing_about_a_run() {
    for (scene, settings) in [
        ("range", &[][..]),
        ("gallery", &[]),
        ("gallery_bullets", &[]),
        ("gallery_beams", &[]),
        ("gallery_patterns", &[]),
        ("gallery_more_patterns", &[]),
        ("stress", &["Swarm.bullets=2000", "Swarm.targets=50"]),
    ] {
        let run = |reloads: bool| {
            let (engine, wanted) = reloading_engine();
            let mut stage = Stage::on(engine, scene, settings);
            stage.hold(from_pixels(900.0, 360.0));
            Arena::strike(
                stage.graph(),
                with!(Lightning { life.hold_seconds: 9.0 }),
                at(0.0, 0.0),
                at(1.0, 1.0),
            )
            .unwrap();
            for _ in 0..8 {
                stage.run(26);
                wanted.set(reloads);
            }
            stage.run(2);
            assert!(!wanted.get());
            let damage: f64 = stage
                .graph()
                .linear_iter()
                .filter_map(|node| node.try_get_script().map(Drifter::damage))
                .sum();
            (stage.report(true), damage)
        };
        assert!(run(true) == run(false), "{scene}");
    }
}
