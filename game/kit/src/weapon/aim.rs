//! Where a weapon may point, how it turns, and how it leads a moving target.

use crate::{Point, wrapped};

/// The angles that a weapon may take, all measured from the way that it faces at rest.
#[derive(Clone, Copy)]
pub struct Swing {
    /// How far it may turn each way; 180 is all the way round.
    pub limit_degrees: f32,
    /// The time that the longest turn takes.
    pub turn_seconds: f32,
}

impl Swing {
    /// The allowed angle that is nearest to a wanted one.
    pub fn nearest(self, degrees: f32) -> f32 {
        wrapped(degrees).clamp(-self.limit_degrees, self.limit_degrees)
    }

    /// The angle after turning toward an allowed goal for some seconds, never through the back
    /// of a limited swing. It is exactly the goal once it arrives.
    pub fn turn(self, from: f32, goal: f32, seconds: f32) -> f32 {
        let (left, longest) = match self.limit_degrees < 180.0 {
            true => (goal - from, self.limit_degrees * 2.0),
            false => (wrapped(goal - from), 180.0),
        };
        // The thousandth absorbs rounding, so that the longest turn takes no extra tick.
        let arrives = left.abs() * self.turn_seconds <= longest * seconds * 1.001;
        if arrives {
            goal
        } else {
            self.nearest(from + (longest * seconds / self.turn_seconds).copysign(left))
        }
    }
}

/// Where to shoot to meet a target, measured from the weapon as `offset` is. The bullet's tip
/// starts `head_start` from the weapon. If it cannot catch the target, this is where that is now.
pub fn lead(offset: Point, velocity: Point, speed: f32, head_start: f32) -> Point {
    // The first time t at which |offset + velocity t| = head_start + speed t.
    let a = velocity.norm_squared() - speed * speed;
    let half_b = offset.dot(&velocity) - head_start * speed;
    let c = offset.norm_squared() - head_start * head_start;
    let seconds = c / ((half_b * half_b - a * c).sqrt() - half_b);
    if seconds.is_finite() && seconds > 0.0 { offset + velocity * seconds } else { offset }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_weapon_turns_the_short_way_and_a_limited_one_through_the_front() {
        let swing = |limit_degrees| Swing { limit_degrees, turn_seconds: 1.0 };
        assert_eq!(swing(180.0).turn(170.0, -150.0, 0.125), -167.5);
        assert_eq!(swing(170.0).turn(170.0, -150.0, 0.125), 127.5);
    }

    #[test]
    fn a_led_shot_meets_its_target() {
        assert_eq!(
            lead(Point::new(4.0, 0.0), Point::new(0.0, 3.0), 5.0, 0.0),
            Point::new(4.0, 3.0)
        );
        assert_eq!(
            lead(Point::new(4.0, 0.0), Point::new(0.0, 3.0), 4.0, 1.0),
            Point::new(4.0, 3.0)
        );
    }

    #[test]
    fn a_target_too_fast_to_catch_is_aimed_at_directly() {
        assert_eq!(
            lead(Point::new(4.0, 0.0), Point::new(9.0, 0.0), 5.0, 0.0),
            Point::new(4.0, 0.0)
        );
    }
}
