//! The right values at the battle's edges: numbers at their limits, crowds, corpses and hashes.

use crate::{field::*, stage::*};
use fyrox::scene::dim2::rectangle::Rectangle;

fn at_stage(stage: u32, seed: u64, commander: Commander, settings: &[&str]) -> Field {
    let mut field = Field::new();
    field.begin(field.plan(&field.campaign.expected_start(stage, seed)), commander, settings);
    field
}

fn pool<'a>(field: &'a mut Field, name: &str) -> &'a mut BulletPool {
    let graph = &mut field.scene_mut().graph;
    let node = graph.find_by_name_from_root(name).unwrap().0;
    script_mut(graph, node).unwrap()
}

#[test]
fn a_live_edit_is_a_new_base_and_play_never_overwrites_a_setting() {
    let mut field = at_stage(12, 1, BOT, &[]);
    let settings = |field: &Field| {
        let scripts = field
            .scene()
            .graph
            .linear_iter()
            .filter(|node| node.root_resource().is_none())
            .flat_map(|node| node.scripts());
        scripts.flat_map(|script| fields(script)).map(|field| field.value).collect::<Vec<_>>()
    };
    let before = settings(&field);
    field.run(600);
    assert_eq!((pool(&mut field, "Arrows").damage(), settings(&field)), (28.0, before));
    *pool(&mut field, "Arrows").damage = 2.0;
    field.run(120);
    let damages: Vec<_> = pool(&mut field, "Arrows").bullets().map(|arrow| arrow.damage).collect();
    assert!(!damages.is_empty() && damages.iter().all(|&damage| damage == 56.0), "{damages:?}");
}

#[test]
fn a_number_that_research_takes_past_its_range_is_held_there_and_the_bow_fires() {
    for setting in [
        "Arrows.pierce=64",
        "Bow.spread_degrees=360",
        "Bow.bullets_per_volley=10000",
        "Arrows.damage=1e9",
        "Arrows.speed=100000",
        "Bow.reload_seconds=0.00001",
    ] {
        for bow in ["galebow", "thunderhead"] {
            let mut field = Field::new();
            field.begin(
                field.plan(&Start { bow: bow.to_owned(), ..field.campaign.expected_start(30, 1) }),
                BOT,
                &[setting],
            );
            field.run(20);
            assert!(pool(&mut field, "Arrows").counts().fired > 0, "{setting}, {bow}");
        }
    }
}

#[test]
fn a_piercing_arrow_sticks_once_at_most() {
    for pierce in [1, 2, 5] {
        let pierce = format!("Arrows.pierce={pierce}");
        let settings = [
            "Battle.ground=-0.45,-0.45",
            "Battle.stuck_seconds=60",
            "Arrows.damage=0",
            "Arrows.speed=2000",
            &pierce,
        ];
        let mut field = at_stage(1, 1, Commander::Player, &settings);
        field.hold(from_pixels(1270.0, 360.0));
        field.run(900);
        let (Counts { fired, hits, .. }, stuck) =
            (pool(&mut field, "Arrows").counts(), pool(&mut field, "StuckArrows").counts().loaded);
        assert!(hits > fired && (1..=fired).contains(&(stuck as u64)), "{stuck} of {fired}");
    }
}

#[test]
fn the_hash_and_the_rules_cover_what_decides_the_battle_and_no_colour() {
    let named = |stage, seed, settings: &[&str]| {
        let mut field = at_stage(stage, seed, Commander::Player, settings);
        field.run(100);
        (field.hash(), field.now().rules().to_owned())
    };
    let usual = named(5, 1, &[]);
    assert_eq!(named(5, 1, &["Tower.color=1,2,3", "Battle.trial_stage=9", "Battle.seed=7"]), usual);
    let changes = [
        "Arrows.damage=5",
        "Bow.reload_seconds=2",
        "FireSpell.mana=1",
        "Battle.overshoot=2",
        "Battle.ground=0,0",
    ];
    for other in changes
        .map(|change| named(5, 1, &[change]))
        .into_iter()
        .chain([named(5, 2, &[]), named(6, 1, &[])])
    {
        assert!(other.0 != usual.0 && other.1 != usual.1);
    }
    assert_ne!(named(5, 1, &["Arrows.gravity=0,-1"]).1, usual.1);
    let rules = |mut field: Field| {
        field.play(field.drill(&[("gloop", 1)], 1.0, &[]), BOT, &[]).rules().to_owned()
    };
    let files =
        Mod::changing("prefabs/monsters/gloop.rgs", "Splits[Value<u32:3>", "Splits[Value<u32:4>");
    assert_ne!(rules(Field::modded(&files)), rules(Field::new()));
}

#[test]
fn a_thousand_gloops_are_four_thousand_kills() {
    let mut field = Field::new();
    let mut plan = field.drill(&[("gloop", 1000)], 1.0, &[("damage", 8), ("arrows", 3)]);
    plan.modifiers.push(StatModifier::add(Stat::Wall, 1e6));
    // Nothing is shot until the field is full.
    plan.spells.clear();
    field.begin(plan, BOT, &["Arrows.damage=0"]);
    field.run(1200);
    *pool(&mut field, "Arrows").damage = 1.0;
    field.fight(2 * TO_THE_END);
    let battle = field.now();
    assert_eq!(
        (battle.outcome(), battle.tally().kills, battle.tally().most_monsters),
        (Outcome::Won, 4000, 600)
    );
}

#[test]
fn a_boss_killed_in_a_burst_fires_no_more_and_its_shots_fly_on() {
    let (file, once) = ("prefabs/monsters/mossback.rgs", "BurstVolleys[Value<u32:1>");
    let files = Mod::changing(file, once, "BurstVolleys[Value<u32:9>");
    let mut field = Field::modded(&files);
    let mut plan = field.drill(&[("mossback", 1)], 1.0, &[]);
    plan.spells[LIGHTNING].effects = vec![Effect::new(Trigger::Cast, EffectKind::Damage, 1e6)];
    // A wave that is still to come keeps the battle going.
    (plan.waves, plan.wave_seconds) = (vec![plan.waves[0].clone(); 2], 600.0);
    field.begin(plan, Commander::Player, &[]);
    field.run(200);
    while pool(&mut field, "Rocks").counts().fired == 0 {
        field.run(1);
    }
    field.order(Action::Cast(LIGHTNING, field.monsters()[0]));
    field.run(200);
    let Counts { fired, flying, .. } = pool(&mut field, "Rocks").counts();
    assert_eq!((fired, flying, field.now().crowd().count()), (2, 2, 0));
    field.run(900);
    assert!(field.harm() == 10.0 && field.scene().graph.find_by_name_from_root("Rocks").is_none());
}

#[test]
fn a_monster_wears_its_prefabs_colour() {
    let files = Mod::changing(
        "prefabs/monsters/trudger.rgs",
        "R<u8:255>G<u8:255>B<u8:255>",
        "R<u8:255>G<u8:0>B<u8:100>",
    );
    let mut field = Field::modded(&files);
    field.begin(field.drill(&[("trudger", 1)], 1.0, &[]), Commander::Player, &[]);
    field.run(600);
    let graph = &mut field.scene_mut().graph;
    Spectacle::show(
        graph,
        0.1,
        Options { shake: false, flashes: false, numbers: true, purse: None },
    );
    let (_, trudger) = graph.find_by_name_from_root("Trudger").unwrap();
    assert_eq!(trudger.cast::<Rectangle>().unwrap().color(), Color::opaque(255, 0, 100));
}
