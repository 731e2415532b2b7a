//! What the editor shows of scripts that are not running.
//!
//! A copy of the scene takes real steps, so a preview follows the game's own rules and the scene
//! is never changed.

use super::{
    Aim, Arena, Beam, BeamPhase, BoltEnds, BulletPool, Firing, Hits, Lightning, Placement, Point,
    Settings, Targets, Tick, Weapon, WhenFull,
    bullets::Around,
    direction,
    engine::*,
    grips::{Grip, grips, reach},
    lightning::Depths,
    outlines::{BOUNDS, LIMITS, LIMITS_RADIUS, PATHS, Pen, REACH},
    render,
    weapon::Mount,
};
use fyrox::{
    engine::GraphicsContext,
    scene::{camera::Camera, graph::GraphUpdateSwitches},
};

const FAN: Color = Color::WHITE;

/// How much of a flight is drawn, and for how many bullets.
const PATH_TICKS: usize = 240;
const MOST_PATHS: u32 = 64;
/// A pool of the copy holds this many bullets at most.
const MOST_BULLETS: u32 = 20_000;
const LONGEST_STEP_SECONDS: f64 = 0.25;

/// Each node, its parent and its scripts' types.
type Structure = Vec<([Handle<Node>; 2], Vec<fyrox::core::uuid::Uuid>)>;

/// The running copy of a scene, in which the selected weapons fire.
pub(crate) struct Rehearsal {
    pub graph: Graph,
    pub arena: Arena,
    /// It is made anew when either of these changes.
    made_for: (Structure, Vec<Handle<Node>>),
    seconds: f64,
}

/// All that an editor asks of the kit. A host that reloads code gets these from the newest library.
#[derive(Clone, Copy)]
pub struct EditorHooks {
    /// See [`preview`].
    pub preview: Preview,
    /// The handles of the selected nodes' scripts, given the world point under the pointer.
    pub grips: fn(&Graph, &[Handle<Node>], Point) -> Vec<Grip>,
}

type Preview = fn(&mut Scene, &mut GraphicsContext, Handle<Node>, &[Handle<Node>], f64);

impl Default for EditorHooks {
    fn default() -> Self {
        Self { preview, grips }
    }
}

