//! What one input means on the open page.

use super::{Controls, Device, Input, controls::Pointer};
use crate::{
    campaign::{Keymap, Preferences},
    kit::{Command, Point, from_pixels},
    screens::{Action, Page, Screen, menu::Menu},
};
use fyrox::event::TouchPhase;

pub struct Router<'a> {
    pub page: &'a Page,
    pub keymap: &'a Keymap,
    pub preferences: &'a Preferences,
    pub menu: &'a mut Menu,
    pub controls: &'a mut Controls,
    /// The player's hands are on the bow, and not on a menu.
    pub is_playing: bool,
    pub actions: Vec<Action>,
}

impl Router<'_> {
    /// Moves the light and notes what is held, and gives what else is to be done.
    pub fn route(&mut self, input: Input) {
        self.controls.device = match input {
            Input::Point(_) | Input::Press | Input::KeyDown(_) => Device::Keys,
            Input::Touch(..) => Device::Touch,
            Input::Pad(event) if self.controls.pad.follow(event) => Device::Pad,
            _ => self.controls.device,
        };
        let cursor = self.controls.cursor;
        match (input, self.is_playing) {
            (Input::Point(pixel), _) => self.moved(Pointer::Mouse, pixel),
            (Input::Press, _) => self.press(Pointer::Mouse, cursor),
            (Input::Release, _) => self.release(Pointer::Mouse, cursor),
            (Input::Touch(number, phase, pixel), _) => match (Pointer::Finger(number), phase) {
                (finger, TouchPhase::Started) => self.press(finger, pixel),
                (finger, TouchPhase::Moved) => self.moved(finger, pixel),
                (finger, TouchPhase::Ended) => self.release(finger, pixel),
                (finger, TouchPhase::Cancelled) => self.cancel(finger),
            },
            (Input::RightClick, true) => self.cast(0, cursor),
            (Input::Wheel(onward), false) => {
                self.actions.extend(self.page.turn_at(self.page.layout.to_page(cursor), onward))
            }
            (Input::KeyDown(key), true) => self.battle_key(key, true),
            (Input::KeyUp(key), true) => self.battle_key(key, false),
            (Input::KeyDown(key), false) => self.menu_key(key),
            (Input::KeyRepeat(key), _) => self.repeat(key),
            (Input::KeyName(key, name), _) => self.learn(key, name),
            (Input::Pad(event), _) => self.pad(event),
            (Input::Left, _) if self.menu.screen == Screen::Playing => {
                self.actions.push(Action::Open(Screen::Paused))
            }
            _ => {}
        }
    }

    pub(super) fn trigger(&mut self, pressed: bool) {
        if self.is_playing
            && let Some(command) =
                self.controls.trigger(pressed, self.preferences.toggle_fire, self.keymap)
        {
            self.actions.extend([Command::Aim(self.controls.aim()), command].map(Action::Bow));
        }
    }

    pub(super) fn cast(&mut self, spell: usize, pixel: Point) {
        self.controls.in_hand = None;
        self.actions.push(Action::Cast(spell, from_pixels(pixel.x, pixel.y)));
    }
}
