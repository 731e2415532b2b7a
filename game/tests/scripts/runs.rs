//! Storm runs and endless play: their rules, their screens, and how they are saved.

use crate::{
    field::*,
    player::{Action, *},
    stage::*,
};
use rand::RngExt;
use std::collections::BTreeSet;
use stormbow_game::kit::chance::stream;

/// Its waves are one weak monster each, so that any aim wins them.
fn short_runs() -> Mod {
    let act = "[[act]]\nname = 'Short'\nbackdrop = 'moor'\nwaves = 3\ntoughness = [0.1, 0.1]\ncrowd = [1, 1]\n\
        elites = [0, 0]\nelite_monsters = ['mite']\nsurges = [{ trudger = 1 }]\nboss = { gloop = 1 }\n";
    let runs = read("data/campaign/runs.toml").replace("surge_seconds = 16", "surge_seconds = 1");
    let (head, tail) = (runs.find("\n[[act]]").unwrap(), runs.find("\n[[elite]]").unwrap());
    Mod::of(&[("campaign/runs.toml", &format!("{}\n{act}{}", &runs[..head], &runs[tail..]))])
}

fn saved(player: &Player, kind: RunKind) -> (u32, usize, bool) {
    let run = &player.profile().runs[&kind];
    (run.start.wave, run.start.boons.len(), run.is_choosing)
}

#[test]
fn a_run_opens_after_stage_3_is_saved_at_each_step_and_has_one_replay() {
    let files = short_runs();
    assert!(Player::new(&files.data(), 2, 0).sees("Storm run: win stage 3"));
    let mut player = Player::new(&files.data(), 3, 0);
    player.click_each(&["Storm run", "Galebow", "Any seed", "4"]);
    for key in [KeyCode::Digit7, KeyCode::Digit7, KeyCode::Backspace, KeyCode::Numpad1] {
        player.tap(key);
    }
    player.click_each(&["Done", "Begin"]);
    player.shoot(3000);
    assert_eq!(saved(&player, RunKind::Storm), (1, 0, true));

    player.start_afresh();
    player.click_each(&["Storm run", "Continue"]);
    assert!(player.sees("Choose a boon"));
    player.tap(KeyCode::Enter);
    player.shoot(60);
    player.start_afresh();
    assert_eq!(saved(&player, RunKind::Storm), (1, 1, false));
    player.click_each(&["Storm run", "Continue"]);
    player.shoot(3000);
    player.tap(KeyCode::Enter);
    player.shoot(3000);

    for words in [
        "The storm is broken",
        "Galebow   ·   Difficulty 1   ·   Seed 471",
        "YOUR DAMAGE",
        "Stormbreaker",
    ] {
        assert!(player.sees(words), "{words}");
    }
    let (profile, store) = (player.profile(), player.screens.store());
    assert_eq!((profile.runs.len(), profile.difficulty, profile.gold), (0, 1, 0));
    let [file] = &store.replays()[..] else { panic!("{:?}", store.replays()) };
    assert_eq!(store.replay(file).unwrap().battles().count(), 3);
    player.act(Action::Watch(file.clone()));
    while player.screens.screen() == Screen::Playing {
        player.wait(60);
        assert_eq!(player.screens.message(), None);
    }
    assert!(player.sees("The storm is broken"));
    player.click_each(&["Leave", "Back", "Storm run"]);
    assert!(player.sees("Difficulty 2 of 10"));
}

#[test]
fn endless_play_has_picks_is_saved_and_is_given_up_only_on_purpose() {
    let levels = ["damage", "rate", "arrows", "storm_arrows"].map(|id| (id.to_owned(), 9));
    let mut player =
        Player::new(&data(), 30, 0).given(move |profile| profile.levels = levels.clone().into());
    player.click_each(&["Continue", "Endless"]);
    player.shoot(6000);
    player.tap(KeyCode::Enter);
    let (gold, slain) = (player.profile().gold, player.profile().best_score);
    assert_eq!((saved(&player, RunKind::Endless), gold, slain), ((1, 1, false), 140, 156));
    player.wait(200);
    player.tap(KeyCode::Escape);
    player.click_each(&["Save and leave", "Endless"]);
    assert!(player.sees("Wave 2   ·   156 slain"));
    player.wait(10);
    player.tap(KeyCode::Escape);
    player.click("Give up");
    assert_eq!(player.profile().runs.len(), 1);
    player.click("Really give up");
    assert!(player.sees("You have left the wall") && player.profile().runs.is_empty());
}

