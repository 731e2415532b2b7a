//! Aiming, timing and volleys.

use crate::stage::*;

fn volleys(stage: &mut Stage, weapon: Handle<Node>) -> u64 {
    stage.script::<Weapon>(weapon).volleys()
}

#[test]
fn the_shortest_click_fires_one_volley_once_the_bow_is_on_aim() {
    let (mut stage, bow, arrows) = Stage::armed(Weapon::default(), BulletPool::default());
    stage.hold(direction(60.0));
    stage.command(Command::Release);
    stage.run(3);
    assert_eq!(volleys(&mut stage, bow), 0);
    stage.run(1);
    assert_near(&stage.headings(arrows), &[40.0, 50.0, 60.0, 70.0, 80.0]);
    stage.run(200);
    assert_eq!(volleys(&mut stage, bow), 1);
}

#[test]
fn release_and_cancel_both_stop_the_fire() {
    for stop in [Command::Release, Command::Cancel] {
        let (mut stage, bow, _) = Stage::armed(Weapon::default(), BulletPool::default());
        stage.hold(direction(0.0));
        stage.run(30);
        // A second press that ends before the reload does is not kept for later.
        [stop, Command::Press, stop].into_iter().for_each(|command| stage.command(command));
        stage.run(200);
        assert_eq!(volleys(&mut stage, bow), 1);
    }
}

#[test]
fn a_cancelled_click_fires_nothing() {
    let (mut stage, bow, _) = Stage::armed(Weapon::default(), BulletPool::default());
    stage.hold(direction(80.0));
    stage.run(1);
    stage.command(Command::Cancel);
    stage.run(60);
    assert_eq!(volleys(&mut stage, bow), 0);
}

#[test]
fn a_click_fires_a_whole_burst_and_the_pattern_spins_between_volleys() {
    let weapon = with!(Weapon { bullets_per_volley: 1, burst_volleys: 3, spin_degrees: 15.0 });
    let (mut stage, _, pool) = Stage::armed(weapon, BulletPool::default());
    stage.hold(direction(0.0));
    stage.command(Command::Release);
    stage.run(30);
    assert_near(&stage.headings(pool), &[0.0, 15.0, 30.0]);
}

#[test]
fn a_thousand_volleys_in_a_tick_are_evenly_spaced() {
    let weapon = with!(Weapon {
        bullets_per_volley: 1,
        reload_seconds: 1.0 / 60_000.0,
        firing: Firing::Automatic
    });
    let (mut stage, weapon, pool) = Stage::armed(weapon, with!(BulletPool { speed: 60.0 }));
    stage.run(3);
    assert_eq!(volleys(&mut stage, weapon), 3000);
    let mut distances: Vec<_> =
        stage.bullets(pool).iter().map(|bullet| bullet.position.norm()).collect();
    distances.sort_by(f32::total_cmp);
    assert_eq!(distances.len(), 3000);
    assert!(distances.windows(2).all(|pair| (pair[1] - pair[0] - 0.001).abs() < 1e-5));
}

#[test]
fn a_pool_smaller_than_a_volley_follows_its_policy() {
    let outcome = |policy| {
        let weapon = with!(Weapon { reload_seconds: 0.1, firing: Firing::Automatic });
        let (mut stage, _, pool) =
            Stage::armed(weapon, with!(BulletPool { capacity: 3, when_full: policy }));
        stage.run(8);
        let counts = stage.counts(pool);
        let farthest =
            stage.bullets(pool).iter().map(|bullet| bullet.position.norm()).fold(0.0, f32::max);
        (
            counts.capacity,
            counts.fired,
            counts.refused,
            stage.headings(pool).len(),
            (farthest * 100.0).round(),
        )
    };
    assert_eq!(outcome(WhenFull::Grow), (24, 10, 0, 10, 139.0));
    assert_eq!(outcome(WhenFull::Refuse), (3, 3, 7, 3, 139.0));
    assert_eq!(outcome(WhenFull::RecycleOldest), (3, 6, 4, 3, 89.0));
}

