//! The size of a page, and how it lies over the field.
//!
//! In a roomy window a page is the field itself. In a small one, the field's pixels are too small to
//! read or to hit, so the page has fewer and larger ones, and is as wide as the window.

use super::{FIELD, Fit, Place, place};
use crate::kit::Point;

/// The height of a small page, and its least and greatest width.
const SMALL: (f32, [f32; 2]) = (432.0, [768.0, 1000.0]);
/// A page's least button is 52 of its pixels, which a thumb needs to be 44 of the window's.
const LEAST_ZOOM_FOR_THUMBS: f32 = 44.0 / 52.0;
const LEAST_ZOOM: f32 = 0.66;

/// Where a page's pixels are.
#[derive(Clone, Copy)]
pub struct Layout {
    /// In its own pixels.
    pub size: Point,
    /// Those of the window that lie above it, and as many below.
    pub margin: f32,
    /// From those to the field's.
    over_field: Fit,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            size: FIELD.size,
            margin: 0.0,
            over_field: Fit { zoom: 1.0, corner: Point::zeros() },
        }
    }
}

impl Layout {
    /// The one for a window of a size, in logical pixels.
    pub fn of(window: Point, is_touched: bool) -> Self {
        let (field, (height, [narrowest, widest])) = (Fit::of(window), SMALL);
        let least = if is_touched { LEAST_ZOOM_FOR_THUMBS } else { LEAST_ZOOM };
        if field.zoom >= least || window.min() < 1.0 {
            return Self { margin: field.corner.y / field.zoom.max(0.01), ..Self::default() };
        }
        let size = Point::new((height * window.x / window.y).clamp(narrowest, widest), height);
        let page = Fit::of_size(size, window);
        let over_field = Fit { zoom: page.zoom / field.zoom, corner: field.to_field(page.corner) };
        Self { size, margin: 0.0, over_field }
    }

    /// Whether it is smaller than the field.
    pub fn is_small(self) -> bool {
        self.size.y < FIELD.h()
    }

    /// The first of two on a page of full size, and the second on a small one.
    pub fn pick<T>(self, full: T, small: T) -> T {
        if self.is_small() { small } else { full }
    }

    /// The field's pixels in one of its own.
    pub fn zoom(self) -> f32 {
        self.over_field.zoom
    }

    /// Its own pixel that lies over one of the field's.
    pub fn to_page(self, field_pixel: Point) -> Point {
        self.over_field.to_field(field_pixel)
    }

    /// The other way.
    pub fn to_field(self, page_pixel: Point) -> Point {
        self.over_field.point(page_pixel)
    }

    /// All of it.
    pub fn whole(self) -> Place {
        Place { position: Point::zeros(), size: self.size }
    }

    /// A place in the middle of its width.
    pub fn centred(self, y: f32, width: f32, height: f32) -> Place {
        let width = width.min(self.size.x - 16.0);
        place((self.size.x - width) / 2.0, y, width, height)
    }

    /// From its pixels to a window's.
    pub(super) fn fit(self, window: Point) -> Fit {
        let field = Fit::of(window);
        Fit { zoom: field.zoom * self.zoom(), corner: field.point(self.over_field.corner) }
    }
}
