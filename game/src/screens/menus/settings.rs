//! The settings screen.

use super::{back_button, frame};
use crate::screens::{Action, List, Screen, Switch, Volume, view::View, widgets::*};

const ROW_PITCH: f32 = 70.0;
const KEYS_PER_PAGE: usize = 10;

fn row(page: &mut Page, number: usize, picture: u8, label: &str, action: Action) -> Place {
    let at = place(44.0, 122.0 + number as f32 * ROW_PITCH, 560.0, 60.0);
    page.card(at, action);
    page.icon(inside(at, 14.0, 9.0, 40.0, 40.0), picture);
    page.text(inside(at, 68.0, 0.0, 200.0, 58.0), label, bold(21.0, INK).left());
    at
}

fn value(page: &mut Page, row: Place, text: impl Into<String>, color: fyrox::core::color::Color) {
    page.text(inside(row, 0.0, 0.0, row.w() - 20.0, 58.0), text, bold(20.0, color).right());
}

pub fn settings(page: &mut Page, view: &View) {
    frame(page, "Settings", if view.is_paused { Screen::Paused } else { Screen::Title });
    let mut chosen = view.preferences.clone();
    page.text(place(48.0, 92.0, 300.0, 26.0), "SOUND AND PICTURE", bold(16.0, MUTED).left());
    let sliders =
        [(icon::MUSIC, "Music", Volume::Music), (icon::SPEAKER, "Effects", Volume::Effects)];
    for (number, (picture, label, volume)) in sliders.into_iter().enumerate() {
        let (at, level) = (
            row(page, number, picture, label, Action::Slide(volume)),
            volume.of(&mut chosen).clamp(0.0, 1.0),
        );
        page.bar(track(at), level, GOLD);
        value(page, at, format!("{:.0}%", level * 100.0), GOLD);
    }
    let switches = [
        (icon::SCREEN, "Full screen", Switch::FullScreen, ["Off", "On"]),
        (icon::SHAKE, "Shake", Switch::Shake, ["Off", "On"]),
        (icon::FLASH, "Flashes", Switch::Flashes, ["Off", "On"]),
        (icon::TARGET, "Shooting", Switch::ToggleFire, ["While held", "Press to start and stop"]),
        (icon::HINT, "Hints", Switch::Hints, ["On", "Off"]),
    ];
    for (number, (picture, label, switch, states)) in (sliders.len()..).zip(switches) {
        let (at, state) = (
            row(page, number, picture, label, Action::Switch(switch)),
            states[usize::from(*switch.of(&mut chosen))],
        );
        value(page, at, state, if state == "Off" { MUTED } else { GOLD });
    }
    keys(page, view);
    back_button(page);
}

fn keys(page: &mut Page, view: &View) {
    let chosen = view.preferences;
    page.text(place(656.0, 92.0, 300.0, 26.0), "KEYS", bold(16.0, MUTED).left());
    let paging = Paging::of(List::Keys, view.menu, view.keymap.0.len(), KEYS_PER_PAGE);
    for (number, binding) in (0u8..).zip(&view.keymap.0[paging.range()]) {
        let at = place(
            652.0 + f32::from(number / 5) * 297.0,
            122.0 + f32::from(number % 5) * ROW_PITCH,
            287.0,
            60.0,
        );
        page.card(at, Action::Rebind(binding.control));
        page.text(inside(at, 20.0, 0.0, 130.0, 58.0), &binding.name, bold(21.0, INK).left());
        match view.menu.rebinding == Some(binding.control) {
            true => value(page, at, "Press a key", GOOD),
            false => value(page, at, binding.key_name(), GOLD),
        }
    }
    let reset = if chosen.keys.is_empty() { Action::Nothing } else { Action::UsualKeys };
    page.button(
        place(652.0, 122.0 + 5.0 * ROW_PITCH, 584.0, 60.0),
        Some(icon::KEY),
        "Use the usual keys",
        reset,
    );
    paging.add_bar(page, FIELD, place(1076.0, 88.0, 160.0, 29.0));
    let note = "The mouse and the arrow keys always aim, the left button shoots, the right button casts the first spell, and Esc pauses.";
    page.text(place(664.0, 122.0 + 6.0 * ROW_PITCH, 560.0, 60.0), note, plain(17.0, MUTED));
}
