//! A thousand classic bolts, remade each frame.

use crate::timing::{nanoseconds, tick};
use fyrox::scene::debug::Line;
use rand::RngExt;
use std::hint::black_box;
use stormbow_game::{
    kit::{Arena, Lightning, Point, chance, engine::*},
    simulate::{Simulation, headless_engine},
};

const BOLTS: u16 = 1000;

fn ends() -> impl Iterator<Item = (Point, Point)> {
    (0..BOLTS)
        .map(|index| f32::from(index) / f32::from(BOLTS))
        .map(|share| (Point::new(5.0, share * 6.0 - 3.0), Point::new(share * -5.0, 0.0)))
}

/// Strikes the bolts, which hold for an hour.
pub fn strike_all(graph: &mut Graph) {
    let mut style = Lightning::default();
    *style.life.hold_seconds = 3600.0;
    ends().for_each(|(from, to)| {
        Arena::strike(graph, style.clone(), from, to).expect("the style is sound")
    });
}

/// The textbook generator, with the kit's source of chance and a list that it keeps.
fn recurse(
    lines: &mut Vec<Line>,
    chance: &mut chance::Chance,
    from: Point,
    to: Point,
    displacement: f32,
) {
    if displacement < 0.05 {
        let color = Color::opaque(225, 255, 220);
        return lines.push(Line { begin: from.to_homogeneous(), end: to.to_homogeneous(), color });
    }
    let nudge =
        Point::new(chance.random::<f32>() - 0.5, chance.random::<f32>() - 0.5) * displacement;
    let middle = (from + to) / 2.0 + nudge;
    recurse(lines, chance, from, middle, displacement / 2.0);
    recurse(lines, chance, middle, to, displacement / 2.0);
}

pub fn run() {
    let (mut lines, mut chance) = (Vec::new(), chance::stream(1, b"peer", 0, 0));
    let plain = nanoseconds(|| {
        lines.clear();
        ends().for_each(|(from, to)| recurse(&mut lines, &mut chance, from, to, black_box(1.0)));
        black_box(&lines);
    });
    let mut simulation = Simulation::new(headless_engine(), Scene::new());
    strike_all(&mut simulation.scene_mut().graph);
    let ours = tick(&mut simulation);
    assert_eq!(simulation.scene().drawing_context.lines.len(), lines.len());
    println!("| {BOLTS} bolts, {} debug lines | µs a frame |\n|---|---|", lines.len());
    println!("| A plain recursive generator | {:.0} |", plain / 1e3);
    println!("| The kit, a whole engine tick | {:.0} ({:.1}× as fast) |", ours / 1e3, plain / ours);
}
