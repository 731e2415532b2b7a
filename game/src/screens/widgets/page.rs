//! A screen as marks and buttons.

use super::{Layout, style::*};
use crate::{
    campaign::Icon,
    kit::{
        Point,
        engine::{Color, faded},
    },
    screens::Action,
};
use fyrox::keyboard::KeyCode;

/// A screen slides in from this many pixels below, in this many seconds.
const SLIDE: f32 = 18.0;
const ENTRANCE_SECONDS: f32 = 0.22;
/// A button lights up in this long.
const LIGHTING_SECONDS: f32 = 0.1;

/// One thing to draw.
#[allow(missing_docs, reason = "the names say it all")]
pub enum Mark {
    /// Covers the whole window.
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
        icon: Icon,
        tint: Color,
    },
    /// A part of a picture, by its path in the data folder.
    Picture {
        place: Place,
        file: String,
        part: Place,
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

/// One screen, as it stands.
#[derive(Default)]
pub struct Page {
    /// Where its pixels are.
    pub layout: Layout,
    /// From the back to the front.
    pub marks: Vec<Mark>,
    /// In the order that Tab takes.
    pub buttons: Vec<(Place, Action)>,
    /// Those of them that tell more when they are lit.
    pub(crate) telling: Vec<usize>,
    /// The button that is lit.
    pub focus: Option<usize>,
    /// Each list of several pages: where it is, and what turns it back and on.
    pub lists: Vec<(Place, [Action; 2])>,
    /// Keys that press a button at once.
    pub shortcuts: Vec<(KeyCode, Action)>,
    /// What Escape does.
    pub back: Option<Action>,
    /// Since the screen opened, and since the lit button was lit.
    pub(crate) seconds: f32,
    pub(crate) focus_seconds: f32,
}

impl Page {
    pub(crate) fn text(&mut self, place: Place, text: impl Into<String>, style: Style) {
        self.marks.push(Mark::Text { place, text: text.into(), style });
    }

    pub(crate) fn icon(&mut self, place: Place, icon: impl Into<Icon>) {
        self.icon_if(place, icon, true);
    }

    /// An icon that is greyed unless it is `lit`.
    pub(crate) fn icon_if(&mut self, place: Place, icon: impl Into<Icon>, lit: bool) {
        self.marks.push(Mark::Icon {
            place,
            icon: icon.into(),
            tint: if lit { Color::WHITE } else { Color::from_rgba(130, 125, 150, 170) },
        });
    }

    pub(crate) fn skin(&mut self, place: Place, piece: Piece, tint: Color) {
        self.marks.push(Mark::Skin { place, piece, tint });
    }

    /// Fills a place with the middle of a picture of a size. Gives where the whole would lie.
    pub(crate) fn picture(&mut self, at: Place, file: &str, size: Point) -> Place {
        let shown = size * at.size.component_div(&size).max();
        let part = at.size.component_div(&shown);
        let part = Place { position: (Point::repeat(1.0) - part) / 2.0, size: part };
        self.marks.push(Mark::Picture { place: at, file: file.to_owned(), part });
        Place { position: at.center() - shown / 2.0, size: shown }
    }

    /// Dims what is behind, and has the marks after it slide in as the screen opens.
    pub(crate) fn enter(&mut self, dimness: f32) {
        let opacity = ease(self.seconds / ENTRANCE_SECONDS);
        self.marks.extend([
            Mark::Shade(faded(NIGHT, dimness)),
            Mark::Ease { opacity, drop: SLIDE * (1.0 - opacity) },
        ]);
    }

    pub(crate) fn end_easing(&mut self) {
        self.marks.push(Mark::Ease { opacity: 1.0, drop: 0.0 });
    }

    pub(crate) fn panel(&mut self, place: Place) {
        self.skin(place, Piece::Panel, Color::WHITE);
    }

    /// A plain dark ground for a line of text.
    pub(crate) fn plate(&mut self, place: Place) {
        self.skin(place, Piece::Trough, faded(Color::WHITE, 0.92));
    }

    /// A heading on a ribbon.
    pub(crate) fn ribbon(&mut self, place: Place, text: impl Into<String>, size: f32) {
        self.skin(place, Piece::Ribbon, Color::WHITE);
        self.text(place.translate(Point::new(0.0, -0.07 * size)), text, bold(size, INK));
    }

    /// A bar that is filled from the left.
    pub(crate) fn bar(&mut self, place: Place, share: f32, color: Color) {
        self.skin(place, Piece::Trough, Color::WHITE);
        let filled =
            inside(place, 4.0, 4.0, (place.w() - 8.0) * share.clamp(0.0, 1.0), place.h() - 8.0);
        self.skin(filled, Piece::Fill, color);
    }

    /// A blank button.
    pub(crate) fn card(&mut self, place: Place, action: Action) {
        self.card_of([Piece::Button, Piece::LitButton], place, action)
    }

    /// Has some keys do what the last button does.
    pub(crate) fn shortcut(&mut self, keys: &[KeyCode]) {
        if let Some((_, action)) = self.buttons.last() {
            self.shortcuts.extend(keys.iter().map(|&key| (key, action.clone())));
        }
    }

    /// What a key does at once.
    pub(crate) fn pressed_by(&self, key: KeyCode) -> Option<Action> {
        self.shortcuts.iter().find(|(own, _)| *own == key).map(|(_, action)| action.clone())
    }

    /// Notes that the last button tells more when it is lit, and says whether it is.
    pub(crate) fn tells(&mut self) -> bool {
        let last = self.buttons.len().saturating_sub(1);
        self.telling.push(last);
        self.focus == Some(last)
    }

    /// One of a row of buttons, of which one is chosen.
    pub(crate) fn tab(&mut self, place: Place, label: &str, action: Action, is_chosen: bool) {
        match is_chosen {
            true => self.card_of([Piece::MainButton, Piece::LitMainButton], place, action),
            false => self.card(place, action),
        }
        self.text(place, label, bold(20.0, if is_chosen { INK } else { MUTED }));
    }

    fn card_of(&mut self, [plain, bright]: [Piece; 2], place: Place, action: Action) {
        let (lit, dead) = (Some(self.buttons.len()) == self.focus, action == Action::Nothing);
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
    }

    /// A button with a label, and perhaps an icon at its left. Those that lead on to a battle,
    /// by their icon, stand out.
    pub(crate) fn button(
        &mut self,
        place: Place,
        picture: Option<u8>,
        label: impl Into<String>,
        action: Action,
    ) {
        self.button_with(place, picture.map(Icon::Cell), label, action);
    }

    /// The same, with any icon. One with no label has its icon in the middle.
    pub(crate) fn button_with(
        &mut self,
        place: Place,
        picture: Option<Icon>,
        label: impl Into<String>,
        action: Action,
    ) {
        let (alive, label) = (action != Action::Nothing, label.into());
        match picture {
            Some(Icon::Cell(icon::PLAY)) => {
                self.card_of([Piece::MainButton, Piece::LitMainButton], place, action)
            }
            _ => self.card(place, action),
        };
        let side = if picture.is_some() { place.h() - 18.0 } else { 0.0 };
        if let Some(picture) = picture {
            let x = if label.is_empty() { (place.w() - side) / 2.0 } else { 14.0 };
            self.icon_if(inside(place, x, 8.0, side, side), picture, alive);
        }
        self.text(
            inside(place, side, 0.0, place.w() - side * 1.2, place.h() - 2.0),
            label,
            bold(22.0, if alive { INK } else { MUTED }),
        );
    }

    pub(crate) fn button_at(&self, pixel: Point) -> Option<(usize, Action)> {
        let index = self.buttons.iter().position(|(place, _)| place.contains(pixel))?;
        Some((index, self.buttons[index].1.clone()))
    }

    /// The lit button.
    pub(crate) fn lit(&self) -> Option<&(Place, Action)> {
        self.buttons.get(self.focus?)
    }

    /// What turns the list that is at a pixel, or else the first.
    pub(crate) fn turn_at(&self, pixel: Point, onward: bool) -> Option<Action> {
        let (_, turns) =
            self.lists.iter().find(|(area, _)| area.contains(pixel)).or(self.lists.first())?;
        Some(turns[usize::from(onward)].clone())
    }

    /// The button that an arrow key leads to from the lit one.
    pub(crate) fn neighbour(&self, way: Point) -> usize {
        let Some((from, _)) = self.lit() else { return 0 };
        let cost = |(index, (to, _)): (usize, &(Place, Action))| {
            let offset = to.center() - from.center();
            // The gap between their edges, across the way and along it.
            let gap = (offset.abs() - (to.size + from.size) / 2.0).sup(&Point::zeros());
            let (along, across) = (offset.dot(&way), way.yx().abs());
            (along > from.size.dot(&way.abs()) / 2.0).then(|| {
                (
                    gap.dot(&way.abs())
                        + 50.0 * gap.dot(&across)
                        + 0.05 * offset.dot(&across).abs(),
                    index,
                )
            })
        };
        self.buttons
            .iter()
            .enumerate()
            .filter_map(cost)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(self.focus.unwrap_or_default(), |(_, index)| index)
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
        page.focus = Some(3);
        assert_eq!(
            [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]]
                .map(|way| page.neighbour(way.into())),
            [2, 3, 1, 4]
        );
    }
}
