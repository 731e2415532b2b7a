//! What each kind of effect does to the battle's parts.

use super::{Effect, EffectKind};
use crate::{
    battle::{
        Blow, Enemy, Event, Fire, MOST_MONSTERS, OUTWARD, Stat,
        events::Request,
        horde::Brood,
        inputs::Inputs,
        parts::Parts,
        spells::{conduct, shock},
    },
    kit::{PIXELS_PER_UNIT, Point, chance},
};

/// Lightning effects in one tick; any more are skipped. Each may run through every stuck arrow.
const MOST_LIGHTNING: u32 = 8;
const REELING_SECONDS: f32 = 0.3;

/// Where an effect happens, and to whom.
#[derive(Clone, Copy)]
pub struct Site {
    pub point: Point,
    /// The way that a weapon fires.
    pub direction: Point,
    /// The place in the horde of the monster that set it off.
    pub monster: Option<usize>,
    /// The effect is that monster's own, and not the defender's.
    pub is_own: bool,
    /// The radius of the spell that is being cast.
    pub cast: Option<f32>,
}

impl Site {
    pub fn at(point: Point) -> Self {
        Self { point, direction: OUTWARD, monster: None, is_own: false, cast: None }
    }
}

pub fn apply(effect: &Effect, site: Site, parts: &mut Parts, inputs: &Inputs) {
    let [amount, seconds, percent] =
        [effect.amount, effect.seconds, effect.chance].map(|amount| amount.get(inputs.stats));
    if amount <= 0.0 || percent < 100.0 && roll(parts, inputs) >= percent {
        return;
    }
    let circle = effect.radius.map(|radius| radius.get(inputs.stats).min(20.0)).or(site.cast);
    let monster = site.monster.map(|index| parts.horde.enemies[index]);
    let owner = monster.filter(|_| site.is_own);
    let (centre, radius) = match (circle, monster) {
        (None, Some(enemy)) => (enemy.centre, 0.0),
        _ => (site.point, circle.unwrap_or_default()),
    };
    if radius > 0.0 {
        parts.events.push(Event::Burst {
            kind: effect.kind,
            centre,
            radius,
            cast: site.cast.is_some(),
        });
    }

    let Parts { horde, tally, events, requests, wall, fires, .. } = parts;
    let reached = match (circle, site.monster) {
        (None, Some(index)) => &mut horde.enemies[index..=index],
        _ => &mut horde.enemies[..],
    };
    let reached = reached.iter_mut().filter(|enemy| {
        circle.is_none() && monster.is_some()
            || enemy.is_within(centre, radius) && owner.is_none_or(|owner| owner.id != enemy.id)
    });
    match (effect.kind, owner) {
        (EffectKind::Damage, Some(owner))
            if owner.gap <= radius + owner.radius + owner.shyness + 0.01 =>
        {
            wall.strike(amount, owner.centre - OUTWARD * owner.gap, events)
        }
        (EffectKind::Damage, Some(_)) => {}
        (EffectKind::Damage, None) => reached.for_each(|enemy| {
            enemy.hurt(amount, effect.source, tally);
            enemy.flinch();
            events.push(Event::Hit {
                enemy: enemy.id,
                point: enemy.centre,
                blow: Blow::Plain,
                damage: amount,
            });
        }),
        (EffectKind::Burn, _) => fires.light(Fire {
            centre,
            radius,
            damage: amount,
            seconds_left: seconds,
            source: effect.source,
        }),
        (EffectKind::Freeze, _) => reached.for_each(|enemy| enemy.freeze(seconds)),
        (EffectKind::Slow, _) => reached.for_each(|enemy| enemy.slow(amount / 100.0, seconds)),
        (EffectKind::Push, _) => {
            reached.for_each(|enemy| tally.knockback += enemy.push_back(amount / PIXELS_PER_UNIT))
        }
        (EffectKind::Poison, _) => {
            reached.for_each(|enemy| enemy.poison(amount, seconds, effect.source))
        }
        (EffectKind::Lightning, _) => strike(effect, amount, (centre, radius), site, parts, inputs),
        (EffectKind::Shoot(Some(weapon)), _) => requests.push(Request::Volley {
            weapon,
            origin: site.point,
            direction: site.direction,
            damage: amount,
        }),
        (EffectKind::Shoot(None), owner) => {
            requests.extend(owner.map(|owner| Request::Throw { enemy: owner.id }))
        }
        // A boss can heal only itself.
        (EffectKind::Heal, Some(_)) => reached
            .filter(|enemy| circle.is_none() || !enemy.traits.boss)
            .for_each(|enemy| enemy.heal(amount)),
        (EffectKind::Heal, None) => wall.mend(amount),
        (EffectKind::Summon(kind), _) => {
            let count = (amount as u32).min(MOST_MONSTERS as u32);
            let parent = monster.unwrap_or(Enemy {
                gap: inputs.ground.edge,
                lane: centre.y,
                toughness: inputs.plan.toughness,
                ..Enemy::default()
            });
            let Enemy { gap, lane, toughness, .. } = parent;
            horde.summon(
                Brood { kind, count, gap, lane, spread: parent.radius + 0.2, toughness },
                inputs,
            );
        }
    }
}

/// A number from 0 to 100.
fn roll(parts: &mut Parts, inputs: &Inputs) -> f32 {
    parts.rolls += 1;
    chance::between(&mut inputs.chance(b"luck", parts.rolls), 0.0, 100.0)
}

fn strike(
    effect: &Effect,
    damage: f32,
    (centre, radius): (Point, f32),
    site: Site,
    parts: &mut Parts,
    inputs: &Inputs,
) {
    parts.strikes += 1;
    if parts.strikes > MOST_LIGHTNING {
        return;
    }
    let reach = inputs.stats.get(Stat::Conduction) / PIXELS_PER_UNIT;
    let jumps = conduct(centre, parts.arrows.stuck_points(), reach);
    parts.tally.jumps += jumps.len() as u32;
    parts.requests.extend(jumps.iter().map(|jump| Request::Bolt([jump.from, jump.to])));
    for enemy in &mut parts.horde.enemies {
        if let Some((from, strength)) = shock(enemy, centre, radius, &jumps) {
            let (damage, point) = (damage * strength, enemy.centre);
            enemy.hurt(damage, effect.source, &mut parts.tally);
            enemy.reeling = REELING_SECONDS;
            enemy.interrupt();
            parts.requests.push(Request::Bolt([from, point]));
            parts.events.push(Event::Hit { enemy: enemy.id, point, blow: Blow::Shock, damage });
        }
    }
    parts.requests.extend(
        (site.monster.is_none() || site.cast.is_some()).then_some(Request::SkyBolt(centre)),
    );
}
