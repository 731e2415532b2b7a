//! Which screen is open, and where the player is on it.

use super::List;
use crate::campaign::{Control, RunKind};
use serde::{Deserialize, Serialize};

/// One state of the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// A scene that the host named, which is not a battle. It has no menus.
    #[default]
    Bare,
    /// The first.
    Title,
    /// The stages.
    Map,
    /// The story and all that is new, before a stage that has not been won.
    Briefing(u32),
    /// The monsters that have been met.
    Bestiary,
    /// What follows the last stage.
    Finale,
    /// Cards and bows.
    Research,
    /// Where a storm run is begun or taken up again.
    Storm,
    /// Where its seed is typed.
    Seed,
    /// What can be earned in one.
    Honours,
    /// The pick after a wave of a run.
    Boons(RunKind),
    /// Reached from the title, or from the pause screen.
    Settings,
    /// The kept battles.
    Replays,
    /// Asks whether a profile from a file is to replace the player's.
    Import,
    /// A battle, or a scene such as the practice range.
    Playing,
    /// Over one of those.
    Paused,
    /// A battle's result.
    Ended,
}

impl Screen {
    /// The one that a kind of run is begun from.
    pub(super) fn before(kind: RunKind) -> Self {
        if kind == RunKind::Storm { Self::Storm } else { Self::Map }
    }

    /// Whether the bot's battle is always what lies behind it.
    pub(super) fn has_backdrop(self) -> bool {
        use Screen::*;
        !matches!(self, Bare | Finale | Settings | Boons(_) | Playing | Paused | Ended)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Menu {
    pub screen: Screen,
    /// The button that is lit, which Enter presses.
    pub focus: Option<usize>,
    /// The button that a finger last tapped.
    pub tapped: Option<usize>,
    /// The control that the next key pressed is for.
    pub rebinding: Option<Control>,
    /// The lists that are not at their first page.
    pages: Vec<(List, usize)>,
    /// Real seconds since the screen opened, and since the lit button was lit.
    pub seconds: f32,
    pub focus_seconds: f32,
}

impl Menu {
    pub fn at(screen: Screen) -> Self {
        Self {
            screen,
            focus: (!matches!(screen, Screen::Playing | Screen::Bare)).then_some(0),
            focus_seconds: 1.0,
            ..Self::default()
        }
    }

    pub fn page_of(&self, list: List) -> usize {
        self.pages.iter().find(|(other, _)| *other == list).map_or(0, |&(_, page)| page)
    }

    pub fn turn(&mut self, list: List, page: usize) {
        self.pages.retain(|(other, _)| *other != list);
        self.pages.push((list, page));
        self.tapped = None;
    }

    pub fn light(&mut self, button: Option<usize>) {
        if std::mem::replace(&mut self.focus, button) != button {
            self.focus_seconds = 0.0;
        }
    }
}
