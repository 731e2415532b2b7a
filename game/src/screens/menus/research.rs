//! The research screen.

use super::{back_button, frame, purse};
use crate::{
    campaign::{Bow, Branch, Research},
    screens::{Action, List, Screen, view::View, widgets::*},
};

pub const BOWS_PER_PAGE: usize = 3;
/// With more levels than this, a card has a bar and not a pip for each.
const MOST_PIPS: u32 = 16;
const CARD: (f32, f32) = (290.0, 82.0);
const PITCH: (f32, f32) = (300.6, 90.0);
const CORNER: (f32, f32) = (44.0, 112.0);

pub fn research(page: &mut Page, view: &View) {
    frame(page, "Research", Screen::Map);
    let profile = view.profile;
    purse(page, place(1076.0, 22.0, 160.0, 44.0), profile.gold);
    let cell = |column: usize, row: usize| {
        place(CORNER.0 + column as f32 * PITCH.0, CORNER.1 + row as f32 * PITCH.1, CARD.0, CARD.1)
    };
    // Each branch's title, first column, columns and rows; the bows lie under the first branch.
    for (branch, title, column, columns, rows) in [
        (Branch::Bow, "BOW", 0, 2, 4),
        (Branch::Magic, "MAGIC", 2, 1, 5),
        (Branch::Defence, "DEFENCE", 3, 1, 5),
    ] {
        let area = inside(
            cell(column, 0),
            0.0,
            -32.0,
            CARD.0 + (columns - 1) as f32 * PITCH.0,
            32.0 + rows as f32 * PITCH.1,
        );
        let cards: Vec<_> =
            view.campaign.research().iter().filter(|card| card.branch == branch).collect();
        if !cards.is_empty() {
            page.text(inside(area, 4.0, 2.0, 200.0, 26.0), title, bold(16.0, MUTED).left());
        }
        let paging = Paging::of(List::Cards(branch), view.menu, cards.len(), columns * rows);
        for (index, card) in cards[paging.range()].iter().enumerate() {
            research_card(page, view, cell(column + index / rows, index % rows), card);
        }
        // The heading's ribbon hangs over the middle, so these keep to the sides.
        let x = if column == 0 { 70.0 } else { area.w() - 160.0 };
        paging.add_bar(page, area, inside(area, x, 0.0, 160.0, 29.0));
    }
    bows(page, view, inside(cell(0, 4), 0.0, 0.0, CARD.0 + PITCH.0, CARD.1));

    let next = profile.next_stage().min(view.campaign.endless());
    let label = if next == view.campaign.endless() {
        "Endless".to_owned()
    } else {
        format!("Stage {next}")
    };
    page.button(place(996.0, 644.0, 240.0, 52.0), Some(icon::PLAY), label, Action::Fight(next));
    let refund = if profile.spent > 0 { Action::Refund } else { Action::Nothing };
    page.button(
        place(244.0, 644.0, 300.0, 52.0),
        Some(icon::REFUND),
        format!("Refund all ({})", profile.spent),
        refund,
    );
    back_button(page);
}

fn bows(page: &mut Page, view: &View, area: Place) {
    const GAP: f32 = PITCH.0 - CARD.0;
    let bows = view.campaign.bows();
    let paging = Paging::of(List::Bows, view.menu, bows.len(), BOWS_PER_PAGE);
    let margin = if paging.pages() > 1 { 36.0 } else { 0.0 };
    let pitch = (area.w() - 2.0 * margin + GAP) / bows.len().min(BOWS_PER_PAGE) as f32;
    for (index, bow) in bows[paging.range()].iter().enumerate() {
        bow_card(
            page,
            view,
            inside(area, margin + index as f32 * pitch, 0.0, pitch - GAP, area.h()),
            bow,
        );
    }
    paging.add_buttons(
        page,
        area,
        [0.0, area.w() - 30.0].map(|x| inside(area, x, 0.0, 30.0, area.h())),
    );
}

