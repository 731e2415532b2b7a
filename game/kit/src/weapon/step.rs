//! A weapon's part in each step, and what code can ask of it.

use super::{Aim, Firing, Weapon, WeaponModifiers, aim::lead, timing::Reload};
use crate::{
    BulletId, BulletPool, Command, Packed, Placement, Point, Targets, Tick, chance, direction,
    engine::*, heading, is_in_world, left_of, rotation, wrapped,
};

#[derive(Default, Visit)]
#[visit(optional)]
pub(crate) struct WeaponState {
    pub serial: u32,
    pub(super) modifiers: WeaponModifiers,
    /// The last point that it was told to aim at.
    pointer: Option<Point>,
    held: bool,
    /// A press that has not had its volley yet.
    clicked: bool,
    /// From `facing_degrees`.
    turned_degrees: f32,
    /// In the world.
    aim_degrees: f32,
    spun_degrees: f32,
    reload: Reload,
    volleys: u64,
    loaded: Packed<BulletId>,
}

impl Weapon {
    /// Gives this weapon alone a command.
    pub fn obey(&mut self, command: Command) {
        let (loaded, rhythm) = (self.readiness() == 1.0, self.rhythm());
        let state = &mut *self.state;
        match command {
            Command::Aim(point) if is_in_world(point) => state.pointer = Some(point),
            Command::Aim(_) => {}
            Command::Press => (state.held, state.clicked) = (true, true),
            Command::Release => (state.held, state.clicked) = (false, state.clicked && loaded),
            Command::Cancel => {
                (state.held, state.clicked) = (false, false);
                state.reload.cancel_burst(rhythm);
            }
        }
    }

    /// Fires one volley of a pool's bullets at once, loaded or not, as if it stood at `origin` and
    /// aimed along `degrees`. `seed` decides how they scatter.
    pub fn fire_from(&mut self, pool: &mut BulletPool, origin: Point, degrees: f32, seed: u64) {
        let aim = std::mem::replace(&mut self.state.aim_degrees, degrees);
        pool.follow_capacity();
        self.loose(origin, pool, seed, |pool, nock, way| _ = pool.fire(pool.shot(nock, way)));
        self.state.aim_degrees = aim;
    }

    /// Where it points, in degrees anticlockwise from the right of the screen.
    pub fn aim_degrees(&self) -> f32 {
        self.state.aim_degrees
    }

    /// Volleys fired so far.
    pub fn volleys(&self) -> u64 {
        self.state.volleys
    }

    /// Bullets lying on the nock.
    pub fn loaded(&self) -> usize {
        self.state.loaded.len()
    }

    /// How far reloading has come: 0 on firing, 1 when it can fire again.
    pub fn readiness(&self) -> f32 {
        self.state.reload.readiness(self.rhythm())
    }

    /// Turns, fires and loads, then turns the node to match.
    pub(crate) fn step(
        &mut self,
        graph: &mut Graph,
        node: Handle<Node>,
        tick: Tick,
        targets: &Targets,
    ) {
        let Some(mount) = Mount::of(graph, node) else { return };
        match script_mut::<BulletPool>(graph, *self.pool) {
            Some(pool) if pool.is_open() => self.operate(mount, pool, tick, targets),
            _ => self.state.loaded.clear(),
        }
        let turned = rotation(*self.facing_degrees + self.state.turned_degrees);
        if **graph[node].local_transform().rotation() != turned {
            graph[node].local_transform_mut().set_rotation(turned);
        }
        if let Ok(picture) = graph.try_get_node_mut(*self.picture)
            && picture.parent() == node
        {
            let mut position = **picture.local_transform().position();
            position.x =
                direction(0.0).x * (0.5 - *self.pivot) * picture.local_transform().scale().x.abs();
            if **picture.local_transform().position() != position {
                picture.local_transform_mut().set_position(position);
            }
        }
    }

    /// Turns, fires and loads.
    pub(crate) fn operate(
        &mut self,
        mount: Mount,
        pool: &mut BulletPool,
        tick: Tick,
        targets: &Targets,
    ) {
        let (may_fire, rhythm) = (self.turn(mount, pool, tick, targets), self.rhythm());
        self.state.loaded.drain(..).for_each(|id| pool.unload(id));
        loop {
            let state = &mut *self.state;
            let pulled = state.held || state.clicked || *self.firing == Firing::Automatic;
            let Some(at) = state.reload.next_volley(rhythm, tick.seconds, pulled && may_fire)
            else {
                break;
            };
            self.fire(mount, pool, tick.seed, tick.seconds - at);
        }
        self.state.reload.pass(rhythm, tick.seconds);
        if *self.shows_loaded {
            // The next volley fades in, which tells the player when it is ready.
            let tint = faded(Color::WHITE, self.readiness().powi(2));
            for (nock, degrees) in
                self.volley(mount.origin, pool.can_give(self.bullets_per_volley(), false))
            {
                self.state.loaded.extend(pool.load(nock, direction(degrees), tint));
            }
        }
    }

