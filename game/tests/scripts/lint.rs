//! What `check` says of a campaign that cannot be read, or cannot be played.

use crate::{field::*, stage::*};
use stormbow_game::{scenes, simulate::headless_engine};

fn fault(files: &Mod) -> String {
    let engine = headless_engine();
    files.data().serve(&engine.resource_manager);
    check(&scenes::parts(&engine)).unwrap_err().replace('\\', "/")
}

fn uuid(prefab: &str) -> String {
    read(&format!("data/prefabs/{prefab}.rgs.meta")).split('"').nth(1).unwrap().to_owned()
}

#[test]
fn what_cannot_be_played_is_named() {
    let (stages, research) = ("campaign/stages.toml", "campaign/research.toml");
    let monster = |name: &str| format!("prefabs/monsters/{name}.rgs");
    let wall =
        "Offset[Value<vec2f32:0.6; 0>Flags<u8:1>]{}\n\t\t\t\t\t\t\t\t\t\t\t\t\tTeam[Value<u32:";
    for (files, expected) in [
        (
            Mod::of(&[("scene.rgs", &read("data/scenes/range.rgs"))]),
            "scene.rgs: its root has no Battle script",
        ),
        (
            Mod::changing("scene.rgs", &format!("{wall}0"), &format!("{wall}3")),
            "\"Wall\": Hitbox.team must be the arrows' (0)",
        ),
        (
            Mod::changing(stages, "{ trudger = 10 }", "{}"),
            "stages.toml:39: this wave has no monsters",
        ),
        (
            Mod::changing(&monster("mite"), "Team[Value<u32:1>", "Team[Value<u32:0>"),
            "mite.rgs: node \"Mite\": Hitbox.team is 0, the player's own",
        ),
        (
            Mod::changing(&monster("gloplet"), "Team[Value<u32:1>", "Team[Value<u32:0>"),
            "gloplet.rgs: node \"Gloplet\": Hitbox.team is 0",
        ),
        (
            Mod::changing(&monster("mite"), "Active[Value<bool:true>", "Active[Value<bool:false>"),
            "Hitbox.active is off",
        ),
        (
            Mod::changing(&monster("gloop"), &uuid("monsters/gloplet"), &uuid("dummy")),
            "node \"Gloop\": Monster.splits_into is no monster",
        ),
        (
            Mod::changing(&monster("broodcaller"), &uuid("monsters/mite"), &uuid("arc")),
            "Monster.special.summons is no monster",
        ),
        (
            Mod::changing(research, "from_stage = 9", "from_stage = 99"),
            "from_stage is 99, so this can never be had",
        ),
        (
            Mod::changing(research, "from_stage = 13", "from_stage = 32"),
            "from_stage is 32, so this can never be had",
        ),
        (
            Mod::changing(
                research,
                "150, 220, 320, 450]\ncosts = [60, 200, 480, 950]",
                "]\ncosts = []",
            ),
            "because \"wall\" has no level to buy",
        ),
        (
            Mod::changing(research, "needs = \"wall\"", "needs = \"walls\""),
            "there is no research with the id \"walls\"",
        ),
        (Mod::changing(research, "icon = 18", "icon = 40"), "icon is 40; the last is 39"),
    ] {
        let fault = fault(&files);
        assert!(fault.contains(expected), "{fault}\nhas no: {expected}");
    }
}

