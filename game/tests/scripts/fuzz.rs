//! Mangled files and settings are refused or used, and never crash or hang.
//! `FUZZ_ROUNDS=100` runs a hundred times the cases.

use crate::{field::*, stage::*};
use proptest::sample::{Index, select};
use stormbow_game::{
    files::DataFolder,
    scenes::{self, Setting},
    simulate::headless_engine,
    sound::Bank,
};

const WORDS: &[&str] = &[
    "",
    "0",
    "-1",
    "1",
    "2",
    "255",
    "1e38",
    "-1e38",
    "1e-40",
    "nan",
    "inf",
    "4294967295",
    "18446744073709551615",
    "99999999999999999999999",
    "true",
    "null",
    "none",
    "\"\"",
    "\"../x\"",
    "[]",
    "{}",
    "[[",
    "\"",
    "/*",
    "//",
    "#",
    ",",
    "\n",
    "\0",
    "弓",
    "0,0",
    "1e38,1e38",
    "Depth(nan)",
    "Bow",
];

fn rounds(usual: u32) -> ProptestConfig {
    cases(usual * std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap()))
}

/// A file with a few of its numbers or bytes replaced, a part repeated, or its end cut off.
fn mangled(file: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let whole = std::fs::read(project().join(file)).unwrap();
    let edit = (0..10, any::<Index>(), select(WORDS), 1..40usize);
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = whole.clone();
        for (kind, at, word, length) in edits {
            let at = at.index(bytes.len() + 1);
            let end = (at + length).min(bytes.len());
            let digit = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let after = digit
                + bytes[digit..].iter().take_while(|byte| b"0123456789.".contains(byte)).count();
            match kind {
                0 => bytes.truncate(at),
                1 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
                2 => drop(bytes.splice(at..end, word.bytes())),
                _ => drop(bytes.splice(digit..after, word.bytes())),
            }
        }
        bytes
    })
}

/// Fights a little of a battle, with its looks.
fn try_out(field: &mut Field, start: &Start, commander: Commander, settings: &[&str]) {
    let Ok(plan) = field.campaign.plan(start, &field.engine().resource_manager) else { return };
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    let (text, engine) = (read("data/scene.rgs"), scenes::parts(field.engine()));
    let Ok(mut scene) = scenes::open_with("".as_ref(), text.as_bytes(), &engine, &settings) else {
        return;
    };
    Battle::start(&mut scene.graph, plan, commander).unwrap();
    field.restart(scene);
    for _ in 0..10 {
        field.run(30);
        Spectacle::show(
            &mut field.scene_mut().graph,
            0.5,
            Options { shake: true, flashes: true, numbers: true, purse: Some(Point::zeros()) },
        );
    }
}

thread_local! {
    /// Its data is in memory, so a mangled campaign finds the same assets.
    static FIELD: std::cell::RefCell<Field> = Field::with(headless_engine(), &data_with("", Vec::new())).into();
}

/// Every `NODE.FIELD` of the battle.
fn settings() -> Vec<String> {
    let scene = open(&headless_engine(), &read("data/scene.rgs"), &[]).unwrap();
    let of_node = |node: &Node| {
        let fields = node.scripts().flat_map(|script| fields(script));
        fields.map(|field| format!("{}.{}", node.name(), field.path)).collect::<Vec<_>>()
    };
    scene.graph.linear_iter().flat_map(of_node).collect()
}

proptest! {
    #![proptest_config(rounds(48))]

    #[test]
    fn the_campaign((name, bytes) in select(&["campaign/stages.toml", "campaign/research.toml", "campaign/spells.toml", "campaign/weather.toml", "campaign/arrows.toml"][..])
        .prop_flat_map(|name| (Just(name), mangled(&format!("data/{name}")))), stage in 1..=31u32) {
        FIELD.with_borrow_mut(|field| {
            let resources = headless_engine().resource_manager.clone();
            data_with(name, bytes).serve(&resources);
            match Campaign::load(&resources) {
                Err(fault) => assert!(fault.contains(".toml:"), "{fault}"),
                Ok(campaign) => {
                    let usual = std::mem::replace(&mut field.campaign, campaign);
                    try_out(field, &field.campaign.expected_start(stage, 1), BOT, &[]);
                    field.campaign = usual;
                }
            }
        });
    }

    #[test]
    fn a_profile(bytes in mangled("game/tests/fixtures/profile-1.json")) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("profile.json"), &bytes).unwrap();
        let mut store = Store::open(folder.path().to_owned(), None);
        let (mut profile, message) = (store.progress().clone(), store.take_messages());
        let kept = folder.path().read_dir().unwrap().any(|file| std::fs::read(file.unwrap().path()).unwrap() == bytes);
        prop_assert!(kept, "{:?}", message);
        FIELD.with_borrow_mut(|field| {
            field.campaign.research().iter().for_each(|item| _ = profile.buy(&field.campaign, item));
            try_out(field, &profile.start(&field.campaign, profile.next_stage(), 1), BOT, &[]);
            profile.refund();
        });
    }

    #[test]
    fn a_replay(bytes in mangled("game/tests/fixtures/replay-1.json")) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        match Replay::read(file.path()) {
            Err(fault) => prop_assert!(fault.starts_with(file.path().to_str().unwrap())),
            Ok(replay) => FIELD.with_borrow_mut(|field| try_out(field, &replay.start, Commander::Replay(replay.orders), &[])),
        }
    }

    #[test]
    fn a_scene(bytes in mangled("game/tests/fixtures/scene-1.rgs")) {
        FIELD.with_borrow_mut(|field| {
            match scenes::open("x.rgs".as_ref(), &bytes, &scenes::parts(field.engine())) {
                Err(fault) => assert!(fault.starts_with("x.rgs: ")),
                Ok(scene) => {
                    field.restart(scene);
                    field.run(30);
                }
            }
        });
    }

    #[test]
    fn a_sound(bytes in mangled("data/sounds/bow.ogg")) {
        // The bow is read first. The sound after it is left out, so only a bow that decodes leads
        // to that one's fault, and the rest are not decoded each time.
        let is_ogg = bytes.starts_with(b"OggS") && bytes.len() > 1000;
        let files = [("sounds/bow.ogg".as_ref(), &*bytes.leak())];
        let fault = Bank::load(&DataFolder::in_memory(files)).err().unwrap();
        let was_read = fault.ends_with("hit.ogg: entity not found");
        prop_assert!(fault.contains("bow.ogg: it is not mono or stereo Ogg Vorbis") || was_read && is_ogg, "{}", fault);
    }

    #[test]
    fn set(changes in prop::collection::vec((select(settings()), select(WORDS)), 1..3), noise in ".{0,12}[.].{0,12}=.{0,6}") {
        let changes: Vec<_> = changes.iter().map(|(path, value)| format!("{path}={value}")).collect();
        FIELD.with_borrow_mut(|field| {
            let changes: Vec<_> = changes.iter().map(String::as_str).collect();
            try_out(field, &field.campaign.expected_start(19, 1), BOT, &changes);
            if let Ok(setting) = noise.parse::<Setting>() {
                prop_assert!(setting.apply(&mut field.scene_mut().graph).is_err());
            }
            Ok(())
        })?;
    }
}
