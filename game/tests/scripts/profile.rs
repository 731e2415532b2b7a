//! Nothing that a player has earned is lost.

use crate::{field::*, stage::*};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

fn open_store(folder: &Path) -> Store {
    Store::open(folder.to_owned(), None)
}

fn saved_with(folder: &Path, stages: usize) {
    open_store(folder).change_progress(move |profile| profile.stars = vec![2; stages]);
}

fn stages_and_message(folder: &Path) -> (usize, String) {
    let mut store = open_store(folder);
    (store.progress().stars.len(), store.take_messages().concat())
}

fn win(store: &mut Store, stage: u32, gold: u32) {
    store.change_progress(move |profile| {
        profile.collect(Reward { gold, stars: 3 }, &Start { stage, ..Start::default() })
    });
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
    let text = "\u{feff}// Mine.\r\n{\"version\": 1.0, \"data\": {\r\n\"gold\": 7.0, \"spent\": 0e0, /* one\r\nlevel */ \"levels\": {\"wall\": 1.0}, \"bow\": \"a//b\",\r\n\
\"stars\": [3.0, 2,], \"best_score\": 0,\r\n\"preferences\": {\"music_volume\": 1, \"keys\": {\"ice\": \"KeyQ\",},},},}";
    fs::write(home.join("profile.json"), text).unwrap();
    let mut store = open_store(&home);
    let (profile, message) = (store.progress().clone(), store.take_messages().pop());
    assert_eq!(
        (message, profile.gold, &*profile.bow, &profile.stars[..]),
        (None, 7, "a//b", &[3, 2][..])
    );
    assert_eq!(
        (profile.preferences.music_volume, profile.preferences.keys["ice"]),
        (1.0, fyrox::keyboard::KeyCode::KeyQ)
    );

    fs::write(home.join("profile.json"), text.replace("music_", "musci_")).unwrap();
    let message = stages_and_message(&home).1;
    assert!(
        message.contains("unknown field `musci_volume`") && message.contains("line 6"),
        "{message}"
    );
}

#[test]
fn deleting_the_settings_from_a_profile_keeps_its_progress() {
    let folder = tempfile::tempdir().unwrap();
    saved_with(folder.path(), 4);
    open_store(folder.path()).change_preferences(|chosen| chosen.shake = false);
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
        (folder.path().join("profile.json"), "{\"version\":3,\"data\":[\"anything\"]}");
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
    let (path, folder) = (file.path().to_owned(), file.path().join("profile"));
    let mut store = open_store(&folder);
    assert!(store.take_messages().is_empty());
    win(&mut store, 1, 10);
    assert!(store.take_messages().concat().starts_with("Progress could not be saved in"));

    // What was refused is saved with the next change, beside what another window has saved since.
    drop(file);
    win(&mut open_store(&folder), 1, 100);
    win(&mut store, 2, 1);
    let saved = open_store(&folder).progress().clone();
    fs::remove_dir_all(path).unwrap();
    assert_eq!((saved.gold, &saved.stars[..]), (111, &[3, 3][..]));
}

#[test]
fn the_last_six_replays_are_kept_and_any_that_has_been_renamed() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open_store(folder.path());
    for ticks in 1..=11 {
        let replay = Replay { outcome: Outcome::Lost, ticks, ..Replay::default() };
        store.keep(&replay);
        if ticks == 2 {
            fs::rename(&store.replays()[0], folder.path().join("replays/My best.json")).unwrap();
        }
    }
    assert_eq!(
        store.replays().iter().map(|file| Replay::read(file).unwrap().ticks).collect::<Vec<_>>(),
        [11, 10, 9, 8, 7, 6, 2]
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
    let levels = [("damage".to_owned(), 2), ("storm_arrows".to_owned(), 2)].into();
    let expected = Profile {
        gold: 75,
        spent: 320,
        levels,
        bow: "warden".to_owned(),
        stars: vec![3, 2, 1],
        preferences,
        ..Profile::default()
    };
    assert_eq!(*open_store(folder.path()).progress(), expected);
    let replay = Replay::read(&project().join("game/tests/fixtures/replay-1.json")).unwrap();
    assert_eq!(
        (replay.start.stage, replay.ticks, replay.orders[0].action()),
        (2, 900, Some(Action::Bow(stormbow_game::kit::Command::Press)))
    );
}

