//! Bolts: their shapes, lives, chains and debug lines.

use crate::stage::*;
use fyrox::scene::debug::Line;

fn lines(stage: &Stage) -> usize {
    stage.scene().drawing_context.lines.len()
}

fn chain(hops: u32) -> Lightning {
    with!(Lightning { ends: BoltEnds::NearestTarget, damage: 8.0, chain.hops: hops, chain.reach: 1.5, chain.kept: 0.5, life.forever: false })
}

#[test]
fn the_lines_are_there_once_at_any_speed_and_a_host_keeps_its_own() {
    let mut stage = Stage::empty();
    let bolt = stage.add(Point::zeros(), Lightning::default());
    let host = Line { begin: Default::default(), end: [1.0, 2.0, 3.0].into(), color: Color::RED };
    for (tick, (paused, scale)) in [(false, 1.0), (true, 1.0), (false, 4.0)].into_iter().enumerate()
    {
        (*stage.arena().paused, *stage.arena().time_scale) = (paused, scale);
        stage.scene_mut().drawing_context.add_line(host.clone());
        stage.run(4);
        assert_eq!(lines(&stage), 32 + tick + 1);
    }
    stage.graph().remove_node(bolt);
    stage.run(1);
    assert!(stage.scene().drawing_context.lines.iter().map(|line| line.end).eq([host.end; 3]));
}

#[test]
fn a_shape_is_a_function_of_seed_and_time() {
    let shape = |seed, scale, ticks| {
        let mut stage = Stage::empty();
        let bolt =
            stage.add(Point::zeros(), with!(Lightning { reshape_seconds: 0.25, forks.count: 3 }));
        (*stage.arena().seed, *stage.arena().time_scale) = (seed, scale);
        stage.run(ticks);
        stage.points(bolt)
    };
    assert_eq!(shape(1, 1.0, 20), shape(1, 0.25, 80));
    assert_eq!(shape(1, 1.0, 1), shape(1, 0.0, 80));
    assert_ne!(shape(1, 1.0, 20), shape(1, 1.0, 35));
    assert_ne!(shape(1, 1.0, 20), shape(2, 1.0, 20));
}

#[test]
fn a_zero_length_bolt_draws_nothing() {
    for shape in [BoltShape::Midpoint, BoltShape::Strands] {
        let mut stage = Stage::empty();
        stage.add(
            Point::zeros(),
            with!(Lightning { span: Point::zeros(), shape: shape, forks.count: 4 }),
        );
        stage.run(2);
        assert_eq!(lines(&stage), 0);
    }
}

#[test]
fn a_sideways_bolt_keeps_its_proportions_and_tapers() {
    let mut stage = Stage::empty();
    let bolt = stage.add(
        Point::zeros(),
        with!(Lightning { sideways: 0.4, span: at(1.0, 0.0), taper: 0.75, reshape_seconds: 9.0 }),
    );
    let mut middle = |span| {
        *stage.script::<Lightning>(bolt).span = span;
        stage.run(1);
        let (path, points) = stage.paths(bolt).remove(0);
        assert_near(&path.width, &[0.02, 0.005]);
        (points.len() - 1, points[points.len() / 2])
    };
    let (short, long) = (middle(at(1.0, 0.0)), middle(at(4.0, 0.0)));
    assert_eq!((short.0, long.0), (16, 64));
    assert_near(
        &[short.1.x, long.1.x, long.1.y],
        &[at(0.5, 0.0).x, at(2.0, 0.0).x, short.1.y * 4.0],
    );
    assert!((0.002..=0.2).contains(&short.1.y.abs()));
}

#[test]
fn a_one_off_bolt_grows_fades_and_goes_without_a_node() {
    let mut stage = Stage::empty();
    let style =
        with!(Lightning { life.grow_seconds: 0.1, life.hold_seconds: 0.1, life.fade_seconds: 0.1 });
    Arena::strike(stage.graph(), style, at(1.0, 1.0), at(3.0, -1.0)).unwrap();
    stage.run(4);
    assert_eq!((lines(&stage), stage.graph().node_count()), (16, 1));
    stage.run(4);
    let shown = stage.scene().drawing_context.lines.clone();
    assert_eq!(
        (shown[0].begin.xy(), shown[31].end.xy(), shown[0].begin.z),
        (at(1.0, 1.0), at(3.0, -1.0), 0.0)
    );
    stage.run(8);
    assert_near(&stage.arena().bolts().paths()[0].opacity, &[0.25; 2]);
    assert!(
        stage.scene().drawing_context.lines.iter().all(|line| line.begin.z < -100.0),
        "no opaque core"
    );
    stage.run(4);
    assert_eq!(lines(&stage), 0);
    let fault =
        Arena::strike(stage.graph(), Lightning::default(), Point::repeat(f32::NAN), Point::zeros());
    assert_eq!(fault.unwrap_err().field, "from_offset");
}