#[test]
fn an_empty_volley_is_harmless() {
    let (mut stage, _, pool) =
        Stage::armed(with!(Weapon { bullets_per_volley: 0 }), BulletPool::default());
    stage.hold(Point::zeros());
    stage.run(100);
    assert_eq!((stage.counts(pool).fired, stage.counts(pool).idle), (0, 50));
}

#[test]
fn weapons_share_a_pool_and_one_that_goes_gives_its_arrows_back() {
    let (mut stage, first, pool) = Stage::armed(Weapon::default(), BulletPool::default());
    let second = stage.add(
        at(0.0, 1.0),
        with!(Weapon { pool: pool, bullets_per_volley: 2, firing: Firing::Scripted }),
    );
    stage.hold(direction(0.0));
    stage.run(2);
    assert_eq!((stage.counts(pool).loaded, stage.counts(pool).flying), (7, 5));
    stage.script::<Weapon>(second).obey(Command::Press);
    stage.graph().remove_node(first);
    stage.run(1);
    assert_eq!((stage.counts(pool).loaded, stage.counts(pool).flying), (2, 7));
}

#[test]
fn a_target_under_the_loaded_arrow_is_hit() {
    let (mut stage, ..) =
        Stage::armed(with!(Weapon { bullets_per_volley: 1 }), BulletPool::default());
    let target = stage.target(at(0.3, 0.0), 0.05);
    stage.hold(direction(0.0));
    assert_eq!(stage.struck(1), [target]);
}

#[test]
fn leading_hits_a_crossing_target_that_plain_aim_misses() {
    let hits = |leads| {
        let weapon = with!(Weapon {
            bullets_per_volley: 1,
            aim: Aim::NearestTarget,
            firing: Firing::Automatic,
            leads_target: leads,
            reload_seconds: 9.0
        });
        let (mut stage, _, pool) = Stage::armed(weapon, BulletPool::default());
        stage.add(at(1.0, 0.0), with!(Hitbox { team: 0, radius: 0.01 }));
        stage.run(5);
        assert_eq!(stage.counts(pool).fired, 0, "it waits for a target of the other side");
        let target = stage.target(at(4.0, -2.0), 0.1);
        for tick in 0..90 {
            stage.place(target, at(4.0, -2.0 + tick as f32 / 30.0));
            stage.run(1);
        }
        stage.counts(pool).hits
    };
    assert_eq!((hits(true), hits(false)), (1, 0));
}

#[test]
fn a_weapon_faces_with_its_parent_mirrored_or_turned() {
    let weapon = with!(Weapon {
        bullets_per_volley: 1,
        aim: Aim::Fixed,
        facing_degrees: 30.0,
        firing: Firing::Automatic
    });
    let (mut stage, weapon, pool) = Stage::armed(weapon, BulletPool::default());
    let parent = stage.add(Point::zeros(), with!(Hitbox { active: false }));
    stage.graph().link_nodes(weapon, parent);
    stage.graph()[parent]
        .local_transform_mut()
        .set_scale([-2.0, 2.0, 1.0].into())
        .set_rotation(rotation(10.0));
    stage.run(1);
    assert_near(&stage.headings(pool), &[160.0]);
}

