//! Paths that bend: homing that arrives, and bounces that do not depend on the tick.

use crate::stage::*;

const WIDE: Point = Point::new(1000.0, 1000.0);

/// Where a bullet is after some seconds of ticks of one length.
fn place_after(pool: &BulletPool, degrees: f32, floor: bool, seconds: f32, tick: f32) -> Point {
    let mut stage = Stage::empty();
    let pool = stage.add(Point::zeros(), pool.clone());
    if floor {
        stage.add(at(0.0, -3.0), with!(Hitbox { shape: HitboxShape::Box, size: at(-900.0, 1.0) }));
    }
    stage.tick(0.0);
    stage.fire(pool, Point::zeros(), degrees);
    stage.pass(seconds, tick);
    stage.bullets(pool)[0].position
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn every_homing_bullet_reaches_a_still_target(
        turn in 30.0f32..400.0,
        speed in 2.0f32..12.0,
        distance in 0.5f32..3.9,
        radius in 0.05f32..0.5,
    ) {
        let mut stage = Stage::empty();
        let pool = with!(BulletPool { homing_degrees_per_second: turn, speed: speed, bounds_size: WIDE });
        let pool = stage.add(Point::zeros(), pool);
        stage.target(at(distance, 0.0), radius);
        stage.run(1);
        (0..17).for_each(|index| _ = stage.fire(pool, Point::zeros(), index as f32 * 21.0));
        stage.run(1800);
        prop_assert_eq!(stage.counts(pool).hits, 17);
    }

    #[test]
    fn a_bouncing_bullet_under_gravity_is_in_the_same_place_at_any_tick_length(
        degrees in 10.0f32..80.0,
        pull in 2.0f32..10.0,
        off_a_target: bool,
    ) {
        let mut pool = with!(BulletPool { gravity: at(0.0, -pull), bounces: 1000, bounce_off: BounceOff::Both });
        if off_a_target {
            *pool.bounds_size = WIDE;
        }
        let [slow, fast] = [240.0, 60.0].map(|rate| place_after(&pool, degrees, off_a_target, 10.0, 1.0 / rate));
        prop_assert!((slow - fast).norm() * PIXELS_PER_UNIT < 0.5, "{} and {}", slow, fast);
    }
}
