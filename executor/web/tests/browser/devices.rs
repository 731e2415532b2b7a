//! A phone, and a gamepad.

use crate::{
    play::{
        FIRST_STAGE, PLAY, RETREAT, RICH, TO_THE_WALL, first_battle, in_battle, is_mana,
        see_five_seconds_pass,
    },
    rig::Browser,
};
use serde_json::json;

#[test]
fn a_phone_is_played_with_two_thumbs() {
    let browser = Browser::new();
    browser.before_each_page(RICH);
    browser.set_screen([390, 844], 1, true);
    browser.open();
    assert_eq!(browser.ask("upright.checkVisibility()"), true);
    browser.set_screen([844, 390], 1, true);
    browser.see_lit("Continue", [420, 164]);
    browser.tap([420, 186]);
    browser.see("stage 3, in red", |picture| {
        picture[(218, 166)][0] > 170 && picture[(218, 166)][1] < 100
    });
    browser.tap([750, 360]);

    // The first tap on a card only reads it.
    let (card, gold) = ([130, 90], || browser.stored("profile.json").unwrap()["gold"].take());
    browser.tap(card);
    browser.see_lit("Broadheads", [130, 60]);
    assert_eq!(gold(), 500);
    browser.tap(card);
    browser.wait("the purchase", || (gold() == 450).then_some(()));
    browser.tap([50, 360]);
    (0..2).for_each(|_| browser.tap([80, 176]));

    let mana = |x| move |picture: &image::RgbImage| is_mana(picture[(x, 46)].0);
    browser.see("the battle", mana(60));
    browser.finger("Start", 0, [600, 200]);
    browser.finger("Start", 1, [42, 350]);
    browser.finger("Move", 1, [500, 250]);
    browser.finger("End", 1, [500, 250]);
    browser.see("mana spent", |picture| !mana(174)(picture));
    browser.see("five seconds' mana", mana(174));
    browser.finger("End", 0, [600, 200]);
    browser.tap([810, 35]);
    browser.see_lit("Resume", [280, 126]);
    browser.tap([560, 205]);
    let report = first_battle(&browser);
    assert_eq!(report["battle"]["totals"]["mana_spent"][0], 35.0);
    assert!(report["weapons"]["Bow"]["volleys"].as_u64() > Some(1), "{report}");
    assert_eq!(browser.ask("[scrollX, scrollY, visualViewport.scale]"), json!([0, 0, 1]));
}

/// A standard pad, as a browser shows one. `hold` waits until the game has looked at it.
const PAD: &str = "
    window.pad = Object.defineProperties(Object.create(Gamepad.prototype), Object.getOwnPropertyDescriptors({
        id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    }));
    window.looks = 0;
    navigator.getGamepads = () => (looks++, pad.connected ? [pad] : []);";

#[test]
fn a_pad_works_the_menus_and_the_bow_and_losing_it_pauses() {
    let browser = Browser::new();
    let change = |script: String| {
        browser.ask(&format!("{script}, looks = 0"));
        browser.wait_until("looks > 3");
    };
    let hold = |button: u8, down: bool| {
        change(format!("pad.buttons[{button}] = {{ pressed: {down}, value: +{down} }}"))
    };
    let press_a = || [true, false].map(|down| hold(0, down));
    browser.before_each_page(PAD);
    browser.open();
    browser.see_lit("Play", PLAY);
    press_a();
    browser.see_lit("stage 1", FIRST_STAGE);
    press_a();
    browser.see_lit("To the wall", TO_THE_WALL);
    press_a();
    browser.see("the battle", in_battle);
    change("pad.axes[1] = -1".to_owned());
    hold(7, true);
    press_a();
    see_five_seconds_pass(&browser);
    change("pad.connected = false".to_owned());
    browser.click("Retreat, on the pause screen", RETREAT);
    let bow = first_battle(&browser)["weapons"]["Bow"].take();
    assert!(bow["volleys"].as_u64() > Some(0) && bow["aim_degrees"].as_f64() > Some(0.0), "{bow}");
}
