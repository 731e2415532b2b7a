//! Burning ground.

use crate::{
    battle::{Enemy, Source, Tally},
    kit::Point,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With more patches than this, the oldest go out early.
const MOST_FIRES: usize = 100;

/// A patch of burning ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Fire {
    /// Its middle.
    pub centre: Point,
    /// In units.
    pub radius: f32,
    /// Each second.
    pub damage: f32,
    /// Until it goes out.
    pub seconds_left: f32,
    /// What its damage counts as.
    pub source: Source,
}

impl Fire {
    /// Whether a monster stands in it.
    pub fn burns(&self, enemy: &Enemy) -> bool {
        !enemy.traits.flies && enemy.is_within(self.centre, self.radius)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Fires(pub VecDeque<Fire>);

impl Fires {
    pub fn light(&mut self, fire: Fire) {
        if self.0.len() == MOST_FIRES {
            self.0.pop_front();
        }
        self.0.push_back(fire);
    }

    pub fn burn(&mut self, seconds: f32, enemies: &mut [Enemy], tally: &mut Tally) {
        self.0.retain_mut(|fire| {
            for enemy in enemies.iter_mut().filter(|enemy| fire.burns(enemy)) {
                enemy.hurt(fire.damage * seconds, fire.source, tally);
            }
            fire.seconds_left -= seconds;
            fire.seconds_left > 0.0
        });
    }
}
