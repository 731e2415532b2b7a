//! The light that bolts throw on what is round them.
//!
//! It comes at once and dies slowly, so that a barrage keeps the field lit and does not strobe.

use super::sprites::*;
use crate::{
    battle::{EffectKind, Event},
    kit::{Bolts, Packed, Point, engine::*},
};
use bytemuck::{Pod, Zeroable};

/// Bolts nearer together than this, in units, share a lamp.
const LAMP_SPACING: f32 = 1.0;
const LAMP_SIZE: f32 = 2.3;
const MOST_LAMPS: usize = 20;
/// A core this wide, in units, gives full light.
const BRIGHT_WIDTH: f32 = 0.04;
/// A lamp that is weaker than this cannot be seen.
const DIMMEST: f32 = 0.3;
const FADE_SECONDS: f32 = 0.55;
/// The flash of a strike is large, so one is not shown until this long after the last. At the
/// looks' top speed that is under three in a real second.
const FLASH_SECONDS: f32 = 0.6;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Lamp {
    position: Point,
    strength: f32,
}

#[derive(Default, Visit)]
pub struct Light {
    lamps: Packed<Lamp>,
    /// The last strike's flash, from 1 down to 0, and its place.
    flash: f32,
    struck: Point,
}

impl Light {
    pub fn answer(&mut self, event: Event) {
        if let (Event::Burst { kind: EffectKind::Lightning, cast: true, centre, .. }, 0.0) =
            (event, self.flash)
        {
            (self.flash, self.struck) = (1.0, centre);
        }
    }

    pub fn draw(&mut self, bolts: &Bolts, sprites: &mut Sprites) {
        for path in bolts.paths() {
            let strength = path.opacity[0] * (path.width[0] / BRIGHT_WIDTH).min(1.0);
            bolts
                .points(path)
                .iter()
                .rev()
                .step_by(8)
                .for_each(|&point| self.kindle(point, strength));
        }
        if sprites.options.flashes {
            let glow = |position, size, strength: f32| {
                sprite(frame::GLOW, position, size, faded(STORM, strength))
            };
            sprites.lights.extend(
                self.lamps
                    .iter()
                    .map(|lamp| glow(lamp.position, LAMP_SIZE, 0.2 * lamp.strength.powi(2))),
            );
            sprites.lights.extend(
                (self.flash > DIMMEST).then(|| glow(self.struck, 6.0, 0.3 * self.flash.powi(3))),
            );
        }
        self.flash = (self.flash - sprites.seconds / FLASH_SECONDS).max(0.0);
        self.lamps.retain_mut(|lamp| {
            lamp.strength -= sprites.seconds / FADE_SECONDS;
            lamp.strength > DIMMEST
        });
    }

    fn kindle(&mut self, position: Point, strength: f32) {
        let has_room = self.lamps.len() < MOST_LAMPS && strength > DIMMEST;
        match self.lamps.iter_mut().find(|lamp| (lamp.position - position).norm() < LAMP_SPACING) {
            Some(lamp) => lamp.strength = lamp.strength.max(strength),
            None => self.lamps.extend(has_room.then_some(Lamp { position, strength })),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        kit::chance,
        spectacle::{MOST_SPEED, Options},
    };

    #[test]
    fn a_strike_in_every_frame_flashes_under_three_times_a_second() {
        let options =
            Options { shake: true, flashes: true, numbers: true, purse: Some(Point::zeros()) };
        let mut sprites =
            Sprites::new(MOST_SPEED / 60.0, options, chance::stream(0, b"test", 0, 0));
        let mut light = Light::default();
        let flashes = (0..600).filter(|_| {
            light.answer(Event::Burst {
                kind: EffectKind::Lightning,
                cast: true,
                centre: Point::zeros(),
                radius: 1.0,
            });
            let fresh = light.flash == 1.0;
            light.draw(&Bolts::default(), &mut sprites);
            fresh
        });
        assert!((20..30).contains(&flashes.count()));
    }
}
