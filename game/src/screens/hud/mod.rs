//! What lies over a battle, or over the practice range.

pub mod labels;
mod progress;
mod spells;

use super::{Action, Screen, menus, play::Mode, view::View, widgets::*};
use crate::{
    battle::{Battle, Stat, TICK_SECONDS},
    kit::engine::*,
    spectacle::Spectacle,
};

/// The middle of the coin in the purse.
pub const PURSE: [f32; 2] = [1036.0, 35.0];
const HINT_SECONDS: f32 = 9.0;
/// These are dark enough for pale numbers to be read over them.
const HEALTH: Color = Color::opaque(36, 122, 58);
const BLOOD: Color = Color::opaque(186, 36, 44);
const WELL: Color = Color::opaque(40, 100, 205);

pub fn hud(page: &mut Page, view: &View) {
    let watching = matches!(view.mode(), Some(Mode::Replay { .. }));
    if !watching {
        page.marks.push(Mark::Ring {
            centre: view.controls.cursor,
            radius: 9.0,
            color: INK.with_new_alpha(210),
        });
    }
    if let (Some(graph), Some(battle), Some(attempt)) = (view.graph, view.battle(), view.attempt) {
        if !watching {
            spells::reach(page, view, battle);
        }
        gauges(page, battle);
        progress::progress(page, view, graph, battle, attempt.start.stage);
        let free_from = spells::bar(page, view, battle);
        let gold = (battle.tally().gold - Spectacle::gold_in_the_air(graph)).round() as u32;
        menus::purse(page, place(PURSE[0] - 26.0, PURSE[1] - 23.0, 132.0, 46.0), gold);
        match watching {
            true if view.is_filmed => {}
            true => {
                page.text(place(1010.0, 668.0, 250.0, 40.0), "REPLAY", bold(24.0, GOLD).right())
            }
            false => hint(page, view, battle, attempt.start.stage, free_from),
        }
    }
    page.button(place(1152.0, 12.0, 56.0, 46.0), None, format!("{}×", view.speed), Action::Speed);
    page.card(place(1216.0, 12.0, 52.0, 46.0), Action::Open(Screen::Paused));
    page.icon(place(1228.0, 21.0, 28.0, 28.0), icon::PAUSE);
}

/// It lies to the right of the spells, or above them if they leave too little room.
fn hint(page: &mut Page, view: &View, battle: &Battle, stage: u32, left: f32) {
    let turn = (battle.ticks() as f32 * TICK_SECONDS / HINT_SECONDS) as usize;
    let hint = view.campaign.stage(stage).ok().and_then(|stage| stage.hints.get(turn));
    if let Some(hint) = hint.filter(|_| !view.preferences.hide_hints) {
        let at = if left < 600.0 {
            place(left, 654.0, 1266.0 - left, 54.0)
        } else {
            place(410.0, 574.0, 856.0, 54.0)
        };
        page.plate(at);
        page.icon(inside(at, 10.0, 9.0, 36.0, 36.0), icon::HINT);
        page.text(
            inside(at, 54.0, 0.0, at.w() - 68.0, at.h()),
            view.keymap.name_keys(hint),
            plain(19.0, INK).left(),
        );
    }
}

fn gauges(page: &mut Page, battle: &Battle) {
    let (wall, full) = battle.wall();
    let wall_color = if wall < full * 0.3 { BLOOD } else { HEALTH };
    for (y, picture, (value, limit), color) in [
        (12.0, icon::WALL, (wall.ceil(), full.ceil()), wall_color),
        (44.0, icon::MANA, (battle.mana().floor(), battle.stat(Stat::ManaLimit).floor()), WELL),
    ] {
        let at = place(46.0, y, 230.0, 26.0);
        page.bar(at, value / limit, color);
        page.text(at, format!("{value} / {limit}"), bold(16.0, INK));
        page.icon(place(10.0, y - 3.0, 32.0, 32.0), picture);
    }
}
