//! Courses that depend on a bullet's age, and orbits.
//!
//! Turning, weaving, a path and a curve of speed are one thing: a factor, by age, that turns and
//! scales the velocity. So they combine with each other, and with forces and bounces.

use super::{BulletPool, slots::Chunk};
use crate::{Cause, Fault, Placement, Point, direction, engine::*, left_of};
use fyrox::core::{algebra::Complex, math::curve::Curve};

/// Anticlockwise, and longer.
type Factor = Complex<f32>;

/// A velocity of zero would lose its direction, so no factor is smaller than this.
const LEAST: f32 = 1e-3;

/// How a pool's bullets bend their flight as they age.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Course {
    /// A steady turn, in degrees a second anticlockwise.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 10.0)]
    pub turn_degrees_per_second: InheritableVariable<f32>,
    /// Bullets swing this many degrees to each side of their line; first to the left, or below 0
    /// to the right.
    #[reflect(min_value = -180.0, max_value = 180.0, step = 5.0)]
    pub weave_degrees: InheritableVariable<f32>,
    /// Seconds that one whole swing takes.
    #[reflect(min_value = 0.05, max_value = 3600.0, step = 0.1)]
    pub weave_seconds: InheritableVariable<f32>,
    /// Multiplies the speed; below 0 a bullet comes back. X is the fraction of its lifetime, or
    /// seconds if it has none. With no keys it does nothing.
    pub speed: InheritableVariable<Curve>,
    /// A node whose children, in order, are the corners of a path. Each bullet follows it from
    /// where it is fired, with the node's right turned to its aim, and then flies straight on.
    pub path: InheritableVariable<Handle<Node>>,
    /// A node that bullets circle, and move with.
    pub orbit: InheritableVariable<Handle<Node>>,
    /// They move to this many units from it, at the pool's speed.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1)]
    pub orbit_radius: InheritableVariable<f32>,
    /// How fast they circle it, in degrees a second anticlockwise.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 10.0)]
    pub orbit_degrees_per_second: InheritableVariable<f32>,
}

/// A curve with no keys, and the same id each time, so that a saved scene does not change.
pub(super) fn no_curve() -> InheritableVariable<Curve> {
    Curve { id: Default::default(), name: String::new(), keys: Vec::new() }.into()
}

/// Checks that a curve's keys are numbers, and in order.
pub(super) fn check_curve(field: &str, curve: &Curve) -> Result<(), Fault> {
    let is_sound =
        curve.keys.iter().all(|key| key.location.is_finite() && key.value.abs() <= 1000.0)
            && curve.keys.is_sorted_by_key(|key| key.location);
    let rule = || "has a key that is out of order, or not from -1000 to 1000".to_owned();
    if is_sound { Ok(()) } else { Err(Fault::new(field, Cause::Rule(rule()))) }
}

impl Default for Course {
    fn default() -> Self {
        Self {
            turn_degrees_per_second: 0.0.into(),
            weave_degrees: 0.0.into(),
            weave_seconds: 1.0.into(),
            speed: no_curve(),
            path: Default::default(),
            orbit: Default::default(),
            orbit_radius: 1.0.into(),
            orbit_degrees_per_second: 180.0.into(),
        }
    }
}

impl Course {
    /// Whether it has anything but an orbit.
    #[inline]
    pub(super) fn bends(&self) -> bool {
        let turns = *self.turn_degrees_per_second != 0.0 || *self.weave_degrees != 0.0;
        turns || !self.speed.is_empty() || self.path.is_some()
    }

    pub(super) fn check(&self, graph: &Graph) -> Result<(), Fault> {
        match graph.try_get_node(*self.path) {
            Ok(path) if path.children().is_empty() => {
                let rule =
                    format!("points to \"{}\"; give that a child for each corner", path.name());
                Err(Fault::new("course.path", Cause::Rule(rule)))
            }
            _ => check_curve("course.speed", &self.speed),
        }
    }
}

fn turn(degrees: f32) -> Factor {
    factor(direction(degrees))
}

/// The one that takes a step of 1 to the right onto a vector.
fn factor(vector: Point) -> Factor {
    Factor::new(vector.dot(&-left_of(Point::y())), vector.y)
}

#[inline]
fn times(vector: Point, factor: Factor) -> Point {
    vector * factor.re + left_of(vector) * factor.im
}

/// A course's factors.
pub struct Bends<'a> {
    /// The course's turn, and its weave's degrees and seconds. A setting cannot be shared between threads.
    turn: [f32; 3],
    speed: &'a Curve,
    life_seconds: f32,
    /// The age at which each of the path's corners is reached, and where that is, in seconds of
    /// flight. The first is the start.
    corners: Vec<(f32, Factor)>,
}

