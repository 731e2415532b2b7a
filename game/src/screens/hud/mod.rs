//! What lies over a battle, or over the practice range.

pub mod labels;
mod progress;
mod spells;

use super::{Action, Screen, menus, play::Mode, view::View, widgets::*};
use crate::{
    battle::{Battle, Stat, TICK_SECONDS},
    kit::{Point, engine::*},
    spectacle::Spectacle,
};

const HINT_SECONDS: f32 = 9.0;
/// These are dark enough for pale numbers to be read over them.
const HEALTH: Color = Color::opaque(36, 122, 58);
const BLOOD: Color = Color::opaque(186, 36, 44);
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
    let watching = matches!(view.mode(), Some(Mode::Replay { .. }));
    if !watching {
        page.marks.push(Mark::Ring {
            centre: page.layout.to_page(view.controls.cursor),
            radius: 9.0,
            color: INK.with_new_alpha(210),
        });
    }
    if let (Some(graph), Some(battle), Some(attempt)) = (view.graph, view.battle(), view.attempt())
    {
        if !watching {
            spells::reach(page, view, battle);
        }
        gauges(page, battle);
        progress::progress(page, view, graph, battle, attempt.start.stage);
        let free_from = spells::bar(page, view, battle);
        let gold = (battle.tally().gold - Spectacle::gold_in_the_air(graph)).round() as u32;
        menus::purse(page, purse, gold);
        match watching {
            true if view.state.is_filmed => {}
            true => {
                let corner = page.layout.size;
                page.text(
                    place(corner.x - 270.0, corner.y - 52.0, 250.0, 40.0),
                    "REPLAY",
                    bold(24.0, GOLD).right(),
                )
            }
            false => hint(page, view, battle, attempt.start.stage, free_from),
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
    page.icon(pause.inflate(-12.0, -12.0), icon::PAUSE);
}

/// It lies to the right of the spells, or above them if they leave too little room.
fn hint(page: &mut Page, view: &View, battle: &Battle, stage: u32, left: f32) {
    let turn = (battle.ticks() as f32 * TICK_SECONDS / HINT_SECONDS) as usize;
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
