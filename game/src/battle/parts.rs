//! The battle's parts together, and the order of one tick.

use super::{
    Action, Blow, Effect, Event, OUTWARD, Plan, Source, Stat, Tally, Trigger,
    arrows::Arrows,
    effects::{Site, apply},
    events::Request,
    horde::Horde,
    inputs::{BOW_POOL, Inputs, Strike, Striker},
    spells::{Fires, Spells},
    stats::Stats,
    wall::Wall,
    waves::Waves,
};
use crate::kit::{
    Bullet, BulletId, Command, Point,
    chance::{Chance, between},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Times the damage that an arrow does to a frozen monster.
const SHATTER: f32 = 1.5;

/// How a battle stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It goes on.
    #[default]
    Running,
    /// Every wave is slain.
    Won,
    /// The wall is down.
    Lost,
}

/// All of a battle's state that is not in a node. Its hash covers every field that is serialised.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Parts {
    pub waves: Waves,
    pub horde: Horde,
    pub arrows: Arrows,
    pub spells: Spells,
    pub fires: Fires,
    pub wall: Wall,
    pub tally: Tally,
    pub outcome: Outcome,
    seconds: f64,
    /// What this tick has given so far.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    pub requests: Vec<Request>,
    /// This tick's rolls of chance, its lightning effects, and the arrows that shields have stopped.
    #[serde(skip)]
    pub rolls: usize,
    #[serde(skip)]
    pub strikes: u32,
    #[serde(skip)]
    stopped: BTreeSet<(usize, BulletId)>,
}

impl Parts {
    pub fn new(plan: &Plan, stats: &Stats) -> Self {
        let mut parts = Self {
            waves: Waves::new(plan),
            spells: Spells::new(plan, stats),
            wall: Wall::new(stats.get(Stat::Wall)),
            ..Self::default()
        };
        parts.tally.mana_spent = vec![0.0; plan.spells.len()];
        parts
    }

    /// A tick's first step: the hits that the kit found in the last one.
    pub fn take_strikes(&mut self, strikes: &[Strike], inputs: &Inputs) {
        (self.rolls, self.strikes) = (0, 0);
        self.stopped.clear();
        let mut chance = inputs.chance(b"crit", 0);
        for strike in strikes {
            let Some(id) = strike.enemy else {
                self.wall.strike(strike.damage, strike.point, &mut self.events);
                continue;
            };
            let Some(index) = self.horde.index_of(id) else { continue };
            let (enemy, Strike { point, damage, .. }) = (&mut self.horde.enemies[index], *strike);
            match strike.by {
                // A piercing arrow may have gone on, in the same tick, past a shield that stops it.
                Striker::Arrow { pool, bullet, .. } if self.stopped.contains(&(pool, bullet)) => {}
                Striker::Arrow { pool, bullet, spent } => {
                    if self.arrow_hit(index, strike, spent, &mut chance, inputs) {
                        self.stopped.insert((pool, bullet));
                        self.requests.push(Request::Stop { pool, bullet });
                    }
                }
                Striker::Shot(_) if enemy.blocks_arrows() => {
                    self.events.push(Event::Hit { enemy: id, point, blow: Blow::Blocked, damage })
                }
                Striker::Shot(source) => {
                    enemy.hurt(damage, source, &mut self.tally);
                    enemy.flinch();
                    self.events.push(Event::Hit { enemy: id, point, blow: Blow::Plain, damage });
                }
                Striker::Bolt(source) => {
                    enemy.hurt(damage, source, &mut self.tally);
                    self.events.push(Event::Arc(point));
                }
            }
        }
    }

    /// Says whether a shield stopped it.
    fn arrow_hit(
        &mut self,
        index: usize,
        strike: &Strike,
        spent: bool,
        chance: &mut Chance,
        inputs: &Inputs,
    ) -> bool {
        let (enemy, stats) = (&mut self.horde.enemies[index], inputs.stats);
        let Strike { point, direction, .. } = *strike;
        let critical = between(chance, 0.0, 100.0) < stats.get(Stat::Critical);
        let factor = if critical { stats.get(Stat::CriticalFactor) } else { 1.0 };
        let damage = strike.damage * (factor * if enemy.frozen > 0.0 { SHATTER } else { 1.0 });
        let (blocked, was_alive) = (enemy.blocks_arrows(), enemy.is_alive());
        let blow = match (blocked, critical) {
            (true, _) => Blow::Blocked,
            (_, true) => Blow::Critical,
            _ => Blow::Plain,
        };
        self.events.push(Event::Hit { enemy: enemy.id, point, blow, damage });
        if !blocked && was_alive {
            enemy.hurt(damage, Source::ARROWS, &mut self.tally);
            enemy.flinch();
            self.tally.criticals += u32::from(critical);
        }
        if blocked || spent {
            // A hit box has corners that the picture does not fill, so the arrow sinks well in.
            let sunk =
                direction * enemy.radius * if blocked { 0.2 } else { between(chance, 0.3, 0.8) };
            self.arrows.stick(point + sunk, direction, Some(enemy), stats.get(Stat::StuckSeconds));
        }
        if blocked {
            self.trigger(Trigger::Landing, Site { direction, ..Site::at(point) }, inputs);
        } else if was_alive {
            self.trigger(
                Trigger::Hit,
                Site { direction, monster: Some(index), ..Site::at(point) },
                inputs,
            );
        }
        blocked
    }

