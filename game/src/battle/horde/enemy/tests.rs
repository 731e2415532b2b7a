//! One monster with no battle.

use super::*;

fn enemy(gap: f32) -> Enemy {
    Enemy { gap, health: 90.0, full_health: 90.0, ..Enemy::default() }
}

/// The eighths of a second, of the first 80, at whose end something is done.
fn when(enemy: &mut Enemy, monster: &Monster, done: fn(Moves) -> bool) -> Vec<u32> {
    (1..=80).filter(|_| done(enemy.act(monster, 0.125, 1.0, 20.0))).collect()
}

#[test]
fn a_monster_walks_to_the_wall_and_then_strikes_in_time() {
    let monster = Monster { speed: 1.0.into(), blow_seconds: 2.0.into(), ..Monster::default() };
    assert_eq!(when(&mut enemy(3.0), &monster, |moves| moves.blow), [38, 53, 68]);
}

#[test]
fn a_special_follows_its_warning_unless_that_is_broken_off() {
    let mut monster = Monster { stand_off: 5.0.into(), ..Monster::default() };
    (*monster.special.every_seconds, *monster.special.warning_seconds) = (3.0, 1.0);
    let mut enemy = enemy(5.0);
    assert_eq!(when(&mut enemy, &monster, |moves| moves.special || moves.blow), [32, 64]);
    (0..12).for_each(|_| _ = enemy.act(&monster, 0.125, 1.0, 20.0));
    assert_eq!(enemy.wind_up.warning, 0.5);
    enemy.wind_up.interrupt();
    assert_eq!(when(&mut enemy, &monster, |moves| moves.special), [32, 64]);
}

#[test]
fn the_frames_after_the_walk_are_wind_up_strike_flinch_falling_and_fallen() {
    let mut warned = enemy(1.0);
    warned.wind_up.warning = 0.5;
    let poses = [
        enemy(1.0),
        warned,
        Enemy { striking: 0.1, ..enemy(1.0) },
        Enemy { flash: 0.1, ..enemy(1.0) },
        Enemy { health: 0.0, dead_for: 0.1, ..enemy(1.0) },
        Enemy { health: 0.0, dead_for: 0.5, ..enemy(1.0) },
    ];
    assert_eq!(poses.map(|enemy| enemy.frame(&Monster::default())), [0, 4, 5, 6, 7, 8]);
}

#[test]
fn a_boss_enters_each_phase_once_even_if_it_is_healed() {
    let (monster, mut enemy) = (Monster { phases: 3.into(), ..Monster::default() }, enemy(9.0));
    let entered = [70.0, 55.0, 80.0, 55.0, 1.0].map(|health| {
        enemy.health = health;
        enemy.act(&monster, 0.1, 1.0, 20.0).new_phases
    });
    assert_eq!(entered, [0, 1, 0, 0, 1]);
}

#[test]
fn a_hide_turns_damage_unless_the_weak_point_is_aimed_at_and_a_ward_turns_all_until_it_is_bared() {
    let mut enemy = Enemy { turns: 0.75, weak_point: Some((Point::x(), 0.5)), ..enemy(1.0) };
    let mut through = |pointer: f32, warded, bared| {
        (enemy.traits.warded, enemy.bared) = (warded, bared);
        enemy.see(Point::x() * pointer);
        enemy.hurt(8.0, Source::ARROWS, &mut Tally::default())
    };
    let cases = [(0.0, false, 0.0), (1.0, false, 0.0), (1.0, true, 0.0), (1.0, true, 1.0)];
    assert_eq!(
        cases.map(|(pointer, warded, bared)| through(pointer, warded, bared)),
        [2.0, 8.0, 0.0, 8.0]
    );
}
