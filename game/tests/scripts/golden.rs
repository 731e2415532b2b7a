//! The bot's battles on a spread of stages end as they are recorded. A change that means to alter a
//! rule raises `RULES_VERSION`, and then `UPDATE_GOLDEN=1` records them again.

use crate::{field::*, stage::*};

const FILE: &str = "game/tests/fixtures/golden.txt";

/// Between them they have each monster, boss, weather and bow. The last is endless play.
const BATTLES: [(u32, &str); 12] = [
    (1, "warden"),
    (3, "warden"),
    (7, "galebow"),
    (10, "warden"),
    (12, "galebow"),
    (17, "thunderhead"),
    (20, "warden"),
    (22, "thunderhead"),
    (26, "galebow"),
    (27, "warden"),
    (30, "warden"),
    (31, "thunderhead"),
];

#[test]
fn the_bots_battles_end_as_recorded() {
    let (mut field, heading) = (Field::new(), format!("rules {RULES_VERSION}\n"));
    let mut found = heading.clone();
    for (stage, bow) in BATTLES {
        let start = field.campaign.expected_start(stage, stage.into());
        field.begin(field.plan(&Start { bow: bow.to_owned(), ..start }), BOT, &[]);
        field.fight(9000);
        let report = field.report(false);
        let [outcome, ticks, hash, battle] =
            ["outcome", "ticks", "hash", "battle"].map(|key| &report[key]);
        let arrows = &report["pools"]["Arrows"];
        found += &format!("{stage} {bow} {outcome} {ticks} {hash} {battle} {arrows}\n");
    }
    let recorded = read(FILE);
    if std::env::var_os("UPDATE_GOLDEN").is_some() && !recorded.starts_with(&heading) {
        return std::fs::write(project().join(FILE), found).unwrap();
    }
    let moved: Vec<_> = found.lines().zip(recorded.lines()).filter(|(a, b)| a != b).collect();
    assert!(found == recorded, "if this is meant, raise RULES_VERSION: {moved:#?}");
}