    /// Its second: each order that is due.
    pub fn obey(&mut self, action: Action, inputs: &Inputs) {
        match action {
            Action::Bow(command) => {
                if let Command::Aim(point) = command {
                    self.arrows.aim = point;
                }
                self.requests.push(Request::Bow(command));
            }
            Action::Cast(spell, point) => {
                let Some(status) = self.spells.pay(spell, inputs.plan, inputs.stats) else {
                    return;
                };
                self.tally.mana_spent[spell] += status.mana;
                let site = Site { cast: Some(status.radius), ..Site::at(point) };
                inputs.plan.spells[spell]
                    .effects
                    .iter()
                    .for_each(|effect| apply(effect, site, self, inputs));
                self.trigger(Trigger::Cast, site, inputs);
            }
        }
    }

    /// Its third: time passes for waves, fires, monsters and mana, and the battle may be decided.
    pub fn advance(&mut self, inputs: &Inputs) {
        let Inputs { plan, kinds, seconds, .. } = *inputs;
        let begun = self.waves.begun as usize;
        self.waves.pass(seconds, plan, kinds, || inputs.chance(b"wave", begun), &mut self.events);
        self.horde.admit_broods(inputs);
        while self.horde.has_room()
            && let Some(due) = self.waves.next_due(plan)
        {
            self.horde.admit(due, inputs);
        }
        let (before, now) = (self.seconds, self.seconds + f64::from(seconds));
        self.seconds = now;
        for effect in plan.effects.iter().filter(|effect| effect.is_due(before, now)) {
            apply(effect, Site::at(self.arrows.aim), self, inputs);
        }
        self.fires.burn(seconds, &mut self.horde.enemies, &mut self.tally);
        self.move_monsters(inputs);
        self.count_deaths(inputs);
        self.spells.recover(seconds, inputs.stats);

        self.tally.most_monsters = self.tally.most_monsters.max(self.horde.living().count() as u32);
        self.outcome = match self.wall.has_fallen() {
            true => Outcome::Lost,
            false if self.waves.are_over(plan) && self.horde.is_beaten() => Outcome::Won,
            false => return,
        };
        self.requests.push(Request::Bow(Command::Cancel));
        self.events.push(Event::Ended(self.outcome));
    }

    fn move_monsters(&mut self, inputs: &Inputs) {
        let footing = Horde::footing(inputs);
        for index in 0..self.horde.enemies.len() {
            let before = self.horde.enemies[index].age;
            let moves = self.horde.step(index, footing, inputs, &mut self.tally, &mut self.events);
            let enemy = &self.horde.enemies[index];
            let (kind, now) = (enemy.kind, enemy.age);
            if moves.blow {
                let point = enemy.centre - OUTWARD * enemy.gap;
                self.wall.strike(*inputs.kinds[kind].monster.blow, point, &mut self.events);
            }
            if moves.special {
                self.trigger_own(index, |effect| effect.on == Trigger::Cast, inputs);
            }
            if inputs.plan.monster_effects.get(kind).is_some_and(|effects| !effects.is_empty()) {
                self.trigger_own(index, |effect| effect.is_due(before, now), inputs);
            }
        }
    }

    /// A death's effects may kill again, so this goes round until none has.
    fn count_deaths(&mut self, inputs: &Inputs) {
        let mut counted = None;
        while counted.replace(self.tally.kills) != Some(self.tally.kills) {
            for index in 0..self.horde.enemies.len() {
                if self.horde.count_death(index, &mut self.tally, &mut self.events) {
                    let site =
                        Site { monster: Some(index), ..Site::at(self.horde.enemies[index].centre) };
                    self.trigger(Trigger::Kill, site, inputs);
                }
            }
        }
    }

    /// Its last, which goes on after the battle is decided: the dead go, and arrows land.
    pub fn settle(&mut self, flying: impl Iterator<Item = Bullet>, inputs: &Inputs) {
        self.horde.clear_the_dead(inputs.seconds);
        let flying = flying.filter(|arrow| !self.stopped.contains(&(BOW_POOL, arrow.id)));
        for arrow in self.arrows.land(flying, inputs.bow, inputs.overshoot, inputs.ground.far_y) {
            let (point, direction) =
                (arrow.position, arrow.velocity.try_normalize(0.0).unwrap_or(Point::x()));
            self.requests.push(Request::Stop { pool: BOW_POOL, bullet: arrow.id });
            self.events.push(Event::Landed(point));
            self.arrows.stick(point, direction, None, inputs.stats.get(Stat::StuckSeconds));
            if self.outcome == Outcome::Running {
                self.trigger(Trigger::Landing, Site { direction, ..Site::at(point) }, inputs);
            }
        }
        self.arrows.age(inputs.seconds, &self.horde);
        if self.outcome != Outcome::Running {
            self.horde
                .enemies
                .iter_mut()
                .for_each(|enemy| (enemy.flash, enemy.reeling) = (0.0, 0.0));
        }
    }

    /// Sets off the defender's effects, and those of the monster that it concerns.
    fn trigger(&mut self, on: Trigger, site: Site, inputs: &Inputs) {
        for effect in inputs.plan.effects.iter().filter(|effect| effect.on == on) {
            apply(effect, site, self, inputs);
        }
        if let Some(index) = site.monster {
            self.trigger_own(index, |effect| effect.on == on, inputs);
        }
    }

    fn trigger_own(&mut self, index: usize, wanted: impl Fn(&Effect) -> bool, inputs: &Inputs) {
        let enemy = &self.horde.enemies[index];
        let site = Site {
            direction: -OUTWARD,
            monster: Some(index),
            is_own: true,
            ..Site::at(enemy.centre)
        };
        let more = inputs.plan.monster_effects.get(enemy.kind).into_iter().flatten().copied();
        for effect in inputs.kinds[enemy.kind].effects(enemy.phase).chain(more).filter(wanted) {
            apply(&effect, site, self, inputs);
        }
    }
}

#[cfg(test)]
pub mod tests;