#[test]
fn a_run_that_is_given_up_before_its_first_tick_leads_back() {
    let mut player = Player::new(&data(), 3, 0);
    let actions = [
        Action::BeginRun { daily: true },
        Action::Open(Screen::Paused),
        Action::GiveUp(RunKind::Storm),
    ];
    actions
        .into_iter()
        .for_each(|action| player.screens.act(action, &mut player.simulation.world()));
    assert!(player.sees("Your best today: 0 of 21 waves") && player.profile().runs.is_empty());
}

#[test]
fn the_walls_damage_is_carried_on_and_a_boon_mends_it() {
    let mut field = Field::new();
    let mut run = Run { is_choosing: true, ..Run::storm(1, "warden", 1) };
    run.start.wall_lost = 0.75;
    let wall = |field: &mut Field, run: &Run| {
        field.begin(field.plan(&run.start), BOT, &[]);
        field.now().wall()
    };
    assert_eq!(wall(&mut field, &run), (25.0, 100.0));
    run.pick(field.campaign.boon("mend"));
    assert_eq!(wall(&mut field, &run), (75.0, 100.0));
}

#[test]
fn an_offer_is_three_boons_that_can_be_had_and_follows_from_the_seed() {
    let (campaign, none) = (Field::new().campaign, BTreeSet::new());
    let mut offered = BTreeSet::new();
    for seed in 0..200 {
        let mut run = Run::storm(seed, "warden", 1);
        for wave in 1..campaign.storm_waves() {
            (run.start.wave, run.is_choosing, run.start.wall_lost) = (wave, true, 0.5);
            let (all, new_player) = (run.offer(&campaign, None), run.offer(&campaign, Some(&none)));
            let ids =
                |offer: &[&Boon]| offer.iter().map(|boon| boon.id().to_owned()).collect::<Vec<_>>();
            let open: Vec<_> = all.iter().copied().filter(|boon| boon.honour.is_none()).collect();
            assert!(
                BTreeSet::from_iter(ids(&all)).len() == 3
                    && ids(&new_player).starts_with(&ids(&open))
            );
            assert!(new_player.iter().all(|boon| boon.honour.is_none()));
            assert!(all.iter().all(|boon| boon.needs.iter().all(|id| run.has(id))));
            assert!(all.iter().all(|boon| boon.id() == "mend" || !run.has(boon.id())));
            offered.extend(ids(&all));
            run.pick(Picks::Random.choose(&all, &run, &campaign));
        }
    }
    assert_eq!(offered.len(), campaign.boons().len());
    let icons: BTreeSet<_> =
        campaign.boons().iter().map(|boon| format!("{:?}", boon.icon())).collect();
    assert!(icons.len() == campaign.boons().len() && icons.len() >= 40);
}

#[test]
fn the_daily_run_follows_the_date() {
    let campaign = Field::new().campaign;
    let on = |day| Run::daily(time::Date::from_ordinal_date(2027, day).unwrap(), &campaign).start;
    assert_eq!((on(38).seed, on(38).difficulty), (20270207, 2));
    assert_ne!(on(38).bow, on(39).bow);
}

#[test]
fn every_boon_does_damage_or_changes_how_a_wave_goes() {
    let mut field = Field::new();
    let mut outcome = |boons: &[String], toughness: f32| {
        let start = Start {
            wave: 9,
            boons: boons.to_vec(),
            wall_lost: 0.2,
            ..Run::storm(2, "warden", 1).start
        };
        let mut plan = field.plan(&start);
        // A family's growth alone would change any battle.
        plan.modifiers.retain(|modifier| {
            modifier.times != 1.4 && *modifier != StatModifier::times(Stat::Damage, 1.5)
        });
        plan.toughness *= toughness;
        plan.modifiers.push(StatModifier::times(Stat::Wall, 100.0));
        field.begin(plan, BOT, &[]);
        field.fight(2400);
        (Report::of(field.now()), field.now().wall())
    };
    for boon in Field::new().campaign.boons().iter().filter(|boon| boon.id() != "mend") {
        let mut boons: Vec<_> = boon
            .needs
            .iter()
            .cloned()
            .chain(["nightshade", "rime", "pitch"].map(str::to_owned))
            .collect();
        boons.retain(|id| id != boon.id());
        let with_it = [boons.clone(), vec![boon.id().to_owned()]].concat();
        assert!(
            [1.0, 6.0].iter().any(|&tough| outcome(&boons, tough) != outcome(&with_it, tough)),
            "{}",
            boon.id()
        );
    }
}

