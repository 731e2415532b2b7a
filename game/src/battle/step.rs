//! Starting a battle, and one tick of it.

use super::{
    Battle, Commander, Cue, Deed, Outcome, Plan, Source, Stat, Weather, script::BattleState, waves,
};
use crate::kit::{Arena, BulletPool, Command, Lightning, Point, Weapon, engine::*};
use xxhash_rust::xxh3::Xxh3;

/// The calm before the first wave.
const OPENING_SECONDS: f32 = 2.0;
/// Arrivals wait while this many monsters are on the field.
pub const MOST_MONSTERS: usize = 600;
const SURGE_MANA: f32 = 1.6;

impl ScriptTrait for Battle {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(arena) = Arena::of(&context.scene.graph).filter(|_| self.state.plan.is_some())
        else {
            return Ok(());
        };
        self.state.hits.extend(arena.hits());
        let seconds = Arena::seconds_in(&context.scene.graph, context.dt);
        if seconds > 0.0 {
            self.step(context.scene, seconds);
        }
        Ok(())
    }
}

impl Battle {
    /// Starts the battle of a scene that has just been opened. Says whether it has one.
    pub fn start(graph: &mut Graph, plan: Plan, commander: Commander) -> bool {
        let Some(mut battle) = Self::of_mut(graph).map(std::mem::take) else { return false };
        if let Some(arena) = Arena::join(graph) {
            (*arena.seed, *arena.reads_pointer) = (plan.seed, false);
        }
        battle.equip(graph, &plan);
        let state = &mut *battle.state;
        (state.wall, state.mana) = (plan.loadout[Stat::Wall], *battle.mana_limit);
        state.wave_seconds = plan.wave_seconds - OPENING_SECONDS;
        state.plan = Some(plan);
        match commander {
            Commander::Player => state.takes_orders = true,
            Commander::Bot(spells) => state.bot_spells = Some(spells),
            Commander::Replay(orders) => *state.orders = orders,
        }
        Self::of_mut(graph).map(|home| *home = battle).is_some()
    }

    /// Applies the loadout to the scene.
    fn equip(&self, graph: &mut Graph, plan: &Plan) -> Option<()> {
        let (loadout, bow) = (&plan.loadout, plan.loadout.bow);
        let weapon = script_mut::<Weapon>(graph, *self.bow)?;
        *weapon.reload_seconds /= loadout[Stat::Rate] * bow.rate;
        *weapon.bullets_per_volley *= loadout[Stat::Arrows] as u32;
        *weapon.spread_degrees *= bow.spread;
        let arrows = *weapon.pool;
        let arrows = script_mut::<BulletPool>(graph, arrows)?;
        *arrows.damage *= loadout[Stat::Damage] * bow.damage;
        *arrows.speed *= bow.speed;
        *arrows.pierce += loadout[Stat::Pierce] as u32 + u32::from(bow.pierce);
        *script_mut::<Lightning>(graph, *self.storm)?.damage *=
            loadout[Stat::StormArrows] * bow.storm;
        *script_mut::<Lightning>(graph, *self.tower)?.damage *= loadout[Stat::Tower];

        // The last two are only looks, which the editor shows and each cast copies.
        let built = [
            (&self.storm, Some(Stat::StormArrows)),
            (&self.tower, Some(Stat::Tower)),
            (&self.moat, Some(Stat::Moat)),
            (&self.lightning, None),
            (&self.jump, None),
        ];
        for (node, stat) in built {
            if let Ok(node) = graph.try_get_node_mut(**node) {
                node.set_enabled(stat.is_some_and(|stat| loadout[stat] > 0.0));
            }
        }
        Some(())
    }

    fn step(&mut self, scene: &mut Scene, seconds: f32) {
        if self.state.outcome == Outcome::Running {
            self.take_hits(&mut scene.graph);
            self.run_bot(&scene.graph);
            self.obey(&mut scene.graph);
            self.send_waves(scene, seconds);
            self.burn(seconds);
            self.step_horde(scene, seconds);
            self.recover(seconds);
            self.state.tick += 1;
            self.decide(&mut scene.graph);
        } else {
            self.state.hits.clear();
            self.state.foes.iter_mut().for_each(|foe| (foe.flash, foe.reeling) = (0.0, 0.0));
            self.clear_the_dead(scene, seconds);
        }
        self.step_arrows(&mut scene.graph, seconds);
    }

    fn take_hits(&mut self, graph: &mut Graph) {
        let Some(mut chance) = Arena::of(graph).map(|arena| arena.chance(b"crit", 0)) else {
            return;
        };
        let mut hits = std::mem::take(&mut *self.state.hits);
        let mut stopped = Vec::new();
        for hit in hits.drain(..) {
            let state = &mut *self.state;
            if hit.target() == *self.wall {
                self.hurt_wall(hit.damage, hit.point);
            } else if let Some(index) =
                state.foes.iter().position(|foe| foe.node == hit.target().into())
            {
                match hit.bullet() {
                    // A piercing arrow may have gone on, in the same tick, past a shield that stops it.
                    Some(arrow) if stopped.contains(&arrow) => {}
                    Some(arrow) => stopped
                        .extend(self.arrow_hit(graph, index, &hit, &mut chance).then_some(arrow)),
                    None => {
                        let source = if hit.source() == *self.tower {
                            Source::Tower
                        } else {
                            Source::StormArrows
                        };
                        state.foes[index].hurt(hit.damage, source, &mut state.tally);
                        self.cue(Cue::Arc(hit.point));
                    }
                }
            }
        }
        *self.state.hits = hits;
    }

