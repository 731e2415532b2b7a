//! The shape of a volley.

use crate::engine::*;

choice! {
    /// How the bullets of one volley are laid out.
    pub enum Pattern("2f8c6a41-9e3d-4b75-b0c2-7a1e5d9f3c44") {
        /// From one point, `spread_degrees` apart, centred on the aim.
        #[default]
        Fan,
        /// From one point, evenly all round, starting at the aim.
        Ring,
        /// Side by side, `spacing` apart, all along the aim.
        Line,
    }
}

/// Each bullet's distance from the middle of a row of `count`, lowest first.
pub fn fan(count: u32, apart: f32) -> impl Iterator<Item = f32> {
    let middle = count.saturating_sub(1) as f32 / 2.0;
    (0..count).map(move |index| (index as f32 - middle) * apart)
}

impl Pattern {
    /// Each bullet's angle from the aim in degrees, and its distance to the left of the nock.
    pub fn places(
        self,
        count: u32,
        spread_degrees: f32,
        spacing: f32,
    ) -> impl Iterator<Item = (f32, f32)> {
        (0..count).zip(fan(count, 1.0)).map(move |(index, place)| match self {
            Self::Fan => (place * spread_degrees, 0.0),
            Self::Ring => (index as f32 * 360.0 / count as f32, 0.0),
            Self::Line => (0.0, place * spacing),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(pattern: Pattern, count: u32) -> Vec<(f32, f32)> {
        pattern.places(count, 10.0, 0.5).collect()
    }

    #[test]
    fn an_odd_fan_has_a_bullet_on_the_aim_and_an_even_one_has_not() {
        assert_eq!(fan(5, 10.0).collect::<Vec<_>>(), [-20.0, -10.0, 0.0, 10.0, 20.0]);
        assert_eq!(fan(4, 10.0).collect::<Vec<_>>(), [-15.0, -5.0, 5.0, 15.0]);
    }

    #[test]
    fn a_ring_divides_the_circle_and_a_line_stays_parallel() {
        assert_eq!(places(Pattern::Ring, 3), [(0.0, 0.0), (120.0, 0.0), (240.0, 0.0)]);
        assert_eq!(places(Pattern::Line, 3), [(0.0, -0.5), (0.0, 0.0), (0.0, 0.5)]);
        assert_eq!(places(Pattern::Ring, 0), []);
    }
}
