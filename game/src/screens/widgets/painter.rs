//! Draws a page, fitted to the window.

use super::{
    canvas::Canvas,
    fit::Fit,
    fonts::Fonts,
    page::{Mark, Page},
    pictures::Pictures,
    style::{Piece, Place, place},
};
use crate::{
    campaign::Icon,
    files::DataFolder,
    kit::{Point, engine::Color},
};
use fyrox::{
    asset::manager::ResourceManager, gui::UserInterface, resource::texture::TextureResource,
};

/// The size of the skin's texture, in the field's pixels.
const SKIN: Point = Point::new(512.0, 128.0);

pub struct Painter {
    icons: TextureResource,
    logo: TextureResource,
    skin: TextureResource,
    pictures: Pictures,
    fonts: Fonts,
}

impl Painter {
    pub fn new(resources: &ResourceManager) -> Self {
        let data = DataFolder::of(resources);
        let texture = |name| resources.request(data.path(format!("textures/{name}.png")));
        let [icons, logo, skin] = ["icons", "logo", "skin"].map(texture);
        Self { icons, logo, skin, pictures: Pictures::new(resources), fonts: Fonts::new(data) }
    }

    pub fn paint(&mut self, page: &Page, interface: &mut UserInterface, window: Point) {
        let fit = page.layout.fit(window);
        let (mut canvas, whole) =
            (Canvas::cleared(interface, window, fit), place(0.0, 0.0, 1.0, 1.0));
        for mark in &page.marks {
            match *mark {
                Mark::Shade(color) => canvas.shade(color),
                Mark::Ease { opacity, drop } => {
                    canvas.fit = fit;
                    canvas.fit.corner.y += drop * canvas.fit.zoom;
                    canvas.opacity = opacity;
                }
                Mark::Skin { place, piece, tint } => {
                    canvas.pictures(slices(place, piece), Some(&self.skin), tint)
                }
                Mark::Text { place, ref text, style } => {
                    canvas.text(place, &self.fonts.ready(text), style)
                }
                Mark::Icon { place: at, icon: Icon::File(ref name), tint } => {
                    if let Some(picture) = self.pictures.file(name) {
                        canvas.pictures([(at, whole)], Some(picture), tint);
                    }
                }
                Mark::Picture { place: at, ref file, part } => {
                    if let Some(picture) = self.pictures.file(file) {
                        canvas.pictures([(at, part)], Some(picture), Color::WHITE);
                    }
                }
                Mark::Icon { place: at, icon: Icon::Monster(ref name), tint } => {
                    if let Some(portrait) = self.pictures.monster(name) {
                        let fit = Fit::of_size(portrait.size, at.size);
                        let at = Place {
                            position: at.position + fit.corner,
                            size: portrait.size * fit.zoom,
                        };
                        let tint = tint.as_frgba().component_mul(&portrait.color.as_frgba()).into();
                        canvas.pictures([(at, portrait.part)], Some(&portrait.texture), tint);
                    }
                }
                Mark::Icon { place: at, icon: Icon::Cell(index), tint } => {
                    let (width, height) =
                        (1.0 / f32::from(Icon::CELLS.0), 1.0 / f32::from(Icon::CELLS.1));
                    let part = place(
                        f32::from(index % Icon::CELLS.0) * width,
                        f32::from(index / Icon::CELLS.0) * height,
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
        self.fonts.update();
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
