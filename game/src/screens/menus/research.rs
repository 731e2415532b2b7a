//! The research screen. A small page shows one branch at a time, or the bows.

use super::{Frame, PAGES, tap_again};
use crate::{
    campaign::{Bow, Branch, Research},
    screens::{Action, List, Screen, view::View, widgets::*},
};

pub const BOWS_PER_PAGE: usize = 3;
/// With more levels than this, a card has a bar and not a pip for each.
const MOST_PIPS: u32 = 16;
const BRANCHES: [(Branch, &str); 3] =
    [(Branch::Bow, "Bow"), (Branch::Magic, "Magic"), (Branch::Defence, "Defence")];

pub fn research(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Map), page.layout);
    let profile = view.profile;
    frame.purse(page, profile.gold);
    let next = profile.next_stage().min(view.campaign.endless());
    let fight = cut_right(&mut frame.foot, layout.pick(260.0, 220.0));
    let refund = cut_left(&mut frame.foot, 170.0);
    let told = inside(frame.body, 0.0, frame.body.h() - 52.0, frame.body.w(), 54.0);
    match layout.is_small() {
        true => one_part(page, view, &mut frame, told),
        false => all_parts(page, view, &frame, told),
    }

    let label = if next == view.campaign.endless() {
        "Endless".to_owned()
    } else {
        format!("Stage {next}")
    };
    let action = |action| if profile.spent > 0 { action } else { Action::Nothing };
    match is_refunding(view) {
        true => {
            page.button(refund, None, "Done", Action::Turn(List::Use, 0));
            let label = format!("Refund all ({})", profile.spent);
            page.button(fight, None, label, action(Action::Refund(None)));
        }
        false => {
            page.button(fight, Some(icon::PLAY), label, view.way_to(next));
            page.button(refund, Some(icon::REFUND), "Refund", action(Action::Turn(List::Use, 1)));
        }
    }
    frame.close(page);
}

/// Its cards give gold back, and take none.
fn is_refunding(view: &View) -> bool {
    view.menu.page_of(List::Use) > 0
}

fn all_parts(page: &mut Page, view: &View, frame: &Frame, told: Place) {
    frame.heading(page, if is_refunding(view) { "Refund a card" } else { "Research" });
    let whole = inside(frame.body, 0.0, 20.0, frame.body.w(), 442.0);
    let block = |[column, row]: [usize; 2], [columns, rows]: [usize; 2]| {
        let mut block = cell(whole, [4, 5], [column, row]);
        block.extend_to_contain(cell(whole, [4, 5], [column + columns - 1, row + rows - 1]));
        block
    };
    // Each branch's first column, and its columns and rows; the bows lie under the first branch.
    for ((branch, title), (column, grid)) in
        BRANCHES.into_iter().zip([(0, [2, 4]), (2, [1, 5]), (3, [1, 5])])
    {
        let area = block([column, 0], grid);
        let paging = cards(page, view, branch, (area, grid), told);
        if paging.pages() > 0 {
            let at = inside(area, 4.0, -30.0, 200.0, 26.0);
            page.text(at, title.to_uppercase(), bold(16.0, MUTED).left());
        }
        // The heading's ribbon hangs over the middle, so these keep to the sides.
        let x = if column == 0 { 70.0 } else { area.w() - 160.0 };
        paging.add_bar(page, area.inflate(0.0, 32.0), inside(area, x, -32.0, 160.0, 29.0));
    }
    bows(page, view, block([0, 4], [2, 1]), told);
}

fn one_part(page: &mut Page, view: &View, frame: &mut Frame, told: Place) {
    let labels: Vec<_> = BRANCHES.iter().map(|&(_, title)| title).chain(["Choose a bow"]).collect();
    let area = inside(frame.body, 0.0, -2.0, frame.body.w(), 246.0);
    match BRANCHES.get(frame.tabs(page, view.menu, &labels)) {
        Some(&(branch, _)) => {
            let paging = cards(page, view, branch, (area, [3, 3]), told);
            paging.add_bar(page, area, cut_left(&mut frame.foot, PAGES));
        }
        None => bows(page, view, cell(area, [1, 3], [0, 1]), told),
    }
    if !page.focus.is_some_and(|lit| page.telling.contains(&lit)) {
        page.text(
            told,
            view.names().fill("{Point at|Tap|Move to} a card to read it."),
            plain(18.0, MUTED),
        );
    }
}

/// A branch's cards, down the columns of a grid.
fn cards(
    page: &mut Page,
    view: &View,
    branch: Branch,
    (area, grid): (Place, [usize; 2]),
    told: Place,
) -> Paging {
    let cards: Vec<_> =
        view.campaign.research().iter().filter(|card| card.branch == branch).collect();
    let paging = Paging::of(List::Cards(branch), view.menu, cards.len(), grid[0] * grid[1]);
    for (index, card) in cards[paging.range()].iter().enumerate() {
        research_card(page, view, cell(area, grid, [index / grid[1], index % grid[1]]), card);
        if page.tells() {
            explain(
                page,
                view,
                told,
                [&card.name, &card.text, if is_refunding(view) { "refund" } else { "buy" }],
            );
        }
    }
    paging
}

