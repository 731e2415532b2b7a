//! Monsters, spells and conduction, and that a battle repeats.

use crate::{field::*, stage::*};

/// One monster of a kind, some seconds after the battle began.
fn alone(name: &str, toughness: f32, levels: &[(&str, u32)], seconds: u64) -> Field {
    let mut field = Field::new();
    field.begin(field.drill(&[(name, 1)], toughness, levels), Commander::Player, &[]);
    field.run(seconds * 60);
    field
}

fn shoot_first(field: &mut Field, ticks: u64) {
    field.hold(field.monsters()[0]);
    field.run(ticks);
    field.command(Command::Release);
}

fn cast_at_first(field: &mut Field, spell: usize) {
    field.order(Action::Cast(spell, field.monsters()[0]));
    field.run(1);
}

#[test]
fn a_shield_stops_arrows_but_conducts_and_stops_nothing_once_frozen() {
    let mut field = alone("bulwark", 100.0, &[("ice", 1)], 14);
    shoot_first(&mut field, 90);
    assert_eq!(field.damage("arrows"), 0.0);
    cast_at_first(&mut field, LIGHTNING);
    assert!((50.0..=80.0).contains(&field.damage("lightning")), "more than the plain 40");
    cast_at_first(&mut field, ICE);
    shoot_first(&mut field, 60);
    assert!(field.damage("arrows") >= 15.0 && field.damage("arrows") % 15.0 == 0.0);
}

#[test]
fn storm_arrows_hurt_a_shield_that_they_fly_past() {
    let mut field = alone("bulwark", 100.0, &[("storm_arrows", 1)], 14);
    field.hold(field.monsters()[0] + Point::y() * 0.7);
    field.run(120);
    assert!(field.damage("storm_arrows") > 5.0 && field.damage("arrows") == 0.0);
}

#[test]
fn lightning_runs_along_arrows_in_the_ground_to_a_monster_far_from_the_strike() {
    let damage = |stuck_seconds| {
        let mut field = Field::new();
        field.begin(
            field.drill(&[("trudger", 1)], 100.0, &[]),
            Commander::Player,
            &[stuck_seconds],
        );
        // By here it has ended its charge, and walks.
        while field.monsters().first().is_none_or(|monster| monster.x < from_pixels(850.0, 0.0).x) {
            field.run(1);
        }
        let monster = field.monsters()[0];
        let lane = monster.y - 0.55 * monster.y.signum();
        for short in [4.9, 3.8, 2.7, 1.6] {
            field.hold(Point::new(monster.x, lane) + at(-short, 0.0));
            field.run(24);
        }
        field.command(Command::Release);
        field.run(40);
        let arrows = field.damage("arrows");
        field.order(Action::Cast(LIGHTNING, Point::new(monster.x, lane) + at(-4.6, 0.0)));
        field.run(1);
        (arrows, field.damage("lightning"))
    };
    let (arrows, conducted) = damage("Battle.stuck_seconds=5");
    assert!(arrows == 0.0 && (60.0..=80.0).contains(&conducted), "{arrows}, {conducted}");
    assert_eq!(damage("Battle.stuck_seconds=0.2").1, 0.0, "the arrows have gone");
}

#[test]
fn a_flier_is_above_the_fire_and_the_moat() {
    let outcomes = ["trudger", "gloomwing"].map(|name| {
        let mut field = alone(name, 100.0, &[("fire", 1), ("moat", 1)], 11);
        cast_at_first(&mut field, FIRE);
        field.run(1500);
        (field.damage("fire") > 0.0, field.now().tally().moat_seconds > 0.0, field.harm() > 0.0)
    });
    assert_eq!(outcomes, [(true, true, true), (false, false, true)]);
}

#[test]
fn a_slinger_harms_the_wall_from_afar() {
    let field = alone("slinger", 1.0, &[], 30);
    assert!(to_pixels(field.monsters()[0])[0] > 680.0);
    assert!(field.harm() >= 12.0 && field.harm() % 4.0 == 0.0, "{}", field.harm());
}

