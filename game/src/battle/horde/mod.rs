//! The monsters on the field: bringing them on, moving them in the order that they came, and
//! taking them off.

mod ailment;
mod elite;
mod enemy;
mod hide;
mod kind;
mod monster;
mod special;

pub use ailment::Ailment;
pub use elite::Elite;
pub use enemy::{Enemy, Moves, POSES, Traits};
pub use hide::Hide;
pub use kind::Kind;
pub use monster::Monster;
pub use special::{Special, WindUp};

use super::{Event, Group, Stat, Tally, inputs::Inputs, waves::Due};
use crate::kit::{Point, chance};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With this many on the field, the dying included, more wait to come on.
pub const MOST_MONSTERS: usize = 600;

/// Where things are along the field, as gaps from the wall.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Ground {
    pub wall: Point,
    /// The right edge of the field.
    pub edge: f32,
    pub moat: (f32, f32),
    /// The world Y of its two edges.
    pub far_y: f32,
    pub near_y: f32,
}

/// Monsters that are summoned or split off. They drop no gold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Brood {
    pub kind: usize,
    pub count: u32,
    pub gap: f32,
    pub lane: f32,
    /// How far from there each may be.
    pub spread: f32,
    pub toughness: f32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Horde {
    /// In the order that they came, which is that of their ids.
    pub enemies: Vec<Enemy>,
    last_id: u32,
    waiting: VecDeque<Brood>,
}

impl Horde {
    pub fn has_room(&self) -> bool {
        self.enemies.len() < MOST_MONSTERS
    }

