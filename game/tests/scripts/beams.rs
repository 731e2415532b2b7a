//! The `Beam` script.

use crate::{obstacles::build_wall, stage::*};
use fyrox::scene::collider::BitMask;

/// The damage that each of some targets takes from one firing.
fn damage(beam: Beam, places: &[Point], tick: f32) -> Vec<f32> {
    let mut stage = Stage::empty();
    let node = stage.add(Point::zeros(), beam);
    let targets: Vec<_> = places.iter().map(|&place| stage.target(place, 0.2)).collect();
    build_wall(&mut stage);
    let beam = stage.script::<Beam>(node);
    beam.fire();
    let mut taken = vec![0.0; targets.len()];
    while stage.script::<Beam>(node).phase() != BeamPhase::Idle {
        stage.tick(tick);
        for hit in stage.arena().hits() {
            assert_eq!((hit.source(), hit.bullet()), (node, None));
            taken[targets.iter().position(|&it| it == hit.target()).unwrap()] += hit.damage;
        }
    }
    taken
}

#[test]
fn it_deals_its_damage_by_the_second_to_what_it_reaches_at_any_tick_length() {
    let row = [1.0, 3.0, 4.0].map(|right| at(right, 0.0));
    for tick in [1.0 / 240.0, 1.0 / 60.0, 0.07, 1.5] {
        assert_near(&damage(Beam::default(), &row, tick), &[4.0, 0.0, 0.0]);
        assert_near(&damage(with!(Beam { pierce: 1 }), &row, tick), &[4.0, 4.0, 0.0]);
        assert_near(&damage(with!(Beam { team: 1 }), &row, tick), &[0.0; 3]);
        let walled = with!(Beam { pierce: 9, collider_groups: BitMask(1) });
        assert_near(&damage(walled, &row, tick), &[4.0, 0.0, 0.0]);
    }
}

#[test]
fn a_fast_sweep_jumps_over_nothing() {
    let places = [-40.0, 3.0, 31.0, 80.0].map(|degrees| direction(degrees) * 3.0);
    let taken = damage(
        with!(Beam { sweep_degrees: 100.0, fire_seconds: 0.05, length: 4.0 }),
        &places,
        1.0 / 60.0,
    );
    // Each is 10° across, with the beam's own width.
    assert!(taken[..3].iter().all(|damage| (damage - 0.05).abs() < 0.01), "{taken:?}");
    assert_eq!(taken[3], 0.0);
}

#[test]
fn a_weapon_with_no_pool_sets_it_off_and_a_lightning_follows_it() {
    let mut stage = Stage::empty();
    let beam = stage.add(Point::zeros(), Beam::default());
    let weapon = stage
        .add(Point::zeros(), with!(Weapon { beam: beam, turn_seconds: 0.0, reload_seconds: 9.0 }));
    let bolt = stage.add(Point::zeros(), with!(Lightning { ends: BoltEnds::Beam, from: beam }));
    stage.graph().link_nodes(beam, weapon);
    stage.target(at(0.0, 2.0), 0.44);
    stage.hold(at(0.0, 1.0));
    for (ticks, phase) in [
        (10, BeamPhase::Warning),
        (25, BeamPhase::Firing),
        (20, BeamPhase::Fading),
        (20, BeamPhase::Idle),
    ] {
        stage.run(ticks);
        assert_eq!(stage.script::<Beam>(beam).phase(), phase);
        let tips: Vec<_> =
            stage.points(bolt).iter().map(|points| points[points.len() - 1].y).collect();
        let is_lit = matches!(phase, BeamPhase::Firing | BeamPhase::Fading);
        assert_near(&tips, is_lit.then_some(1.5).as_slice());
    }
}
