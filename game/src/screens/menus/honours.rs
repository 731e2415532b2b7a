//! The honours screen.

use super::{Frame, PAGES};
use crate::{
    kit::engine::Color,
    screens::{List, Screen, view::View, widgets::*},
};

/// What tells of those that the last battle has earned.
pub fn news(view: &View) -> Option<String> {
    let earned = &view.attempt()?.ending.as_ref()?.honours;
    let campaign = view.campaign;
    let honours = campaign.honours().iter().filter(|it| earned.iter().any(|id| id == it.id()));
    let names: Vec<_> = honours
        .map(|honour| match opens(view, honour.id()) {
            Some(boon) => format!("{} (opens {boon})", honour.name),
            None => honour.name.clone(),
        })
        .collect();
    let what = if names.len() == 1 { "An honour" } else { "Honours" };
    (!names.is_empty()).then(|| format!("{what}: {}", names.join(", ")))
}

fn opens<'a>(view: &'a View, honour: &str) -> Option<&'a str> {
    let boon = view.campaign.boons().iter().find(|boon| boon.honour.as_deref() == Some(honour))?;
    Some(&boon.name)
}

pub fn honours(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Storm), page.layout);
    let (honours, earned) = (view.campaign.honours(), &view.profile.honours);
    let count = honours.iter().filter(|honour| earned.contains(honour.id())).count();
    frame.heading(page, &format!("Honours: {count} of {}", honours.len()));
    let grid = layout.pick([3, 5], [2, 3]);
    let paging = Paging::of(List::Honours, view.menu, honours.len(), grid[0] * grid[1]);
    paging.add_bar(page, layout.whole(), cut_right(&mut frame.foot, PAGES));
    for (slot, honour) in honours[paging.range()].iter().enumerate() {
        let (at, has) = (
            cell(frame.body, grid, [slot % grid[0], slot / grid[0]]),
            earned.contains(honour.id()),
        );
        page.skin(at, if has { Piece::Button } else { Piece::DeadButton }, Color::WHITE);
        page.icon_if(
            inside(at, 12.0, (at.h() - 64.0) / 2.0, 64.0, 64.0),
            honour.icon().clone(),
            has,
        );
        let line = |y, height| inside(at, 88.0, y, at.w() - 100.0, height);
        page.text(line(8.0, 26.0), &honour.name, bold(19.0, if has { GOLD } else { INK }).left());
        let prize =
            opens(view, honour.id()).map(|boon| format!(" Opens {boon}.")).unwrap_or_default();
        page.text(
            line(34.0, at.h() - 42.0),
            honour.text.clone() + &prize,
            plain(16.0, MUTED).left(),
        );
    }
    frame.close(page);
}
