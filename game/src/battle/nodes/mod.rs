//! Wiring the parts to the scene. Each tick this reads the nodes into plain values, steps the
//! parts, and then does to the nodes what those asked.

mod armoury;
mod bodies;
mod defences;

use super::{
    Battle, Event, Kind, Monster, Outcome, Plan, Record, Source,
    events::Request,
    fingerprint::Hasher,
    inputs::{Inputs, Strike, Striker},
    parts::Parts,
    stats::Stats,
};
use crate::{
    carry::ByName,
    kit::{
        Arena, BulletPool, FIELD_SIZE, Hit, Lightning, Packed, Point, Shot, Weapon, direction,
        engine::*,
    },
};

/// With nobody watching, events past this many are dropped.
const MOST_EVENTS: usize = 1024;
/// Bolts shorter than this, in units, are too small to draw.
const SHORTEST_BOLT: f32 = 0.15;
/// Bolts past this many in a tick are not drawn.
const MOST_BOLTS: usize = 400;

/// A battle under way. It has no plan until it is started.
#[derive(Default, Visit)]
pub struct Fight {
    pub plan: Option<Plan>,
    pub stats: ByName<Stats>,
    pub parts: ByName<Parts>,
    pub bodies: bodies::Bodies,
    armoury: armoury::Armoury,
    /// Kept through a pause, in which the arena forgets them.
    hits: Packed<Hit>,
    /// Of the tick in which the outcome was decided.
    final_hash: Option<u64>,
    /// Read from the prefabs in each tick, so that a saved change shows.
    #[visit(skip)]
    pub kinds: Vec<Kind>,
    #[visit(skip)]
    pub events: Vec<Event>,
}

impl Fight {
    pub fn new(plan: Plan, battle: &Battle, graph: &mut Graph) -> Self {
        if let Some(arena) = Arena::join(graph) {
            (*arena.seed, *arena.reads_pointer) = (plan.seed, false);
        }
        let mut stats = Stats::new(&plan.modifiers);
        defences::read_bases(&mut stats, &plan, battle, graph);
        defences::equip(&stats, battle, graph);
        let parts = ByName(Parts::new(&plan, &stats));
        Self { plan: Some(plan), stats: ByName(stats), parts, ..Self::default() }
    }

    pub fn tick(&mut self, battle: &Battle, record: &mut Record, scene: &mut Scene, seconds: f32) {
        let Some(plan) = &mut self.plan else { return };
        self.hits.extend(Arena::of(&scene.graph).map_or(&[][..], Arena::hits));
        bodies::read_kinds(&mut self.kinds, &mut plan.assets.monsters);
        defences::read_bases(&mut self.stats, plan, battle, &scene.graph);
        defences::equip(&self.stats, battle, &mut scene.graph);
        // The arena logs what is wrong with a scene that has lost its bow or its wall.
        let (true, Some(layout)) = (seconds > 0.0, defences::Layout::of(battle, &scene.graph))
        else {
            return;
        };
        self.armoury.stock(&plan.assets.weapons, scene);

        let (graph, plan, parts) = (&scene.graph, &*plan, &mut *self.parts);
        let Some(arrows) = script::<BulletPool>(graph, layout.arrows) else { return };
        let Some(bow) = script::<Weapon>(graph, *battle.bow) else { return };
        let inputs = Inputs {
            plan,
            stats: &self.stats,
            kinds: &self.kinds,
            ground: layout.ground,
            bow: layout.bow,
            aim: direction(bow.aim_degrees()),
            arrow_speed: arrows.speed(),
            volleys: bow.volleys(),
            targets: Arena::of(graph).map_or(&[], |arena| arena.targets().all()),
            overshoot: *battle.overshoot,
            tick: record.ticks,
            seconds,
        };
        let (mut pools, was_running) = (vec![layout.arrows], parts.outcome == Outcome::Running);
        if was_running {
            let source =
                |pool| self.armoury.weapon_of(pool).map(|weapon| plan.weapon_sources[weapon]);
            let strike = |hit: &Hit| strike(hit, source(hit.source()), &mut pools, battle, graph);
            parts.take_strikes(&self.hits.iter().filter_map(strike).collect::<Vec<_>>(), &inputs);
            record.take_from_bot(|bot| bot.orders(parts, &inputs));
            while let Some(action) = record.next_due() {
                parts.obey(action, &inputs);
            }
            parts.advance(&inputs);
            record.finish_tick(|| parts.score());
        }
        parts.settle(arrows.bullets(), &inputs);
        self.hits.clear();

        self.bodies.follow(&mut parts.horde.enemies, &plan.assets.monsters, scene);
        let room = MOST_EVENTS.saturating_sub(self.events.len());
        self.events.extend(parts.events.drain(..).take(room));
        self.armoury.follow(parts.arrows.aim, seconds, &mut scene.graph);
        self.carry_out_requests(battle, &pools, &mut scene.graph);
        self.show_stuck_arrows(battle, &mut scene.graph);
        if was_running && self.parts.outcome != Outcome::Running {
            self.final_hash = Some(self.hash(battle, record.ticks, &scene.graph));
        }
    }

