//! The stage select screen.

use super::{PAGES, back_button, frame, purse};
use crate::{
    campaign::Stage,
    screens::{Action, List, Screen, view::View, widgets::*},
};

const COLUMNS: usize = 10;
pub const PER_PAGE: usize = 3 * COLUMNS;
const ROW_PITCH: f32 = 136.0;

/// A monster's name, from its file's: "Hollow Queen" for `hollow_queen`.
fn title(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Three stars, some of them won.
fn stars(page: &mut Page, centre_x: f32, y: f32, won: u8) {
    for star in 0..3 {
        let at = place(centre_x + (f32::from(star) - 1.5) * 28.0, y, 28.0, 28.0);
        page.icon(at, if star < won { icon::STAR } else { icon::NO_STAR });
    }
}

pub fn map(page: &mut Page, view: &View) {
    frame(page, "Choose a stage", Screen::Title);
    let (profile, endless) = (view.profile, view.campaign.endless());
    purse(page, place(1076.0, 22.0, 160.0, 44.0), profile.gold);
    let paging = Paging::of(List::Stages, view.menu, endless as usize - 1, PER_PAGE);
    for (cell, index) in paging.range().enumerate() {
        let (number, stage) = (index as u32 + 1, &view.campaign.stages[index]);
        let (column, row) = ((cell % COLUMNS) as f32, (cell / COLUMNS) as f32);
        let at = place(44.0 + column * 120.0, 92.0 + row * ROW_PITCH, 110.0, ROW_PITCH - 14.0);
        let open = number <= profile.next_stage();
        if page.card(at, if open { Action::Fight(number) } else { Action::Nothing }) {
            preview(page, view, number, stage);
        }
        let color = match number == profile.next_stage() {
            true => GOLD,
            false if open => INK,
            false => MUTED,
        };
        page.text(
            inside(at, 0.0, 0.0, at.w(), at.h() * 0.65),
            number.to_string(),
            bold(38.0, color),
        );
        match open {
            true => stars(
                page,
                at.center().x,
                at.y() + at.h() - 44.0,
                profile.stars.get(number as usize - 1).copied().unwrap_or(0),
            ),
            false => page.icon_if(inside(at, 40.0, at.h() - 44.0, 30.0, 30.0), icon::LOCK, false),
        }
        if stage.boss {
            page.icon(inside(at, at.w() - 32.0, -8.0, 40.0, 40.0), icon::SKULL);
        }
    }

    let open = profile.next_stage() >= endless;
    if page.focus == Some(page.buttons.len()) {
        view.campaign.stages.last().inspect(|stage| preview(page, view, endless, stage));
    }
    let (picture, action) =
        if open { (icon::ENDLESS, Action::Fight(endless)) } else { (icon::LOCK, Action::Nothing) };
    page.button(place(736.0, 644.0, 240.0, 52.0), Some(picture), "Endless", action);
    page.button(
        place(996.0, 644.0, 240.0, 52.0),
        Some(icon::RESEARCH),
        "Research",
        Action::Open(Screen::Research),
    );
    back_button(page);
    paging.add_bar(page, FIELD, PAGES);
}

fn preview(page: &mut Page, view: &View, number: u32, stage: &Stage) {
    let at = place(44.0, 508.0, 1192.0, 116.0);
    page.panel(at);
    page.text(
        inside(at, 24.0, 12.0, 700.0, 36.0),
        view.campaign.stage_title(number),
        bold(28.0, GOLD).left(),
    );
    let prize = match number == view.campaign.endless() {
        true => format!("Best: {} slain", view.profile.best_score),
        false => format!("{} gold", stage.gold),
    };
    page.text(inside(at, 868.0, 12.0, 300.0, 36.0), prize, bold(22.0, GOLD).right());
    let monsters: Vec<_> = stage.monsters().into_iter().map(title).collect();
    page.text(
        inside(at, 24.0, 52.0, 1140.0, 24.0),
        monsters.join("  ·  "),
        plain(19.0, INK).left(),
    );
    view.campaign.weather(stage).and_then(|weather| weather.text.as_ref()).inspect(|&note| {
        page.text(inside(at, 24.0, 80.0, 1140.0, 24.0), note, plain(18.0, MANA).left())
    });
}
