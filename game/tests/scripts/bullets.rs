//! Flight, and each thing that a pool can add to it.

use crate::stage::*;

fn pool(settings: BulletPool) -> (Stage, Handle<Node>) {
    let mut stage = Stage::empty();
    let pool = stage.add(Point::zeros(), settings);
    (stage, pool)
}

#[test]
fn a_hit_reports_the_bullet_the_target_the_point_and_the_direction() {
    let (mut stage, pool) = pool(with!(BulletPool { damage: 7.0, speed: 300.0 }));
    let (far, near) = (stage.target(at(3.0, 0.0), 0.5), stage.target(at(2.0, 0.0), 0.5));
    stage.add(at(1.0, 0.0), with!(Hitbox { team: 0 }));
    let bullet = stage.fire(pool, Point::zeros(), 0.0);
    let [hit] = stage.hits(1)[..] else { panic!("one hit") };
    assert_eq!(
        (hit.bullet(), hit.source(), hit.target(), hit.damage),
        (Some(bullet), pool, near, 7.0)
    );
    assert_eq!((hit.point, hit.direction), (at(1.5, 0.0), direction(0.0)));
    assert_eq!([near, far].map(|node| Arena::hits_on(stage.graph(), node).count()), [1, 0]);
    stage.run(1);
    assert_eq!(Arena::hits_on(stage.graph(), near).count(), 0);
}

#[test]
fn the_fastest_bullet_does_not_tunnel_through_the_thinnest_box() {
    let (mut stage, pool) = pool(with!(BulletPool { speed: 100_000.0 }));
    let wall = stage
        .add(at(5.0, 0.0), with!(Hitbox { shape: HitboxShape::Box, size: Point::new(0.001, 1.0) }));
    stage.fire(pool, at(-6.0, 0.0), 2.0);
    assert_eq!(stage.struck(1), [wall]);
}

#[test]
fn a_bullet_goes_idle_once_its_picture_has_left_the_bounds() {
    let (mut stage, pool) = pool(BulletPool::default());
    stage.fire(pool, at(6.4, 0.0), 0.0);
    stage.run(8);
    assert_eq!(stage.counts(pool).flying, 1);
    stage.run(1);
    assert_eq!(stage.counts(pool).idle, 50);
}

#[test]
fn a_reused_bullet_shows_nothing_of_its_last_flight() {
    let settings = with!(BulletPool {
        capacity: 1,
        when_full: WhenFull::Refuse,
        pierce: 1,
        bounces: 1,
        bounce_off: BounceOff::Targets,
        lifetime_seconds: 1.0,
        homing_degrees_per_second: 20.0
    });
    let (mut stage, pool) = pool(settings);
    let targets = [stage.target(at(1.0, 0.0), 0.2), stage.target(at(2.0, 0.0), 0.2)];
    let odd = Shot {
        damage: 9.0,
        tint: Color::RED,
        frame: 3,
        ..stage.script::<BulletPool>(pool).shot(Point::zeros(), direction(0.0))
    };
    let old = stage.script::<BulletPool>(pool).fire(odd).unwrap();
    assert_eq!((stage.struck(59), stage.counts(pool).flying), (targets.to_vec(), 1));
    let last_place = stage.bullets(pool)[0].position;
    stage.run(1);

    let new = stage.fire(pool, Point::zeros(), 0.0);
    let script = stage.script::<BulletPool>(pool);
    assert!(script.bullet(old).is_none() && !script.remove(old));
    let bullet = script.bullet(new).unwrap();
    assert_eq!((bullet.damage, bullet.tint, bullet.frame), (1.0, Color::WHITE, 0));
    assert_eq!(stage.struck(59), targets);
    assert_eq!(stage.bullets(pool)[0].position, last_place);
}

#[test]
fn each_bullet_keeps_its_own_look_as_the_pool_grows_and_looks_begin_to_differ() {
    let (mut stage, pool) = pool(with!(BulletPool { capacity: 1 }));
    let script = stage.script::<BulletPool>(pool);
    let tints = [[Color::RED; 100], [Color::BLUE; 100], [Color::RED; 100]].concat();
    for &tint in &tints {
        script.fire(Shot { tint, ..script.shot(Point::zeros(), direction(0.0)) }).unwrap();
    }
    assert_eq!(script.bullets().map(|bullet| bullet.tint).collect::<Vec<_>>(), tints);
}

