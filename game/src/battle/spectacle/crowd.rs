//! How monsters look: their frames and tints, who overlaps whom, and what marks them.

use super::{
    bursts::FLAME,
    particles::{ONE, Particles, Spray},
    sprites::*,
};
use crate::{
    battle::{
        Battle, Monster,
        foe::{Foe, POSES, traits},
    },
    kit::{Point, Shot, direction, engine::*},
};
use fyrox::graph::SceneGraphNode;

/// The engine draws each depth in a call of its own, and never frees what it made for one.
const MOST_DEPTHS: f32 = 12.0;
const FARTHEST_Z: f32 = 1.5;
/// A health bar is this share of its picture's height above the middle.
const HEAD: f32 = 0.42;

pub fn draw(graph: &mut Graph, battle: &Battle, particles: &mut Particles, sprites: &mut Sprites) {
    let state = &battle.state;
    overlap(graph, &state.foes);
    for blaze in state.blazes.iter() {
        let (centre, radius, opacity) = (blaze.centre, blaze.radius, blaze.seconds_left.min(1.0));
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
    for foe in state.foes.iter() {
        let burning = state.blazes.iter().any(|blaze| blaze.burns(foe));
        pose(graph, foe, burning);
        if foe.is_alive() {
            mark(foe, burning, particles, sprites);
        }
    }
}

/// Sprites of one material and depth are drawn in one call, in the order of their parent's
/// children. So sorting those makes nearer monsters overlap farther ones, and only a change of
/// material needs a new depth.
fn overlap(graph: &mut Graph, foes: &[Foe]) {
    let mut far_to_near: Vec<_> =
        foes.iter().map(|foe| (foe.feet, Handle::<Node>::from(foe.node))).collect();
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

fn pose(graph: &mut Graph, foe: &Foe, burning: bool) -> Option<()> {
    let monster = script::<Monster>(graph, foe.node.into())?;
    let across = foe.frame(monster) as f32 / (*monster.walk_frames + POSES) as f32;
    let picture = picture(graph, foe.node.into())?;
    show_cell(picture, (foe.first_frame_x + across) / picture.uv_rect().size.x, None);
    let tint = match foe {
        _ if !foe.is_alive() => Color::opaque(170, 160, 190),
        _ if foe.frozen > 0.0 => Color::opaque(90, 165, 255),
        _ if foe.reeling > 0.0 => Color::opaque(190, 190, 255),
        // A boss is hit without a break, and would never show its own colours.
        _ if foe.is(traits::BOSS) => Color::WHITE,
        _ if foe.flash > 0.0 => Color::opaque(255, 150, 135),
        _ if burning => Color::opaque(255, 165, 95),
        _ if foe.poisoned > 0.0 => Color::opaque(200, 255, 170),
        _ => Color::WHITE,
    };
    picture.set_color(faded(tint, 1.0 - foe.gone().powi(4)));
    Some(())
}

fn mark(foe: &Foe, burning: bool, particles: &mut Particles, sprites: &mut Sprites) {
    let (centre, radius) = (foe.centre, foe.radius);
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
        (foe.poisoned > 0.0, 10.0, bubbles),
        (foe.frozen > 0.0, 10.0, flakes),
    ] {
        if shown {
            let count = sprites.due(rate * radius * radius.min(1.0));
            particles.spray(centre, Spray { count, ..spray }, sprites);
        }
    }
    if foe.frozen > 0.0 {
        sprites.effects.push(sprite(
            frame::ICE,
            centre,
            radius * 2.7,
            faded(FROST, foe.frozen.min(0.25) * radius.min(0.4) * 3.2),
        ));
    }
    if foe.warning > 0.0 {
        let size = radius * (2.2 - foe.warning) * RING_SIZE;
        sprites.effects.push(sprite(frame::RING, centre, size, faded(DANGER, 0.35 + foe.warning)));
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
    let hurt = |foe: &&Foe| foe.is_alive() && foe.health < foe.full_health && !foe.is(traits::BOSS);
    for foe in battle.state.foes.iter().filter(hurt) {
        let Ok(node) = graph.try_get_node(foe.node.into()) else { continue };
        let head = node.local_transform().position().y + node.local_transform().scale().y * HEAD;
        let (middle, width) = (Point::new(foe.centre.x, head), foe.radius * 1.3);
        let (left, height) = (width * foe.health / foe.full_health, (width * 0.11).min(0.05));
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
