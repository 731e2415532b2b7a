//! The `Spell` script, and what each of the three spells does.

use super::{
    Battle, Blow, Cue, Source, Stat, Weather,
    conduction::{Jump, SHOCK_RADIUS, conduct},
    foe::{Foe, traits},
};
use crate::kit::{Arena, FIELD_SIZE, Lightning, PIXELS_PER_UNIT, Point, engine::*};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

const RAIN_REACH: f32 = 1.5;
const RAIN_BURN: f32 = 0.5;
const REELING_SECONDS: f32 = 0.3;
/// Jumps shorter than this, in units, are too small to draw.
const SHORTEST_DRAWN: f32 = 0.15;

/// One of the three spells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum School {
    /// Strikes a circle, and runs on through stuck arrows.
    Lightning,
    /// Burns all that walks in a circle for a few seconds.
    Fire,
    /// Freezes a circle. Arrows hit the frozen harder, and get past their shields.
    Ice,
}

impl School {
    /// In the order of their keys.
    pub const ALL: [Self; 3] = [Self::Lightning, Self::Fire, Self::Ice];

    /// The number that research raises for it.
    pub fn stat(self) -> Stat {
        [Stat::Lightning, Stat::Fire, Stat::Ice][self as usize]
    }
}

/// The cost and the size of one spell. The Battle script says which spell this is.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e18c5b73-4d0a-4962-9b7f-6a2e8c1d5f04")]
#[visit(optional)]
pub struct Spell {
    /// Mana points that a cast takes.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 5.0)]
    pub mana: InheritableVariable<f32>,
    /// Seconds before it can be cast again.
    #[reflect(min_value = 0.1, max_value = 600.0, step = 0.5)]
    pub cooldown_seconds: InheritableVariable<f32>,
    /// The radius of its area at the first tier, in units.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub radius: InheritableVariable<f32>,
    /// Units that each later tier adds to the radius.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.05)]
    pub radius_per_tier: InheritableVariable<f32>,
    /// Times the damage, or the freezing time, that research gives it.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1)]
    pub strength: InheritableVariable<f32>,
    /// Seconds for which fire burns.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub burn_seconds: InheritableVariable<f32>,
}

impl Default for Spell {
    fn default() -> Self {
        Self {
            mana: 35.0.into(),
            cooldown_seconds: 3.0.into(),
            radius: 1.0.into(),
            radius_per_tier: 0.2.into(),
            strength: 1.0.into(),
            burn_seconds: 5.0.into(),
        }
    }
}

impl ScriptTrait for Spell {}

/// A patch of burning ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Blaze {
    pub centre: Point,
    pub radius: f32,
    damage: f32,
    pub seconds_left: f32,
}

impl Blaze {
    /// Whether a monster stands in it.
    pub fn burns(&self, foe: &Foe) -> bool {
        !foe.is(traits::FLIES) && foe.is_within(self.centre, self.radius)
    }
}

