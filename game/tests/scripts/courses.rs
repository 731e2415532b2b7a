//! Bullets that turn, weave, orbit, follow a path and change speed.

use crate::stage::*;
use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use std::f32::consts::PI;

/// Each must be right at these lengths of tick.
const TICKS: [f32; 4] = [1.0 / 240.0, 1.0 / 60.0, 1.0 / 20.0, 0.25];

fn pivot(stage: &mut Stage, place: Point) -> Handle<Node> {
    let node = PivotBuilder::new(BaseBuilder::new()).build(stage.graph()).to_base();
    stage.place(node, place);
    node
}

/// Fires a bullet from the origin, and checks where it is after some seconds.
#[track_caller]
fn assert_reaches(
    pool: impl Fn(&mut Stage) -> BulletPool,
    degrees: f32,
    seconds: f32,
    place: Point,
) {
    for tick in TICKS {
        let mut stage = Stage::empty();
        let pool = pool(&mut stage);
        let pool = stage.add(Point::zeros(), pool);
        stage.tick(0.0);
        stage.fire(pool, Point::zeros(), degrees);
        stage.pass(seconds, tick);
        let bullet = stage.bullets(pool)[0];
        assert!((bullet.position - place).norm() < 0.005, "{bullet:?} at ticks of {tick}");
        assert_near(&[bullet.age_seconds], &[seconds]);
    }
}

#[test]
fn a_steady_turn_is_a_circle() {
    let pool = |_: &mut _| with!(BulletPool { speed: PI, course.turn_degrees_per_second: 180.0 });
    assert_reaches(pool, 0.0, 0.5, at(1.0, 1.0));
    assert_reaches(pool, 0.0, 2.0, Point::zeros());
}

#[test]
fn a_weave_comes_back_to_its_line() {
    // Swinging by one radian, it gains 0.7652 of what a straight bullet does.
    let pool = |_: &mut _| with!(BulletPool { speed: 2.0, course.weave_degrees: 180.0 / PI });
    assert_reaches(pool, 0.0, 2.0, at(4.0 * 0.7652, 0.0));
}

#[test]
fn a_curve_of_speed_that_falls_below_zero_brings_a_bullet_home() {
    let keys = [(0.0, 1.0), (1.0, -1.0)].map(|(x, y)| CurveKey::new(x, y, CurveKeyKind::Linear));
    let pool = |_: &mut _| with!(BulletPool { speed: 2.0, lifetime_seconds: 4.0, course.speed: Curve::from(keys.to_vec()) });
    assert_reaches(pool, 90.0, 2.0, at(0.0, 2.0));
    assert_reaches(pool, 90.0, 3.0, at(0.0, 1.5));
}

#[test]
fn a_path_turns_with_the_aim_and_ends_in_straight_flight() {
    let pool = |stage: &mut Stage| {
        let path = pivot(stage, at(3.0, 3.0));
        for corner in [at(1.0, 0.0), at(1.0, 1.0)] {
            let corner = pivot(stage, corner);
            stage.graph().link_nodes(corner, path);
        }
        with!(BulletPool { speed: 1.0, course.path: path })
    };
    assert_reaches(pool, 0.0, 1.5, at(1.0, 0.5));
    assert_reaches(pool, 90.0, 3.0, at(-2.0, 1.0));
}

#[test]
fn an_orbit_keeps_its_radius_and_moves_with_its_node() {
    for tick in TICKS {
        let mut stage = Stage::empty();
        let centre = pivot(&mut stage, Point::zeros());
        let pool = stage.add(Point::zeros(), with!(BulletPool { course.orbit: centre }));
        stage.tick(0.0);
        stage.fire(pool, at(1.0, 0.0), 0.0);
        stage.pass(0.5, tick);
        assert_near(stage.bullets(pool)[0].position.as_slice(), at(0.0, 1.0).as_slice());
        stage.place(centre, at(2.0, 0.0));
        stage.pass(0.5, tick);
        assert_near(stage.bullets(pool)[0].position.as_slice(), at(1.0, 0.0).as_slice());
    }
}

#[test]
fn a_ring_that_is_fired_from_a_moving_middle_stays_a_ring() {
    let ring = with!(Weapon { pattern: Pattern::Ring, bullets_per_volley: 4, reload_seconds: 9.0 });
    let (mut stage, weapon, pool) = Stage::armed(ring, with!(BulletPool { tip: 0.0 }));
    *stage.script::<BulletPool>(pool).course.orbit = weapon;
    stage.run(1);
    stage.command(Command::Press);
    for tick in 1..=50 {
        stage.place(weapon, at(0.0, tick as f32 / 50.0));
        stage.run(1);
    }
    let middle = stage.bullets(pool).iter().map(|bullet| bullet.position).sum::<Point>() / 4.0;
    assert_near(middle.as_slice(), &[0.0, 1.0]);
}
