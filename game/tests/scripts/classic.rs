//! The classic values, as the practice range shows them and as the scripts' defaults.

use crate::stage::*;
use stormbow_game::range::Dummy;

fn range(settings: &[&str]) -> (Stage, Handle<Node>, Handle<Node>) {
    let stage = Stage::shipped("range", settings);
    let (bow, arrows) = (stage.named("Bow"), stage.named("Arrows"));
    (stage, bow, arrows)
}

/// The names of the fields, nested ones too, in which a script differs from its default.
fn changed_fields<T: ScriptTrait + Default>(stage: &mut Stage, name: &str) -> Vec<String> {
    let node = stage.named(name);
    let pairs = fields(stage.script::<T>(node)).into_iter().zip(fields(&T::default()));
    pairs
        .filter(|(found, default)| found.value != default.value)
        .map(|(field, _)| field.path)
        .collect()
}

#[test]
fn the_range_uses_the_defaults_but_for_its_links_and_looks() {
    let (mut stage, ..) = range(&[]);
    assert_eq!(changed_fields::<Weapon>(&mut stage, "Bow"), ["pool", "picture"]);
    assert_eq!(changed_fields::<BulletPool>(&mut stage, "Arrows"), ["texture"]);
    assert_eq!(changed_fields::<Lightning>(&mut stage, "Arc"), ["from", "from_offset", "to"]);
    assert_eq!(
        changed_fields::<Lightning>(&mut stage, "Strands"),
        ["glow_px", "glow_color", "shape"]
    );
}

#[test]
fn the_defaults_are_the_classic_values() {
    let (bow, arrows, bolt) = (Weapon::default(), BulletPool::default(), Lightning::default());
    assert_eq!((*bow.bullets_per_volley, *bow.spread_degrees, *bow.reload_seconds), (5, 10.0, 1.0));
    assert_eq!((*bow.turn_seconds, *bow.aim_limit_degrees, *bow.pivot), (0.2, 90.0, 0.3));
    assert_eq!((*arrows.capacity, *arrows.speed, *arrows.when_full), (50, 5.0, WhenFull::Grow));
    assert_eq!(
        (*bolt.displacement, *bolt.detail, *bolt.width_px, *bolt.layer),
        (1.0, 0.05, 2.0, Layer::Top)
    );
    assert_eq!((*bolt.color, *bolt.reshape_seconds), (Color::opaque(225, 255, 220), 0.0));
    let strands = &bolt.strands;
    assert_eq!(
        (*strands.count, *strands.spacing, *strands.jitter, *strands.spread),
        (5, 0.1, 0.08, 0.03)
    );
    assert_eq!(
        (*strands.min_width_px, *strands.max_width_px, *strands.reshape_seconds),
        (1.0, 3.0, 1.0)
    );
    assert_eq!(bolt.span.norm(), 2.9);
}

#[test]
fn the_bow_stands_at_the_left_at_mid_height_and_pivots_30_percent_along_its_length() {
    let (mut stage, bow, _) = range(&[]);
    stage.hold(from_pixels(70.0, 0.0));
    stage.run(20);
    assert_near(&to_pixels(stage.position(bow)), &[70.0, 360.0]);
    // The picture is 120 px long and now points up, so its middle is 20% of that above the pivot.
    assert_near(&to_pixels(stage.position(stage.named("BowPicture"))), &[70.0, 336.0]);
}

#[test]
fn held_fire_is_five_arrows_a_second_at_500_pixels_a_second() {
    let (mut stage, bow, arrows) = range(&[]);
    stage.hold(from_pixels(900.0, 360.0));
    stage.run(1);
    assert_near(&stage.headings(arrows), &[-20.0, -10.0, 0.0, 10.0, 20.0]);
    let before = stage.bullets(arrows);
    stage.run(59);
    for (before, after) in before.iter().zip(stage.bullets(arrows)) {
        assert_near(
            &[(after.position - before.position).norm(), after.damage],
            &[5.0 * 59.0 / 60.0, 1.0],
        );
    }
    assert_eq!(stage.script::<Weapon>(bow).volleys(), 1);
    stage.run(1);
    assert_eq!(stage.script::<Weapon>(bow).volleys(), 2);
    stage.run(539);
    let counts = stage.counts(arrows);
    assert_eq!((counts.fired, counts.loaded, counts.capacity, counts.refused), (50, 5, 50, 0));
}