fn bows(page: &mut Page, view: &View, area: Place, told: Place) {
    let bows = view.campaign.bows();
    let paging = Paging::of(List::Bows, view.menu, bows.len(), BOWS_PER_PAGE);
    let (mut row, arrow) = (area, page.layout.pick(30.0, BUTTON));
    let arrows =
        (paging.pages() > 1).then(|| [cut_left(&mut row, arrow), cut_right(&mut row, arrow)]);
    for (index, bow) in bows[paging.range()].iter().enumerate() {
        bow_card(page, view, cell(row, [bows.len().min(BOWS_PER_PAGE), 1], [index, 0]), bow);
        if page.tells() {
            explain(page, view, told, [&bow.name, &bow.text, "take up"]);
        }
    }
    arrows.into_iter().for_each(|arrows| paging.add_buttons(page, area, arrows));
}

fn research_card(page: &mut Page, view: &View, at: Place, card: &Research) {
    let profile = view.profile;
    let (level, price) = (profile.level(card), profile.price(view.campaign, card));
    let affordable = price.as_ref().is_ok_and(|&cost| cost <= profile.gold);
    let refund = profile.refundable(view.campaign, card).map(|(_, gold)| gold);
    let action = match is_refunding(view) {
        true if refund.is_some() => Action::Refund(Some(card.id().to_owned())),
        false if affordable => Action::Buy(card.id().to_owned()),
        _ => Action::Nothing,
    };
    let is_alive = action != Action::Nothing;
    page.card(at, action);
    // Its lines are laid out for a height of 82.
    let at = at.translate([0.0, (at.h() - 82.0) / 2.0].into());
    let (room, pips_room) = (at.w() - 80.0, (at.w() - 160.0).min(100.0));
    let known = price.is_ok() || level > 0;
    page.icon_if(inside(at, 9.0, 12.0, 58.0, 58.0), card.icon().clone(), known);
    page.text(
        inside(at, 76.0, 6.0, room, 24.0),
        &card.name,
        bold(19.0, if known { INK } else { MUTED }).left(),
    );
    let color = match card.value(level + 1) {
        Some(_) if affordable => GOOD,
        Some(_) => MUTED,
        None => INK,
    };
    page.text(inside(at, 76.0, 30.0, room, 22.0), card.describe(level), plain(16.0, color).left());
    let pip = (pips_room / card.top_level().max(1) as f32).min(14.0);
    let pips = if card.top_level() > MOST_PIPS || !known { 0 } else { card.top_level() };
    if known && pips < card.top_level() {
        page.bar(
            inside(at, 75.0, 55.0, pips_room, 16.0),
            level as f32 / card.top_level() as f32,
            GOLD,
        );
    }
    for step in 0..pips {
        page.skin(
            inside(at, 77.0 + step as f32 * pip, 58.0, pip - 3.0, 9.0),
            Piece::Fill,
            if step < level { GOLD } else { NIGHT },
        );
    }
    let price = match is_refunding(view) {
        true => refund.map(|gold| format!("+{gold}")).ok_or_else(String::new),
        false => price.map(|cost| cost.to_string()),
    };
    match price {
        Ok(cost) => {
            page.text(
                inside(at, at.w() - 134.0, 50.0, 96.0, 22.0),
                cost,
                bold(18.0, if is_alive { GOLD } else { BAD }).right(),
            );
            page.icon(inside(at, at.w() - 34.0, 50.0, 22.0, 22.0), icon::COIN);
        }
        Err(why) => {
            page.text(inside(at, 76.0, 52.0, room - 10.0, 22.0), why, plain(15.0, MUTED).right())
        }
    }
}

fn bow_card(page: &mut Page, view: &View, at: Place, bow: &Bow) {
    let profile = view.profile;
    let (open, chosen) =
        (bow.from_stage <= profile.next_stage(), view.campaign.bow(&profile.bow).id() == bow.id());
    page.card(at, if open { Action::Choose(bow.id().to_owned()) } else { Action::Nothing });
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

fn explain(page: &mut Page, view: &View, at: Place, [name, text, deed]: [&str; 3]) {
    page.plate(at);
    let mut row = at.inflate(-page.layout.pick(20.0, 14.0), 0.0);
    if let Some(advice) = tap_again(page, view, deed) {
        page.text(cut_right(&mut row, 90.0), advice, bold(16.0, GOOD).right());
    }
    let size = page.layout.pick(19.0, 16.0);
    page.text(row, format!("{name}: {}", view.names().fill(text)), plain(size, INK).left());
}
