//! The replays screen.

use super::{PAGES, back_button, column, frame};
use crate::{
    battle::{Outcome, TICK_SECONDS},
    campaign::{Campaign, Replay, Store},
    screens::{Action, List, Screen, view::View, widgets::*},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const PER_PAGE: usize = 8;

/// Each replay's file, and its title once its page has been shown.
#[derive(Default, Serialize, Deserialize)]
pub struct Replays(Vec<(PathBuf, String)>);

impl Replays {
    pub fn list(store: &Store) -> Self {
        Self(store.replays().into_iter().map(|file| (file, String::new())).collect())
    }

    pub fn read_page(&mut self, number: usize, campaign: &Campaign) {
        for (file, title) in self.0.iter_mut().skip(number * PER_PAGE).take(PER_PAGE) {
            *title = title_of(file, campaign);
        }
    }
}

/// One that cannot be read is listed too, and says why when it is chosen.
fn title_of(file: &Path, campaign: &Campaign) -> String {
    let name = file.file_stem().unwrap_or_default().display();
    let Ok(Replay { start, outcome, ticks, .. }) = Replay::read(file) else {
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
    frame(page, "Replays", Screen::Title);
    let rows = &view.replays.0;
    if rows.is_empty() {
        page.text(
            centred(300.0, 900.0, 60.0),
            "Your last few battles will be kept here.",
            plain(24.0, MUTED),
        );
    }
    let paging = Paging::of(List::Replays, view.menu, rows.len(), PER_PAGE);
    let buttons = rows[paging.range()]
        .iter()
        .map(|(file, title)| (Some(icon::REPLAY), &**title, Action::Watch(file.clone())));
    column(page, 120.0, 860.0, buttons);
    back_button(page);
    paging.add_bar(page, FIELD, centred(PAGES.y(), PAGES.w(), PAGES.h()));
}
