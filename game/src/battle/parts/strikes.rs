//! What the hits that the kit has found do.

use super::Parts;
use crate::{
    battle::{
        Blow, Event, OUTWARD, Source, Stat, Trigger,
        effects::{Site, trigger},
        events::Request,
        inputs::{Inputs, Strike, Striker},
    },
    kit::chance::{Chance, between},
};

/// Times the damage that an arrow does to a frozen monster.
const SHATTER: f32 = 1.5;
/// A monster reels for this long when hits on its weak point break its special off.
const STAGGER_SECONDS: f32 = 0.8;

impl Parts {
    /// A tick's first step: the hits that the kit found in the last one.
    pub fn take_strikes(&mut self, strikes: &[Strike], inputs: &Inputs) {
        self.pace.begin_tick();
        self.stopped.clear();
        let mut chance = inputs.chance(b"crit", 0);
        for strike in strikes {
            let Strike { enemy: id, point, damage, .. } = *strike;
            match strike.by {
                Striker::Monster(kind) => self.hurt_wall(damage, point, kind, inputs),
                Striker::Downed => {
                    self.tally.shot_down += 1;
                    self.events.push(Event::ShotDown(point));
                }
                _ => {}
            }
            let Some(index) = self.horde.index_of(id) else { continue };
            let enemy = &mut self.horde.enemies[index];
            match strike.by {
                Striker::Monster(_) | Striker::Downed => {}
                // A piercing arrow may have gone on, in the same tick, past a shield that stops it.
                Striker::Arrow { pool, bullet, .. } if self.stopped.contains(&(pool, bullet)) => {}
                Striker::Arrow { pool, bullet, spent } => {
                    if self.arrow_hit(index, strike, spent, &mut chance, inputs) {
                        self.stopped.insert((pool, bullet));
                        self.requests.push(Request::Stop { pool, bullet });
                    }
                }
                // A shot can come from behind, where no shield is.
                Striker::Shot(_)
                    if enemy.blocks_arrows() && strike.direction.dot(&OUTWARD) > 0.0 =>
                {
                    self.events.push(Event::Hit { enemy: id, point, blow: Blow::Blocked, damage })
                }
                Striker::Shot(source) => {
                    let damage = enemy.hurt(damage, source, &mut self.tally);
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
        let mut damage = strike.damage * (factor * if enemy.frozen > 0.0 { SHATTER } else { 1.0 });
        let (blocked, was_alive) = (enemy.blocks_arrows(), enemy.is_alive());
        let is_weak = enemy.is_aimed_at;
        if !blocked && was_alive {
            let hide = &inputs.kinds[enemy.kind].monster.hide;
            damage *= if is_weak { *hide.weak_factor } else { 1.0 };
            damage = enemy.hurt(damage, Source::ARROWS, &mut self.tally);
            enemy.flinch();
            self.tally.criticals += u32::from(critical);
            self.tally.weak_hits += u32::from(is_weak);
            if is_weak && enemy.wind_up.take_weak_hit() {
                enemy.reeling = STAGGER_SECONDS;
                self.events.push(Event::Staggered(self.arrows.aim));
            }
        }
        let blow = match (blocked || enemy.is_proof(), critical || is_weak) {
            (true, _) => Blow::Blocked,
            (_, true) => Blow::Critical,
            _ => Blow::Plain,
        };
        self.events.push(Event::Hit { enemy: enemy.id, point, blow, damage });
        if blocked || spent {
            // A hit box has corners that the picture does not fill, so the arrow sinks well in.
            let sunk =
                direction * enemy.radius * if blocked { 0.2 } else { between(chance, 0.3, 0.8) };
            self.arrows.stick(point + sunk, direction, Some(enemy), stats.get(Stat::StuckSeconds));
        }
        if blocked {
            trigger(Trigger::Landing, Site { direction, ..Site::at(point) }, self, inputs);
        } else if was_alive {
            let site = Site { direction, monster: Some(index), ..Site::at(point) };
            trigger(Trigger::Hit, site, self, inputs);
            if critical {
                trigger(Trigger::Critical, site, self, inputs);
            }
        }
        blocked
    }
}
