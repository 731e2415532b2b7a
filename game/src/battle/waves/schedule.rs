//! When and where one wave's monsters arrive.

use crate::{
    battle::{Group, Kind},
    kit::chance::{Chance, between, either_way},
};
use serde::{Deserialize, Serialize};

/// Of the time from one wave to the next, monsters arrive in this share.
const ARRIVING_SHARE: f32 = 0.75;

/// One monster that is still to come.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    /// From the wave's start.
    pub seconds: f32,
    pub kind: usize,
    /// From 0 at the far edge of the ground to 1 at the near one.
    pub across: f32,
    /// Its share of the wave's gold, which follows its health.
    pub share: f32,
}

/// A wave's arrivals, latest first. Each kind's packs are spread evenly through the wave, and
/// bosses come at once, abreast.
pub fn schedule(
    wave: &[Group],
    kinds: &[Kind],
    wave_seconds: f32,
    chance: &mut Chance,
) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    for &Group { kind, count } in wave {
        let monster = &kinds[kind].monster;
        let pack = (*monster.pack).max(1);
        let packs = count.div_ceil(pack);
        for number in 0..packs {
            let moment = (number as f32 + between(chance, 0.0, 0.8)) / packs as f32;
            let (moment, middle) = if monster.is_boss() {
                (0.0, 0.1 + 0.9 * (number as f32 + 0.5) / packs as f32)
            } else {
                (moment, between(chance, 0.0, 1.0))
            };
            let looseness = (pack - 1).min(6) as f32 / 6.0;
            for _ in 0..pack.min(count - number * pack) {
                let seconds =
                    moment * wave_seconds * ARRIVING_SHARE + between(chance, 0.0, 1.2 * looseness);
                let across = (middle.clamp(0.12 * looseness, 1.0 - 0.12 * looseness))
                    + either_way(chance, 0.12 * looseness);
                arrivals.push(Arrival { seconds, kind, across, share: *monster.health });
            }
        }
    }
    let health: f32 = arrivals.iter().map(|arrival| arrival.share).sum();
    arrivals.iter_mut().for_each(|arrival| arrival.share /= health);
    arrivals.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    arrivals
}