/// The time that this takes is in the benchmarks; here it is the work that is counted.
#[test]
fn no_set_of_boons_makes_a_tick_endless_or_lets_its_work_grow_without_bound() {
    let (mut field, mut chance) = (Field::new(), stream(1, b"test", 0, 0));
    let all: Vec<_> = field.campaign.boons().iter().map(|boon| boon.id().to_owned()).collect();
    for case in 0..12 {
        let share = if case < 3 { 1.0 } else { chance.random::<f64>() };
        let boons = all.iter().filter(|_| chance.random_bool(share)).cloned().collect();
        let bow = field.campaign.bows()[case % 3].id();
        let mut plan =
            field.plan(&Start { wave: 19, boons, ..Run::storm(case as u64, bow, 10).start });
        plan.toughness *= [1.0, 30.0, 1e4][case / 3 % 3];
        plan.modifiers.push(StatModifier::add(Stat::Wall, 1e6));
        field.begin(plan, BOT, &[]);
        for _ in 0..150 {
            field.fight(10);
            let graph = &field.scene().graph;
            let arena = Arena::of(graph).unwrap();
            let bullets: usize =
                arena.working::<BulletPool>(graph).map(|(_, pool)| pool.counts().flying).sum();
            let bolts = arena.bolts().paths().len();
            assert!(
                bullets < 1500 && bolts < 1500,
                "case {case}: {bullets} bullets and {bolts} bolts"
            );
        }
        assert!(
            field.now().ticks() == 1500 && field.now().tally().damage().is_finite(),
            "case {case}"
        );
    }
}

#[test]
fn an_honour_is_earned_by_what_it_asks_for() {
    let mut field = Field::new();
    let mut earned = |boons: &[&str], wall_lost: f32| {
        let mut run = Run::storm(1, "warden", 1);
        (run.start.boons, run.start.wall_lost) =
            (boons.iter().map(|&id| id.to_owned()).collect(), wall_lost);
        field.play(field.plan(&run.start), BOT, &[]);
        run.finish_wave(field.now(), &field.campaign);
        run.honours(field.now(), &field.campaign)
            .iter()
            .map(|it| it.id().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(earned(&["fan", "blades"], 0.0), [""; 0]);
    assert_eq!(earned(&["fan", "blades", "inferno"], 0.92), ["last_stone", "bargain"]);
}

#[test]
fn what_boons_and_honours_name_must_be_there_unless_a_mod_has_taken_it_away() {
    let load = |files: &Mod| {
        let engine = stormbow_game::simulate::headless_engine();
        files.data().serve(&engine.resource_manager);
        Campaign::load(&engine.resource_manager)
    };
    for (file, old, new, cause) in [
        (
            "boons",
            "[\"rods\", \"puddles\"]",
            "[\"rods\", \"hive\"]",
            "no earlier boon with the id \"hive\"",
        ),
        ("boons", "family = \"venom\"", "family = \"vemon\"", "no family with the id \"vemon\""),
        (
            "boons",
            "honour = \"statues\"",
            "honour = \"statue\"",
            "no honour with the id \"statue\"",
        ),
        ("honours", "wave.most_stuck", "wave.stuck", "unknown fact \"wave.stuck\""),
    ] {
        let fault = load(&Mod::changing(&format!("campaign/{file}.toml"), old, new)).err().unwrap();
        assert!(fault.contains(&format!("{file}.toml:")) && fault.contains(cause), "{fault}");
    }
    let [spells, research] = ["spells", "research"]
        .map(|name| read(&format!("data/campaign/{name}.toml")).replace("\"ice\"", "\"chill\""));
    let campaign =
        load(&Mod::of(&[("campaign/spells.toml", &spells), ("campaign/research.toml", &research)]))
            .unwrap();
    assert_eq!(
        ["nova", "superconductor", "rime"].map(|id| campaign.boon(id).is_some()),
        [false, false, true]
    );
}
