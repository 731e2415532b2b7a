//! Things that have just happened, for the eye and the ear. Nothing reads them to decide a battle.

use super::{Battle, Outcome, School};
use crate::kit::{Point, engine::*};

/// With nobody watching, cues past this many are dropped.
const MOST_CUES: usize = 1024;

/// How a monster was hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    /// By an arrow.
    Arrow,
    /// By an arrow's critical hit.
    Critical,
    /// Not at all: the arrow met a shield.
    Blocked,
    /// By the lightning spell.
    Shock,
}

/// One thing that has just happened. Points and radii are in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Cue {
    /// A monster is struck.
    Hit { monster: Handle<Node>, point: Point, blow: Blow, damage: f32 },
    /// A storm arrow or the tower arcs to a monster.
    Arc(Point),
    /// An arrow lands in the ground.
    Landed(Point),
    /// A monster dies, and drops some gold.
    Death { centre: Point, radius: f32, boss: bool, gold: f32 },
    /// The wall loses a share of its full health.
    WallHit { point: Point, share: f32 },
    /// A spell is cast.
    Cast { school: School, centre: Point, radius: f32 },
    /// A boss begins to wind up.
    Warning(Point),
    /// A monster throws or summons.
    Throw(Point),
    /// A boss enters a new phase.
    Roar { centre: Point, radius: f32 },
    /// A monster heals those round it.
    Heal { centre: Point, radius: f32 },
    /// A wave begins.
    Wave,
    /// The battle is decided.
    Ended(Outcome),
    /// A coin reaches the purse.
    Coin,
    /// Far-off lightning is heard.
    Thunder(Point),
}

impl Battle {
    /// What has happened since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.state.cues)
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        if self.state.cues.len() < MOST_CUES {
            self.state.cues.push(cue);
        }
    }
}
