//! A screen as marks and buttons, in pixels of the 1280 × 720 field, and the look that they share.

use super::session::Action;
use crate::kit::{Point, engine::Color};
use fyrox::{core::math::Rect, gui::HorizontalAlignment};

pub type Place = Rect<f32>;

pub const INK: Color = Color::opaque(247, 236, 212);
pub const MUTED: Color = Color::opaque(178, 170, 208);
pub const GOLD: Color = Color::opaque(255, 200, 84);
pub const GOOD: Color = Color::opaque(140, 235, 150);
pub const BAD: Color = Color::opaque(255, 118, 104);
pub const MANA: Color = Color::opaque(96, 176, 255);
pub const NIGHT: Color = Color::from_rgba(20, 16, 40, 232);
const CARD: [Color; 2] = [Color::opaque(62, 54, 104), Color::opaque(42, 36, 76)];
const LIT_CARD: [Color; 2] = [Color::opaque(98, 82, 152), Color::opaque(64, 53, 112)];
const DEAD_CARD: [Color; 2] = [Color::opaque(36, 32, 62), Color::opaque(30, 26, 52)];
const EDGE: Color = Color::opaque(104, 92, 156);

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
}

pub enum Mark {
    /// Covers the whole field.
    Shade(Color),
    /// Filled from the top colour to the bottom one.
    Panel {
        place: Place,
        fill: [Color; 2],
        edge: Option<Color>,
        corner: f32,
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

    pub fn fill(&mut self, place: Place, color: Color, corner: f32) {
        self.marks.push(Mark::Panel { place, fill: [color; 2], edge: None, corner });
    }

    pub fn panel(&mut self, place: Place) {
        self.marks.push(Mark::Panel { place, fill: [NIGHT; 2], edge: Some(EDGE), corner: 12.0 });
    }

    /// A bar that is filled from the left.
    pub fn bar(&mut self, place: Place, share: f32, color: Color) {
        self.marks.push(Mark::Panel { place, fill: [NIGHT; 2], edge: Some(EDGE), corner: 6.0 });
        let filled =
            inside(place, 3.0, 3.0, (place.w() - 6.0) * share.clamp(0.0, 1.0), place.h() - 6.0);
        if filled.w() > 1.0 {
            self.marks.push(Mark::Panel {
                place: filled,
                fill: [color.lerp(Color::BLACK, 0.2), color.lerp(Color::BLACK, 0.5)],
                edge: None,
                corner: 4.0,
            });
        }
    }

    /// A blank button. Says whether it is the lit one.
    pub fn card(&mut self, place: Place, action: Action) -> bool {
        let lit = self.buttons.len() == self.focus;
        let fill = match (&action, lit) {
            (Action::Nothing, _) => DEAD_CARD,
            (_, true) => LIT_CARD,
            _ => CARD,
        };
        self.marks.push(Mark::Panel {
            place,
            fill,
            edge: Some(if lit { GOLD } else { EDGE }),
            corner: 10.0,
        });
        self.buttons.push((place, action));
        lit
    }

    /// A button with a label, and perhaps an icon at its left.
    pub fn button(
        &mut self,
        place: Place,
        icon: Option<u8>,
        label: impl Into<String>,
        action: Action,
    ) {
        let color = if action == Action::Nothing { MUTED } else { INK };
        self.card(place, action);
        let side = icon.map_or(0.0, |_| place.h() - 16.0);
        icon.inspect(|&icon| self.icon(inside(place, 12.0, 8.0, side, side), icon));
        self.text(
            inside(place, side, 0.0, place.w() - side * 1.2, place.h()),
            label,
            bold(22.0, color),
        );
    }

    /// Three stars, some of them won.
    pub fn stars(&mut self, centre_x: f32, y: f32, size: f32, won: u8) {
        for star in 0..3 {
            let x = centre_x + (f32::from(star) - 1.5) * size;
            self.icon(place(x, y, size, size), if star < won { icon::STAR } else { icon::NO_STAR });
        }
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
