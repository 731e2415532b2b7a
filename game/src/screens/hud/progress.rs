//! The stage's name, its waves, a boss's health, and the banner that each wave begins with.

use super::BLOOD;
use crate::{
    battle::{Battle, Outcome, TICK_SECONDS},
    kit::engine::*,
    screens::{view::View, widgets::*},
};

const BANNER_SECONDS: f32 = 2.0;

pub fn progress(page: &mut Page, view: &View, graph: &Graph, battle: &Battle, stage: u32) {
    let Some(plan) = battle.plan() else { return };
    let ((wave, since), waves) =
        (battle.wave(), plan.endless_growth.is_none().then_some(plan.waves.len() as u32));
    let count = match waves {
        _ if wave == 0 => "Get ready".to_owned(),
        Some(waves) => format!("Wave {wave} of {waves}"),
        None => format!("Wave {wave}   ·   {} slain", battle.tally().kills),
    };
    let (layout, width) = (page.layout, page.layout.pick(380.0, 280.0));
    let centred = |y, width, height| layout.centred(y, width, height);
    page.plate(centred(8.0, width, 56.0));
    page.text(centred(12.0, width - 10.0, 26.0), view.campaign.stage_title(stage), bold(20.0, INK));
    page.text(centred(36.0, width - 10.0, 22.0), count, plain(16.0, MUTED));
    if let Some((boss, node)) = battle.boss() {
        let (at, name) = (
            centred(72.0, layout.pick(600.0, 460.0), 32.0),
            graph.try_get_node(node).map_or("", |node| node.name()),
        );
        page.bar(at, boss.health / boss.full_health, BLOOD);
        page.icon(inside(at, -30.0, -10.0, 50.0, 50.0), icon::SKULL);
        let warning = if boss.warning > 0.0 { " winds up: strike it or freeze it!" } else { "" };
        page.text(at, format!("{name}{warning}"), bold(17.0, INK));
    }
    let weather = view
        .campaign
        .stage(stage)
        .ok()
        .and_then(|stage| view.campaign.weather(stage)?.text.as_deref());
    let (banner, age) = match wave {
        0 => (weather.unwrap_or("Hold the wall").to_owned(), battle.ticks() as f32 * TICK_SECONDS),
        _ if Some(wave) == waves => ("Last wave".to_owned(), since),
        _ => (format!("Wave {wave}"), since),
    };
    if age < BANNER_SECONDS && battle.outcome() == Outcome::Running {
        let (opacity, size) = (ease(age.min(BANNER_SECONDS - age) / 0.35), layout.pick(30.0, 21.0));
        let width = size * (7.3 + banner.len() as f32 * 0.47);
        page.marks.push(Mark::Ease { opacity, drop: -30.0 * (1.0 - opacity) });
        page.ribbon(centred(layout.pick(118.0, 106.0), width, size * 2.67), banner, size);
        page.end_easing();
    }
}
