//! A pool's part in each step. Weapons act between its two halves.

use super::{
    AtColliders, BulletEvent, BulletPool, EventKind,
    aging::Aging,
    flight::{Flight, Rules},
    moving::Batch,
    settings::MOST_DETOURS,
    slots::{Chunk, MOMENTS_A_SECOND, Moment},
    state::PoolState,
    steering::{Forces, Homing},
};
use crate::{
    BulletId, Hit, Hits, Point, Target, TargetId, Targets, Tick, engine::*, targets::Colliders,
};
use rayon::prelude::*;

/// A pool with more blocks in use than this steps on several threads. It is the same for any number
/// of them, because each chunk has its own share of the detours.
const CHUNK_BLOCKS: usize = 256;

/// What a pool sees and writes to in a step.
pub(crate) struct Around<'a> {
    pub graph: &'a Graph,
    pub node: Handle<Node>,
    pub tick: Tick,
    pub targets: &'a Targets,
    pub hits: &'a mut Hits,
}

fn moment(seconds: f64) -> Moment {
    (seconds * f64::from(MOMENTS_A_SECOND) + 0.5) as i64 as Moment
}

impl BulletPool {
    /// Starts a tick. If its bullets can be shot down, it lists them as they will be at the end of
    /// that, and names the new ones after `last`.
    pub(crate) fn begin_tick(
        &mut self,
        node: Handle<Node>,
        seconds: f32,
        (targets, last): (&mut Vec<Target>, &mut u32),
    ) {
        let (team, radius) = (*self.team, self.radius.max(self.size.min() / 2.0));
        self.state.events.clear();
        let blocks = if *self.health > 0.0 { self.state.slots.used_blocks() } else { 0 };
        let slots = &mut self.state.slots;
        for block in 0..blocks {
            for slot in slots.flying_in(block) {
                if slots.extra(slot).target == TargetId::default() {
                    // The ids of hit boxes are all lower.
                    *last = last.wrapping_add(1) | 1 << 31;
                    slots.extra_mut(slot).target = TargetId(*last);
                }
                targets.push(Target {
                    centre: slots.position(slot) + slots.velocity(slot) * seconds,
                    radius,
                    half_size: Point::zeros(),
                    axis: Point::x(),
                    velocity: slots.velocity(slot),
                    team: slots.team(slot, team),
                    id: slots.extra(slot).target,
                    node: node.into(),
                    bullet: slots.id(slot),
                    swept_seconds: seconds,
                });
            }
        }
    }

    /// Has one of those bullets take some damage.
    pub(crate) fn wound(&mut self, id: BulletId, damage: f32) {
        let (health, state) = (*self.health, &mut *self.state);
        let Some(slot) = state.slots.find(id, true) else { return };
        state.slots.extra_mut(slot).wounds += damage;
        if state.slots.extra(slot).wounds >= health {
            let first = state.events.len();
            state.events.push(state.slots.event(EventKind::ShotDown, slot));
            state.slots.release(slot);
            self.answer_events(first);
        }
    }

    /// Moves the bullets that are already flying.
    pub(crate) fn begin_step(&mut self, around: &mut Around) {
        self.follow_capacity();
        let (pierce, Tick { seconds, starts_beat, .. }) = (self.pierce(), around.tick);
        if pierce + self.bounces() > 0 || self.homing_degrees_per_second() > 0.0 {
            self.state.slots.keep_records(pierce as usize);
        }
        let (first_event, state) = (self.state.events.len(), &mut *self.state);
        std::mem::swap(&mut *state.lent, &mut state.scratch.overdue);
        (state.scratch.open, state.scratch.grid_is_current) = (true, false);
        state.scratch.start = state.slots.now;
        state.clock_seconds += f64::from(seconds);
        state.slots.now = moment(state.clock_seconds);
        if self.course.orbit.is_none() {
            state.orbit_centres = [None; 2];
        } else if seconds > 0.0 {
            let centre =
                crate::Placement::of(around.graph, *self.course.orbit).map(|place| place.origin);
            state.orbit_centres = [state.orbit_centres[1].or(centre), centre];
        }
        if starts_beat {
            state
                .runs
                .iter_mut()
                .for_each(|run| run.begin_beat(&mut state.slots, &mut state.events, seconds));
            if state.events.len() > first_event {
                self.answer_events(first_event);
            }
        }
        if seconds == 0.0 || self.state.slots.flying_count() == 0 {
            return;
        }
        let (forces, targets) = (Forces::of(self), around.targets);
        let homing = Homing::of(self, targets, seconds);
        self.with_flight(around, CHUNK_BLOCKS, |flight, slots, batch, aging| {
            let ready = |flight: &mut Flight, slots: &mut Chunk, block| {
                homing.as_ref().inspect(|homing| homing.steer(slots, block, targets));
                forces.inspect(|forces| forces.push_block(slots, block, seconds / 2.0));
                if let Some(aging) = aging {
                    for slot in slots.flying_in(block) {
                        aging.begin(flight, (slots, slot), seconds, 0.0);
                    }
                }
            };
            let finish = |slots: &mut Chunk, block| {
                if let Some(aging) = aging.filter(|aging| aging.has_end()) {
                    slots.flying_in(block).for_each(|slot| aging.end(slots, slot));
                }
                forces.inspect(|forces| forces.push_block(slots, block, seconds / 2.0));
            };
            flight.fly_all((slots, batch), seconds, ready, finish)
        });
    }

