//! What each kind of effect does to the battle's parts.

use super::{Effect, EffectKind, Trigger, trigger};
use crate::{
    battle::{
        Blow, Enemy, Event, MOST_MONSTERS, OUTWARD, Patch, PatchKind, Stat, Tally, events::Request,
        horde::Brood, inputs::Inputs, parts::Parts, spells::shock,
    },
    kit::{PIXELS_PER_UNIT, Point, chance, direction},
};

const REELING_SECONDS: f32 = 0.3;
/// A beam touches what is within this many units of its line.
const BEAM_RADIUS: f32 = 0.12;
/// The most arrows that one effect plants.
const MOST_PLANTED: f32 = 64.0;

/// Where an effect happens, and to whom.
#[derive(Clone, Copy)]
pub struct Site {
    pub point: Point,
    /// Where a beam starts, if not at the bow.
    pub from: Option<Point>,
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
        Self { point, from: None, direction: OUTWARD, monster: None, is_own: false, cast: None }
    }
}

pub fn apply(effect: &Effect, site: Site, parts: &mut Parts, inputs: &Inputs) {
    let [amount, seconds] = [effect.amount, effect.seconds].map(|amount| amount.get(inputs.stats));
    let (kind, source) = (effect.kind, effect.source);
    let circle = effect.radius.map(|radius| radius.get(inputs.stats).min(20.0)).or(site.cast);
    let monster = site.monster.map(|index| parts.horde.enemies[index]);
    let owner = monster.filter(|_| site.is_own);
    let (centre, radius) = match (circle, monster) {
        (None, Some(enemy)) => (enemy.centre, 0.0),
        _ => (site.point, circle.unwrap_or_default()),
    };
    let (look, cast) = (effect.look.unwrap_or(kind), site.cast.is_some());
    parts.events.extend((radius > 0.0).then_some(Event::Burst {
        kind: look,
        centre,
        radius,
        cast,
    }));

    let Parts { horde, tally, events, requests, wall, patches, .. } = parts;
    let is_for_one = circle.is_none() && monster.is_some();
    let reached = match site.monster.filter(|_| is_for_one) {
        Some(index) => &mut horde.enemies[index..=index],
        None => &mut horde.enemies[..],
    };
    let reached = reached.iter_mut().filter(|enemy| {
        is_for_one
            || enemy.is_within(centre, radius) && owner.is_none_or(|owner| owner.id != enemy.id)
    });
    let patch = |kind| Patch { kind, centre, radius, amount, seconds_left: seconds, source };
    match (kind, owner) {
        (EffectKind::Damage, Some(owner)) => {
            if owner.gap <= radius + owner.radius + owner.shyness + 0.01 {
                let point = owner.centre - OUTWARD * owner.gap;
                parts.hurt_wall(amount, point, Some(owner.kind), inputs);
            }
        }
        (EffectKind::Damage, None) => {
            reached.for_each(|enemy| wound(enemy, amount, effect, tally, events))
        }
        (EffectKind::Beam, _) => {
            let ends = [site.from.unwrap_or(inputs.bow), site.point];
            if ends[0] != ends[1] {
                events.push(Event::Beam { kind: look, ends });
                let crossed = |enemy: &&mut Enemy| {
                    enemy.is_within(nearest_on(ends, enemy.centre), BEAM_RADIUS)
                };
                let crossed = horde.enemies.iter_mut().filter(crossed);
                crossed.for_each(|enemy| wound(enemy, amount, effect, tally, events));
            }
        }
        (EffectKind::Burn, _) if is_for_one => {
            reached.for_each(|enemy| enemy.burning.catch(amount, seconds, source))
        }
        (EffectKind::Burn, _) => patches.lay(patch(PatchKind::Fire), cast),
        (EffectKind::Flood, _) => patches.lay(patch(PatchKind::Water), cast),
        (EffectKind::Freeze, _) => reached.for_each(|enemy| {
            enemy.freeze(seconds);
            enemy.interrupt(cast);
        }),
        (EffectKind::Slow, _) => reached.for_each(|enemy| enemy.slow(amount, seconds)),
        (EffectKind::Push, _) => {
            reached.for_each(|enemy| tally.knockback += enemy.push_back(amount / PIXELS_PER_UNIT))
        }
        (EffectKind::Poison, _) => {
            reached.for_each(|enemy| enemy.poisoned.catch(amount, seconds, source))
        }
        (EffectKind::Lightning, _) => strike(effect, amount, (centre, radius), site, parts, inputs),
        (EffectKind::Shoot(Some(weapon)), _) => requests.push(Request::Volley {
            weapon,
            origin: site.point,
            direction: site.direction,
            damage: amount,
            spared: monster.map(|enemy| enemy.id),
        }),
        (EffectKind::Shoot(None), owner) => requests.extend(
            owner.map(|owner| Request::Throw { enemy: owner.id, turn: owner.wind_up.turn }),
        ),
        (EffectKind::Plant, _) => plant(amount, (centre, radius), parts, inputs),
        (EffectKind::Mana, _) => parts.spells.gain(amount, inputs.stats),
        // A boss or an elite can heal only itself, or two of them might never die.
        (EffectKind::Heal, Some(_)) => reached
            .filter(|enemy| circle.is_none() || !enemy.traits.boss && enemy.elite.is_none())
            .for_each(|enemy| enemy.heal(amount)),
        (EffectKind::Heal, None) => wall.mend(amount),
        (EffectKind::Crumble, _) => tally.add_harm(None, wall.crumble(amount)),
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

fn wound(
    enemy: &mut Enemy,
    damage: f32,
    effect: &Effect,
    tally: &mut Tally,
    events: &mut Vec<Event>,
) {
    let damage = enemy.hurt(damage, effect.source, tally);
    enemy.flinch();
    events.push(Event::Hit { enemy: enemy.id, point: enemy.centre, blow: Blow::Plain, damage });
}

/// The point of a line that is nearest to another.
fn nearest_on([from, to]: [Point; 2], point: Point) -> Point {
    from.lerp(&to, ((point - from).dot(&(to - from)) / (to - from).norm_squared()).clamp(0.0, 1.0))
}

fn plant(count: f32, (centre, radius): (Point, f32), parts: &mut Parts, inputs: &Inputs) {
    let mut chance = parts.pace.chance(inputs);
    for _ in 0..count.min(MOST_PLANTED) as u32 {
        let (degrees, out) =
            (chance::either_way(&mut chance, 180.0), chance::between(&mut chance, 0.0, 1.0));
        let mut point = centre + direction(degrees) * radius * out.sqrt();
        point.y = point.y.min(inputs.ground.far_y);
        parts.arrows.stick(point, direction(-70.0), None, inputs.stats.get(Stat::StuckSeconds));
    }
}

fn strike(
    effect: &Effect,
    damage: f32,
    (centre, radius): (Point, f32),
    site: Site,
    parts: &mut Parts,
    inputs: &Inputs,
) {
    if !parts.pace.allows_lightning() {
        return;
    }
    let jumps = parts.conduction_from(centre, effect.jumps, inputs.stats);
    parts.tally.jumps += jumps.len() as u32;
    parts.tally.longest_chain = parts.tally.longest_chain.max(jumps.len() as u32);
    parts.requests.extend(jumps.iter().map(|jump| Request::Bolt([jump.from, jump.to])));
    for index in 0..parts.horde.enemies.len() {
        let enemy = &mut parts.horde.enemies[index];
        if let Some((from, strength)) = shock(enemy, centre, radius, &jumps) {
            // Only lightning that has been conducted is stronger than it struck.
            if strength > 1.0 {
                enemy.bared = *inputs.kinds[enemy.kind].monster.hide.bared_seconds;
            }
            let (damage, point) =
                (enemy.hurt(damage * strength, effect.source, &mut parts.tally), enemy.centre);
            enemy.reeling = REELING_SECONDS;
            enemy.interrupt(site.cast.is_some());
            parts.requests.push(Request::Bolt([from, point]));
            parts.events.push(Event::Hit { enemy: enemy.id, point, blow: Blow::Shock, damage });
            let site = Site { from: Some(from), monster: Some(index), ..Site::at(point) };
            trigger(Trigger::Shock, site, parts, inputs);
        }
    }
    let is_from_the_sky = site.monster.is_none() || effect.radius.is_some();
    parts.requests.extend(is_from_the_sky.then_some(Request::SkyBolt(centre)));
}
