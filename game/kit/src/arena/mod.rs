//! The `Arena` script: what a scene's weapons, pools, beams, hit boxes and bolts share.
//!
//! It sits on the scene's root, and a scene without one gets a default one when it starts. It
//! steps the other scripts (`step`) in one order whatever the order of their nodes, so those have
//! no `on_update` of their own; `roster` is how they join.

mod camera;
mod roster;
mod shooting;
mod step;

use super::{
    Bolts, Command, FIELD_SIZE, Fault, Hit, Hitbox, Hits, Lightning, Point, Running, Settings,
    Targets,
    chance::{self, Chance},
    clock::Pace,
    commands::Pointer,
    engine::*,
};
use roster::{Member, Rosters};
use std::{cell::Cell, ops::Range};

/// The scene's clock, seed and field. Put it on the scene's root node.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0c5e7a39-2d84-4f1b-b96a-7e3d1f8c4a20")]
#[visit(optional)]
pub struct Arena {
    /// Any number. The same scene, seed and commands give the same battle.
    pub seed: InheritableVariable<u64>,
    /// Stops weapons, bullets, beams and bolts where they are. They are still drawn.
    pub paused: InheritableVariable<bool>,
    /// Scene seconds in each real second: under 1 is slow motion.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.05)]
    pub time_scale: InheritableVariable<f32>,
    /// Turns the mouse and the touch screen into commands. Off, commands come only from code.
    pub reads_pointer: InheritableVariable<bool>,
    /// A 2D camera to fit to the field, with black bars, at any window size. With none, the first
    /// enabled camera is used as it is.
    pub camera: InheritableVariable<Handle<Node>>,
    /// The width and height that this camera shows, in units.
    #[reflect(min_value = 0.01, max_value = 10000.0, step = 0.1)]
    pub field_size: InheritableVariable<Point>,
    /// Outlines every hit box while the scene runs.
    pub shows_hitboxes: InheritableVariable<bool>,
    #[reflect(hidden)]
    pub(crate) state: Running<ArenaState>,
}

#[derive(Default, Visit)]
#[visit(optional)]
pub(crate) struct ArenaState {
    ticks: u64,
    seconds: f64,
    pub rosters: Rosters,
    pointer: Pointer,
    commands: Vec<Command>,
    targets: Targets,
    /// The id of the last bullet that became a target.
    last_bullet_target: u32,
    /// The seconds that are left of a pattern's tick.
    to_beat: f32,
    hits: Hits,
    pub bolts: Bolts,
    /// Where the last step put its debug lines.
    lines: Range<usize>,
    /// One-off bolts, and how many there have been.
    strikes: Vec<Lightning>,
    strikes_made: u32,
    faulty: bool,
    /// The fraction of `field_size` that the camera leaves out.
    zoom: f32,
    #[visit(skip)]
    pub pace: Cell<Pace>,
    /// In the editor, the copy of the scene that is run and drawn.
    #[visit(skip)]
    pub rehearsal: Option<Box<crate::preview::Rehearsal>>,
}

impl Default for Arena {
    fn default() -> Self {
        Self {
            seed: 1.into(),
            paused: false.into(),
            time_scale: 1.0.into(),
            reads_pointer: true.into(),
            camera: Default::default(),
            field_size: FIELD_SIZE.into(),
            shows_hitboxes: false.into(),
            state: Default::default(),
        }
    }
}

impl Settings for Arena {
    fn check_rules(&self, graph: &Graph) -> Result<(), Fault> {
        camera::check(graph, *self.camera)
    }
}

impl Arena {
    /// A scene's arena. It has one from the moment that its first kit script starts.
    #[inline]
    pub fn of(graph: &Graph) -> Option<&Self> {
        script(graph, graph.get_root())
    }

    /// A scene's arena, to change.
    pub fn of_mut(graph: &mut Graph) -> Option<&mut Self> {
        script_mut(graph, graph.get_root())
    }

