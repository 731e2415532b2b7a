//! Profiles and replays, to and from files of the player's own.

use crate::{player::*, screens::in_stage_1, stage::*};
use stormbow_game::screens::Request;

#[track_caller]
fn saved(player: &mut Player) -> Vec<u8> {
    match player.screens.take_requests().pop() {
        Some(Request::SaveFile(_, contents)) => contents,
        other => panic!("{other:?}"),
    }
}

fn open(player: &mut Player, contents: &[u8]) {
    player.screens.open_file(
        "mine.json".as_ref(),
        contents.to_vec(),
        &mut player.simulation.world(),
    );
    player.wait(1);
}

#[test]
fn an_exported_profile_replaces_another_only_when_asked_and_a_copy_of_that_is_kept() {
    let (mut from, mut to) = (Player::new(&data(), 12, 340), Player::new(&data(), 2, 5));
    ["Settings", "Shake", "Full screen", "Export progress"]
        .into_iter()
        .for_each(|words| from.click(words));
    let file = saved(&mut from);
    open(&mut to, &file);
    assert!(to.sees("stages won: 2 ") && to.sees("stages won: 12 "));
    to.tap(KeyCode::Enter);
    assert_eq!((to.screens.screen(), to.profile().gold), (Screen::Title, 5));

    open(&mut to, &file);
    to.click("Use the file's");
    let chosen = to.screens.store().preferences();
    assert_eq!(
        (to.profile().gold, to.profile().stars.len(), chosen.shake, chosen.full_screen),
        (340, 12, false, false)
    );
    let copy = std::fs::read(to.folder.path().join("profile.replaced-1.json")).unwrap();
    open(&mut to, &copy);
    to.click("Use the file's");
    assert_eq!(to.profile().gold, 5);
}

#[test]
fn a_saved_replay_plays_for_another_player_and_pays_them_nothing() {
    let (mut from, mut to) = (in_stage_1(), Player::new(&data(), 0, 0));
    from.shoot(600);
    from.tap(KeyCode::Escape);
    let hash = from.simulation.hash();
    ["Retreat with the gold", "Back", "Replays", "Save"]
        .into_iter()
        .for_each(|words| from.click(words));
    open(&mut to, &saved(&mut from));
    to.wait(900);
    assert_eq!(
        (to.screens.screen(), to.simulation.hash(), to.profile().gold),
        (Screen::Ended, hash, 0)
    );
}

#[test]
fn a_file_that_is_neither_is_refused_by_name() {
    let mut player = Player::new(&data(), 2, 5);
    for (contents, cause) in [
        (&b"\x89PNG"[..], "it is not UTF-8 text"),
        (b"{\"version\": 1, \"data\": {\"gold\": 3}}", "missing field `spent`"),
        (b"{\"version\": 1, \"data\": {\"orders\": []}}", "missing field `rules`"),
        (b"{\"version\": 9}", "from a newer Stormbow"),
    ] {
        open(&mut player, contents);
        let message = player.screens.message().unwrap();
        assert!(message.starts_with("mine.json: ") && message.contains(cause), "{message}");
    }
    assert_eq!((player.screens.screen(), player.profile().gold), (Screen::Title, 5));
}
