//! A pool's part in each step. Weapons act between its two halves.

use super::{
    AtColliders, BulletEvent, BulletPool, EventKind,
    aging::Aging,
    flight::{Flight, Rules},
    settings::MOST_DETOURS,
    slots::{MOMENTS_A_SECOND, Moment, Slots},
    state::PoolState,
    steering::{Forces, Homing},
};
use crate::{
    BulletId, Hits, Point, Target, TargetId, Targets, Tick, engine::*, targets::Colliders,
};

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
            state.events.push(BulletEvent::new(EventKind::ShotDown, &state.slots, slot));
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
        self.with_flight(around, |flight, slots, aging, _| {
            let ready = |flight: &mut Flight, slots: &mut Slots, block| {
                homing.as_ref().inspect(|homing| homing.steer(slots, block, targets));
                forces.inspect(|forces| forces.push_block(slots, block, seconds / 2.0));
                if let Some(aging) = aging {
                    for slot in slots.flying_in(block) {
                        aging.begin(flight, (slots, slot), seconds, 0.0);
                    }
                }
            };
            let finish = |slots: &mut Slots, block| {
                if let Some(aging) = aging.filter(|aging| aging.has_end()) {
                    slots.flying_in(block).for_each(|slot| aging.end(slots, slot));
                }
                forces.inspect(|forces| forces.push_block(slots, block, seconds / 2.0));
            };
            flight.fly_all(slots, seconds, ready, finish)
        });
    }

    /// Moves the bullets that weapons have launched.
    pub(crate) fn fly_launched(&mut self, around: &mut Around) {
        if self.state.scratch.launched.is_empty() {
            return;
        }
        let (forces, shaft) = (Forces::of(self), self.shaft_length());
        self.with_flight(around, |flight, slots, aging, launched| {
            for (id, seconds) in launched.drain(..) {
                let Some(slot) = slots.find(id, true) else { continue };
                forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                if !aging.is_some_and(|aging| aging.begin(flight, (slots, slot), seconds, shaft)) {
                    flight.fly(slots, slot, seconds, shaft);
                    aging.inspect(|aging| aging.end(slots, slot));
                    forces.inspect(|forces| forces.push(slots, slot, seconds / 2.0));
                }
            }
        });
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

    fn with_flight(
        &mut self,
        Around { graph, node, tick, targets, hits }: &mut Around,
        fly: impl FnOnce(&mut Flight, &mut Slots, Option<&Aging>, &mut Vec<(BulletId, f32)>),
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
        let mut flight = Flight {
            rules,
            grid: &scratch.grid,
            targets,
            colliders: (*self.at_colliders != AtColliders::Pass).then_some(colliders),
            hits,
            events: has_events.then_some(events),
            later_seconds: [0.0, tick.later_seconds],
            source: (*node).into(),
            detours_left: MOST_DETOURS + slots.flying_count(),
        };
        fly(&mut flight, slots, aging.as_ref(), &mut scratch.launched);
        let overloaded = flight.detours_left == 0;
        flight.finish(slots, first_hit);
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
