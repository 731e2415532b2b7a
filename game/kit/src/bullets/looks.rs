//! How bullets look as they age. It is worked out for each drawn frame, and decides nothing.

use super::{
    BulletPool,
    course::no_curve,
    slots::{BLOCK, Look, MOMENTS_A_SECOND, Moment, Slots},
};
use crate::{Packed, Point, direction, engine::*, left_of};
use fyrox::core::{color_gradient::ColorGradient, math::curve::Curve};

/// The places that each bullet's trail runs through.
const TRACK: usize = 16;

/// How a pool's picture changes as each bullet ages.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct OverLife {
    /// The atlas frames that a bullet runs through, from its own.
    #[reflect(min_value = 1.0, max_value = 65536.0)]
    pub frames: InheritableVariable<u32>,
    /// How fast they go round; 0 shows each once over its lifetime.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub frames_per_second: InheritableVariable<f32>,
    /// Multiplies its colour, over its lifetime, or over its first second if it has none.
    pub color: InheritableVariable<ColorGradient>,
    /// Multiplies its picture's size, but not the radius that hits. X is the fraction of its
    /// lifetime, or seconds if it has none. With no keys it does nothing.
    pub scale: InheritableVariable<Curve>,
    /// It fades away over this many seconds at the end of its lifetime.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub fade_seconds: InheritableVariable<f32>,
    /// On, the picture points along its velocity. Off, it starts upright.
    pub points_ahead: InheritableVariable<bool>,
    /// The picture turns from there, in degrees a second anticlockwise.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 10.0)]
    pub spin_degrees_per_second: InheritableVariable<f32>,
}

impl Default for OverLife {
    fn default() -> Self {
        Self {
            frames: 1.into(),
            frames_per_second: 0.0.into(),
            color: Default::default(),
            scale: no_curve(),
            fade_seconds: 0.0.into(),
            points_ahead: true.into(),
            spin_degrees_per_second: 0.0.into(),
        }
    }
}

/// The streak that each of a pool's bullets leaves.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Trail {
    /// It covers this many seconds of the bullet's flight; 0 is no trail.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub seconds: InheritableVariable<f32>,
    /// Its width at the bullet, in units. It narrows and fades behind.
    #[reflect(min_value = 0.001, max_value = 100.0, step = 0.01)]
    pub width: InheritableVariable<f32>,
    /// Multiplies the bullet's colour to give the trail's.
    pub color: InheritableVariable<Color>,
}

impl Default for Trail {
    fn default() -> Self {
        let color = Color::WHITE.with_new_alpha(160).into();
        Self { seconds: 0.0.into(), width: 0.1.into(), color }
    }
}

/// Where the bullets have lately been: a ring of places for each slot.
#[derive(Default, Visit)]
pub struct Tracks {
    places: Packed<[Point; TRACK]>,
    moments: [Moment; TRACK],
    newest: usize,
}

impl Tracks {
    /// Notes the places, if it is time to for a trail of some seconds.
    pub fn follow(&mut self, slots: &Slots, seconds: f32) {
        let since = slots.now.wrapping_sub(self.moments[self.newest]) as f32 / MOMENTS_A_SECOND;
        if since >= seconds / (TRACK - 1) as f32 {
            self.newest = (self.newest + 1) % TRACK;
            self.moments[self.newest] = slots.now;
            self.places.resize(slots.used_blocks() * BLOCK, Default::default());
            slots
                .flying_slots()
                .for_each(|slot| self.places[slot][self.newest] = slots.position(slot));
        }
    }

    /// A bullet's places and the seconds since each, newest first.
    fn of(&self, slots: &Slots, slot: usize) -> impl Iterator<Item = (Point, f32)> {
        let (places, age) =
            (self.places.get(slot), slots.now.wrapping_sub(slots.payloads[slot].born));
        (0..TRACK).map_while(move |back| {
            let index = (self.newest + TRACK - back) % TRACK;
            let since = slots.now.wrapping_sub(self.moments[index]);
            (since < age).then_some((places?[index], since as f32 / MOMENTS_A_SECOND))
        })
    }
}

/// The quads of one pool in one frame, in the form of its own arrays.
#[derive(Default)]
pub struct Pictures {
    /// The x and y of each one's place, and of the way that it points.
    motion: [Vec<f32>; 4],
    looks: Vec<Look>,
}

impl Pictures {
    /// Whether a pool's own arrays are all there is to draw.
    pub fn are_plain(pool: &BulletPool) -> bool {
        let OverLife { frames, color, scale, fade_seconds, points_ahead, .. } = &pool.over_life;
        let spin = *pool.over_life.spin_degrees_per_second;
        (**frames == 1 && color.points().is_empty() && scale.is_empty() && **points_ahead)
            && [**fade_seconds, spin, *pool.trail.seconds] == [0.0; 3]
    }

    /// How many there are, and their buffers.
    pub fn buffers(&self) -> (usize, [&[u8]; 5]) {
        let [x, y, along_x, along_y] =
            self.motion.each_ref().map(|list| bytemuck::cast_slice(list));
        (self.looks.len(), [x, y, along_x, along_y, bytemuck::cast_slice(&self.looks)])
    }

