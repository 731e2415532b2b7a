//! The screens' state machine, driven with no window.

use crate::{
    field::{Branch, Outcome, Preferences},
    player::*,
    stage::*,
};
use KeyCode::*;

pub fn in_stage_1() -> Player {
    let mut player = Player::new(&data(), 0, 0);
    player.click("Play");
    player.click_each(&["1", "To the wall"]);
    assert_eq!(player.screens.screen(), Screen::Playing);
    player
}

#[test]
fn a_battle_that_is_chosen_while_the_menus_own_is_opening_loses_no_tick() {
    for round in 0..40 {
        let mut player = Player::new(&data(), 0, 0);
        player.click_each(&["Play", "1"]);
        std::thread::sleep(std::time::Duration::from_micros(round * 200));
        player.click("To the wall");
        player.wait(5);
        assert_eq!(player.battle().ticks(), 6, "in round {round}");
    }
}

#[test]
fn from_the_title_through_a_victory_to_research_the_next_stage_and_the_replay() {
    let mut player = in_stage_1();
    player.shoot(9000);
    assert_eq!((player.screens.screen(), player.battle().outcome()), (Screen::Ended, Outcome::Won));
    let hash = player.simulation.hash();
    player.click("Research");
    player.click("Broadheads");
    assert_eq!((player.profile().gold, player.profile().levels["damage"]), (40, 1));
    player.click_each(&["Stage 2", "To the wall"]);
    assert!(player.sees("2. A Line of Arrows"));

    player.tap(Escape);
    player.click("Retreat with the gold");
    player.tap(Escape);
    let replays = player.folder.path().join("replays");
    std::fs::rename(replays.join("battle-1.json"), replays.join("first win.json")).unwrap();
    player.click("Replays");
    let (title, _) =
        player.texts().into_iter().find(|(text, _)| text.starts_with("first win")).unwrap();
    player.click(&title);
    player.wait(9000);
    assert_eq!(
        (player.screens.screen(), player.simulation.hash(), player.screens.message()),
        (Screen::Ended, hash, None)
    );
}

#[test]
fn the_bow_fires_while_either_the_pointer_or_the_key_holds_it() {
    let (pointer, key) =
        ([Input::Press, Input::Release], [Input::KeyDown(Space), Input::KeyUp(Space)]);
    for ([hold, let_go], tap) in [(key, pointer), (pointer, key)] {
        let mut player = in_stage_1();
        player.give(&[Input::Point(Point::new(900.0, 400.0)), hold]);
        player.give(&tap);
        assert!(player.fires());
        player.give(&[let_go]);
        assert!(!player.fires());
    }
    let mut player = in_stage_1();
    player.give(&[key[0]]);
    player.click("1×");
    assert!(player.fires(), "a click on a button");
}

#[test]
fn the_cursor_moves_while_either_of_its_keys_is_held() {
    let mut player = in_stage_1();
    player.give(&[
        Input::Point(Point::new(900.0, 600.0)),
        Input::KeyDown(KeyW),
        Input::KeyDown(ArrowUp),
        Input::KeyUp(ArrowUp),
    ]);
    player.wait(60);
    assert!(player.aim_degrees() > 10.0);
}

#[test]
fn a_battle_whose_state_is_lost_is_fought_again_to_the_same_moment_and_goes_on() {
    let mut player = in_stage_1();
    player.shoot(900);
    player.tap(Digit1);
    player.tap(Escape);
    let before = (player.battle().ticks(), player.simulation.hash());
    player.screens.answer(Edit::StateLost, &mut player.simulation.world());
    player.wait(1);
    assert!(player.screens.is_catching_up() && player.battle().ticks() < 5);
    player.wait(1500);
    assert_eq!((player.battle().ticks(), player.simulation.hash()), before);
    player.click("Resume");
    assert!(!player.fires());
    player.shoot(9000);
    assert_eq!(player.profile().gold, 90, "it is paid for once");
}

#[test]
fn closing_pays_for_the_battle_and_keeps_what_another_window_has_won() {
    let mut player = in_stage_1();
    player.shoot(900);
    let dropped = player.battle().tally().gold.round() as u32;
    let open = || crate::field::Store::open(player.folder.path().to_owned(), None);
    open().change_progress(|profile| (profile.stars, profile.gold) = (vec![3; 4], 500));
    player.screens.close(&player.simulation.world());
    assert_eq!(
        (open().progress().gold, open().progress().stars.len(), dropped > 0),
        (500 + dropped, 4, true)
    );
}