/// Likewise these.
#[test]
fn files_of_format_2_open_whole() {
    let (folder, fixtures) = (tempfile::tempdir().unwrap(), project().join("game/tests/fixtures"));
    fs::copy(fixtures.join("profile-2.json"), folder.path().join("profile.json")).unwrap();
    let store = open_store(folder.path());
    let (profile, run) = (store.progress(), &store.progress().runs[&RunKind::Storm]);
    assert_eq!((profile.all_stars(), profile.difficulty, profile.honours.len()), (9, 2, 1));
    assert_eq!((run.start.wave, run.start.boons.len(), run.report.kills), (2, 1, 64));
    let replay = Replay::read(&fixtures.join("replay-2.json")).unwrap();
    assert_eq!((replay.battles().count(), replay.length(), replay.start.boons.len()), (2, 3600, 1));
}

/// Starts itself again as a child that wins and saves for ever, and kills that.
#[test]
fn being_killed_at_any_moment_never_loses_a_finished_stage() {
    if let Some(folder) = std::env::var_os("STORMBOW_SAVE_FOR_EVER") {
        let mut store = open_store(folder.as_ref());
        loop {
            store.change_progress(|profile| profile.stars.push(1));
            assert!(store.take_messages().is_empty());
            println!("\nsaved {}", store.progress().stars.len());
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
    let mut left: Vec<_> =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, [".lock", "profile.json", "profile.last-good.json"], "no temporary file");
}

#[test]
fn windows_that_share_a_profile_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    let (mut paused, mut busy) = (open_store(folder.path()), open_store(folder.path()));
    (1..=3).for_each(|stage| win(&mut busy, stage, 100));
    busy.change_preferences(|chosen| chosen.shake = false);
    win(&mut paused, 1, 7);
    paused.change_preferences(|chosen| chosen.flashes = false);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut store = open_store(folder.path());
                (0..10).for_each(|_| win(&mut store, 1, 1000));
            });
        }
    });
    let Profile { gold, stars, preferences, .. } = open_store(folder.path()).progress().clone();
    assert_eq!(
        (gold, stars.len(), preferences.shake, preferences.flashes),
        (40_307, 3, false, false)
    );
}

#[test]
fn each_mod_has_its_own_progress_wherever_it_is_moved_and_shares_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [home, first, second, moved] =
        ["home", "a/my-mod", "b/my-mod", "c/my-mod"].map(|name| folder.path().join(name));
    [&first, &second].into_iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    let open = |source: Option<&Path>| Store::open(home.clone(), source);
    for (source, gold) in [(None, 1), (Some(&*first), 20), (Some(&*second), 300)] {
        win(&mut open(source), 1, gold);
    }
    open(Some(&first)).change_preferences(|chosen| chosen.music_volume = 0.25);
    fs::rename(folder.path().join("b"), folder.path().join("c")).unwrap();
    let found = [None, Some(&*first), Some(&*moved)].map(open);
    assert_eq!(
        found.map(|store| (store.progress().gold, store.preferences().music_volume)),
        [(1, 0.25), (20, 0.25), (300, 0.25)]
    );
}

#[test]
fn another_programs_temporary_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [(".tmpAAAAAA", "{\n  \"vers"), (".tmpBBBBBB", "Dear diary")].map(|(name, text)| {
            fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name)
        });
    open_store(folder.path());
    assert_eq!(files.map(|file| file.exists()), [false, true]);
}
