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
    pub fn new(health: f32) -> Self {
        Self { health, full_health: health }
    }

    pub fn strike(&mut self, damage: f32, point: Point, events: &mut Vec<Event>) {
        self.health = (self.health - damage).max(0.0);
        events.push(Event::WallHit { point, share: damage / self.full_health });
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
        let (mut wall, mut events, point) = (Wall::new(200.0), Vec::new(), Point::zeros());
        wall.strike(50.0, point, &mut events);
        assert_eq!(
            (wall.health, &events[..]),
            (150.0, &[Event::WallHit { point, share: 0.25 }][..])
        );
        wall.mend(0.5);
        assert_eq!(wall.health, 200.0);
        wall.strike(900.0, point, &mut events);
        wall.mend(0.5);
        assert!(wall.has_fallen());
    }
}
