//! The replays screen.

use super::{Frame, PAGES};
use crate::{
    battle::{Outcome, TICK_SECONDS},
    campaign::{Replay, Store},
    screens::{Action, List, Screen, menu::Menu, play::Session, view::View, widgets::*},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Each replay's file, and its title once its page has been shown.
#[derive(Default, Serialize, Deserialize)]
pub struct Replays(Vec<(PathBuf, String)>);

impl Replays {
    pub fn list(store: &Store) -> Self {
        Self(store.replays().into_iter().map(|file| (file, String::new())).collect())
    }

    fn paging(&self, menu: &Menu, layout: Layout) -> Paging {
        Paging::of(List::Replays, menu, self.0.len(), layout.pick(8, 5))
    }

    pub fn read_page(&mut self, menu: &Menu, layout: Layout, session: &Session) {
        let shown = self.paging(menu, layout).range();
        for (file, title) in self.0[shown].iter_mut().filter(|(_, title)| title.is_empty()) {
            *title = title_of(file, session);
        }
    }
}

/// One that cannot be read is listed too, and says why when it is chosen.
fn title_of(file: &Path, Session { store, campaign, .. }: &Session) -> String {
    let name = file.file_stem().unwrap_or_default().display();
    let Ok(Replay { start, outcome, ticks, .. }) = store.replay(file) else {
        return format!("{name}   ·   cannot be read");
    };
    let outcome = match outcome {
        Outcome::Running => "Left",
        Outcome::Won => "Won",
        Outcome::Lost => "Lost",
    };
    let (seconds, stage) =
        ((ticks as f32 * TICK_SECONDS) as u32, campaign.stage_title(start.stage));
    let own_name = if Store::replay_number(file).is_some() {
        String::new()
    } else {
        format!("{name}   ·   ")
    };
    format!("{own_name}{stage}   ·   {outcome} after {}:{:02}", seconds / 60, seconds % 60)
}

pub fn replays(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Title), page.layout);
    frame.heading(page, "Replays");
    let replays = &view.state.replays;
    if replays.0.is_empty() {
        page.text(frame.body, "Your last few battles will be kept here.", plain(24.0, MUTED));
    }
    let paging = replays.paging(view.menu, layout);
    for (number, (file, title)) in (0u8..).zip(&replays.0[paging.range()]) {
        let y = layout.pick(120.0, frame.body.y()) + f32::from(number) * (BUTTON + 10.0);
        let mut row = layout.centred(y, frame.body.w().min(980.0), BUTTON);
        let save = cut_right(&mut row, 100.0);
        page.button(row, Some(icon::REPLAY), title, Action::Watch(file.clone()));
        page.button(save, None, "Save", Action::SaveReplay(file.clone()));
    }
    page.button(cut_right(&mut frame.foot, 200.0), None, "Open a file", Action::OpenFile);
    paging.add_bar(page, layout.whole(), cut_left(&mut frame.foot, PAGES));
    frame.close(page);
}