fn research_card(page: &mut Page, view: &View, at: Place, card: &Research) {
    let profile = view.profile;
    let (level, price) = (profile.level(card), profile.price(view.campaign, card));
    let affordable = price.as_ref().is_ok_and(|&cost| cost <= profile.gold);
    if page.card(at, if affordable { Action::Buy(card.id().to_owned()) } else { Action::Nothing }) {
        explain(page, &card.name, &view.keymap.name_keys(&card.text));
    }
    let known = price.is_ok() || level > 0;
    page.icon_if(inside(at, 9.0, 12.0, 58.0, 58.0), card.icon().clone(), known);
    page.text(
        inside(at, 76.0, 6.0, 210.0, 24.0),
        &card.name,
        bold(19.0, if known { INK } else { MUTED }).left(),
    );
    let (now, unit) = (card.value(level).unwrap_or_default(), &card.unit);
    let (numbers, color) = match card.value(level + 1) {
        Some(next) => (format!("{now} » {next}{unit}"), if affordable { GOOD } else { MUTED }),
        None => (format!("{now}{unit}"), INK),
    };
    page.text(inside(at, 76.0, 30.0, 212.0, 22.0), numbers, plain(16.0, color).left());
    let pip = (100.0 / card.top_level().max(1) as f32).min(14.0);
    let pips = if card.top_level() > MOST_PIPS { 0 } else { card.top_level() };
    if pips < card.top_level() {
        page.bar(inside(at, 75.0, 55.0, 100.0, 16.0), level as f32 / card.top_level() as f32, GOLD);
    }
    for step in 0..pips {
        page.skin(
            inside(at, 77.0 + step as f32 * pip, 58.0, pip - 3.0, 9.0),
            Piece::Fill,
            if step < level { GOLD } else { NIGHT },
        );
    }
    match price {
        Ok(cost) => {
            page.text(
                inside(at, 156.0, 50.0, 96.0, 22.0),
                cost.to_string(),
                bold(18.0, if affordable { GOLD } else { BAD }).right(),
            );
            page.icon(inside(at, 256.0, 50.0, 22.0, 22.0), icon::COIN);
        }
        Err(why) => {
            page.text(inside(at, 126.0, 52.0, 150.0, 22.0), why, plain(15.0, MUTED).right())
        }
    }
}

fn bow_card(page: &mut Page, view: &View, at: Place, bow: &Bow) {
    let profile = view.profile;
    let (open, chosen) =
        (bow.from_stage <= profile.next_stage(), view.campaign.bow(&profile.bow).id() == bow.id());
    if page.card(at, if open { Action::Choose(bow.id().to_owned()) } else { Action::Nothing }) {
        explain(page, &bow.name, &view.keymap.name_keys(&bow.text));
    }
    let side = (at.w() - 126.0).clamp(36.0, 54.0);
    page.icon_if(inside(at, 6.0, 41.0 - side / 2.0, side, side), bow.icon().clone(), open);
    page.text(
        inside(at, side + 10.0, 14.0, at.w() - side - 13.0, 26.0),
        &bow.name,
        bold(18.0, if open { INK } else { MUTED }).left(),
    );
    let (note, color) = match (chosen, open) {
        (true, _) => ("In hand".to_owned(), GOOD),
        (_, true) => ("Take up".to_owned(), MUTED),
        _ => (format!("Stage {}", bow.from_stage), MUTED),
    };
    page.text(
        inside(at, side + 10.0, 42.0, at.w() - side - 13.0, 24.0),
        note,
        plain(16.0, color).left(),
    );
}

fn explain(page: &mut Page, name: &str, text: &str) {
    let at = place(44.0, 572.0, 1192.0, 54.0);
    page.plate(at);
    page.text(
        inside(at, 20.0, 0.0, 1152.0, at.h()),
        format!("{name}: {text}"),
        plain(19.0, INK).left(),
    );
}
