//! `simulate` and `check`.

use crate::stormbow;
use serde_json::{Value, json};
use std::{path::Path, process::Command};

fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str) -> (i32, String, String) {
    outcome(stormbow().args(arguments.split(' ')))
}

fn simulate(arguments: &str) -> Value {
    let (status, stdout, stderr) = run(&format!("simulate {arguments}"));
    assert_eq!((status, &*stderr), (0, ""));
    serde_json::from_str(&stdout).unwrap()
}

#[test]
fn simulate_prints_one_object_with_the_documented_keys() {
    let report = simulate("--scene data/scenes/range.rgs --hold 900,360 --set Sparks.reach=0");
    assert_eq!(
        (&report["ticks"], &report["outcome"], &report["debug_lines"]),
        (&json!(600), &json!("running"), &json!(177))
    );
    assert_eq!(report["weapons"], json!({"Bow": {"aim_degrees": 0.0, "loaded": 5, "volleys": 10}}));
    assert_eq!(
        report["lightning"],
        json!({"Strands": {"segments": 145}, "Arc": {"segments": 32}, "Sparks": {"segments": 0}})
    );
    let arrows = &report["pools"]["Arrows"];
    assert_eq!(
        (&arrows["capacity"], &arrows["fired"], &arrows["refused"]),
        (&json!(50), &json!(50), &json!(0))
    );
    assert!(arrows["hits"].as_u64() > Some(0) && arrows["flying"].as_u64() > Some(0));
}

#[test]
fn pattern_prints_its_bullets_and_check_finds_a_fault_that_shows_only_as_it_runs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shot.xml");
    let text = "<bulletml>\n<action label='top'><fire><speed>$rand / (1 - $rank)</speed><bullet/></fire></action></bulletml>";
    std::fs::write(&file, text).unwrap();
    let (status, stdout, _) = run(&format!(
        "pattern {} --ticks 11 --rank 0.75 --rand 0.5 --target -30,40 --dump",
        file.display()
    ));
    let expected = json!({"fired": 1, "alive": 1, "bullets": [[-12.0, 16.0]]});
    assert_eq!((status, serde_json::from_str::<Value>(&stdout).unwrap()), (0, expected));

    let (status, _, stderr) = run(&format!("check {}", file.display()));
    assert!(status == 1 && stderr.contains("shot.xml:2: it divides by zero"), "{stderr}");
    assert_eq!(run("pattern data/patterns/rose.xml --rand 0.5 --seed 2").0, 2);
}

#[test]
fn dump_gives_pixels_and_anticlockwise_angles() {
    let report = simulate(
        "--scene data/scenes/range.rgs --ticks 30 --hold 70,0 --dump --set Bow.bullets_per_volley=1 --set Bow.turn_seconds=0",
    );
    // The tip starts 72 px from the bow, and flies 250 px in half a second.
    let [x, y, heading] =
        serde_json::from_value::<[f64; 3]>(report["pools"]["Arrows"]["bullets"][0].clone())
            .unwrap();
    assert_eq!([x, y, heading].map(f64::round), [70.0, 38.0, 90.0]);
    let lines = report["lightning"]["Strands"]["lines"].as_array().unwrap();
    assert_eq!(
        (lines.len(), &lines[0][0], &lines[0][1], &lines[28][2]),
        (145, &json!(300.0), &json!(574.0), &json!(590.0))
    );
}

#[test]
fn the_same_seed_gives_the_same_hash_in_another_process() {
    let hash = |seed| simulate(&format!("--hold 900,400 --seed {seed}"))["hash"].clone();
    assert_eq!(hash(5), hash(5));
    assert_ne!(hash(5), hash(6));
}