#[test]
fn recycling_takes_the_oldest_bullet() {
    let (mut stage, pool) =
        pool(with!(BulletPool { capacity: 3, when_full: WhenFull::RecycleOldest }));
    let ids: Vec<_> = (0..5).map(|index| stage.fire(pool, Point::zeros(), index as f32)).collect();
    assert!(stage.script::<BulletPool>(pool).remove(ids[2]));
    (5..7).for_each(|index| _ = stage.fire(pool, Point::zeros(), index as f32));
    assert_near(&stage.headings(pool), &[4.0, 5.0, 6.0]);
}

#[test]
fn an_empty_or_disabled_pool_does_not_disturb_a_busy_one() {
    let (mut stage, empty) = pool(BulletPool::default());
    let [disabled, busy] = [(); 2].map(|()| stage.add(Point::zeros(), BulletPool::default()));
    let weapon = stage.add(
        Point::zeros(),
        with!(Weapon { pool: disabled, firing: Firing::Automatic, reload_seconds: 0.1 }),
    );
    let target = stage.target(at(2.0, 0.0), 0.3);
    stage.run(1);
    stage.graph()[disabled].set_enabled(false);
    let frozen = stage.bullets(disabled);
    stage.fire(busy, Point::zeros(), 0.0);
    assert_eq!(stage.struck(60), [target]);
    assert_eq!([empty, disabled, busy].map(|pool| stage.counts(pool).hits), [0, 0, 1]);
    assert_eq!((stage.bullets(disabled), stage.script::<Weapon>(weapon).volleys()), (frozen, 1));
    stage.graph()[disabled].set_enabled(true);
    stage.run(3);
    assert_eq!((stage.counts(disabled).loaded, stage.counts(disabled).flying), (5, 5));
}

#[test]
fn a_slow_piercing_shot_hits_each_wide_target_once() {
    let (mut stage, pool) = pool(with!(BulletPool { speed: 0.5, pierce: 2 }));
    let targets = [1.5, 2.0, 3.5].map(|right| stage.target(at(right, 0.0), 1.4));
    stage.target(at(4.5, 0.0), 1.4);
    stage.fire(pool, Point::zeros(), 0.0);
    assert_eq!(stage.struck(600), targets);
}

#[test]
fn a_bullet_bounces_off_edges_as_often_as_it_may() {
    let (mut stage, pool) =
        pool(with!(BulletPool { bounces: 2, bounds_size: Point::repeat(2.0), speed: 6.0 }));
    stage.fire(pool, Point::zeros(), 0.0);
    stage.run(15);
    assert_near(stage.bullets(pool)[0].position.as_slice(), at(0.5, 0.0).as_slice());
    stage.run(37);
    assert_near(stage.bullets(pool)[0].position.as_slice(), at(1.2, 0.0).as_slice());
    stage.run(6);
    assert_eq!(stage.counts(pool).flying, 0);
}

#[test]
fn a_bullet_bounces_off_a_turned_box_like_light_off_a_mirror() {
    let (mut stage, pool) =
        pool(with!(BulletPool { bounces: 1, bounce_off: BounceOff::Targets, radius: 0.05 }));
    let mirror = stage
        .add(at(1.0, 0.0), with!(Hitbox { shape: HitboxShape::Box, size: Point::new(2.0, 0.1) }));
    stage.graph()[mirror].local_transform_mut().set_rotation(rotation(45.0));
    stage.fire(pool, Point::zeros(), 0.0);
    assert_eq!(stage.struck(30), [mirror]);
    assert_near(&stage.headings(pool), &[90.0]);
}

#[test]
fn homing_turns_no_faster_than_its_limit_and_finds_another_target_when_its_own_is_removed() {
    let (mut stage, pool) =
        pool(with!(BulletPool { homing_degrees_per_second: 360.0, homing_reach: 9.0 }));
    let (first, second) = (stage.target(at(0.0, 3.0), 0.2), stage.target(at(4.0, -3.0), 0.2));
    stage.fire(pool, Point::zeros(), 0.0);
    stage.run(5);
    assert_near(&[stage.headings(pool)[0], stage.bullets(pool)[0].velocity.norm()], &[30.0, 5.0]);
    stage.graph().remove_node(first);
    assert_eq!(stage.struck(120), [second]);
}

