//! The player's hands in a battle: the cursor, all that is held down, and any spell in hand.

use super::{Device, pad::Pad};
use crate::{
    campaign::{Control, Keymap},
    kit::{Command, Point, from_pixels},
};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// Pixels a second at which the keys move the cursor, and a stick at its full lean.
const KEY_SPEED: f32 = 620.0;
const STICK_SPEED: f32 = 950.0;

/// The mouse, or a finger by its number.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

/// What a pointer that is down has hold of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Hold {
    Bow,
    /// One of the page's.
    Button(usize),
    /// The spell in hand, which it has dragged to a pixel.
    Spell(Point),
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    /// In pixels of the 1280 × 720 field. Every device moves it.
    pub cursor: Point,
    pub keys_held: Vec<KeyCode>,
    pub holds: Vec<(Pointer, Hold)>,
    pub is_firing: bool,
    /// A spell whose icon has been pressed.
    pub in_hand: Option<usize>,
    pub device: Device,
    #[serde(skip)]
    pub pad: Pad,
}

impl Default for Controls {
    /// With no mouse to place it, the cursor starts out on the field.
    fn default() -> Self {
        let cursor = Point::new(820.0, 430.0);
        Self {
            cursor,
            keys_held: Vec::new(),
            holds: Vec::new(),
            is_firing: false,
            in_hand: None,
            device: Device::Keys,
            pad: Pad::default(),
        }
    }
}

/// The way that a control moves the cursor, or the light in a menu.
pub fn way(control: Control) -> Option<Point> {
    match control {
        Control::Left => Some(-Point::x()),
        Control::Right => Some(Point::x()),
        Control::Up => Some(-Point::y()),
        Control::Down => Some(Point::y()),
        _ => None,
    }
}

impl Controls {
    /// The world point under the cursor.
    pub fn aim(&self) -> Point {
        from_pixels(self.cursor.x, self.cursor.y)
    }

    /// The pixel at which a spell would be cast.
    pub fn spell_pixel(&self) -> Point {
        let dragged =
            |&(_, hold): &(_, Hold)| if let Hold::Spell(at) = hold { Some(at) } else { None };
        self.holds.iter().find_map(dragged).unwrap_or(self.cursor)
    }

    pub fn holds_the_bow(&self) -> bool {
        self.holds.iter().any(|&(_, hold)| hold == Hold::Bow)
    }

    /// Forgets what the keys and the pointers hold.
    pub fn let_go(&mut self) {
        let pad = std::mem::take(&mut self.pad);
        *self = Self { cursor: self.cursor, device: self.device, pad, ..Self::default() };
    }

    fn is_held(&self, control: Control, keymap: &Keymap) -> bool {
        self.keys_held.iter().any(|&key| keymap.control(key) == Some(control))
    }

    /// What the bow is told once something has been pressed or let go. It fires while anything
    /// holds the trigger, or else from one press to the next.
    pub fn trigger(&mut self, pressed: bool, toggles: bool, keymap: &Keymap) -> Option<Command> {
        let fire = match toggles {
            true => self.is_firing != pressed,
            false => {
                self.holds_the_bow()
                    || self.pad.holds_trigger()
                    || self.is_held(Control::Shoot, keymap)
            }
        };
        (std::mem::replace(&mut self.is_firing, fire) != fire).then_some(if fire {
            Command::Press
        } else {
            Command::Release
        })
    }

    /// Moves the cursor for the keys that are held, and for the sticks. Says whether it has moved.
    pub fn steer(&mut self, keymap: &Keymap, seconds: f32) -> bool {
        let ways = [Control::Left, Control::Right, Control::Up, Control::Down];
        let sum: Point =
            ways.into_iter().filter(|&control| self.is_held(control, keymap)).filter_map(way).sum();
        let velocity = sum.cap_magnitude(1.0) * KEY_SPEED + self.pad.lean() * STICK_SPEED;
        if velocity == Point::zeros() {
            return false;
        }
        self.cursor = (self.cursor + velocity * seconds)
            .sup(&Point::new(160.0, 20.0))
            .inf(&Point::new(1270.0, 710.0));
        true
    }
}
