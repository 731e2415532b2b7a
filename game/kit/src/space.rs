//! Points, angles and where nodes stand.
//!
//! Fyrox shows world +X to the left. Every point in the kit is a world point; every angle runs
//! anticlockwise from the right of the screen. This file is the only one that converts.

use super::engine::*;
use fyrox::{
    core::algebra::{Quaternion, UnitQuaternion, Vector2},
    scene::base::Base,
};
use wide::f32x4;

/// A point or a vector in the world's XY plane, in units.
pub type Point = Vector2<f32>;

/// Pixels of a 1280 × 720 picture of the field in one world unit.
pub const PIXELS_PER_UNIT: f32 = 100.0;

/// Width and height of the field, which is centred on the origin, in units.
pub const FIELD_SIZE: Point = Point::new(12.8, 7.2);

/// How far from the origin anything may stand, in units.
pub const FARTHEST: f32 = 100_000.0;

/// The unit vector at an angle.
pub fn direction(degrees: f32) -> Point {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Point::new(-cos, sin)
}

/// The angle of a vector, from -180 to 180 degrees.
pub fn heading(vector: Point) -> f32 {
    libm::atan2f(vector.y, -vector.x).to_degrees()
}

/// A vector turned a quarter turn anticlockwise.
#[inline]
pub fn left_of(vector: Point) -> Point {
    Point::new(vector.y, -vector.x)
}

/// The same angle, from -180 to 180 degrees.
pub fn wrapped(degrees: f32) -> f32 {
    libm::remainderf(degrees, 360.0)
}

/// The rotation that makes a picture drawn facing right face along an angle.
pub fn rotation(degrees: f32) -> UnitQuaternion<f32> {
    let (sin, cos) = libm::sincosf(-degrees.to_radians() / 2.0);
    UnitQuaternion::new_unchecked(Quaternion::new(cos, 0.0, 0.0, sin))
}

/// The world point under a pixel of a 1280 × 720 picture of the field (origin top left).
pub fn from_pixels(x: f32, y: f32) -> Point {
    (FIELD_SIZE * (PIXELS_PER_UNIT / 2.0) - Point::new(x, y)) / PIXELS_PER_UNIT
}

/// The pixel of a 1280 × 720 picture of the field that shows a world point.
pub fn to_pixels(point: Point) -> [f32; 2] {
    ((FIELD_SIZE / 2.0 - point) * PIXELS_PER_UNIT).into()
}

/// Whether a point is a number and within [`FARTHEST`] on both axes.
#[inline]
pub fn is_in_world(point: Point) -> bool {
    point.x.abs() <= FARTHEST && point.y.abs() <= FARTHEST
}

/// Where a node stands and how it is turned or mirrored. Its size is left out, because a
/// Rectangle's scale is the size of its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The node's world position.
    pub origin: Point,
    /// The node's own +X in the world, of length 1.
    pub x_axis: Point,
    /// The node's own +Y in the world, of length 1.
    pub y_axis: Point,
}

impl Placement {
    /// The world's own origin and axes.
    pub const WORLD: Self = Self {
        origin: Point::new(0.0, 0.0),
        x_axis: Point::new(1.0, 0.0),
        y_axis: Point::new(0.0, 1.0),
    };

    /// The placement of a node, or `None` if it is deleted or out of the world.
    ///
    /// The engine's global transforms are a tick old, so this multiplies the local ones.
    pub fn of(graph: &Graph, node: Handle<Node>) -> Option<Self> {
        let mut node: &Base = graph.try_get_node(node).ok()?;
        let columns =
            |node: &Base| bytemuck::cast::<_, [f32x4; 4]>(node.local_transform().matrix().data.0);
        let mut matrix = columns(node);
        while let Ok(parent) = graph.try_get_node(node.parent()) {
            node = parent;
            let by = columns(node);
            for column in &mut matrix {
                let [x, y, z, w] = column.to_array();
                *column = by[0] * x + by[1] * y + by[2] * z + by[3] * w;
            }
        }
        let [x_axis, y_axis, _, origin] = matrix.map(|column| {
            let [x, y, ..] = column.to_array();
            Point::new(x, y)
        });
        let axis = |axis: Point, flat: Point| match axis {
            // An upright node needs no square root.
            _ if axis.x * flat.y == axis.y * flat.x && axis.x + axis.y > 0.0 => flat,
            _ => Some(axis.normalize()).filter(|&axis| is_in_world(axis)).unwrap_or(flat),
        };
        is_in_world(origin).then(|| Self {
            origin,
            x_axis: axis(x_axis, Self::WORLD.x_axis),
            y_axis: axis(y_axis, Self::WORLD.y_axis),
        })
    }