impl Battle {
    /// A spell's settings and its radius, if the defender knows it.
    pub fn spell<'a>(&self, graph: &'a Graph, school: School) -> Option<(&'a Spell, f32)> {
        let later_tiers = self.plan()?.loadout.tiers[school as usize].checked_sub(1)?;
        let spell = script::<Spell>(
            graph,
            *[&self.lightning, &self.fire, &self.ice][school as usize].get_value_ref(),
        )?;
        Some((spell, *spell.radius + *spell.radius_per_tier * later_tiers as f32))
    }

    /// Whether a spell is known, paid for and off its cooldown.
    pub fn can_cast(&self, graph: &Graph, school: School) -> bool {
        self.cooldown(school) == 0.0
            && self.spell(graph, school).is_some_and(|(spell, _)| *spell.mana <= self.mana())
    }

    /// The jumps, as pairs of points, that lightning struck at a point would make now.
    pub fn conduction_from(&self, point: Point) -> impl Iterator<Item = [Point; 2]> {
        self.jumps(point).into_iter().map(|jump| [jump.from, jump.to])
    }

    pub(super) fn jumps(&self, point: Point) -> Vec<Jump> {
        let wet = if self.weather() == Weather::Rain { RAIN_REACH } else { 1.0 };
        conduct(
            point,
            self.state.stuck.iter().map(|arrow| arrow.point),
            self.stat(Stat::Conduction) * wet / PIXELS_PER_UNIT,
        )
    }

    pub(super) fn cast(&mut self, graph: &mut Graph, school: School, point: Point) {
        let Some((spell, radius)) =
            self.spell(graph, school).filter(|_| self.can_cast(graph, school))
        else {
            return;
        };
        let strength = *spell.strength * self.stat(school.stat());
        let burn_seconds =
            *spell.burn_seconds * if self.weather() == Weather::Rain { RAIN_BURN } else { 1.0 };
        self.cue(Cue::Cast { school, centre: point, radius });
        let state = &mut *self.state;
        state.mana -= *spell.mana;
        state.tally.mana_spent[school as usize] += *spell.mana;
        state.cooldowns[school as usize] = *spell.cooldown_seconds;
        match school {
            School::Lightning => self.strike(graph, point, radius, strength),
            School::Fire => state.blazes.push(Blaze {
                centre: point,
                radius,
                damage: strength,
                seconds_left: burn_seconds,
            }),
            School::Ice => {
                for foe in state.foes.iter_mut().filter(|foe| foe.is_within(point, radius)) {
                    foe.frozen = foe.frozen.max(strength / foe.weight.max(1.0).sqrt());
                    foe.interrupt();
                }
            }
        }
    }

    fn strike(&mut self, graph: &mut Graph, point: Point, radius: f32, damage: f32) {
        let jumps = self.jumps(point);
        let state = &mut *self.state;
        state.tally.jumps += jumps.len() as u32;
        let mut bolts: Vec<_> = jumps.iter().map(|jump| (*self.jump, jump.from, jump.to)).collect();
        for index in 0..state.foes.len() {
            let state = &mut *self.state;
            let foe = &mut state.foes[index];
            if let Some((from, strength)) = shock(foe, point, radius, &jumps) {
                let damage = damage * strength;
                foe.hurt(damage, Source::Lightning, &mut state.tally);
                foe.reeling = REELING_SECONDS;
                foe.interrupt();
                let (monster, point) = (foe.node.into(), foe.centre);
                bolts.push((*self.jump, from, point));
                self.cue(Cue::Hit { monster, point, blow: Blow::Shock, damage });
            }
        }
        bolts.push((*self.lightning, Point::new(point.x * 0.85, FIELD_SIZE.y / 2.0 + 0.2), point));
        for (look, from, to) in
            bolts.into_iter().filter(|(_, from, to)| (to - from).norm() > SHORTEST_DRAWN)
        {
            // A look with a bad setting draws nothing; `check` and the editor say why.
            script::<Lightning>(graph, look)
                .cloned()
                .map(|style| Arena::strike(graph, style, from, to));
        }
    }

    pub(super) fn burn(&mut self, seconds: f32) {
        let state = &mut *self.state;
        state.blazes.retain_mut(|blaze| {
            for foe in state.foes.iter_mut().filter(|foe| blaze.burns(foe)) {
                foe.hurt(blaze.damage * seconds, Source::Fire, &mut state.tally);
            }
            blaze.seconds_left -= seconds;
            blaze.seconds_left > 0.0
        });
    }
}

/// Where lightning reaches a foe from, and how strongly: by the strongest live arrow that is near
/// it, or else straight from the strike.
pub fn shock(foe: &Foe, strike: Point, radius: f32, jumps: &[Jump]) -> Option<(Point, f32)> {
    let near = jumps.iter().filter(|jump| foe.is_within(jump.to, SHOCK_RADIUS));
    let conducted =
        near.max_by(|a, b| a.strength.total_cmp(&b.strength)).map(|jump| (jump.to, jump.strength));
    conducted
        .or((foe.is_within(strike, radius) && !foe.is(traits::EATS_LIGHTNING))
            .then_some((strike, 1.0)))
}
