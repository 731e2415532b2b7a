//! A stand-in for a player. It gives a player's orders, a quarter of a second after it sees the
//! need, and its aim is a few degrees off.

use super::{
    Battle, Deed, Order, School,
    foe::{Foe, traits},
    spells::shock,
};
use crate::kit::{
    Arena, BulletPool, Command, FIELD_SIZE, Placement, Point, chance::either_way, direction,
    engine::*, heading,
};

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

impl Battle {
    pub(super) fn run_bot(&mut self, graph: &Graph) -> Option<()> {
        let (spells, tick) = (self.state.bot_spells?, self.state.tick);
        if !tick.is_multiple_of(TICKS_BETWEEN_AIMS) {
            return None;
        }
        let bow = Placement::of(graph, *self.bow)?.origin;
        let mut chance = Arena::of(graph)?.chance(b"bot ", 0);
        let mut roughly = |point: Point| {
            bow + direction(heading(point - bow) + either_way(&mut chance, AIM_ERROR_DEGREES))
                * (point - bow).norm()
        };

        let mut seen: Vec<_> = self
            .state
            .foes
            .iter()
            .filter(|foe| foe.is_alive() && foe.centre.x.abs() < FIELD_SIZE.x / 2.0)
            .collect();
        seen.sort_by(|a, b| seconds_to_spare(a).total_cmp(&seconds_to_spare(b)));
        let mut deeds = Vec::new();
        // With lightning ready and time to spare, it lays arrows all through the crowd.
        let laying = spells[0]
            && self.can_cast(graph, School::Lightning)
            && seen.first().is_some_and(|foe| seconds_to_spare(foe) > CALM_SECONDS);
        let target = match laying {
            true => seen.get((tick / TICKS_BETWEEN_SPELLS) as usize * 7 % seen.len()),
            false => seen
                .iter()
                .find(|foe| !foe.blocks_arrows() || foe.gap < 1.0 && seen.len() < 4)
                .or(seen.first()),
        };
        if let Some(foe) = target {
            let speed = *script::<BulletPool>(graph, self.arrows(graph)?)?.speed;
            let meeting =
                foe.centre + foe.velocity * (REACTION_SECONDS + (foe.centre - bow).norm() / speed);
            deeds.push(Deed::Bow(Command::Aim(roughly(meeting))));
        }
        if tick == 0 {
            deeds.push(Deed::Bow(Command::Press));
        }
        if tick.is_multiple_of(TICKS_BETWEEN_SPELLS) {
            let ready = School::ALL
                .into_iter()
                .filter(|&school| spells[school as usize] && self.can_cast(graph, school));
            let best = ready
                .filter_map(|school| Some((school, self.best_place(graph, school, &seen)?)))
                .max_by(|a, b| a.1.0.total_cmp(&b.1.0));
            let enough = if self.mana() > *self.mana_limit * 0.9 { 0.5 } else { WORTH_CASTING };
            deeds.extend(
                best.filter(|(_, (worth, _))| *worth >= enough)
                    .map(|(school, (_, point))| Deed::Cast(school, roughly(point))),
            );
        }
        self.state
            .orders
            .extend(deeds.into_iter().map(|deed| Order::new(tick + REACTION_TICKS, deed)));
        Some(())
    }

    /// The worth of the best of a few places for a spell, and that place. `seen` is in order of
    /// urgency.
    fn best_place(&self, graph: &Graph, school: School, seen: &[&Foe]) -> Option<(f32, Point)> {
        let (_, radius) = self.spell(graph, school)?;
        let strength = self.stat(school.stat());
        let worth_at = |point: Point| {
            let jumps = if school == School::Lightning { self.jumps(point) } else { Vec::new() };
            let worth = |foe: &&Foe| {
                let share = |damage: f32| {
                    damage.min(foe.health) / strength.min(foe.full_health * 3.0).max(1.0)
                };
                let effect = match school {
                    School::Lightning => shock(foe, point, radius, &jumps)
                        .map_or(0.0, |(_, factor)| share(strength * factor)),
                    _ if !foe.is_within(point, radius) => 0.0,
                    School::Fire if foe.is(traits::FLIES) => 0.0,
                    School::Fire => {
                        share(strength * 3.0) / 3.0_f32.min((foe.health / strength).max(1.0))
                    }
                    School::Ice if foe.frozen > 0.0 || seconds_to_spare(foe) > 4.0 => 0.0,
                    School::Ice => 0.25,
                };
                effect * alarm(foe)
            };
            (seen.iter().map(worth).sum::<f32>(), point)
        };
        let places = seen
            .iter()
            .step_by(seen.len().div_ceil(CANDIDATES).max(1))
            .map(|foe| foe.centre + foe.velocity * REACTION_SECONDS);
        places.map(worth_at).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

/// Roughly how long a monster can be left alone.
fn seconds_to_spare(foe: &Foe) -> f32 {
    let arrival = (foe.gap - foe.radius - 0.3).max(0.0) / foe.velocity.x.abs().max(0.4);
    match foe.is(traits::CUNNING) && !foe.is(traits::BOSS) {
        true => arrival.min(if foe.special_timer > 0.0 { 2.0 } else { 7.0 }),
        false => arrival,
    }
}

/// How much more than an ordinary monster one is worth a spell.
fn alarm(foe: &Foe) -> f32 {
    let near = if seconds_to_spare(foe) < 2.0 { 2.5 } else { 1.0 };
    let boss = if foe.is(traits::BOSS) && foe.warning > 0.0 { 5.0 } else { 1.0 };
    near * boss * if foe.blocks_arrows() { 2.0 } else { 1.0 }
}
