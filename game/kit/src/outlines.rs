//! Outlines of things that have no picture: hit boxes, bounds, aim limits and paths.

use super::{Area, Point, Target, direction, engine::*, left_of, lightning::own_line};
use fyrox::scene::debug::Line;

pub const HITBOX: Color = Color::opaque(90, 255, 130);
pub const BOUNDS: Color = Color::opaque(90, 170, 255);
pub const LIMITS: Color = Color::opaque(255, 110, 90);
pub const PATHS: Color = Color::opaque(255, 205, 80);
pub const REACH: Color = Color::opaque(215, 140, 255);
/// How far the aim limits are drawn, in units.
pub const LIMITS_RADIUS: f32 = 1.3;

/// Draws debug lines at one depth.
pub(crate) struct Pen<'a> {
    pub lines: &'a mut Vec<Line>,
    pub z: f32,
}

impl Pen<'_> {
    /// A line through some points.
    pub fn path(&mut self, points: impl IntoIterator<Item = Point>, color: Color) {
        points.into_iter().reduce(|from, to| {
            self.lines.push(own_line(from, to, self.z, color));
            to
        });
    }

    /// Part of a circle, anticlockwise from one angle to another.
    pub fn arc(&mut self, centre: Point, radius: f32, [from, to]: [f32; 2], color: Color) {
        const SEGMENTS: u8 = 48;
        let angles =
            (0..=SEGMENTS).map(|index| from + (to - from) * f32::from(index) / f32::from(SEGMENTS));
        self.path(angles.map(|degrees| centre + direction(degrees) * radius), color);
    }

    /// The edge of an area.
    pub fn area(&mut self, area: Area, color: Color) {
        self.path(area.corners().into_iter().chain([area.min]), color);
    }

    /// The edge of a target.
    pub fn target(&mut self, target: &Target) {
        if target.radius > 0.0 {
            return self.arc(target.centre, target.radius, [0.0, 360.0], HITBOX);
        }
        let upright = Area::around(Point::zeros(), target.half_size);
        let placed = |corner: Point| {
            target.centre + target.axis * corner.x + left_of(target.axis) * corner.y
        };
        self.path(upright.corners().into_iter().chain([upright.min]).map(placed), HITBOX);
    }
}
