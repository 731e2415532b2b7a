//! `stormbow dev`, in a copy of the project whose files the tests edit.

use crate::{
    rig::{App, Picture, ProjectCopy, Rgb, Screen},
    scenes,
    window::{ARC, Range},
};
use std::time::Instant;

const STEP: &str = "game/kit/src/lightning/step.rs";
const SETTINGS: &str = "game/kit/src/lightning/settings.rs";
const FAILED: Rgb = [125, 25, 35];
/// Above the field, in `dev`'s window.
const MARGIN: usize = 68;
const SLOW_ARROWS: [&str; 3] =
    ["Arrows.speed=3", "Arrows.acceleration=-2.7", "Arrows.final_speed=0.001"];

fn dev<'a>(screen: &'a Screen, copy: &ProjectCopy, scene: &str) -> App<'a> {
    screen.start(copy.command(env!("CARGO_BIN_EXE_stormbow")).args([
        "dev",
        "--override-scene",
        scene,
    ]))
}

/// The still range with one volley hanging in the air.
fn volley_in_flight<'a>(screen: &'a Screen, copy: &ProjectCopy) -> (App<'a>, Range) {
    scenes::save_still_range(&copy.root.join("data/still.rgs"), &SLOW_ARROWS);
    let mut app = dev(screen, copy, "data/still.rgs");
    let range = Range::look(&mut app);
    range.click(&app, -10.0);
    app.see("five arrows", |picture| range.shows_fan(picture, -10.0));
    (app, range)
}

#[test]
fn each_saved_change_to_the_code_goes_live_with_the_arrows_still_in_flight() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let (mut app, range) = volley_in_flight(&screen, &copy);
    let expect = |app: &mut App, color: Rgb, failed: bool| {
        let notice = |picture: &Picture| (picture.count(FAILED) > 5000) == failed;
        app.see(&format!("a {color:?} arc"), |picture| {
            picture.count(color) > 1000 && notice(picture) && range.shows_fan(picture, -10.0)
        });
    };

    copy.edit(STEP, "color: *self.color,", "color: Color::opaque(255, 0, 255),");
    expect(&mut app, [255, 0, 255], false);

    // A new field.
    copy.edit(
        SETTINGS,
        "pub struct Lightning {",
        "pub struct Lightning {\n/// New.\npub hue: InheritableVariable<Color>,",
    );
    copy.edit(
        SETTINGS,
        "ends: Default::default(),",
        "ends: Default::default(), hue: Color::opaque(0, 255, 255).into(),",
    );
    copy.edit(STEP, "Color::opaque(255, 0, 255)", "*self.hue");
    expect(&mut app, [0, 255, 255], false);

    // A compile error, and then the rename that mends it.
    copy.edit(STEP, "*self.hue", "*self.shade");
    app.hear("no field `shade`", 1);
    expect(&mut app, [0, 255, 255], true);
    copy.edit(SETTINGS, "hue: Color::opaque(0, 255, 255)", "hue: Color::opaque(255, 255, 0)");
    copy.edit(SETTINGS, "hue:", "shade:");
    expect(&mut app, [255, 255, 0], false);

    // Code that would lose a script in use is refused.
    copy.edit(SETTINGS, "f72a4d90", "00000000");
    app.hear("uses Lightning, and the new code has no script with its UUID", 1);
    expect(&mut app, [255, 255, 0], true);

    assert_eq!(app.close(), Some(0));
    let files = ProjectCopy::target_folder().join("debug").read_dir().unwrap();
    assert!(
        files
            .map(|file| file.unwrap().file_name())
            .all(|name| !name.to_string_lossy().starts_with("reloaded-"))
    );
}

#[test]
fn a_panic_in_reloaded_code_shows_the_red_notice_and_the_last_good_code_goes_on() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let (mut app, range) = volley_in_flight(&screen, &copy);
    // A kit script's step, another script's update, a render pass, and the plugin.
    for (round, (file, line)) in (1..).zip([
        ("game/kit/src/weapon/pattern.rs", "    let middle = count"),
        ("game/src/range/patrol.rs", "        let (graph, state) ="),
        ("game/kit/src/render/mod.rs", "        let mut pace ="),
        ("game/src/screens/hud/labels.rs", "    let Some(camera) ="),
    ]) {
        let broken = format!("std::hint::black_box(vec![1][std::hint::black_box(3)]);{line}");
        copy.edit(file, line, &broken);
        app.hear(&format!("the code panicked at {file}"), 1);
        app.hear("the last good version is still running", round);
        app.see("the notice", |picture| {
            picture.count(FAILED) > 5000
                && picture.count(ARC) > 100
                && range.shows_fan(picture, -10.0)
        });
        copy.edit(file, &broken, line);
    }
    copy.edit(STEP, "color: *self.color,", "color: Color::opaque(255, 0, 255),");
    app.see("mended code", |picture| {
        picture.count([255, 0, 255]) > 1000 && picture.count(FAILED) < 5000
    });
    assert_eq!(app.close(), Some(0));
}

