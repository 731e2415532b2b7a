//! Watching a replay, moving about in it, and racing it.

use crate::{
    player::{Action, *},
    stage::*,
};

/// One who has fought stage 1 for some ticks and left, and is at the list of replays.
fn after_a_battle(ticks: u32) -> Player {
    let mut player = Player::new(&data(), 1, 0);
    player.act(Action::Fight(1));
    player.shoot(ticks);
    player.act(Action::Open(Screen::Replays));
    player
}

#[test]
fn a_battle_that_is_left_at_once_takes_no_slot() {
    assert_eq!(after_a_battle(200).screens.store().replays().len(), 0);
}

#[test]
fn a_replay_has_its_date_and_any_moment_that_is_sought_is_the_one_that_was_played() {
    let mut player = after_a_battle(1500);
    assert!(player.sees(&time::UtcDateTime::now().year().to_string()));
    player.tap(KeyCode::Enter);
    while player.battle().ticks() < 600 {
        player.wait(1);
    }
    player.tap(KeyCode::Space);
    player.wait(30);
    let now = |player: &Player| (player.battle().ticks(), player.simulation.hash());
    let played = now(&player);
    assert_eq!(played.0, 600);

    let timeline = player.page().buttons[0].0;
    let start = Point::new(timeline.x() + 100.0, timeline.center().y);
    player.give(&[Input::Point(start), Input::Press, Input::Release]);
    player.catch_up();
    assert!((100..200).contains(&now(&player).0));
    for tick in [1200, 900] {
        player.act(Action::Seek(tick));
        player.catch_up();
    }
    player.tap(KeyCode::ArrowLeft);
    player.catch_up();
    player.wait(30);
    assert_eq!(now(&player), played);
}

#[test]
fn a_race_is_the_same_battle_with_the_replays_score_beside_the_players() {
    let mut player = after_a_battle(1500);
    let (gold, store) = (player.profile().gold, player.screens.store());
    let replay = store.replay(&store.replays()[0]).unwrap();
    player.click("Race");
    assert_eq!(player.battle().plan().unwrap().seed, replay.start.seed);
    player.wait(1230);
    let [own, theirs] = [player.battle().scores()[19], replay.scores[19]];
    assert!(own < theirs && player.sees(&own.to_string()) && player.sees(&theirs.to_string()));
    player.wait(6000);
    assert!(player.sees("The replay wins"));
    assert_eq!((player.profile().gold, player.screens.store().replays().len()), (gold, 1));
}
