//! The stage's name, its waves, and the banner that each wave begins with.

use super::boss;
use crate::{
    battle::{Battle, Outcome, TICK_SECONDS},
    campaign::{RunKind, Start, Variant},
    kit::engine::*,
    screens::{view::View, widgets::*},
};

const BANNER_SECONDS: f32 = 2.0;

pub fn progress(page: &mut Page, view: &View, graph: &Graph, battle: &Battle, start: &Start) {
    let Some(plan) = battle.plan() else { return };
    // In a run, the battle is one wave, and its own waves are surges of that.
    let (kind, (surge, since)) = (view.campaign.run_kind(start), battle.wave());
    let (wave, waves) = match kind {
        None => (surge, Some(plan.waves.len() as u32)),
        Some(RunKind::Storm) => (start.wave.saturating_add(1), Some(view.campaign.storm_waves())),
        Some(RunKind::Endless) => (start.wave.saturating_add(1), None),
    };
    let earlier_kills = view
        .attempt()
        .and_then(|attempt| attempt.run.as_ref().filter(|_| attempt.ending.is_none()));
    let count = match waves {
        _ if start.variant == Variant::Practice => "Your own bow and spells".to_owned(),
        _ if wave == 0 => "Get ready".to_owned(),
        Some(waves) => format!("Wave {wave} of {waves}"),
        None if let Some(run) = earlier_kills => {
            format!(
                "Wave {wave}   ·   {} slain",
                run.report.kills.saturating_add(battle.tally().kills)
            )
        }
        None => format!("Wave {wave}"),
    };
    let (layout, width) = (page.layout, page.layout.pick(380.0, 280.0));
    let centred = |y, width, height| layout.centred(y, width, height);
    page.plate(centred(8.0, width, 56.0));
    page.text(centred(12.0, width - 10.0, 26.0), view.campaign.title(start), bold(20.0, INK));
    page.text(centred(36.0, width - 10.0, 22.0), count, plain(16.0, MUTED));
    let has_entrance = boss::bar(page, graph, battle);
    let weather = view.campaign.weather(start).and_then(|weather| weather.text.as_deref());
    let (banner, age) = match surge {
        _ if start.variant == Variant::Practice => return,
        0 => (weather.unwrap_or("Hold the wall").to_owned(), battle.ticks() as f32 * TICK_SECONDS),
        2.. if kind.is_some() => return,
        _ if Some(wave) == waves => ("Last wave".to_owned(), since),
        _ => (format!("Wave {wave}"), since),
    };
    if age < BANNER_SECONDS && !has_entrance && battle.outcome() == Outcome::Running {
        let (opacity, size) = (ease(age.min(BANNER_SECONDS - age) / 0.35), layout.pick(30.0, 21.0));
        let width = size * (7.3 + banner.len() as f32 * 0.47);
        page.marks.push(Mark::Ease { opacity, drop: -30.0 * (1.0 - opacity) });
        page.ribbon(centred(layout.pick(118.0, 106.0), width, size * 2.67), banner, size);
        page.end_easing();
    }
}
