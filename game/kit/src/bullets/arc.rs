//! Bouncing under gravity.
//!
//! A tick moves a bullet along the chord of its arc. To mirror that chord at a wall would add or
//! lose a little energy each time, by an amount that depends on the tick's length.

use crate::Point;

/// A stretch of a bullet's arc.
#[derive(Clone, Copy)]
pub struct Arc {
    pub gravity: Point,
    /// Along the chord, which is the true velocity half way through.
    pub velocity: Point,
    pub seconds: f32,
}

impl Arc {
    /// Bounces off a surface that the chord meets with some seconds left. Gives the arc for the
    /// rest of the time, and how far along the surface from the chord's contact that begins. A
    /// bullet that only grazes or rests on the surface has no such arc.
    pub fn bounce(self, outward: Point, left: f32) -> Option<(Self, Point)> {
        let Self { gravity, velocity, seconds } = self;
        let velocity_at = |moment: f32| velocity + gravity * (moment - seconds / 2.0);
        let moment = (seconds - left).max(0.0);
        // The arc lies this far from its chord, so it meets the surface a little sooner or later.
        let sag = gravity * (moment * (moment - seconds) / 2.0);
        let inward_speed = Some(-velocity_at(moment).dot(&outward)).filter(|&speed| speed > 0.0)?;
        let contact = (moment + sag.dot(&outward) / inward_speed).clamp(0.0, seconds);
        let shift = sag + velocity_at(moment) * (contact - moment);
        let (arriving, seconds) = (velocity_at(contact), seconds - contact);
        let velocity =
            arriving - outward * (2.0 * arriving.dot(&outward)) + gravity * (seconds / 2.0);
        (velocity.dot(&outward) > 0.0)
            .then(|| (Self { gravity, velocity, seconds }, shift - outward * shift.dot(&outward)))
    }
}
