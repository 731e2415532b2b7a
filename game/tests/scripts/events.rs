//! What code learns of bullets and does to them, and bullets that fire.

use crate::stage::*;

fn reporting(mut pool: BulletPool) -> (Stage, Handle<Node>) {
    let mut stage = Stage::empty();
    *pool.reports_events = true;
    let pool = stage.add(Point::zeros(), pool);
    stage.tick(0.0);
    (stage, pool)
}

/// Each event's kind, and how far right it was, in hundredths.
fn events(stage: &mut Stage, pool: Handle<Node>, ticks: u32) -> Vec<(EventKind, i32)> {
    let mut all = Vec::<BulletEvent>::new();
    for _ in 0..ticks {
        stage.run(1);
        all.extend(stage.script::<BulletPool>(pool).events());
    }
    let right = |event: &BulletEvent| (event.position.dot(&direction(0.0)) * 100.0).round() as i32;
    all.iter().map(|event| (event.kind(), right(event))).collect()
}

#[test]
fn each_event_is_told_once_and_where_it_happened() {
    let (mut stage, pool) = reporting(with!(BulletPool { bounces: 1, pierce: 1, tip: 0.0 }));
    stage.target(at(2.0, 0.0), 0.5);
    stage.fire(pool, Point::zeros(), 0.0);
    let expected = [(EventKind::Hit, 150), (EventKind::Bounced, 640), (EventKind::Left, -647)];
    assert_eq!(events(&mut stage, pool, 300), expected);

    let (mut stage, pool) = reporting(with!(BulletPool { lifetime_seconds: 0.51 }));
    stage.fire(pool, Point::zeros(), 0.0);
    assert_eq!(events(&mut stage, pool, 60), [(EventKind::Expired, 255)]);
}

#[test]
fn a_shield_turns_a_bullet_on_its_own_side_and_its_tag_comes_with_the_hit() {
    let (mut stage, node) = reporting(with!(BulletPool { team: 1 }));
    let shooter = stage.target(Point::zeros(), 0.3);
    let pool = stage.script::<BulletPool>(node);
    pool.fire(Shot { tag: 7, ..pool.shot(Point::zeros(), direction(0.0)) });
    assert!(stage.hits(24).is_empty());

    let (pool, centre) = (stage.script::<BulletPool>(node), at(2.0, 0.0));
    pool.change_within(centre, 0.5, |bullet| {
        (bullet.velocity, bullet.team) = (-bullet.velocity, 0);
    });
    let hits: Vec<_> = stage.hits(30).iter().map(|hit| (hit.target(), hit.tag)).collect();
    assert_eq!(hits, [(shooter, 7)]);
    stage.fire(node, Point::zeros(), 0.0);
    assert_eq!(
        stage.bullets(node).iter().map(|it| (it.team, it.tag)).collect::<Vec<_>>(),
        [(1, 0)]
    );
}

#[test]
fn clearing_gives_what_it_took() {
    let (mut stage, pool) = reporting(BulletPool::default());
    let ids = [0.0, 1.0, 3.0].map(|right| stage.fire(pool, at(right, 0.0), 0.0));
    let pool = stage.script::<BulletPool>(pool);
    let names = |bullets: Vec<Bullet>| bullets.iter().map(|bullet| bullet.id).collect::<Vec<_>>();
    assert_eq!(names(pool.clear_within(Point::zeros(), 2.0)), ids[..2]);
    assert_eq!(names(pool.clear()), ids[2..]);
    assert!(!pool.change(ids[0], |_| panic!("it has gone")));
}

/// A pool, whose `fires` are yet to be set, and a weapon of a ring from another.
fn shell(pool: BulletPool, shards: u32) -> (Stage, [Handle<Node>; 3]) {
    let ring = with!(Weapon {
        pattern: Pattern::Ring,
        bullets_per_volley: shards,
        firing: Firing::Scripted,
        shows_loaded: false
    });
    let (mut stage, ring, shards) = Stage::armed(ring, with!(BulletPool { speed: 1.0, tip: 0.0 }));
    let pool = stage.add(Point::zeros(), pool);
    stage.tick(0.0);
    (stage, [pool, ring, shards])
}

#[test]
fn a_bullet_bursts_at_the_same_place_and_moment_at_any_tick_length() {
    for tick in [1.0 / 240.0, 1.0 / 60.0, 0.25] {
        let (mut stage, [pool, ring, shards]) =
            shell(with!(BulletPool { lifetime_seconds: 0.31 }), 2);
        *stage.script::<BulletPool>(pool).fires.on_end = ring;
        stage.fire(pool, Point::zeros(), 90.0);
        stage.pass(1.0, tick);
        let heights: Vec<_> = stage.bullets(shards).iter().map(|it| it.position.y).collect();
        assert_near(&heights, &[1.55 + 0.69, 1.55 - 0.69]);
    }
}

#[test]
fn shards_spare_what_their_bullet_hit_and_a_timer_keeps_time() {
    let (mut stage, [pool, ring, shards]) =
        shell(with!(BulletPool { fires.every_seconds: 0.1, radius: 0.1 }), 8);
    let target = stage.target(at(2.0, 0.0), 0.3);
    *stage.script::<BulletPool>(pool).fires.on_hit = ring;
    stage.fire(pool, Point::zeros(), 0.0);
    assert_eq!((stage.struck(90), stage.counts(shards).fired), (vec![target], 8));

    *stage.script::<BulletPool>(pool).fires.on_timer = ring;
    stage.fire(pool, Point::zeros(), 180.0);
    stage.pass(1.0, 0.25);
    assert_eq!(stage.counts(shards).fired, 8 + 80);
}

#[test]
fn a_loop_may_go_on_for_ever_but_may_not_grow() {
    for (bullets, is_refused) in [(1, false), (2, true)] {
        let (mut stage, [_, ring, shards]) = shell(BulletPool::default(), bullets);
        stage.graph()[ring].set_name("Ring");
        let pool = stage.script::<BulletPool>(shards);
        (*pool.fires.on_end, *pool.lifetime_seconds) = (ring, 0.05);
        let graph = &*stage.graph();
        let fault = script::<BulletPool>(graph, shards).unwrap().check(graph).err();
        assert_eq!(
            fault.is_some_and(|it| it.to_string().contains("fires.on_end fires \"Ring\"")),
            is_refused
        );
        stage.fire(shards, Point::zeros(), 0.0);
        stage.run(100);
        assert_eq!(stage.counts(shards).flying, 1);
    }
}
