//! A screen as marks and buttons, in pixels of the 1280 × 720 field, and the look that they share.

use super::session::Action;
use crate::kit::{
    Point,
    engine::{Color, faded},
};
use fyrox::{core::math::Rect, gui::HorizontalAlignment};

pub type Place = Rect<f32>;

pub const INK: Color = Color::opaque(247, 236, 212);
pub const MUTED: Color = Color::opaque(190, 182, 218);
pub const GOLD: Color = Color::opaque(255, 200, 84);
pub const GOOD: Color = Color::opaque(140, 235, 150);
pub const BAD: Color = Color::opaque(255, 118, 104);
pub const MANA: Color = Color::opaque(96, 176, 255);
pub const NIGHT: Color = Color::opaque(14, 10, 30);

/// A screen slides in from this many pixels below, in this many seconds.
const SLIDE: f32 = 18.0;
const ENTRANCE_SECONDS: f32 = 0.22;
/// A button lights up in this long.
const LIGHTING_SECONDS: f32 = 0.1;

/// Places in the icons' texture.
pub mod icon {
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

pub enum Mark {
    /// Covers the whole field.
    Shade(Color),
    /// The marks after it have this opacity, and lie this many pixels lower.
    Ease {
        opacity: f32,
        drop: f32,
    },
    Skin {
        place: Place,
        piece: Piece,
        tint: Color,
    },
    Text {
        place: Place,
        text: String,
        style: Style,
    },
    Icon {
        place: Place,
        index: u8,
        tint: Color,
    },
    Logo(Place),
    Ring {
        centre: Point,
        radius: f32,
        color: Color,
    },
    Line {
        ends: [Point; 2],
        color: Color,
    },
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

/// A place in the middle of the field's width.
pub fn centred(y: f32, width: f32, height: f32) -> Place {
    place(640.0 - width / 2.0, y, width, height)
}

/// A place measured from another's corner.
pub fn inside(outer: Place, x: f32, y: f32, width: f32, height: f32) -> Place {
    place(outer.x() + x, outer.y() + y, width, height)
}

#[derive(Default)]
pub struct Page {
    pub marks: Vec<Mark>,
    pub buttons: Vec<(Place, Action)>,
    /// The button that is lit.
    pub focus: usize,
    /// What Escape does.
    pub back: Option<Action>,
    /// Since the screen opened, and since the lit button was lit.
    pub seconds: f32,
    pub focus_seconds: f32,
}

impl Page {
    pub fn text(&mut self, place: Place, text: impl Into<String>, style: Style) {
        self.marks.push(Mark::Text { place, text: text.into(), style });
    }

    pub fn icon(&mut self, place: Place, index: u8) {
        self.marks.push(Mark::Icon { place, index, tint: Color::WHITE });
    }

    /// An icon that is greyed unless it is `lit`.
    pub fn icon_if(&mut self, place: Place, index: u8, lit: bool) {
        self.marks.push(Mark::Icon {
            place,
            index,
            tint: if lit { Color::WHITE } else { Color::from_rgba(130, 125, 150, 170) },
        });
    }

    pub fn skin(&mut self, place: Place, piece: Piece, tint: Color) {
        self.marks.push(Mark::Skin { place, piece, tint });
    }

    /// Dims what is behind, and has the marks after it slide in as the screen opens.
    pub fn enter(&mut self, dimness: f32) {
        let opacity = ease(self.seconds / ENTRANCE_SECONDS);
        self.marks.extend([
            Mark::Shade(faded(NIGHT, dimness)),
            Mark::Ease { opacity, drop: SLIDE * (1.0 - opacity) },
        ]);
    }

    pub fn end_easing(&mut self) {
        self.marks.push(Mark::Ease { opacity: 1.0, drop: 0.0 });
    }

    pub fn panel(&mut self, place: Place) {
        self.skin(place, Piece::Panel, Color::WHITE);
    }

    /// A plain dark ground for a line of text.
    pub fn plate(&mut self, place: Place) {
        self.skin(place, Piece::Trough, faded(Color::WHITE, 0.92));
    }

