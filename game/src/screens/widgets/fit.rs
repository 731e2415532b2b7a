//! From the field's pixels to the window's, and back.

use super::Place;
use crate::kit::{FIELD_SIZE, PIXELS_PER_UNIT, Point};

/// How the field lies in a window.
#[derive(Clone, Copy)]
pub struct Fit {
    pub zoom: f32,
    pub corner: Point,
}

impl Fit {
    pub fn of(window: Point) -> Self {
        Self::of_size(FIELD_SIZE * PIXELS_PER_UNIT, window)
    }

    /// The same, for something of another size.
    pub fn of_size(field: Point, window: Point) -> Self {
        let zoom = window.component_div(&field).min();
        Self { zoom, corner: (window - field * zoom) / 2.0 }
    }

    pub fn to_field(self, window_pixel: Point) -> Point {
        (window_pixel - self.corner) / self.zoom
    }

    pub fn point(self, field_pixel: Point) -> Point {
        self.corner + field_pixel * self.zoom
    }

    /// On whole pixels, so that edges and letters are sharp.
    pub fn place(self, place: Place) -> Place {
        let [from, to] = [place.position, place.position + place.size]
            .map(|corner| self.point(corner).map(f32::round));
        Place { position: from, size: to - from }
    }
}
