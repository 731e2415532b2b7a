//! The small screens: title, settings, replays, pause, and the end of a battle.

use super::{
    Desk,
    page::*,
    session::{Action, Fight, Purpose, Screen, Session},
};
use crate::{battle::Outcome, kit::engine::Color};

const CONTROLS: &str = "Aim: mouse, or the arrow keys     Shoot: left button, or Space\nSpells: 1, 2, 3, or drag an icon     Speed: F     Pause: Esc";

/// Dims the battle behind a screen, and gives it a heading and a way back.
pub fn frame(page: &mut Page, heading: &str, back: Screen) {
    page.marks.push(Mark::Shade(Color::from_rgba(16, 12, 34, 218)));
    page.text(place(44.0, 18.0, 700.0, 50.0), heading, bold(38.0, INK).left());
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
    page.panel(at);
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
        page.marks.push(Mark::Panel {
            place: at,
            fill: [Color::opaque(92, 28, 44); 2],
            edge: Some(BAD),
            corner: 10.0,
        });
        page.text(inside(at, 16.0, 0.0, at.w() - 32.0, at.h()), text, plain(17.0, INK));
    }
}

fn column(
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
        page.marks.push(Mark::Shade(Color::from_rgba(16, 12, 34, 120)));
        page.marks.push(Mark::Logo(centred(50.0, 720.0, 240.0)));
        let buttons = [
            (
                Some(icon::PLAY),
                if self.store.profile.stars.is_empty() { "Play" } else { "Continue" },
                Action::Open(Screen::Map),
            ),
            (Some(icon::TARGET), "Practice range", Action::Practise),
            (Some(icon::REPLAY), "Replays", Action::Open(Screen::Replays)),
            (Some(icon::COG), "Settings", Action::Open(Screen::Settings)),
            (None, "Quit", Action::Quit),
        ];
        column(
            page,
            330.0,
            320.0,
            buttons.map(|(icon, label, action)| (icon, label.to_owned(), action)),
        );
    }

    pub fn settings(&self, page: &mut Page) {
        frame(page, "Settings", Screen::Title);
        let chosen = &self.store.profile.preferences;
        let either = |choice, yes, no| if choice { yes } else { no };
        let buttons = [
            (
                format!("Screen: {}", either(chosen.full_screen, "full", "window")),
                Action::FullScreen,
            ),
            (
                format!(
                    "Fire: {}",
                    either(chosen.toggle_fire, "press to start and stop", "while held")
                ),
                Action::ToggleFire,
            ),
            (format!("Hints: {}", either(chosen.hide_hints, "hidden", "shown")), Action::Hints),
        ];
        column(page, 200.0, 480.0, buttons.map(|(label, action)| (None, label, action)));
        page.text(centred(430.0, 900.0, 70.0), CONTROLS, plain(20.0, MUTED));
        back_button(page);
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
            (Some(icon::PLAY), replay.title.clone(), Action::Watch(replay.file.clone()))
        });
        column(page, 150.0, 700.0, buttons);
        back_button(page);
    }

    /// Where leaving what is being played leads.
    fn way_out(&self) -> Action {
        Action::Open(match self.purpose() {
            Some(Purpose::Campaign) => Screen::Map,
            Some(Purpose::Replay(..)) => Screen::Replays,
            _ => Screen::Title,
        })
    }

    pub fn pause(&self, page: &mut Page) {
        page.marks.push(Mark::Shade(Color::from_rgba(16, 12, 34, 150)));
        page.panel(centred(150.0, 640.0, 400.0));
        page.text(centred(168.0, 600.0, 60.0), "Paused", bold(40.0, INK));
        let leave = if self.purpose() == Some(&Purpose::Campaign) {
            "Retreat with the gold"
        } else {
            "Leave"
        };
        let buttons = [
            ("Resume", Action::Open(Screen::Playing)),
            ("Start again", Action::Refight),
            (leave, self.way_out()),
        ];
        column(page, 250.0, 320.0, buttons.map(|(label, action)| (None, label.to_owned(), action)));
        page.text(centred(456.0, 620.0, 70.0), CONTROLS, plain(17.0, MUTED));
        page.back = Some(Action::Open(Screen::Playing));
    }

    pub fn ending(&self, page: &mut Page) {
        let (Some(Fight { start, purpose, ending: Some((outcome, reward, _)) }), Some(battle)) =
            (&self.session.fight, self.battle())
        else {
            return;
        };
        let endless = start.stage == self.campaign.endless();
        page.marks.push(Mark::Shade(Color::from_rgba(16, 12, 34, 150)));
        page.panel(centred(90.0, 560.0, 540.0));
        let (heading, color) = match outcome {
            Outcome::Won if start.stage + 1 == self.campaign.endless() => {
                ("The storm is over", GOLD)
            }
            Outcome::Won => ("The wall holds", GOLD),
            Outcome::Lost => ("The wall has fallen", BAD),
            Outcome::Running => ("The replay ends here", INK),
        };
        page.text(centred(106.0, 540.0, 56.0), heading, bold(40.0, color));
        page.text(centred(160.0, 540.0, 28.0), self.stage_title(start.stage), plain(20.0, MUTED));
        let (left, full) = battle.wall();
        let detail = match (endless, outcome) {
            (true, _) if reward.new_best => "A new best score".to_owned(),
            (true, _) => format!(
                "Wave {}   ·   best {} slain",
                battle.wave().0,
                self.store.profile.best_score
            ),
            (_, Outcome::Won) => format!(
                "{} slain   ·   {:.0}% of the wall left",
                battle.tally().kills,
                (left / full * 100.0).floor()
            ),
            _ => format!("{} slain   ·   the gold is yours to keep", battle.tally().kills),
        };
        match endless {
            true => page.text(
                centred(205.0, 540.0, 80.0),
                format!("{} slain", battle.tally().kills),
                bold(52.0, INK),
            ),
            false => page.stars(640.0, 205.0, 80.0, reward.stars),
        }
        page.text(centred(296.0, 540.0, 28.0), detail, plain(20.0, INK));
        page.icon(place(572.0, 338.0, 40.0, 40.0), icon::COIN);
        page.text(
            place(620.0, 338.0, 200.0, 40.0),
            format!("+{}", reward.gold),
            bold(30.0, GOLD).left(),
        );

        let mut buttons = vec![
            (
                None,
                if reward.stars > 0 || *purpose != Purpose::Campaign {
                    "Again"
                } else {
                    "Try again"
                },
                Action::Refight,
            ),
            (None, "Leave", self.way_out()),
        ];
        if *purpose == Purpose::Campaign {
            buttons.insert(0, (Some(icon::RESEARCH), "Research", Action::Open(Screen::Research)));
            if reward.stars > 0 {
                buttons[1] = (Some(icon::PLAY), "Next stage", Action::Fight(start.stage + 1));
            }
        }
        column(
            page,
            416.0,
            320.0,
            buttons.into_iter().map(|(icon, label, action)| (icon, label.to_owned(), action)),
        );
        page.back = Some(self.way_out());
    }
}