impl<'a> Bends<'a> {
    /// Those of a course, for bullets of a speed and a life.
    pub fn of(course: &'a Course, speed: f32, life_seconds: f32, graph: &Graph) -> Self {
        let mut corners = Vec::new();
        if let Some(path) = Placement::of(graph, *course.path) {
            let mut last = (0.0, Factor::ZERO);
            corners.push(last);
            for corner in
                graph[*course.path].children().iter().flat_map(|&node| Placement::of(graph, node))
            {
                let place = factor(path.local_vector(corner.origin - path.origin)) / speed;
                let seconds = (place - last.1).norm_sqr().sqrt();
                last = (last.0 + seconds, place);
                corners.extend((seconds > 1e-6).then_some(last));
            }
        }
        let turn = [*course.turn_degrees_per_second, *course.weave_degrees, *course.weave_seconds];
        Self { turn, speed: &course.speed, life_seconds, corners }
    }

    /// Where the path is at an age, and which way it runs there.
    fn on_path(&self, age: f32) -> (Factor, Factor) {
        let next = self.corners.partition_point(|corner| corner.0 <= age);
        let next = next.clamp(1, self.corners.len() - 1);
        let ((start, from), (end, to)) = (self.corners[next - 1], self.corners[next]);
        let way = (to - from) / (end - start);
        (from + way * (age - start), way)
    }

    /// The factor between two ages, or at one.
    fn over(&self, [from, to]: [f32; 2]) -> Factor {
        let ([degrees_a_second, weave_degrees, weave_seconds], age) =
            (self.turn, (from + to) / 2.0);
        let mut degrees = degrees_a_second * age;
        if weave_degrees != 0.0 {
            degrees += weave_degrees * libm::cosf(age / weave_seconds * std::f32::consts::TAU);
        }
        let mut factor = if degrees == 0.0 { Factor::ONE } else { turn(degrees) };
        if !self.speed.is_empty() {
            let speed = self.speed.value_at(age / self.life_seconds);
            factor *= speed.abs().max(LEAST).copysign(speed);
        }
        if self.corners.len() > 1 {
            let ((start, way), (end, last_way)) = (self.on_path(from), self.on_path(to));
            let chord = (end - start) / (to - from);
            factor *= if way != last_way && chord.norm_sqr() > LEAST * LEAST { chord } else { way };
        }
        factor
    }

    /// Gives a bullet its mean velocity between two ages.
    pub fn begin(&self, slots: &mut Chunk, slot: usize, ages @ [from, _]: [f32; 2]) {
        let had = if from == 0.0 { Factor::ONE } else { self.over([from; 2]) };
        slots.set_velocity(slot, times(slots.velocity(slot), self.over(ages) / had));
    }

    /// And then its velocity at the later.
    pub fn end(&self, slots: &mut Chunk, slot: usize, ages @ [_, to]: [f32; 2]) {
        slots.set_velocity(slot, times(slots.velocity(slot), self.over([to; 2]) / self.over(ages)));
    }
}

/// One step of an orbit.
pub struct Orbit {
    /// At the step's start and at its end.
    centres: [Point; 2],
    radius: f32,
    speed: f32,
    degrees_per_second: f32,
}

impl Orbit {
    /// A pool's, if it has one.
    #[inline]
    pub fn of(pool: &BulletPool) -> Option<Self> {
        let (course, [from, to]) = (&pool.course, pool.state.orbit_centres);
        Some(Self {
            centres: [from?, to?],
            radius: *course.orbit_radius,
            speed: pool.speed(),
            degrees_per_second: *course.orbit_degrees_per_second,
        })
    }

    /// Gives a bullet the velocity that takes it, in some seconds, to its next place.
    pub fn steer(&self, slots: &mut Chunk, slot: usize, seconds: f32, is_new: bool) {
        let (position, most) = (slots.position(slot), self.speed * seconds);
        // A new one may have been fired from where the middle is now.
        let [from_old, from_new] = self.centres.map(|centre| position - centre);
        let offset = if is_new && from_new.norm() < from_old.norm() { from_new } else { from_old };
        let outward = offset.try_normalize(1e-4).or(slots.velocity(slot).try_normalize(0.0));
        let radius = offset.norm() + (self.radius - offset.norm()).clamp(-most, most);
        let offset = times(outward.unwrap_or(Point::y()), turn(self.degrees_per_second * seconds));
        slots.set_velocity(slot, (self.centres[1] + offset * radius - position) / seconds);
    }
}