    /// Turns toward the goal. Says whether it is on aim and has something to shoot at.
    fn turn(&mut self, mount: Mount, pool: &BulletPool, tick: Tick, targets: &Targets) -> bool {
        let swing = self.swing();
        // A point on the pivot has no direction; it counts as straight ahead.
        let turn_to = |offset: Point| match offset == Point::zeros() {
            true => 0.0,
            false => wrapped(heading(mount.parent.local_vector(offset)) - *self.facing_degrees),
        };
        let goal = match *self.aim {
            Aim::Fixed => Some(0.0),
            Aim::Pointer => {
                Some(self.state.pointer.map_or(0.0, |point| turn_to(point - mount.origin)))
            }
            Aim::NearestTarget => targets
                .nearest(mount.origin, *self.reach, |target| {
                    target.team != *pool.team
                        && turn_to(target.centre - mount.origin).abs() <= swing.limit_degrees
                })
                .map(|target| {
                    let velocity =
                        if *self.leads_target { target.velocity } else { Point::zeros() };
                    let head_start = *self.nock + pool.shaft_length();
                    turn_to(lead(target.centre - mount.origin, velocity, pool.speed(), head_start))
                }),
        };
        let goal = goal.map(|goal| swing.nearest(goal));
        let state = &mut *self.state;
        let now = swing.nearest(state.turned_degrees);
        state.turned_degrees = goal.map_or(now, |goal| swing.turn(now, goal, tick.seconds));
        state.aim_degrees = mount.world_degrees(*self.facing_degrees + state.turned_degrees);
        state.clicked &= goal.is_some();
        goal == Some(state.turned_degrees)
    }

    /// Fires as much of a volley as the pool can give, centred as a whole one would be.
    pub(crate) fn fire(
        &mut self,
        mount: Mount,
        pool: &mut BulletPool,
        seed: u64,
        seconds_left: f32,
    ) {
        self.loose(mount.origin, pool, seed, |pool, nock, way| {
            pool.launch(nock, way, seconds_left)
        });
        self.state.clicked = false;
    }

    fn loose(
        &mut self,
        origin: Point,
        pool: &mut BulletPool,
        seed: u64,
        launch: impl Fn(&mut BulletPool, Point, Point),
    ) {
        let wanted = self.bullets_per_volley();
        let count = pool.can_give(wanted, true);
        pool.refuse(wanted - count);
        let mut chance = chance::stream(seed, b"shot", self.state.serial, self.state.volleys);
        for (nock, degrees) in self.volley(origin, count) {
            let stray = chance::either_way(&mut chance, *self.scatter_degrees);
            launch(pool, nock, direction(degrees + stray));
        }
        let state = &mut *self.state;
        state.spun_degrees = wrapped(state.spun_degrees + *self.spin_degrees);
        state.volleys += 1;
    }

    /// Where each bullet's tail lies, and its angle.
    fn volley(&self, origin: Point, count: u32) -> impl Iterator<Item = (Point, f32)> + use<> {
        let nock = origin + direction(self.state.aim_degrees) * *self.nock;
        let middle = self.state.aim_degrees + self.state.spun_degrees;
        let left = left_of(direction(middle));
        let places = self.pattern.places(count, self.spread_degrees(), *self.spacing);
        places.map(move |(degrees, aside)| (nock + left * aside, middle + degrees))
    }
}

/// Where a weapon stands, and the axes of the parent that it turns on.
#[derive(Clone, Copy)]
pub(crate) struct Mount {
    pub origin: Point,
    parent: Placement,
}

impl Mount {
    pub fn of(graph: &Graph, node: Handle<Node>) -> Option<Self> {
        let origin = Placement::of(graph, node)?.origin;
        let parent = Placement::of(graph, graph[node].parent()).unwrap_or(Placement::WORLD);
        Some(Self { origin, parent })
    }

    pub fn world_degrees(&self, local_degrees: f32) -> f32 {
        heading(self.parent.vector(direction(local_degrees)))
    }
}
