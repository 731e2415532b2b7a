//! However a pool is stepped, its bullets come out the same.

use super::{Around, BounceOff, BulletPool, lanes};
use crate::{
    FIELD_SIZE, Hits, Point, Target, TargetId, Targets, Tick,
    chance::{self, either_way},
    direction,
    engine::*,
};
use fearless_simd::Level;
use xxhash_rust::xxh3::Xxh3;

/// The hash of all that some ticks of three chunks give, and the number of their hits.
fn flown(mut pool: BulletPool) -> (u64, u64) {
    let mut chance = chance::stream(1, b"test", 0, 0);
    let mut anywhere = || FIELD_SIZE.map(|side| either_way(&mut chance, side / 2.0));
    let (mut targets, mut hits, mut hash) = (Targets::default(), Hits::default(), Xxh3::new());
    let target = |id| Target {
        centre: anywhere(),
        radius: 0.08,
        team: 1,
        id: TargetId(id),
        ..Target::default()
    };
    targets.refill(|list| list.extend((1..200).map(target)));
    let (graph, tick) = (&Graph::new(), Tick { seconds: 1.0 / 60.0, ..Tick::default() });
    for _ in 0..8 {
        while pool.counts().flying < 40_000 {
            pool.fire(pool.shot(anywhere(), direction(anywhere().x * 30.0)));
        }
        hits.clear();
        pool.begin_step(&mut Around {
            graph,
            node: Handle::NONE,
            tick,
            targets: &targets,
            hits: &mut hits,
        });
        hash.update(bytemuck::cast_slice(hits.all()));
        hash.update(bytemuck::cast_slice(pool.events()));
        pool.bullets().for_each(|bullet| {
            hash.update(bytemuck::cast_slice(&[bullet.position, bullet.velocity]))
        });
    }
    (hash.digest(), pool.counts().hits)
}

#[test]
fn the_hash_is_the_same_for_any_count_of_threads_and_any_vector_width() {
    let mut busy = BulletPool::default();
    (*busy.homing_degrees_per_second, *busy.pierce, *busy.bounces) = (180.0, 1, 2);
    (*busy.bounce_off, *busy.reports_events, *busy.lifetime_seconds) = (BounceOff::Both, true, 0.1);
    (*busy.gravity, *busy.acceleration, *busy.final_speed) = (Point::new(0.0, -2.0), 3.0, 9.0);
    let widest = Level::new();
    let mut levels = vec![Level::baseline(), widest];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [widest.as_sse4_2().map(Level::Sse4_2), widest.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    for pool in [BulletPool::default(), busy] {
        let run = |threads, level| {
            let (team, pool) = (
                rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(),
                pool.clone(),
            );
            team.install(move || {
                lanes::LIMIT.set(Some(level));
                flown(pool)
            })
        };
        let first = run(1, widest);
        assert!(first.1 > 10_000, "{first:?}");
        for (threads, &level) in [2, 3, 1, 7].into_iter().zip(&levels) {
            assert_eq!(run(threads, level), first, "{threads} threads, {level:?}");
        }
    }
}
