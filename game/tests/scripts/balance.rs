//! The campaign is winnable, is not won by standing still, and has no useless choice.

use crate::{field::*, stage::*};
use stormbow_game::{
    kit::chance::{between, stream},
    simulate::Attempts,
};

#[test]
fn the_bot_finishes_the_campaign_on_ten_seeds_in_stages_of_one_to_two_minutes() {
    let mut field = Field::new();
    let runs: Vec<_> = (1..=10).map(|seed| field.campaign_by_the_bot(seed, u32::MAX)).collect();
    for stage in 0..30 {
        let attempts: Vec<Attempts> = runs.iter().map(|run| run[stage]).collect();
        let seconds = attempts.iter().map(|attempts| attempts.seconds).sum::<f32>() / 10.0;
        assert!(
            attempts.iter().all(|attempts| attempts.won && attempts.tries <= 3),
            "stage {}",
            stage + 1
        );
        assert!((60.0..=120.0).contains(&seconds), "stage {} takes {seconds} s", stage + 1);
    }
    assert!(runs.iter().all(|run| run[23..].iter().any(|attempts| attempts.most_monsters >= 200)));
}

#[test]
fn with_research_frozen_at_stage_10_the_bot_is_stopped_by_stage_17() {
    let mut field = Field::new();
    for seed in 1..=3 {
        let run = field.campaign_by_the_bot(seed, 10);
        assert!((11..=17).contains(&run.len()) && !run[run.len() - 1].won, "{run:?}");
    }
}

#[test]
fn doing_nothing_loses_stage_1_and_holding_fire_at_one_spot_loses_by_stage_5() {
    let mut field = Field::new();
    let plan = |field: &Field, stage: u32| {
        field.plan(&Profile { stars: vec![1; stage as usize - 1], ..Profile::default() }.start(
            &field.campaign,
            stage,
            1,
        ))
    };
    assert_eq!(field.play(plan(&field, 1), Commander::Player, &[]).outcome(), Outcome::Lost);
    for (x, y) in
        [(1250.0, 250.0), (1250.0, 360.0), (1250.0, 480.0), (600.0, 600.0), (200.0, 700.0)]
    {
        let lost = (1..=5).any(|stage| {
            field.begin(plan(&field, stage), Commander::Player, &[]);
            field.hold(from_pixels(x, y));
            field.fight(TO_THE_END);
            field.now().outcome() == Outcome::Lost
        });
        assert!(lost, "at {x}, {y}");
    }
}

#[test]
fn conduction_raises_lightnings_damage_for_its_mana_by_half_or_more() {
    let mut field = Field::new();
    let mut gains = Vec::new();
    for stage in [2, 6, 13, 19, 24] {
        let mut for_its_mana = |settings: &[&str]| {
            let (mut damage, mut mana) = (0.0, 0.0);
            for seed in 1..=3 {
                let mut plan = field.plan(&field.campaign.expected_start(stage, seed));
                // Stakes need stuck arrows too, and would thin the crowd on one side only.
                plan.effects.retain(|effect| effect.on != Trigger::Step);
                field.play(plan, Commander::BotWith(LIGHTNING), settings);
                (damage, mana) = (
                    damage + field.damage("lightning"),
                    mana + f64::from(field.now().tally().mana_spent[0]),
                );
            }
            damage / mana
        };
        let gain = for_its_mana(&[]) / for_its_mana(&["Battle.stuck_seconds=0"]);
        println!("stage {stage}: {gain:.2}");
        gains.push(gain);
    }
    assert!(gains.iter().all(|&gain| gain >= 1.5), "{gains:?}");
}