    /// The world vector for one given along the node's axes.
    #[inline]
    pub fn vector(&self, local: Point) -> Point {
        self.x_axis * local.x + self.y_axis * local.y
    }

    /// The world point at an offset along the node's axes.
    #[inline]
    pub fn point(&self, offset: Point) -> Point {
        self.origin + self.vector(offset)
    }

    /// A world vector, along the node's axes.
    pub fn local_vector(&self, world: Point) -> Point {
        Point::new(world.dot(&self.x_axis), world.dot(&self.y_axis))
    }
}

/// An upright rectangle of the world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The corner with the smallest coordinates.
    pub min: Point,
    /// The corner with the largest coordinates.
    pub max: Point,
}

/// On each axis. The vector library's own is slow where the compiler does little, as in `dev`.
#[inline]
fn lower(a: Point, b: Point) -> Point {
    Point::new(if a.x <= b.x { a.x } else { b.x }, if a.y <= b.y { a.y } else { b.y })
}

#[inline]
fn higher(a: Point, b: Point) -> Point {
    Point::new(if a.x >= b.x { a.x } else { b.x }, if a.y >= b.y { a.y } else { b.y })
}

impl Area {
    /// The area that reaches `half` from a centre along each axis.
    #[inline]
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    /// This area with a margin added on every side.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min.add_scalar(-margin), max: self.max.add_scalar(margin) }
    }

    /// Whether a point is in the area or on its edge.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        (point.x >= self.min.x)
            & (point.x <= self.max.x)
            & (point.y >= self.min.y)
            & (point.y <= self.max.y)
    }

    /// The smallest area that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: lower(self.min, other.min), max: higher(self.max, other.max) }
    }

    /// The part that both cover, if any.
    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (min, max) = (higher(self.min, other.min), lower(self.max, other.max));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// For each axis, the distances at which a ray enters and leaves the band between two sides.
    #[inline]
    pub fn bands(&self, from: Point, direction: Point) -> [(f32, f32); 2] {
        let band = |min: f32, max: f32, from: f32, direction: f32| {
            if direction == 0.0 {
                let inside = (min..=max).contains(&from);
                return (if inside { f32::NEG_INFINITY } else { f32::INFINITY }, f32::INFINITY);
            }
            let (near, far) = if direction > 0.0 { (min, max) } else { (max, min) };
            ((near - from) / direction, (far - from) / direction)
        };
        [
            band(self.min.x, self.max.x, from.x, direction.x),
            band(self.min.y, self.max.y, from.y, direction.y),
        ]
    }

    /// The stretch of a path, as distances from its start, that lies in the area.
    #[inline]
    pub fn clip(&self, from: Point, direction: Point, length: f32) -> Option<(f32, f32)> {
        let [x, y] = self.bands(from, direction);
        let (enter, leave) = (x.0.max(y.0).max(0.0), x.1.min(y.1).min(length));
        (enter <= leave).then_some((enter, leave))
    }

    /// The four corners, in order round the edge.
    pub fn corners(&self) -> [Point; 4] {
        let (min, max) = (self.min, self.max);
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Vector3;

    #[test]
    fn the_top_left_pixel_is_at_positive_x_and_y() {
        assert!((from_pixels(0.0, 0.0) - Point::new(6.4, 3.6)).norm() < 1e-6);
        assert_eq!(to_pixels(Point::zeros()), [640.0, 360.0]);
    }

    #[test]
    fn angles_run_anticlockwise_from_the_right_of_the_screen() {
        let up_and_right = from_pixels(740.0, 260.0) - from_pixels(640.0, 360.0);
        assert!((heading(up_and_right) - 45.0).abs() < 1e-3);
        assert!((left_of(direction(10.0)) - direction(100.0)).norm() < 1e-6);
        let turned = rotation(30.0) * Vector3::new(-1.0, 0.0, 0.0);
        assert!((turned.xy() - direction(30.0)).norm() < 1e-6);
    }
}