    /// The scene seconds that pass in a tick of `dt` real ones: zero while paused. A script that
    /// should pause and slow with the kit uses this in place of `ctx.dt`.
    #[inline]
    pub fn seconds_in(graph: &Graph, dt: f32) -> f32 {
        Self::of(graph).map_or(dt, |arena| arena.scaled(dt))
    }

    /// The hits that a node's `Hitbox` took in the last tick, in order. A script that asks
    /// in each `on_update` sees every hit once.
    pub fn hits_on(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Hit> {
        let state = Self::of(graph).map(|arena| &*arena.state);
        let hitboxes =
            graph.try_get_node(node).into_iter().flat_map(|node| node.try_get_scripts::<Hitbox>());
        hitboxes
            .filter_map(move |hitbox| {
                let target = state?.targets.all().get(hitbox.state.index)?;
                (target.id == hitbox.target_id()).then_some(state?.hits.on(hitbox.state.index))
            })
            .flatten()
    }

    /// Every hit of the last tick, in the order that they were dealt.
    pub fn hits(&self) -> &[Hit] {
        self.state.hits.all()
    }

    /// The live targets as of the last tick, for queries.
    pub fn targets(&self) -> &Targets {
        &self.state.targets
    }

    /// The lightning and the beams of the last tick.
    pub fn bolts(&self) -> &Bolts {
        &self.state.bolts
    }

    /// The working `Weapon`, `BulletPool`, `Beam`, `Lightning` or `Hitbox` scripts of the scene and
    /// their nodes, oldest first. Disabled and badly set ones are left out.
    pub fn working<'a, T: Member>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = (&'a Node, &'a T)> {
        T::roster(&self.state.rosters).working(graph)
    }

    /// Ticks in which scene time has passed.
    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    /// Scene seconds so far.
    pub fn seconds(&self) -> f64 {
        self.state.seconds
    }

    /// This tick's stream of chance for one purpose of game code, from the scene's seed.
    pub fn chance(&self, purpose: &[u8; 4], owner: u32) -> Chance {
        chance::stream(*self.seed, purpose, owner, self.state.ticks)
    }

    /// Has the camera leave out a fraction of `field_size`, which zooms it in.
    pub fn set_zoom(&mut self, fraction: f32) {
        self.state.zoom = fraction;
    }

    /// The width and height that the camera shows now, in units.
    pub fn shown_size(&self) -> Point {
        *self.field_size * (1.0 - self.state.zoom)
    }

    /// Gives a command, in the next step, to every weapon that is not `Scripted`.
    pub fn command(&mut self, command: Command) {
        self.state.commands.push(command);
    }

    /// Takes back the commands that are waiting for the next step, such as to record them.
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.state.commands)
    }

    /// Strikes a one-off bolt between two world points, with no node. `style` gives its look,
    /// its life, and its chain from `to`: `Lightning::default()`, or a clone of one tuned in the editor.
    pub fn strike(
        graph: &mut Graph,
        style: Lightning,
        from: Point,
        to: Point,
    ) -> Result<(), Fault> {
        let mut bolt = style.once_between(from, to);
        bolt.check(graph)?;
        if let Some(Self { state, .. }) = Self::join(graph) {
            // Counting down keeps their streams of chance apart from those of nodes.
            state.strikes_made = state.strikes_made.wrapping_add(1);
            bolt.state.serial = state.strikes_made.wrapping_neg();
            state.strikes.push(bolt);
        }
        Ok(())
    }

    /// A scene's arena, which is added if it has none.
    pub fn join(graph: &mut Graph) -> Option<&mut Self> {
        let root = graph.try_get_node_mut(graph.get_root()).ok()?;
        if !root.has_script::<Self>() {
            root.add_script(Self::default());
        }
        root.try_get_script_mut()
    }

    /// Bad settings stop the clock.
    #[inline]
    pub(crate) fn scaled(&self, dt: f32) -> f32 {
        let seconds = dt * *self.time_scale;
        let runs = !*self.paused && !self.state.faulty && seconds.is_finite();
        if runs { seconds.max(0.0) } else { 0.0 }
    }
}
