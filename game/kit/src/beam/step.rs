//! A beam's part in each step, and what code can ask of it.

use super::{
    Beam, BeamModifiers,
    ray::{Ray, burn},
};
use crate::{
    Hit, PIXELS_PER_UNIT, Path, Placement, Point, direction, engine::*, heading,
    lightning::Surroundings,
};

/// It is drawn growing to its width in these seconds.
const SWELL_SECONDS: f32 = 0.06;
const WARNING_WIDTH: f32 = 0.015;

/// What a beam is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamPhase {
    /// Nothing.
    Idle,
    /// It shows where it will fire.
    Warning,
    /// It hurts.
    Firing,
    /// It is going out.
    Fading,
}

#[derive(Default, Visit)]
#[visit(optional)]
pub(crate) struct BeamState {
    pub serial: u32,
    pub(super) modifiers: BeamModifiers,
    /// The seconds since it began to fire, which are below 0 while it warns; none while it is idle.
    seconds: Option<f64>,
    /// Those at which it stops.
    until: f64,
    /// Its node's right in the last step.
    ray: Option<Ray>,
    ends: [Point; 2],
}

impl Beam {
    /// Sets it off: it warns, and then fires. If it is firing already, it goes on for `fire_seconds`
    /// from now, so calling this in each tick holds it on.
    ///
    /// ```
    /// use stormbow_kit::{Beam, BeamPhase};
    ///
    /// let mut beam = Beam::default();
    /// beam.fire();
    /// assert_eq!(beam.phase(), BeamPhase::Warning);
    /// ```
    pub fn fire(&mut self) {
        if matches!(self.phase(), BeamPhase::Idle | BeamPhase::Fading) {
            self.state.seconds = Some(-f64::from(*self.warn_seconds));
        }
        self.state.until =
            self.state.seconds.unwrap_or_default().max(0.0) + f64::from(*self.fire_seconds);
    }

    /// Interrupts it: a warning vanishes, and a beam that fires fades.
    pub fn stop(&mut self) {
        let state = &mut *self.state;
        state.seconds.take_if(|seconds| *seconds <= 0.0);
        state.until = state.until.min(state.seconds.unwrap_or_default());
    }

    /// What it is doing.
    pub fn phase(&self) -> BeamPhase {
        match self.state.seconds {
            None => BeamPhase::Idle,
            Some(..0.0) => BeamPhase::Warning,
            Some(seconds) if seconds < self.state.until => BeamPhase::Firing,
            Some(_) => BeamPhase::Fading,
        }
    }

    /// Where it started and ended in the last step, unless it is idle.
    pub fn ends(&self) -> Option<[Point; 2]> {
        self.state.seconds.and(self.state.ray).map(|_| self.state.ends)
    }

    /// 1 while it fires, falling as it fades; else 0.
    pub fn strength(&self) -> f32 {
        let faded = (self.state.seconds.unwrap_or_default() - self.state.until) as f32;
        match self.phase() {
            BeamPhase::Firing => 1.0,
            BeamPhase::Fading => (1.0 - faded / *self.fade_seconds).max(0.0),
            BeamPhase::Idle | BeamPhase::Warning => 0.0,
        }
    }

    /// Makes it idle at once.
    pub(crate) fn put_out(&mut self) {
        (self.state.seconds, self.state.ray) = (None, None);
    }

    /// Its angle from its node's right, after firing for some seconds.
    fn swept_degrees(&self, seconds: f64) -> f32 {
        let sweeps = seconds.min(self.state.until).max(0.0) / f64::from(*self.fire_seconds);
        *self.sweep_degrees * (0.5 - (sweeps % 2.0 - 1.0).abs() as f32)
    }

    /// Deals its damage, and draws it.
    pub(crate) fn step(&mut self, node: Handle<Node>, around: &mut Surroundings) {
        let Surroundings { graph, tick, targets, hits, bolts } = around;
        let (Some(start), Some(place)) = (self.state.seconds, Placement::of(graph, node)) else {
            return self.put_out();
        };
        let now = Ray { from: place.origin, degrees: heading(place.vector(direction(0.0))) };
        let (last, end) =
            (self.state.ray.replace(now).unwrap_or(now), start + f64::from(tick.seconds));
        let (from, to) = (start.max(0.0), end.min(self.state.until));
        if from < to {
            let swept = |share| self.swept_degrees(from + (to - from) * f64::from(share));
            for (index, hit) in burn(self, ([last, now], (to - from) as f32), swept, graph, targets)
            {
                let target = targets.all()[index].node;
                hits.report(Hit { source: node.into(), target, target_index: index as u32, ..hit });
            }
        }
        self.state.seconds =
            (end < self.state.until + f64::from(*self.fade_seconds)).then_some(end);
        let ray = Ray { degrees: now.degrees + self.swept_degrees(end), ..now };
        self.state.ends = [ray.from, ray.cast(self, graph, targets, |_, _| {})];
        self.looks(end as f32)
            .filter(|look| look.opacity[0] > 0.0)
            .for_each(|look| bolts.add_line(self.state.ends, look));
    }

    /// Its glowing sheath, and then its core.
    fn looks(&self, seconds: f32) -> impl Iterator<Item = Path> {
        let line = |color: Color, width: f32, opacity: f32, glow_px: f32| Path {
            color,
            glow_color: Color::WHITE.with_new_alpha(self.glow_color.a),
            width: [width; 2],
            opacity: [opacity; 2],
            glow: glow_px / PIXELS_PER_UNIT,
            depth: self.layer.depth(),
            ..Path::default()
        };
        let (strength, is_warning) = (self.strength(), self.phase() == BeamPhase::Warning);
        let width = *self.width * strength * (0.3 + seconds / SWELL_SECONDS).min(1.0);
        // Never quite solid, or its debug line would show down the middle.
        let opacity = strength * f32::from(self.color.a) / 256.0;
        let warning = is_warning.then(|| {
            line(
                *self.glow_color,
                WARNING_WIDTH,
                0.9 + 0.6 * seconds / self.warn_seconds.max(-seconds),
                8.0,
            )
        });
        let sheath = line(*self.glow_color, width, opacity, *self.glow_px);
        [sheath, line(*self.color, width * 0.55, opacity, width * 0.3 * PIXELS_PER_UNIT)]
            .into_iter()
            .chain(warning)
    }
}
