//! Pictures, text and lines, put straight into the interface's list of things to draw.

use super::{
    fit::Fit,
    style::{Place, Style, place},
};
use crate::kit::{
    Point,
    engine::{Color, faded},
};
use fyrox::{
    gui::{
        UserInterface, VerticalAlignment,
        brush::Brush,
        draw::{CommandTexture, Draw, DrawingContext},
        font::{BUILT_IN_BOLD, BUILT_IN_FONT},
        formatted_text::{FormattedText, FormattedTextBuilder, WrapMode},
    },
    material::MaterialResource,
    resource::texture::TextureResource,
};

/// It takes places in a page's pixels.
pub struct Canvas<'a> {
    pub fit: Fit,
    pub opacity: f32,
    drawing: &'a mut DrawingContext,
    material: &'a MaterialResource,
    window: Place,
}

impl<'a> Canvas<'a> {
    pub fn cleared(interface: &'a mut UserInterface, window: Point, fit: Fit) -> Self {
        interface.drawing_context.clear();
        let (drawing, material) = (&mut interface.drawing_context, &interface.standard_material.0);
        Self { fit, opacity: 1.0, drawing, material, window: place(0.0, 0.0, window.x, window.y) }
    }

    fn brush(&self, color: Color) -> Brush {
        Brush::Solid(faded(color, self.opacity))
    }

    fn commit(&mut self, color: Color, texture: Option<&TextureResource>) {
        let texture = texture
            .map_or(CommandTexture::None, |texture| CommandTexture::Texture(texture.clone()));
        self.drawing.commit(self.window, self.brush(color), texture, self.material, None);
    }

    /// Each is a place, and the part of the texture that fills it.
    pub fn pictures(
        &mut self,
        pictures: impl IntoIterator<Item = (Place, Place)>,
        texture: Option<&TextureResource>,
        tint: Color,
    ) {
        if texture.is_none_or(|texture| texture.is_ok()) {
            for (at, part) in pictures {
                let corners = [
                    part.left_top_corner(),
                    part.right_top_corner(),
                    part.right_bottom_corner(),
                    part.left_bottom_corner(),
                ];
                self.drawing.push_rect_filled(&self.fit.place(at), Some(&corners));
            }
            self.commit(tint, texture);
        }
    }

    pub fn shade(&mut self, color: Color) {
        self.drawing.push_rect_filled(&self.window, None);
        self.commit(color, None);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, color: Color) {
        self.drawing.push_circle(
            self.fit.point(centre),
            radius * self.fit.zoom,
            48,
            2.0 * self.fit.zoom,
        );
        self.commit(color, None);
    }

    pub fn line(&mut self, [from, to]: [Point; 2], color: Color) {
        self.drawing.push_line(self.fit.point(from), self.fit.point(to), 2.0 * self.fit.zoom);
        self.commit(color, None);
    }

    pub fn text(&mut self, at: Place, text: &str, style: Style) {
        let (at, font) =
            (self.fit.place(at), if style.bold { &BUILT_IN_BOLD } else { &BUILT_IN_FONT });
        let mut formatted = FormattedTextBuilder::new(font.resource())
            .with_text(text.to_owned())
            .with_constraint(at.size)
            .with_wrap(WrapMode::Word)
            .with_line_space(3.0 * self.fit.zoom)
            .with_horizontal_alignment(style.alignment)
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_brush(self.brush(style.color))
            .with_shadow(true)
            .with_shadow_brush(self.brush(Color::from_rgba(10, 6, 24, style.color.a)))
            .with_shadow_dilation(0.0)
            .with_shadow_offset((Point::new(1.0, 2.0) * self.fit.zoom).map(f32::round))
            .build();
        arrange(&mut formatted, style.size * self.fit.zoom, at.h());
        self.drawing.draw_text(self.window, at.position, self.material, &formatted);
    }
}

/// Lays text out at a size in the window's pixels, or smaller if it would wrap past a height. It
/// shrinks by half at most.
fn arrange(text: &mut FormattedText, size: f32, height: f32) {
    let size = size.round().clamp(1.0, 400.0) as u16;
    for size in (size.div_ceil(2)..=size).rev() {
        text.set_font_size(f32::from(size).into()).measure_and_arrange();
        let (lines, space) = (text.get_lines(), text.line_space());
        let needed = lines.iter().map(|line| line.height + space).sum::<f32>();
        if lines.len() < 2 || needed <= height {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_would_wrap_out_of_its_place_shrinks_and_other_text_does_not() {
        let size_and_lines = |words: usize, height: f32| {
            let mut text = FormattedTextBuilder::new(BUILT_IN_FONT.resource())
                .with_text("Trudger ".repeat(words).trim().to_owned())
                .with_constraint(Point::new(300.0, height))
                .with_wrap(WrapMode::Word)
                .build();
            arrange(&mut text, 20.0, height);
            (text.font_size().property, text.get_lines().len())
        };
        assert_eq!([size_and_lines(2, 24.0), size_and_lines(5, 60.0)], [(20.0, 1), (20.0, 2)]);
        assert!(matches!(size_and_lines(5, 24.0), (15.0..20.0, 1)));
    }
}
