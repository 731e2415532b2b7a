//! The timeline of `stormbow dev`, and playing a prefab.

use crate::{
    player::{Action, *},
    stage::*,
};
use stormbow_game::{Trial, battle::Outcome, files::DataFolder};

fn trying(data: &DataFolder, trial: Trial) -> Player {
    let mut player = Player::new(data, 0, 0);
    player.screens.try_out(trial, true, &mut player.simulation.world());
    assert_eq!(player.screens.message(), None);
    player.catch_up();
    player
}

fn in_stage(stage: u32, bot: bool) -> Player {
    trying(&data(), Trial { stage: Some(stage), bot, ..Trial::default() })
}

fn in_file(name: &str) -> Player {
    trying(&data(), Trial { file: Some(data().path(name)), ..Trial::default() })
}

fn moment(player: &mut Player) -> (u64, u64) {
    (player.simulation.world().ticks(), player.simulation.hash())
}

fn go(player: &mut Player, tick: u64) -> (u64, u64) {
    player.act(Action::Step(tick));
    player.catch_up();
    moment(player)
}

/// Plays for some ticks, with the trigger and the aim changing, and gives each tick's moment.
fn play(player: &mut Player, ticks: u64) -> Vec<(u64, u64)> {
    let tick = |tick: u64| {
        let point = from_pixels(900.0, 250.0 + (tick * 7 % 300) as f32);
        let command = [Command::Aim(point), Command::Press, Command::Aim(-point), Command::Release];
        player.act(if tick.is_multiple_of(23) {
            Action::Bow(command[(tick / 23 % 4) as usize])
        } else {
            Action::Nothing
        });
        moment(player)
    };
    (0..ticks).map(tick).collect()
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn any_moment_in_any_order_has_the_hash_that_playing_there_gave(picks: [prop::sample::Index; 5]) {
        for mut player in [in_stage(5, false), in_stage(27, true), in_file("scenes/range.rgs"), in_file("scenes/gallery_patterns.rgs")] {
            let played = play(&mut player, 500);
            for &wanted in picks.iter().map(|pick| pick.get(&played)) {
                prop_assert_eq!(go(&mut player, wanted.0), wanted);
            }
        }
    }
}

#[test]
fn a_bot_that_is_rewound_goes_on_as_one_that_never_was() {
    let [mut rewound, mut steady] = [(); 2].map(|()| in_stage(4, true));
    rewound.wait(400);
    go(&mut rewound, 100);
    assert_eq!(go(&mut rewound, 900), go(&mut steady, 900));
}

#[test]
fn the_keys_stop_it_and_step_a_tick_either_way_and_jump_to_waves() {
    let mut player = in_stage(1, false);
    let played = play(&mut player, 200);
    player.tap(KeyCode::KeyK);
    for (key, back) in [(KeyCode::Comma, 1), (KeyCode::Comma, 2), (KeyCode::Period, 1)] {
        player.tap(key);
        player.catch_up();
        player.wait(5);
        assert_eq!(moment(&mut player), played[199 - back]);
    }
    // The bot stands in through what nobody has played.
    for (key, wave) in
        [(KeyCode::BracketRight, 2), (KeyCode::BracketRight, 3), (KeyCode::BracketLeft, 2)]
    {
        player.tap(key);
        player.catch_up();
        assert_eq!(player.battle().ticks(), 120 + 960 * (wave - 1));
    }
    assert!(player.battle().tally().kills > 0);
}

#[test]
fn the_recording_has_the_bow_until_it_is_taken_over() {
    let mut player = trying(&data(), Trial { stage: Some(2), wave: Some(3), ..Trial::default() });
    player.wait(3);
    assert!(player.battle().wave().0 == 3 && !player.fires(), "the bot has handed over");
    go(&mut player, 300);
    player.tap(KeyCode::KeyK);
    assert!(player.fires());
    player.click("Take over");
    assert!(!player.fires() && player.battle().record().length() < 600);
    player.give(&[Input::KeyDown(KeyCode::Space)]);
    assert!(player.fires());
}

#[test]
fn a_saved_change_shows_the_loop_or_the_held_tick_under_the_new_rules() {
    let files = Mod::of(&[]);
    let mut player = trying(&files.data(), Trial { stage: Some(1), bot: true, ..Trial::default() });
    for tick in [300, 420] {
        go(&mut player, tick);
        player.tap(KeyCode::KeyL);
    }
    let (before, orders) = (moment(&mut player), player.battle().recording().to_vec());
    let poorer =
        read("data/scene.rgs").replace("ManaLimit[Value<f32:100>", "ManaLimit[Value<f32:60>");
    std::fs::write(files.data().path("scene.rgs"), poorer).unwrap();
    player.screens.answer(Edit::Live, &mut player.simulation.world());
    player.catch_up();
    let after = moment(&mut player);
    assert!(after.0 == 420 && after != before && player.battle().mana() <= 60.0);
    assert_eq!(player.battle().recording(), orders);

    player.tap(KeyCode::KeyK);
    let shown: Vec<_> = (0..400)
        .map(|_| {
            player.catch_up();
            moment(&mut player)
        })
        .collect();
    assert!(shown.iter().all(|(tick, _)| (300..=420).contains(tick)));
    assert!(shown.iter().filter(|&&seen| seen == after).count() >= 3, "it comes round again");
}

#[test]
fn leaving_the_window_stops_only_a_wall_that_needs_its_defender() {
    for (bot, goes_on) in [(false, false), (true, true)] {
        let mut player = in_stage(1, bot);
        player.give(&[Input::Left]);
        player.wait(60);
        assert_eq!(
            (player.battle().ticks() > 60, player.screens.screen()),
            (goes_on, Screen::Playing)
        );
    }
}

#[test]
fn a_battle_that_is_lost_stays_and_can_be_rewound() {
    let mut player = in_stage(27, false);
    player.wait(4000);
    assert!(player.sees("Lost") && player.screens.screen() == Screen::Playing);
    go(&mut player, 200);
    player.click("Take over");
    player.wait(200);
    assert!(player.battle().outcome() == Outcome::Running && player.battle().ticks() > 390);
}

#[test]
fn every_prefab_is_played_where_it_can_be_seen_at_work() {
    let prefabs = data().files_in(&data().path("prefabs"));
    for file in
        prefabs.into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "rgs"))
    {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut player = trying(&data(), Trial { file: Some(file.clone()), ..Trial::default() });
        player.act(Action::Bow(Command::Aim(from_pixels(900.0, 360.0))));
        player.act(Action::Bow(Command::Press));
        player.wait(400);
        if file.parent().unwrap().ends_with("monsters") {
            let (plan, first) =
                (player.battle().plan().unwrap(), player.battle().plan().unwrap().waves[0][0]);
            assert_eq!((&plan.monster_names[first.kind], player.battle().wave().0), (&name, 1));
        } else {
            let report = player.simulation.report(false);
            let mut weapons = report["weapons"].as_object().unwrap().values();
            assert!(weapons.any(|weapon| weapon["volleys"].as_u64() > Some(0)), "{name}: {report}");
            assert!(
                player
                    .simulation
                    .scene()
                    .graph
                    .linear_iter()
                    .any(|node| node.is_resource_instance_root()
                        && !node.name().starts_with("Dummy")
                        || name == "dummy")
            );
        }
    }
}
