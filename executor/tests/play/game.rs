//! The whole game in a window, by mouse and by keys.

use crate::{
    rig::{App, Picture, ProjectCopy, Rgb, Screen},
    stormbow,
};
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};

pub fn stored(file: &Path) -> Option<Value> {
    Some(serde_json::from_slice::<Value>(&fs::read(file).ok()?).unwrap()["data"].take())
}

/// Waits for the gold edge of the lit button, whose top passes through a pixel.
pub fn see_lit(app: &mut App, what: &str, x: usize, top: usize) {
    let is_gold = |[red, green, blue]: Rgb| red > 200 && green > 165 && red - 60 > blue;
    app.see(what, |picture| (top - 2..top + 4).any(|y| is_gold(picture.at(x, y))));
}

pub fn click(app: &mut App, what: &str, x: usize, top: usize) {
    app.xdotool(&format!("mousemove --window W {x} {}", top + 20));
    see_lit(app, what, x, top);
    app.xdotool("click 1");
}

/// The mana bar is the only bright blue in its corner.
pub fn in_battle(picture: &Picture) -> bool {
    let [red, _, blue] = picture.at(60, 52);
    blue > 170 && red < 70
}

/// After a spell, this shows that the battle has gone on for long enough to have its replay kept.
pub fn has_mana_again(picture: &Picture) -> bool {
    picture.at(250, 52)[2] > 170
}

pub fn simulate(arguments: &[&str], file: &Path) -> Value {
    serde_json::from_slice(
        &stormbow().arg("simulate").args(arguments).arg(file).output().unwrap().stdout,
    )
    .unwrap()
}

#[test]
fn from_the_title_through_stage_1_to_a_purchase_that_is_there_next_time() {
    let screen = Screen::new();
    let folder = screen.folder.path().join("stormbow");
    let mut app = screen.start(&mut stormbow());
    click(&mut app, "Play", 640, 268);
    click(&mut app, "stage 1", 142, 295);
    click(&mut app, "To the wall", 1100, 644);
    app.see("the battle", in_battle);

    // It shoots at the trudger nearest the wall, which it finds by its green skin.
    app.xdotool("mousemove --window W 900 450 mousedown 1");
    let profile = app.wait("the end of the battle", |app| {
        let skin = app.picture().find(|x, y, [r, g, b]| {
            x > 130 && (225..650).contains(&y) && g > 150 && g - 40 > r && b < 100
        });
        if let Some(&(x, y)) = skin.iter().min() {
            app.xdotool(&format!(
                "mousemove --window W {} {}{}",
                x + 8,
                y + 8,
                if x < 900 { " key 1" } else { "" }
            ));
        }
        stored(&folder.join("profile.json"))
    });
    assert_eq!((&profile["gold"], profile["stars"].as_array().unwrap().len()), (&json!(90), 1));
    app.xdotool("mouseup 1");
    click(&mut app, "Research", 360, 620);
    click(&mut app, "Broadheads", 200, 112);
    let bought = app.wait("the purchase", |_| {
        stored(&folder.join("profile.json")).filter(|profile| profile["gold"] == 40)
    });
    assert_eq!(bought["levels"], json!({"damage": 1}));
    assert_eq!(app.close(), Some(0));

    // By keys alone: the first pip of Broadheads is gold.
    let mut app = screen.start(&mut stormbow());
    see_lit(&mut app, "Continue", 640, 268);
    app.xdotool("key Return");
    see_lit(&mut app, "stage 2", 251, 212);
    app.xdotool("key Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Return");
    app.see("the level that was bought", |picture| {
        picture.at(125, 174)[0] > 150 && picture.at(138, 174)[0] < 60
    });

    let file = folder.join("replays/battle-1.json");
    assert_eq!(simulate(&["--replay"], &file)["hash"], stored(&file).unwrap()["hash"]);
}

#[test]
fn buttons_never_fire_the_bow_and_keys_do_and_lost_focus_pauses() {
    let screen = Screen::new();
    let mut app = screen.start(&mut stormbow());
    see_lit(&mut app, "Play", 640, 268);
    app.xdotool("key Return Return Return");
    app.see("the battle", in_battle);
    click(&mut app, "the speed", 1180, 8);
    // A spell is dragged from its icon.
    app.xdotool("mousemove --window W 200 675 mousedown 1 mousemove --window W 700 400 mouseup 1");
    app.see("mana spent", |picture| picture.at(262, 52)[2] < 100);
    app.see("five seconds' mana", has_mana_again);
    app.xdotool("keydown Up sleep 0.6 keyup Up key space sleep 0.6 windowminimize W sleep 1 windowactivate W");

    click(&mut app, "Retreat, on the pause screen", 640, 404);
    let file = screen.folder.path().join("stormbow/replays/battle-1.json");
    app.wait("the replay", |_| stored(&file));
    let report = simulate(&["--replay"], &file);
    assert_eq!(
        (&report["weapons"]["Bow"]["volleys"], &report["battle"]["totals"]["mana_spent"][0]),
        (&json!(1), &json!(35.0))
    );
    assert!(report["weapons"]["Bow"]["aim_degrees"].as_f64() > Some(0.0), "{report}");
}

