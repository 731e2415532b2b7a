//! What lies over a battle, or over a page of the gallery.

mod boss;
pub mod labels;
mod modes;
mod progress;
mod spells;
mod timeline;

pub use timeline::timeline;

use super::{Action, Screen, menus, play::Mode, view::View, widgets::*};
use crate::{
    battle::{Battle, Elite, Stat},
    campaign::Variant,
    kit::{Point, engine::*, to_pixels},
    spectacle::Spectacle,
};

/// Real ones, whatever the speed.
const HINT_SECONDS: f32 = 9.0;
const WELL: Color = Color::opaque(40, 100, 205);

/// The pause button, the speed's and the purse.
fn top_right(layout: Layout) -> [Place; 3] {
    let mut row = layout.centred(8.0, layout.size.x - 20.0, BUTTON);
    let [pause, speed, purse] =
        [BUTTON, 56.0, layout.pick(132.0, 104.0)].map(|width| cut_right(&mut row, width));
    [pause, speed, purse.inflate(0.0, -3.0)]
}

/// The field's pixel that is under the coin in the purse.
pub fn coin(layout: Layout) -> Point {
    layout.to_field(top_right(layout)[2].position + Point::new(26.0, 23.0))
}

pub fn hud(page: &mut Page, view: &View) {
    let [mut pause, speed, purse] = top_right(page.layout);
    let watching = matches!(view.mode(), Some(Mode::Replay(_)));
    let shown = view.battle().filter(|battle| !battle.record().is_players());
    let pointer = match shown {
        Some(battle) => to_pixels(battle.pointer()).into(),
        None => view.controls.cursor,
    };
    let (centre, color) = (
        page.layout.to_page(pointer),
        if shown.is_some() { GOLD } else { INK.with_new_alpha(210) },
    );
    page.marks.push(Mark::Ring { centre, radius: if shown.is_some() { 13.0 } else { 9.0 }, color });
    timeline(page, view);
    if let (Some(graph), Some(battle), Some(attempt)) = (view.graph, view.battle(), view.attempt())
    {
        if shown.is_none() {
            spells::reach(page, view, battle);
        }
        elites(page, battle);
        gauges(page, battle);
        progress::progress(page, view, graph, battle, &attempt.start);
        let corner = page.layout.size;
        let (free_from, raised) = match &attempt.mode {
            Mode::Replay(_) if !view.state.is_filmed => (page.layout.pick(164.0, 12.0), 104.0),
            _ => (spells::bar(page, view, battle), 44.0),
        };
        let shelf = place(free_from, corner.y - raised, corner.x - free_from - 12.0, 36.0);
        menus::boon_icons(page, view, &attempt.start, shelf, 32.0);
        match &attempt.mode {
            Mode::Practice => modes::meter(page, view, battle),
            Mode::Race { scores, .. } => modes::race(page, battle, scores),
            _ if attempt.start.difficulty > 0 => {}
            _ => {
                let gold = (battle.tally().gold - Spectacle::gold_in_the_air(graph)).round() as u32;
                menus::purse(page, purse, gold);
            }
        }
        if !watching && attempt.start.variant == Variant::Usual {
            hint(page, view, attempt.start.stage, free_from);
        }
    }
    if let Some((number, next)) = view.gallery() {
        // At the top they would hide a stall's name.
        let corner = page.layout.size.add_scalar(-BUTTON - 8.0);
        pause = place(corner.x, corner.y, BUTTON, BUTTON);
        page.button(
            place(corner.x - 110.0 - GAP, corner.y, 110.0, BUTTON),
            None,
            format!("{number} / {}  »", crate::scenes::GALLERY_SCENES.len()),
            next,
        );
    } else {
        page.button(speed, None, format!("{}×", view.speed), Action::Speed);
    }
    page.card(pause, Action::Open(Screen::Paused));
    page.icon(pause.inflate(-12.0, -12.0), if watching { icon::COG } else { icon::PAUSE });
}

/// It lies to the right of the spells, or above them if they leave too little room.
fn hint(page: &mut Page, view: &View, stage: u32, left: f32) {
    let turn = (view.state.play.played_seconds / HINT_SECONDS) as usize;
    let hint = view.campaign.stage(stage).ok().and_then(|stage| stage.hints.get(turn));
    if let Some(hint) = hint.filter(|_| !view.preferences.hide_hints) {
        let corner = page.layout.size;
        let (left, raised) =
            if left < corner.x * 0.47 { (left, 66.0) } else { (corner.x * 0.32, 146.0) };
        let at = place(left, corner.y - raised, corner.x - left - 14.0, 54.0);
        page.plate(at);
        page.icon(inside(at, 10.0, 9.0, 36.0, 36.0), icon::HINT);
        page.text(
            inside(at, 54.0, 0.0, at.w() - 68.0, at.h()),
            view.names().fill(hint),
            plain(page.layout.pick(19.0, 16.0), INK).left(),
        );
    }
}

/// Each one's trait, over its head.
fn elites(page: &mut Page, battle: &Battle) {
    let Some(plan) = battle.plan() else { return };
    for (enemy, ..) in
        battle.crowd().filter(|(enemy, ..)| enemy.elite.is_some() && enemy.is_alive())
    {
        let Elite { name, color: [red, green, blue], .. } = plan.elite(enemy);
        let head = to_pixels(enemy.centre + Point::y() * (enemy.radius + 0.6));
        let head = page.layout.to_page(head.into());
        let style = bold(page.layout.pick(17.0, 14.5), Color::opaque(*red, *green, *blue));
        page.text(place(head.x - 100.0, head.y - 12.0, 200.0, 24.0), name, style);
    }
}

fn gauges(page: &mut Page, battle: &Battle) {
    let (wall, full) = battle.wall();
    let wall_color = if wall < full * 0.3 { BLOOD } else { HEALTH };
    for (y, picture, (value, limit), color) in [
        (12.0, icon::WALL, (wall.ceil(), full.ceil()), wall_color),
        (44.0, icon::MANA, (battle.mana().floor(), battle.stat(Stat::ManaLimit).floor()), WELL),
    ] {
        let at = place(46.0, y, page.layout.pick(230.0, 170.0), 26.0);
        page.bar(at, value / limit, color);
        page.text(at, format!("{value} / {limit}"), bold(16.0, INK));
        page.icon(place(10.0, y - 3.0, 32.0, 32.0), picture);
    }
}
