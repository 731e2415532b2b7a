//! A weapon's part in each step, and what code can ask of it.

use super::{
    Aim, Firing, Weapon, WeaponModifiers,
    aim::lead,
    bulletml::{PatternFile, Stance},
    timing::Reload,
};
use crate::{
    Beam, BulletEvent, BulletId, BulletPool, Command, Packed, Placement, Point, Shot, Target,
    TargetId, Targets, Tick, chance, direction, engine::*, heading, is_in_world, left_of, rotation,
    wrapped,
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
    /// What it last aimed at.
    target: Option<Point>,
    pub(super) file: PatternFile,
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
        self.fire_past(TargetId::default(), pool, origin, degrees, seed);
    }

    /// The same, from within a target that its bullets pass through, as those of a ricochet do.
    pub fn fire_past(
        &mut self,
        spared: TargetId,
        pool: &mut BulletPool,
        origin: Point,
        degrees: f32,
        seed: u64,
    ) {
        pool.follow_capacity();
        let stance = Stance { origin, facing_degrees: degrees, aim_degrees: degrees, target: None };
        self.loose(stance, pool, (seed, 0), |pool, shot| _ = pool.fire_past(spared, shot));
    }

    /// Has every `$rand` of its BulletML be one number, or with `None` be left to chance.
    pub fn fix_rand(&mut self, rand: Option<f64>) {
        self.state.file.rand = rand;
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
        let volleys = match script_mut::<BulletPool>(graph, *self.pool) {
            Some(pool) if pool.is_open() => {
                self.operate(mount, Load::of(pool), Some(pool), tick, targets)
            }
            Some(_) => {
                self.state.loaded.clear();
                0
            }
            None => {
                let team = script::<Beam>(graph, *self.beam).map_or(0, |beam| *beam.team);
                self.operate(
                    mount,
                    Load { team, speed: f32::INFINITY, length: 0.0 },
                    None,
                    tick,
                    targets,
                )
            }
        };
        if volleys > 0 {
            script_mut::<Beam>(graph, *self.beam).map(Beam::fire);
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

    /// Turns, fires and loads. Gives the volleys that it has fired.
    fn operate(
        &mut self,
        mount: Mount,
        load: Load,
        mut pool: Option<&mut BulletPool>,
        tick: Tick,
        targets: &Targets,
    ) -> u64 {
        let (on_aim, rhythm, before) =
            (self.turn(mount, load, tick, targets), self.rhythm(), self.volleys());
        let (stance, is_automatic) = (self.stance(mount), *self.firing == Firing::Automatic);
        let mut is_running = false;
        if let Some(pool) = pool.as_deref_mut() {
            self.state.loaded.drain(..).for_each(|id| pool.unload(id));
            let is_pulled = (self.state.held || is_automatic) && on_aim.is_some();
            is_running = self.state.file.guide(self, pool, stance, is_pulled);
        }
        while !is_running {
            let state = &mut *self.state;
            let pulled = (state.held || state.clicked || is_automatic) && on_aim == Some(true);
            let Some(at) = state.reload.next_volley(rhythm, tick.seconds, pulled) else { break };
            match pool.as_deref_mut() {
                Some(pool) => self.fire(stance, pool, tick.seed, tick.seconds - at),
                None => state.volleys += 1,
            }
            (self.state.clicked, is_running) = (false, self.bulletml.is_some());
        }
        // The reload starts when a pattern ends.
        self.state.reload.pass(rhythm, if is_running { 0.0 } else { tick.seconds });
        if let Some(pool) = pool.filter(|_| *self.shows_loaded && self.bulletml.is_none()) {
            // The next volley fades in, which tells the player when it is ready.
            let tint = faded(Color::WHITE, self.readiness().powi(2));
            for (nock, degrees) in
                self.volley(stance, pool.can_give(self.bullets_per_volley(), false))
            {
                self.state.loaded.extend(pool.load(nock, direction(degrees), tint));
            }
        }
        self.volleys() - before
    }

    fn stance(&self, mount: Mount) -> Stance {
        let WeaponState { aim_degrees, target, .. } = *self.state;
        let facing_degrees =
            if self.bulletml.is_some() { mount.world_degrees(*self.facing_degrees) } else { 0.0 };
        Stance { origin: mount.origin, facing_degrees, aim_degrees, target }
    }

    /// Turns toward the goal. If it has something to shoot at, says whether it is on aim.
    fn turn(&mut self, mount: Mount, load: Load, tick: Tick, targets: &Targets) -> Option<bool> {
        let swing = self.swing();
        // A point on the pivot has no direction; it counts as straight ahead.
        let turn_to = |offset: Point| match offset == Point::zeros() {
            true => 0.0,
            false => wrapped(heading(mount.parent.local_vector(offset)) - *self.facing_degrees),
        };
        let (target, goal) = match *self.aim {
            Aim::Fixed => (None, Some(0.0)),
            Aim::Pointer => {
                let pointer = self.state.pointer;
                (pointer, Some(pointer.map_or(0.0, |point| turn_to(point - mount.origin))))
            }
            Aim::NearestTarget => {
                let nearest = targets.nearest(mount.origin, *self.reach, |target| {
                    target.team != load.team
                        && turn_to(target.centre - mount.origin).abs() <= swing.limit_degrees
                });
                let goal = nearest.map(|target| turn_to(self.way_to(target, mount.origin, load)));
                (nearest.map(|target| target.centre).or(self.state.target), goal)
            }
        };
        let goal = goal.map(|goal| swing.nearest(goal));
        let state = &mut *self.state;
        let now = swing.nearest(state.turned_degrees);
        state.turned_degrees = goal.map_or(now, |goal| swing.turn(now, goal, tick.seconds));
        state.aim_degrees = mount.world_degrees(*self.facing_degrees + state.turned_degrees);
        (state.target, state.clicked) = (target, state.clicked && goal.is_some());
        goal.map(|goal| goal == state.turned_degrees)
    }

    fn way_to(&self, target: &Target, origin: Point, load: Load) -> Point {
        let velocity = if *self.leads_target { target.velocity } else { Point::zeros() };
        lead(target.centre - origin, velocity, load.speed, *self.nock + load.length)
    }

    fn fire(&mut self, stance: Stance, pool: &mut BulletPool, seed: u64, seconds_left: f32) {
        let launch =
            |pool: &mut BulletPool, shot| pool.launch(shot, seconds_left, TargetId::default());
        self.loose(stance, pool, (seed, self.state.serial), launch);
    }

    /// Turns all the way to its goal, and fires.
    pub(crate) fn try_out(&mut self, mount: Mount, pool: &mut BulletPool, targets: &Targets) {
        self.turn(mount, Load::of(pool), Tick { seconds: 3600.0, ..Tick::default() }, targets);
        self.fire(self.stance(mount), pool, 1, 0.0);
    }

    /// Fires a volley for a bullet, as if that were its parent. Its bullets have that one's tag.
    pub(crate) fn answer(
        &mut self,
        event: &BulletEvent,
        pool: &mut BulletPool,
        seed: u64,
        targets: &Targets,
    ) {
        let (origin, load) = (event.position, Load::of(pool));
        let facing_degrees = heading(event.velocity) + *self.facing_degrees;
        let is_foe = |target: &Target| target.team != load.team && target.id != event.target;
        let nearest = (*self.aim == Aim::NearestTarget)
            .then(|| targets.nearest(origin, *self.reach, is_foe))
            .flatten();
        let aim_degrees =
            nearest.map_or(facing_degrees, |target| heading(self.way_to(target, origin, load)));
        let stance = Stance {
            origin,
            facing_degrees,
            aim_degrees,
            target: nearest.map(|target| target.centre),
        };
        self.loose(stance, pool, (seed, 0), |pool, shot| {
            pool.launch(Shot { tag: event.tag, ..shot }, event.seconds_left, event.target)
        });
    }

    /// Starts its pattern for an owner, or else fires as much of a volley as the pool can give,
    /// centred as a whole one would be.
    fn loose(
        &mut self,
        stance: Stance,
        pool: &mut BulletPool,
        (seed, owner): (u64, u32),
        launch: impl Fn(&mut BulletPool, Shot),
    ) {
        if self.bulletml.is_some() {
            self.state.file.start(self, pool, stance, seed, owner);
        } else {
            let wanted = self.bullets_per_volley();
            let count = pool.can_give(wanted, true);
            pool.refuse(wanted - count);
            let mut chance = chance::stream(seed, b"shot", self.state.serial, self.state.volleys);
            for (nock, degrees) in self.volley(stance, count) {
                let stray = chance::either_way(&mut chance, *self.scatter_degrees);
                launch(pool, pool.shot(nock, direction(degrees + stray)));
            }
        }
        let state = &mut *self.state;
        state.spun_degrees = wrapped(state.spun_degrees + *self.spin_degrees);
        state.volleys += 1;
    }

    /// Where each bullet's tail lies, and its angle.
    fn volley(&self, stance: Stance, count: u32) -> impl Iterator<Item = (Point, f32)> + use<> {
        let nock = stance.origin + direction(stance.aim_degrees) * *self.nock;
        let middle = stance.aim_degrees + self.state.spun_degrees;
        let left = left_of(direction(middle));
        let places = self.pattern.places(count, self.spread_degrees(), *self.spacing);
        places.map(move |(degrees, aside)| (nock + left * aside, middle + degrees))
    }
}

/// What aiming needs to know of what is fired.
#[derive(Clone, Copy)]
struct Load {
    team: u32,
    speed: f32,
    length: f32,
}

impl Load {
    fn of(pool: &BulletPool) -> Self {
        Self { team: *pool.team, speed: pool.speed(), length: pool.shaft_length() }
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