/// Three hundred stages, ten spells, seven bows, and every card in one branch.
fn crowded() -> Mod {
    let stages = read("data/campaign/stages.toml");
    let (numbered, endless) = stages.split_at(stages.find("\n[endless]").unwrap());
    let research = read("data/campaign/research.toml")
        .replace("\"magic\"", "\"defence\"")
        .replace("branch = \"bow\"", "branch = \"defence\"");
    let spells = (4..=10).map(|n| format!("[[spell]]\nid = \"s{n}\"\nname = \"Spell {n}\"\nkey = \"{}\"\nicon = 1\neffects = [{{ do = \"push\", amount = 9 }}]\n", n % 10));
    let bows = (4..=7)
        .map(|n| format!("[[bow]]\nid = \"b{n}\"\nname = \"Bow {n}\"\ntext = \"\"\nicon = 21\n"));
    Mod::of(&[
        ("campaign/stages.toml", &(numbered.repeat(10) + endless)),
        ("campaign/research.toml", &research),
        ("campaign/extra/more.toml", &spells.chain(bows).collect::<String>()),
    ])
}

#[test]
fn every_item_of_a_long_list_can_be_reached() {
    let files = crowded();
    let mut player = Player::new(&files.data(), 299, 1_000_000);
    player.click("Settings");
    player.click("Spell 10");
    player.tap(KeyZ);
    assert_eq!(player.screens.store().preferences().keys, [("s10".to_owned(), KeyZ)].into());
    player.tap(Escape);
    player.click("Continue");
    assert!(player.sees("300. ") && player.sees("30 / 30"), "it opens on the next stage");
    player.click("Research");
    ["Masonry", "Lightning tower", "Broadheads", "Bow 7"]
        .into_iter()
        .for_each(|card| player.click(card));
    assert_eq!((player.profile().levels.len(), &*player.profile().bow), (3, "b7"));
    player.tap(Escape);
    player.click("137");
    player.tap(KeyZ);
    assert!(player.sees("137. ") && player.battle().tally().mana_spent[9] > 0.0);
}

#[test]
fn keys_alone_turn_a_page_and_the_light_stays_on_its_button() {
    let files = crowded();
    let mut player = Player::new(&files.data(), 0, 0);
    player.screens.act(Action::Open(Screen::Research), &mut player.simulation.world());
    let lit = |page: Page| page.buttons[page.focus.unwrap()].1.clone();
    while lit(player.page()) != Action::Turn(List::Cards(Branch::Defence), 1) {
        player.tap(Tab);
    }
    [Enter, Enter, PageUp].into_iter().for_each(|key| player.tap(key));
    assert!(
        player.sees("2 / 4") && lit(player.page()) == Action::Turn(List::Cards(Branch::Defence), 2)
    );
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn whatever_is_pressed_no_button_overlaps_another_or_leaves_the_field(
        won in 0usize..301,
        presses in prop::collection::vec((any::<prop::sample::Index>(), 0..8), 120),
    ) {
        let files = crowded();
        let mut player = Player::new(&files.data(), won, 5000);
        for (button, how) in presses {
            let places: Vec<_> = player.page().buttons.into_iter().map(|(place, _)| place).collect();
            for (index, place) in places.iter().enumerate() {
                let corner = place.right_bottom_corner();
                prop_assert!(place.position.min() >= 0.0 && corner.x <= 1280.0 && corner.y <= 720.0, "{:?}", place);
                prop_assert!(!places[..index].iter().any(|other| other.intersects(*place)), "{:?}", place);
            }
            let at = Input::Point(button.get(&places).center());
            match how {
                0 => player.tap(Escape),
                1 => player.give(&[at, Input::Wheel(true)]),
                _ => player.give(&[at, Input::Press, Input::Release]),
            }
            let Preferences { music_volume, .. } = player.screens.store().preferences();
            prop_assert!((0.0..=1.0).contains(music_volume) && player.screens.message().is_none());
        }
    }
}
