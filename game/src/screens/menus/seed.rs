//! The keypad on which a run's seed is typed.

use super::Frame;
use crate::screens::{Action, Screen, Setup, view::View, widgets::*};
use fyrox::keyboard::KeyCode::{self, *};

/// A seed that is typed is less than this.
const TOO_LARGE: u64 = 1_000_000_000;
const DIGITS: [[KeyCode; 2]; 10] = [
    [Digit0, Numpad0],
    [Digit1, Numpad1],
    [Digit2, Numpad2],
    [Digit3, Numpad3],
    [Digit4, Numpad4],
    [Digit5, Numpad5],
    [Digit6, Numpad6],
    [Digit7, Numpad7],
    [Digit8, Numpad8],
    [Digit9, Numpad9],
];

pub fn seed(page: &mut Page, view: &View) {
    let (mut frame, layout) = (Frame::open(page, Screen::Storm), page.layout);
    frame.heading(page, "Seed");
    let (setup, top) = (&view.state.setup, frame.body.y() + layout.pick(70.0, 0.0));
    let with = |seed| Action::Prepare(Setup { seed, ..setup.clone() });
    page.button(
        cut_right(&mut frame.foot, 220.0),
        Some(icon::PLAY),
        "Done",
        Action::Open(Screen::Storm),
    );
    let shown = layout.centred(top, 600.0, 76.0);
    page.plate(shown);
    match setup.seed {
        Some(seed) => page.text(shown, seed.to_string(), bold(44.0, GOLD)),
        None => page.text(shown, "Any seed", plain(28.0, MUTED)),
    }
    let keys = layout.centred(top + 88.0, 600.0, 156.0);
    for (digit, names) in (0..).zip(DIGITS) {
        let typed = setup.seed.unwrap_or(0).saturating_mul(10).saturating_add(digit);
        let slot = (digit as usize + 9) % 10;
        let action = if typed < TOO_LARGE { with(Some(typed)) } else { Action::Nothing };
        page.button(cell(keys, [6, 2], [slot % 5, slot / 5]), None, digit.to_string(), action);
        page.shortcut(&names);
    }
    let shorter = setup.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
    page.button(cell(keys, [6, 2], [5, 0]), None, "Erase", with(shorter));
    page.shortcut(&[Backspace]);
    page.button(cell(keys, [6, 2], [5, 1]), None, "Any", with(None));
    page.shortcut(&[Delete]);
    let note = "The same seed gives the same waves and offers, so you can pass it to a friend.";
    page.text(layout.centred(top + 252.0, 720.0, 44.0), note, plain(18.0, MUTED));
    frame.close(page);
}
