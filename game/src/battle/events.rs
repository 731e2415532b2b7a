//! What the parts say: events for the eye and the ear, and requests to the scene's nodes.

use super::{EffectKind, Outcome};
use crate::kit::{BulletId, Command, Point};

/// How a monster was hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    /// By an arrow, or by an effect's damage.
    Plain,
    /// By an arrow's critical hit, or one on a weak point.
    Critical,
    /// Not at all: the arrow met a shield.
    Blocked,
    /// By lightning.
    Shock,
}

/// One thing that has just happened. Points and radii are in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A monster is struck.
    Hit { enemy: u32, point: Point, blow: Blow, damage: f32 },
    /// A storm arrow or the tower arcs to a monster.
    Arc(Point),
    /// An arrow lands in the ground.
    Landed(Point),
    /// A monster dies, and drops some gold.
    Death { centre: Point, radius: f32, boss: bool, gold: f32 },
    /// The wall loses a share of its full health.
    WallHit { point: Point, share: f32 },
    /// An effect covers a circle, as a spell is cast or for another reason.
    Burst { kind: EffectKind, centre: Point, radius: f32, cast: bool },
    /// An effect runs along a line, with the look of a kind.
    Beam { kind: EffectKind, ends: [Point; 2] },
    /// A boss begins to wind up.
    Warning(Point),
    /// A monster throws or summons.
    Throw(Point),
    /// A monster's shot is shot down.
    ShotDown(Point),
    /// Hits on a weak point break a special off.
    Staggered(Point),
    /// A boss comes on, or enters a new phase.
    Roar { centre: Point, radius: f32 },
    /// A wave begins.
    Wave,
    /// The battle is decided.
    Ended(Outcome),
    /// A coin reaches the purse.
    Coin,
    /// Far-off lightning is heard.
    Thunder(Point),
}

/// Something that only a node can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// Works the bow.
    Bow(Command),
    /// Ends the flight of a bullet of one of the tick's pools, which are numbered as its strikes'.
    Stop { pool: usize, bullet: BulletId },
    /// Pulls the trigger of the Weapon of one of a monster's specials.
    Throw { enemy: u32, turn: usize },
    /// Fires one of the plan's weapons, with its damage multiplied, and past a monster.
    Volley { weapon: usize, origin: Point, direction: Point, damage: f32, spared: Option<u32> },
    /// Draws lightning from the sky to a point.
    SkyBolt(Point),
    /// Draws lightning between two points.
    Bolt([Point; 2]),
}
