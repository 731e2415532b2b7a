//! The question that comes before a profile from a file replaces the player's.

use super::column;
use crate::{
    campaign::Profile,
    screens::{Action, Screen, view::View, widgets::*},
};

fn summary(profile: &Profile) -> String {
    let stars = profile.all_stars();
    let gold = profile.gold.saturating_add(profile.spent);
    format!("stages won: {}   ·   stars: {stars}   ·   gold earned: {gold}", profile.stars.len())
}

pub fn import(page: &mut Page, view: &View) {
    let Some(offered) = &view.state.offered else { return };
    let (layout, top) = (page.layout, page.layout.pick(190.0, 90.0));
    page.enter(0.75);
    page.panel(layout.centred(top, 660.0, layout.pick(330.0, 270.0)));
    page.ribbon(layout.centred(top - 40.0, 620.0, 84.0), "Replace your progress?", 32.0);
    for (y, whose, profile) in [(62.0, "Yours", view.profile), (112.0, "The file's", offered)] {
        let mut row = layout.centred(top + y, 600.0, 40.0);
        page.text(cut_left(&mut row, 110.0), whose, bold(21.0, GOLD).left());
        page.text(row, summary(profile), plain(19.0, INK).left());
    }
    let keep = Action::Open(Screen::Title);
    let buttons = vec![(None, "Keep mine", keep.clone()), (None, "Use the file's", Action::Import)];
    column(page, top + 184.0, 340.0, buttons);
    page.back = Some(keep);
}
