//! The scene. It would usually come from the editor, and is built here so that the example needs no
//! data folder.

use crate::fighters::{Boss, Ship};
use fyrox::scene::{
    base::BaseBuilder, camera::*, dim2::rectangle::RectangleBuilder, pivot::PivotBuilder,
};
use stormbow_kit::{engine::*, *};

const GOLD: Color = Color::opaque(255, 190, 70);
const ROSE: Color = Color::opaque(255, 70, 130);
const AQUA: Color = Color::opaque(60, 230, 220);

fn node(graph: &mut Graph, parent: Handle<Node>, script: impl ScriptTrait) -> Handle<Node> {
    let node = PivotBuilder::new(BaseBuilder::new().with_script(script)).build(graph).to_base();
    graph.link_nodes(node, parent);
    node
}

fn bar(graph: &mut Graph, length: f32, y: f32, color: Color) -> Handle<Node> {
    let bar = RectangleBuilder::new(BaseBuilder::new()).with_color(color).build(graph);
    graph[bar]
        .local_transform_mut()
        .set_position([0.0, y, 0.0].into())
        .set_scale([length, 0.08, 1.0].into());
    bar.to_base()
}

fn darts(color: Color, team: u32, speed: f32, damage: f32) -> BulletPool {
    let mut pool = BulletPool::default();
    (*pool.color, *pool.team, *pool.speed, *pool.damage) = (color, team, speed, damage);
    (*pool.size, *pool.tip, *pool.radius) = (Point::new(0.22, 0.13), 0.7, 0.03);
    pool
}

fn weapon(graph: &mut Graph, pool: BulletPool, count: u32, seconds: f32) -> Weapon {
    let mut weapon = Weapon::default();
    *weapon.pool = node(graph, graph.get_root(), pool);
    (*weapon.bullets_per_volley, *weapon.reload_seconds) = (count, seconds);
    (*weapon.firing, *weapon.aim, *weapon.shows_loaded) =
        (Firing::Automatic, Aim::NearestTarget, false);
    (*weapon.facing_degrees, *weapon.aim_limit_degrees, *weapon.leads_target) =
        (-90.0, 180.0, false);
    weapon
}

/// A node with a hit box, whose whole look is a wheel of harmless darts that orbit it.
fn fighter(graph: &mut Graph, color: Color, team: u32, radius: f32) -> Handle<Node> {
    let mut hitbox = Hitbox::default();
    (*hitbox.team, *hitbox.radius, *hitbox.swept) = (team, radius, false);
    let fighter = node(graph, graph.get_root(), hitbox);
    let mut pool = darts(color, team, 2.0, 0.0);
    (*pool.course.orbit, *pool.course.orbit_radius, *pool.lifetime_seconds) =
        (fighter, radius + 0.1, 1.0);
    (*pool.trail.seconds, *pool.over_life.fade_seconds, *pool.shines) = (0.4, 0.4, true);
    *pool.size = Point::new(0.15 + radius * 0.6, 0.08);
    let mut wheel = weapon(graph, pool, 8, 0.3);
    *wheel.pattern = Pattern::Ring;
    node(graph, fighter, wheel);
    fighter
}

pub fn fight() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.ambient_lighting_color = Color::WHITE;
    scene.rendering_options.clear_color = Some(Color::opaque(2, 2, 7));
    let graph = &mut scene.graph;
    let projection = OrthographicProjection { z_near: -1.0, z_far: 1.0, vertical_size: 3.6 };
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(projection))
        .build(graph);
    if let Some(arena) = Arena::join(graph) {
        *arena.camera = camera.to_base();
    }
    let (boss, ship) = (fighter(graph, GOLD, 1, 0.5), fighter(graph, AQUA, 0, 0.04));

    // A BulletML pattern.
    let mut spiral = weapon(graph, darts(ROSE, 1, 1.0, 1.0), 1, 0.5);
    let file = BulletMl::new("spiral.xml", include_bytes!("spiral.xml"));
    *spiral.bulletml = Some(BulletMlResource::new_embedded(file));

    // Shells that burst into rings.
    let mut ring = weapon(graph, darts(GOLD, 1, 1.3, 1.0), 16, 1.0);
    (*ring.pattern, *ring.firing) = (Pattern::Ring, Firing::Scripted);
    let (foes_pools, mut shell) = (vec![*spiral.pool, *ring.pool], darts(GOLD, 1, 2.5, 1.0));
    (*shell.lifetime_seconds, *shell.trail.seconds) = (1.0, 0.4);
    *shell.fires.on_end = node(graph, graph.get_root(), ring);
    let mut mortar = weapon(graph, shell, 2, 2.0);
    *mortar.spread_degrees = 120.0;

    // A beam, on a weapon that turns too slowly to follow a dodge.
    let (mut beam, mut laser) = (Beam::default(), weapon(graph, darts(ROSE, 1, 1.0, 0.0), 0, 3.0));
    (*beam.team, *beam.damage, *beam.warn_seconds, *laser.turn_seconds) = (1, 3.0, 0.8, 14.0);
    *laser.beam = node(graph, boss, beam);
    let (ray, weapons) = (*laser.beam, [spiral, mortar, laser].map(|it| node(graph, boss, it)));
    graph.link_nodes(ray, weapons[2]);

    let mut gun = weapon(graph, darts(AQUA, 0, 12.0, 0.012), 3, 0.09);
    (*gun.aim, *gun.facing_degrees, *gun.spread_degrees) = (Aim::Fixed, 90.0, 4.0);
    node(graph, ship, gun);
    let bars = [bar(graph, 12.0, 3.45, GOLD), bar(graph, 5.0, -3.45, AQUA)];
    graph[boss].add_script(Boss { bar: bars[0], weapons: weapons.into() });
    graph[ship].add_script(Ship {
        bar: bars[1],
        foes_pools,
        place: Point::new(0.0, -2.5),
        charged_at: 0.0,
    });
    scene
}