#[test]
fn gravity_and_acceleration_give_the_same_curve_at_any_tick_length() {
    for ticks in [1, 7, 60, 500] {
        let (mut stage, falling) = pool(with!(BulletPool { gravity: at(0.0, -4.0), speed: 2.0 }));
        let speeding = stage.add(
            Point::zeros(),
            with!(BulletPool { acceleration: 4.0, speed: 1.0, final_speed: 9.0 }),
        );
        let braking =
            stage.add(Point::zeros(), with!(BulletPool { acceleration: -20.0, final_speed: 1.0 }));
        [falling, speeding, braking]
            .into_iter()
            .for_each(|pool| _ = stage.fire(pool, Point::zeros(), 0.0));
        (0..ticks).for_each(|_| stage.tick(1.0 / ticks as f32));
        assert_near(stage.bullets(falling)[0].position.as_slice(), at(2.0, -2.0).as_slice());
        assert_near(stage.bullets(speeding)[0].position.as_slice(), at(3.0, 0.0).as_slice());
        assert_near(stage.bullets(braking)[0].velocity.as_slice(), at(1.0, 0.0).as_slice());
    }
}

#[test]
fn a_lifetime_stops_for_a_pause_and_stretches_in_slow_motion() {
    let (mut stage, pool) = pool(with!(BulletPool { lifetime_seconds: 0.5 }));
    stage.target(at(2.85, 0.0), 0.34);
    stage.fire(pool, Point::zeros(), 0.0);
    stage.run(15);
    *stage.arena().paused = true;
    stage.run(100);
    assert_near(&[stage.bullets(pool)[0].position.norm()], &[1.25]);
    (*stage.arena().paused, *stage.arena().time_scale) = (false, 0.25);
    stage.run(59);
    assert_eq!(stage.counts(pool).flying, 1);
    stage.run(1);
    assert_eq!((stage.counts(pool).flying, stage.counts(pool).hits), (0, 0));
}

#[test]
fn queries_find_what_lies_in_a_circle() {
    let (mut stage, pool) = pool(with!(BulletPool { speed: 0.001 }));
    let wall = stage
        .add(at(2.0, 2.0), with!(Hitbox { shape: HitboxShape::Box, size: Point::new(2.2, 5.0) }));
    stage.target(at(-2.0, 0.0), 0.9);
    let [near, _] = [0.5, 1.5].map(|down| stage.fire(pool, at(0.0, -down), 0.0));
    stage.run(1);
    assert_eq!(
        stage.arena().targets().within(Point::zeros(), 1.0).map(Target::node).collect::<Vec<_>>(),
        [wall]
    );
    let bullets = stage.script::<BulletPool>(pool).bullets_within(Point::zeros(), 1.0);
    assert_eq!(bullets.map(|bullet| bullet.id).collect::<Vec<_>>(), [near]);
}

#[test]
fn a_shot_that_is_not_a_number_is_refused() {
    let mut pool = BulletPool::default();
    assert_eq!(pool.fire(pool.shot(Point::repeat(f32::NAN), direction(0.0))), None);
    assert_eq!(pool.fire(pool.shot(Point::zeros(), Point::repeat(f32::INFINITY))), None);
    assert_eq!(pool.counts().refused, 2);
}

#[test]
fn shown_bullets_stay_put_and_hit_nothing_until_they_are_replaced() {
    let (mut stage, pool) = pool(BulletPool::default());
    stage.target(Point::zeros(), 1.0);
    let shot = stage.script::<BulletPool>(pool).shot(Point::zeros(), direction(0.0));
    for count in [3, 1] {
        stage.script::<BulletPool>(pool).show(vec![shot; count]);
        assert_eq!(
            (stage.hits(5).len(), stage.counts(pool).loaded, stage.counts(pool).flying),
            (0, count, 0)
        );
    }
}

#[test]
fn only_the_hit_that_ends_a_bullet_says_that_it_spent_it() {
    let (mut stage, pool) = pool(with!(BulletPool { pierce: 1, speed: 600.0 }));
    (1..=3).for_each(|place| _ = stage.target(at(place as f32, 0.0), 0.2));
    stage.fire(pool, Point::zeros(), 0.0);
    assert_eq!(stage.hits(1).iter().map(Hit::spent_bullet).collect::<Vec<_>>(), [false, true]);
}