#[test]
fn a_replay_ends_on_the_same_hash_in_the_window_at_any_speed_and_across_a_hot_reload() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let file = screen.folder.path().join("battle.json");
    let watch = |command: &mut Command, ticks: &str, meanwhile: &dyn Fn(&mut App)| {
        let hash =
            simulate(&["--stage", "15", "--bot", "--ticks", ticks, "--record"], &file)["hash"]
                .take();
        let mut app = screen.start(command.arg("--replay").arg(&file));
        app.resize(1280, 720);
        app.see("the battle", in_battle);
        meanwhile(&mut app);
        app.hear("The replay ended", 1);
        assert!(
            app.output()
                .contains(&format!("after {ticks} ticks with hash {}", hash.as_str().unwrap())),
            "{}",
            app.output()
        );
    };
    watch(&mut stormbow(), "700", &|_| {});
    watch(&mut stormbow(), "2400", &|app| _ = app.xdotool("key f f"));
    watch(copy.command(env!("CARGO_BIN_EXE_stormbow")).arg("dev"), "1500", &|app| {
        // Paused, so that however long the build takes, the reload falls within the battle.
        app.xdotool("key f f sleep 2 key Escape");
        copy.edit(
            "game/src/screens/widgets/style.rs",
            "opaque(247, 236, 212)",
            "opaque(255, 0, 255)",
        );
        app.see("the pause screen in the new colour", |picture| picture.count([255, 0, 255]) > 500);

        let (enemy, last) = ("game/src/battle/horde/enemy.rs", "    pub traits: Traits,\n");
        let original = copy.read(enemy);
        copy.edit(enemy, last, "");
        copy.edit(enemy, "pub struct Enemy {\n", &format!("pub struct Enemy {{\n{last}"));
        app.hear("The battle is carried over", 2);
        app.xdotool("key Return sleep 1 key Escape");
        copy.edit(enemy, "pub struct Enemy {\n", "pub struct Enemy {\npub rage: f32,\n");
        app.hear("The battle is fought again from its orders", 1);
        // The hash is of the fields as the code has them.
        fs::write(copy.root.join(enemy), original).unwrap();
        app.hear("Reloaded code", 4);
        app.xdotool("key Return");
    });
}

#[test]
fn sigterm_saves_a_mods_battle_in_the_mods_own_folder() {
    let screen = Screen::new();
    let (folder, files) = (screen.folder.path().join("stormbow"), screen.folder.path().join("弓"));
    fs::create_dir(&files).unwrap();
    let mut app = screen.start(stormbow().arg("--data").arg(&files));
    see_lit(&mut app, "Play", 640, 268);
    app.xdotool("key Return Return Return");
    app.see("the battle", in_battle);
    app.xdotool("key 1");
    app.see("mana spent", |picture| picture.at(262, 52)[2] < 100);
    app.see("five seconds' mana", has_mana_again);
    assert_eq!(app.terminate(), Some(0));
    let report = simulate(&["--replay"], &folder.join("mods/弓/replays/battle-1.json"));
    assert_eq!(report["battle"]["totals"]["mana_spent"][0], 35.0);
    assert!(!folder.join("replays").exists() && !folder.join("profile.json").exists());
}

#[test]
fn a_shader_that_does_not_compile_is_named_once_and_the_field_is_drawn() {
    let screen = Screen::new();
    let shader = screen.folder.path().join("mod/shaders/flat.shader");
    fs::create_dir_all(shader.parent().unwrap()).unwrap();
    let broken = include_str!("../../../data/shaders/flat.shader").replace("* color;", "* colour;");
    fs::write(&shader, broken).unwrap();
    let mut app = screen.start(stormbow().arg("--data").arg(screen.folder.path().join("mod")));
    see_lit(&mut app, "Play", 640, 268);
    app.xdotool("key Return Return Return");
    app.see("the lit field", |picture| in_battle(picture) && picture.at(700, 500)[1] > 30);
    let said = app.output();
    let cause = format!("{}: it does not compile", shader.display());
    assert!(
        said.lines().count() == 1 && said.contains(&cause) && said.contains("colour"),
        "{said}"
    );
}

#[test]
fn a_run_is_recorded_as_one_replay_which_the_window_can_seek_to_its_end() {
    let screen = Screen::new();
    let file = screen.folder.path().join("run.json");
    let played =
        simulate(&["--run", "--difficulty", "2", "--bot", "--ticks", "8000", "--record"], &file);
    assert_eq!((&played["ticks"], &played["run"]["waves"]), (&json!(8000), &json!(2)));
    assert!(stored(&file).unwrap()["report"]["kills"].as_u64() > Some(0));
    let replayed = simulate(&["--replay"], &file);
    assert_eq!((&replayed["hash"], &replayed["run"]), (&played["hash"], &played["run"]));

    let mut app = screen.start(stormbow().arg("--replay").arg(&file));
    app.see("the battle", in_battle);
    click(&mut app, "near the timeline's end", 1115, 658);
    app.hear(played["hash"].as_str().unwrap(), 1);
}
