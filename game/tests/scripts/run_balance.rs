//! A storm run is won by choosing well and by aiming. `stormbow balance --runs N` plays more of them.

use crate::field::*;
use std::collections::BTreeSet;

/// Those that are won, of seeds from 1, with the bows that `balance` gives them.
fn wins(
    field: &mut Field,
    runs: u64,
    difficulty: u32,
    picks: Picks,
    commander: Commander,
) -> Vec<Run> {
    let mut play = |seed: u64| {
        let run = Run::storm(seed, field.campaign.bows()[seed as usize / 3 % 3].id(), difficulty);
        field.run_by(run, picks, commander.clone())
    };
    let runs: Vec<_> = (1..=runs).map(&mut play).collect();
    assert!(runs.iter().all(|run| run.outcome != Outcome::Running), "a wave never ended");
    runs.into_iter().filter(|run| run.outcome == Outcome::Won).collect()
}

#[test]
fn good_picks_win_most_runs_in_about_twenty_minutes_and_with_five_kinds_of_build() {
    let mut field = Field::new();
    let won = wins(&mut field, 30, 1, Picks::Good, BOT);
    assert!(won.len() >= 21, "{}", won.len());
    assert!(won.iter().all(|run| (15..25).contains(&(run.report.ticks / 3600))));
    let builds: BTreeSet<_> =
        won.iter().map(|run| run.leading_family(&field.campaign).unwrap().0.id()).collect();
    assert!(
        builds.len() >= 5 && builds.contains("flame") && builds.contains("frost"),
        "{builds:?}"
    );
}

#[test]
fn random_picks_lose_most_runs_and_a_blind_player_all() {
    let mut field = Field::new();
    assert!(wins(&mut field, 20, 1, Picks::Random, BOT).len() <= 7);
    assert_eq!(wins(&mut field, 20, 1, Picks::Good, Commander::Blind).len(), 0);
}

#[test]
fn the_tenth_difficulty_is_won_but_seldom() {
    let won = wins(&mut Field::new(), 20, 10, Picks::Good, BOT).len();
    assert!((1..=6).contains(&won), "{won}");
}
