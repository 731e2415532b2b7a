//! One target's shape, and where a moving bullet first touches it.

use crate::{Area, BulletId, PackedNode, Point, engine::*, left_of};
use bytemuck::{Pod, Zeroable};

/// Names a target for as long as its scene runs. Ids count up and are never reused.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct TargetId(pub u32);

/// A [`Hitbox`](super::Hitbox), or a bullet that can be shot down, as it stands at the end of this
/// tick: a circle, or a box at any angle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Target {
    /// The middle of the shape.
    pub centre: Point,
    /// A circle's radius; zero for a box.
    pub radius: f32,
    /// Half of a box's size along `axis` and across it; zero for a circle.
    pub half_size: Point,
    /// The way a box's width lies, of length 1.
    pub axis: Point,
    /// Units a second, measured over the last tick.
    pub velocity: Point,
    /// The side that it is on.
    pub team: u32,
    /// Its lasting name.
    pub id: TargetId,
    pub(crate) node: PackedNode,
    pub(crate) bullet: BulletId,
    /// The seconds of its motion that are swept: the whole tick's, or none if it is slow.
    pub(crate) swept_seconds: f32,
}

/// Where a bullet's path meets a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far along the path; zero if the path starts inside the target.
    pub distance: f32,
    /// Points out of the target there. It has no set length, and may be zero deep inside.
    pub outward: Point,
}

impl Target {
    /// The node that carries the hit box, or the bullet's pool.
    pub fn node(&self) -> Handle<Node> {
        self.node.into()
    }

    /// The bullet, if it is one.
    pub fn bullet(&self) -> Option<BulletId> {
        (self.bullet.serial != 0).then_some(self.bullet)
    }

    /// How far a point is from the shape's edge; zero inside it.
    pub fn distance_to(&self, point: Point) -> f32 {
        let beyond = self.along_axes(point - self.centre).abs() - self.half_size;
        (beyond.sup(&Point::zeros()).norm() - self.radius).max(0.0)
    }

    /// The smallest upright area that holds the shape.
    #[inline]
    pub fn area(&self) -> Area {
        let (along, across, size) = (self.axis.x.abs(), self.axis.y.abs(), self.half_size);
        let half = Point::new(along * size.x + across * size.y, across * size.x + along * size.y);
        Area::around(self.centre, half).grown(self.radius)
    }

    /// Where a round bullet first touches the shape on a path. `direction` has length 1.
    #[inline]
    pub fn sweep(
        &self,
        from: Point,
        direction: Point,
        length: f32,
        radius: f32,
    ) -> Option<Contact> {
        match self.half_size.x == 0.0 {
            true => sweep_circle(from - self.centre, direction, length, radius + self.radius),
            false => self.sweep_box(from - self.centre, direction, length, radius),
        }
    }

    /// As [`Target::sweep`], while the target moves too. The path starts `left` seconds before
    /// the tick's end, and takes `seconds`.
    #[inline(never)]
    pub(crate) fn sweep_moving(
        &self,
        (from, direction, length): (Point, Point, f32),
        radius: f32,
        [left, seconds]: [f32; 2],
    ) -> Option<Contact> {
        let from = from + self.velocity * left.min(self.swept_seconds);
        let step = direction * length - self.velocity * seconds;
        let far = step.norm().max(f32::MIN_POSITIVE);
        let contact =
            self.sweep(from, step.try_normalize(0.0).unwrap_or(direction), far, radius)?;
        Some(Contact { distance: contact.distance / far * length, ..contact })
    }

    /// A round bullet against a box is a point against a larger box with round corners.
    fn sweep_box(
        &self,
        from: Point,
        direction: Point,
        length: f32,
        radius: f32,
    ) -> Option<Contact> {
        let (from, direction) = (self.along_axes(from), self.along_axes(direction));
        let inner = Area::around(Point::zeros(), self.half_size);
        let (distance, _) = inner.grown(radius).clip(from, direction, length)?;
        let entry = from + direction * distance;
        let beyond = entry.abs() - self.half_size;
        let side = entry.map(f32::signum);
        let contact = if beyond.x > 0.0 && beyond.y > 0.0 && radius > 0.0 {
            sweep_circle(from - side.component_mul(&self.half_size), direction, length, radius)?
        } else if beyond.x > beyond.y {
            Contact { distance, outward: Point::new(side.x, 0.0) }
        } else {
            Contact { distance, outward: Point::new(0.0, side.y) }
        };
        let outward = self.axis * contact.outward.x + left_of(self.axis) * contact.outward.y;
        Some(Contact { outward, ..contact })
    }

    fn along_axes(&self, vector: Point) -> Point {
        Point::new(vector.dot(&self.axis), vector.dot(&left_of(self.axis)))
    }
}

/// Sweeps a point against a circle at the origin. Working from the closest approach keeps the
/// answer exact for very long paths, where the usual quadratic loses its digits.
#[inline]
fn sweep_circle(from: Point, direction: Point, length: f32, radius: f32) -> Option<Contact> {
    let (closest, miss) = (-from.dot(&direction), from.perp(&direction));
    let half_chord = (radius * radius - miss * miss).sqrt();
    let distance = (closest - half_chord).max(0.0);
    (closest + half_chord >= 0.0 && distance <= length)
        .then(|| Contact { distance, outward: from + direction * distance })
}
