//! All that a screen reads to describe itself.

use super::{
    Action, Page, Screen, hud,
    input::Controls,
    menu::Menu,
    menus,
    play::{Attempt, Mode},
    widgets::{Mark, NIGHT, ease},
};
use crate::{
    battle::Battle,
    campaign::{Campaign, Keymap, Preferences, Profile},
    kit::engine::*,
};

/// A new scene comes up out of the dark in this many real seconds.
const CURTAIN_SECONDS: f32 = 0.4;

pub struct View<'a> {
    pub campaign: &'a Campaign,
    pub profile: &'a Profile,
    pub preferences: &'a Preferences,
    pub keymap: Keymap,
    pub menu: &'a Menu,
    pub controls: &'a Controls,
    pub replays: &'a menus::Replays,
    pub graph: Option<&'a Graph>,
    pub attempt: Option<&'a Attempt>,
    /// Real seconds since the scene changed.
    pub scene_seconds: f32,
    pub speed: u32,
    pub is_paused: bool,
    pub is_filmed: bool,
}

impl View<'_> {
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(self.graph?)
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.attempt.map(|attempt| &attempt.mode)
    }

    /// Where leaving what is being played leads.
    pub fn way_out(&self) -> Action {
        Action::Open(match self.mode() {
            Some(Mode::Campaign) => Screen::Map,
            Some(Mode::Replay { .. }) => Screen::Replays,
            _ => Screen::Title,
        })
    }

    pub fn page(&self) -> Page {
        let Menu { screen, focus, seconds, focus_seconds, .. } = *self.menu;
        let mut page = Page { focus, seconds, focus_seconds, ..Page::default() };
        if screen != Screen::Bare && self.scene_seconds < CURTAIN_SECONDS {
            page.marks
                .push(Mark::Shade(faded(NIGHT, 1.0 - ease(self.scene_seconds / CURTAIN_SECONDS))));
        }
        match screen {
            Screen::Bare => {}
            Screen::Title => menus::title(&mut page, self),
            Screen::Map => menus::map(&mut page, self),
            Screen::Research => menus::research(&mut page, self),
            Screen::Settings => menus::settings(&mut page, self),
            Screen::Replays => menus::replays(&mut page, self),
            Screen::Playing => hud::hud(&mut page, self),
            Screen::Paused => menus::pause(&mut page, self),
            Screen::Ended => menus::ending(&mut page, self),
        }
        page
    }
}