#[test]
fn bad_usage_is_status_2_and_bad_data_is_status_1() {
    for arguments in [
        "simulate --ticks -1",
        "simulate --stage 1.5",
        "simulate --hold 5",
        "simulate --hold nan,1",
        "simulate --set Bow",
        "simulate --bot --hold 1,1",
        "--fast",
        "--replay x simulate",
    ] {
        assert_eq!(run(arguments).0, 2, "{arguments}");
    }
    for arguments in [
        "simulate --scene none.rgs",
        "simulate --scene README.md",
        "simulate --data none",
        "check none.rgs",
        "check none.toml",
        "simulate --stage 99",
        "simulate --replay README.md",
        "simulate --bot --scene data/scenes/range.rgs",
        "simulate --set Arrows.capacity=-1",
    ] {
        let (status, stdout, stderr) = run(arguments);
        assert_eq!((status, &*stdout, stderr.lines().count()), (1, "", 1), "{arguments}: {stderr}");
    }
}

#[test]
fn an_unpacked_copy_can_be_modded_under_any_path_and_is_never_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| outcome(stormbow().current_dir(&folder).args(arguments));
    assert_eq!(run(&["unpack", "我的 mod"]).0, 0);
    assert!(run(&["unpack", "我的 mod"]).2.contains("it is not empty"));
    let copy = stormbow_game::files::DataFolder::on_disk(&folder.path().join("我的 mod")).unwrap();
    let stages = copy.path("campaign/stages.toml");
    let text = std::fs::read_to_string(&stages).unwrap().replace('\n', "\r\n");
    std::fs::write(&stages, format!("\u{feff}{}", text.replacen("trudger = 7", "mite = 7,", 1)))
        .unwrap();
    std::fs::remove_file(copy.path("resources.registry")).ok();
    let before = copy.files_in(folder.path());
    let hash = |data: &[&str]| run(&[&["simulate", "--ticks", "600"], data].concat()).1;
    assert!(
        run(&["check", "--data", "我的 mod"]).0 == 0
            && hash(&["--data", "我的 mod"]).contains("hash")
    );
    assert_ne!(hash(&["--data", "我的 mod"]), hash(&[]));
    assert_eq!(copy.files_in(folder.path()), before);
}

#[test]
fn an_empty_a_cut_and_a_huge_file_are_each_refused_in_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    for (flag, whole) in [("--scene", "scene-1.rgs"), ("--replay", "replay-1.json")] {
        let whole =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/tests/fixtures").join(whole);
        for length in [0, 700, 65 << 20] {
            std::fs::copy(&whole, &file).unwrap();
            std::fs::File::options().write(true).open(&file).unwrap().set_len(length).unwrap();
            let (status, _, stderr) = outcome(stormbow().args(["simulate", flag]).arg(&file));
            assert_eq!(
                (status, stderr.lines().count(), stderr.contains("limit of 64 MB")),
                (1, 1, length > 700),
                "{stderr}"
            );
        }
    }
}

/// In order, in a folder that has only what they make and a copy of the data.
#[cfg(target_os = "linux")]
#[test]
fn the_manuals_examples_run_as_written() {
    let (project, screen) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), crate::rig::Screen::new());
    screen.run(stormbow().arg("unpack").arg(screen.folder.path().join("data")));
    let pages = ["command-line", "modding"]
        .map(|page| std::fs::read_to_string(project.join(format!("docs/{page}.md"))).unwrap())
        .concat();
    let blocks = pages.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    // Playing would never end.
    let examples: Vec<_> = blocks
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix("stormbow "))
        .filter(|line| !line.starts_with("--"))
        .collect();
    assert!(examples.len() > 5);
    examples.iter().for_each(|example| {
        screen.run(stormbow().current_dir(&screen.folder).args(example.split(' ')))
    });
}