    pub(super) fn hurt_wall(&mut self, damage: f32, point: Point) {
        self.state.wall = (self.state.wall - damage).max(0.0);
        self.cue(Cue::WallHit { point, share: damage / self.stat(Stat::Wall) });
    }

    fn obey(&mut self, graph: &mut Graph) {
        while let Some(&order) =
            self.state.orders.get(self.state.obeyed).filter(|order| order.0 <= self.state.tick)
        {
            self.state.obeyed += 1;
            match order.deed() {
                Some(Deed::Bow(command)) => self.work_bow(graph, command),
                Some(Deed::Cast(school, point)) => self.cast(graph, school, point),
                None => {}
            }
        }
    }

    fn work_bow(&mut self, graph: &mut Graph, command: Command) {
        if let Command::Aim(point) = command {
            self.state.aim = point;
        }
        script_mut::<Weapon>(graph, *self.bow).into_iter().for_each(|bow| bow.obey(command));
    }

    fn send_waves(&mut self, scene: &mut Scene, seconds: f32) -> Option<()> {
        let state = &mut *self.state;
        let plan = state.plan.as_ref()?;
        state.wave_seconds += seconds;
        if let Some((wave, _)) = plan
            .wave(state.waves_begun)
            .filter(|_| state.wave_seconds >= plan.wave_seconds && state.arrivals.is_empty())
        {
            let mut chance = Arena::of(&scene.graph)?.chance(b"wave", state.waves_begun);
            *state.arrivals = waves::schedule(wave, plan.wave_seconds, &mut chance);
            (state.waves_begun, state.wave_seconds) = (state.waves_begun + 1, 0.0);
            self.cue(Cue::Wave);
        }
        while self.state.foes.len() < MOST_MONSTERS {
            let state = &mut *self.state;
            let arrival = state.arrivals.pop_if(|arrival| arrival.seconds <= state.wave_seconds)?;
            let plan = state.plan.as_ref()?;
            let (wave, toughness) = plan.wave(state.waves_begun - 1)?;
            let (prefab, bounty) = (
                wave.groups.get(arrival.group as usize)?.prefab.clone()?,
                arrival.share * plan.wave_gold,
            );
            let lane = self.ground.x + (self.ground.y - self.ground.x) * arrival.across;
            self.spawn(scene, &prefab, (None, lane), toughness, bounty);
        }
        Some(())
    }

    fn recover(&mut self, seconds: f32) {
        let gain =
            self.stat(Stat::Mana) * if self.weather() == Weather::Surge { SURGE_MANA } else { 1.0 };
        self.state.mana = (self.state.mana + gain * seconds).min(*self.mana_limit);
        self.state.cooldowns.iter_mut().for_each(|left| *left = (*left - seconds).max(0.0));
    }

    fn decide(&mut self, graph: &mut Graph) {
        let monsters = self.monsters();
        let state = &mut *self.state;
        state.tally.most_monsters = state.tally.most_monsters.max(monsters as u32);
        let no_more_waves =
            state.plan.as_ref().is_some_and(|plan| plan.wave(state.waves_begun).is_none());
        let outcome = match state.wall <= 0.0 {
            true => Outcome::Lost,
            false if no_more_waves && state.arrivals.is_empty() && monsters == 0 => Outcome::Won,
            false => return,
        };
        (self.state.final_hash, self.state.outcome) = (Some(self.hash(graph)), outcome);
        self.work_bow(graph, Command::Cancel);
        self.cue(Cue::Ended(outcome));
    }

    pub(super) fn weather(&self) -> Weather {
        self.plan().map(|plan| plan.weather).unwrap_or_default()
    }

    /// Covers the state that decides the battle. It stays as it was when the outcome was decided.
    pub fn hash(&self, graph: &Graph) -> u64 {
        let BattleState { final_hash, tick, wall, mana, foes, stuck, tally, .. } = &*self.state;
        final_hash.unwrap_or_else(|| {
            let arrows = self.arrows(graph).and_then(|arrows| script::<BulletPool>(graph, arrows));
            let points =
                arrows.into_iter().flat_map(BulletPool::bullets).map(|arrow| arrow.position);
            let points = points
                .chain(stuck.iter().map(|arrow| arrow.point))
                .flat_map(|point| [point.x, point.y]);
            let foes = foes
                .iter()
                .flat_map(|foe| [foe.gap, foe.lane, foe.health, foe.frozen, foe.special_timer]);
            let numbers = [*wall, *mana, tally.gold].into_iter().chain(foes).chain(points);
            let mut hasher = Xxh3::with_seed(u64::from(*tick) << 32 | u64::from(tally.kills));
            numbers.for_each(|number| hasher.update(&number.to_le_bytes()));
            tally.damage.iter().for_each(|damage| hasher.update(&damage.to_le_bytes()));
            hasher.digest()
        })
    }
}
