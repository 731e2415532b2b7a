//! The mouse, the touch screen and the keys, turned into actions.

mod controls;
mod router;

pub use controls::Controls;
pub use router::Router;

use crate::kit::Point;
use fyrox::keyboard::KeyCode;

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The pointer moves to a pixel of the 1280 × 720 field.
    Point(Point),
    /// The left button, or a finger, goes down.
    Press,
    /// Neither is down any more.
    Release,
    /// A touch is called off.
    Cancel,
    /// The right button goes down.
    RightClick,
    /// The wheel turns; `true` is toward the next page.
    Wheel(bool),
    /// A key goes down.
    KeyDown(KeyCode),
    /// A key that is held repeats.
    KeyRepeat(KeyCode),
    /// A key comes up.
    KeyUp(KeyCode),
    /// The window loses the focus.
    Left,
    /// The window gains it.
    Returned,
}
