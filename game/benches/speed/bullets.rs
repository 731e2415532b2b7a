//! The standard bullet workload, and what happens as it is bent.

use crate::{
    peers,
    timing::{median, stress, tick},
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use stormbow_game::{kit::Hitbox, simulate::Simulation};

const USUAL: u32 = 100_000;

/// Each figure is the median of this many turns, which ours and its peers take one after another.
const TURNS: usize = 5;

fn hit_percent(simulation: &mut Simulation, bullets: u32) -> f64 {
    simulation.arena_mut().map_or(0, |arena| arena.hits().len()) as f64 * 100.0 / f64::from(bullets)
}

/// As `RAYON_NUM_THREADS=1` would have it.
fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread").install(work)
}

pub fn against_peers() {
    let fixed = on_one_core(|| tick(&mut stress(0, &[])));
    println!(
        "The 500 targets alone (nodes, scripts and hit boxes) cost {:.0} µs a tick.\n",
        fixed / 1e3
    );
    let cores = rayon::current_num_threads();
    println!(
        "| Bullets | ns a bullet | On {cores} cores | C loop | LÖVE | C ÷ ours | C ÷ ours on {cores} | LÖVE ÷ ours |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for bullets in [1_000, USUAL, 1_000_000] {
        let ours = || tick(&mut stress(bullets, &[])) / f64::from(bullets);
        let turns = [(); TURNS].map(|()| [on_one_core(ours), peers::c_loop(bullets), ours()]);
        let of = |figure: fn([f64; 3]) -> f64| median(turns.map(figure).into());
        let (one, love) = (of(|[one, ..]| one), peers::love(bullets));
        println!(
            "| {bullets} | {one:.1} | {:.1} | {:.1} | {love:.0} | {:.2}× | {:.2}× | {:.1}× |",
            of(|[.., all]| all),
            of(|[_, c, _]| c),
            of(|[one, c, _]| c / one),
            of(|[_, c, all]| c / all),
            love / one,
        );
    }
    let (nodes, ours) =
        (peers::node_a_bullet(USUAL), on_one_core(|| tick(&mut stress(USUAL, &[]))));
    println!(
        "\nA node and a script a bullet, {USUAL} of them: {nodes:.0} ns each, {:.0}× ours.",
        nodes * f64::from(USUAL) / ours
    );
}

pub fn scaling() {
    on_one_core(bend);
}

fn bend() {
    let plain = tick(&mut stress(USUAL, &[]));
    println!("| {USUAL} bullets, and | Tick, ms | ÷ plain | Hit a tick |\n|---|---|---|---|");
    let row = |name: &str, bullets, mut simulation: Simulation| {
        let whole = tick(&mut simulation);
        println!(
            "| {name} | {:.2} | {:.2}× | {:.1}% |",
            whole / 1e6,
            whole / plain,
            hit_percent(&mut simulation, bullets)
        );
    };
    let all_on = [
        "Bullets.homing_degrees_per_second=180",
        "Bullets.pierce=2",
        "Bullets.bounces=2",
        "Bullets.bounce_off=Both",
    ];
    let cases: [(&str, &[&str]); 7] = [
        ("nothing else", &[]),
        ("homing (180°/s), pierce (2) and bounce (2)", &all_on),
        (
            "gravity, acceleration and a lifetime",
            &[
                "Bullets.gravity=0,-2",
                "Bullets.acceleration=1",
                "Bullets.final_speed=8",
                "Bullets.lifetime_seconds=1",
            ],
        ),
        ("ten times the targets", &["Swarm.targets=5000"]),
        ("all targets in one heap", &["Swarm.target_area=0.05,0.05"]),
        ("ten times the speed", &["Bullets.speed=50"]),
        ("a thousand times the speed", &["Bullets.speed=5000"]),
    ];
    cases.into_iter().for_each(|(name, changes)| row(name, USUAL, stress(USUAL, changes)));
    row("ten times the bullets", USUAL * 10, stress(USUAL * 10, &[]));

    let mut simulation = stress(USUAL, &[]);
    let mut huge = Hitbox::default();
    *huge.radius = 2.5;
    PivotBuilder::new(BaseBuilder::new().with_script(huge))
        .build(&mut simulation.scene_mut().graph);
    row("one more target, 500 px across", USUAL, simulation);
}
