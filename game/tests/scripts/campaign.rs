//! Gold, stars and research, and mistakes in the campaign's files.

use crate::{field::*, stage::*};
use stormbow_game::simulate::headless_engine;

#[test]
fn a_victory_pays_the_stages_gold_and_opens_the_next_and_a_defeat_keeps_what_was_dropped() {
    let (mut field, mut profile) = (Field::new(), Profile::default());
    let mut fight = |profile: &mut Profile, commander, wall: f32| {
        let mut plan = field.plan(&profile.start(&field.campaign, 1, 1));
        plan.toughness /= wall;
        field.play(plan, commander, &[]);
        let reward = Reward::of(field.now(), &field.campaign, 1);
        profile.collect(reward, &Start { stage: 1, ..Start::default() });
        (reward.gold, reward.stars, profile.next_stage())
    };
    assert_eq!(fight(&mut profile, Commander::Player, 1.0), (0, 0, 1));
    let (dropped, stars, next) = fight(&mut profile, BOT, 0.2);
    assert!((1..63).contains(&dropped) && (stars, next) == (0, 1));
    assert_eq!(fight(&mut profile, BOT, 1.0), (90, 3, 2));
    assert_eq!(fight(&mut profile, Commander::Player, 1.0), (0, 0, 2));
    assert_eq!((profile.gold, &profile.stars[..]), (90 + dropped, &[3][..]));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn a_refund_gives_back_all_that_any_shopping_spent(gold in 0u32..30_000, won in 0usize..=30, wishes in prop::collection::vec(0usize..16, 0..80)) {
        let campaign = Field::new().campaign;
        let before = Profile { gold, stars: vec![1; won], ..Profile::default() };
        let mut profile = before.clone();
        for item in wishes.into_iter().map(|wish| &campaign.research()[wish]) {
            let level = profile.level(item);
            let bought = profile.buy(&campaign, item);
            prop_assert_eq!(profile.level(item), level + u32::from(bought));
            prop_assert!(!bought || item.from_stage as usize <= won + 1 && item.needs().is_none_or(|first| profile.levels.contains_key(first)));
            prop_assert_eq!(profile.gold + profile.spent, gold);
        }
        profile.refund();
        prop_assert_eq!(profile, before);
    }
}

/// Loads the campaign with one file's text changed.
fn load_changed(file: &str, change: impl Fn(&str) -> String) -> Result<Campaign, String> {
    let (name, engine) = (format!("campaign/{file}"), headless_engine());
    data_with(&name, change(&read(&format!("data/{name}"))).into()).serve(&engine.resource_manager);
    Campaign::load(&engine.resource_manager)
        .map_err(|fault| fault.replace('\\', "/").replace("(built in)/", ""))
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let cases = [
        (
            "stages.toml",
            "dasher =",
            "dashr =",
            "unknown monster \"dashr\"; there is no prefabs/monsters/dashr.rgs",
        ),
        ("stages.toml", "toughness = 1.1", "tuoghness = 1.1", "unknown field `tuoghness`"),
        (
            "stages.toml",
            "toughness = 1.1",
            "toughness = nan",
            "toughness is NaN; it must be from 0.01 to 1000000",
        ),
        (
            "stages.toml",
            "{ trudger = 7 }",
            "{ trudger = 0 }",
            "trudger is 0; it must be from 1 to 10000",
        ),
        ("stages.toml", "\"snake\"", "\"snail\"", "unknown variant `snail`"),
        (
            "stages.toml",
            "    { trudger = 10 },",
            "    { trudger = { count = 1, from = 450 } },",
            "from is 450; it must be from 10 to 100",
        ),
        ("boons.toml", "amount = \"flame\"", "amount = \"flam\"", "unknown stat \"flam\""),
        ("boons.toml", "spell = \"ice\"", "spell = \"frost\"", "unknown spell \"frost\""),
        ("boons.toml", "every = 6", "jumps = 6", "this effect has no use for `jumps`"),
        ("runs.toml", "crowd = [0.7, 1.7]", "crowd = [0, 1.7]", "crowd is 0; it must be from 0.01"),
        ("runs.toml", "\"slinger\"", "\"slingr\"", "unknown monster \"slingr\""),
        ("world.toml", "map_moor", "map_more", "there is no textures/map_more.png"),
        ("stages.toml", "\"marsh\"", "\"fen\"", "there is no backdrop textures/backdrop_fen.png"),
        ("stages.toml", "weather = \"rain\"", "weather = \"hail\"", "unknown weather \"hail\""),
        ("research.toml", "id = \"rate\"", "id = \"damage\"", "this id is used twice"),
        (
            "research.toml",
            "needs = \"wall\"",
            "needs = \"tower\"",
            "what this needs leads round in a loop",
        ),
        (
            "research.toml",
            "[1, 3, 5, 7]",
            "[1, 3, 3, 7]",
            "each value must be more than the one before",
        ),
        ("research.toml", "[260, 900, 2000]", "[260]", "give one cost fewer than there are values"),
        ("research.toml", "rate = 1.7", "rate = 0", "rate is 0; it must be from 0.05 to 20"),
    ];
    for (file, old, new, cause) in cases {
        let line = read(&format!("data/campaign/{file}"))
            .lines()
            .position(|line| line.contains(old) && !line.starts_with('#'))
            .unwrap()
            + 1;
        let fault = load_changed(file, |text| text.replace(old, new)).err().unwrap();
        assert!(fault.starts_with(&format!("campaign/{file}:{line}: {cause}")), "{fault}");
    }
    assert!(
        load_changed("stages.toml", |_| String::new())
            .err()
            .unwrap()
            .starts_with("campaign/stages.toml:1: missing field")
    );
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    assert_eq!(load_changed("stages.toml", windows).unwrap().endless(), 31);
    assert_eq!(load_changed("research.toml", windows).unwrap().bows().len(), 3);
}