/// What a level of research claims to raise, in forty seconds against monsters that cannot die.
fn claim(field: &mut Field, stat: &str, level: u32, trudgers: u32) -> f64 {
    let mut plan = field.drill(&[("trudger", trudgers)], 1e4, &[(stat, level)]);
    if stat == "conduction" {
        plan.wave_seconds = 50.0;
    }
    field.begin(plan, Commander::Player, &[]);
    let spell = field.campaign.spells().iter().position(|spell| spell.id() == stat);
    let spell = spell.or(["mana", "conduction"].contains(&stat).then_some(LIGHTNING));
    field.run(1);
    let mut chance = stream(1, b"test", 0, 0);
    for _ in 0..160 {
        let monsters = field.monsters();
        let turn = if stat == "conduction" { between(&mut chance, 0.0, 1.0) } else { 0.5 };
        if let Some(&point) = monsters.get((monsters.len() as f32 * turn) as usize) {
            // Stakes are laid in the monsters' way.
            field.hold(if stat == "stakes" { from_pixels(400.0, 480.0) } else { point });
            spell.inspect(|&spell| field.order(Action::Cast(spell, point)));
        }
        field.run(15);
    }
    let tally = field.now().tally();
    match stat {
        "damage" | "rate" | "arrows" | "critical" | "pierce" => field.damage("arrows"),
        "poison" => field.damage("poison"),
        "storm_arrows" => field.damage("storm_arrows"),
        "lightning" | "conduction" => field.damage("lightning"),
        "fire" => field.damage("fire"),
        "tower" => field.damage("tower"),
        "stakes" | "cauldron" => field.damage(stat),
        "knockback" => tally.knockback.into(),
        "ice" => tally.frozen_seconds.into(),
        "mana" => tally.mana_spent[0].into(),
        "moat" => tally.moat_seconds.into(),
        "wall" => field.now().wall().0.into(),
        _ => panic!("nothing measures {stat}"),
    }
}

#[test]
fn every_level_of_research_raises_what_it_claims_to() {
    let mut field = Field::new();
    let research: Vec<_> = field
        .campaign
        .research()
        .iter()
        .map(|item| (item.id().to_owned(), item.top_level()))
        .collect();
    for (stat, top) in research {
        // Conduction needs thin streams, which leave gaps of all widths to be jumped.
        let crowds: &[u32] = if stat == "conduction" { &[6, 10, 14] } else { &[60] };
        let claims: Vec<f64> = (0..=top)
            .map(|level| crowds.iter().map(|&crowd| claim(&mut field, &stat, level, crowd)).sum())
            .collect();
        assert!(claims.is_sorted_by(|a, b| a < b), "{stat:?}: {claims:?}");
    }
    let against_one: Vec<_> = (0..=3).map(|level| claim(&mut field, "arrows", level, 1)).collect();
    assert!(against_one.is_sorted() && against_one[0] > 0.0, "{against_one:?}");
}

/// The choices that are the best on at least one of some stages. The better of two keeps more of
/// the wall, or else wins sooner or loses later.
fn winners(mut fight: impl FnMut(&mut Field, usize, Start) -> (f32, f32)) -> Vec<usize> {
    let mut field = Field::new();
    let mut winners: Vec<_> = [14, 15, 18, 21, 22, 23, 24, 27]
        .map(|stage| {
            let scores: Vec<f32> = (0..3)
                .map(|choice| {
                    let (wall, seconds) = {
                        let start = field.campaign.expected_start(stage, 1);
                        fight(&mut field, choice, start)
                    };
                    if wall > 0.0 { 1000.0 + wall * 1000.0 - seconds } else { seconds }
                })
                .collect();
            println!("stage {stage}: {scores:?}");
            (0..3).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap()
        })
        .into();
    winners.sort_unstable();
    winners.dedup();
    winners
}

fn score(battle: &Battle) -> (f32, f32) {
    (battle.wall().0 / battle.wall().1, battle.ticks() as f32 / 60.0)
}

#[test]
fn each_bow_is_the_best_on_some_stage() {
    let best = winners(|field, bow, start| {
        score(field.play(
            field.plan(&Start { bow: field.campaign.bows()[bow].id().to_owned(), ..start }),
            BOT,
            &[],
        ))
    });
    assert_eq!(best, [0, 1, 2]);
}

#[test]
fn no_spell_is_the_best_on_every_stage() {
    let best = winners(|field, spell, start| {
        score(field.play(field.plan(&start), Commander::BotWith(spell), &[]))
    });
    assert!(best.len() > 1, "{best:?}");
}
