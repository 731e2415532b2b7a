//! All that a screen reads to describe itself.

use super::{
    Action, Page, Screen, hud,
    input::{Controls, Names},
    machine::State,
    menu::Menu,
    menus,
    play::{Attempt, Mode},
    widgets::{Layout, Mark, NIGHT, ease},
};
use crate::{
    battle::Battle,
    campaign::{Campaign, Keymap, Preferences, Profile},
    kit::engine::*,
    scenes::GALLERY_SCENES,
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
    pub state: &'a State,
    pub graph: Option<&'a Graph>,
    pub layout: Layout,
    pub speed: u32,
    pub is_paused: bool,
    /// What has been chosen is still loading.
    pub is_waiting: bool,
}

impl View<'_> {
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(self.graph?)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.state.play.attempt.as_ref()
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.state.play.mode()
    }

    pub fn names(&self) -> Names<'_> {
        let printed = &self.preferences.key_names;
        Names { device: self.controls.device, keymap: &self.keymap, printed }
    }

    /// In the gallery, the number of its page and the way to the next.
    pub fn gallery(&self) -> Option<(usize, Action)> {
        let page = GALLERY_SCENES.iter().position(|&scene| scene == self.state.play.visited)? + 1;
        self.attempt()
            .is_none()
            .then(|| (page, Action::Visit(GALLERY_SCENES[page % GALLERY_SCENES.len()])))
    }

    /// What leads to a stage: its briefing, if it has not been won and has anything to tell.
    pub fn way_to(&self, stage: u32) -> Action {
        let world = self.campaign.world();
        let has_news = || world.land_entered(stage).is_some() || !world.novelties(stage).is_empty();
        match stage == self.profile.next_stage() && has_news() {
            true => Action::Open(Screen::Briefing(stage)),
            false => Action::Fight(stage),
        }
    }

    /// Where leaving what is being played leads.
    pub fn way_out(&self) -> Action {
        Action::Open(match self.mode() {
            Some(Mode::Campaign) => Screen::Map,
            Some(&Mode::Run(kind)) => Screen::before(kind),
            Some(Mode::Replay(_) | Mode::Race { .. }) => Screen::Replays,
            _ => Screen::Title,
        })
    }

    pub fn page(&self) -> Page {
        let Menu { screen, focus, seconds, focus_seconds, .. } = *self.menu;
        let mut page =
            Page { layout: self.layout, focus, seconds, focus_seconds, ..Page::default() };
        let risen = self.state.play.scene_seconds / CURTAIN_SECONDS;
        if screen != Screen::Bare && risen < 1.0 {
            page.marks.push(Mark::Shade(faded(NIGHT, 1.0 - ease(risen))));
        }
        match screen {
            Screen::Bare => hud::timeline(&mut page, self),
            Screen::Title => menus::title(&mut page, self),
            Screen::Map => menus::map(&mut page, self),
            Screen::Briefing(stage) => menus::briefing(&mut page, self, stage),
            Screen::Bestiary => menus::bestiary(&mut page, self),
            Screen::Finale => menus::finale(&mut page, self),
            Screen::Research => menus::research(&mut page, self),
            Screen::Storm => menus::storm(&mut page, self),
            Screen::Seed => menus::seed(&mut page, self),
            Screen::Honours => menus::honours(&mut page, self),
            Screen::Boons(kind) => menus::boons(&mut page, self, kind),
            Screen::Settings => menus::settings(&mut page, self),
            Screen::Replays => menus::replays(&mut page, self),
            Screen::Import => menus::import(&mut page, self),
            Screen::Playing => hud::hud(&mut page, self),
            Screen::Paused => menus::pause(&mut page, self),
            Screen::Ended => menus::ending(&mut page, self),
        }
        if self.is_waiting {
            menus::loading(&mut page);
        }
        page
    }
}
