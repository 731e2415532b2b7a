//! How monsters look: their frames and tints, who overlaps whom, and what marks them.

use super::{
    bursts::FLAME,
    particles::{ONE, Particles, Spray},
    sprites::*,
};
use crate::{
    battle::{Battle, Enemy, Kind, POSES},
    kit::{Point, Shot, direction, engine::*},
};
use fyrox::{graph::SceneGraphNode, scene::dim2::rectangle::Rectangle};

/// The engine draws each depth in a call of its own, and never frees what it made for one.
const MOST_DEPTHS: f32 = 12.0;
const FARTHEST_Z: f32 = 1.5;
/// A health bar is this share of its picture's height above the middle.
const HEAD: f32 = 0.42;

pub fn draw(graph: &mut Graph, battle: &Battle, particles: &mut Particles, sprites: &mut Sprites) {
    overlap(graph, battle);
    for fire in battle.fires() {
        let (centre, radius, opacity) = (fire.centre, fire.radius, fire.seconds_left.min(1.0));
        sprites.lights.push(sprite(
            frame::GLOW,
            centre,
            radius * 2.6,
            faded(EMBER, 0.13 * opacity),
        ));
        sprites.lights.push(sprite(
            frame::RING,
            centre,
            radius * RING_SIZE,
            faded(EMBER, 0.12 * opacity),
        ));
        let count = sprites.due(radius * radius * 13.0);
        particles.spray(centre, Spray { count, radius: radius * 0.88, ..FLAME }, sprites);
    }
    for (enemy, kind, node) in battle.crowd() {
        let burning = battle.fires().any(|fire| fire.burns(enemy));
        picture(graph, node).into_iter().for_each(|picture| pose(picture, enemy, kind, burning));
        if enemy.is_alive() {
            mark(enemy, burning, particles, sprites);
        }
    }
}

/// Sprites of one material and depth are drawn in one call, in the order of their parent's
/// children. So sorting those makes nearer monsters overlap farther ones, and only a change of
/// material needs a new depth.
fn overlap(graph: &mut Graph, battle: &Battle) {
    let mut far_to_near: Vec<_> =
        battle.crowd().map(|(enemy, _, node)| (enemy.feet, node)).collect();
    far_to_near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut ranks = vec![0; graph.capacity() as usize];
    let (mut material, mut depth) = (None, 0.0);
    for (rank, (_, node)) in (1..).zip(far_to_near) {
        let Some(picture) = picture(graph, node) else { continue };
        ranks[node.index() as usize] = rank;
        let key = picture.material().key();
        if material.replace(key) != Some(key) {
            depth = MOST_DEPTHS.min(depth + 1.0);
        }
        let position =
            picture.local_transform().position().xy().push(FARTHEST_Z - depth / MOST_DEPTHS);
        if **picture.local_transform().position() != position {
            picture.local_transform_mut().set_position(position);
        }
    }
    let root = graph.get_root();
    graph[root].children_mut().sort_by_key(|child| ranks[child.index() as usize]);
}

fn pose(picture: &mut Rectangle, enemy: &Enemy, kind: &Kind, burning: bool) {
    let monster = &kind.monster;
    let across = enemy.frame(monster) as f32 / (*monster.walk_frames + POSES) as f32;
    show_cell(picture, (kind.first_frame_x + across) / picture.uv_rect().size.x, None);
    let tint = match enemy {
        _ if !enemy.is_alive() => Color::opaque(170, 160, 190),
        _ if enemy.frozen > 0.0 => Color::opaque(90, 165, 255),
        _ if enemy.reeling > 0.0 => Color::opaque(190, 190, 255),
        // A boss is hit without a break, and would never show its own colours.
        _ if enemy.traits.boss => Color::WHITE,
        _ if enemy.flash > 0.0 => Color::opaque(255, 150, 135),
        _ if burning => Color::opaque(255, 165, 95),
        _ if enemy.poisoned > 0.0 => Color::opaque(200, 255, 170),
        _ if enemy.slowed > 0.0 => Color::opaque(185, 215, 255),
        _ => Color::WHITE,
    };
    let tinted = Color::from(tint.as_frgba().component_mul(&kind.color.as_frgba()));
    picture.set_color(faded(tinted, 1.0 - enemy.gone().powi(4)));
}

fn mark(enemy: &Enemy, burning: bool, particles: &mut Particles, sprites: &mut Sprites) {
    let (centre, radius) = (enemy.centre, enemy.radius);
    let flames = Spray { radius: radius * 0.6, size: [0.15 + radius.min(0.5), 0.15], ..FLAME };
    let bubbles = Spray {
        frame: frame::BUBBLE,
        color: VENOM,
        radius,
        rise: 0.5,
        size: [0.05, 0.14],
        seconds: 0.6,
        ..ONE
    };
    let flakes = Spray { frame: frame::SNOWFLAKE, color: Color::WHITE, rise: -0.2, ..bubbles };
    for (shown, rate, spray) in [
        (burning, 25.0, flames),
        (enemy.poisoned > 0.0, 10.0, bubbles),
        (enemy.frozen > 0.0, 10.0, flakes),
    ] {
        if shown {
            let count = sprites.due(rate * radius * radius.min(1.0));
            particles.spray(centre, Spray { count, ..spray }, sprites);
        }
    }
    if enemy.frozen > 0.0 {
        sprites.effects.push(sprite(
            frame::ICE,
            centre,
            radius * 2.7,
            faded(FROST, enemy.frozen.min(0.25) * radius.min(0.4) * 3.2),
        ));
    }
    if enemy.warning > 0.0 {
        let size = radius * (2.2 - enemy.warning) * RING_SIZE;
        sprites.effects.push(sprite(
            frame::RING,
            centre,
            size,
            faded(DANGER, 0.35 + enemy.warning),
        ));
        sprites.effects.push(sprite(
            frame::ALARM,
            centre + Point::y() * (radius + 0.42),
            0.3 + radius * 0.25,
            DANGER,
        ));
    }
}

/// A bar over each that is hurt. A boss has one in the HUD.
pub fn draw_health(graph: &Graph, battle: &Battle, sprites: &mut Sprites) {
    let hurt =
        |enemy: &Enemy| enemy.is_alive() && enemy.health < enemy.full_health && !enemy.traits.boss;
    for (enemy, _, node) in battle.crowd().filter(|(enemy, ..)| hurt(enemy)) {
        let Ok(node) = graph.try_get_node(node) else { continue };
        let head = node.local_transform().position().y + node.local_transform().scale().y * HEAD;
        let (middle, width) = (Point::new(enemy.centre.x, head), enemy.radius * 1.3);
        let (left, height) = (width * enemy.health / enemy.full_health, (width * 0.11).min(0.05));
        let bar =
            |centre, stretch, tint| Shot { stretch, ..sprite(frame::SOLID, centre, 0.0, tint) };
        sprites.effects.extend([
            bar(
                middle,
                Point::new(width + 0.025, height + 0.025),
                Color::from_rgba(14, 10, 26, 240),
            ),
            bar(
                middle - direction(0.0) * (width - left) / 2.0,
                Point::new(left, height),
                Color::opaque(235, 50, 45),
            ),
        ]);
    }
}
