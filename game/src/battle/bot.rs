//! A stand-in for a player. It gives a player's orders, a quarter of a second after it sees the
//! need, and its aim is a few degrees off. It judges a spell by its effects.

use super::{
    Action, Effect, EffectKind, Enemy, Order, Stat,
    inputs::Inputs,
    parts::Parts,
    spells::{Jump, conduct, shock},
};
use crate::kit::{
    Command, FIELD_SIZE, PIXELS_PER_UNIT, Point, chance::either_way, direction, heading,
};
use serde::{Deserialize, Serialize};

const REACTION_TICKS: u32 = 15;
const REACTION_SECONDS: f32 = REACTION_TICKS as f32 / 60.0;
const AIM_ERROR_DEGREES: f32 = 3.0;
const TICKS_BETWEEN_AIMS: u32 = 8;
/// Longer than its reaction, so that it never orders a second spell before the first has landed.
const TICKS_BETWEEN_SPELLS: u32 = 24;
/// It has time to spare when no monster needs an answer sooner than this.
const CALM_SECONDS: f32 = 8.0;
/// Places that it weighs for a spell.
const CANDIDATES: usize = 6;
/// A spell must be worth this many ordinary monsters, unless mana is going to waste.
const WORTH_CASTING: f32 = 3.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bot {
    /// The one spell that it may use, if it may not use them all.
    pub only: Option<usize>,
}

impl Bot {
    /// What it orders on seeing this tick.
    pub fn orders(self, parts: &Parts, inputs: &Inputs) -> Vec<Order> {
        let Inputs { plan, stats, bow, tick, .. } = *inputs;
        if !tick.is_multiple_of(TICKS_BETWEEN_AIMS) {
            return Vec::new();
        }
        let mut chance = inputs.chance(b"bot ", 0);
        let mut roughly = |point: Point| {
            bow + direction(heading(point - bow) + either_way(&mut chance, AIM_ERROR_DEGREES))
                * (point - bow).norm()
        };
        let mut seen: Vec<_> = parts
            .horde
            .living()
            .filter(|enemy| enemy.centre.x.abs() < FIELD_SIZE.x / 2.0)
            .collect();
        seen.sort_by(|a, b| seconds_to_spare(a).total_cmp(&seconds_to_spare(b)));
        let ready = (0..plan.spells.len())
            .filter(|&spell| self.only.is_none_or(|only| only == spell))
            .filter_map(|spell| {
                let status =
                    parts.spells.status(spell, plan, stats).filter(|status| status.ready)?;
                Some((spell, &plan.spells[spell].effects[..], status.radius))
            });

        // With lightning ready and time to spare, it lays arrows all through the crowd.
        let laying = seen.first().is_some_and(|enemy| seconds_to_spare(enemy) > CALM_SECONDS)
            && ready.clone().any(|(_, effects, _)| conducts(effects));
        let target = match laying {
            true => seen.get((tick / TICKS_BETWEEN_SPELLS) as usize * 7 % seen.len()),
            false => seen
                .iter()
                .find(|enemy| !enemy.blocks_arrows() || enemy.gap < 1.0 && seen.len() < 4)
                .or(seen.first()),
        };
        let mut actions = Vec::new();
        if let Some(enemy) = target {
            let flight = (enemy.centre - bow).norm() / inputs.arrow_speed;
            let meeting = enemy.centre + enemy.velocity * (REACTION_SECONDS + flight);
            actions.push(Action::Bow(Command::Aim(roughly(meeting))));
        }
        if tick == 0 {
            actions.push(Action::Bow(Command::Press));
        }
        if tick.is_multiple_of(TICKS_BETWEEN_SPELLS) {
            let best = ready
                .filter_map(|(spell, effects, radius)| {
                    Some((spell, best_place(effects, radius, &seen, parts, inputs)?))
                })
                .max_by(|a, b| a.1.0.total_cmp(&b.1.0));
            let wasting = parts.spells.mana > stats.get(Stat::ManaLimit) * 0.9;
            let best =
                best.filter(|(_, (worth, _))| *worth >= if wasting { 0.5 } else { WORTH_CASTING });
            actions.extend(best.map(|(spell, (_, point))| Action::Cast(spell, roughly(point))));
        }
        actions.into_iter().map(|action| Order::new(tick + REACTION_TICKS, action)).collect()
    }
}

