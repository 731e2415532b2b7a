//! A battle's clock and orders, and who gives the next.

use super::{Action, Commander, Order, bot::Bot};
use crate::kit::Command;
use serde::{Deserialize, Serialize};

/// With the plan, this is the whole battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// Ticks fought.
    pub ticks: u32,
    /// Names the rules that it began under.
    pub(super) rules: String,
    /// The score at the end of each second.
    pub(super) scores: Vec<u32>,
    /// Those before `obeyed` are the recording, and the rest are still to come.
    orders: Vec<Order>,
    obeyed: usize,
    /// Ticks whose orders were given before it was rewound.
    given: u32,
    /// It commands from the end of those, until the player does.
    bot: Option<Bot>,
    player_from: Option<u32>,
}

impl Default for Record {
    fn default() -> Self {
        let (rules, scores, orders) = Default::default();
        let player_from = Some(0);
        Self { ticks: 0, rules, scores, orders, obeyed: 0, given: 0, bot: None, player_from }
    }
}

impl Record {
    pub(super) fn new(commander: Commander, rules: String) -> Self {
        let with = |bot, orders| Self { bot, orders, player_from: None, ..Self::default() };
        let record = match commander {
            Commander::Player => Self::default(),
            Commander::Bot => with(Some(Bot::Aiming(None)), Vec::new()),
            Commander::BotWith(spell) => with(Some(Bot::Aiming(Some(spell))), Vec::new()),
            Commander::Blind => with(Some(Bot::Blind), Vec::new()),
            Commander::Replay(orders) => with(None, orders),
            Commander::Again(record) => record.rewound(),
        };
        Self { rules, ..record }
    }

    /// The same orders, with none of them obeyed yet.
    pub fn rewound(&self) -> Self {
        let given = self.length();
        let player_from = self.player_from.map(|tick| tick.max(given));
        Self { ticks: 0, scores: Vec::new(), obeyed: 0, given, player_from, ..self.clone() }
    }

    /// The ticks that have their orders, which is more than have been fought after a rewind.
    pub fn length(&self) -> u32 {
        self.given.max(self.ticks)
    }

    /// Whether the player's orders are taken now.
    pub fn is_players(&self) -> bool {
        self.player_from.is_some_and(|tick| tick <= self.ticks)
    }

    /// Whether they are from this very tick, after someone else's.
    pub fn is_handing_over(&self) -> bool {
        self.player_from == Some(self.ticks) && self.ticks > 0
    }

    /// Forgets the orders that are still to come, and puts the player in command.
    pub fn take_over(&mut self) {
        self.orders.truncate(self.obeyed);
        (self.given, self.player_from) = (self.ticks, Some(self.ticks));
    }

    /// Has the bot stand in for the player through the ticks that nobody has played, up to one.
    pub fn stand_in_until(&mut self, tick: u32) {
        if self.player_from.is_some() && tick > self.length() {
            self.orders.push(Order::new(self.length(), Action::Bow(Command::Press)));
            (self.bot, self.player_from) = (Some(Bot::Aiming(None)), Some(tick));
        }
    }

    /// Takes the player's action for the next tick, if the player is in command.
    pub fn take_from_player(&mut self, action: Action) {
        // Of the aims between two ticks only the last matters, and one cancel is as good as two.
        let waiting = self.orders[self.obeyed..].last().and_then(|order| order.action());
        let replaces = matches!(
            (waiting, action),
            (Some(Action::Bow(Command::Aim(_))), Action::Bow(Command::Aim(_)))
                | (Some(Action::Bow(Command::Cancel)), Action::Bow(Command::Cancel))
        );
        if self.is_players() {
            self.orders.truncate(self.orders.len() - usize::from(replaces));
            self.orders.push(Order::new(self.ticks, action));
        }
    }

    /// Takes the bot's orders for this tick, if the bot is in command.
    pub(super) fn take_from_bot(&mut self, orders: impl FnOnce(Bot) -> Vec<Order>) {
        let until = self.player_from.unwrap_or(u32::MAX);
        if let Some(bot) = self.bot.filter(|_| (self.given..until).contains(&self.ticks)) {
            self.orders.extend(orders(bot).into_iter().filter(|order| order.tick() < until));
        }
    }

    pub(super) fn finish_tick(&mut self, score: impl FnOnce() -> u32) {
        self.ticks += 1;
        self.scores.extend(self.ticks.is_multiple_of(60).then(score));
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

    pub(super) fn obeyed(&self) -> &[Order] {
        &self.orders[..self.obeyed]
    }
}
