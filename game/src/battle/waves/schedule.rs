//! When and where one wave's monsters arrive.

use crate::{
    battle::{Formation, Group, Kind, Monster},
    kit::chance::{Chance, between, either_way},
};
use serde::{Deserialize, Serialize};

/// Of the time from one wave to the next, monsters arrive in this share.
const ARRIVING_SHARE: f32 = 0.75;
/// As a share of the ground.
const LANE_WIDTH: f32 = 0.2;
/// Monsters in a rank right across the ground, and the time from one rank to the next.
const RANK: f32 = 10.0;
const RANK_SECONDS: f32 = 0.9;

/// One monster that is still to come.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    /// From the wave's start.
    pub seconds: f32,
    pub group: Group,
    /// From 0 at the far edge of the ground to 1 at the near one.
    pub across: f32,
    /// Its share of the wave's gold, which follows its health.
    pub share: f32,
}

/// A wave's arrivals, latest first.
pub fn schedule(
    wave: &[Group],
    kinds: &[Kind],
    wave_seconds: f32,
    chance: &mut Chance,
) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    for group in wave {
        let (at_seconds, monster) = (group.at_seconds, &kinds[group.kind].monster);
        let usual = (wave_seconds * ARRIVING_SHARE - at_seconds).max(0.0);
        let places = match group.formation {
            Formation::Scatter => scatter(group, monster, usual, chance),
            _ => form_up(group, usual, chance),
        };
        arrivals.extend(places.into_iter().map(|(seconds, across)| Arrival {
            seconds: at_seconds + seconds,
            group: Group { from: group.from.map(|from| from + either_way(chance, 0.04)), ..*group },
            across: across.clamp(0.0, 1.0),
            share: *monster.health,
        }));
    }
    let health: f32 = arrivals.iter().map(|arrival| arrival.share).sum();
    arrivals.iter_mut().for_each(|arrival| arrival.share /= health);
    arrivals.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    arrivals
}

/// Each one's time and lane. Packs are spread evenly through the time, and bosses come at once,
/// abreast.
fn scatter(group: &Group, monster: &Monster, usual: f32, chance: &mut Chance) -> Vec<(f32, f32)> {
    let (pack, mut places) = ((*monster.pack).max(1), Vec::new());
    let packs = group.count.div_ceil(pack);
    for number in 0..packs {
        let moment = (number as f32 + between(chance, 0.0, 0.8)) / packs as f32;
        let (moment, middle) = match group.lane {
            None if monster.is_boss() => (0.0, 0.1 + 0.9 * (number as f32 + 0.5) / packs as f32),
            Some(lane) if monster.is_boss() => (0.0, lane),
            None => (moment, between(chance, 0.0, 1.0)),
            Some(lane) => (moment, lane + either_way(chance, LANE_WIDTH / 2.0)),
        };
        let looseness = (pack - 1).min(6) as f32 / 6.0;
        for _ in 0..pack.min(group.count - number * pack) {
            let seconds = moment * group.over_seconds.unwrap_or(usual)
                + between(chance, 0.0, 1.2 * looseness);
            let middle = middle.clamp(0.12 * looseness, 1.0 - 0.12 * looseness);
            places.push((seconds, middle + either_way(chance, 0.12 * looseness)));
        }
    }
    places
}

/// The same, for any other formation. One in a lane is narrow, and one with none fills the ground.
fn form_up(group: &Group, usual: f32, chance: &mut Chance) -> Vec<(f32, f32)> {
    let (count, any_lane) = (group.count, between(chance, 0.15, 0.85));
    let (middle, width) = group.lane.map_or((0.5, 1.0), |lane| (lane, 2.0 * LANE_WIDTH));
    let (lane, abreast) = (group.lane.unwrap_or(any_lane), count.min((width * RANK) as u32));
    let (ranks, depth) = (count.div_ceil(abreast.max(1)), (count as f32).sqrt());
    let over = group.over_seconds.unwrap_or(match group.formation {
        Formation::Line => (ranks - 1) as f32 * RANK_SECONDS,
        Formation::Wedge | Formation::Clump => (depth * 0.5).min(usual),
        _ => usual,
    });
    let place = |number: u32| {
        let (along, side) = (number as f32 / count as f32, (number % 2) as f32 - 0.5);
        let (along, across) = match group.formation {
            Formation::Line => {
                let aside = ((number % abreast) as f32 + 0.5) / abreast as f32 - 0.5;
                ((number / abreast) as f32 / (ranks - 1).max(1) as f32, middle + aside * width)
            }
            Formation::Wedge => (along, middle + side * along * width),
            Formation::Clump => (along, lane + either_way(chance, LANE_WIDTH * 0.7)),
            Formation::Snake => (along, middle + libm::sinf(along * 9.0) * width / 2.0),
            Formation::Pincer => (along, 0.5 + side * 0.9),
            Formation::Column | Formation::Scatter => (along, lane),
        };
        // Every other one of a rank is a step behind, so that none hides the next.
        let lag = if group.formation == Formation::Line { (side + 0.5) * 0.2 } else { 0.0 };
        (along * over + lag, across + either_way(chance, 0.025))
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::chance::stream;

    /// Each one's time in tenths of a second, and its lane in tenths of the ground.
    fn places(group: Group) -> Vec<(f32, f32)> {
        let arrivals = schedule(&[group], &[Kind::default()], 8.0, &mut stream(1, b"test", 0, 0));
        let tenths = |number: f32| (number * 10.0).round();
        arrivals.iter().rev().map(|one| (tenths(one.seconds), tenths(one.across))).collect()
    }

    #[test]
    fn a_column_keeps_its_lane_and_its_times_and_a_line_comes_abreast() {
        let group = Group { count: 3, at_seconds: 2.0, ..Group::default() };
        let column = Group {
            formation: Formation::Column,
            lane: Some(0.3),
            over_seconds: Some(3.0),
            ..group
        };
        assert_eq!(places(column), [(20.0, 3.0), (30.0, 3.0), (40.0, 3.0)]);
        let line = places(Group { formation: Formation::Line, count: 5, ..group });
        assert_eq!(line, [(20.0, 9.0), (20.0, 5.0), (20.0, 1.0), (22.0, 7.0), (22.0, 3.0)]);
    }

    #[test]
    fn a_wedge_widens_from_its_point() {
        let wedge = places(Group { formation: Formation::Wedge, count: 9, ..Group::default() });
        let widths: Vec<_> = wedge.iter().step_by(2).map(|(_, lane)| (lane - 5.0).abs()).collect();
        assert!(widths.is_sorted() && widths[0] == 0.0 && widths[4] >= 4.0, "{wedge:?}");
    }
}
