//! The battle's parts together, and the order of one tick.

mod strikes;

use super::{
    Action, Event, OUTWARD, Plan, Stat, Tally, Trigger,
    arrows::Arrows,
    effects::{Pace, Site, cast, set_off, trigger, trigger_own},
    events::Request,
    horde::Horde,
    inputs::{BOW_POOL, Inputs},
    spells::{Jump, Patches, Spells, conduct},
    stats::Stats,
    wall::Wall,
    waves::Waves,
};
use crate::kit::{Bullet, BulletId, Command, PIXELS_PER_UNIT, Point};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Units in front of the bow at which a volley's effects happen.
const MUZZLE: f32 = 0.6;
/// Whether monsters have stepped on arrows is looked at once in this many ticks.
const TICKS_A_TREAD: u32 = 4;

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
    pub patches: Patches,
    pub wall: Wall,
    pub tally: Tally,
    pub outcome: Outcome,
    pub pace: Pace,
    pub seconds: f64,
    /// What this tick has given so far.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    pub requests: Vec<Request>,
    /// The arrows that shields have stopped in it.
    #[serde(skip)]
    stopped: BTreeSet<(usize, BulletId)>,
}

impl Parts {
    pub fn new(plan: &Plan, stats: &Stats) -> Self {
        let mut parts = Self {
            waves: Waves::new(plan),
            spells: Spells::new(plan, stats),
            wall: Wall::new(stats.get(Stat::Wall), plan.wall_lost),
            ..Self::default()
        };
        parts.tally.mana_spent = vec![0.0; plan.spells.len()];
        parts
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
                self.tally.casts += 1;
                for effect in &inputs.plan.spells[spell].effects {
                    cast(effect, site, self, inputs);
                }
                trigger(Trigger::Cast, site, self, inputs);
                trigger(Trigger::Spell(spell), site, self, inputs);
            }
        }
    }

    /// Its third: time passes for waves, patches, monsters and mana, and the battle may be decided.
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
        set_off(|effect| effect.is_due(before, now), Site::at(self.arrows.aim), self, inputs);
        self.follow_the_bow(inputs);
        self.patches.pass(seconds, &mut self.horde.enemies, &mut self.tally);
        self.move_monsters(inputs);
        self.tread_on_arrows(inputs);
        self.count_deaths(inputs);
        self.spells.recover(seconds, inputs.stats);

        self.tally.note_crowd(self.horde.living());
        self.tally.most_stuck = self.tally.most_stuck.max(self.arrows.stuck.len() as u32);
        self.outcome = match self.wall.has_fallen() {
            true => Outcome::Lost,
            false if self.waves.are_over(plan) && self.horde.is_beaten() => Outcome::Won,
            false => return,
        };
        self.requests.push(Request::Bow(Command::Cancel));
        self.events.push(Event::Ended(self.outcome));
    }

    fn follow_the_bow(&mut self, inputs: &Inputs) {
        let (before, now) =
            (std::mem::replace(&mut self.tally.volleys, inputs.volleys), inputs.volleys);
        if before < now {
            let is_due = |every: u32| before / u64::from(every) < now / u64::from(every);
            let site = Site { direction: inputs.aim, ..Site::at(inputs.bow + inputs.aim * MUZZLE) };
            set_off(
                |effect| matches!(effect.on, Trigger::Volley(every) if is_due(every)),
                site,
                self,
                inputs,
            );
        }
    }

    fn tread_on_arrows(&mut self, inputs: &Inputs) {
        if inputs.tick.is_multiple_of(TICKS_A_TREAD)
            && inputs.plan.effects.iter().any(|effect| effect.on == Trigger::Step)
        {
            for (point, index) in self.arrows.tread(&self.horde.enemies) {
                trigger(
                    Trigger::Step,
                    Site { monster: Some(index), ..Site::at(point) },
                    self,
                    inputs,
                );
            }
        }
    }

    fn move_monsters(&mut self, inputs: &Inputs) {
        let footing = Horde::footing(inputs);
        for index in 0..self.horde.enemies.len() {
            let before = self.horde.enemies[index].age;
            let moves = self.horde.step(index, footing, inputs, &mut self.tally, &mut self.events);
            self.horde.enemies[index].see(self.arrows.aim);
            let enemy = &self.horde.enemies[index];
            let (kind, now) = (enemy.kind, enemy.age);
            let has_timer = inputs.plan.effects_of(enemy).any(|effect| effect.is_due(before, now));
            if moves.blow {
                let point = enemy.centre - OUTWARD * enemy.gap;
                self.hurt_wall(
                    *inputs.kinds[kind].monster.blow * enemy.size(),
                    point,
                    Some(kind),
                    inputs,
                );
            }
            if moves.special {
                trigger_own(|effect| effect.on == Trigger::Cast, index, self, inputs);
            }
            if has_timer {
                trigger_own(|effect| effect.is_due(before, now), index, self, inputs);
            }
        }
    }

    /// A death's effects may kill again, so this goes round until none has.
    fn count_deaths(&mut self, inputs: &Inputs) {
        let (mut counted, before) = (None, self.tally.kills);
        while counted.replace(self.tally.kills) != Some(self.tally.kills) {
            for index in 0..self.horde.enemies.len() {
                if self.horde.count_death(index, &mut self.tally, &mut self.events) {
                    let site =
                        Site { monster: Some(index), ..Site::at(self.horde.enemies[index].centre) };
                    trigger(Trigger::Kill, site, self, inputs);
                }
            }
        }
        self.tally.most_kills = self.tally.most_kills.max(self.tally.kills - before);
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
                trigger(Trigger::Landing, Site { direction, ..Site::at(point) }, self, inputs);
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

    /// Ten for each monster slain, and for each hundredth of the wall that stands.
    pub fn score(&self) -> u32 {
        let standing = (self.wall.health / self.wall.full_health * 100.0).ceil() as u32;
        self.tally.kills.saturating_add(standing).saturating_mul(10)
    }

    /// A blow to the wall, by a kind of monster.
    pub fn hurt_wall(&mut self, damage: f32, point: Point, by: Option<usize>, inputs: &Inputs) {
        let lost = self.wall.strike(damage, point, &mut self.events);
        self.tally.add_harm(by, lost);
        trigger(Trigger::Wall, Site::at(point), self, inputs);
    }

    /// The first jumps that lightning struck at a point would make now.
    pub fn conduction_from(&self, point: Point, most: u32, stats: &Stats) -> Vec<Jump> {
        let arrows = self.arrows.stuck_points().map(Into::into);
        let reach = stats.get(Stat::Conduction) / PIXELS_PER_UNIT;
        conduct(point, arrows.chain(self.patches.conductors()), reach).take(most as usize).collect()
    }
}

#[cfg(test)]
pub mod tests;
