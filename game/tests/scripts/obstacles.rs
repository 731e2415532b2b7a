//! What bullets meet besides still hit boxes: other bullets, colliders and fast targets.

use crate::stage::*;
use fyrox::scene::{
    base::BaseBuilder,
    collider::{BitMask, InteractionGroups},
    dim2::{
        collider::{ColliderBuilder, ColliderShape},
        rigidbody::RigidBodyBuilder,
    },
    rigidbody::RigidBodyType,
};

/// An upright collider of the first group, whose near face is 2 to the right, behind a sensor.
pub fn build_wall(stage: &mut Stage) {
    build_collider(stage, 1.5, RigidBodyType::Static, true);
    build_collider(stage, 2.0, RigidBodyType::Dynamic, false);
}

fn build_collider(stage: &mut Stage, right: f32, kind: RigidBodyType, is_sensor: bool) {
    let collider = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(ColliderShape::cuboid(0.01, 3.0))
        .with_sensor(is_sensor)
        .with_collision_groups(InteractionGroups::new(BitMask(1), BitMask(u32::MAX)))
        .build(stage.graph());
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider));
    let body = body.with_body_type(kind).with_gravity_scale(0.0).build(stage.graph());
    stage.place(body.to_base(), at(right + 0.01, 0.0));
    stage.run(2);
}

#[test]
fn a_thin_collider_stops_or_turns_a_bullet_of_its_groups() {
    let cases = [
        (AtColliders::Pass, 1, Some(5.0)),
        (AtColliders::Stop, 1, None),
        (AtColliders::Stop, 2, Some(5.0)),
        (AtColliders::Bounce, 1, Some(-1.002)),
    ];
    for (rule, groups, right) in cases {
        let mut stage = Stage::empty();
        let pool = with!(BulletPool {
            at_colliders: rule,
            collider_groups: BitMask(groups),
            bounces: 1,
            speed: 100.0
        });
        let pool = stage.add(Point::zeros(), pool);
        build_wall(&mut stage);
        stage.fire(pool, Point::zeros(), 0.0);
        stage.run(3);
        let found = stage.bullets(pool).into_iter().map(|it| it.position.dot(&direction(0.0)));
        assert_near(&found.collect::<Vec<_>>(), right.as_slice());
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn bullets_that_meet_head_on_at_any_speed_shoot_each_other_down(speed in 2.0f32..300.0) {
        let mut stage = Stage::empty();
        let ours = stage.add(Point::zeros(), with!(BulletPool { speed: speed }));
        let theirs = with!(BulletPool { team: 1, health: 2.0, speed: speed, bounds_size: Point::repeat(9000.0) });
        let theirs = stage.add(Point::zeros(), theirs);
        stage.run(1);
        _ = [0.0, 1.0].map(|up| stage.fire(theirs, at(3.0, up), 180.0));
        _ = [0.0, 0.0, 1.0].map(|up| stage.fire(ours, at(-3.0, up), 0.0));
        prop_assert_eq!(stage.struck(120), [theirs; 3]);
        let left: Vec<_> = stage.bullets(theirs).iter().map(|it| it.position.y.round()).collect();
        prop_assert_eq!(left, [1.0]);
    }

    #[test]
    fn a_target_that_crosses_a_bullet_in_one_tick_is_hit_unless_it_teleports(
        degrees in 0.0f32..360.0,
        half_way in 0.5f32..3.0,
        teleports: bool,
    ) {
        let mut stage = Stage::empty();
        let pool = stage.add(Point::zeros(), with!(BulletPool { speed: 0.1 }));
        let target = stage.target(direction(degrees) * half_way, 0.1);
        stage.run(2);
        stage.fire(pool, Point::zeros(), 0.0);
        stage.place(target, direction(degrees) * -half_way);
        if teleports {
            stage.script::<Hitbox>(target).teleported();
        }
        prop_assert_eq!(stage.hits(1).len(), usize::from(!teleports));
    }
}
