//! The rule for bullets that fire bullets: a loop may go on for ever, but may not grow.

use super::Weapon;
use crate::{BulletPool, Cause, Fault, check_link, engine::*};

/// The bullets of a weapon's volley, and the pool that they come from.
fn volley(graph: &Graph, weapon: Handle<Node>) -> Option<(f32, &BulletPool)> {
    let weapon = script::<Weapon>(graph, weapon)?;
    let bullets =
        if weapon.bulletml.is_some() { f32::INFINITY } else { weapon.bullets_per_volley() as f32 };
    (bullets > 0.0).then_some((bullets, script(graph, *weapon.pool)?))
}

/// The bullets of a weapon's volley, if they or their offspring are a pool's; else none.
fn returning(graph: &Graph, weapon: Handle<Node>, home: &BulletPool) -> f32 {
    let Some((bullets, first)) = volley(graph, weapon) else { return 0.0 };
    let (mut pools, mut next) = (vec![first], 0);
    while let Some(&pool) = pools.get(next) {
        if std::ptr::eq(pool, home) {
            return bullets;
        }
        for (_, later) in pool.fires.weapons().filter_map(|(_, weapon)| volley(graph, weapon)) {
            if !pools.iter().any(|&known| std::ptr::eq(known, later)) {
                pools.push(later);
            }
        }
        next += 1;
    }
    0.0
}

/// Checks that a pool's `fires` are weapons, and that no bullet leads to more than one of its own.
pub fn check_offspring(pool: &BulletPool, graph: &Graph) -> Result<(), Fault> {
    let fires = &pool.fires;
    fires
        .weapons()
        .try_for_each(|(field, node)| check_link::<Weapon>(graph, field, node, "Weapon"))?;
    let [hit, end, timer] =
        [*fires.on_hit, *fires.on_end, *fires.on_timer].map(|node| returning(graph, node, pool));
    let rounds = if *pool.lifetime_seconds > 0.0 {
        (*pool.lifetime_seconds / *fires.every_seconds).ceil() - 1.0
    } else {
        f32::INFINITY
    };
    // None times endless is none.
    let times = |volleys: f32, bullets: f32| (volleys * bullets).max(0.0);
    if times(rounds, timer) + times(pool.spare_hits() as f32, hit) + hit.max(end) <= 1.0 {
        return Ok(());
    }
    let looping = fires.weapons().find(|&(_, weapon)| returning(graph, weapon, pool) > 0.0);
    looping.map_or(Ok(()), |(field, weapon)| {
        let rule = format!(
            "fires \"{}\", by which each bullet leads to more than one of this pool's, without end; give each generation a pool of its own",
            graph[weapon].name()
        );
        Err(Fault::new(field, Cause::Rule(rule)))
    })
}
