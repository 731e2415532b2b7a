//! The look that screens share, and where things are put.

use crate::kit::{Point, engine::Color};
use fyrox::{core::math::Rect, gui::HorizontalAlignment};

pub type Place = Rect<f32>;

pub const FIELD: Place = Rect { position: Point::new(0.0, 0.0), size: Point::new(1280.0, 720.0) };

/// Between buttons.
pub const GAP: f32 = 8.0;
/// The least side of a button.
pub const BUTTON: f32 = 52.0;

pub const INK: Color = Color::opaque(247, 236, 212);
pub const MUTED: Color = Color::opaque(190, 182, 218);
pub const GOLD: Color = Color::opaque(255, 200, 84);
pub const GOOD: Color = Color::opaque(140, 235, 150);
pub const BAD: Color = Color::opaque(255, 118, 104);
pub const MANA: Color = Color::opaque(96, 176, 255);
/// These two are dark enough for pale numbers to be read over them.
pub const HEALTH: Color = Color::opaque(36, 122, 58);
pub const BLOOD: Color = Color::opaque(186, 36, 44);
pub const NIGHT: Color = Color::opaque(14, 10, 30);

/// Places in the icons' texture.
pub mod icon {
    pub const STORM: u8 = 0;
    pub const COIN: u8 = 3;
    pub const STAR: u8 = 4;
    pub const NO_STAR: u8 = 5;
    pub const LOCK: u8 = 6;
    pub const MANA: u8 = 7;
    pub const WALL: u8 = 16;
    pub const PAUSE: u8 = 24;
    pub const SKULL: u8 = 26;
    pub const COG: u8 = 27;
    pub const REFUND: u8 = 28;
    pub const PLAY: u8 = 29;
    pub const ENDLESS: u8 = 30;
    pub const TARGET: u8 = 31;
    pub const REPLAY: u8 = 25;
    pub const RESEARCH: u8 = 8;
    pub const MUSIC: u8 = 32;
    pub const SPEAKER: u8 = 33;
    pub const SCREEN: u8 = 34;
    pub const SHAKE: u8 = 35;
    pub const FLASH: u8 = 36;
    pub const KEY: u8 = 37;
    pub const HINT: u8 = 38;
    pub const EXIT: u8 = 39;
}

/// The pieces of the skin's texture, in its order. Each stretches in its middle only.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Panel,
    Button,
    LitButton,
    DeadButton,
    MainButton,
    LitMainButton,
    Trough,
    Fill,
    Ribbon,
    Divider,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
    pub alignment: HorizontalAlignment,
}

/// Centred text of a size and a colour.
pub fn plain(size: f32, color: Color) -> Style {
    Style { size, color, bold: false, alignment: HorizontalAlignment::Center }
}

pub fn bold(size: f32, color: Color) -> Style {
    Style { bold: true, ..plain(size, color) }
}

impl Style {
    pub fn left(self) -> Self {
        Self { alignment: HorizontalAlignment::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { alignment: HorizontalAlignment::Right, ..self }
    }
}

/// From 0 to 1, quickly at first.
pub fn ease(along: f32) -> f32 {
    1.0 - (1.0 - along.clamp(0.0, 1.0)).powi(3)
}

/// A place grown by a factor about its middle.
pub fn scaled(at: Place, factor: f32) -> Place {
    at.inflate(at.w() * (factor - 1.0) / 2.0, at.h() * (factor - 1.0) / 2.0)
}

pub fn place(x: f32, y: f32, width: f32, height: f32) -> Place {
    Rect::new(x, y, width, height)
}

/// A place measured from another's corner.
pub fn inside(outer: Place, x: f32, y: f32, width: f32, height: f32) -> Place {
    place(outer.x() + x, outer.y() + y, width, height)
}

/// The part of a slider's row that is its track.
pub fn track(row: Place) -> Place {
    let left = (row.w() - 310.0).max(160.0);
    inside(row, left, 15.0, row.w() - left - 90.0, 24.0)
}

/// The same, for a replay's timeline.
pub fn timeline_track(at: Place) -> Place {
    inside(at, 14.0, 14.0, at.w() - 150.0, 24.0)
}

/// Cuts a place of a width from the left of a row, and a gap after it.
pub fn cut_left(row: &mut Place, width: f32) -> Place {
    let cut = inside(*row, 0.0, 0.0, width, row.h());
    *row = inside(*row, width + GAP, 0.0, row.w() - width - GAP, row.h());
    cut
}

/// The same, from its right.
pub fn cut_right(row: &mut Place, width: f32) -> Place {
    row.size.x -= width + GAP;
    inside(*row, row.w() + GAP, 0.0, width, row.h())
}

/// A cell of a grid that fills a place, with a gap between cells.
pub fn cell(area: Place, [columns, rows]: [usize; 2], [column, row]: [usize; 2]) -> Place {
    let pitch = area.size.add_scalar(GAP).component_div(&Point::new(columns as f32, rows as f32));
    inside(area, column as f32 * pitch.x, row as f32 * pitch.y, pitch.x - GAP, pitch.y - GAP)
}
