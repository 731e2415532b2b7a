//! Mods: the modding page's own, those of the first release, and what they can do with no code.

use crate::{
    field::*,
    player::{Input, KeyCode, Mark, Player},
    stage::*,
};
use stormbow_game::{scenes, simulate::checking_engine};

/// The mod that the page tells its reader to make.
fn first_mod() -> Mod {
    let page = read("docs/modding.md");
    let blocks: String =
        page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let file = page.split("`my-mod/").nth(1).and_then(|rest| rest.split('`').next()).unwrap();
    Mod::of(&[(file, &blocks)])
}

#[test]
fn the_modding_page_adds_a_spell_an_exploding_arrow_and_a_bow() {
    let (files, engine) = (first_mod(), checking_engine());
    files.data().serve(&engine.resource_manager);
    assert_eq!(check(&scenes::parts(&engine)), Ok(()));

    let mut player = Player::new(&files.data(), 1, 450);
    ["Continue", "Research", "Powder heads", "Meteor"]
        .into_iter()
        .for_each(|button| player.click(button));
    assert!(player.sees("Meteor: Key 4."));
    ["Splinter", "Stage 2", "To the wall"].into_iter().for_each(|button| player.click(button));
    let is_rock = |mark: &Mark| matches!(mark, Mark::Icon { icon: Icon::File(name), .. } if name == "textures/rock.png");
    assert!(player.page().marks.iter().any(is_rock) && player.profile().gold == 0);
    player.give(&[Input::Point(Point::new(1100.0, 500.0)), Input::Press]);
    player.wait(900);
    player.shoot(60);
    player.tap(KeyCode::Digit4);
    player.shoot(600);
    let report = player.simulation.report(false)["battle"].take();
    for source in ["meteor", "blast", "splinter"] {
        assert!(report["damage"][source].as_f64() > Some(0.0), "{source}: {report}");
    }
    assert_eq!(report["totals"]["mana_spent"][3], 40.0);
}

#[test]
fn the_bot_casts_a_mods_spell_and_its_replay_ends_on_the_same_hash() {
    let files = first_mod();
    let mut field = Field::modded(&files);
    let plan =
        field.plan(&Start { bow: "splinter".to_owned(), ..field.campaign.expected_start(12, 1) });
    let orders = field.play(plan.clone(), BOT, &[]).recording().to_vec();
    let hash = field.hash();
    assert!(field.damage("meteor") > 0.0 && field.damage("blast") > 0.0);
    field.play(plan, Commander::Replay(orders), &[]);
    assert_eq!(field.hash(), hash);
}

/// Later versions must go on playing these files as they are.
#[test]
fn a_mod_of_the_first_release_plays_with_its_own_changes_and_the_files_added_since() {
    let old = |name: &str| read(&format!("game/tests/fixtures/mod-1/{name}"));
    let names = [
        "scene.rgs",
        "campaign/stages.toml",
        "campaign/research.toml",
        "prefabs/monsters/gloop.rgs",
        "prefabs/monsters/storm_eater.rgs",
    ];
    let fight = |change: &dyn Fn(String) -> String| {
        let texts = names.map(|name| change(old(name)));
        let files =
            Mod::of(&names.into_iter().zip(texts.iter().map(|text| &**text)).collect::<Vec<_>>());
        let mut field = Field::modded(&files);
        assert_eq!(check(&scenes::parts(field.engine())), Ok(()));
        field.play(field.plan(&field.campaign.expected_start(30, 1)), BOT, &[]);
        assert!(["poison", "fire", "lightning"].iter().all(|source| field.damage(source) > 0.0));
        (
            field.now().outcome(),
            [LIGHTNING, FIRE, ICE].map(|spell| field.now().spell(spell).unwrap().mana),
        )
    };
    assert_eq!(fight(&|text| text), (Outcome::Won, [35.0, 35.0, 25.0]));
    assert_eq!(
        fight(&|text| text.replace("Mana[Value<f32:25>", "Mana[Value<f32:11>")).1,
        [35.0, 35.0, 11.0]
    );
}

#[test]
fn an_asset_that_a_mod_has_moved_keeps_its_uuid_and_the_games_own_stays_by_its_name() {
    let [scene, meta] =
        ["rgs", "rgs.meta"].map(|kind| read(&format!("data/prefabs/monsters/gloplet.{kind}")));
    let tough = scene.replace("Health[Value<f32:10>", "Health[Value<f32:77>");
    let files = Mod::of(&[
        ("prefabs/monsters/blob.rgs", &tough),
        ("prefabs/monsters/blob.rgs.meta", &meta),
    ]);
    let mut field = Field::modded(&files);
    field.play(field.drill(&[("gloop", 1), ("gloplet", 1)], 1.0, &[("damage", 8)]), BOT, &[]);
    assert_eq!(field.now().tally().damage().round(), 48.0 + 3.0 * 77.0 + 10.0);
}

#[test]
fn a_monsters_entry_and_a_weathers_give_effects_of_their_own() {
    let extra = "[[monster]]\nid = \"trudger\"\neffects = [{ on = \"kill\", do = \"summon\", monster = \"mite\", amount = 2 }]\n\
        [[weather]]\nid = \"hail\"\neffects = [{ on = \"timer\", every_seconds = 1, do = \"damage\", amount = 3, radius = 20 }]";
    let stages = read("data/campaign/stages.toml").replacen(
        "toughness = 1\n",
        "toughness = 1\nweather = \"hail\"\n",
        1,
    );
    let files = Mod::of(&[("campaign/extra/a.toml", extra), ("campaign/stages.toml", &stages)]);
    let mut field = Field::modded(&files);
    field.play(field.plan(&field.campaign.expected_start(1, 1)), Commander::Player, &[]);
    assert_eq!((field.now().outcome(), field.now().tally().kills), (Outcome::Won, 43 * 3));
    assert_eq!(field.damage("hail"), 43.0 * (30.0 + 2.0 * 7.0));
}
