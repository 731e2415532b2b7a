//! Draws a page, fitted to the window, straight into the interface's list of things to draw.

use super::page::{Mark, Page, Place, Style, place};
use crate::{
    kit::{FIELD_SIZE, PIXELS_PER_UNIT, Point, engine::Color},
    scenes,
};
use fyrox::{
    asset::manager::ResourceManager,
    gui::{
        UserInterface, VerticalAlignment,
        brush::{Brush, GradientPoint},
        draw::{CommandTexture, Draw, DrawingContext},
        font::{BUILT_IN_BOLD, BUILT_IN_FONT},
        formatted_text::{FormattedTextBuilder, WrapMode},
    },
    material::MaterialResource,
    resource::texture::TextureResource,
};

const ICONS: (u8, u8) = (8, 4);

/// How the field lies in a window.
#[derive(Clone, Copy)]
pub struct Fit {
    zoom: f32,
    corner: Point,
}

impl Fit {
    pub fn of(window: Point) -> Self {
        let field = FIELD_SIZE * PIXELS_PER_UNIT;
        let zoom = window.component_div(&field).min();
        Self { zoom, corner: (window - field * zoom) / 2.0 }
    }

    pub fn to_field(self, window_pixel: Point) -> Point {
        (window_pixel - self.corner) / self.zoom
    }

    fn point(self, field_pixel: Point) -> Point {
        self.corner + field_pixel * self.zoom
    }

    /// On whole pixels, so that edges and letters are sharp.
    fn place(self, place: Place) -> Place {
        Place {
            position: self.point(place.position).map(f32::round),
            size: (place.size * self.zoom).map(f32::round),
        }
    }
}

pub struct Painter {
    icons: TextureResource,
    logo: TextureResource,
}

struct Canvas<'a> {
    drawing: &'a mut DrawingContext,
    material: &'a MaterialResource,
    window: Place,
    fit: Fit,
}

impl Painter {
    pub fn new(resources: &ResourceManager) -> Self {
        let texture = |name| {
            resources.request(scenes::data_folder(resources).join(format!("textures/{name}.png")))
        };
        Self { icons: texture("icons"), logo: texture("logo") }
    }

    pub fn paint(&self, page: &Page, interface: &mut UserInterface, window: Point) {
        interface.drawing_context.clear();
        let (drawing, material) = (&mut interface.drawing_context, &interface.standard_material.0);
        let fit = Fit::of(window);
        let mut canvas =
            Canvas { drawing, material, window: place(0.0, 0.0, window.x, window.y), fit };
        for mark in &page.marks {
            match *mark {
                Mark::Shade(color) => canvas.picture(
                    place(0.0, 0.0, 1280.0, 720.0),
                    None,
                    place(0.0, 0.0, 1.0, 1.0),
                    color,
                ),
                Mark::Panel { place, fill, edge, corner } => {
                    canvas.panel(fit.place(place), fill, edge, corner * fit.zoom)
                }
                Mark::Text { place, ref text, style } => canvas.text(fit.place(place), text, style),
                Mark::Icon { place: at, index, tint } => {
                    let (width, height) = (1.0 / f32::from(ICONS.0), 1.0 / f32::from(ICONS.1));
                    let part = place(
                        f32::from(index % ICONS.0) * width,
                        f32::from(index / ICONS.0) * height,
                        width,
                        height,
                    );
                    canvas.picture(at, Some(&self.icons), part, tint);
                }
                Mark::Logo(at) => {
                    canvas.picture(at, Some(&self.logo), place(0.0, 0.0, 1.0, 1.0), Color::WHITE)
                }
                Mark::Ring { centre, radius, color } => {
                    canvas.drawing.push_circle(
                        fit.point(centre),
                        radius * fit.zoom,
                        48,
                        2.0 * fit.zoom,
                    );
                    canvas.commit(Brush::Solid(color), None);
                }
                Mark::Line { ends: [from, to], color } => {
                    canvas.drawing.push_line(fit.point(from), fit.point(to), 2.0 * fit.zoom);
                    canvas.commit(Brush::Solid(color), None);
                }
            }
        }
    }
}

impl Canvas<'_> {
    fn commit(&mut self, brush: Brush, texture: Option<&TextureResource>) {
        let texture = texture
            .map_or(CommandTexture::None, |texture| CommandTexture::Texture(texture.clone()));
        self.drawing.commit(self.window, brush, texture, self.material, None);
    }

    fn picture(&mut self, at: Place, texture: Option<&TextureResource>, part: Place, tint: Color) {
        if texture.is_none_or(|texture| texture.is_ok()) {
            let corners = [
                part.left_top_corner(),
                part.right_top_corner(),
                part.right_bottom_corner(),
                part.left_bottom_corner(),
            ];
            self.drawing.push_rect_filled(&self.fit.place(at), Some(&corners));
            self.commit(Brush::Solid(tint), texture);
        }
    }

    fn panel(&mut self, at: Place, [top, bottom]: [Color; 2], edge: Option<Color>, corner: f32) {
        let stops = vec![
            GradientPoint { stop: 0.0, color: top },
            GradientPoint { stop: 1.0, color: bottom },
        ];
        self.drawing.push_rounded_rect_filled(&at, corner, 6);
        self.commit(
            Brush::LinearGradient { from: Point::new(0.5, 0.0), to: Point::new(0.5, 1.0), stops },
            None,
        );
        if let Some(edge) = edge {
            self.drawing.push_rounded_rect(&at, (2.0 * self.fit.zoom).round().max(1.0), corner, 6);
            self.commit(Brush::Solid(edge), None);
        }
    }

    fn text(&mut self, at: Place, text: &str, style: Style) {
        let font = if style.bold { &BUILT_IN_BOLD } else { &BUILT_IN_FONT };
        let mut formatted = FormattedTextBuilder::new(font.resource())
            .with_text(text.to_owned())
            .with_font_size((style.size * self.fit.zoom).round().clamp(1.0, 400.0).into())
            .with_constraint(at.size)
            .with_wrap(WrapMode::Word)
            .with_line_space(3.0 * self.fit.zoom)
            .with_horizontal_alignment(style.alignment)
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_brush(Brush::Solid(style.color))
            .with_shadow(true)
            .with_shadow_brush(Brush::Solid(Color::from_rgba(10, 6, 24, style.color.a)))
            .with_shadow_dilation(0.0)
            .with_shadow_offset(Point::new(1.0, 2.0) * self.fit.zoom)
            .build();
        formatted.measure_and_arrange();
        self.drawing.draw_text(self.window, at.position, self.material, &formatted);
    }
}
