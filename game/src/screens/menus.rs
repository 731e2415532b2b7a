//! The small screens: title, replays and pause, and the parts that screens share.

use super::{
    Desk,
    page::*,
    session::{Action, Purpose, Screen, Session},
};
use crate::kit::engine::Color;

const BOW_CONTROLS: &str = "Shoot: left button or {Shoot}     Speed: {Speed}";
const SPELL_CONTROLS: &str = "\nSpells: {Lightning}, {Fire}, {Ice}, or drag an icon";

/// Dims the battle behind a screen, and gives it a heading and a way back.
pub fn frame(page: &mut Page, heading: &str, back: Screen) {
    page.enter(0.87);
    page.ribbon(centred(12.0, 460.0, 72.0), heading, 30.0);
    page.back = Some(Action::Open(back));
}

/// The button at the bottom left that does what Escape does.
pub fn back_button(page: &mut Page) {
    page.button(
        place(44.0, 644.0, 180.0, 52.0),
        None,
        "Back",
        page.back.clone().unwrap_or(Action::Nothing),
    );
}

pub fn purse(page: &mut Page, at: Place, gold: u32) {
    page.plate(at);
    page.icon(inside(at, 8.0, 5.0, at.h() - 10.0, at.h() - 10.0), icon::COIN);
    page.text(
        inside(at, 0.0, 0.0, at.w() - 14.0, at.h()),
        gold.to_string(),
        bold(22.0, GOLD).right(),
    );
}

pub fn message(page: &mut Page, session: &Session) {
    if let Some((text, _)) = &session.message {
        let at = centred(6.0, 940.0, 66.0);
        page.end_easing();
        page.skin(at, Piece::MainButton, Color::WHITE);
        page.text(inside(at, 16.0, 0.0, at.w() - 32.0, at.h()), text, plain(17.0, INK));
    }
}

pub fn column(
    page: &mut Page,
    top: f32,
    width: f32,
    buttons: impl IntoIterator<Item = (Option<u8>, String, Action)>,
) {
    for (row, (icon, label, action)) in (0u8..).zip(buttons) {
        page.button(centred(top + f32::from(row) * 62.0, width, 52.0), icon, label, action);
    }
}

impl Desk<'_, '_, '_> {
    pub fn title(&self, page: &mut Page) {
        page.enter(0.25);
        page.marks.push(Mark::Logo(centred(50.0 + 4.0 * (page.seconds * 1.3).sin(), 720.0, 240.0)));
        let buttons = [
            (
                Some(icon::PLAY),
                if self.store.profile.stars.is_empty() { "Play" } else { "Continue" },
                Action::Open(Screen::Map),
            ),
            (Some(icon::TARGET), "Practice range", Action::Practise),
            (Some(icon::REPLAY), "Replays", Action::Open(Screen::Replays)),
            (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
            (Some(icon::EXIT), "Quit", Action::Quit),
        ];
        column(
            page,
            330.0,
            320.0,
            buttons.map(|(icon, label, action)| (icon, label.to_owned(), action)),
        );
    }

    pub fn replays(&self, page: &mut Page) {
        frame(page, "Replays", Screen::Title);
        if self.session.replays.is_empty() {
            page.text(
                centred(300.0, 900.0, 60.0),
                "Your last few battles will be kept here.",
                plain(24.0, MUTED),
            );
        }
        let buttons = self.session.replays.iter().map(|replay| {
            (Some(icon::REPLAY), replay.title.clone(), Action::Watch(replay.file.clone()))
        });
        column(page, 150.0, 700.0, buttons);
        back_button(page);
    }

    /// Where leaving what is being played leads.
    pub fn way_out(&self) -> Action {
        Action::Open(match self.purpose() {
            Some(Purpose::Campaign) => Screen::Map,
            Some(Purpose::Replay(..)) => Screen::Replays,
            _ => Screen::Title,
        })
    }

    pub fn pause(&self, page: &mut Page) {
        page.enter(0.55);
        page.panel(centred(150.0, 520.0, 440.0));
        page.ribbon(centred(106.0, 420.0, 96.0), "Paused", 38.0);
        let leave = if self.purpose() == Some(&Purpose::Campaign) {
            "Retreat with the gold"
        } else {
            "Leave"
        };
        let buttons = [
            (icon::PLAY, "Resume", Action::Open(Screen::Playing)),
            (icon::REFUND, "Start again", Action::Refight),
            (icon::COG, "Settings", Action::Open(Screen::Settings)),
            (icon::EXIT, leave, self.way_out()),
        ];
        column(
            page,
            218.0,
            340.0,
            buttons.map(|(icon, label, action)| (Some(icon), label.to_owned(), action)),
        );
        page.skin(centred(454.0, 256.0, 64.0), Piece::Divider, Color::WHITE);
        let spells = self.battle().map_or("", |_| SPELL_CONTROLS);
        page.text(
            centred(504.0, 480.0, 66.0),
            self.store.profile.preferences.name_keys(&[BOW_CONTROLS, spells].concat()),
            plain(17.0, MUTED),
        );
        page.back = Some(Action::Open(Screen::Playing));
    }
}
