//! `docs/tutorial.md`, followed step by step with the mouse and the keys.

use crate::{
    rig::{App, Picture, ProjectCopy, Rgb, Screen},
    window::save,
};
use std::{env, fs, os::unix::fs::PermissionsExt, path::Path};

const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const HEXER: &str = "data/prefabs/monsters/hexer.rgs";
const STAGES: &str = "data/campaign/stages.toml";
/// By this tick the hexers have come within range.
const STONES_FLY: u32 = 1100;
const LIMITS: Rgb = [255, 110, 90];
const CHOSEN_WAVE: Rgb = [190, 135, 40];

/// The copy cannot build the game's program without overwriting the real one. So its `cargo` runs
/// that, on the copy's data. Its build takes a second, as the editor cannot close the build's window
/// in the update that opens it.
fn path_with_a_stand_in(folder: &Path) -> String {
    let game = Path::new(env!("CARGO_BIN_EXE_editor")).with_file_name("stormbow");
    let script = format!(
        "#!/bin/sh\n[ $1 = run ] || exec sleep 1\nshift 5\n[ $1 = dev ] || set -- \"$@\" --data data\nexec {game:?} \"$@\"\n"
    );
    fs::write(folder.join("cargo"), script).unwrap();
    fs::set_permissions(folder.join("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    format!("{}:{}", folder.display(), env::var("PATH").unwrap())
}

fn click(app: &App, [x, y]: [u32; 2]) {
    app.xdotool(&format!("mousemove --window W {x} {y} sleep 0.8 click 1 sleep 1.2"));
}

fn drag(app: &App, [x, y]: [u32; 2], [to_x, to_y]: [u32; 2]) {
    app.xdotool(&format!("mousemove --window W {x} {y} sleep 0.8 mousedown 1 sleep 1.2"));
    app.xdotool(&format!("mousemove --window W {to_x} {to_y} sleep 1.2 mouseup 1 sleep 1.2"));
}

/// Waits for the game's window, and gives its number.
fn game(app: &mut App) -> String {
    app.wait("the game", |app| {
        Some(app.xdotool("search --onlyvisible --name ^Stormbow$")).filter(|id| !id.is_empty())
    })
}

/// Waits until the game has come to a stop some times, and gives the last one's tick and hash.
fn stop(app: &mut App, times: usize) -> (u32, String) {
    app.hear("with hash", times);
    let output = app.output();
    let words: Vec<_> =
        output.lines().rfind(|line| line.starts_with("At tick")).unwrap().split(' ').collect();
    (words[2].parse().unwrap(), words[8].to_owned())
}

#[test]
fn a_newcomer_makes_a_monster_with_a_pattern_puts_it_in_a_new_stage_and_tunes_it() {
    let (screen, copy) = (Screen::new(), ProjectCopy::of_the_data());
    let pattern = TUTORIAL.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    fs::write(copy.root.join(HEXER), copy.read("data/prefabs/monsters/slinger.rgs")).unwrap();
    fs::write(copy.root.join("data/patterns/hex.xml"), pattern).unwrap();
    let (path, shipped) = (path_with_a_stand_in(screen.folder.path()), copy.read(STAGES));
    let mut app =
        screen.start(copy.command(env!("CARGO_BIN_EXE_editor")).env("PATH", path).arg(HEXER));
    let has = |color: Rgb, least: usize| move |picture: &Picture| picture.count(color) > least;
    app.see("the pool's bounds", has([90, 170, 255], 2000));

    click(&app, [75, 117]);
    app.see("the weapon's handle", |picture| picture.at(851, 619) == LIMITS);
    click(&app, [1529, 131]);
    click(&app, [1949, 237]);
    app.hear("lash.xml was loaded", 1);
    app.xdotool("sleep 1 type --delay 200 hex");
    app.xdotool("sleep 2");
    click(&app, [888, 476]);
    click(&app, [992, 775]);
    drag(&app, [851, 619], [780, 590]);
    app.see("the handle moved", |picture| picture.at(851, 619) != LIMITS);
    app.xdotool("keydown ctrl sleep 1 key z sleep 1 keyup ctrl");
    app.see("the handle back", |picture| picture.at(851, 619) == LIMITS);

    // Play, and then a box of the inspector is ticked while it plays.
    click(&app, [1255, 65]);
    game(&mut app);
    app.xdotool("sleep 2 windowactivate --sync W");
    click(&app, [1713, 782]);
    save(&mut app, 2);
    app.hear("Reloaded data", 1);
    assert!(copy.read(HEXER).contains("ShowsLoaded[Value<bool:true>"));
    click(&app, [1311, 65]);

    click(&app, [340, 12]);
    app.see("the waves panel", has(CHOSEN_WAVE, 2000));
    click(&app, [380, 97]);
    drag(&app, [422, 140], [300, 290]);
    drag(&app, [340, 292], [370, 292]);
    let wave = "    { hexer = { count = 10, lane = \"middle\", at = 2 } },\n";
    app.wait("the new wave", |_| copy.read(STAGES).contains(wave).then_some(()));
    assert!(copy.read(STAGES).starts_with(shipped.split("# Open once").next().unwrap()));
    click(&app, [1072, 97]);
    app.hear("The bot won 20 of 20", 1);

    click(&app, [956, 97]);
    let (game, mut stops) = (game(&mut app), app.output().matches("with hash").count());
    app.xdotool(&format!("windowactivate --sync {game}"));
    let before = loop {
        app.xdotool("sleep 4 key comma");
        stops += 1;
        match stop(&mut app, stops) {
            (..STONES_FLY, _) => app.xdotool("key k"),
            moment => break moment,
        };
    };
    copy.edit("data/patterns/hex.xml", "<speed>2</speed>", "<speed>4</speed>");
    let after = stop(&mut app, stops + 1);
    assert!(before.0 == after.0 && before.1 != after.1, "{before:?} {after:?}");
    assert!(!app.output().contains("Failed to remap"), "{}", app.output());
}
