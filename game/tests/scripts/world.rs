//! The campaign as a place: its story, its challenges, its range and its ending.

use crate::{
    field::*,
    player::{Action, *},
    stage::*,
};

#[test]
fn each_land_has_its_story_and_each_bow_spell_and_monster_its_moment() {
    let campaign = Field::new().campaign;
    let world = campaign.world();
    assert_eq!(
        Vec::from_iter((1..=31).filter(|&stage| world.land_entered(stage).is_some())),
        [1, 11, 21]
    );
    assert_eq!(
        Vec::from_iter(world.pages().into_iter().map(|page| page.stages)),
        [1..11, 11..21, 21..31]
    );
    let novelties: Vec<_> = (1..=31).flat_map(|stage| world.novelties(stage)).collect();
    let count = |kind| novelties.iter().filter(|novelty| novelty.kind == kind).count();
    assert_eq!(["New bow", "New spell", "New monster"].map(count), [2, 3, 13]);
    assert!(novelties.iter().all(|novelty| !novelty.text.is_empty()));

    let mut player = Player::new(&data(), 6, 0);
    player.click_each(&["Continue", "Bestiary"]);
    assert!(player.sees("Trudger"));
    player.click_each(&["Back", "7", "Galebow"]);
    assert!(player.sees("Slinger") && player.profile().bow == "galebow");
    player.click("To the wall");
    assert_eq!(player.screens.screen(), Screen::Playing);
}

fn strong(won: usize) -> Player {
    let levels = ["damage", "rate", "arrows", "lightning", "wall"].map(|id| (id.to_owned(), 9));
    Player::new(&data(), won, 0).given(move |profile| profile.levels = levels.clone().into())
}

#[test]
fn a_challenge_has_its_twist_and_gives_one_more_star_once() {
    let mut player = strong(2);
    player.click_each(&["Continue", "Challenges", "1"]);
    for _ in 0..2 {
        player.wait(2);
        assert!(player.sees("1. First Light: Stampede"));
        assert_eq!(player.battle().stat(Stat::MonsterSpeed), 1.5);
        player.shoot(9000);
        assert_eq!((player.profile().all_stars(), &player.profile().stars[..]), (3, &[1, 1][..]));
        player.click("Again");
    }
}

#[test]
fn stars_open_research_which_is_spread_over_the_whole_campaign() {
    let campaign = Field::new().campaign;
    let with = |stars| Profile { stars: vec![stars; 12], ..Profile::default() };
    let price = |profile: Profile| profile.price(&campaign, campaign.card("stakes").unwrap());
    assert_eq!([price(with(2)), price(with(3))], [Err("35 stars".to_owned()), Ok(200)]);
    let levels = campaign
        .research()
        .iter()
        .flat_map(|card| (0..card.top_level()).map(|level| card.stage_for(level)));
    let stages: Vec<_> = levels.collect();
    assert!((0..9).all(|third| stages.iter().any(|stage| (stage - 1) / 3 == third)), "{stages:?}");
    let early = Profile { levels: [("tower".to_owned(), 3)].into(), ..Profile::default() };
    assert_eq!(early.start(&campaign, 1, 1).levels["tower"], 3);
}

#[test]
fn one_card_is_refunded_alone() {
    let mut player = Player::new(&data(), 20, 2000);
    player.act(Action::Open(Screen::Research));
    player.click_each(&["Broadheads", "Broadheads", "Bodkins", "Fire", "Quick draw", "Refund"]);
    assert_eq!(player.profile().gold, 2000 - 50 - 110 - 340 - 480 - 60);
    player.click_each(&["Broadheads", "Fire", "Quick draw"]);
    let levels =
        [("damage", 1), ("fire", 1), ("pierce", 1)].map(|(id, level)| (id.to_owned(), level));
    let Profile { gold, spent, .. } = *player.profile();
    assert_eq!(
        (gold, spent, &player.profile().levels),
        (2000 - 50 - 340, 50 + 340, &levels.into())
    );
}

#[test]
fn the_range_has_the_players_own_bow_and_a_meter_and_saves_nothing() {
    let mut player = strong(8);
    let before = player.profile().clone();
    player.click("Practice range");
    player.shoot(900);
    player.tap(KeyCode::Digit1);
    player.wait(30);
    assert_eq!((player.battle().monsters(), player.battle().stat(Stat::Arrows)), (10, 7.0));
    assert!(
        player.battle().tally().jumps > 0
            && player.sees("damage a second")
            && player.sees("Lightning")
    );
    player.tap(KeyCode::Escape);
    player.click("Leave");
    assert_eq!((player.profile(), player.screens.store().replays().len()), (&before, 0));
}

#[test]
fn a_hint_lasts_nine_real_seconds_at_any_speed() {
    let mut player = Player::new(&data(), 0, 0);
    player.act(Action::Fight(1));
    for _ in 0..4 * 8 * 60 {
        player.screens.update(TICK_SECONDS / 4.0, &mut player.simulation.world());
        player.simulation.run(1);
    }
    assert!(player.sees("to shoot"));
    player.wait(90);
    assert!(player.sees("Arrows land"));
}

#[test]
fn the_last_stage_leads_to_the_ending_and_its_credits_and_then_onward() {
    let stages = read("data/campaign/stages.toml");
    let (second, endless) = (stages.find("# 2\n").unwrap(), stages.find("[endless]").unwrap());
    let files =
        Mod::of(&[("campaign/stages.toml", &[&stages[..second], &stages[endless..]].concat())]);
    let mut player = Player::new(&files.data(), 0, 0)
        .given(|profile| profile.levels = [("damage".into(), 8)].into());
    player.act(Action::Fight(1));
    player.shoot(9000);
    for words in ["The Storm Eater falls", "The wall was held by", "The storm is over"] {
        assert!(
            (0..40).any(|_| {
                player.wait(60);
                player.sees(words)
            }),
            "{words}"
        );
    }
    player.click("Storm runs");
    assert!(player.sees("Difficulty 1"));
}