#[test]
fn scatter_stays_in_its_cone_and_follows_the_seed() {
    let headings = |seed| {
        let weapon = with!(Weapon {
            bullets_per_volley: 200,
            spread_degrees: 0.0,
            scatter_degrees: 8.0,
            firing: Firing::Automatic
        });
        let (mut stage, _, pool) = Stage::armed(weapon, BulletPool::default());
        *stage.arena().seed = seed;
        stage.run(1);
        stage.headings(pool)
    };
    let first = headings(1);
    assert!((-8.0..-7.0).contains(&first[0]) && (7.0..=8.0).contains(&first[199]));
    assert_eq!(first, headings(1));
    assert_ne!(first, headings(2));
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_fan_is_symmetric_about_the_aim_after_any_turns(
        count in 1u32..24, spread in 0.0f32..14.0, limit in 1.0f32..=180.0, facing in -360.0f32..360.0,
        turns in prop::collection::vec((-180.0f32..180.0, 0u64..14), 1..4),
    ) {
        let weapon = with!(Weapon { bullets_per_volley: count, spread_degrees: spread, aim_limit_degrees: limit, facing_degrees: facing });
        let (mut stage, weapon, pool) = Stage::armed(weapon, BulletPool::default());
        for &(degrees, ticks) in &turns {
            stage.command(Command::Aim(direction(degrees)));
            stage.run(ticks);
        }
        stage.command(Command::Press);
        stage.run(12);
        let aim = stage.script::<Weapon>(weapon).aim_degrees();
        let wanted = facing + wrapped(turns[turns.len() - 1].0 - facing).clamp(-limit, limit);
        prop_assert!(wrapped(aim - wanted).abs() < 0.01, "{aim} for {wanted}");
        let mut offsets: Vec<_> = stage.headings(pool).iter().map(|heading| wrapped(heading - aim)).collect();
        offsets.sort_by(f32::total_cmp);
        assert_near(&offsets, &fan(count, spread).collect::<Vec<_>>());
    }

    #[test]
    fn idle_loaded_and_flying_add_up_to_the_capacity(
        capacity in 1u32..150, policy in prop::sample::select(&[WhenFull::Grow, WhenFull::Refuse, WhenFull::RecycleOldest][..]),
        counts in (0u32..40, 0u32..40), reload in 0.004f32..0.4, speed in 1.0f32..80.0, lifetime in 0.0f32..0.4, resized in 1u32..150,
    ) {
        let pool = with!(BulletPool { capacity: capacity, when_full: policy, speed: speed, lifetime_seconds: (lifetime - 0.1).max(0.0) });
        let (mut stage, first, pool) = Stage::armed(with!(Weapon { bullets_per_volley: counts.0, reload_seconds: reload }), pool);
        let second = stage.add(at(0.0, 1.0), with!(Weapon { pool: pool, bullets_per_volley: counts.1, pattern: Pattern::Ring }));
        stage.target(at(2.0, 0.0), 0.5);
        stage.hold(direction(0.0));
        for tick in 0..60 {
            if tick == 40 {
                *stage.script::<BulletPool>(pool).capacity = resized;
            }
            stage.run(1);
            let loaded = stage.script::<Weapon>(first).loaded() + stage.script::<Weapon>(second).loaded();
            let (flying, now) = (stage.bullets(pool).len(), stage.counts(pool));
            prop_assert_eq!(now.idle + loaded + flying, now.capacity);
            prop_assert_eq!((now.loaded, now.flying), (loaded, flying));
            let set = if tick < 40 { capacity } else { resized };
prop_assert!(policy == WhenFull::Grow || now.capacity == set as usize);
        }
        let asked = volleys(&mut stage, first) * u64::from(counts.0) + volleys(&mut stage, second) * u64::from(counts.1);
        prop_assert_eq!(stage.counts(pool).fired + stage.counts(pool).refused, asked);
    }
}

#[test]
fn cancelling_a_burst_does_not_skip_the_reload() {
    let (mut stage, bow, _) =
        Stage::armed(with!(Weapon { burst_volleys: 5 }), BulletPool::default());
    stage.command(Command::Press);
    stage.run(1);
    [Command::Cancel, Command::Press].into_iter().for_each(|command| stage.command(command));
    stage.run(55);
    assert_eq!(volleys(&mut stage, bow), 1);
}

#[test]
fn a_weapon_that_was_disabled_through_the_release_does_not_come_back_firing() {
    let (mut stage, bow, _) =
        Stage::armed(with!(Weapon { facing_degrees: 180.0 }), BulletPool::default());
    stage.hold(Point::zeros());
    stage.run(1);
    for enabled in [false, true] {
        stage.graph()[bow].set_enabled(enabled);
        stage.run(100);
    }
    assert_eq!(
        (volleys(&mut stage, bow), stage.script::<Weapon>(bow).aim_degrees().abs().round()),
        (1, 180.0)
    );
}
