//! What the player's arrows do: their hits, and where they end up stuck.

use super::{Battle, Blow, Cue, Source, Stat};
use crate::kit::{
    BulletId, BulletPool, Hit, PIXELS_PER_UNIT, PackedNode, Placement, Point, Shot, Weapon,
    chance::{Chance, between},
    engine::*,
};
use bytemuck::{Pod, Zeroable};

/// With more stuck arrows than this, the oldest go early.
const MOST_STUCK: usize = 160;
const POISON_SECONDS: f32 = 3.0;
/// Times the damage that an arrow does to a frozen monster.
const SHATTER: f32 = 1.5;
/// An arrow flies at least this far, in units, however near the pointer is.
const SHORTEST_FLIGHT: f32 = 3.0;
/// How far above the ground's far edge, in units, an arrow can still land.
const HORIZON: f32 = 0.4;

/// A flying arrow, and how far from the bow it will land.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Flight {
    arrow: BulletId,
    range: f32,
}

/// An arrow in a monster or in the ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Stuck {
    pub point: Point,
    direction: Point,
    /// The monster that it is in, if any, and where on it.
    host: PackedNode,
    offset: Point,
    seconds_left: f32,
}

impl Battle {
    /// The node of the bow's pool.
    pub(super) fn arrows(&self, graph: &Graph) -> Option<Handle<Node>> {
        script::<Weapon>(graph, *self.bow).map(|bow| *bow.pool)
    }

    /// Deals with an arrow that has hit a monster. Says whether a shield stopped it.
    pub(super) fn arrow_hit(
        &mut self,
        graph: &mut Graph,
        index: usize,
        hit: &Hit,
        chance: &mut Chance,
    ) -> bool {
        let critical = between(chance, 0.0, 100.0) < self.stat(Stat::Critical);
        let push = self.stat(Stat::Knockback) / PIXELS_PER_UNIT
            * self.plan().map_or(0.0, |plan| plan.loadout.bow.knockback);
        let (poison, state) = (self.stat(Stat::Poison), &mut *self.state);
        let foe = &mut state.foes[index];
        let blocked = foe.blocks_arrows();
        let damage = hit.damage
            * (if critical { *self.critical_factor } else { 1.0 }
                * if foe.frozen > 0.0 { SHATTER } else { 1.0 });
        if !blocked && foe.is_alive() {
            foe.hurt(damage, Source::Arrows, &mut state.tally);
            // Pushes do not pile up, or fast fire would hold any monster still for ever.
            let more = (push / foe.weight - foe.push).max(0.0);
            (foe.push, foe.flash) = (foe.push + more, 0.07);
            (foe.poison, foe.poisoned) = (poison, if poison > 0.0 { POISON_SECONDS } else { 0.0 });
            state.tally.knockback += more;
            state.tally.criticals += u32::from(critical);
        }
        let foe = *foe;
        let blow = match (blocked, critical) {
            (true, _) => Blow::Blocked,
            (_, true) => Blow::Critical,
            _ => Blow::Arrow,
        };
        self.cue(Cue::Hit { monster: hit.target(), point: hit.point, blow, damage });

        if let (Some(pool), Some(arrow)) =
            (script_mut::<BulletPool>(graph, hit.source()), hit.bullet())
            && (blocked || pool.bullet(arrow).is_none())
        {
            pool.remove(arrow);
            // A hit box has corners that the picture does not fill, so the arrow sinks well in.
            let point = hit.point
                + hit.direction
                    * foe.radius
                    * if blocked { 0.2 } else { between(chance, 0.3, 0.8) };
            self.stick(point, hit.direction, foe.node, point - foe.centre);
        }
        blocked
    }

    fn stick(&mut self, point: Point, direction: Point, host: PackedNode, offset: Point) {
        if self.state.stuck.len() >= MOST_STUCK {
            self.state.stuck.remove(0);
        }
        if *self.stuck_seconds > 0.0 {
            self.state.stuck.push(Stuck {
                point,
                direction,
                host,
                offset,
                seconds_left: *self.stuck_seconds,
            });
        }
    }

    /// Lands the arrows that have flown their range, and carries stuck ones with their monsters.
    pub(super) fn step_arrows(&mut self, graph: &mut Graph, seconds: f32) -> Option<()> {
        let bow = Placement::of(graph, *self.bow)?.origin;
        let range = ((self.state.aim - bow).norm() + *self.overshoot).max(SHORTEST_FLIGHT);
        let pool = script_mut::<BulletPool>(graph, self.arrows(graph)?)?;
        let known = std::mem::take(&mut *self.state.flights);
        for arrow in pool.bullets().collect::<Vec<_>>() {
            let flight = known
                .iter()
                .find(|flight| flight.arrow == arrow.id)
                .copied()
                .unwrap_or(Flight { arrow: arrow.id, range });
            let (beyond, direction) =
                ((arrow.position - bow).norm() - flight.range, arrow.velocity.normalize());
            if beyond >= 0.0 && arrow.position.y < self.ground.x + HORIZON {
                pool.remove(arrow.id);
                self.cue(Cue::Landed(arrow.position));
                // Its head is in the ground, so it is shown dipping.
                self.stick(
                    arrow.position,
                    (direction - Point::y() * 0.9).normalize(),
                    PackedNode::default(),
                    Point::zeros(),
                );
            } else {
                self.state.flights.push(flight);
            }
        }

        let state = &mut *self.state;
        state.stuck.retain_mut(|arrow| {
            if arrow.host != PackedNode::default() {
                match state
                    .foes
                    .iter()
                    .find(|foe| foe.node == arrow.host)
                    .filter(|foe| foe.is_alive())
                {
                    Some(foe) => arrow.point = foe.centre + arrow.offset,
                    None => {
                        (arrow.host, arrow.direction) = (
                            PackedNode::default(),
                            (arrow.direction - Point::y() * 0.9).normalize(),
                        )
                    }
                }
            }
            arrow.seconds_left -= seconds;
            arrow.seconds_left > 0.0
        });
        let pool = script_mut::<BulletPool>(graph, *self.stuck_arrows)?;
        let plain = pool.shot(Point::zeros(), Point::zeros());
        pool.show(state.stuck.iter().map(|arrow| {
            let tint = Color::WHITE.with_new_alpha((arrow.seconds_left.min(0.5) * 510.0) as u8);
            Shot { position: arrow.point, velocity: arrow.direction, tint, ..plain }
        }));
        Some(())
    }
}
