//! Arrows conduct: lightning jumps from arrow to arrow, and hits harder the further it has come.

use crate::{battle::Enemy, kit::Point};

/// How near a live arrow a monster is shocked, in units from its edge.
const SHOCK_RADIUS: f32 = 0.7;
/// The strength at the first arrow, what each unit travelled adds, and the most.
const FIRST_STRENGTH: f32 = 1.25;
const GAIN: f32 = 0.15;
const MOST_STRENGTH: f32 = 2.0;

/// Something that lightning runs through: an arrow, which has no radius, or a puddle.
#[derive(Clone, Copy)]
pub struct Conductor {
    pub point: Point,
    pub radius: f32,
}

impl From<Point> for Conductor {
    fn from(point: Point) -> Self {
        Self { point, radius: 0.0 }
    }
}

/// Lightning reaching one conductor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub from: Point,
    pub to: Point,
    /// Multiplies the spell's damage there.
    pub strength: f32,
    /// Of the conductor.
    radius: f32,
}

/// Every jump from a strike, always to the conductor that is nearest to any live one.
pub fn conduct(
    strike: Point,
    conductors: impl Iterator<Item = Conductor>,
    reach: f32,
) -> impl Iterator<Item = Jump> {
    let reaching = |from: Point, strength: f32, to: Point, radius: f32| {
        ((to - from).norm_squared(), Jump { from, to, strength, radius })
    };
    let mut dead: Vec<_> =
        conductors.map(|to| reaching(strike, FIRST_STRENGTH, to.point, to.radius)).collect();
    std::iter::from_fn(move || {
        let nearest = (0..dead.len())
            .filter(|&index| dead[index].0 <= (reach + dead[index].1.radius).powi(2))
            .min_by(|&a, &b| dead[a].0.total_cmp(&dead[b].0))?;
        let (length_squared, jump) = dead.swap_remove(nearest);
        let strength = (jump.strength + GAIN * length_squared.sqrt()).min(MOST_STRENGTH);
        for other in &mut dead {
            let by_this = reaching(jump.to, strength, other.1.to, other.1.radius);
            if by_this.0 < other.0 {
                *other = by_this;
            }
        }
        Some(Jump { strength, ..jump })
    })
}

/// Where lightning reaches an enemy from, and how strongly: by the strongest live arrow that is
/// near it, or else straight from the strike.
pub fn shock(enemy: &Enemy, strike: Point, radius: f32, jumps: &[Jump]) -> Option<(Point, f32)> {
    let near = jumps.iter().filter(|jump| enemy.is_within(jump.to, SHOCK_RADIUS + jump.radius));
    let conducted =
        near.max_by(|a, b| a.strength.total_cmp(&b.strength)).map(|jump| (jump.to, jump.strength));
    conducted
        .or((enemy.is_within(strike, radius) && !enemy.traits.eats_lightning)
            .then_some((strike, 1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn lightning_runs_along_a_line_of_arrows_harder_at_each_and_stops_at_a_gap() {
        let arrows = [3.0, 1.0, 6.0, 2.0].map(|x| Point::new(x, 0.0));
        let jumps = conduct(Point::zeros(), arrows.into_iter().map(Into::into), 1.5);
        let seen: Vec<_> =
            jumps.map(|jump| (jump.from.x, jump.to.x, (jump.strength * 100.0).round())).collect();
        assert_eq!(seen, [(0.0, 1.0, 140.0), (1.0, 2.0, 155.0), (2.0, 3.0, 170.0)]);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn it_reaches_each_arrow_that_it_can_once(arrows in prop::collection::vec((-4.0f32..4.0, -3.0f32..3.0), 0..40), reach in 0.1f32..3.0) {
            let arrows: Vec<_> = arrows.into_iter().map(|(x, y)| Point::new(x, y)).collect();
            let mut live = vec![Point::zeros()];
            for jump in conduct(Point::zeros(), arrows.iter().map(|&arrow| arrow.into()), reach) {
                prop_assert!(live.contains(&jump.from) && !live.contains(&jump.to) && (jump.to - jump.from).norm() <= reach * 1.0001);
                prop_assert!((FIRST_STRENGTH..=MOST_STRENGTH).contains(&jump.strength));
                live.push(jump.to);
            }
            let missed = arrows.iter().filter(|arrow| !live.contains(arrow));
            prop_assert!(missed.flat_map(|arrow| live.iter().map(move |live| (live - arrow).norm())).all(|gap| gap > reach * 0.9999));
        }
    }
}
