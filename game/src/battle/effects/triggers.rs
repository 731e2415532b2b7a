//! Which effects a trigger sets off, and how many of them one tick may have.

use super::{Effect, EffectKind, Place, Site, Trigger, apply::apply};
use crate::{
    battle::{OUTWARD, inputs::Inputs, parts::Parts},
    kit::chance,
};
use serde::{Deserialize, Serialize};

/// Effects in one tick that monsters and arrows set off, and that reach beyond one monster. Any
/// more are skipped, so that no mix of them can stall the game.
const MOST_WIDE_EFFECTS: u32 = 24;
/// Lightning effects in one tick, likewise. Each may run through every stuck arrow.
const MOST_LIGHTNING: u32 = 8;

/// What holds effects back.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Pace {
    /// For each of the plan's effects, the time until which it rests.
    rests: Vec<f64>,
    /// This tick's rolls of chance, wide effects, and lightning effects.
    #[serde(skip)]
    rolls: usize,
    #[serde(skip)]
    wide: u32,
    #[serde(skip)]
    strikes: u32,
}

impl Pace {
    pub fn begin_tick(&mut self) {
        (self.rolls, self.wide, self.strikes) = (0, 0, 0);
    }

    /// A stream of chance that no other effect of this tick has.
    pub fn chance(&mut self, inputs: &Inputs) -> chance::Chance {
        self.rolls += 1;
        inputs.chance(b"luck", self.rolls)
    }

    pub fn allows_lightning(&mut self) -> bool {
        self.strikes += 1;
        self.strikes <= MOST_LIGHTNING
    }

    fn allows(&mut self, effect: &Effect) -> bool {
        let is_wide = effect.radius.is_some()
            || effect.at != Place::Here
            || matches!(effect.kind, EffectKind::Shoot(_) | EffectKind::Beam);
        // These come only a few times a second, whatever the crowd.
        let is_rare = matches!(
            effect.on,
            Trigger::Cast | Trigger::Spell(_) | Trigger::Volley(_) | Trigger::Timer(_)
        );
        if is_rare || !is_wide {
            return true;
        }
        self.wide += 1;
        self.wide <= MOST_WIDE_EFFECTS
    }
}

/// Sets off the defender's effects, and those of the monster that it concerns.
pub fn trigger(on: Trigger, site: Site, parts: &mut Parts, inputs: &Inputs) {
    set_off(|effect| effect.on == on, site, parts, inputs);
    if let Some(index) = site.monster {
        trigger_own(|effect| effect.on == on, index, parts, inputs);
    }
}

/// Sets off some of the defender's effects.
pub fn set_off(wanted: impl Fn(&Effect) -> bool, site: Site, parts: &mut Parts, inputs: &Inputs) {
    let effects = &inputs.plan.effects;
    parts.pace.rests.resize(effects.len(), 0.0);
    for (index, effect) in effects.iter().enumerate().filter(|(_, effect)| wanted(effect)) {
        if parts.pace.rests[index] <= parts.seconds
            && happens(effect, site, parts, inputs)
            && parts.pace.allows(effect)
        {
            parts.pace.rests[index] = parts.seconds + f64::from(effect.rest_seconds);
            apply_at_its_place(effect, site, parts, inputs);
        }
    }
}

/// Sets off some of one monster's: its prefab's, its kind's, and those of its elite trait.
pub fn trigger_own(
    wanted: impl Fn(&Effect) -> bool,
    index: usize,
    parts: &mut Parts,
    inputs: &Inputs,
) {
    let enemy = &parts.horde.enemies[index];
    let site =
        Site { direction: -OUTWARD, monster: Some(index), is_own: true, ..Site::at(enemy.centre) };
    let of_its_prefab = inputs.kinds[enemy.kind].effects(enemy.phase, enemy.wind_up.turn);
    for effect in of_its_prefab.chain(inputs.plan.effects_of(enemy).copied()).filter(wanted) {
        cast(&effect, site, parts, inputs);
    }
}

/// Has one effect happen, if its condition and its chance allow.
pub fn cast(effect: &Effect, site: Site, parts: &mut Parts, inputs: &Inputs) {
    if happens(effect, site, parts, inputs) {
        apply_at_its_place(effect, site, parts, inputs);
    }
}

fn happens(effect: &Effect, site: Site, parts: &mut Parts, inputs: &Inputs) -> bool {
    let monster = site.monster.map(|index| &parts.horde.enemies[index]);
    let holds = |condition| monster.is_some_and(|enemy| enemy.is(condition, inputs.ground));
    if !effect.when.is_none_or(holds) || effect.amount.get(inputs.stats) <= 0.0 {
        return false;
    }
    let percent = effect.chance.get(inputs.stats);
    percent >= 100.0 || chance::between(&mut parts.pace.chance(inputs), 0.0, 100.0) < percent
}

fn apply_at_its_place(effect: &Effect, site: Site, parts: &mut Parts, inputs: &Inputs) {
    match effect.at {
        Place::Here => apply(effect, site, parts, inputs),
        Place::Front => {
            if let Some(index) = parts.horde.front(inputs.ground) {
                let point = parts.horde.enemies[index].centre;
                apply(effect, Site { monster: Some(index), ..Site::at(point) }, parts, inputs);
            }
        }
        Place::Arrows(most) => {
            let posts = parts.arrows.posts(most as usize);
            for (index, &point) in posts.iter().enumerate() {
                let from = Some(posts[index.saturating_sub(1)]);
                apply(effect, Site { from, ..Site::at(point) }, parts, inputs);
            }
        }
    }
}
