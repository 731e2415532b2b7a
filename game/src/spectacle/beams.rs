//! The beams that effects leave. They come and go slowly, so that one that is fired again and again
//! is a steady line.

use super::sprites::*;
use crate::{
    battle::{EffectKind, Event},
    kit::{Packed, Point, Shot, engine::*},
};
use bytemuck::{Pod, Zeroable};

const MOST_BEAMS: usize = 40;
const BEAM_SECONDS: f32 = 0.65;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Beam {
    ends: [Point; 2],
    color: Color,
    /// From 1 down to 0.
    strength: f32,
}

#[derive(Default, Visit)]
pub struct Beams {
    beams: Packed<Beam>,
}

impl Beams {
    pub fn answer(&mut self, event: Event) {
        let Event::Beam { kind, ends } = event else { return };
        let color = match kind {
            EffectKind::Burn => EMBER,
            EffectKind::Freeze => FROST,
            EffectKind::Poison => VENOM,
            EffectKind::Lightning => STORM,
            _ => GOLD,
        };
        self.beams.retain(|old| old.ends != ends);
        if self.beams.len() < MOST_BEAMS {
            self.beams.push(Beam { ends, color, strength: 1.0 });
        }
    }

    pub fn draw(&mut self, sprites: &mut Sprites) {
        self.beams.retain_mut(|beam| {
            let Beam { ends: [from, to], color, strength } = *beam;
            let line = |frame, longer: f32, width: f32, tint| Shot {
                velocity: to - from,
                stretch: Point::new((to - from).norm() * longer, width),
                ..sprite(frame, (from + to) / 2.0, 0.0, tint)
            };
            sprites.lights.extend([
                line(frame::GLOW, 1.5, 0.55, faded(color, 0.3 * strength)),
                line(frame::SOLID, 1.0, 0.09 * strength, faded(color, 0.7 * strength)),
                line(frame::SOLID, 1.0, 0.03 * strength, faded(Color::WHITE, strength)),
            ]);
            let post = |end| sprite(frame::STAR, end, 0.45, faded(color, strength));
            sprites.lights.extend([from, to].map(post));
            beam.strength -= sprites.seconds / BEAM_SECONDS;
            beam.strength > 0.0
        });
    }
}
