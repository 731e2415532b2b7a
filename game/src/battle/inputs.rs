//! The plain values that one tick is given, as the scene stands.

use super::{Kind, Plan, Source, horde::Ground, stats::Stats};
use crate::kit::{
    BulletId, Point, Target,
    chance::{self, Chance},
};

/// The number of the bow's own pool, among those whose bullets strike in a tick.
pub const BOW_POOL: usize = 0;

#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub plan: &'a Plan,
    pub stats: &'a Stats,
    pub kinds: &'a [Kind],
    pub ground: Ground,
    /// Where the bow stands, the way that it points, and how fast its arrows fly.
    pub bow: Point,
    pub aim: Point,
    pub arrow_speed: f32,
    /// Those that it has fired.
    pub volleys: u64,
    /// All that can be hit, monsters' shots included.
    pub targets: &'a [Target],
    /// Units past the pointer at which an arrow lands.
    pub overshoot: f32,
    /// Its number from 0, and its length.
    pub tick: u32,
    pub seconds: f32,
}

impl Inputs<'_> {
    /// This tick's stream of chance for one purpose.
    pub fn chance(&self, purpose: &[u8; 4], owner: usize) -> Chance {
        chance::stream(self.plan.seed, purpose, owner as u32, self.tick.into())
    }
}

/// A hit that the kit has reported.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    /// The id of the enemy, or 0 for the wall or a shot.
    pub enemy: u32,
    pub by: Striker,
    pub point: Point,
    pub direction: Point,
    pub damage: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Striker {
    /// It is `spent` if it did not pierce or bounce.
    Arrow {
        pool: usize,
        bullet: BulletId,
        spent: bool,
    },
    /// A bullet that an effect fired.
    Shot(Source),
    Bolt(Source),
    /// A hit on the wall, by a kind of monster.
    Monster(Option<usize>),
    /// A hit on a monster's shot.
    Downed,
}
