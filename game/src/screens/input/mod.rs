//! The mouse, the touch screen, the keys and the gamepad, turned into actions.

mod buttons;
mod controls;
mod names;
mod pad;
mod pointers;
mod router;

pub use controls::Controls;
pub use names::{Names, us_name};
pub use router::Router;

use crate::kit::Point;
use fyrox::{event::TouchPhase, keyboard::KeyCode};
use serde::{Deserialize, Serialize};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The mouse moves to a pixel of the 1280 × 720 field, or beside it.
    Point(Point),
    /// The left button goes down.
    Press,
    /// It comes up.
    Release,
    /// The right button goes down.
    RightClick,
    /// The wheel turns; `true` is toward the next page.
    Wheel(bool),
    /// A finger, by its number, goes down, moves or lifts at such a pixel.
    Touch(u64, TouchPhase, Point),
    /// A key goes down.
    KeyDown(KeyCode),
    /// A key that is held repeats.
    KeyRepeat(KeyCode),
    /// A key comes up.
    KeyUp(KeyCode),
    /// A key is found to type a character.
    KeyName(KeyCode, char),
    /// A gamepad does something.
    Pad(gilrs::EventType),
    /// The window loses the focus, or is hidden.
    Left,
    /// The window gains it.
    Returned,
}

/// What the player last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Device {
    /// The keys or the mouse.
    #[default]
    Keys,
    Touch,
    Pad,
}