    fn add(&mut self, place: Point, along: Point, look: Look) {
        let numbers = [place.x, place.y, along.x, along.y];
        self.motion.iter_mut().zip(numbers).for_each(|(list, number)| list.push(number));
        self.looks.push(look);
    }

    /// Replaces them with a pool's trails and bullets, as they are some seconds after its last step.
    pub fn paint(&mut self, pool: &BulletPool, lead_seconds: f32) {
        self.motion.iter_mut().for_each(Vec::clear);
        self.looks.clear();
        let (slots, over_life) = (&pool.state.slots, &pool.over_life);
        let place = |slot| slots.position(slot) + slots.velocity(slot) * lead_seconds;
        for slot in slots.flying_slots().filter(|_| *pool.trail.seconds > 0.0) {
            let look = aged(pool, slots.looks[slot], slots.age_seconds(slot) + lead_seconds);
            let track = pool.state.tracks.of(slots, slot);
            let track =
                track.map(|(place, since)| (place, (since + lead_seconds) / *pool.trail.seconds));
            self.add_trail(place(slot), track, tinted(look.tint, *pool.trail.color));
        }
        for (slot, is_flying) in slots.taken_slots() {
            let age = if is_flying { slots.age_seconds(slot) + lead_seconds } else { 0.0 };
            let ahead = slots.velocity(slot).try_normalize(0.0).filter(|_| *over_life.points_ahead);
            let (ahead, spin) =
                (ahead.unwrap_or(direction(0.0)), *over_life.spin_degrees_per_second);
            let (sine, cosine) = (spin * age).to_radians().sin_cos();
            self.add(
                place(slot),
                ahead * cosine + left_of(ahead) * sine,
                aged(pool, slots.looks[slot], age),
            );
        }
    }

    /// Each piece has no frame, and has in place of a stretch the shares of the trail at its ends.
    fn add_trail(&mut self, start: Point, track: impl Iterator<Item = (Point, f32)>, tint: Color) {
        let (mut head, mut head_share) = (start, 0.0);
        for (tail, share) in track {
            if head_share < share.min(1.0) {
                let along = (head - tail) * ((1.0 - head_share) / (share - head_share)).min(1.0);
                let stretch = Point::new(share.min(1.0), head_share);
                self.add(head, along, Look { tint, frame: -1.0, stretch });
            }
            (head, head_share) = (tail, share);
        }
    }
}

fn tinted(color: Color, tint: Color) -> Color {
    let [own, other]: [[u8; 4]; 2] = [color, tint].map(bytemuck::cast);
    let channel = |index: usize| (u16::from(own[index]) * u16::from(other[index]) / 255) as u8;
    bytemuck::cast([0, 1, 2, 3].map(channel))
}

/// A bullet's look at an age.
fn aged(pool: &BulletPool, mut look: Look, age: f32) -> Look {
    let (over_life, share) = (&pool.over_life, age / pool.life_seconds());
    let frames = *over_life.frames as f32;
    look.frame += match *over_life.frames_per_second {
        0.0 => (share * frames).floor().min(frames - 1.0),
        rate => (age * rate).floor() % frames,
    };
    look.tint = tinted(look.tint, over_life.color.get_color(share));
    if *pool.lifetime_seconds > 0.0 && *over_life.fade_seconds > 0.0 {
        look.tint = faded(look.tint, (*pool.lifetime_seconds - age) / *over_life.fade_seconds);
    }
    if !over_life.scale.is_empty() {
        look.stretch *= over_life.scale.value_at(share);
    }
    look
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::{
        color_gradient::GradientPoint,
        math::curve::{CurveKey, CurveKeyKind},
    };

    #[test]
    fn half_way_through_its_life_a_bullet_has_half_of_each_change() {
        let mut pool = BulletPool::default();
        let over_life = &mut pool.over_life;
        (*pool.lifetime_seconds, *over_life.frames, *over_life.fade_seconds) = (2.0, 4, 2.0);
        for (at, color, scale) in [(0.0, Color::WHITE, 1.0), (1.0, Color::BLUE, 3.0)] {
            over_life.color.add_point(GradientPoint::new(at, color));
            over_life.scale.add_key(CurveKey::new(at, scale, CurveKeyKind::Linear));
        }
        let look = Look { tint: Color::GREEN, frame: 8.0, stretch: Point::new(1.0, 2.0) };
        let Look { tint, frame, stretch } = aged(&pool, look, 1.0);
        assert_eq!((tint.r, tint.g, tint.a, frame), (0, 128, 127, 10.0));
        assert_eq!(stretch, Point::new(2.0, 4.0));
        *pool.over_life.frames_per_second = 5.0;
        assert_eq!(aged(&pool, look, 1.0).frame, 9.0);
    }

    #[test]
    fn a_trail_runs_through_the_last_places_and_ends_at_its_length() {
        let mut pictures = Pictures::default();
        let track = [(1.0, 0.0), (2.0, 0.75), (4.0, 1.25), (9.0, 2.0)];
        let track = track.map(|(x, share)| (Point::new(x, 0.0), share));
        pictures.add_trail(Point::x(), track.into_iter(), Color::WHITE);
        assert_eq!(
            (&pictures.motion[0], &pictures.motion[2]),
            (&vec![1.0, 2.0], &vec![-1.0, -1.0])
        );
    }
}