fn conducts(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.kind == EffectKind::Lightning)
}

/// The worth of the best of a few places for a spell, and that place. `seen` is in order of urgency.
fn best_place(
    effects: &[Effect],
    radius: f32,
    seen: &[&Enemy],
    parts: &Parts,
    inputs: &Inputs,
) -> Option<(f32, Point)> {
    let reach = inputs.stats.get(Stat::Conduction) / PIXELS_PER_UNIT;
    let worth_at = |point: Point| {
        let arrows = conducts(effects).then(|| parts.arrows.stuck_points());
        let jumps = conduct(point, arrows.into_iter().flatten(), reach);
        let of_effect = |effect: &Effect| {
            let radius = effect.radius.map_or(radius, |radius| radius.get(inputs.stats));
            let amount = effect.amount.get(inputs.stats);
            let worth = |enemy: &&Enemy| {
                worth(effect.kind, amount, (point, radius), &jumps, enemy) * alarm(enemy)
            };
            seen.iter().map(worth).sum::<f32>()
        };
        (effects.iter().map(of_effect).sum::<f32>(), point)
    };
    let places = seen
        .iter()
        .step_by(seen.len().div_ceil(CANDIDATES).max(1))
        .map(|enemy| enemy.centre + enemy.velocity * REACTION_SECONDS);
    places.map(worth_at).max_by(|a, b| a.0.total_cmp(&b.0))
}

/// What an effect would do to one monster, where 1 is all of its amount put to use.
fn worth(
    kind: EffectKind,
    amount: f32,
    (point, radius): (Point, f32),
    jumps: &[Jump],
    enemy: &Enemy,
) -> f32 {
    let share =
        |damage: f32| damage.min(enemy.health) / amount.min(enemy.full_health * 3.0).max(1.0);
    match kind {
        EffectKind::Lightning => {
            shock(enemy, point, radius, jumps).map_or(0.0, |(_, factor)| share(amount * factor))
        }
        _ if !enemy.is_within(point, radius) => 0.0,
        EffectKind::Damage => share(amount),
        EffectKind::Burn if enemy.traits.flies => 0.0,
        EffectKind::Burn | EffectKind::Poison => {
            share(amount * 3.0) / 3.0_f32.min((enemy.health / amount).max(1.0))
        }
        EffectKind::Summon(_) => 0.0,
        EffectKind::Shoot(_) => 0.5,
        // The rest buy time.
        _ if enemy.frozen > 0.0 || seconds_to_spare(enemy) > 4.0 => 0.0,
        _ => 0.25,
    }
}

/// Roughly how long a monster can be left alone.
fn seconds_to_spare(enemy: &Enemy) -> f32 {
    let arrival = (enemy.gap - enemy.radius - 0.3).max(0.0) / enemy.velocity.x.abs().max(0.4);
    match enemy.traits.has_special && !enemy.traits.boss {
        true => arrival.min(if enemy.special_timer > 0.0 { 2.0 } else { 7.0 }),
        false => arrival,
    }
}

/// How much more than an ordinary monster one is worth a spell.
fn alarm(enemy: &Enemy) -> f32 {
    let near = if seconds_to_spare(enemy) < 2.0 { 2.5 } else { 1.0 };
    let boss = if enemy.traits.boss && enemy.warning > 0.0 { 5.0 } else { 1.0 };
    near * boss * if enemy.blocks_arrows() { 2.0 } else { 1.0 }
}
