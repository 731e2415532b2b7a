//! The index and the sweep, against brute force.

use crate::stage::*;
use stormbow_game::simulate::TICK_SECONDS;

fn point(reach: f32) -> impl Strategy<Value = Point> {
    (-reach..reach, -reach..reach).prop_map(|(x, y)| Point::new(x, y))
}

/// From a hundredth of `most` up to it, with small values as likely as large.
fn size(most: f32) -> impl Strategy<Value = f32> {
    (0.0f32..2.0).prop_map(move |power| most / 10f32.powf(power))
}

/// Position, whether it is a box, width, height, angle and team.
type Shape = (Point, bool, f32, f32, f32, u32);

fn shapes() -> impl Strategy<Value = Vec<Shape>> {
    (size(4.0), size(3.0)).prop_flat_map(|(spread, most)| {
        prop::collection::vec(
            (point(spread), any::<bool>(), size(most), size(most), -180.0f32..180.0, 0u32..4),
            0..60,
        )
    })
}

fn stage_with(shapes: &[Shape]) -> Stage {
    let mut stage = Stage::empty();
    for &(position, is_box, width, height, degrees, team) in shapes {
        let (shape, size) = (
            if is_box { HitboxShape::Box } else { HitboxShape::Circle },
            Point::new(width, height).add_scalar(0.001),
        );
        let node = stage
            .add(position, with!(Hitbox { shape: shape, radius: size.x, size: size, team: team }));
        stage.graph()[node].local_transform_mut().set_rotation(rotation(degrees));
    }
    stage
}

/// Walks a path, each stride as long as the gap to the target, so it shares no code with the sweep.
fn walk(target: &Target, from: Point, direction: Point, length: f32, radius: f32) -> Option<f32> {
    let mut walked = 0.0;
    while walked <= length {
        let gap = target.distance_to(from + direction * walked) - radius;
        if gap <= 1e-5 {
            return Some(walked);
        }
        walked += gap;
    }
    None
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn each_bullet_hits_the_first_target_on_its_path(
        shapes in shapes(), speed in size(100.0), radius in prop_oneof![Just(0.0), size(0.5)],
        shots in prop::collection::vec((point(1.0), size(4.0), -180.0f32..180.0, prop_oneof![Just(1.0), size(20.0)]), 1..400),
    ) {
        let mut stage = stage_with(&shapes);
        let node = stage.add(Point::zeros(), with!(BulletPool { speed: speed, radius: radius, bounds_size: Point::repeat(100.0) }));
        let pool = stage.script::<BulletPool>(node);
        let fired: Vec<_> = shots.iter().map(|&(from, far, degrees, boost)| {
            let shot = pool.shot(from * far, direction(degrees) * boost);
            (pool.fire(shot).unwrap(), shot)
        }).collect();
        let hits = stage.hits(1);
        let targets = stage.arena().targets().all().to_vec();
        for (id, shot) in fired {
            let (speed, direction) = (shot.velocity.norm(), shot.velocity / shot.velocity.norm());
            let contacts = targets.iter().filter(|target| target.team != 0).filter_map(|target| {
                Some((target.sweep(shot.position, direction, speed * TICK_SECONDS, radius)?.distance, target.node()))
            });
            let expected = contacts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, node)| node);
            prop_assert_eq!(hits.iter().find(|hit| hit.bullet() == Some(id)).map(Hit::target), expected);
        }
    }

    #[test]
    fn the_sweep_agrees_with_walking_the_path(
        shapes in shapes(), paths in prop::collection::vec((point(2.0), -180.0f32..180.0, size(8.0), prop_oneof![Just(0.0), size(0.5)]), 40),
    ) {
        let mut stage = stage_with(&shapes);
        stage.run(1);
        for target in stage.arena().targets().all() {
            for &(from, degrees, length, radius) in &paths {
                let direction = direction(degrees);
                let swept = target.sweep(from, direction, length, radius).map_or(f32::INFINITY, |contact| contact.distance);
                // A graze may go either way, so the answer must lie between a fatter and a thinner bullet's.
                let fatter = walk(target, from, direction, length + 1e-3, radius + 1e-3).unwrap_or(f32::INFINITY);
                let mut thinner = *target;
 thinner.half_size *= 0.9;
                let thinner = walk(&thinner, from, direction, length - 1e-3, radius - (radius + target.radius).min(1e-3));
                prop_assert!(fatter <= swept && swept <= thinner.unwrap_or(f32::INFINITY) + 1e-3, "{fatter}, {swept}, {thinner:?}");
            }
        }
    }

    #[test]
    fn the_nearest_target_is_the_nearest(shapes in shapes(), queries in prop::collection::vec((point(9.0), size(20.0)), 50)) {
        let mut stage = stage_with(&shapes);
        stage.run(1);
        let targets = stage.arena().targets();
        for (point, reach) in queries {
            let away = |target: &Target| (target.centre - point).norm_squared();
            let wanted = targets.all().iter().filter(|target| target.team != 0 && away(target) <= reach * reach);
            let expected = wanted.min_by(|a, b| away(a).total_cmp(&away(b))).map(|target| target.id);
            prop_assert_eq!(targets.nearest(point, reach, |target| target.team != 0).map(|target| target.id), expected);
        }
    }
}
