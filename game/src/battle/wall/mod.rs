//! The wall.

use super::Event;
use crate::kit::Point;
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Wall {
    pub health: f32,
    pub full_health: f32,
}

impl Wall {
    /// One that has lost a share of its health, but still stands.
    pub fn new(full_health: f32, lost: f32) -> Self {
        let mut wall = Self { health: full_health, full_health };
        wall.crumble(lost);
        wall
    }

    /// Gives the health that it has lost.
    pub fn strike(&mut self, damage: f32, point: Point, events: &mut Vec<Event>) -> f32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        events.push(Event::WallHit { point, share: damage / self.full_health });
        lost
    }

    /// Takes a share of its full health, but never its last point. Gives the health that it has lost.
    pub fn crumble(&mut self, share: f32) -> f32 {
        let lost = (self.full_health * share).min(self.health - 1.0).max(0.0);
        self.health -= lost;
        lost
    }

    /// Gives back a share of its full health, unless it has fallen.
    pub fn mend(&mut self, share: f32) {
        if !self.has_fallen() {
            self.health = (self.health + self.full_health * share).min(self.full_health);
        }
    }

    pub fn has_fallen(&self) -> bool {
        self.health <= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_mended_no_further_than_whole_and_not_once_it_has_fallen() {
        let (mut wall, mut events, point) = (Wall::new(200.0, 0.0), Vec::new(), Point::zeros());
        wall.strike(50.0, point, &mut events);
        assert_eq!(
            (wall.health, &events[..]),
            (150.0, &[Event::WallHit { point, share: 0.25 }][..])
        );
        wall.mend(0.5);
        assert_eq!(wall.health, 200.0);
        assert_eq!((wall.crumble(5.0), wall.crumble(5.0)), (199.0, 0.0));
        wall.strike(900.0, point, &mut events);
        wall.mend(0.5);
        assert!(wall.has_fallen());
    }
}
