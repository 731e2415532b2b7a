//! How the bot fares in storm runs.

use super::share_out;
use std::collections::BTreeMap;
use stormbow_game::{
    battle::{Commander, Outcome, TICK_SECONDS},
    campaign::{Campaign, Picks, Run},
    files::DataFolder,
};

pub fn run(data: &DataFolder, campaign: &Campaign, count: u64) -> Result<(), String> {
    let hardest = campaign.difficulties().len() as u32;
    let players = [
        ("Good picks", 1, Picks::Good, Commander::Bot),
        ("Random picks", 1, Picks::Random, Commander::Bot),
        ("Blind, with good picks", 1, Picks::Good, Commander::Blind),
        ("Good picks", hardest, Picks::Good, Commander::Bot),
    ];
    let runs = share_out(data, count * players.len() as u64, |simulation, number| {
        let ((_, difficulty, picks, commander), seed) =
            (&players[(number / count) as usize], number % count + 1);
        // Each bow meets each of the blind player's three sweeps.
        let bow = &campaign.bows()[(seed / 3 % campaign.bows().len() as u64) as usize];
        let run = Run::storm(seed, bow.id(), *difficulty);
        simulation.play_run(run, *picks, campaign, |simulation, start| {
            simulation.play_battle(start, commander.clone(), campaign)
        })
    })?;
    let groups: Vec<_> = runs.chunks(count as usize).collect();

    println!(
        "| Player | Difficulty | Won | Mean waves | Minutes of a win |\n|---|---|---|---|---|"
    );
    for ((name, difficulty, ..), runs) in players.iter().zip(&groups) {
        let (won, waves) =
            (wins(*runs).count(), runs.iter().map(|run| run.start.wave).sum::<u32>());
        let ticks: f32 = wins(*runs).map(|run| run.report.ticks as f32).sum();
        let minutes = (won > 0).then(|| format!("{:.1}", ticks * TICK_SECONDS / 60.0 / won as f32));
        println!(
            "| {name} | {difficulty} | {} | {:.1} | {} |",
            share(won, runs.len()),
            waves as f32 / count as f32,
            minutes.unwrap_or_default()
        );
    }
    print_builds(groups[0], campaign);
    print_boons(groups[0], groups[1], campaign);
    Ok(())
}

fn wins<'a>(runs: impl IntoIterator<Item = &'a Run>) -> impl Iterator<Item = &'a Run> {
    runs.into_iter().filter(|run| run.outcome == Outcome::Won)
}

fn share(some: usize, all: usize) -> String {
    format!("{some} of {all} ({:.0}%)", 100.0 * some as f32 / all.max(1) as f32)
}

/// A build is named by the family that has done the most damage in it.
fn print_builds(runs: &[Run], campaign: &Campaign) {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for run in runs {
        let family = run.leading_family(campaign).map_or("nothing", |(family, _)| &family.name);
        for name in
            [format!("Led by {family}"), format!("With the {}", campaign.bow(&run.start.bow).name)]
        {
            groups.entry(name).or_default().push(run);
        }
    }
    println!("\n| Good picks at difficulty 1 | Won |\n|---|---|");
    for (name, runs) in groups {
        println!("| {name} | {} |", share(wins(runs.iter().copied()).count(), runs.len()));
    }
}

fn print_boons(good: &[Run], random: &[Run], campaign: &Campaign) {
    println!(
        "\n| Boon | Good picks | Wins | In winning runs | Random picks | Wins |\n|---|---|---|---|---|---|"
    );
    for boon in campaign.boons() {
        let counts = |runs: &[Run]| {
            let with_it = || runs.iter().filter(|run| run.has(boon.id()));
            (with_it().count(), wins(with_it()).count())
        };
        let ((picks, won), (by_chance, won_by_chance)) = (counts(good), counts(random));
        let percent = 100.0 * won as f32 / wins(good).count().max(1) as f32;
        println!(
            "| {} | {picks} | {won} | {percent:.0}% | {by_chance} | {won_by_chance} |",
            boon.name
        );
    }
}
