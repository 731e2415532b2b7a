//! The title.

use super::column;
use crate::{
    scenes::{GALLERY_SCENES, RANGE_SCENE},
    screens::{Action, Screen, Switch, view::View, widgets::*},
};

pub fn title(page: &mut Page, view: &View) {
    page.enter(0.25);
    let (top, height, buttons_top) = page.layout.pick((50.0, 240.0, 330.0), (24.0, 180.0, 230.0));
    let top = top + 4.0 * (page.seconds * 1.3).sin();
    page.marks.push(Mark::Logo(page.layout.centred(top, 3.0 * height, height)));
    let play = if view.profile.stars.is_empty() { "Play" } else { "Continue" };
    let buttons = vec![
        (Some(icon::PLAY), play, Action::Open(Screen::Map)),
        (Some(icon::TARGET), "Practice range", Action::Visit(RANGE_SCENE)),
        (Some(icon::REPLAY), "Replays", Action::Open(Screen::Replays)),
        (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
        (Some(icon::FLASH), "Gallery", Action::Visit(GALLERY_SCENES[0])),
        match view.state.is_in_browser {
            true => (Some(icon::SCREEN), "Full screen", Action::Switch(Switch::FullScreen)),
            false => (Some(icon::EXIT), "Quit", Action::Quit),
        },
    ];
    column(page, buttons_top, 320.0, buttons);
}