#[test]
fn four_arrows_leave_the_centre_empty() {
    let (mut stage, _, arrows) = range(&["Bow.bullets_per_volley=4"]);
    stage.hold(from_pixels(900.0, 360.0));
    stage.run(1);
    assert_near(&stage.headings(arrows), &[-15.0, -5.0, 5.0, 15.0]);
}

#[test]
fn the_longest_turn_takes_a_fifth_of_a_second_and_a_pointer_behind_gives_the_nearest_aim() {
    let (mut stage, bow, _) = range(&[]);
    stage.hold(from_pixels(10.0, 300.0));
    stage.run(12);
    assert_near(&[stage.script::<Weapon>(bow).aim_degrees()], &[90.0]);
    stage.hold(from_pixels(10.0, 370.0));
    stage.run(11);
    assert_near(&[stage.script::<Weapon>(bow).aim_degrees()], &[-75.0]);
    stage.run(1);
    assert_near(&[stage.script::<Weapon>(bow).aim_degrees()], &[-90.0]);
}

#[test]
fn the_strands_are_five_of_29_segments_and_change_once_a_second() {
    let (mut stage, ..) = range(&[]);
    let strands = stage.named("Strands");
    stage.run(1);
    let (first, start) = (stage.paths(strands), stage.position(strands));
    assert_eq!(first.len(), 5);
    for (path, points) in &first {
        assert_eq!((points.len(), points[0], points[29]), (30, start, start + at(2.9, 0.0)));
        let offsets: Vec<_> = points[1..29].iter().map(|point| point.y - start.y).collect();
        let (low, high) = (
            offsets.iter().copied().fold(1.0, f32::min),
            offsets.iter().copied().fold(-1.0, f32::max),
        );
        assert!(
            low >= -0.11 && high <= 0.11 && (0.1..=0.16).contains(&(high - low)),
            "{low} to {high}"
        );
        assert!(points.windows(2).all(|ends| (ends[0].x - ends[1].x - 0.1).abs() < 1e-4));
        assert!(
            (0.01..=0.03).contains(&path.width[0])
                && path.color.a == 255
                && path.opacity == [1.0; 2]
        );
    }
    assert!(
        first
            .windows(2)
            .all(|pair| pair[0].0.color != pair[1].0.color && pair[0].0.width != pair[1].0.width)
    );
    let shape = stage.points(strands);
    stage.run(59);
    assert_eq!(stage.points(strands), shape);
    stage.run(1);
    assert_ne!(stage.points(strands), shape);
}

#[test]
fn the_arc_has_32_segments_follows_its_moving_end_and_changes_every_frame() {
    let (mut stage, ..) = range(&[]);
    let (arc, wisp) = (stage.named("Arc"), stage.named("Wisp"));
    let mut nudges = Vec::new();
    for _ in 0..200 {
        stage.run(1);
        let [(path, points)] = &stage.paths(arc)[..] else { panic!("the arc is one path") };
        assert_eq!((points.len(), points[32], path.width), (33, stage.position(wisp), [0.02; 2]));
        nudges.push(points[16] - (points[0] + points[32]) / 2.0);
    }
    assert!(nudges.windows(2).all(|pair| (pair[0] - pair[1]).norm() > 1e-3));
    for axis in 0..2 {
        let farthest = nudges.iter().map(|nudge| nudge[axis].abs()).fold(0.0, f32::max);
        assert!((0.47..=0.5001).contains(&farthest), "{farthest}");
    }
    assert_eq!(stage.scene().drawing_context.lines.len(), 145 + 32);
}

#[test]
fn a_dummy_falls_to_three_hits_and_comes_back() {
    let (mut stage, ..) = range(&["Dummy1.sway=0,0", "Bow.bullets_per_volley=1"]);
    let dummy = stage.named("Dummy1");
    stage.hold(from_pixels(760.0, 340.0));
    let mut seen = Vec::new();
    for _ in 0..335 {
        stage.run(1);
        seen.push((stage.script::<Dummy>(dummy).damage(), *stage.script::<Hitbox>(dummy).active));
    }
    seen.dedup();
    assert_eq!(
        seen,
        [
            (Some(0.0), true),
            (Some(1.0), true),
            (Some(2.0), true),
            (None, false),
            (Some(0.0), true),
            (Some(1.0), true)
        ]
    );
}
