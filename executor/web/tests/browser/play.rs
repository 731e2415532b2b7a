//! The campaign, its storage and its replays.

use crate::rig::{Browser, Point, simulate};
use image::RgbImage;
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

pub const PLAY: Point = [640, 268];
const REPLAYS: Point = [640, 454];
const SETTINGS: Point = [640, 516];
pub const FIRST_STAGE: Point = [142, 295];
pub const TO_THE_WALL: Point = [1100, 644];
const RESEARCH: Point = [1100, 644];
const BROADHEADS: Point = [200, 112];
pub const RETREAT: Point = [640, 404];
/// It has 500 gold, and has won two stages.
pub const RICH: &str = r#"localStorage["stormbow/profile.json"] ??=
    '{"version": 1, "data": {"gold": 500, "spent": 0, "levels": {}, "bow": "warden",' +
    '"stars": [3, 3], "best_score": 0, "preferences": {"hide_hints": true}}}';"#;

/// The mana bar is the only bright blue in its corner.
pub fn is_mana([red, _, blue]: [u8; 3]) -> bool {
    blue > 170 && red < 70
}

pub fn in_battle(picture: &RgbImage) -> bool {
    is_mana(picture[(60, 52)].0)
}

/// After a spell, mana shows when a battle has gone on for long enough to have its replay kept.
pub fn see_five_seconds_pass(browser: &Browser) {
    browser.see("mana spent", |picture| !is_mana(picture[(250, 52)].0));
    browser.see("mana back", |picture| is_mana(picture[(250, 52)].0));
}

fn profile_with(browser: &Browser, gold: u32) -> Value {
    browser.wait("the gold", || {
        browser.stored("profile.json").filter(|profile| profile["gold"] == gold)
    })
}

/// The first battle's replay as a file, and what the desktop makes of it, which must be the same.
pub fn first_battle(browser: &Browser) -> Value {
    let replay = browser.wait("the replay", || browser.stored("replays/battle-1.json"));
    let file = browser.folder.path().join("battle.json");
    fs::write(&file, json!({ "version": 1, "data": replay }).to_string()).unwrap();
    let report = simulate("--replay", &file);
    assert_eq!((&report["hash"], &report["replay"]["same_rules"]), (&replay["hash"], &json!(true)));
    report
}

#[test]
fn a_battle_is_won_and_a_purchase_is_there_after_a_reload() {
    let browser = Browser::new();
    browser.open();
    browser.click("Play", PLAY);
    browser.click("stage 1", FIRST_STAGE);
    browser.click("To the wall", TO_THE_WALL);
    browser.see("the battle", in_battle);
    // It shoots at the trudger nearest the wall, which it finds by its green skin.
    browser.mouse("Pressed", [900, 450]);
    let profile = browser.wait("the end of the battle", || {
        let picture = browser.picture();
        let skin = picture.enumerate_pixels().filter(|&(x, y, &image::Rgb([red, green, blue]))| {
            x > 130 && (225..650).contains(&y) && green > 150 && green - 40 > red && blue < 100
        });
        if let Some((x, y)) = skin.map(|(x, y, _)| (x, y)).min() {
            browser.mouse("Moved", [x + 8, y + 8]);
            browser.key(if x < 900 { "Digit1" } else { "KeyZ" });
        }
        browser.stored("profile.json")
    });
    browser.mouse("Released", [900, 450]);
    assert_eq!(
        (&profile["gold"], first_battle(&browser)["outcome"].as_str()),
        (&json!(90), Some("won"))
    );
    browser.click("Research", [360, 620]);
    browser.click("Broadheads", BROADHEADS);
    assert_eq!(profile_with(&browser, 40)["levels"], json!({ "damage": 1 }));

    browser.open();
    browser.click("Continue", PLAY);
    browser.click("Research", RESEARCH);
    browser
        .see("one gold pip", |picture| picture[(125, 174)][0] > 150 && picture[(138, 174)][0] < 60);
    assert_eq!(browser.ask("heard"), json!([]));

    browser.open();
    browser.click("Replays", REPLAYS);
    browser.click("Save", [1150, 120]);
    let saved = simulate("--replay", &browser.download("stormbow-battle-1.json"));
    assert_eq!(saved["hash"], first_battle(&browser)["hash"]);
}

