//! The title.

use super::column;
use crate::{
    scenes::GALLERY_SCENES,
    screens::{Action, Screen, Switch, view::View, widgets::*},
};

pub fn title(page: &mut Page, view: &View) {
    page.enter(0.25);
    let (top, height, buttons_top) = page.layout.pick((24.0, 230.0, 268.0), (8.0, 168.0, 182.0));
    let top = top + 4.0 * (page.seconds * 1.3).sin();
    page.marks.push(Mark::Logo(page.layout.centred(top, 3.0 * height, height)));
    let play = if view.profile.stars.is_empty() { "Play" } else { "Continue" };
    let (stage, has_runs) = (view.campaign.storm_opens_after(), view.campaign.storm_waves() > 0);
    let locked = format!("Storm run: win stage {stage}");
    let buttons = vec![
        (Some(icon::PLAY), play, Action::Open(Screen::Map)),
        match view.profile.next_stage() > stage {
            true if has_runs => (Some(icon::STORM), "Storm run", Action::Open(Screen::Storm)),
            _ => (Some(icon::LOCK), &locked, Action::Nothing),
        },
        (Some(icon::TARGET), "Practice range", Action::Practise),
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