#[test]
fn a_mistake_in_an_entry_is_reported_with_its_line() {
    let rule = |effect: &str| format!("[[rule]]\nid = \"x\"\neffects = [{{ {effect} }}]");
    let spell = |id: &str, key: &str| {
        format!(
            "[[spell]]\nname = \"X\"\n{id}\n{key}\nicon = 0\neffects = [{{ do = \"freeze\", seconds = 1 }}]"
        )
    };
    let card = "[[research]]\nname = \"X\"\nid = \"damgae\"\ntext = \"\"\nunit = \"\"\nbranch = \"bow\"\nicon = 0\nvalues = [0, 1]\ncosts = [1]";
    let brood = "[[monster]]\nid = \"mite\"\neffects = [{ on = \"kill\", do = \"summon\", monster = \"broodcaller\", amount = 1 }]";
    for (text, expected) in [
        (rule("do = \"push\", amount = 1"), "this effect needs `on`"),
        (rule("on = \"hit\", do = \"explode\""), "unknown variant `explode`"),
        (rule("on = \"hit\", do = \"poison\", amount = 1"), "this effect needs `seconds`"),
        (
            rule("on = \"hit\", do = \"push\", amount = 1, seconds = 1"),
            "this effect has no use for `seconds`",
        ),
        (rule("on = \"landing\", do = \"damage\", amount = 1"), "this effect needs `radius`"),
        (rule("on = \"hit\", do = \"damage\", amount = \"posion\""), "unknown stat \"posion\""),
        (rule("on = \"hit\", do = \"damage\", amount = true"), "give a number, or a stat's name"),
        (
            rule("on = \"hit\", do = \"slow\", amount = 150, seconds = 1"),
            "amount is 150; it must be from 0 to 100",
        ),
        (
            rule("on = \"timer\", every_seconds = 0, do = \"heal\", amount = 1"),
            "every_seconds is 0",
        ),
        (rule("on = \"hit\", do = \"shoot\", weapon = \"../x.rgs\""), "there is no ../x.rgs"),
        (
            rule("on = \"hit\", do = \"shoot\", weapon = \"prefabs/arc.rgs\""),
            "prefabs/arc.rgs has no node with a Weapon",
        ),
        (
            rule("on = \"kill\", do = \"summon\", monster = \"mite\", amount = 1"),
            "to summon on every kill would never end",
        ),
        (spell("id = \"wall\"", "key = \"4\""), "a spell cannot be called \"wall\""),
        (spell("id = \"fire\"", "key = \"4\""), "this id is used twice"),
        (spell("key = \"F\"", "id = \"x\""), "the key \"F\" is in use"),
        (spell("key = \"Fourth\"", "id = \"x\""), "\"Fourth\" is no key"),
        (card.to_owned(), "\"damgae\" is no stat of the game's, and no effect uses it"),
        (brood.to_owned(), "it leads back to"),
    ] {
        let fault = fault(&Mod::of(&[("campaign/extra/x.toml", &text)]));
        assert!(
            fault.contains(&format!("extra/x.toml:3: {expected}")),
            "{fault}\nhas no: {expected}"
        );
    }
}

#[test]
fn a_slip_that_play_would_pass_over_in_silence_is_named_in_one_line() {
    let (runs, stages) = ("campaign/runs.toml", "campaign/stages.toml");
    for (files, expected) in [
        (Mod::of(&[("campaign/siege.toml", "")]), "campaign/siege.toml: this is never read"),
        (Mod::of(&[("campaign/extra/a.toml.txt", "")]), "a.toml.txt: this is never read"),
        (Mod::of(&[(runs, "")]), "runs.toml: a storm run needs an [[act]]"),
        (
            Mod::changing(runs, "{ fire = 1", "{ fier = 1"),
            "runs.toml:3: there is no research with the id \"fier\"",
        ),
        (
            Mod::changing(runs, "daily_difficulty = 2", "daily_difficulty = 20"),
            "there is no difficulty 20",
        ),
        (
            Mod::changing("campaign/bot.toml", "damage =", "damgae ="),
            "bot.toml:5: there is no research",
        ),
        (
            Mod::changing(stages, "} {Lightning}", "} {Lightening}"),
            "has {Lightening}, which is no control",
        ),
        (
            Mod::changing(stages, "lane = \"middle\"", "lane = \"Middle\""),
            "unknown variant `Middle`",
        ),
    ] {
        let fault = fault(&files);
        assert!(
            fault.contains(expected) && fault.lines().count() == 1,
            "{fault}\nhas no: {expected}"
        );
    }
}

#[test]
fn every_whole_number_of_the_campaign_may_have_a_point_but_no_fraction() {
    let with_points = |name: &str| {
        let text = read(&format!("data/campaign/{name}.toml"));
        let pointed = text.split_inclusive([' ', ',', ']', '\n']).map(|word| {
            let (number, end) = word.split_at(word.trim_end_matches([' ', ',', ']', '\n']).len());
            if number.trim_start_matches('[').parse::<u32>().is_ok() {
                format!("{number}.0{end}")
            } else {
                word.to_owned()
            }
        });
        (format!("campaign/{name}.toml"), pointed.collect::<String>())
    };
    let texts = ["stages", "research", "spells", "bot", "boons", "runs", "honours", "world"]
        .map(with_points);
    let rules = |mut field: Field| {
        field.begin(field.plan(&field.campaign.expected_start(20, 1)), BOT, &[]);
        field.now().rules().to_owned()
    };
    let files = Mod::of(&texts.each_ref().map(|(name, text)| (&**name, &**text)));
    assert!(
        texts[0].1.contains("{ trudger = 7.0 }")
            && rules(Field::modded(&files)) == rules(Field::new())
    );
    let fault = fault(&Mod::changing("campaign/stages.toml", "trudger = 7", "trudger = 7.5"));
    assert!(
        fault.contains("stages.toml:38: ") && fault.contains("expected a whole number"),
        "{fault}"
    );
}
