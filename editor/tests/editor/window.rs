//! The editor in a window: previews, reloads and saving.

use crate::rig::{App, Picture, ProjectCopy, Screen};

const RANGE: &str = "data/scenes/range.rgs";
const HITBOX: [u8; 3] = [90, 255, 130];

fn open<'a>(screen: &'a Screen, copy: &ProjectCopy) -> App<'a> {
    let mut app = screen.start(copy.command(env!("CARGO_BIN_EXE_editor")).arg(RANGE));
    // Upright outlines of the hit boxes show that the previews are drawn, and in 2D.
    app.see("the previews", |picture| {
        picture.find(|_, _, pixel| Picture::distance(pixel, HITBOX) < 40).len() > 700
    });
    app
}

/// The editor reads the modifier keys once a frame, so Ctrl stays down until it has saved.
pub fn save(app: &mut App, times: usize) {
    // A click on the menu bar first, because keys go nowhere until something has the focus.
    app.xdotool("mousemove --window W 900 10 sleep 1 click 1 keydown ctrl sleep 1 key s");
    app.hear("was successfully saved!", times);
    app.xdotool("keyup ctrl");
}

fn reload(app: &mut App, copy: &ProjectCopy, round: u8) {
    let file = "game/kit/src/outlines.rs";
    let old = copy
        .read(file)
        .lines()
        .find(|line| line.starts_with("pub const HITBOX"))
        .unwrap()
        .to_owned();
    let color = [255, 0, round * 25];
    copy.edit(
        file,
        &old,
        &format!("pub const HITBOX: Color = Color::opaque(255, 0, {});", color[2]),
    );
    app.see("the new outlines", |picture| picture.count(color) > 300);
}

#[test]
fn a_second_start_previews_and_a_reload_leave_the_saved_scene_as_it_was() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    drop(open(&screen, &copy));
    let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));

    // A panic in a preview leaves the editor running.
    let (file, line) = ("game/kit/src/preview.rs", "    render::install(graphics);");
    let broken = format!("assert!(seconds < 0.0);{line}");
    copy.edit(file, line, &broken);
    app.hear("the code panicked at game/kit/src/preview.rs", 1);
    copy.edit(file, &broken, line);
    reload(&mut app, &copy, 1);
    save(&mut app, 1);
    assert!(copy.read(RANGE) == before);
    assert_eq!(app.close(), Some(0));
}

#[test]
fn a_scene_with_an_unknown_script_is_never_saved_over() {
    let screen = Screen::new();
    let copy = ProjectCopy::of_the_data();
    copy.edit(RANGE, "d41f8b27", "00000001");
    let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));
    app.hear("range.rgs: node \"Bow\": script 00000001-", 1);
    // The warning is a modal box in the middle of the window; this is its OK button.
    let (x, y) = (app.size.0 / 2, app.size.1 / 2 + 231);
    app.xdotool(&format!("mousemove --window W {x} {y} sleep 1 click 1 sleep 1"));
    save(&mut app, 1);
    assert!(
        copy.read(RANGE) == before && copy.read("data/scenes/range.copy-1.rgs").contains("Arrows")
    );
}

#[test]
#[ignore = "takes minutes; run it with --ignored --nocapture"]
fn ten_reloads_of_ten() {
    let screen = Screen::new();
    let copy = ProjectCopy::new();
    // The first start builds the copy's plugin, so the second is the one that is timed.
    drop(open(&screen, &copy));
    let began = std::time::Instant::now();
    let (before, mut app) = (copy.read(RANGE), open(&screen, &copy));
    println!("start to previews: {:.1} s", began.elapsed().as_secs_f32());
    let mut memory = Vec::new();
    for round in 1..=10 {
        reload(&mut app, &copy, round);
        memory.push(app.memory());
    }
    save(&mut app, 1);
    assert!(copy.read(RANGE) == before);
    let times: Vec<_> = app
        .output()
        .lines()
        .filter_map(|line| line.strip_prefix("Reloaded code in ").map(str::to_owned))
        .collect();
    println!(
        "save to live in the kit: {}; {:.1} MB a reload",
        times.join(", "),
        (memory[9] - memory[0]) / 9.0
    );
}
