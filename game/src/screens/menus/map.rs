//! The stage select screen.

use super::{Frame, PAGES, tap_again};
use crate::{
    campaign::Stage,
    screens::{Action, List, Screen, view::View, widgets::*},
};

const COLUMNS: usize = 10;
pub const PER_PAGE: usize = 3 * COLUMNS;

/// A monster's name, from its file's: "Hollow Queen" for `hollow_queen`.
fn title(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

pub fn map(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Title), page.layout);
    let (profile, endless) = (view.profile, view.campaign.endless());
    frame.heading(page, "Choose a stage");
    frame.purse(page, profile.gold);
    let (body, (cards, told)) = (frame.body, layout.pick((396.0, 116.0), (202.0, 90.0)));
    let (cards, told) = (
        inside(body, 0.0, 0.0, body.w(), cards),
        inside(body, 0.0, body.h() - told, body.w(), told),
    );
    let paging = Paging::of(List::Stages, view.menu, endless as usize - 1, PER_PAGE);
    for (slot, index) in paging.range().enumerate() {
        let at = cell(cards, [COLUMNS, PER_PAGE / COLUMNS], [slot % COLUMNS, slot / COLUMNS]);
        let (number, stage) = (index as u32 + 1, &view.campaign.stages[index]);
        stage_card(page, view, at, number, stage);
        if page.tells() {
            preview(page, view, told, number, stage);
        }
    }

    let width = layout.pick(240.0, 190.0);
    let (research, at) = (cut_right(&mut frame.foot, width), cut_right(&mut frame.foot, width));
    let (picture, action) = match profile.next_stage() >= endless {
        true => (icon::ENDLESS, Action::Fight(endless)),
        false => (icon::LOCK, Action::Nothing),
    };
    page.button(at, Some(picture), "Endless", action);
    if page.tells() {
        view.campaign.stages.last().inspect(|stage| preview(page, view, told, endless, stage));
    }
    page.button(research, Some(icon::RESEARCH), "Research", Action::Open(Screen::Research));
    paging.add_bar(page, layout.whole(), cut_left(&mut frame.foot, PAGES));
    frame.close(page);
}

fn stage_card(page: &mut Page, view: &View, at: Place, number: u32, stage: &Stage) {
    let next = view.profile.next_stage();
    let open = number <= next;
    page.card(at, if open { Action::Fight(number) } else { Action::Nothing });
    let color = match number == next {
        true => GOLD,
        false if open => INK,
        false => MUTED,
    };
    let (size, star, raised) = page.layout.pick((38.0, 28.0, 44.0), (24.0, 18.0, 25.0));
    page.text(inside(at, 0.0, 0.0, at.w(), at.h() * 0.65), number.to_string(), bold(size, color));
    let slot =
        |index: f32| inside(at, at.w() / 2.0 + (index - 1.5) * star, at.h() - raised, star, star);
    let won = view.profile.stars.get(number as usize - 1).copied().unwrap_or(0);
    match open {
        true => (0..3).for_each(|index| {
            page.icon(slot(index.into()), if index < won { icon::STAR } else { icon::NO_STAR })
        }),
        false => page.icon_if(slot(1.0), icon::LOCK, false),
    }
    if stage.boss {
        page.icon(inside(at, at.w() - 0.8 * size, -0.2 * size, size, size), icon::SKULL);
    }
}

fn preview(page: &mut Page, view: &View, at: Place, number: u32, stage: &Stage) {
    let [title_size, size, top, pitch] =
        page.layout.pick([28.0, 19.0, 12.0, 28.0], [22.0, 16.0, 6.0, 22.0]);
    let line = |y, height| inside(at, 24.0, y, at.w() - 48.0, height);
    let (head, first) = (line(top, title_size + 8.0), top + title_size + 10.0);
    page.panel(at);
    page.text(head, view.campaign.stage_title(number), bold(title_size, GOLD).left());
    let prize = match number == view.campaign.endless() {
        true => format!("Best: {} slain", view.profile.best_score),
        false => format!("{} gold", stage.gold),
    };
    page.text(head, prize, bold(size + 3.0, GOLD).right());
    let monsters: Vec<_> = stage.monsters().into_iter().map(title).collect();
    let between = page.layout.pick("  ·  ", ", ");
    page.text(line(first, pitch), monsters.join(between), plain(size, INK).left());
    if let Some(note) = view.campaign.weather(stage).and_then(|weather| weather.text.as_ref()) {
        page.text(line(first + pitch, pitch), note, plain(size, MANA).left());
    }
    if let Some(advice) = tap_again(page, view, "fight") {
        page.text(line(first + pitch, pitch), advice, bold(size, GOOD).right());
    }
}