    /// Moves the bullets that weapons have launched.
    pub(crate) fn fly_launched(&mut self, around: &mut Around) {
        if self.state.scratch.launched.is_empty() {
            return;
        }
        let (forces, shaft) = (Forces::of(self), self.shaft_length());
        let (mut launched, all) =
            (std::mem::take(&mut self.state.scratch.launched), self.state.slots.used_blocks());
        launched.retain(|&(id, _)| self.state.slots.find(id, true).is_some());
        self.with_flight(around, all.max(1), |flight, slots, _, aging| {
            for &(id, seconds) in &launched {
                let slot = id.slot as usize;
                forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                if !aging.is_some_and(|aging| aging.begin(flight, (slots, slot), seconds, shaft)) {
                    flight.fly(slots, slot, seconds, shaft);
                    aging.inspect(|aging| aging.end(slots, slot));
                    forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                }
            }
        });
        launched.clear();
        self.state.scratch.launched = launched;
    }

    /// Puts out what its patterns have fired, and takes back what no weapon holds.
    pub(crate) fn end_step(&mut self, tick: Tick) {
        while let Some(id) = self.state.scratch.overdue.pop() {
            self.unload(id);
        }
        if tick.ends_beat && !self.state.runs.is_empty() {
            let mut runs = std::mem::take(&mut self.state.runs);
            runs.retain_mut(|run| run.end_beat(self));
            self.state.runs = runs;
        }
        let (trail, state) = (*self.trail.seconds, &mut *self.state);
        if tick.seconds > 0.0 && trail > 0.0 {
            state.tracks.follow(&state.slots, trail);
        }
        state.slots.trim();
        state.scratch.open = false;
    }

    /// Has `fly` fly each chunk of some blocks. Several go to several threads, and their hits and
    /// events are then put in the order that one thread would have given.
    fn with_flight(
        &mut self,
        Around { graph, node, tick, targets, hits }: &mut Around,
        blocks: usize,
        fly: impl Fn(&mut Flight, &mut Chunk, &mut Batch, Option<&Aging>) + Sync,
    ) {
        let (rules, targets) = (Rules::of(self), targets.all());
        let usual_speed = match Forces::of(self) {
            Some(_) if *self.acceleration > 0.0 => *self.final_speed,
            Some(_) => self.speed() * 2.0,
            None => self.speed(),
        };
        let colliders = Colliders { graph, groups: *self.collider_groups, radius: *self.radius };
        let has_events = *self.reports_events || self.fires.weapons().next().is_some();
        let aging = Aging::of(self, &self.course, graph, self.state.scratch.start);
        let PoolState { slots, scratch, hits: total, events, .. } = &mut *self.state;
        if !std::mem::replace(&mut scratch.grid_is_current, true) {
            let bullets = (slots.flying_count(), *self.radius, usual_speed * tick.seconds);
            let team = (!slots.teams_differ).then_some(*self.team);
            scratch.grid.index_shapes(targets, team, rules.limits, bullets);
        }
        let (first_hit, first_event) = (hits.all().len(), events.len());
        let (grid, chunks) = (&scratch.grid, slots.used_blocks().div_ceil(blocks));
        let (source, later_seconds) = ((*node).into(), [0.0, tick.later_seconds]);
        let detours_left = (MOST_DETOURS + slots.flying_count()) / chunks.max(1);
        // Gives the flights that have ended, and whether it ran out of detours.
        let fly_chunk = |mut chunk: Chunk,
                         batch: &mut Batch,
                         colliders: Option<Colliders>,
                         hits: &mut Vec<Hit>,
                         events: &mut Vec<BulletEvent>| {
            let (first_hit, events) = (hits.len(), has_events.then_some(events));
            let mut flight = Flight {
                rules,
                grid,
                targets,
                colliders,
                hits,
                events,
                later_seconds,
                source,
                detours_left,
            };
            fly(&mut flight, &mut chunk, batch, aging.as_ref());
            flight.finish(&chunk, first_hit);
            (chunk.ended, flight.detours_left == 0)
        };
        let colliders = (*self.at_colliders != AtColliders::Pass).then_some(colliders);
        // The engine's colliders cannot be shared between threads.
        if chunks > 1 && colliders.is_none() && rayon::current_num_threads() > 1 {
            scratch.apart.resize_with(chunks, Default::default);
            let work =
                slots.chunks(blocks).zip(&mut scratch.apart).collect::<Vec<_>>().into_par_iter();
            work.map(|(chunk, (batch, hits, events))| fly_chunk(chunk, batch, None, hits, events))
                .collect_into_vec(&mut scratch.flown);
            for (_, own_hits, own_events) in &mut scratch.apart {
                hits.all_mut().append(own_hits);
                events.append(own_events);
            }
        } else {
            scratch.flown.extend(slots.chunks(blocks).map(|chunk| {
                fly_chunk(chunk, &mut scratch.batch, colliders, hits.all_mut(), events)
            }));
        }
        let overloaded = scratch.flown.iter().any(|&(_, overloaded)| overloaded);
        scratch.flown.drain(..).for_each(|(ended, _)| slots.note_ended(ended));
        *total += (hits.all().len() - first_hit) as u64;
        if overloaded {
            self.state.overloaded_by = Some(self.load_settings());
        }
        if has_events {
            self.answer_events(first_event);
        }
    }

    /// Calls for the volleys of the events from the `first` on, and keeps those only if asked to.
    fn answer_events(&mut self, first: usize) {
        let PoolState { events, volleys, .. } = &mut *self.state;
        volleys.extend(events[first..].iter().filter_map(|event| self.fires.volley_at(event)));
        if !*self.reports_events {
            events.clear();
        }
    }
}