#[test]
fn a_chain_hops_to_the_nearest_live_target_never_twice_and_weaker_each_time() {
    let mut stage = Stage::empty();
    let [third, first, second, _out_of_reach] =
        [3.0, 1.0, 1.8, 4.6].map(|right| stage.target(at(right, 0.0), 0.1));
    stage.add(at(1.1, 0.0), with!(Hitbox { active: false }));
    stage.add(at(1.2, 0.0), with!(Hitbox { team: 0 }));
    let bolt = stage.add(Point::zeros(), chain(9));
    let hits = stage.hits(60);
    let seen: Vec<_> =
        hits.iter().map(|hit| (hit.target(), hit.damage, hit.bullet(), hit.source())).collect();
    assert_eq!(
        seen,
        [(first, 8.0, None, bolt), (second, 4.0, None, bolt), (third, 2.0, None, bolt)]
    );
    assert!(stage.script::<Lightning>(bolt).is_over());
    stage.script::<Lightning>(bolt).restart();
    assert_eq!(stage.struck(1), [first, second, third]);
}

#[test]
fn a_target_removed_mid_chain_is_skipped_and_the_bolt_stays_whole() {
    let mut stage = Stage::empty();
    let [first, second, third] = [1.0, 2.0, 3.0].map(|right| stage.target(at(right, 0.0), 0.1));
    let mut lightning = chain(2);
    *lightning.life.grow_seconds = 0.3;
    let bolt = stage.add(Point::zeros(), lightning);
    assert_eq!(stage.struck(8), [first]);
    stage.graph().remove_node(second);
    stage.target(at(-5.0, 0.0), 0.1);
    assert_eq!(stage.struck(12), [third]);
    let ends: Vec<_> = stage.points(bolt).iter().map(|points| [points[0], points[32]]).collect();
    assert_eq!(ends, [0.0, 1.0, 2.0].map(|right| [at(right, 0.0), at(right + 1.0, 0.0)]));
}

#[test]
fn a_timed_bolt_hurts_once_and_a_lasting_one_by_the_second_and_neither_while_paused() {
    for (forever, expected) in [(false, 8.0), (true, 16.0)] {
        let mut stage = Stage::empty();
        let target = stage.target(at(1.0, 0.0), 0.1);
        stage.add(Point::zeros(), with!(Lightning { to: target, damage: 8.0, life.forever: forever, life.hold_seconds: 0.0, life.fade_seconds: 0.0 }));
        *stage.arena().paused = true;
        assert_eq!(stage.hits(10).len(), 0);
        *stage.arena().paused = false;
        assert_near(&[stage.hits(120).iter().map(|hit| hit.damage).sum()], &[expected]);
    }
}

#[test]
fn each_flying_bullet_arcs_to_a_target_that_it_nears() {
    let mut stage = Stage::empty();
    let pool = stage.add(Point::zeros(), BulletPool::default());
    let sparks = stage
        .add(Point::zeros(), with!(Lightning { ends: BoltEnds::Bullets, pool: pool, reach: 1.0 }));
    stage.target(at(0.0, 0.5), 0.1);
    [0.0, 1.0, -2.0].into_iter().for_each(|up| _ = stage.fire(pool, at(0.0, up), 0.0));
    stage.run(1);
    let ends: Vec<_> = stage.points(sparks).iter().map(|points| [points[0], points[32]]).collect();
    let expected: Vec<_> =
        stage.bullets(pool)[..2].iter().map(|bullet| [bullet.position, at(0.0, 0.5)]).collect();
    assert_eq!(ends, expected);
    stage.run(15);
    assert_eq!(lines(&stage), 0);
}

#[test]
fn the_heaviest_settings_stay_within_the_limit_on_segments() {
    let mut stage = Stage::empty();
    stage.add(Point::zeros(), with!(Lightning { sideways: 4.0, detail: 0.001, span: at(99.0, 0.0), forks.count: 16, forks.depth: 4, forks.length: 1.0 }));
    stage.run(1);
    assert!((245_000..255_000).contains(&lines(&stage)), "{}", lines(&stage));
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn a_bolt_is_connected_and_ends_on_its_anchors(
        strands in any::<bool>(), ends in prop::array::uniform4(-20.0f32..20.0), displacement in 0.0f32..8.0, detail in 0.02f32..2.0,
        sideways in prop_oneof![Just(0.0), 0.0f32..1.0], roughness in 0.0f32..0.8, forks in 0u32..6, spacing in 0.02f32..3.0, seed in any::<u64>(),
    ) {
        let mut stage = Stage::empty();
        let (from, to) = (Point::new(ends[0], ends[1]), Point::new(ends[2], ends[3]));
        let anchors = [from, to].map(|point| stage.target(point, 0.1));
        let shape = if strands { BoltShape::Strands } else { BoltShape::Midpoint };
        let bolt = stage.add(Point::zeros(), with!(Lightning {
            from: anchors[0], to: anchors[1], shape: shape, displacement: displacement, detail: detail,
            sideways: sideways, roughness: roughness, forks.count: forks, strands.spacing: spacing,
        }));
        *stage.arena().seed = seed;
        stage.run(2);
        let paths = stage.points(bolt);
        let trunks = if strands { 5 } else { 1 };
        for (index, points) in paths.iter().enumerate() {
            prop_assert!(points.iter().all(|&point| is_in_world(point)));
            match index < trunks {
                true => prop_assert_eq!((points[0], points[points.len() - 1]), (from, to)),
                false => prop_assert!(paths[..index].iter().any(|parent| parent.contains(&points[0]))),
            }
        }
        let segments = paths.iter().flat_map(|points| points.windows(2).map(|ends| (ends[0], ends[1])));
        prop_assert!(paths.len() >= trunks);
        prop_assert!(stage.scene().drawing_context.lines.iter().map(|line| (line.begin.xy(), line.end.xy())).eq(segments));
    }
}
