//! What a defender can do. A player, the bot and a replay all give the same orders.

use super::{Battle, School};
use crate::kit::{Arena, Command, Point, engine::Graph, from_pixels, to_pixels};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// One thing that a defender does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// Works the bow.
    Bow(Command),
    /// Casts a spell at a world point.
    Cast(School, Point),
}

/// A deed and its tick, as a replay stores them: `[tick, code, x, y]`. The point is rounded to
/// whole pixels before it is obeyed, so that what is stored is exactly what happened.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Order(pub u32, u32, i16, i16);

impl Order {
    /// A deed to be done in a tick.
    pub fn new(tick: u32, deed: Deed) -> Self {
        let (code, point) = match deed {
            Deed::Bow(Command::Aim(point)) => (0, Some(point)),
            Deed::Bow(Command::Press) => (1, None),
            Deed::Bow(Command::Release) => (2, None),
            Deed::Bow(Command::Cancel) => (3, None),
            Deed::Cast(school, point) => (4 + school as u32, Some(point)),
        };
        let [x, y] = point.map(to_pixels).unwrap_or_default().map(|pixel| pixel.round() as i16);
        Self(tick, code, x, y)
    }

    /// The deed, unless its code is unknown.
    pub fn deed(self) -> Option<Deed> {
        let point = from_pixels(self.2.into(), self.3.into());
        Some(match self.1 {
            0 => Deed::Bow(Command::Aim(point)),
            1 => Deed::Bow(Command::Press),
            2 => Deed::Bow(Command::Release),
            3 => Deed::Bow(Command::Cancel),
            code => Deed::Cast(*School::ALL.get(code as usize - 4)?, point),
        })
    }
}

/// Gives a player's command to a scene: as an order if it is a battle, so that it is recorded, and
/// otherwise to its arena.
pub(crate) fn command_bow(graph: &mut Graph, command: Command) {
    if let Some(battle) = Battle::of_mut(graph) {
        battle.order(Deed::Bow(command));
    } else if let Some(arena) = Arena::join(graph) {
        arena.command(command);
    }
}
