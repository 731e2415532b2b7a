//! What a defender does. A player, the bot and a replay all give the same orders.

use super::{Battle, bot::Bot};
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
    /// A recording for some ticks, and then the player.
    Resume(Vec<Order>, u32),
}

/// A battle's clock and orders. With the plan, they are the whole battle.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Ticks fought.
    pub ticks: u32,
    /// Names the rules that it began under.
    pub rules: String,
    pub bot: Option<Bot>,
    /// The score at the end of each second.
    pub scores: Vec<u32>,
    /// Those before `obeyed` are the recording, and the rest are still to come.
    orders: Vec<Order>,
    obeyed: usize,
    /// The tick from which the player's orders are taken, if they are.
    player_from: Option<u32>,
}

impl Record {
    pub fn new(commander: Commander, rules: String) -> Self {
        let record = Self { rules, ..Self::default() };
        match commander {
            Commander::Player => Self { player_from: Some(0), ..record },
            Commander::Bot => Self { bot: Some(Bot::Aiming(None)), ..record },
            Commander::BotWith(spell) => Self { bot: Some(Bot::Aiming(Some(spell))), ..record },
            Commander::Blind => Self { bot: Some(Bot::Blind), ..record },
            Commander::Replay(orders) => Self { orders, ..record },
            Commander::Resume(orders, tick) => Self { orders, player_from: Some(tick), ..record },
        }
    }

    /// Takes the player's action for the next tick, if the player is in command.
    pub fn take_from_player(&mut self, action: Action) {
        if self.player_from.is_some_and(|tick| tick <= self.ticks) {
            // Of the aims between two ticks only the last matters, so only it is recorded.
            let is_aim = |action| matches!(action, Some(Action::Bow(Command::Aim(_))));
            let waiting = self.orders[self.obeyed..].last().and_then(|order| order.action());
            if is_aim(Some(action)) && is_aim(waiting) {
                self.orders.pop();
            }
            self.add(Order::new(self.ticks, action));
        }
    }

    pub fn finish_tick(&mut self, score: impl FnOnce() -> u32) {
        self.ticks += 1;
        self.scores.extend(self.ticks.is_multiple_of(60).then(score));
    }

    pub fn add(&mut self, order: Order) {
        self.orders.push(order);
    }

    /// The next action that is due, which then counts as obeyed.
    pub fn next_due(&mut self) -> Option<Action> {
        loop {
            let order = self.orders.get(self.obeyed).filter(|order| order.tick() <= self.ticks)?;
            self.obeyed += 1;
            if let Some(action) = order.action() {
                return Some(action);
            }
        }
    }

    pub fn obeyed(&self) -> &[Order] {
        &self.orders[..self.obeyed]
    }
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
