//! Looks: particles, warnings, health bars and weather. Nothing here changes a battle.

use super::{
    Battle, School, Weather,
    foe::{Foe, traits},
};
use crate::kit::{
    BulletPool, FIELD_SIZE, Point, Shot,
    chance::{self, between, either_way},
    direction,
    engine::*,
};
use bytemuck::{Pod, Zeroable};

const MOST_PARTICLES: usize = 1500;

/// The frames of the effects' texture.
const PUFF: u32 = 0;
const RING: u32 = 1;
const FLAME: u32 = 2;
const ICE: u32 = 3;
/// The ring's frame is this much wider than its radius.
const RING_SIZE: f32 = 128.0 / 60.0;

const DANGER: Color = Color::opaque(255, 70, 50);
const FROST: Color = Color::opaque(150, 215, 255);
const EMBER: Color = Color::opaque(255, 140, 40);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Particle {
    position: Point,
    velocity: Point,
    age: f32,
    seconds: f32,
    /// At birth and at death, in units.
    size: [f32; 2],
    color: Color,
    frame: u32,
}

/// Some particles that fly out from a point.
struct Spray {
    count: u32,
    frame: u32,
    color: Color,
    /// They start anywhere within this radius, and leave at up to this speed.
    radius: f32,
    speed: f32,
    size: [f32; 2],
    seconds: f32,
}

const PUFFS: Spray = Spray {
    count: 1,
    frame: PUFF,
    color: Color::WHITE,
    radius: 0.0,
    speed: 0.0,
    size: [0.2, 0.4],
    seconds: 0.3,
};

impl Battle {
    fn spray(&mut self, centre: Point, spray: Spray) {
        let particles = &mut self.state.particles;
        let mut chance = chance::stream(
            particles.len() as u64,
            b"look",
            centre.x.to_bits(),
            centre.y.to_bits().into(),
        );
        for _ in 0..(spray.count as usize).min(MOST_PARTICLES.saturating_sub(particles.len())) {
            let outward =
                direction(either_way(&mut chance, 180.0)) * between(&mut chance, 0.0, 1.0).sqrt();
            let rise = if spray.frame == FLAME { Point::y() * 0.5 } else { Point::zeros() };
            let (position, velocity) =
                (centre + outward * spray.radius, outward * spray.speed + rise);
            let Spray { size, color, frame, .. } = spray;
            particles.push(Particle {
                position,
                velocity,
                age: 0.0,
                seconds: spray.seconds * between(&mut chance, 0.7, 1.0),
                size,
                color,
                frame,
            });
        }
    }

    fn ring(&mut self, centre: Point, radius: f32, color: Color) {
        self.spray(
            centre,
            Spray {
                frame: RING,
                color,
                size: [radius * RING_SIZE * 0.7, radius * RING_SIZE],
                seconds: 0.55,
                ..PUFFS
            },
        );
    }

    pub(super) fn spark(&mut self, point: Point, blocked: bool, critical: bool) {
        let (count, color) = match (blocked, critical) {
            (true, _) => (3, Color::opaque(190, 200, 230)),
            (_, true) => (7, Color::opaque(255, 215, 60)),
            _ => (2, Color::opaque(255, 235, 200)),
        };
        self.spray(
            point,
            Spray { count, color, speed: count as f32 * 0.5, size: [0.16, 0.03], ..PUFFS },
        );
    }

    pub(super) fn dust(&mut self, point: Point) {
        self.spray(
            point,
            Spray {
                count: 4,
                color: Color::opaque(200, 175, 185),
                speed: 0.9,
                seconds: 0.5,
                ..PUFFS
            },
        );
    }

    pub(super) fn burst(&mut self, foe: &Foe) {
        let (count, size) =
            (2 + (foe.radius * 14.0) as u32, [0.2 + foe.radius * 0.4, 0.3 + foe.radius]);
        let color = Color::from_rgba(150, 135, 180, 80);
        self.spray(
            foe.centre,
            Spray {
                count,
                color,
                radius: foe.radius * 0.6,
                speed: 0.4 + foe.radius,
                size,
                seconds: 0.55,
                ..PUFFS
            },
        );
    }

    pub(super) fn roar(&mut self, foe: &Foe) {
        self.ring(foe.centre, foe.radius * 3.0, DANGER);
    }

    pub(super) fn glimmer(&mut self, centre: Point, radius: f32) {
        let color = Color::opaque(110, 255, 140);
        self.ring(centre, radius, color.with_new_alpha(110));
        self.spray(
            centre,
            Spray {
                count: 10,
                color,
                radius,
                speed: 0.2,
                size: [0.05, 0.2],
                seconds: 0.7,
                ..PUFFS
            },
        );
    }

