//! What a defender does. A player, the bot and a replay all give the same orders.

use super::{Battle, Record};
use crate::{
    files::Whole,
    kit::{Arena, Command, Point, engine::Graph, from_pixels, to_pixels},
};
use serde::{Deserialize, Serialize};

/// The most spells that a plan has: one for each digit's key.
pub const MOST_SPELLS: usize = 10;

/// One thing that a defender does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Works the bow.
    Bow(Command),
    /// Casts one of the plan's spells at a world point.
    Cast(usize, Point),
}

/// An action and its tick, as a replay stores them: `[tick, code, x, y]`. The point is rounded to
/// whole pixels before it is obeyed, so that what is stored is exactly what happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order(Whole<u32>, Whole<u32>, Whole<i16>, Whole<i16>);

impl Order {
    /// An action to be done in a tick.
    pub fn new(tick: u32, action: Action) -> Self {
        let (code, point) = match action {
            Action::Bow(Command::Aim(point)) => (0, Some(point)),
            Action::Bow(Command::Press) => (1, None),
            Action::Bow(Command::Release) => (2, None),
            Action::Bow(Command::Cancel) => (3, None),
            Action::Cast(spell, point) => (4 + spell as u32, Some(point)),
        };
        let [x, y] = point.map(to_pixels).unwrap_or_default().map(|pixel| pixel.round() as i16);
        Self(Whole(tick), Whole(code), Whole(x), Whole(y))
    }

    /// The tick in which it is done.
    pub fn tick(self) -> u32 {
        self.0.0
    }

    /// The action, unless its code is unknown.
    pub fn action(self) -> Option<Action> {
        let Self(_, Whole(code), Whole(x), Whole(y)) = self;
        let point = from_pixels(x.into(), y.into());
        Some(match code as usize {
            0 => Action::Bow(Command::Aim(point)),
            1 => Action::Bow(Command::Press),
            2 => Action::Bow(Command::Release),
            3 => Action::Bow(Command::Cancel),
            code if code - 4 < MOST_SPELLS => Action::Cast(code - 4, point),
            _ => return None,
        })
    }
}

/// Who gives the orders.
#[derive(Clone, Debug, Default)]
pub enum Commander {
    /// Whoever calls [`Battle::order`].
    #[default]
    Player,
    /// The bot.
    Bot,
    /// The bot, with one of the plan's spells and no other.
    BotWith(usize),
    /// One who never looks: the bow sweeps up and down, and each spell is cast as soon as it can be.
    Blind,
    /// A recording.
    Replay(Vec<Order>),
    /// All that a record holds, from its start, and then whoever was in command of it.
    Again(Box<Record>),
}

/// Gives a player's command to a scene: as an order if it is a battle, so that it is recorded, and
/// otherwise to its arena.
pub(crate) fn command_bow(graph: &mut Graph, command: Command) {
    if let Some(battle) = Battle::of_mut(graph) {
        battle.order(Action::Bow(command));
    } else if let Some(arena) = Arena::join(graph) {
        arena.command(command);
    }
}
