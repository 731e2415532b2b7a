//! The replays screen.

use super::{Frame, PAGES, clock, file_icon};
use crate::{
    battle::Outcome,
    campaign::Store,
    screens::{Action, List, Screen, menu::Menu, play::Session, view::View, widgets::*},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// Each replay's file, and once its page has been shown, its title and whether it can be raced.
#[derive(Default, Serialize, Deserialize)]
pub struct Replays(Vec<(PathBuf, (String, bool))>);

impl Replays {
    pub fn list(store: &Store) -> Self {
        Self(store.replays().into_iter().map(|file| (file, Default::default())).collect())
    }

    fn paging(&self, menu: &Menu, layout: Layout) -> Paging {
        Paging::of(List::Replays, menu, self.0.len(), layout.pick(8, 5))
    }

    pub fn read_page(&mut self, menu: &Menu, layout: Layout, session: &Session) {
        let shown = self.paging(menu, layout).range();
        for (file, title) in self.0[shown].iter_mut().filter(|(_, title)| title.0.is_empty()) {
            *title = title_of(file, session);
        }
    }
}

/// One that cannot be read is listed too, and says why when it is chosen.
fn title_of(file: &Path, Session { store, campaign, .. }: &Session) -> (String, bool) {
    let name = file.file_stem().unwrap_or_default().display();
    let Ok(replay) = store.replay(file) else {
        return (format!("{name}   ·   cannot be read"), false);
    };
    let outcome = match replay.outcome {
        Outcome::Running => "Left",
        Outcome::Won => "Won",
        Outcome::Lost => "Lost",
    };
    let stage = match replay.start.difficulty {
        0 => campaign.title(&replay.start),
        level => format!("Storm run, difficulty {level}"),
    };
    let own_name = if Store::replay_number(file).is_some() {
        String::new()
    } else {
        format!("{name}   ·   ")
    };
    let date = replay.date.and_then(|date| time::UtcDateTime::from_unix_timestamp(date.0).ok());
    let date = date.map(|date| {
        format!("   ·   {} {:.3} {}", date.day(), date.month().to_string(), date.year())
    });
    let title = format!(
        "{own_name}{stage}   ·   {outcome} after {}{}",
        clock(replay.length()),
        date.unwrap_or_default()
    );
    (title, !replay.scores.is_empty() && campaign.run_kind(&replay.start).is_none())
}

pub fn replays(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Title), page.layout);
    frame.heading(page, "Replays");
    let replays = &view.state.replays;
    if replays.0.is_empty() {
        page.text(frame.body, "Your last few battles will be kept here.", plain(24.0, MUTED));
    }
    let paging = replays.paging(view.menu, layout);
    for (number, (file, (title, can_be_raced))) in (0u8..).zip(&replays.0[paging.range()]) {
        let y = layout.pick(120.0, frame.body.y()) + f32::from(number) * (BUTTON + 10.0);
        let mut row = layout.centred(y, frame.body.w().min(1120.0), BUTTON);
        let [save, race] =
            layout.pick([100.0, 130.0], [80.0, 64.0]).map(|width| cut_right(&mut row, width));
        page.card(row, Action::Watch(file.clone()));
        page.text(
            inside(row, 20.0, 0.0, row.w() - 30.0, BUTTON - 2.0),
            title,
            bold(layout.pick(21.0, 17.0), INK).left(),
        );
        let action = if *can_be_raced { Action::Race(file.clone()) } else { Action::Nothing };
        page.button_with(race, Some(file_icon("race")), layout.pick("Race", ""), action);
        page.button(save, None, "Save", Action::SaveReplay(file.clone()));
    }
    page.button(cut_right(&mut frame.foot, 200.0), None, "Open a file", Action::OpenFile);
    paging.add_bar(page, layout.whole(), cut_left(&mut frame.foot, PAGES));
    frame.close(page);
}
