//! Nothing that a player has earned is lost.

use crate::{field::*, stage::*};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

fn saved_with(folder: &Path, stages: usize) {
    let (mut store, _) = Store::open(folder.to_owned());
    store.profile.stars = vec![2; stages];
    store.save().unwrap();
}

fn stages_and_message(folder: &Path) -> (usize, String) {
    let (store, message) = Store::open(folder.to_owned());
    (store.profile.stars.len(), message.unwrap_or_default())
}

#[test]
fn a_damaged_profile_is_set_aside_and_the_last_good_copy_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let damages: [&[u8]; 4] =
        [b"", b"{\"version\":1,\"data\":{\"gold\":", b"\xff\xfe\0", b"{\"version\":1,\"data\":{}}"];
    for (number, damage) in (1..).zip(damages) {
        saved_with(folder.path(), number);
        fs::write(folder.path().join("profile.json"), damage).unwrap();
        let (stages, message) = stages_and_message(folder.path());
        let end = format!(
            "It is kept as profile.damaged-{number}.json, and the last good copy is in use."
        );
        assert!(
            stages == number
                && message.starts_with("profile.json: it is damaged: ")
                && message.ends_with(&end),
            "{message}"
        );
        assert_eq!(
            stages_and_message(folder.path()),
            (number, String::new()),
            "also with no save in between"
        );
    }
    assert!((1..).zip(damages).all(|(number, damage)| {
        fs::read(folder.path().join(format!("profile.damaged-{number}.json"))).unwrap() == damage
    }));
}

#[test]
fn a_profile_edited_by_hand_opens_and_a_misspelt_key_is_told_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("弓 and storm");
    fs::create_dir(&home).unwrap();
    let text = "\u{feff}// Mine.\r\n{\"version\": 1, \"data\": {\r\n\"gold\": 7, \"spent\": 0, /* none */ \"levels\": {}, \"bow\": \"a//b\",\r\n\
\"stars\": [3, 2,], \"best_score\": 0,\r\n\"preferences\": {\"music_volume\": 1, \"keys\": {\"ice\": \"KeyQ\",},},},}";
    fs::write(home.join("profile.json"), text).unwrap();
    let (Store { profile, .. }, message) = Store::open(home.clone());
    assert_eq!(
        (message, profile.gold, &*profile.bow, &profile.stars[..]),
        (None, 7, "a//b", &[3, 2][..])
    );
    assert_eq!(
        (profile.preferences.music_volume, &*profile.preferences.key_name(Control::Ice)),
        (1.0, "Q")
    );

    fs::write(home.join("profile.json"), text.replace("music_", "musci_")).unwrap();
    let message = stages_and_message(&home).1;
    assert!(
        message.contains("unknown field `musci_volume`") && message.contains("line 5"),
        "{message}"
    );
}

#[test]
fn deleting_the_settings_from_a_profile_keeps_its_progress() {
    let folder = tempfile::tempdir().unwrap();
    saved_with(folder.path(), 4);
    let file = folder.path().join("profile.json");
    let mut profile: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    profile["data"].as_object_mut().unwrap().remove("preferences").unwrap();
    fs::write(&file, profile.to_string()).unwrap();
    assert_eq!(stages_and_message(folder.path()), (4, String::new()));
}

#[test]
fn a_profile_from_a_newer_version_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (file, newer) =
        (folder.path().join("profile.json"), "{\"version\":2,\"data\":[\"anything\"]}");
    fs::write(&file, newer).unwrap();
    assert!(stages_and_message(folder.path()).1.contains("from a newer Stormbow"));
    saved_with(folder.path(), 3);
    assert_eq!(
        (&*fs::read_to_string(file).unwrap(), folder.path().read_dir().unwrap().count()),
        (newer, 1)
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    // No user, root included, can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let (store, message) = Store::open(file.path().join("profile"));
    assert_eq!(message, None);
    assert!(store.save().unwrap_err().starts_with("Progress could not be saved in"));
}

#[test]
fn the_last_six_replays_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = Store::open(folder.path().to_owned());
    for ticks in 1..=11 {
        let replay = Replay {
            rules: String::new(),
            start: Start::default(),
            outcome: Outcome::Lost,
            ticks,
            hash: String::new(),
            orders: Vec::new(),
        };
        store.keep(&replay).unwrap();
    }
    assert_eq!(
        store.replays().iter().map(|file| Replay::read(file).unwrap().ticks).collect::<Vec<_>>(),
        [11, 10, 9, 8, 7, 6]
    );
}

/// Later versions must go on opening these files as they are.
#[test]
fn files_of_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(
        project().join("game/tests/fixtures/profile-1.json"),
        folder.path().join("profile.json"),
    )
    .unwrap();
    let preferences = Preferences { toggle_fire: true, ..Preferences::default() };
    let levels = [(Stat::Damage, 2), (Stat::StormArrows, 2)].into();
    let expected = Profile {
        gold: 75,
        spent: 320,
        levels,
        bow: "warden".to_owned(),
        stars: vec![3, 2, 1],
        best_score: 0,
        preferences,
    };
    assert_eq!(Store::open(folder.path().to_owned()).0.profile, expected);
    let replay = Replay::read(&project().join("game/tests/fixtures/replay-1.json")).unwrap();
    assert_eq!(
        (replay.start.stage, replay.ticks, replay.orders[0].deed()),
        (2, 900, Some(Deed::Bow(stormbow_game::kit::Command::Press)))
    );
}

/// Starts itself again as a child that wins and saves for ever, and kills that.
#[test]
fn being_killed_at_any_moment_never_loses_a_finished_stage() {
    if let Some(folder) = std::env::var_os("STORMBOW_SAVE_FOR_EVER") {
        let (mut store, message) = Store::open(folder.into());
        assert_eq!(message, None);
        loop {
            store.profile.stars.push(1);
            store.save().unwrap();
            println!("\nsaved {}", store.profile.stars.len());
        }
    }
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), chance::stream(1, b"kill", 0, 0));
    for _ in 0..200 {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child
            .args(["being_killed_at_any_moment", "--nocapture"])
            .env("STORMBOW_SAVE_FOR_EVER", folder.path());
        let mut child = child.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saves = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
        let first = saves.next().unwrap();
        std::thread::sleep(Duration::from_secs_f32(chance::between(&mut chance, 0.0, 0.01)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (finished, (stages, message)) =
            (saves.last().unwrap_or(first), stages_and_message(folder.path()));
        assert!(stages >= finished && message.is_empty(), "{stages} of {finished}: {message}");
    }
}
