//! The part of a tick in which bullets fly and weapons fire.

use super::ArenaState;
use crate::{BulletPool, Command, Firing, Tick, Weapon, bullets::Around, engine::*};

/// Bullets fire bullets for this many generations in a step. Any later ones wait for the next.
const MOST_GENERATIONS: usize = 8;

pub fn shoot(state: &mut ArenaState, graph: &mut Graph, whole: Tick) {
    let ArenaState { rosters, commands, targets, hits, to_beat, .. } = state;
    rosters.weapons.call(graph);
    // One that rests would miss the release, and come back firing.
    rosters.weapons.each_resting(graph, |weapon| weapon.obey(Command::Cancel));
    let (pools, weapons, mut has_patterns) = (&rosters.pools, &rosters.weapons, false);
    pools.each_alone(graph, |pool, _| has_patterns |= !pool.state.runs.is_empty());
    weapons.each_alone(graph, |weapon, _| {
        has_patterns |= weapon.bulletml.is_some();
        if *weapon.firing != Firing::Scripted {
            commands.iter().for_each(|&command| weapon.obey(command));
        }
    });
    commands.clear();
    for tick in whole.parts(has_patterns.then_some(to_beat)) {
        pools.each(graph, |pool, node, graph| {
            pool.begin_step(&mut Around { graph, node, tick, targets, hits })
        });
        weapons.each(graph, |weapon, node, graph| weapon.step(graph, node, tick, targets));
        for generation in 0.. {
            let (mut volleys, goes_on) =
                (Vec::new(), generation < MOST_GENERATIONS && tick.seconds > 0.0);
            pools.each(graph, |pool, node, graph| {
                pool.fly_launched(&mut Around { graph, node, tick, targets, hits });
                if goes_on {
                    volleys.append(&mut pool.state.volleys);
                }
            });
            if volleys.is_empty() {
                break;
            }
            let runs = volleys.chunk_by(|one, next| one.weapon == next.weapon);
            for volleys in runs.filter(|volleys| weapons.has(volleys[0].weapon)) {
                lend(graph, volleys[0].weapon.into(), |weapon: &mut Weapon, graph| {
                    if let Some(pool) =
                        script_mut::<BulletPool>(graph, *weapon.pool).filter(|pool| pool.is_open())
                    {
                        volleys.iter().for_each(|volley| {
                            weapon.answer(&volley.event, pool, tick.seed, targets)
                        });
                    }
                });
            }
        }
        pools.each_alone(graph, |pool, _| pool.end_step(tick));
    }
}