#[test]
fn saved_data_applies_live_and_a_changed_structure_restarts_the_scene() {
    let screen = Screen::new();
    let copy = ProjectCopy::of_the_data();
    let (mut app, range) = volley_in_flight(&screen, &copy);
    let scene = copy.root.join("data/still.rgs");
    let with =
        |settings: &[&str]| scenes::save_still_range(&scene, &[&SLOW_ARROWS, settings].concat());

    with(&["Arc.color=255,0,255"]);
    app.see("a new colour", |picture| {
        picture.count([255, 0, 255]) > 1000 && range.shows_fan(picture, -10.0)
    });

    // The wisp, which the arc ends on, moves down by 60 px.
    copy.edit("data/still.rgs", "-0.5; 2.4; 1.5", "-0.5; 1.8; 1.5");
    app.see("a moved end", |picture| {
        picture.at(670, 178 + MARGIN) == [255, 0, 255] && range.shows_fan(picture, -10.0)
    });

    copy.edit("data/still.rgs", "Speed[Value<f32:3>", "Speed[Value<f32:NaN>");
    app.hear("data/still.rgs: node \"Arrows\": BulletPool.speed is NaN", 1);
    app.see("the notice", |picture| {
        picture.count(FAILED) > 5000 && range.shows_fan(picture, -10.0)
    });

    std::fs::copy(copy.root.join("data/scenes/range.rgs"), &scene).unwrap();
    app.hear("opened the scene again", 1);
    app.see("the dummies", |picture| picture.count(ARC) > 100 && picture.count(FAILED) < 5000);

    // Instances follow their prefab, and sprites their texture.
    copy.edit(
        "data/prefabs/dummy.rgs",
        "Size[Value<vec2f32:0.4; 0.9>",
        "Size[Value<vec2f32:0.8; 1.8>",
    );
    app.xdotool("key F3");
    app.see("larger hit boxes", |picture| picture.count([90, 255, 130]) > 2500);
    let sun = app.picture().at(822, 165 + MARGIN);
    std::fs::copy(
        copy.root.join("data/textures/panel.png"),
        copy.root.join("data/textures/backdrop.png"),
    )
    .unwrap();
    app.see("a new backdrop", |picture| Picture::distance(picture.at(822, 165 + MARGIN), sun) > 80);
    assert_eq!(app.close(), Some(0));
}

#[test]
#[ignore = "takes minutes; run it with --ignored --nocapture"]
fn fifty_reloads_of_fifty() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let (mut app, range) = volley_in_flight(&screen, &copy);
    let (mut old, mut seconds, mut memory) = ("*self.color".to_owned(), Vec::new(), Vec::new());
    for round in 1..=50u8 {
        let color = [255, round * 5, 255 * (round % 2)];
        let new = format!("Color::opaque({}, {}, {})", color[0], color[1], color[2]);
        let start = Instant::now();
        copy.edit(STEP, &format!("color: {old},"), &format!("color: {new},"));
        app.hear("Reloaded code", round.into());
        seconds.push(start.elapsed().as_secs_f32());
        app.see("the new colour", |picture| {
            picture.count(color) > 1000 && range.shows_fan(picture, -10.0)
        });
        memory.push(app.memory());
        old = new;
    }
    let report = |part: &str, mut seconds: Vec<f32>| {
        seconds.sort_by(f32::total_cmp);
        let (median, worst) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        println!("save to live in {part}: median {median:.1} s, worst {worst:.1} s");
    };
    report("the kit", seconds);
    println!("{:.1} MB a reload", (memory[49] - memory[0]) / 49.0);
    let in_the_game = (51..=70).map(|round| {
        let (start, speed) = (Instant::now(), "PUSH_SPEED: f32 =");
        copy.edit("game/src/battle/horde/enemy.rs", speed, &format!("{speed} 0.1 +"));
        app.hear("Reloaded code", round);
        start.elapsed().as_secs_f32()
    });
    report("the game", in_the_game.collect());
    assert_eq!(app.close(), Some(0));
}

#[test]
#[ignore = "a measurement; run it with --ignored --nocapture"]
fn three_new_fields_of_a_battle_type_go_live() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let (mut app, _) = volley_in_flight(&screen, &copy);
    for round in 1..=3 {
        let (start, head) = (Instant::now(), "pub struct Enemy {");
        copy.edit("game/src/battle/horde/enemy.rs", head, &format!("{head} pub new_{round}: f32,"));
        app.hear("Reloaded code", round);
        println!("save to live with a new field: {:.1} s", start.elapsed().as_secs_f32());
    }
    assert_eq!(app.close(), Some(0));
}

#[test]
#[ignore = "a measurement; run it with --ignored --nocapture"]
fn the_stress_scene_keeps_its_bullets_through_a_reload() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    let mut app = dev(&screen, &copy, "data/scenes/stress.rgs");
    app.see("the swarm", |picture| picture.find(|_, _, [.., blue]| blue > 150).len() > 100_000);
    let report = "println!(\"flying {}\", pool.counts().flying / 10_000);\nlet directions =";
    copy.edit("game/src/range/swarm.rs", "let directions =", report);
    app.hear("Reloaded code", 1);
    app.hear("flying", 1);
    let line =
        |start: &str| app.output().lines().find(|line| line.starts_with(start)).unwrap().to_owned();
    assert_eq!(line("flying"), "flying 9", "all but those that ended in the last tick");
    println!("{}", line("Reloaded"));
}
