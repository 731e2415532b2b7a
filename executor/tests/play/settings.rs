//! Settings, rest, and what a player is told when the game cannot start.

use crate::{
    game::{click, has_mana_again, in_battle, see_lit, simulate, stored},
    rig::{App, Screen},
    stormbow,
};
use serde_json::json;
use std::process::Command;

/// Waits for a second in which it uses at most a twentieth of a core.
fn see_it_rest(app: &mut App, when: &str) {
    app.wait(when, |app| {
        let before = app.busy_time();
        app.xdotool("sleep 1");
        (app.busy_time() - before <= 5).then_some(())
    });
}

#[test]
fn settings_are_saved_and_a_new_key_casts_and_the_game_rests_and_says_nothing() {
    let screen = Screen::new();
    let folder = screen.folder.path().join("stormbow");
    let mut app = screen.start(&mut stormbow());
    see_lit(&mut app, "Play", 640, 268);
    app.xdotool("windowminimize W");
    see_it_rest(&mut app, "rest when minimised");
    app.xdotool("windowactivate W");
    // The pointer's moves are lost until the window manager has put the window back.
    app.wait("the pointer's return", |app| {
        app.xdotool("mousemove --window W 641 536 mousemove --window W 640 536");
        let [red, green, _] = app.picture().at(640, 516);
        (red > 200 && green > 165).then_some(())
    });
    click(&mut app, "Settings", 640, 516);
    click(&mut app, "the middle of the music's slider", 404, 122);
    app.xdotool("key Down Left Down Down Return Down Return");
    click(&mut app, "lightning's key", 1000, 122);
    app.xdotool("key q");
    let saved = app.wait("the new key", |_| {
        stored(&folder.join("profile.json"))
            .map(|mut profile| profile["preferences"].take())
            .filter(|saved| saved["keys"] == json!({"lightning": "KeyQ"}))
    });
    assert_eq!(
        ["music_volume", "effects_volume", "shake", "flashes"].map(|key| saved[key].clone()),
        [json!(0.5), json!(0.9), json!(false), json!(false)]
    );

    app.xdotool("key Escape Return Return Return");
    app.see("the battle", in_battle);
    app.xdotool("key q");
    app.see("mana spent", |picture| picture.at(262, 52)[2] < 100);
    app.see("five seconds' mana", has_mana_again);
    app.xdotool("key Escape");
    see_it_rest(&mut app, "rest when paused");
    click(&mut app, "Retreat", 640, 404);
    let file = folder.join("replays/battle-1.json");
    app.wait("the replay", |_| stored(&file));
    assert_eq!(simulate(&["--replay"], &file)["battle"]["totals"]["mana_spent"][0], 35.0);
    assert_eq!((app.output(), app.close()), (String::new(), Some(0)));
}

#[test]
fn no_display_and_no_opengl_are_each_one_line() {
    let screen = Screen::new();
    let too_old = [("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "2.0")];
    for (variables, words) in
        [(&[("DISPLAY", "")][..], "no display"), (&too_old, "needs OpenGL 3.3")]
    {
        // A game that did start would never end.
        let mut command = Command::new("timeout");
        command.args(["60", env!("CARGO_BIN_EXE_stormbow")]);
        let output = screen.hosting(&mut command).envs(variables.iter().copied()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(words),
            "{said}"
        );
    }
}
