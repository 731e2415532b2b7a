//! How the defender's side looks: the bow as it draws and recoils, its arrows' trails, and the
//! wall's damage.

use super::{
    bursts::FLAME,
    particles::{ONE, Particles, Spray},
    sprites::*,
};
use crate::{
    battle::{Battle, Stat},
    kit::{BulletPool, Placement, Point, Shot, Weapon, direction, engine::*},
};

/// Rows of the bow's texture, in the order shown: loosed, a third drawn, two thirds, and drawn.
const ROWS_AS_IT_DRAWS: [f32; 4] = [1.0, 2.0, 3.0, 0.0];
/// The bow kicks back this many units, and returns in this time.
const RECOIL: f32 = 0.09;
const RECOIL_SECONDS: f32 = 0.2;
/// The longest trail, in units.
const TRAIL: f32 = 1.5;
/// Each frame of cracks shows once the wall is below this share of its health.
const CRACKS_BELOW: [f32; 3] = [0.8, 0.5, 0.25];
/// The world Y at which each of them makes the wall smoke; the last sets all three alight.
const BREACHES: [f32; 3] = [-1.9, 1.5, -2.9];

#[derive(Default, Visit)]
pub struct Castle {
    volleys: u64,
    /// From 1, just fired, to 0.
    recoil: f32,
}

impl Castle {
    pub fn draw(
        &mut self,
        graph: &mut Graph,
        battle: &Battle,
        cracks: Handle<Node>,
        particles: &mut Particles,
        sprites: &mut Sprites,
    ) {
        self.draw_bow(graph, battle, sprites);
        draw_trails(graph, battle, sprites);
        draw_wall(graph, battle, cracks, particles, sprites);
    }

    fn draw_bow(&mut self, graph: &mut Graph, battle: &Battle, sprites: &Sprites) {
        let (Some(bow), Some(plan)) = (script::<Weapon>(graph, *battle.bow), battle.plan()) else {
            return;
        };
        let fired = std::mem::replace(&mut self.volleys, bow.volleys()) != bow.volleys();
        self.recoil =
            if fired { 1.0 } else { (self.recoil - sprites.seconds / RECOIL_SECONDS).max(0.0) };
        let row = ROWS_AS_IT_DRAWS[((bow.readiness() * 4.0) as usize).min(3)];
        let Some(picture) = picture(graph, *bow.picture) else { return };
        if let Some(own) = &plan.assets.bow_picture {
            set_texture(picture, own);
            picture.set_uv_rect(fyrox::core::math::Rect::new(0.0, 0.0, 1.0, 0.25));
        }
        show_cell(
            picture,
            plan.assets.bow_picture.as_ref().map_or(plan.assets.bow_frame.into(), |_| 0.0),
            Some(row),
        );
        // The weapon itself sets its picture's position.
        picture
            .local_transform_mut()
            .set_rotation_offset((direction(180.0) * RECOIL * self.recoil.powi(2)).push(0.0));
    }
}

fn draw_trails(graph: &Graph, battle: &Battle, sprites: &mut Sprites) {
    let pool = battle.arrows(graph).and_then(|arrows| script::<BulletPool>(graph, arrows));
    let (Some(Placement { origin: bow, .. }), Some(pool)) =
        (Placement::of(graph, *battle.bow), pool)
    else {
        return;
    };
    let tint =
        if battle.stat(Stat::StormArrows) > 0.0 { faded(STORM, 0.22) } else { faded(GOLD, 0.13) };
    for arrow in pool.bullets() {
        let length = ((arrow.position - bow).norm() - pool.shaft_length()).clamp(0.0, TRAIL);
        let middle = arrow.position - arrow.velocity.normalize() * length / 2.0;
        sprites.lights.push(Shot {
            velocity: arrow.velocity,
            stretch: Point::new(length, 0.1),
            ..sprite(frame::TRAIL, middle, 0.0, tint)
        });
    }
}

fn draw_wall(
    graph: &mut Graph,
    battle: &Battle,
    cracks: Handle<Node>,
    particles: &mut Particles,
    sprites: &mut Sprites,
) {
    let Some(face) = Placement::of(graph, *battle.wall).map(|wall| wall.origin.x) else { return };
    let (left, full) = battle.wall();
    let breaches = CRACKS_BELOW.iter().filter(|&&share| left < full * share).count();
    for y in &BREACHES[..breaches] {
        let (at, count) = (Point::new(face, *y) - direction(0.0) * 0.4, sprites.due(4.0));
        let color = Color::from_rgba(45, 38, 58, 150);
        particles.spray(
            at,
            Spray {
                count,
                color,
                radius: 0.15,
                speed: 0.15,
                rise: 0.6,
                size: [0.15, 0.6],
                seconds: 1.8,
                ..ONE
            },
            sprites,
        );
        if breaches == BREACHES.len() {
            particles.spray(at, Spray { count: sprites.due(9.0), radius: 0.2, ..FLAME }, sprites);
            sprites.lights.push(sprite(frame::GLOW, at, 1.8, faded(EMBER, 0.25)));
        }
    }
    let Some(cracks) = picture(graph, cracks) else { return };
    cracks.set_visibility(breaches > 0);
    show_cell(cracks, breaches.saturating_sub(1) as f32, None);
}
