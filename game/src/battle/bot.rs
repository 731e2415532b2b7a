//! A stand-in for a player. It gives a player's orders, a quarter of a second after it sees the
//! need, and its aim is a few degrees off. It judges a spell by its effects.

use super::{
    Action, Effect, EffectKind, Enemy, MOST_SPELLS, Order, Stat, Trigger,
    inputs::Inputs,
    parts::Parts,
    spells::{Jump, shock},
};
use crate::kit::{
    Command, FIELD_SIZE, Point, Target, chance::either_way, direction, from_pixels, heading,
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
/// It turns to a monster's shot that will reach the wall in this time.
const SHOT_SECONDS: f32 = 5.0;
/// It shoots at a weak point while no monster needs an answer sooner than this.
const DUEL_SECONDS: f32 = 4.0;
/// Places that it weighs for a spell.
const CANDIDATES: usize = 6;
/// A spell must be worth this many ordinary monsters, unless mana is going to waste.
const WORTH_CASTING: f32 = 3.0;

/// The ways in which a blind player sweeps, of which its seed chooses one: its pointer's x, highest y
/// and lowest y in pixels, and how many of its spells it uses.
const SWEEPS: [([f32; 3], usize); 3] =
    [([900.0, 240.0, 600.0], 1), ([600.0, 200.0, 680.0], 1), ([700.0, 150.0, 710.0], MOST_SPELLS)];
/// Its pointer goes down and back in this many ticks.
const SWEEP_TICKS: u32 = 140;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Bot {
    /// It has the one spell that it may use, if it may not use them all.
    Aiming(Option<usize>),
    Blind,
}

impl Bot {
    /// What it orders in this tick.
    pub fn orders(self, parts: &Parts, inputs: &Inputs) -> Vec<Order> {
        let mut actions = match self {
            Self::Blind => sweep(parts, inputs),
            Self::Aiming(only) if inputs.tick.is_multiple_of(TICKS_BETWEEN_AIMS) => {
                aim(only, parts, inputs)
            }
            Self::Aiming(_) => Vec::new(),
        };
        actions.extend((inputs.tick == 0).then_some(Action::Bow(Command::Press)));
        actions.into_iter().map(|action| Order::new(inputs.tick + REACTION_TICKS, action)).collect()
    }
}

/// Sweeps the bow evenly over the ground, and casts as soon as it can.
fn sweep(parts: &Parts, inputs: &Inputs) -> Vec<Action> {
    let Inputs { plan, stats, tick, .. } = *inputs;
    let along = ((tick % SWEEP_TICKS) as f32 / SWEEP_TICKS as f32 * 2.0 - 1.0).abs();
    let ([x, top, bottom], spells) = SWEEPS[plan.seed as u32 as usize % SWEEPS.len()];
    let point = from_pixels(x, top + (bottom - top) * along);
    let known: Vec<_> = (0..plan.spells.len())
        .filter_map(|spell| Some((spell, parts.spells.status(spell, plan, stats)?.ready)))
        .take(spells)
        .collect();
    let cast = match known.get(parts.tally.casts as usize % known.len().max(1)) {
        Some(&(spell, true)) if tick.is_multiple_of(TICKS_BETWEEN_SPELLS) => {
            Some(Action::Cast(spell, point))
        }
        _ => None,
    };
    [Action::Bow(Command::Aim(point))].into_iter().chain(cast).collect()
}

fn aim(only: Option<usize>, parts: &Parts, inputs: &Inputs) -> Vec<Action> {
    let Inputs { plan, stats, bow, tick, .. } = *inputs;
    let mut chance = inputs.chance(b"bot ", 0);
    let mut roughly = |point: Point| {
        bow + direction(heading(point - bow) + either_way(&mut chance, AIM_ERROR_DEGREES))
            * (point - bow).norm()
    };
    let mut seen: Vec<_> =
        parts.horde.living().filter(|enemy| enemy.centre.x.abs() < FIELD_SIZE.x / 2.0).collect();
    seen.sort_by(|a, b| seconds_to_spare(a).total_cmp(&seconds_to_spare(b)));
    let ready = (0..plan.spells.len())
        .filter(|&spell| only.is_none_or(|only| only == spell))
        .filter_map(|spell| {
            let status = parts.spells.status(spell, plan, stats).filter(|status| status.ready)?;
            // What boons add to a spell counts too.
            let added = plan.effects.iter().filter(|effect| effect.on == Trigger::Spell(spell));
            let effects: Vec<_> = plan.spells[spell].effects.iter().chain(added).copied().collect();
            Some((spell, effects, status.radius))
        });

    // With lightning ready and time to spare, it lays arrows all through the crowd.
    let laying = seen.first().is_some_and(|enemy| seconds_to_spare(enemy) > CALM_SECONDS)
        && ready.clone().any(|(_, effects, _)| conducts(&effects));
    let target = match laying {
        true => seen.get((tick / TICKS_BETWEEN_SPELLS) as usize * 7 % seen.len()),
        false => seen
            .iter()
            .find(|enemy| !enemy.blocks_arrows() || enemy.gap < 1.0 && seen.len() < 4)
            .or(seen.first()),
    };
    let meeting = |centre: Point, velocity: Point| {
        centre + velocity * (REACTION_SECONDS + (centre - bow).norm() / inputs.arrow_speed)
    };
    let weak_point = |wanted: &dyn Fn(&Enemy) -> bool| {
        seen.iter().filter(|enemy| wanted(enemy)).find_map(|enemy| Some(enemy.weak_point?.0))
    };
    let arrival = |shot: &Target| (inputs.ground.wall.x - shot.centre.x) / shot.velocity.x.max(0.1);
    let shots = inputs
        .targets
        .iter()
        .filter(|shot| shot.bullet().is_some() && arrival(shot) < SHOT_SECONDS);
    let shot = shots.min_by(|a, b| arrival(a).total_cmp(&arrival(b)));
    let can_duel = seen
        .first()
        .is_some_and(|enemy| seconds_to_spare(enemy) > DUEL_SECONDS || enemy.traits.boss);
    let point = weak_point(&|enemy| enemy.wind_up.hits_wanted > 0)
        .or(shot.map(|shot| meeting(shot.centre, shot.velocity)))
        .or_else(|| weak_point(&|_| can_duel))
        .or(target.map(|enemy| meeting(enemy.centre, enemy.velocity)));
    let mut actions = Vec::from_iter(point.map(|point| Action::Bow(Command::Aim(roughly(point)))));
    if tick.is_multiple_of(TICKS_BETWEEN_SPELLS) {
        // Against a boss that only lightning lays bare, it keeps its mana for that.
        let is_warded = only.is_none() && seen.iter().any(|enemy| enemy.traits.warded);
        let best = ready
            .filter(|(_, effects, _)| conducts(effects) || !is_warded)
            .filter_map(|(spell, effects, radius)| {
                Some((spell, best_place(&effects, radius, &seen, parts, inputs)?))
            })
            .max_by(|a, b| a.1.0.total_cmp(&b.1.0));
        let wasting = parts.spells.mana > stats.get(Stat::ManaLimit) * 0.9;
        let best =
            best.filter(|(_, (worth, _))| *worth >= if wasting { 0.5 } else { WORTH_CASTING });
        actions.extend(best.map(|(spell, (_, point))| Action::Cast(spell, roughly(point))));
    }
    actions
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
    let worth_at = |point: Point| {
        let jumps = conducts(effects).then(|| parts.conduction_from(point, u32::MAX, inputs.stats));
        let jumps = jumps.unwrap_or_default();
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
        .chain(seen.iter().filter(|enemy| enemy.traits.boss))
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
        EffectKind::Lightning if enemy.is_proof() => {
            shock(enemy, point, radius, jumps).map_or(0.0, |_| 4.0 * WORTH_CASTING)
        }
        EffectKind::Lightning => {
            shock(enemy, point, radius, jumps).map_or(0.0, |(_, factor)| share(amount * factor))
        }
        _ if !enemy.is_within(point, radius) => 0.0,
        EffectKind::Damage | EffectKind::Beam => share(amount),
        EffectKind::Burn if enemy.traits.flies => 0.0,
        EffectKind::Burn | EffectKind::Poison => {
            share(amount * 3.0) / 3.0_f32.min((enemy.health / amount).max(1.0))
        }
        EffectKind::Summon(_) | EffectKind::Crumble => 0.0,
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
        true => arrival.min(if enemy.wind_up.seconds > 0.0 { 2.0 } else { 7.0 }),
        false => arrival,
    }
}

/// How much more than an ordinary monster one is worth a spell.
fn alarm(enemy: &Enemy) -> f32 {
    let near = if seconds_to_spare(enemy) < 2.0 { 2.5 } else { 1.0 };
    let can_be_stopped = enemy.wind_up.warning > 0.0 && enemy.wind_up.hits_wanted == 0;
    let boss = if enemy.traits.boss && can_be_stopped { 5.0 } else { 1.0 };
    near * boss * if enemy.blocks_arrows() { 2.0 } else { 1.0 }
}
