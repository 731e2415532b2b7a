//! How monsters look: their frames and tints, who overlaps whom, and what marks them.

use super::{
    bursts::{DUST, FLAME},
    particles::{ONE, Particles, Spray},
    sprites::*,
};
use crate::{
    battle::{Battle, Elite, Enemy, Kind, POSES, Patch, PatchKind, WindUp},
    kit::{FIELD_SIZE, Point, Shot, direction, engine::*},
};
use fyrox::{graph::SceneGraphNode, scene::dim2::rectangle::Rectangle};

/// The engine draws each depth in a call of its own, and never frees what it made for one.
const MOST_DEPTHS: f32 = 12.0;
const FARTHEST_Z: f32 = 1.5;
/// A health bar is this share of its picture's height above the middle.
const HEAD: f32 = 0.42;
const OUTLINE: Color = Color::from_rgba(14, 10, 26, 240);
/// One that is summoned, or rises out of the ground, comes into sight in this time.
const RISING_SECONDS: f32 = 0.3;

pub fn draw(graph: &mut Graph, battle: &Battle, particles: &mut Particles, sprites: &mut Sprites) {
    overlap(graph, battle);
    battle.patches().for_each(|patch| draw_patch(patch, particles, sprites));
    for (enemy, kind, node) in battle.crowd() {
        picture(graph, node).into_iter().for_each(|picture| pose(picture, enemy, kind));
        if let Some(plan) = battle.plan().filter(|_| enemy.is_alive()) {
            mark(enemy, particles, sprites);
            enemy.elite.inspect(|_| mark_elite(enemy, plan.elite(enemy), particles, sprites));
        }
    }
}

fn draw_patch(patch: &Patch, particles: &mut Particles, sprites: &mut Sprites) {
    let (centre, radius, opacity) = (patch.centre, patch.radius, patch.seconds_left.min(1.0));
    let mut light = |frame, size: f32, color, strength: f32| {
        sprites.lights.push(sprite(frame, centre, radius * size, faded(color, strength * opacity)))
    };
    let (rate, spray) = match patch.kind {
        PatchKind::Fire => {
            light(frame::GLOW, 2.6, EMBER, 0.13);
            light(frame::RING, RING_SIZE, EMBER, 0.12);
            (13.0, FLAME)
        }
        PatchKind::Water => {
            light(frame::BLOT, 2.7, WATER, 0.13);
            let color = faded(FROST, 0.4);
            let ripple = Spray { frame: frame::RING, color, shine: true, size: [0.05, 0.4], ..ONE };
            (7.0, Spray { seconds: 0.9, ..ripple })
        }
    };
    let count = sprites.due(radius * radius * rate);
    particles.spray(centre, Spray { count, radius: radius * 0.88, ..spray }, sprites);
}

/// It stands in a ring of its trait's colour, from which sparks rise.
fn mark_elite(enemy: &Enemy, elite: &Elite, particles: &mut Particles, sprites: &mut Sprites) {
    let ([red, green, blue], radius) = (elite.color, enemy.radius);
    let (color, feet) = (Color::opaque(red, green, blue), Point::new(enemy.centre.x, enemy.feet));
    let ring = sprite(frame::SHOCK_WAVE, feet, 0.0, faded(color, 0.9));
    sprites.lights.extend([
        Shot { stretch: Point::new(3.6, 1.3) * radius, ..ring },
        sprite(frame::GLOW, enemy.centre, radius * 4.5, faded(color, 0.22)),
    ]);
    let spark = Spray { frame: frame::STAR, color, shine: true, rise: 0.9, seconds: 0.8, ..ONE };
    let count = sprites.due(9.0);
    particles.spray(
        feet,
        Spray { count, radius: radius * 1.3, size: [0.25, 0.05], ..spark },
        sprites,
    );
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

fn pose(picture: &mut Rectangle, enemy: &Enemy, kind: &Kind) {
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
        _ if enemy.burning.holds() => Color::opaque(255, 165, 95),
        _ if enemy.poisoned.holds() => Color::opaque(200, 255, 170),
        _ if enemy.slowed.holds() => Color::opaque(185, 215, 255),
        _ => Color::WHITE,
    };
    let risen = if enemy.frozen > 0.0 { 1.0 } else { (enemy.age as f32 / RISING_SECONDS).min(1.0) };
    let tinted = Color::from(tint.as_frgba().component_mul(&kind.color.as_frgba()));
    picture.set_color(faded(tinted, (1.0 - enemy.gone().powi(4)) * risen));
}

