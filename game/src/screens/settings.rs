//! The settings screen.

use super::{
    Desk, menus,
    page::*,
    session::{Action, Screen, Switch, Volume},
};
use crate::{
    campaign::{Control, Preferences},
    sound::Sound,
};
use fyrox::keyboard::KeyCode;
use strum::VariantArray;

/// A volume moves in this many steps.
const STEPS: f32 = 10.0;
const ROW_PITCH: f32 = 70.0;

impl Volume {
    fn of(self, chosen: &mut Preferences) -> &mut f32 {
        match self {
            Self::Music => &mut chosen.music_volume,
            Self::Effects => &mut chosen.effects_volume,
        }
    }
}

impl Switch {
    pub fn of(self, chosen: &mut Preferences) -> &mut bool {
        match self {
            Self::FullScreen => &mut chosen.full_screen,
            Self::Shake => &mut chosen.shake,
            Self::Flashes => &mut chosen.flashes,
            Self::ToggleFire => &mut chosen.toggle_fire,
            Self::Hints => &mut chosen.hide_hints,
        }
    }
}

/// The part of a slider's row that is its track.
fn track(row: Place) -> Place {
    inside(row, 250.0, 18.0, 220.0, 24.0)
}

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

impl Desk<'_, '_, '_> {
    pub fn settings(&self, page: &mut Page) {
        menus::frame(
            page,
            "Settings",
            if self.is_paused() { Screen::Paused } else { Screen::Title },
        );
        let mut chosen = self.store.profile.preferences.clone();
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
            (
                icon::TARGET,
                "Shooting",
                Switch::ToggleFire,
                ["While held", "Press to start and stop"],
            ),
            (icon::HINT, "Hints", Switch::Hints, ["On", "Off"]),
        ];
        for (number, (picture, label, switch, states)) in (sliders.len()..).zip(switches) {
            let (at, state) = (
                row(page, number, picture, label, Action::Switch(switch)),
                states[usize::from(*switch.of(&mut chosen))],
            );
            value(page, at, state, if state == "Off" { MUTED } else { GOLD });
        }
        self.keys(page);
        menus::back_button(page);
    }

    fn keys(&self, page: &mut Page) {
        let chosen = &self.store.profile.preferences;
        page.text(place(656.0, 92.0, 300.0, 26.0), "KEYS", bold(16.0, MUTED).left());
        for (number, &control) in (0u8..).zip(Control::VARIANTS) {
            let at = place(
                652.0 + f32::from(number / 5) * 297.0,
                122.0 + f32::from(number % 5) * ROW_PITCH,
                287.0,
                60.0,
            );
            page.card(at, Action::Rebind(control));
            page.text(inside(at, 20.0, 0.0, 120.0, 58.0), control.as_ref(), bold(21.0, INK).left());
            match self.session.rebinding == Some(control) {
                true => value(page, at, "Press a key", GOOD),
                false => value(page, at, chosen.key_name(control), GOLD),
            }
        }
        let reset = if chosen.keys.is_empty() { Action::Nothing } else { Action::UsualKeys };
        page.button(
            place(652.0, 122.0 + 5.0 * ROW_PITCH, 584.0, 60.0),
            Some(icon::KEY),
            "Use the usual keys",
            reset,
        );
        let note = "The mouse and the arrow keys always aim, the left button shoots, the right button casts lightning, and Esc pauses.";
        page.text(place(664.0, 122.0 + 6.0 * ROW_PITCH, 560.0, 60.0), note, plain(17.0, MUTED));
    }

    /// The slider on which the pointer went down, and its row.
    fn held_slider(&self) -> Option<(Volume, Place)> {
        let pressed = self.session.pressed?;
        let &(row, Action::Slide(volume)) = self.page().buttons.get(pressed)? else { return None };
        Some((volume, row))
    }

    /// Sets the slider that is held, if one is, to where the pointer is.
    pub fn drag_a_slider(&mut self) {
        if let Some((volume, row)) = self.held_slider() {
            self.set_volume(volume, (self.session.cursor[0] - track(row).x()) / track(row).w());
        }
    }

    /// Ends a press, and gives its button. If that was a slider, its volume is saved.
    pub fn let_go(&mut self) -> Option<usize> {
        if self.held_slider().is_some() {
            self.save();
        }
        self.session.pressed.take()
    }

    /// Moves a slider by some steps.
    pub fn nudge(&mut self, volume: Volume, steps: f32) {
        let level = *volume.of(&mut self.store.profile.preferences);
        self.set_volume(volume, level + steps / STEPS);
        self.save();
    }

    fn set_volume(&mut self, volume: Volume, level: f32) {
        let level = (level.clamp(0.0, 1.0) * STEPS).round() / STEPS;
        if std::mem::replace(volume.of(&mut self.store.profile.preferences), level) != level {
            self.sound(Sound::Click);
        }
    }

    pub fn rebind(&mut self, control: Control, key: KeyCode) {
        self.store.profile.preferences.bind(control, key);
        self.sound(if Control::fixed(key).is_some() { Sound::Refuse } else { Sound::Click });
        self.save();
    }
}
