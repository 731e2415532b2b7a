//! What makes each boss a fight of its own.

use crate::{field::*, stage::*};

const BOSSES: [&str; 3] = ["mossback", "hollow_queen", "storm_eater"];

fn begin(field: &mut Field, name: &str, toughness: f32) {
    let mut plan = field.plan(&field.campaign.expected_start(1, 1));
    let drill = field.drill(&[(name, 1)], toughness, &[]);
    (plan.waves, plan.toughness, plan.modifiers) = (drill.waves, toughness, drill.modifiers);
    plan.assets.monsters = drill.assets.monsters;
    field.begin(plan, Commander::Player, &[]);
    field.run(360);
}

fn boss(field: &Field) -> Enemy {
    *field.now().boss().unwrap().0
}

/// Fires at a boss for some ticks, with the pointer this far past its weak point.
fn shoot(field: &mut Field, past: f32, ticks: u32) {
    for _ in 0..ticks {
        let point = boss(field).weak_point.unwrap().0;
        field.hold(point + (point - from_pixels(70.0, 360.0)).normalize() * past);
        field.run(1);
    }
}

#[test]
fn aim_on_a_weak_point_does_several_times_the_damage() {
    let mut field = Field::new();
    for name in &BOSSES[..2] {
        let [on, off] = [0.0, 0.8].map(|past| {
            begin(&mut field, name, 100.0);
            shoot(&mut field, past, 180);
            field.damage("arrows")
        });
        assert!(off > 0.0 && on > 4.0 * off, "{name}: {on} and {off}");
    }
}

#[test]
fn the_storm_eater_is_hurt_only_once_lightning_has_reached_it_through_an_arrow() {
    let mut field = Field::new();
    begin(&mut field, "storm_eater", 1.0);
    field.order(Action::Cast(LIGHTNING, boss(&field).centre));
    shoot(&mut field, 0.0, 1200);
    assert_eq!(boss(&field).health, boss(&field).full_health);
    field.order(Action::Cast(LIGHTNING, boss(&field).centre));
    shoot(&mut field, 0.0, 120);
    assert!(field.damage("lightning") > 0.0 && field.damage("arrows") > 0.0);
    field.run(600);
    assert!(boss(&field).is_proof());
}

#[test]
fn each_boss_throws_what_can_be_shot_down_and_has_something_new_in_each_phase() {
    let mut field = Field::new();
    for name in BOSSES {
        begin(&mut field, name, 100.0);
        let monster = field.now().crowd().next().unwrap().1.monster.clone();
        assert!(
            (1..=*monster.phases).all(|phase| monster.specials().any(|it| *it.from_phase == phase))
        );
        assert!(!monster.title.is_empty() && monster.specials().all(|it| !it.cry.is_empty()));
        field.run(1100);
        assert!(field.harm() > 0.0, "{name}");
        begin(&mut field, name, 100.0);
        for _ in 0..1100 {
            let targets = Arena::of(&field.scene().graph).unwrap().targets().all();
            let shots = targets.iter().filter(|target| target.bullet().is_some());
            let shot = shots.max_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
            if let Some(point) = shot.map(|shot| shot.centre + shot.velocity * 0.25) {
                field.hold(point);
            }
            field.run(1);
        }
        assert!(field.now().tally().shot_down >= 2, "{name}");
    }
}

#[test]
fn a_beam_burns_the_wall_unless_hits_on_the_weak_point_break_it_off() {
    let mut field = Field::new();
    for name in BOSSES {
        let [ignored, answered] = [false, true].map(|answers| {
            begin(&mut field, name, 0.25);
            while boss(&field).phase == 0 {
                field.order(Action::Cast(LIGHTNING, boss(&field).centre));
                shoot(&mut field, 0.0, 1);
            }
            field.command(Command::Release);
            while !boss(&field).wind_up.is_held {
                field.run(1);
            }
            let before = field.harm();
            while boss(&field).wind_up.is_held {
                if answers { shoot(&mut field, 0.0, 1) } else { field.run(1) }
            }
            field.command(Command::Release);
            field.run(120);
            field.harm() - before
        });
        assert!(ignored >= answered + 15.0, "{name}: {ignored} and {answered}");
    }
}

/// Whether the blind player wins a stage with any of some of the builds that its gold allows.
fn blind_wins(field: &mut Field, stage: u32, step: usize) -> bool {
    let mut starts = field.campaign.likely_starts(stage).into_iter().step_by(step);
    starts.any(|start| {
        field.play(field.plan(&start), Commander::Blind, &[]).outcome() == Outcome::Won
    })
}

#[test]
fn the_blind_player_loses_every_boss_stage_with_any_build() {
    let mut field = Field::new();
    let stages: Vec<_> =
        (1..=30).filter(|&stage| field.campaign.stage(stage).unwrap().boss).collect();
    assert_eq!(stages.len(), 5);
    stages
        .into_iter()
        .for_each(|stage| assert!(!blind_wins(&mut field, stage, 1), "stage {stage}"));
}

/// `stormbow balance` tries every build.
#[test]
fn the_blind_player_loses_most_other_stages() {
    let mut field = Field::new();
    let stages: Vec<_> =
        (1..=30).filter(|&stage| !field.campaign.stage(stage).unwrap().boss).collect();
    let won: Vec<_> = stages.iter().filter(|&&stage| blind_wins(&mut field, stage, 4)).collect();
    assert!(won.len() * 2 < stages.len(), "{won:?}");
}
