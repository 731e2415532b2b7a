//! What one input means on the open page.

use super::{Controls, Input, controls::way};
use crate::{
    campaign::{Control, Keymap, Preferences},
    kit::Command,
    screens::{Action, Page, Screen, Volume, menu::Menu, widgets::track},
};
use fyrox::keyboard::KeyCode;

pub struct Router<'a> {
    pub page: &'a Page,
    pub keymap: &'a Keymap,
    pub preferences: &'a Preferences,
    pub menu: &'a mut Menu,
    pub controls: &'a mut Controls,
    pub actions: Vec<Action>,
}

impl Router<'_> {
    /// Moves the light and notes what is held, and gives what else is to be done.
    pub fn route(mut self, input: Input) -> Vec<Action> {
        match (input, self.is_playing()) {
            (Input::Point(pixel), playing) => {
                self.controls.cursor = pixel;
                let under = self.page.button_at(pixel).map(|(index, _)| index);
                self.menu.light(under.or(self.menu.focus.filter(|_| !playing)));
                self.actions
                    .extend(playing.then_some(Action::Bow(Command::Aim(self.controls.aim()))));
                self.drag_a_slider();
            }
            (Input::Press, _) => self.press(),
            (Input::Release, _) => self.release(),
            (Input::Cancel, playing) => {
                self.menu.pressed = None;
                self.controls.let_go();
                self.actions.extend(playing.then_some(Action::Bow(Command::Cancel)));
            }
            (Input::RightClick, true) => self.cast(0),
            (Input::Wheel(onward), false) => {
                self.actions.extend(self.page.turn_at(self.controls.cursor, onward))
            }
            (Input::KeyDown(key), true) => self.battle_key(key, true),
            (Input::KeyUp(key), true) => self.battle_key(key, false),
            (Input::KeyDown(key), false) => self.menu_key(key),
            (Input::KeyRepeat(key), false) if self.keymap.control(key).and_then(way).is_some() => {
                self.menu_key(key)
            }
            (Input::Left, true) => self.actions.push(Action::Open(Screen::Paused)),
            _ => {}
        }
        self.actions
    }

    fn is_playing(&self) -> bool {
        self.menu.screen == Screen::Playing
    }

    /// A press on a button, or with a spell in hand, never reaches the bow.
    fn press(&mut self) {
        self.menu.rebinding = None;
        match (self.page.button_at(self.controls.cursor), self.controls.in_hand.take()) {
            (Some((_, Action::PickUp(spell))), Some((held, _))) if spell == held => {}
            (Some((_, action @ Action::PickUp(_))), _) => self.actions.push(action),
            (Some((index, _)), _) => {
                self.menu.pressed = Some(index);
                self.drag_a_slider();
            }
            (None, Some((spell, _))) => self.cast(spell),
            (None, None) => {
                self.controls.pointer_holds_trigger = self.is_playing();
                self.trigger(true);
            }
        }
    }

    fn release(&mut self) {
        match (
            self.page.button_at(self.controls.cursor),
            self.menu.pressed.take(),
            self.controls.in_hand,
        ) {
            (Some((index, action)), Some(pressed), _) if index == pressed => {
                self.actions.push(action)
            }
            // A click on a spell's icon keeps it in hand, and a drag casts it.
            (Some(_), _, Some((spell, true))) => self.controls.in_hand = Some((spell, false)),
            (None, _, Some((spell, true))) => self.cast(spell),
            _ => {}
        }
        if std::mem::take(&mut self.controls.pointer_holds_trigger) {
            self.trigger(false);
        }
    }

    fn trigger(&mut self, pressed: bool) {
        if self.is_playing()
            && let Some(command) =
                self.controls.trigger(pressed, self.preferences.toggle_fire, self.keymap)
        {
            self.actions.extend([Command::Aim(self.controls.aim()), command].map(Action::Bow));
        }
    }

    fn cast(&mut self, spell: usize) {
        self.controls.in_hand = None;
        self.actions.push(Action::Cast(spell));
    }

    fn drag_a_slider(&mut self) {
        if let Some(&(row, Action::Slide(volume))) =
            self.menu.pressed.and_then(|index| self.page.buttons.get(index))
        {
            self.actions.push(Action::SetVolume(
                volume,
                (self.controls.cursor.x - track(row).x()) / track(row).w(),
            ));
        }
    }

    fn battle_key(&mut self, key: KeyCode, down: bool) {
        self.controls.keys_held.retain(|&held| held != key);
        self.controls.keys_held.extend(down.then_some(key));
        match (self.keymap.control(key), down) {
            (Some(Control::Shoot), _) => self.trigger(down),
            (Some(Control::Spell(spell)), true) => self.cast(spell),
            (Some(Control::Speed), true) => self.actions.push(Action::Speed),
            (Some(Control::Pause), true) => self.actions.push(Action::Open(Screen::Paused)),
            _ => {}
        }
    }

    fn menu_key(&mut self, key: KeyCode) {
        if let Some(control) = self.menu.rebinding.take() {
            return self.actions.push(if Keymap::fixed(key).is_some() {
                Action::Nothing
            } else {
                Action::Bind(control, key)
            });
        }
        let (page, control) = (self.page, self.keymap.control(key));
        let (middle, lit) =
            page.lit().map_or((Default::default(), Action::Nothing), |(place, action)| {
                (place.center(), action.clone())
            });
        match (key, control.and_then(way), lit) {
            (KeyCode::Tab, ..) => self
                .menu
                .light(Some(page.focus.map_or(0, |focus| focus + 1) % page.buttons.len().max(1))),
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _, lit) => {
                self.actions.push(lit)
            }
            (KeyCode::Escape, ..) => {
                self.actions.push(page.back.clone().unwrap_or(Action::Nothing))
            }
            (KeyCode::PageUp | KeyCode::PageDown, ..) => {
                self.actions.extend(page.turn_at(middle, key == KeyCode::PageDown))
            }
            (_, Some(way), Action::Slide(volume)) if way.y == 0.0 => {
                self.actions.push(Action::SetVolume(
                    volume,
                    *volume.of(&mut self.preferences.clone()) + way.x / Volume::STEPS,
                ))
            }
            (_, Some(way), _) => self.menu.light(Some(page.neighbour(way))),
            _ if control == Some(Control::Pause) && self.menu.screen == Screen::Paused => {
                self.actions.push(Action::Open(Screen::Playing))
            }
            _ => {}
        }
    }
}