    fn carry_out_requests(&mut self, battle: &Battle, pools: &[Handle<Node>], graph: &mut Graph) {
        let (seed, mut bolts) = (self.plan.as_ref().map_or(0, |plan| plan.seed), 0);
        for request in self.parts.requests.drain(..) {
            match request {
                Request::Bow(command) => script_mut::<Weapon>(graph, *battle.bow)
                    .into_iter()
                    .for_each(|bow| bow.obey(command)),
                Request::Stop { pool, bullet } => {
                    _ = script_mut::<BulletPool>(graph, pools[pool]).map(|pool| pool.remove(bullet))
                }
                Request::Throw { enemy, turn } => self.bodies.throw(enemy, turn, graph),
                Request::Volley { weapon, origin, direction, damage, spared } => {
                    let spared = spared.and_then(|enemy| self.bodies.node(enemy));
                    self.armoury.fire(weapon, (origin, direction), damage, spared, seed, graph)
                }
                Request::SkyBolt(point) => draw_bolt(
                    graph,
                    *battle.lightning,
                    [Point::new(point.x * 0.85, FIELD_SIZE.y / 2.0 + 0.2), point],
                ),
                Request::Bolt(ends) if bolts < MOST_BOLTS => {
                    bolts += 1;
                    draw_bolt(graph, *battle.jump, ends);
                }
                Request::Bolt(_) => {}
            }
        }
    }

    fn show_stuck_arrows(&self, battle: &Battle, graph: &mut Graph) {
        if let Some(pool) = script_mut::<BulletPool>(graph, *battle.stuck_arrows) {
            let plain = pool.shot(Point::zeros(), Point::zeros());
            pool.show(self.parts.arrows.stuck.iter().map(|arrow| {
                let tint = faded(Color::WHITE, arrow.seconds_left * 2.0);
                Shot { position: arrow.point, velocity: arrow.direction, tint, ..plain }
            }));
        }
    }

    /// The plan, the numbers in play, the parts, and what the kit holds: weapons, bullets and hits.
    pub fn hash(&self, battle: &Battle, ticks: u32, graph: &Graph) -> u64 {
        if let Some(hash) = self.final_hash {
            return hash;
        }
        let mut hasher = Hasher::default();
        hasher.add(&(ticks, &self.plan, &*self.stats, &*self.parts));
        defences::add_to_hash(&mut hasher, battle, graph);
        if let Some(arena) = Arena::of(graph) {
            // One that has not fired may have joined the arena a tick sooner or later.
            for (_, weapon) in
                arena.working::<Weapon>(graph).filter(|(_, weapon)| weapon.volleys() > 0)
            {
                hasher.add(&(weapon.volleys(), weapon.readiness()));
            }
            for bullet in arena.working::<BulletPool>(graph).flat_map(|(_, pool)| pool.bullets()) {
                hasher.add(&(bullet.position, bullet.velocity, bullet.damage));
            }
            // Once the battle is decided, the arena's have been dealt already.
            let fresh = if self.parts.outcome == Outcome::Running { arena.hits() } else { &[] };
            self.hits.iter().chain(fresh).for_each(|hit| hasher.add(&(hit.point, hit.damage)));
        }
        hasher.finish()
    }
}

/// A hit in the parts' terms, if it is on the wall, a monster or a shot. `pools` numbers the arrows' pools.
fn strike(
    hit: &Hit,
    fired_by: Option<Source>,
    pools: &mut Vec<Handle<Node>>,
    battle: &Battle,
    graph: &Graph,
) -> Option<Strike> {
    let is_on_wall = hit.target() == *battle.wall;
    let is_on_a_shot =
        script::<BulletPool>(graph, hit.target()).is_some_and(|pool| *pool.health > 0.0);
    let enemy = match is_on_wall || is_on_a_shot {
        true => 0,
        false => script::<Monster>(graph, hit.target())?.enemy_id(),
    };
    let by = match (hit.bullet(), fired_by) {
        _ if is_on_a_shot => Striker::Downed,
        _ if is_on_wall => {
            let owner = graph.find_up(hit.source(), &mut |node| node.has_script::<Monster>());
            let owner = owner.and_then(|(_, node)| node.try_get_script::<Monster>());
            Striker::Monster(owner.map(|monster| *monster.kind as usize))
        }
        (None, Some(source)) => Striker::Bolt(source),
        (Some(_), Some(source)) => Striker::Shot(source),
        (Some(bullet), None) => {
            let pool = pools.iter().position(|&pool| pool == hit.source()).unwrap_or_else(|| {
                pools.push(hit.source());
                pools.len() - 1
            });
            Striker::Arrow { pool, bullet, spent: hit.spent_bullet() }
        }
        (None, _) if hit.source() == *battle.tower => Striker::Bolt(Source::TOWER),
        (None, _) => Striker::Bolt(Source::STORM_ARROWS),
    };
    Some(Strike { enemy, by, point: hit.point, direction: hit.direction, damage: hit.damage })
}

fn draw_bolt(graph: &mut Graph, look: Handle<Node>, [from, to]: [Point; 2]) {
    if let Some(style) =
        script::<Lightning>(graph, look).filter(|_| (to - from).norm() > SHORTEST_BOLT)
    {
        // A look with a bad setting draws nothing; `check` and the editor say why.
        Arena::strike(graph, style.clone(), from, to).ok();
    }
}