    /// A heading on a ribbon.
    pub fn ribbon(&mut self, place: Place, text: impl Into<String>, size: f32) {
        self.skin(place, Piece::Ribbon, Color::WHITE);
        self.text(place.translate(Point::new(0.0, -0.07 * size)), text, bold(size, INK));
    }

    /// A bar that is filled from the left.
    pub fn bar(&mut self, place: Place, share: f32, color: Color) {
        self.skin(place, Piece::Trough, Color::WHITE);
        let filled =
            inside(place, 4.0, 4.0, (place.w() - 8.0) * share.clamp(0.0, 1.0), place.h() - 8.0);
        self.skin(filled, Piece::Fill, color);
    }

    /// A blank button. Says whether it is the lit one.
    pub fn card(&mut self, place: Place, action: Action) -> bool {
        self.card_of([Piece::Button, Piece::LitButton], place, action)
    }

    fn card_of(&mut self, [plain, bright]: [Piece; 2], place: Place, action: Action) -> bool {
        let (lit, dead) = (self.buttons.len() == self.focus, action == Action::Nothing);
        self.skin(place, if dead { Piece::DeadButton } else { plain }, Color::WHITE);
        if lit {
            let glow = ease(self.focus_seconds / LIGHTING_SECONDS);
            let tint = if dead { Color::opaque(165, 155, 165) } else { Color::WHITE };
            self.skin(
                place.inflate(2.0 * glow, 2.0 * glow),
                if dead { Piece::LitButton } else { bright },
                faded(tint, glow),
            );
        }
        self.buttons.push((place, action));
        lit
    }

    /// A button with a label, and perhaps an icon at its left. Those that lead on to a battle,
    /// by their icon, stand out.
    pub fn button(
        &mut self,
        place: Place,
        picture: Option<u8>,
        label: impl Into<String>,
        action: Action,
    ) {
        let alive = action != Action::Nothing;
        match picture {
            Some(icon::PLAY) => {
                self.card_of([Piece::MainButton, Piece::LitMainButton], place, action)
            }
            _ => self.card(place, action),
        };
        let side = picture.map_or(0.0, |_| place.h() - 18.0);
        picture
            .inspect(|&picture| self.icon_if(inside(place, 14.0, 8.0, side, side), picture, alive));
        self.text(
            inside(place, side, 0.0, place.w() - side * 1.2, place.h() - 2.0),
            label,
            bold(22.0, if alive { INK } else { MUTED }),
        );
    }

    pub fn button_at(&self, pixel: Point) -> Option<(usize, Action)> {
        let index = self.buttons.iter().position(|(place, _)| place.contains(pixel))?;
        Some((index, self.buttons[index].1.clone()))
    }

    /// The button that an arrow key leads to from the lit one.
    pub fn neighbour(&self, way: Point) -> usize {
        let Some((from, _)) = self.buttons.get(self.focus) else { return 0 };
        let cost = |(index, (to, _)): (usize, &(Place, Action))| {
            let offset = to.center() - from.center();
            // The gap between their edges, across the way and along it.
            let gap = (offset.abs() - (to.size + from.size) / 2.0).sup(&Point::zeros());
            let (along, across) = (offset.dot(&way), way.yx().abs());
            (along > from.size.dot(&way.abs()) / 2.0).then(|| {
                (
                    gap.dot(&way.abs()) + 4.0 * gap.dot(&across) + 0.05 * offset.dot(&across).abs(),
                    index,
                )
            })
        };
        self.buttons
            .iter()
            .enumerate()
            .filter_map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(self.focus, |(_, index)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrow_keys_keep_to_a_row_or_a_column_and_stop_at_the_edge() {
        let mut page = Page::default();
        for (x, y, width) in [
            (0.0, 0.0, 90.0),
            (100.0, 0.0, 90.0),
            (0.0, 50.0, 90.0),
            (100.0, 50.0, 90.0),
            (0.0, 100.0, 190.0),
        ] {
            page.card(place(x, y, width, 40.0), Action::Quit);
        }
        page.focus = 3;
        assert_eq!(
            [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]]
                .map(|way| page.neighbour(way.into())),
            [2, 3, 1, 4]
        );
    }
}
