//! The player's hands in a battle: the cursor, all that is held down, and any spell in hand.

use crate::{
    campaign::{Control, Keymap},
    kit::{Command, Point, from_pixels},
};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// Pixels a second at which the keys move the cursor.
const KEY_SPEED: f32 = 620.0;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    /// In pixels of the 1280 × 720 field. The pointer and the keys both move it.
    pub cursor: Point,
    pub keys_held: Vec<KeyCode>,
    /// The pointer went down on the field, and not on a button.
    pub pointer_holds_trigger: bool,
    pub is_firing: bool,
    /// A spell whose icon has been pressed, and whether that press is still going on.
    pub in_hand: Option<(usize, bool)>,
}

impl Default for Controls {
    /// With no mouse to place it, the cursor starts out on the field.
    fn default() -> Self {
        let cursor = Point::new(820.0, 430.0);
        Self {
            cursor,
            keys_held: Vec::new(),
            pointer_holds_trigger: false,
            is_firing: false,
            in_hand: None,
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

    /// Forgets all but the cursor.
    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    fn is_held(&self, control: Control, keymap: &Keymap) -> bool {
        self.keys_held.iter().any(|&key| keymap.control(key) == Some(control))
    }

    /// What the bow is told once something has been pressed or let go. It fires while anything
    /// holds the trigger, or else from one press to the next.
    pub fn trigger(&mut self, pressed: bool, toggles: bool, keymap: &Keymap) -> Option<Command> {
        let fire = match toggles {
            true => self.is_firing != pressed,
            false => self.pointer_holds_trigger || self.is_held(Control::Shoot, keymap),
        };
        (std::mem::replace(&mut self.is_firing, fire) != fire).then_some(if fire {
            Command::Press
        } else {
            Command::Release
        })
    }

    /// Moves the cursor for the keys that are held. Says whether it has moved.
    pub fn steer(&mut self, keymap: &Keymap, seconds: f32) -> bool {
        let ways = [Control::Left, Control::Right, Control::Up, Control::Down];
        let sum: Point =
            ways.into_iter().filter(|&control| self.is_held(control, keymap)).filter_map(way).sum();
        let Some(way) = sum.try_normalize(0.0) else { return false };
        self.cursor = (self.cursor + way * KEY_SPEED * seconds)
            .sup(&Point::new(160.0, 20.0))
            .inf(&Point::new(1270.0, 710.0));
        true
    }
}