#[test]
fn a_pool_that_passes_the_limit_of_pierces_and_bounces_is_refused_by_name() {
    for (field, settings) in [
        ("bounces", "bounces=1000 bounce_off=Both speed=100000"),
        ("pierce", "pierce=64 radius=10"),
    ] {
        let settings = settings.split(' ').map(|setting| format!(" --set Bullets.{setting}"));
        let (status, _, stderr) = run(&format!(
            "simulate --scene data/scenes/stress.rgs{}",
            settings.collect::<String>()
        ));
        let cause = format!("node \"Bullets\": BulletPool.{field} gives over 1000000 pierces");
        assert!(status == 1 && stderr.contains(&cause) && stderr.lines().count() == 1, "{stderr}");
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    assert_eq!(
        simulate("--stage 2.0 --seed 3.0 --ticks 1e2 --hold 900,400 --set Arrows.pierce=1.0"),
        simulate("--stage 2 --seed 3 --ticks 100 --hold 900,400 --set Arrows.pierce=1")
    );
}

#[test]
fn check_names_a_mods_damaged_picture_that_no_scene_uses() {
    for name in ["icons", "panel", "logo"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(format!("textures/{name}.png"));
        std::fs::create_dir(file.parent().unwrap()).unwrap();
        std::fs::write(&file, b"\x89PNG\r\n\x1a\ncut short").unwrap();
        let (status, _, stderr) = outcome(stormbow().args(["check", "--data"]).arg(folder.path()));
        assert!(status == 1 && stderr.contains(&*file.to_string_lossy()), "{stderr}");
    }
}

#[test]
fn balance_has_a_row_for_each_stage_up_to_the_one_that_stops_the_bot() {
    let (status, table, _) = run("balance --seeds 1 --freeze-at 1");
    let rows: Vec<_> = table.lines().filter(|line| line.starts_with("| ")).collect();
    assert!(status == 0 && rows[1].starts_with("| 1. First Light | 1 of 1 |"), "{table}");
    assert!(rows[rows.len() - 1].contains("| 0 of 1 | 3.0 | 3 |"), "{table}");
    assert!(table.ends_with("0 of 1 campaigns finished\n"), "{table}");
}

#[test]
fn all_shipped_data_passes_check() {
    let (status, stdout, stderr) = run("check");
    assert!(status == 0 && stdout.ends_with("files checked, no faults\n"), "{stderr}");
}

#[test]
fn check_simulate_and_play_refuse_a_bad_scene_in_the_same_words_from_any_folder() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data");
    let folder = tempfile::tempdir().unwrap();
    let range = std::fs::read_to_string(data.join("scenes/range.rgs")).unwrap();
    std::fs::write(
        folder.path().join("bad 弓.rgs"),
        range.replace("Value[Index<u32:5>", "Value[Index<u32:999>"),
    )
    .unwrap();
    for arguments in [&["check"][..], &["simulate", "--scene"], &["--override-scene"]] {
        let (status, _, stderr) = outcome(
            stormbow()
                .current_dir(&folder)
                .args(arguments)
                .arg("bad 弓.rgs")
                .arg("--data")
                .arg(&data),
        );
        let first =
            "bad 弓.rgs: node \"Bow\": Weapon.pool points to a deleted node; choose another node";
        assert_eq!((status, stderr.lines().next()), (1, Some(first)));
    }
}

#[test]
fn a_recorded_battle_replays_to_the_same_hash_and_says_so_when_the_rules_differ() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("battle.json");
    let run = |arguments: &str| outcome(stormbow().args(arguments.split(' ')).arg(&file));
    let [fought, replayed] = ["simulate --stage 3 --bot --seed 9 --record", "simulate --replay"]
        .map(|arguments| serde_json::from_str::<Value>(&run(arguments).1).unwrap());
    assert_eq!(
        (&fought["outcome"], &fought["hash"], &fought["stage"]),
        (&json!("won"), &replayed["hash"], &json!(3))
    );
    assert_eq!(replayed["replay"], json!({"same_rules": true, "recorded_hash": fought["hash"]}));

    run("simulate --stage 3 --bot --set Arrows.damage=5 --record");
    assert!(run("simulate --set Arrows.damage=5 --replay").1.contains("\"same_rules\":true"));
    let (status, stdout, stderr) = run("simulate --replay");
    assert!(
        status == 0
            && stdout.contains("\"same_rules\":false")
            && stderr.contains("made under other rules"),
        "{stderr}"
    );
}
