//! The keys, and a gamepad's buttons.

use super::{Device, Router, controls::way, us_name};
use crate::{
    campaign::{Control, Keymap},
    kit::Point,
    screens::{Action, Screen, Volume},
};
use fyrox::keyboard::KeyCode;
use gilrs::{Button, EventType};

/// One press moves this far along a replay.
const SEEK_TICKS: i64 = 300;

impl Router<'_> {
    pub(super) fn battle_key(&mut self, key: KeyCode, down: bool) {
        self.controls.keys_held.retain(|&held| held != key);
        self.controls.keys_held.extend(down.then_some(key));
        match self.keymap.control(key) {
            None => self.actions.extend(self.page.pressed_by(key).filter(|_| down)),
            control => self.battle_control(control, down),
        }
    }

    fn battle_control(&mut self, control: Option<Control>, down: bool) {
        match (control, down) {
            (Some(Control::Shoot), _) => self.trigger(down),
            (Some(Control::Spell(spell)), true) => self.cast(spell, self.controls.cursor),
            (Some(Control::Speed), true) => self.actions.push(Action::Speed),
            (Some(Control::Pause), true) => self.actions.push(Action::Open(Screen::Paused)),
            _ => {}
        }
    }

    pub(super) fn menu_key(&mut self, key: KeyCode) {
        if let Some(control) = self.menu.rebinding.take() {
            let is_free = Keymap::fixed(key).is_none() && self.controls.device == Device::Keys;
            return self.actions.push(if is_free {
                Action::Bind(control, key)
            } else {
                Action::Nothing
            });
        }
        let (page, control) = (self.page, self.keymap.control(key));
        if let Some(action) = page.pressed_by(key) {
            return self.actions.push(action);
        }
        let (middle, lit) =
            page.lit().map_or((Default::default(), Action::Nothing), |(place, action)| {
                (place.center(), action.clone())
            });
        match (key, control.and_then(way)) {
            (KeyCode::Tab, _) => self
                .menu
                .light(Some(page.focus.map_or(0, |focus| focus + 1) % page.buttons.len().max(1))),
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _) => self.actions.push(lit),
            (KeyCode::Escape, _) => self.actions.push(page.back.clone().unwrap_or(Action::Nothing)),
            (KeyCode::PageUp | KeyCode::PageDown, _) => {
                self.actions.extend(page.turn_at(middle, key == KeyCode::PageDown))
            }
            (_, Some(way)) => self.step(way),
            _ => self.resume_on(control),
        }
    }

    pub(super) fn repeat(&mut self, key: KeyCode) {
        match (self.keymap.control(key).and_then(way), self.page.pressed_by(key)) {
            (Some(way), _) if !self.is_playing => self.step(way),
            (None, Some(step @ Action::Step(_))) => self.actions.push(step),
            _ => {}
        }
    }

    /// Moves a menu's light, or its lit slider.
    pub fn step(&mut self, way: Point) {
        self.menu.rebinding = None;
        match self.page.lit() {
            Some(&(_, Action::Slide(volume))) if way.y == 0.0 => {
                let level = *volume.of(&mut self.preferences.clone()) + way.x / Volume::STEPS;
                self.actions.push(Action::SetVolume(volume, level));
            }
            Some(&(_, Action::Timeline(now, length))) if way.y == 0.0 => {
                let tick = now.saturating_add_signed(way.x as i64 * SEEK_TICKS);
                self.actions.push(Action::Seek(tick.min(length.saturating_sub(1))));
            }
            // Left and right would never leave a timeline, so up and down lead along its row.
            Some((_, Action::Timeline(..))) => self.menu.light(Some(self.page.neighbour(way.yx()))),
            _ => self.menu.light(Some(self.page.neighbour(way))),
        }
    }

    /// The controls that work on the pause screen, and over a replay.
    fn resume_on(&mut self, control: Option<Control>) {
        self.actions.extend(match (control, self.menu.screen) {
            (Some(Control::Pause), Screen::Paused) => Some(Action::Open(Screen::Playing)),
            (Some(Control::Pause), Screen::Playing) => Some(Action::Open(Screen::Paused)),
            (Some(Control::Speed), Screen::Playing) => Some(Action::Speed),
            _ => None,
        });
    }

    /// The digits keep their names, which are printed on them everywhere, and so does a key that
    /// types another alphabet, which has its Latin letter on it too.
    pub(super) fn learn(&mut self, key: KeyCode, typed: char) {
        let (usual, name) = (us_name(key), typed.to_uppercase().next().unwrap_or(typed));
        let is_numbered = usual.starts_with("Pad ") || usual.parse::<u8>().is_ok();
        if !is_numbered && ('!'..'\u{250}').contains(&name) {
            let printed = (usual != name.to_string()).then_some(name);
            if self.preferences.key_names.get(&key) != printed.as_ref() {
                self.actions.push(Action::NameKey(key, printed));
            }
        }
    }

    pub(super) fn pad(&mut self, event: EventType) {
        let pad = &self.controls.pad;
        match (event, self.is_playing) {
            (EventType::Disconnected, true) if self.controls.device == Device::Pad => {
                self.actions.push(Action::Open(Screen::Paused))
            }
            (EventType::ButtonPressed(button, _), true) => {
                self.battle_control(pad.control(button), true)
            }
            (EventType::ButtonReleased(button, _), true) => {
                self.battle_control(pad.control(button), false)
            }
            (EventType::ButtonPressed(button, _), false) => match button {
                Button::South => self.menu_key(KeyCode::Enter),
                Button::East => self.menu_key(KeyCode::Escape),
                Button::LeftTrigger => self.menu_key(KeyCode::PageUp),
                Button::RightTrigger => self.menu_key(KeyCode::PageDown),
                _ => self.resume_on(pad.control(button)),
            },
            _ => {}
        }
        // A press and its release can both come within a tick.
        if let Some(way) = self.controls.pad.step(0.0).filter(|_| !self.is_playing) {
            self.step(way);
        }
    }
}
