//! The title.

use super::column;
use crate::screens::{Action, Screen, view::View, widgets::*};

pub fn title(page: &mut Page, view: &View) {
    page.enter(0.25);
    page.marks.push(Mark::Logo(centred(50.0 + 4.0 * (page.seconds * 1.3).sin(), 720.0, 240.0)));
    let play = if view.profile.stars.is_empty() { "Play" } else { "Continue" };
    let buttons = [
        (Some(icon::PLAY), play, Action::Open(Screen::Map)),
        (Some(icon::TARGET), "Practice range", Action::Practise),
        (Some(icon::REPLAY), "Replays", Action::Open(Screen::Replays)),
        (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
        (Some(icon::EXIT), "Quit", Action::Quit),
    ];
    column(page, 330.0, 320.0, buttons);
}
