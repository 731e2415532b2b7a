//! What the editor shows of scripts that are not running.
//!
//! Copies of the scripts take real steps, so a preview follows the game's own rules and the scene
//! is never changed.

use super::{
    Arena, BoltEnds, BulletPool, Hitbox, Hits, Lightning, Placement, Point, Settings, TargetId,
    Targets, Tick, Weapon, direction,
    engine::*,
    lightning::{Depths, Surroundings},
    outlines::Pen,
    render,
    weapon::Mount,
};
use fyrox::{engine::GraphicsContext, scene::camera::Camera};

const BOUNDS: Color = Color::opaque(90, 170, 255);
const LIMITS: Color = Color::opaque(255, 110, 90);
const FAN: Color = Color::WHITE;
const PATHS: Color = Color::opaque(255, 205, 80);

/// How far the aim limits are drawn, in units.
const LIMITS_RADIUS: f32 = 1.3;
/// How much of a flight is drawn, and for how many bullets.
const PATH_TICKS: usize = 240;
const MOST_PATHS: u32 = 64;

const STILL: Tick = Tick { seconds: 0.0, seed: 1 };

/// Draws one frame of previews into a scene that the editor has open.
///
/// The editor gives such a scene a root of its own, above all that it saves. The bolts are kept
/// in an [`Arena`] on that root, where the render pass looks for them.
pub fn preview(
    scene: &mut Scene,
    graphics: &mut GraphicsContext,
    camera: Handle<Node>,
    selected: &[Handle<Node>],
    seconds: f64,
) {
    render::install(graphics);
    let Some(arena) = Arena::join(&mut scene.graph) else { return };
    let mut bolts = std::mem::take(&mut arena.state.bolts);
    let graph = &scene.graph;
    let depths = Depths::of(graph.try_get_node(camera).ok().and_then(|node| node.cast::<Camera>()));
    let mut pen = Pen { lines: &mut scene.drawing_context.lines, z: depths.top };

    let mut targets = Targets::default();
    targets.refill(|list| {
        list.extend(
            copies::<Hitbox>(graph).filter_map(|(node, mut hitbox)| {
                hitbox.step(node, Placement::of(graph, node), STILL)
            }),
        );
        (1..).zip(list).for_each(|(serial, target)| target.id = TargetId(serial));
    });
    targets.all().iter().for_each(|target| pen.target(target));
    let mut hits = Hits::default();

    copies::<BulletPool>(graph).for_each(|(_, pool)| pen.area(pool.bounds(), BOUNDS));
    for (node, weapon) in copies::<Weapon>(graph) {
        let is_selected =
            [node, *weapon.picture, *weapon.pool].iter().any(|part| selected.contains(part));
        if is_selected {
            volley(&mut pen, graph, node, weapon, &targets, &mut hits);
        }
    }

    bolts.clear();
    let mut around =
        Surroundings { graph, tick: STILL, targets: &targets, hits: &mut hits, bolts: &mut bolts };
    for (serial, (node, mut lightning)) in (1..).zip(copies::<Lightning>(graph)) {
        if *lightning.ends == BoltEnds::Bullets {
            // No bullet is flying, so the node itself stands in for one.
            (*lightning.ends, *lightning.from) = (BoltEnds::NearestTarget, Handle::NONE);
        }
        (*lightning.life.repeats, lightning.state.serial) = (true, serial);
        lightning.set_age(seconds);
        lightning.step(node, &mut around);
    }
    bolts.emit(pen.lines, depths);
    if let Some(arena) = Arena::of_mut(&mut scene.graph) {
        arena.state.bolts = bolts;
    }
}

/// A copy of each enabled, well-set script of one kind.
fn copies<T: ScriptTrait + Settings + Clone>(
    graph: &Graph,
) -> impl Iterator<Item = (Handle<Node>, T)> {
    let nodes = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    let scripts = nodes
        .flat_map(|(handle, node)| node.try_get_scripts::<T>().map(move |script| (handle, script)));
    scripts
        .filter(|(_, script)| script.check(graph).is_ok())
        .map(|(node, script)| (node, script.clone()))
}

/// Draws a weapon's aim limits, then fires one volley and draws where it goes.
fn volley(
    pen: &mut Pen,
    graph: &Graph,
    node: Handle<Node>,
    mut weapon: Weapon,
    targets: &Targets,
    hits: &mut Hits,
) {
    let Some(mount) = Mount::of(graph, node) else { return };
    let facing = mount.world_degrees(*weapon.facing_degrees);
    let limits = [facing - *weapon.aim_limit_degrees, facing + *weapon.aim_limit_degrees];
    let [low, high] = limits.map(|degrees| mount.origin + direction(degrees) * LIMITS_RADIUS);
    pen.path([low, mount.origin, high], LIMITS);
    pen.arc(mount.origin, LIMITS_RADIUS, limits, LIMITS);

    let pool = script::<BulletPool>(graph, *weapon.pool);
    let Some(mut pool) = pool.filter(|pool| pool.check(graph).is_ok()).cloned() else { return };
    *pool.capacity = (*pool.capacity).min(MOST_PATHS);
    *weapon.bullets_per_volley = (*weapon.bullets_per_volley).min(MOST_PATHS);
    (*weapon.turn_seconds, *weapon.shows_loaded) = (0.0, false);
    pool.begin_step(node, 0.0, targets, hits);
    weapon.operate(mount, &mut pool, STILL, targets);
    weapon.fire(mount, &mut pool, STILL.seed, 0.0);

    let mut flying: Vec<_> = pool.bullets().map(|bullet| (bullet.id, bullet.position)).collect();
    for tick in 0..PATH_TICKS {
        let (seconds, earlier_hits) = (1.0 / 60.0, hits.all().len());
        if tick > 0 {
            pool.begin_step(node, seconds, targets, hits);
        }
        pool.end_step(node, seconds, targets, hits);
        flying.retain_mut(|(id, from)| {
            let struck = hits.all()[earlier_hits..].iter().filter(|hit| hit.bullet() == Some(*id));
            let now: Option<Point> = pool.bullet(*id).map(|bullet| bullet.position);
            let points = [*from].into_iter().chain(struck.map(|hit| hit.point)).chain(now);
            pen.path(points, if tick == 0 { FAN } else { PATHS });
            now.inspect(|&now| *from = now).is_some()
        });
    }
}
