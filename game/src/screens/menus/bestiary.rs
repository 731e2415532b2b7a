//! The monsters that have been met, and the shadows of the rest.

use super::{Frame, PAGES, briefing};
use crate::{
    campaign::Novelty,
    kit::engine::Color,
    screens::{Action, List, Screen, view::View, widgets::*},
};

pub fn bestiary(page: &mut Page, view: &View) {
    let (mut frame, layout, world) =
        (Frame::open(page, Screen::Map), page.layout, view.campaign.world());
    frame.heading(page, "Bestiary");
    let (monsters, mut shelf, grid) = (world.bestiary(), frame.body, [5, 3]);
    let told = cut_right(&mut shelf, frame.body.w() * layout.pick(0.36, 0.38));
    let paging = Paging::of(List::Bestiary, view.menu, monsters.len(), grid[0] * grid[1]);
    page.panel(told);
    for (slot, &(name, stage)) in monsters[paging.range()].iter().enumerate() {
        let (at, entry) =
            (cell(shelf, grid, [slot % grid[0], slot / grid[0]]), world.monster(name));
        let is_met = stage <= view.profile.next_stage();
        let tint = if is_met { Color::WHITE } else { Color::from_rgba(0, 0, 0, 200) };
        page.tab(at, "", Action::Turn(List::Bestiary, view.menu.page_of(List::Bestiary)), false);
        page.marks.push(Mark::Icon {
            place: at.inflate(-6.0, -6.0),
            icon: entry.icon.clone(),
            tint,
        });
        match page.tells() {
            true if is_met => briefing::card(page, view, told, &Novelty { kind: "", ..entry }),
            true => page.text(
                told.inflate(-20.0, 0.0),
                format!("You will meet it in stage {stage}."),
                plain(20.0, MUTED),
            ),
            false => {}
        }
    }
    paging.add_bar(page, shelf, cut_left(&mut frame.foot, PAGES));
    frame.close(page);
}
