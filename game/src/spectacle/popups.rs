//! Damage numbers, and coins on their way to the purse.

use super::sprites::*;
use crate::{
    battle::{Blow, Event},
    kit::{Packed, Point, Shot, direction, engine::*},
};
use bytemuck::{Pod, Zeroable};

/// In a crowd, more would hide the monsters.
const MOST_NUMBERS: usize = 8;
const NUMBER_SECONDS: f32 = 0.75;
/// A number takes in all further hits within this many units, for this long.
const GATHER_REACH: f32 = 1.2;
const GATHER_SECONDS: f32 = 0.5;
/// The room that a digit takes, as a share of its frame.
const DIGIT_WIDTH: f32 = 0.5;
const MOST_COINS: usize = 24;
const COIN_SECONDS: f32 = 1.0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Number {
    position: Point,
    damage: f32,
    age: f32,
    size: f32,
    color: Color,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Coin {
    from: Point,
    /// It is thrown toward this before the purse draws it in.
    toss: Point,
    /// From 0 to 1.
    along: f32,
    gold: f32,
}

#[derive(Default, Visit)]
pub struct Popups {
    numbers: Packed<Number>,
    coins: Packed<Coin>,
}

impl Popups {
    pub fn gold(&self) -> f32 {
        self.coins.iter().map(|coin| coin.gold).sum()
    }

    pub fn answer(&mut self, event: Event, sprites: &mut Sprites) {
        match event {
            Event::Hit { point, blow, damage, .. } if sprites.options.numbers && damage > 0.0 => {
                let (size, color) = match blow {
                    Blow::Blocked => return,
                    Blow::Plain => (0.23, Color::WHITE),
                    Blow::Shock => (0.28, FROST),
                    Blow::Critical => (0.32, GOLD),
                };
                let position = point + Point::y() * 0.45 + sprites.scatter() * 0.15;
                self.count(Number { position, damage, age: 0.0, size, color });
            }
            Event::Death { centre, boss, gold, .. }
                if gold > 0.0 && sprites.options.purse.is_some() =>
            {
                let (count, throw) = if boss { (16, 3.5) } else { (1, 0.8) };
                for _ in 0..count.min(MOST_COINS.saturating_sub(self.coins.len())) {
                    let (toss, along) = (
                        centre + (sprites.scatter() - Point::y() * 0.4) * throw,
                        sprites.between(0.0, 0.15),
                    );
                    self.coins.push(Coin { from: centre, toss, along, gold: gold / count as f32 });
                }
            }
            _ => {}
        }
    }

    fn count(&mut self, new: Number) {
        let has_room = self.numbers.len() < MOST_NUMBERS;
        let is_near = |old: &&mut Number| {
            old.age < GATHER_SECONDS && (old.position - new.position).norm() < GATHER_REACH
        };
        match self.numbers.iter_mut().find(is_near) {
            Some(old) if old.size < new.size => {
                *old = Number {
                    damage: old.damage + new.damage,
                    position: old.position,
                    age: old.age,
                    ..new
                }
            }
            Some(old) => old.damage += new.damage,
            None => self.numbers.extend(has_room.then_some(new)),
        }
    }

    /// Says so if a coin has reached the purse.
    pub fn draw(&mut self, sprites: &mut Sprites) -> Option<Event> {
        self.numbers.retain_mut(|number| {
            let lived = number.age / NUMBER_SECONDS;
            let size = number.size * (1.0 + 0.3 * (1.0 - lived).powi(8));
            let (digits, tint) = (
                format!("{:.0}", number.damage.max(1.0)),
                faded(number.color, 4.0 * (1.0 - lived)),
            );
            let middle = number.position + Point::y() * 0.4 * lived.sqrt();
            for (place, digit) in digits.chars().filter_map(|digit| digit.to_digit(10)).enumerate()
            {
                let across = (place as f32 - (digits.len() - 1) as f32 / 2.0) * size * DIGIT_WIDTH;
                sprites.effects.push(sprite(
                    frame::ZERO + digit,
                    middle + direction(0.0) * across,
                    size,
                    tint,
                ));
            }
            number.age += sprites.seconds;
            number.age < NUMBER_SECONDS
        });
        let (purse, before) = (sprites.options.purse.unwrap_or_default(), self.coins.len());
        self.coins.retain_mut(|coin| {
            let tossed = coin.from.lerp(&coin.toss, 1.0 - (1.0 - coin.along).powi(4));
            let spin = libm::cosf(coin.along * 11.0).abs().max(0.2);
            let coin_at =
                sprite(frame::COIN, tossed.lerp(&purse, coin.along.powi(4)), 0.0, Color::WHITE);
            sprites.effects.push(Shot { stretch: Point::new(spin, 1.0) * 0.22, ..coin_at });
            coin.along += sprites.seconds / COIN_SECONDS;
            coin.along < 1.0
        });
        (self.coins.len() < before).then_some(Event::Coin)
    }
}
