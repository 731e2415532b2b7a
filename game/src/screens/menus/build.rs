//! The boons that a run has, as icons.

use crate::{
    campaign::{Boon, Campaign, Start},
    screens::{Action, view::View, widgets::*},
};

/// Each boon that is held, once, with its family's together, and where it goes in an area.
fn places<'a>(
    start: &Start,
    campaign: &'a Campaign,
    area: Place,
    largest: f32,
) -> Vec<(Place, &'a Boon)> {
    let held: Vec<_> = campaign
        .boons()
        .iter()
        .filter(|boon| start.boons.iter().any(|id| id == boon.id()))
        .collect();
    let columns = |side: f32| (area.w() / side) as usize;
    let mut sides = (8..=largest as u32).rev().map(|side| side as f32);
    let side =
        sides.find(|&side| columns(side) * (area.h() / side) as usize >= held.len()).unwrap_or(8.0);
    let place = |index: usize| {
        let (column, row) = (index % columns(side).max(1), index / columns(side).max(1));
        inside(area, column as f32 * side, row as f32 * side, side, side).inflate(-1.0, -1.0)
    };
    held.into_iter().enumerate().map(|(index, boon)| (place(index), boon)).collect()
}

pub fn icons(page: &mut Page, view: &View, start: &Start, area: Place, largest: f32) {
    for (at, boon) in places(start, view.campaign, area, largest) {
        page.icon(at, boon.icon().clone());
    }
}

/// The same, but each can be pointed at, and is then explained.
pub fn readable(page: &mut Page, view: &View, start: &Start, area: Place) -> Option<String> {
    let mut told = None;
    for (at, boon) in places(start, view.campaign, area, BUTTON + 2.0) {
        page.card(at, Action::Nothing);
        page.icon(scaled(at, 0.86), boon.icon().clone());
        if page.tells() {
            told = Some(format!(
                "{}: {} {}",
                boon.name,
                boon.text,
                boon.price.as_deref().unwrap_or_default()
            ));
        }
    }
    told
}
