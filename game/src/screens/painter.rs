//! Draws a page, fitted to the window.

use super::{
    canvas::Canvas,
    fit::Fit,
    page::{Mark, Page, Piece, Place, place},
};
use crate::{
    files::DataFolder,
    kit::{Point, engine::Color},
};
use fyrox::{
    asset::manager::ResourceManager, gui::UserInterface, resource::texture::TextureResource,
};

/// Columns and rows of the icons' texture.
const ICONS: (u8, u8) = (8, 5);
/// The size of the skin's texture, in the field's pixels.
const SKIN: Point = Point::new(512.0, 128.0);

pub struct Painter {
    icons: TextureResource,
    logo: TextureResource,
    skin: TextureResource,
}

impl Painter {
    pub fn new(resources: &ResourceManager) -> Self {
        let data = DataFolder::of(resources);
        let texture = |name| resources.request(data.path(format!("textures/{name}.png")));
        Self { icons: texture("icons"), logo: texture("logo"), skin: texture("skin") }
    }

    pub fn paint(&self, page: &Page, interface: &mut UserInterface, window: Point) {
        let (mut canvas, whole) = (Canvas::cleared(interface, window), place(0.0, 0.0, 1.0, 1.0));
        for mark in &page.marks {
            match *mark {
                Mark::Shade(color) => {
                    canvas.pictures([(place(0.0, 0.0, 1280.0, 720.0), whole)], None, color)
                }
                Mark::Ease { opacity, drop } => {
                    canvas.fit = Fit::of(window);
                    canvas.fit.corner.y += drop * canvas.fit.zoom;
                    canvas.opacity = opacity;
                }
                Mark::Skin { place, piece, tint } => {
                    canvas.pictures(slices(place, piece), Some(&self.skin), tint)
                }
                Mark::Text { place, ref text, style } => canvas.text(place, text, style),
                Mark::Icon { place: at, index, tint } => {
                    let (width, height) = (1.0 / f32::from(ICONS.0), 1.0 / f32::from(ICONS.1));
                    let part = place(
                        f32::from(index % ICONS.0) * width,
                        f32::from(index / ICONS.0) * height,
                        width,
                        height,
                    );
                    canvas.pictures([(at, part)], Some(&self.icons), tint);
                }
                Mark::Logo(at) => canvas.pictures([(at, whole)], Some(&self.logo), Color::WHITE),
                Mark::Ring { centre, radius, color } => canvas.ring(centre, radius, color),
                Mark::Line { ends, color } => canvas.line(ends, color),
            }
        }
    }
}

/// A piece's nine parts: where each goes, and where it is in the texture. Its corners keep their
/// shape, and shrink only if the place is too small for them.
fn slices(at: Place, piece: Piece) -> impl Iterator<Item = (Place, Place)> {
    let (source, corner, largest) = match piece {
        Piece::Ribbon => (place(0.0, 64.0, 256.0, 64.0), Point::new(64.0, 32.0), f32::MAX),
        Piece::Divider => (place(256.0, 64.0, 256.0, 64.0), Point::zeros(), 1.0),
        _ => {
            (place(f32::from(piece as u8) * 64.0 + 2.0, 2.0, 60.0, 60.0), Point::repeat(20.0), 1.0)
        }
    };
    let shown = corner * at.size.component_div(&(corner * 2.0)).min().min(largest);
    let cuts = |area: Place, corner: Point| {
        [
            area.position,
            area.position + corner,
            area.position + area.size - corner,
            area.position + area.size,
        ]
    };
    let (to, from) = (cuts(at, shown), cuts(source, corner).map(|cut| cut.component_div(&SKIN)));
    (0..9).map(move |index| {
        let (x, y) = (index % 3, index / 3);
        [to, from]
            .map(|cuts| {
                place(cuts[x].x, cuts[y].y, cuts[x + 1].x - cuts[x].x, cuts[y + 1].y - cuts[y].y)
            })
            .into()
    })
}
