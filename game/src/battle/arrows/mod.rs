//! Where the player's arrows come down, and those that are stuck.

use super::{Enemy, horde::Horde};
use crate::kit::{Bullet, BulletId, Point};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With more stuck arrows than this, the oldest go early.
const MOST_STUCK: usize = 160;
/// An arrow flies at least this far, in units, however near the pointer is.
const SHORTEST_FLIGHT: f32 = 3.0;
/// How far above the ground's far edge, in units, an arrow can still land.
const HORIZON: f32 = 0.4;
/// Arrows that an effect happens at stand at least this many units apart.
const POST_SPACING: f32 = 1.1;
/// A monster steps on an arrow that is this many units from its edge.
const STEP_REACH: f32 = 0.15;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Arrows {
    /// The point that the bow was last aimed at.
    pub aim: Point,
    /// Each flying arrow in the order of its id, and how far from the bow it will land.
    flights: Vec<(u64, f32)>,
    pub stuck: VecDeque<Stuck>,
}

/// An arrow in a monster or in the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stuck {
    pub point: Point,
    pub direction: Point,
    /// The id of the monster that it is in, and where on that.
    host: Option<(u32, Point)>,
    pub seconds_left: f32,
    /// A monster has stepped on it.
    trodden: bool,
}

/// Its head is in the ground, so it is shown dipping.
fn dipped(direction: Point) -> Point {
    (direction - Point::y() * 0.9).normalize()
}

impl Arrows {
    /// Leaves an arrow in a monster, or else in the ground, for some seconds.
    pub fn stick(&mut self, point: Point, direction: Point, host: Option<&Enemy>, seconds: f32) {
        if self.stuck.len() >= MOST_STUCK {
            self.stuck.pop_front();
        }
        if seconds > 0.0 {
            let direction = if host.is_some() { direction } else { dipped(direction) };
            let host = host.map(|enemy| (enemy.id, point - enemy.centre));
            self.stuck.push_back(Stuck {
                point,
                direction,
                host,
                seconds_left: seconds,
                trodden: false,
            });
        }
    }

    /// Of the arrows that are flying, in the pool's order, gives those that have flown their range.
    /// A new one's range is `overshoot` past the aim.
    pub fn land(
        &mut self,
        flying: impl Iterator<Item = Bullet>,
        bow: Point,
        overshoot: f32,
        far_y: f32,
    ) -> Vec<Bullet> {
        let fresh = ((self.aim - bow).norm() + overshoot).max(SHORTEST_FLIGHT);
        let (mut known, mut landed) =
            (std::mem::take(&mut self.flights).into_iter().peekable(), Vec::new());
        for arrow in flying {
            let id = BulletId::number(arrow.id);
            while known.next_if(|&(other, _)| other < id).is_some() {}
            let range = known.next_if(|&(other, _)| other == id).map_or(fresh, |(_, range)| range);
            match (arrow.position - bow).norm() >= range && arrow.position.y < far_y + HORIZON {
                true => landed.push(arrow),
                false => self.flights.push((id, range)),
            }
        }
        landed
    }

    /// Carries stuck arrows with their monsters, drops them from the dead, and lets the old go.
    pub fn age(&mut self, seconds: f32, horde: &Horde) {
        self.stuck.retain_mut(|arrow| {
            if let Some((id, offset)) = arrow.host {
                let host = horde.index_of(id).map(|index| &horde.enemies[index]);
                match host.filter(|enemy| enemy.is_alive()) {
                    Some(enemy) => arrow.point = enemy.centre + offset,
                    None => (arrow.host, arrow.direction) = (None, dipped(arrow.direction)),
                }
            }
            arrow.seconds_left -= seconds;
            arrow.seconds_left > 0.0
        });
    }

    /// Each arrow in the ground that a monster has newly stepped on, and that monster's place.
    pub fn tread(&mut self, enemies: &[Enemy]) -> Vec<(Point, usize)> {
        let fresh = self.stuck.iter_mut().filter(|arrow| arrow.host.is_none() && !arrow.trodden);
        let tread = |arrow: &mut Stuck| {
            let is_on_it =
                |enemy: &Enemy| enemy.is_within(arrow.point, STEP_REACH) && !enemy.traits.flies;
            let index = enemies.iter().position(is_on_it)?;
            arrow.trodden = true;
            Some((arrow.point, index))
        };
        fresh.filter_map(tread).collect()
    }

    /// Some of the newest stuck arrows, which stand apart, from the top of the field down.
    pub fn posts(&self, most: usize) -> Vec<Point> {
        let mut posts: Vec<Point> = Vec::new();
        for Stuck { point, .. } in self.stuck.iter().rev() {
            if posts.len() < most && posts.iter().all(|post| (post - point).norm() >= POST_SPACING)
            {
                posts.push(*point);
            }
        }
        posts.sort_by(|a, b| b.y.total_cmp(&a.y));
        posts
    }

    pub fn stuck_points(&self) -> impl Iterator<Item = Point> {
        self.stuck.iter().map(|arrow| arrow.point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::BulletPool;

    #[test]
    fn an_arrow_keeps_the_range_that_it_was_fired_with() {
        let (mut arrows, mut pool) = (Arrows::default(), BulletPool::default());
        let mut landed_at = |aim: f32, distance: f32, fires: bool| {
            arrows.aim = Point::new(aim, 0.0);
            fires.then(|| pool.fire(pool.shot(Point::zeros(), Point::x())));
            let flying =
                pool.bullets().map(|arrow| Bullet { position: Point::new(distance, 0.0), ..arrow });
            let landed = arrows.land(flying, Point::zeros(), 1.0, 0.0);
            landed.iter().filter(|arrow| pool.remove(arrow.id)).count()
        };
        let steps = [
            (8.0, 0.0, true),
            (4.0, 0.0, true),
            (4.0, 5.0, false),
            (4.0, 8.9, false),
            (4.0, 9.0, false),
        ];
        assert_eq!(
            steps.map(|(aim, distance, fires)| landed_at(aim, distance, fires)),
            [0, 0, 1, 0, 1]
        );
    }

    #[test]
    fn a_stuck_arrow_rides_its_monster_and_stays_where_that_dies() {
        let (mut arrows, mut horde) = (Arrows::default(), Horde::default());
        horde.enemies.push(Enemy { id: 7, health: 1.0, ..Enemy::default() });
        arrows.stick(Point::new(0.5, 0.0), Point::x(), horde.enemies.first(), 2.5);
        let mut place_after = |x: f32, health: f32| {
            (horde.enemies[0].centre.x, horde.enemies[0].health) = (x, health);
            arrows.age(1.0, &horde);
            arrows.stuck_points().next().map(|point| point.x)
        };
        assert_eq!(
            [place_after(1.0, 1.0), place_after(2.0, 0.0), place_after(2.0, 0.0)],
            [Some(1.5), Some(1.5), None]
        );
    }
}