/// Draws one frame of previews into a scene that the editor has open. `seconds` is any clock.
///
/// The editor gives such a scene a root of its own, above all that it saves. The copy is kept in an
/// [`Arena`] on that root, where the render pass looks for it.
pub fn preview(
    scene: &mut Scene,
    graphics: &mut GraphicsContext,
    camera: Handle<Node>,
    selected: &[Handle<Node>],
    seconds: f64,
) {
    render::install(graphics);
    let Some(arena) = Arena::join(&mut scene.graph) else { return };
    let (last, graph) = (arena.state.rehearsal.take(), &scene.graph);
    let describe = |(handle, node): (_, &Node)| {
        ([handle, node.parent()], node.scripts().map(|script| script.id()).collect())
    };
    let made_for = (graph.pair_iter().map(describe).collect(), selected.to_vec());
    let mut rehearsal = last.filter(|last| last.made_for == made_for).unwrap_or_else(|| {
        let (graph, _) = graph.clone_ex(
            graph.get_root(),
            true,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        Box::new(Rehearsal { graph, arena: Arena::default(), made_for, seconds })
    });
    let firing = rehearsal.step(graph, selected, seconds);

    let depths = Depths::of(graph.try_get_node(camera).ok().and_then(|node| node.cast::<Camera>()));
    let mut pen = Pen { lines: &mut scene.drawing_context.lines, z: depths.top };
    let Rehearsal { graph: copy, arena, .. } = &*rehearsal;
    let boxes = arena.targets().all().iter().filter(|target| target.bullet().is_none());
    boxes.for_each(|target| pen.target(target));
    arena.working::<BulletPool>(copy).for_each(|(_, pool)| pen.area(pool.bounds(), BOUNDS));
    for node in firing {
        volley(&mut pen, copy, node, arena.targets());
    }
    for (node, place) in
        selected.iter().filter_map(|&node| Some((node, Placement::of(graph, node)?)))
    {
        graph[node]
            .scripts()
            .filter_map(reach)
            .for_each(|reach| pen.arc(place.origin, reach, [0.0, 360.0], REACH));
    }
    arena.bolts().emit(pen.lines, depths);
    if let Some(arena) = Arena::of_mut(&mut scene.graph) {
        arena.state.rehearsal = Some(rehearsal);
    }
}

impl Rehearsal {
    /// Takes on the scene's settings and places, and catches up with the clock. Gives the weapons
    /// that are selected, or of which a part is.
    fn step(
        &mut self,
        scene: &Graph,
        selected: &[Handle<Node>],
        seconds: f64,
    ) -> Vec<Handle<Node>> {
        let is_within = |node| {
            let mut line = std::iter::successors(Some(node), |&node| {
                Some(scene.try_get_node(node).ok()?.parent())
            });
            line.any(|node| selected.contains(&node))
        };
        self.arena.state.rosters.follow(scene, &mut self.graph);
        let (mut firing, mut armed) = (Vec::new(), Vec::new());
        for (handle, node) in self.graph.pair_iter_mut() {
            let Ok(original) = scene.try_get_node(handle) else { continue };
            node.set_local_transform(original.local_transform().clone());
            node.set_enabled(original.is_enabled());
            node.set_visibility(original.visibility());
            for weapon in node.try_get_scripts_mut::<Weapon>() {
                let parts = [handle, *weapon.picture, *weapon.pool, *weapon.beam];
                let is_chosen = parts.iter().any(|part| selected.contains(part));
                let fires = is_chosen || *weapon.firing != Firing::Scripted && is_within(handle);
                (*weapon.firing, *weapon.shows_loaded) =
                    (if fires { Firing::Automatic } else { Firing::Scripted }, false);
                let team = script::<BulletPool>(scene, *weapon.pool).map(|pool| *pool.team);
                let foe = self.arena.targets().nearest(
                    original.global_position().xy(),
                    *weapon.reach,
                    |target| Some(target.team) != team,
                );
                if fires && foe.is_none() {
                    *weapon.aim = Aim::Fixed;
                }
                firing.extend(is_chosen.then_some(handle));
                armed.extend(fires.then_some([*weapon.pool, *weapon.beam]).into_iter().flatten());
            }
            for pool in node.try_get_scripts_mut::<BulletPool>() {
                if *pool.when_full == WhenFull::Grow || *pool.capacity > MOST_BULLETS {
                    let room = if pool.counts().fired > 0 { MOST_BULLETS } else { *pool.capacity };
                    (*pool.capacity, *pool.when_full) = (room.min(MOST_BULLETS), WhenFull::Refuse);
                }
            }
        }
        for (handle, node) in
            self.graph.pair_iter_mut().filter(|(_, node)| node.has_scripts_assigned())
        {
            let alone = node
                .try_get_scripts_mut::<Beam>()
                .filter(|_| !armed.contains(&handle) && is_within(handle));
            alone.filter(|beam| beam.phase() == BeamPhase::Idle).for_each(Beam::fire);
            for lightning in node.try_get_scripts_mut::<Lightning>() {
                *lightning.life.repeats = true;
                if *lightning.ends == BoltEnds::Bullets && !armed.contains(&*lightning.pool) {
                    // No bullet is flying, so the node itself stands in for one.
                    (*lightning.ends, *lightning.from) = (BoltEnds::NearestTarget, Handle::NONE);
                }
            }
        }
        let passed = (seconds - std::mem::replace(&mut self.seconds, seconds))
            .clamp(0.0, LONGEST_STEP_SECONDS);
        // Colliders take their places, and nothing else moves.
        let still = GraphUpdateSwitches {
            physics_dt: false,
            physics: false,
            delete_dead_nodes: false,
            ..Default::default()
        };
        self.graph.update(Point::repeat(1.0), 0.0, still);
        self.arena.step_scripts(&mut self.graph, passed as f32);
        firing
    }
}

/// Draws a weapon's aim limits, then fires one volley and draws where it goes.
fn volley(pen: &mut Pen, graph: &Graph, node: Handle<Node>, targets: &Targets) {
    let weapon = script::<Weapon>(graph, node).filter(|weapon| weapon.check(graph).is_ok());
    let Some((mut weapon, mount)) = weapon.cloned().zip(Mount::of(graph, node)) else { return };
    let facing = mount.world_degrees(*weapon.facing_degrees);
    let limits = [facing - *weapon.aim_limit_degrees, facing + *weapon.aim_limit_degrees];
    let [low, high] = limits.map(|degrees| mount.origin + direction(degrees) * LIMITS_RADIUS);
    pen.path([low, mount.origin, high], LIMITS);
    pen.arc(mount.origin, LIMITS_RADIUS, limits, LIMITS);

    let pool = script::<BulletPool>(graph, *weapon.pool).filter(|_| weapon.bulletml.is_none());
    let Some(mut pool) = pool.filter(|pool| pool.check(graph).is_ok()).cloned() else { return };
    let hits = &mut Hits::default();
    *pool.capacity = (*pool.capacity).min(MOST_PATHS);
    *weapon.bullets_per_volley = (*weapon.bullets_per_volley).min(MOST_PATHS);
    let mut around = Around { graph, node, tick: Tick::default(), targets, hits };
    pool.begin_step(&mut around);
    weapon.try_out(mount, &mut pool, targets);

    let mut flying: Vec<_> = pool.bullets().map(|bullet| (bullet.id, bullet.position)).collect();
    around.tick.seconds = 1.0 / 60.0;
    for tick in 0..PATH_TICKS {
        around.hits.clear();
        if tick > 0 {
            pool.begin_step(&mut around)
        } else {
            pool.fly_launched(&mut around)
        }
        flying.retain_mut(|(id, from)| {
            let struck = around.hits.all().iter().filter(|hit| hit.bullet() == Some(*id));
            let now: Option<Point> = pool.bullet(*id).map(|bullet| bullet.position);
            let points = [*from].into_iter().chain(struck.map(|hit| hit.point)).chain(now);
            pen.path(points, if tick == 0 { FAN } else { PATHS });
            now.inspect(|&now| *from = now).is_some()
        });
    }
}