    pub fn living(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.is_alive())
    }

    /// Whether none is alive, and none is waiting to come on.
    pub fn is_beaten(&self) -> bool {
        self.waiting.is_empty() && self.living().next().is_none()
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }

    /// The living monster on the field that is nearest to the wall.
    pub fn front(&self, ground: Ground) -> Option<usize> {
        let on_the_field = |(_, enemy): &(_, &Enemy)| enemy.is_alive() && enemy.gap < ground.edge;
        let enemies = self.enemies.iter().enumerate().filter(on_the_field);
        enemies.min_by(|a, b| a.1.gap.total_cmp(&b.1.gap)).map(|(index, _)| index)
    }

    /// Brings on a wave's monster, from beyond the field's edge or out of the ground.
    pub fn admit(&mut self, Due { group, across, bounty }: Due, inputs: &Inputs) {
        let Group { kind, elite, from, health, .. } = group;
        let Ground { edge, far_y, near_y, .. } = inputs.ground;
        let (gap, lane) = (
            from.map_or(edge + inputs.kinds[kind].half_width * 0.7, |from| edge * from),
            far_y + (near_y - far_y) * across,
        );
        let toughness = inputs.plan.toughness;
        let enemy = Enemy { kind, elite, gap, lane, toughness, bounty, ..Enemy::default() };
        self.add(enemy, health.unwrap_or(1.0), inputs);
    }

    /// Brings on a brood, at once or as there is room.
    pub fn summon(&mut self, brood: Brood, inputs: &Inputs) {
        self.waiting.push_back(brood);
        self.admit_broods(inputs);
    }

    pub fn admit_broods(&mut self, inputs: &Inputs) {
        while self.has_room()
            && let Some(mut brood) = self.waiting.pop_front()
        {
            let mut chance = inputs.chance(b"eggs", self.enemies.len());
            let mut stray = || chance::either_way(&mut chance, brood.spread);
            while brood.count > 0 && self.has_room() {
                let Brood { kind, toughness, .. } = brood;
                let gap = (brood.gap + stray()).max(0.3);
                let lane =
                    (brood.lane + stray()).min(inputs.ground.far_y).max(inputs.ground.near_y);
                self.add(Enemy { kind, gap, lane, toughness, ..Enemy::default() }, 1.0, inputs);
                brood.count -= 1;
            }
            if brood.count > 0 {
                self.waiting.push_front(brood);
            }
        }
    }

    fn add(&mut self, mut enemy: Enemy, health: f32, inputs: &Inputs) {
        let (kind, mut chance) =
            (&inputs.kinds[enemy.kind], inputs.chance(b"born", self.enemies.len()));
        self.last_id += 1;
        enemy.id = self.last_id;
        enemy.shyness = chance::between(&mut chance, 0.0, 0.3);
        enemy.walked = chance::between(&mut chance, 0.0, 10.0);
        let elite = inputs.plan.elite(&enemy);
        enemy.full_health = *kind.monster.health * enemy.toughness * elite.health * health;
        enemy.health = enemy.full_health;
        enemy.place(kind, elite, inputs.ground, 0.0);
        self.enemies.push(enemy);
    }

    /// The factors on speed that a tick has: the weather's, and the share that the moat takes.
    pub fn footing(inputs: &Inputs) -> (f32, f32) {
        (inputs.stats.get(Stat::MonsterSpeed), inputs.stats.get(Stat::Moat) / 100.0)
    }

    /// One monster's tick.
    pub fn step(
        &mut self,
        index: usize,
        (wind, moat): (f32, f32),
        inputs: &Inputs,
        tally: &mut Tally,
        events: &mut Vec<Event>,
    ) -> Moves {
        let (enemy, Inputs { ground, seconds, .. }) = (&mut self.enemies[index], *inputs);
        for ailment in [enemy.poisoned, enemy.burning].into_iter().filter(Ailment::holds) {
            enemy.hurt(ailment.amount() * seconds, ailment.source, tally);
        }
        if !enemy.is_alive() {
            return Moves::default();
        }
        let wading = !enemy.traits.flies && (ground.moat.0..ground.moat.1).contains(&enemy.gap);
        let (kind, slowed) = (&inputs.kinds[enemy.kind], if wading { moat } else { 0.0 });
        tally.moat_seconds += slowed * seconds;
        tally.frozen_seconds += enemy.frozen.min(seconds);
        let elite = inputs.plan.elite(enemy);
        let footing = wind * (1.0 - slowed) * elite.speed;
        let was_off = enemy.gap >= ground.edge - enemy.radius;
        let moves = enemy.act(&kind.monster, seconds, footing, ground.edge);
        enemy.place(kind, elite, ground, seconds);

        let Enemy { centre, radius, .. } = *enemy;
        let comes_on = enemy.traits.boss && was_off && enemy.gap < ground.edge - radius;
        events.extend((moves.new_phases > 0 || comes_on).then_some(Event::Roar { centre, radius }));
        events.extend((moves.warning && enemy.traits.boss).then_some(Event::Warning(centre)));
        events.extend(
            (moves.special && *kind.monster.special(enemy.wind_up.turn).heals == 0.0)
                .then_some(Event::Throw(centre)),
        );
        moves
    }

    /// Pays for a monster if it has just died. Says whether it has.
    pub fn count_death(
        &mut self,
        index: usize,
        tally: &mut Tally,
        events: &mut Vec<Event>,
    ) -> bool {
        let enemy = &mut self.enemies[index];
        let is_new = !enemy.is_alive() && !std::mem::replace(&mut enemy.counted, true);
        if is_new {
            let Enemy { centre, radius, bounty: gold, .. } = *enemy;
            (tally.kills, tally.gold) = (tally.kills + 1, tally.gold + gold);
            tally.death_gaps += enemy.gap;
            tally.elites += u32::from(enemy.elite.is_some());
            events.push(Event::Death { centre, radius, boss: enemy.traits.boss, gold });
        }
        is_new
    }

    /// Lets the dead topple and go.
    pub fn clear_the_dead(&mut self, seconds: f32) {
        self.enemies.retain_mut(|enemy| {
            enemy.dead_for += if enemy.counted { seconds } else { 0.0 };
            enemy.gone() < 1.0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::parts::tests::Setup;

    #[test]
    fn a_brood_that_has_no_room_waits_and_the_horde_is_not_beaten_until_it_has_come() {
        let (setup, mut horde, mut tally) = (Setup::default(), Horde::default(), Tally::default());
        let brood =
            Brood { kind: 0, count: 1500, gap: 5.0, lane: 0.0, spread: 0.5, toughness: 1.0 };
        horde.summon(brood, &setup.inputs());
        let mut crowds = Vec::new();
        while !horde.is_beaten() {
            horde.admit_broods(&setup.inputs());
            crowds.push(horde.living().count());
            for index in 0..horde.enemies.len() {
                horde.enemies[index].health = 0.0;
                assert!(horde.count_death(index, &mut tally, &mut Vec::new()));
            }
            horde.clear_the_dead(1.0);
        }
        assert_eq!((&crowds[..], tally.kills), (&[600, 600, 300][..], 1500));
    }
}