#[test]
fn a_gloop_splits_and_the_battle_is_not_won_until_the_pieces_are_slain() {
    let mut field = alone("gloop", 0.5, &[], 14);
    cast_at_first(&mut field, LIGHTNING);
    field.run(2);
    assert_eq!(
        (field.now().monsters(), field.now().tally().kills, field.now().outcome()),
        (3, 1, Outcome::Running)
    );
    for _ in 0..20 {
        field.monsters().first().inspect(|&&piece| field.hold(piece));
        field.run(15);
    }
    assert_eq!((field.now().tally().kills, field.now().outcome()), (4, Outcome::Won));
}

#[test]
fn menders_make_a_crowd_take_more_killing() {
    let mut field = Field::new();
    field.play(field.drill(&[("trudger", 20), ("mender", 4)], 3.0, &[]), BOT, &[]);
    assert!(field.now().tally().damage() > (20.0 * 30.0 + 4.0 * 45.0) * 3.0 + 30.0);
}

#[test]
fn a_boss_warns_before_it_throws_and_lightning_breaks_the_throw_off() {
    let harm = |strikes| {
        let mut field = alone("mossback", 1.0, &[], 3);
        while field.now().boss().unwrap().0.wind_up.warning == 0.0 {
            field.run(1);
        }
        field.run(80);
        assert_eq!(
            (field.now().boss().unwrap().0.wind_up.warning > 0.0, field.harm()),
            (true, 0.0)
        );
        if strikes {
            cast_at_first(&mut field, LIGHTNING);
        }
        field.run(400);
        field.harm()
    };
    assert_eq!((harm(false), harm(true)), (10.0, 0.0));
}

#[test]
fn a_spell_needs_knowing_mana_and_its_cooldown() {
    let mut field = alone("trudger", 1.0, &[], 1);
    let mut spent_after = |spell, ticks| {
        field.order(Action::Cast(spell, Point::zeros()));
        field.run(ticks);
        field.now().tally().mana_spent.iter().sum::<f32>()
    };
    assert_eq!(spent_after(FIRE, 1), 0.0);
    let casts = [179, 2, 181, 181, 1].map(|ticks| spent_after(LIGHTNING, ticks));
    assert_eq!(casts, [35.0, 35.0, 70.0, 105.0, 105.0]);
}

#[test]
fn a_replay_ends_on_the_same_hash_through_pauses_and_reloads_and_after_other_battles() {
    let mut field = Field::new();
    let start = field.campaign.expected_start(20, 5);
    let plan = |field: &Field| Plan { toughness: 16.0, ..field.plan(&start) };
    field.begin(plan(&field), BOT, &[]);
    field.fight(3000);
    let replay = Replay::of(&field.scene().graph, start.clone()).unwrap();
    let (hash, nodes) = (field.hash(), field.scene().graph.node_count());
    assert!(
        field.now().boss().is_some() && field.damage("tower") > 0.0 && replay.orders.len() > 200
    );

    // A restart in the same engine, in the thick of it.
    field.begin(plan(&field), Commander::Replay(replay.orders.clone()), &[]);
    field.order(Action::Cast(FIRE, Point::zeros()));
    field.fight(3000);
    assert_eq!((field.hash(), field.scene().graph.node_count()), (hash, nodes));

    let (engine, reload) = reloading_engine();
    let mut field = Field::on(engine);
    field.begin(plan(&field), Commander::Replay(replay.orders), &[]);
    for round in 0..600 {
        for (paused, ticks) in [(false, 5), (true, 1 + round % 2)] {
            *field.arena_mut().unwrap().paused = paused;
            reload.set(round % 50 == 49);
            field.run(ticks);
        }
    }
    assert_eq!(field.hash(), hash);
}

#[test]
fn an_hour_in_one_battle_keeps_memory_flat_but_for_the_recording() {
    let mut field = Field::new();
    let mut plan = field.plan(&field.campaign.expected_start(30, 1));
    (plan.waves, plan.toughness) = (plan.waves.iter().cycle().take(300).cloned().collect(), 2.0);
    plan.modifiers.push(StatModifier::add(Stat::Wall, 1e6));
    field.begin(plan, BOT, &[]);
    field.run(18_000);
    let memory = allocation_counter::measure(|| field.run(216_000));
    assert_eq!((field.now().outcome(), field.now().wave().0), (Outcome::Running, 260));
    // A list may hold up to twice what it needs.
    let recording = 2 * size_of_val(field.now().recording()) as i64;
    println!("{memory:?}, of which the recording is up to {recording}");
    assert!(memory.bytes_current - recording < 1 << 20, "{memory:?}");
}
