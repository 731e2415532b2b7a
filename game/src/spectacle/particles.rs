//! Small pictures that fly, change size and fade.

use super::sprites::{Sprites, frame, sprite};
use crate::kit::{Packed, Point, Shot, engine::*};
use bytemuck::{Pod, Zeroable};
use fyrox::fxhash::FxHashMap;

const MOST_PARTICLES: usize = 900;
/// The field is cut into squares of this side, in units.
const SQUARE: f32 = 1.6;
/// Particles may cover this share of a square. More would hide what stands there, and flash.
const MOST_COVER: f32 = 0.9;
/// Times a second that a flame changes its shape.
const FLICKER: f32 = 9.0;

/// Some particles that fly out from a point. Lengths are in units.
#[derive(Clone, Copy)]
pub struct Spray {
    pub count: u32,
    pub frame: u32,
    pub color: Color,
    /// They add light.
    pub shine: bool,
    /// They point the way that they fly.
    pub pointed: bool,
    /// They start anywhere within this radius, and leave at up to this speed.
    pub radius: f32,
    pub speed: f32,
    /// Added to their upward speed, and taken from it each second.
    pub rise: f32,
    pub gravity: f32,
    /// At birth and at death.
    pub size: [f32; 2],
    pub seconds: f32,
}

/// One white puff that stays where it is, for other sprays to start from.
pub const ONE: Spray = Spray {
    count: 1,
    frame: frame::PUFF,
    color: Color::WHITE,
    shine: false,
    pointed: false,
    radius: 0.0,
    speed: 0.0,
    rise: 0.0,
    gravity: 0.0,
    size: [0.2, 0.4],
    seconds: 0.4,
};

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Particle {
    position: Point,
    velocity: Point,
    gravity: f32,
    age: f32,
    seconds: f32,
    size: [f32; 2],
    color: Color,
    frame: u32,
    /// These two are 0 or 1.
    shine: u16,
    pointed: u16,
}

#[derive(Default, Visit)]
pub struct Particles {
    living: Packed<Particle>,
    /// The share of each square that they cover.
    #[visit(skip)]
    cover: FxHashMap<[i32; 2], f32>,
}

impl Particle {
    fn square(&self) -> [i32; 2] {
        (self.position / SQUARE).map(|side| side.floor() as i32).into()
    }

    /// The share of a square that it covers at its largest, less what shows through it.
    fn cover(&self) -> f32 {
        let side = self.size[0].max(self.size[1]) / SQUARE;
        (side * side).min(1.0) * f32::from(self.color.a) / 255.0
    }
}

impl Particles {
    pub fn spray(&mut self, centre: Point, spray: Spray, sprites: &mut Sprites) {
        let Spray { size, color, frame, gravity, .. } = spray;
        for _ in 0..(spray.count as usize).min(MOST_PARTICLES.saturating_sub(self.living.len())) {
            let outward = sprites.scatter();
            let particle = Particle {
                position: centre + outward * spray.radius,
                velocity: outward * spray.speed + Point::y() * spray.rise,
                gravity,
                age: 0.0,
                seconds: spray.seconds * sprites.between(0.75, 1.0),
                size,
                color,
                frame,
                shine: spray.shine.into(),
                pointed: spray.pointed.into(),
            };
            let cover = self.cover.entry(particle.square()).or_default();
            if *cover < MOST_COVER {
                *cover += particle.cover();
                self.living.push(particle);
            }
        }
    }

    /// Draws them, and then moves them on: each is seen at least once, however slow the frames.
    pub fn draw(&mut self, sprites: &mut Sprites) {
        self.cover.clear();
        self.living.retain_mut(|particle| {
            *self.cover.entry(particle.square()).or_default() += particle.cover();
            let Particle { position, velocity, age, size: [born, last], .. } = *particle;
            let lived = age / particle.seconds;
            let frame = match frame::FLAMES.contains(&particle.frame) {
                true => frame::FLAMES[(age * FLICKER + particle.seconds * 99.0) as usize % 3],
                false => particle.frame,
            };
            let size = last + (born - last) * (1.0 - lived).powi(2);
            let shot = sprite(frame, position, size, faded(particle.color, 1.0 - lived.powi(3)));
            let layer = if particle.shine > 0 { &mut sprites.lights } else { &mut sprites.effects };
            layer.push(Shot { velocity: velocity * f32::from(particle.pointed), ..shot });

            particle.position += velocity * sprites.seconds;
            particle.velocity.y -= particle.gravity * sprites.seconds;
            particle.age += sprites.seconds;
            particle.age < particle.seconds
        });
    }
}