    pub(super) fn spell_effect(&mut self, school: School, centre: Point, radius: f32) {
        self.ring(centre, radius, [Color::opaque(200, 185, 255), EMBER, FROST][school as usize]);
        let count = (radius * radius * 9.0) as u32;
        self.spray(
            centre,
            match school {
                School::Lightning => Spray {
                    count,
                    color: Color::opaque(215, 205, 255),
                    speed: radius * 3.0,
                    size: [0.2, 0.04],
                    ..PUFFS
                },
                School::Fire => Spray {
                    count,
                    frame: FLAME,
                    color: EMBER,
                    radius,
                    speed: 0.3,
                    size: [0.8, 0.3],
                    seconds: 0.6,
                },
                School::Ice => Spray {
                    count,
                    frame: ICE,
                    color: FROST,
                    radius,
                    speed: 0.0,
                    size: [0.4, 0.6],
                    seconds: 0.9,
                },
            },
        );
    }

    pub(super) fn draw_effects(&mut self, graph: &mut Graph, seconds: f32) -> Option<()> {
        for index in 0..self.state.blazes.len() {
            let blaze = self.state.blazes[index];
            let color =
                if self.state.tick.is_multiple_of(3) { Color::opaque(255, 215, 90) } else { EMBER };
            let jitter = Point::repeat(blaze.seconds_left * 1e-3);
            self.spray(
                blaze.centre + jitter,
                Spray {
                    count: 1,
                    frame: FLAME,
                    color,
                    radius: blaze.radius * 0.9,
                    speed: 0.1,
                    size: [0.65, 0.3],
                    seconds: 0.7,
                },
            );
        }
        let (weather, state) = (self.weather(), &mut *self.state);
        state.particles.retain_mut(|particle| {
            particle.position += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.seconds
        });

        let particles = state.particles.iter().map(|particle| {
            let (lived, [born, last]) = (particle.age / particle.seconds, particle.size);
            let color = particle
                .color
                .with_new_alpha((f32::from(particle.color.a) * (1.0 - lived * lived)) as u8);
            mark(
                particle.position,
                Point::repeat(born + (last - born) * lived.sqrt()),
                color,
                particle.frame,
            )
        });
        let blazes = state.blazes.iter().map(|blaze| {
            mark(
                blaze.centre,
                Point::repeat(blaze.radius * RING_SIZE),
                EMBER.with_new_alpha(130),
                RING,
            )
        });
        let living = || state.foes.iter().filter(|foe| foe.is_alive());
        let warnings = living().filter(|foe| foe.warning > 0.0).map(|foe| {
            let radius = foe.radius * (2.4 - 1.2 * foe.warning);
            mark(
                foe.centre,
                Point::repeat(radius * RING_SIZE),
                DANGER.with_new_alpha((90.0 + 165.0 * foe.warning) as u8),
                RING,
            )
        });
        let frost = living().filter(|foe| foe.frozen > 0.0).map(|foe| {
            mark(foe.centre, Point::repeat(foe.radius * 2.6), FROST.with_new_alpha(120), ICE)
        });
        script_mut::<BulletPool>(graph, *self.effects)?
            .show(blazes.chain(frost).chain(warnings).chain(particles));

        let bars = living()
            .filter(|foe| foe.health < foe.full_health && !foe.is(traits::BOSS))
            .flat_map(health_bar);
        script_mut::<BulletPool>(graph, *self.bars)?.show(bars.chain(streaks(weather, state.tick)));
        Some(())
    }
}

fn mark(position: Point, stretch: Point, tint: Color, frame: u32) -> Shot {
    Shot { position, velocity: Point::zeros(), damage: 0.0, tint, frame, stretch }
}

fn health_bar(foe: &Foe) -> [Shot; 2] {
    let (middle, width) = (foe.centre + Point::y() * (foe.radius + 0.16), foe.radius * 1.3);
    let left = width * foe.health / foe.full_health;
    [
        mark(middle, Point::new(width + 0.02, 0.06), Color::from_rgba(25, 18, 40, 220), 0),
        mark(
            middle - direction(0.0) * (width - left) / 2.0,
            Point::new(left, 0.04),
            Color::opaque(255, 90, 80),
            0,
        ),
    ]
}

/// Rain, wind or rising sparks: each streak runs on a loop of its own across the field.
fn streaks(weather: Weather, tick: u32) -> impl Iterator<Item = Shot> {
    let (count, velocity, stretch, tint) = match weather {
        Weather::Calm => (0, Point::zeros(), Point::zeros(), Color::WHITE),
        Weather::Rain => (
            140,
            direction(-105.0) * 11.0,
            Point::new(0.28, 0.012),
            Color::from_rgba(170, 195, 255, 70),
        ),
        Weather::Gale => (
            60,
            direction(184.0) * 13.0,
            Point::new(0.7, 0.012),
            Color::from_rgba(225, 230, 255, 50),
        ),
        Weather::Surge => (
            70,
            direction(97.0) * 0.7,
            Point::new(0.05, 0.025),
            Color::from_rgba(190, 150, 255, 170),
        ),
    };
    let (mut chance, seconds) = (chance::stream(0, b"rain", 0, 0), (tick % 36_000) as f32 / 60.0);
    (0..count).map(move |_| {
        let start = FIELD_SIZE.map(|side| between(&mut chance, 0.0, side));
        let position = (start + velocity * seconds * between(&mut chance, 0.7, 1.0))
            .zip_map(&FIELD_SIZE, libm::remainderf);
        Shot { velocity, ..mark(position, stretch, tint, 0) }
    })
}