fn mark(enemy: &Enemy, particles: &mut Particles, sprites: &mut Sprites) {
    let (centre, radius) = (enemy.centre, enemy.radius);
    let flames = Spray { radius: radius * 0.6, size: [0.15 + radius.min(0.3), 0.15], ..FLAME };
    let bubbles = Spray {
        frame: frame::BUBBLE,
        color: VENOM,
        radius,
        rise: 0.5,
        size: [0.05, 0.14],
        seconds: 0.6,
        ..ONE
    };
    let is_rising = enemy.age < RISING_SECONDS.into() && centre.x.abs() < FIELD_SIZE.x / 2.0 - 1.0;
    let flakes = Spray { frame: frame::SNOWFLAKE, color: Color::WHITE, rise: -0.2, ..bubbles };
    for (shown, rate, spray) in [
        (is_rising, 250.0, Spray { radius, ..DUST }),
        (enemy.burning.holds(), 25.0, flames),
        (enemy.poisoned.holds(), 10.0, bubbles),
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
}

/// What the player must see, which lies over all that is only decoration: warnings and weak points.
pub fn draw_threats(battle: &Battle, sprites: &mut Sprites) {
    for (enemy, ..) in battle.crowd().filter(|(enemy, ..)| enemy.is_alive()) {
        let (WindUp { warning, hits_wanted, .. }, radius) = (enemy.wind_up, enemy.radius);
        let mut add =
            |frame, centre, size, color| sprites.effects.push(sprite(frame, centre, size, color));
        if enemy.is_proof() {
            add(frame::SHOCK_WAVE, enemy.centre, radius * 3.2, faded(STORM, 0.55));
        }
        if warning > 0.0 {
            if hits_wanted == 0 {
                let size = radius * (2.2 - warning) * RING_SIZE;
                add(frame::RING, enemy.centre, size, faded(DANGER, 0.35 + warning));
            }
            add(
                frame::ALARM,
                enemy.centre + Point::y() * (radius + 0.42),
                0.3 + radius * 0.25,
                DANGER,
            );
        }
        if let Some((centre, radius)) = enemy.weak_point {
            let color = match (enemy.is_aimed_at, hits_wanted) {
                (true, _) => Color::WHITE,
                (_, 0) => GOLD,
                _ => DANGER,
            };
            let size = radius * RING_SIZE * (1.0 + 0.06 * libm::sinf(enemy.age as f32 * 6.0));
            // Its middle is left clear, and its edge has a dark line to be seen over fire.
            for (wider, color) in
                [(1.12, OUTLINE), (0.9, OUTLINE), (1.06, color), (1.0, color), (0.95, color)]
            {
                add(frame::RING, centre, size * wider, color);
            }
            for corner in [45.0, 135.0, 225.0, 315.0] {
                add(
                    frame::STAR,
                    centre + direction(corner + enemy.age as f32 * 40.0) * radius,
                    0.4,
                    color,
                );
            }
            for hit in 0..hits_wanted.min(12) {
                add(
                    frame::STAR,
                    centre + direction(90.0 - 30.0 * hit as f32) * (radius + 0.3),
                    0.3,
                    Color::WHITE,
                );
            }
        }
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
            bar(middle, Point::new(width + 0.025, height + 0.025), OUTLINE),
            bar(
                middle - direction(0.0) * (width - left) / 2.0,
                Point::new(left, height),
                Color::opaque(235, 50, 45),
            ),
        ]);
    }
}