#[test]
fn a_replay_from_the_desktop_ends_on_its_hash() {
    let browser = Browser::new();
    let file = browser.folder.path().join("desktop.json");
    let hash = simulate("--stage 27 --bot --ticks 2400 --record", &file)["hash"].take();
    browser.open();
    browser.click("Replays", REPLAYS);
    browser.click("Open a file", RESEARCH);
    browser.choose(&file);
    browser.see("the battle", in_battle);
    (0..2).for_each(|_| browser.key("KeyF"));
    let line = browser.wait("its end", || browser.ask("heard[0]").as_str().map(str::to_owned));
    assert!(
        line.contains(&format!("after 2400 ticks with hash {}", hash.as_str().unwrap())),
        "{line}"
    );
}

#[test]
fn a_run_goes_on_from_its_pick_and_a_runs_replay_ends_on_its_hash() {
    let browser = Browser::new();
    let profile = include_str!("../../../../game/tests/fixtures/profile-2.json");
    browser.before_each_page(&format!("localStorage['stormbow/profile.json'] ??= `{profile}`"));
    browser.open();
    browser.click("Storm run", [640, 330]);
    browser.click("Continue", TO_THE_WALL);
    browser.click("the second boon", [640, 138]);
    browser.see("the battle", in_battle);
    let start = browser.stored("profile.json").unwrap()["runs"]["storm"]["start"].take();
    assert_eq!((&start["wave"], start["boons"].as_array().unwrap().len()), (&json!(2), 2));

    let file = browser.folder.path().join("run.json");
    let hash = simulate("--run --seed 3 --bot --ticks 3900 --record", &file)["hash"].take();
    browser.open();
    browser.click("Replays", REPLAYS);
    browser.click("Open a file", RESEARCH);
    browser.choose(&file);
    browser.see("the battle", in_battle);
    browser.click("near the timeline's end", [1090, 658]);
    let line = browser.wait("its end", || browser.ask("heard[0]").as_str().map(str::to_owned));
    assert!(line.contains(hash.as_str().unwrap()), "{line}");
}

#[test]
fn a_hidden_tab_pauses_and_two_tabs_lose_nothing() {
    let browser = Browser::new();
    browser.before_each_page(RICH);
    browser.open();
    browser.click("Continue", PLAY);
    browser.click("stage 1", FIRST_STAGE);
    browser.see("the battle", in_battle);
    browser.key("Digit1");
    see_five_seconds_pass(&browser);

    let first = browser.new_tab();
    browser.open();
    browser.click("Continue", PLAY);
    browser.click("Research", RESEARCH);
    browser.click("Broadheads", BROADHEADS);
    profile_with(&browser, 450);

    browser.turn_to(first);
    browser.click("Retreat, on the pause screen", RETREAT);
    first_battle(&browser);
    browser.click("Research", RESEARCH);
    browser.click("Quick draw", [200, 202]);
    assert_eq!(profile_with(&browser, 390)["levels"], json!({ "damage": 1, "rate": 1 }));
}

#[test]
fn a_desktops_profile_is_imported_and_exported() {
    let browser = Browser::new();
    let file =
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../game/tests/fixtures/profile-1.json");
    browser.open();
    browser.click("Settings", SETTINGS);
    browser.click("Import progress", [1130, 644]);
    browser.choose(&file.canonicalize().unwrap());
    browser.click("Use the file's", [640, 436]);
    assert_eq!(profile_with(&browser, 75)["stars"], json!([3, 2, 1]));
    browser.click("Back", [130, 644]);
    browser.click("Settings", SETTINGS);
    browser.click("Export progress", [900, 644]);
    let [exported, original] = [browser.download("stormbow-profile.json"), file].map(|file| {
        serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()["data"].take()
    });
    for field in ["gold", "spent", "levels", "bow", "stars"] {
        assert_eq!(exported[field], original[field]);
    }
}

#[test]
fn blocked_or_full_storage_says_so_and_play_goes_on() {
    let blocked =
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })";
    let full = "for (let size = 1 << 22; size; size >>= 1) try { localStorage[size] = 'x'.repeat(size) } catch {}";
    for script in [blocked, full] {
        let browser = Browser::new();
        browser.before_each_page(script);
        browser.open();
        // That it is full shows only when something is saved.
        if script == full {
            browser.click("Settings", SETTINGS);
            browser.click("Shake", [300, 314]);
            browser.key("Escape");
        }
        let is_red = |&image::Rgb([red, green, _]): &image::Rgb<u8>| red > 130 && green < 80;
        browser.see("the message", |picture| (400..880).all(|x| is_red(&picture[(x, 20)])));
        browser.click("Play", PLAY);
        browser.click("stage 1", FIRST_STAGE);
        browser.click("To the wall", TO_THE_WALL);
        browser.see("the battle", |picture| is_mana(picture[(60, 52)].0));
    }
}
