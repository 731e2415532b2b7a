//! A bolt's part in each step, and what code can ask of it.

use super::{
    BoltEnds, BoltShape, Bolts, Lightning, LightningModifiers, Path, life::Phase, route::Link,
    shape::Tracer,
};
use crate::{Beam, Hit, Hits, PIXELS_PER_UNIT, Packed, Point, Targets, Tick, chance, engine::*};
use std::ops::Range;

/// Once one `Lightning` has this many points in a frame, it starts no more paths.
const MOST_POINTS: usize = 250_000;

/// Ends nearer than this, in units, have no bolt between them.
const SHORTEST: f32 = 1e-4;

#[derive(Default, Visit)]
#[visit(optional)]
pub(crate) struct LightningState {
    pub serial: u32,
    pub(super) modifiers: LightningModifiers,
    age_seconds: f64,
    links: Packed<Link>,
    /// The strike for which `links` was found.
    routed_strike: Option<u64>,
    /// The links of that strike that have dealt their damage.
    links_dealt: u32,
    /// Its place in the scene's `Bolts`.
    paths: Range<usize>,
}

/// What lightning sees and writes to in a step.
pub(crate) struct Surroundings<'a> {
    pub graph: &'a Graph,
    pub tick: Tick,
    pub targets: &'a Targets,
    pub hits: &'a mut Hits,
    pub bolts: &'a mut Bolts,
}

impl Lightning {
    /// Starts its life again: a timed bolt strikes once more.
    pub fn restart(&mut self) {
        (self.state.age_seconds, self.state.routed_strike) = (0.0, None);
    }

    /// Whether it is a timed bolt that has faded and will not strike again.
    pub fn is_over(&self) -> bool {
        let life = &self.life;
        let ends = !*life.forever && !*life.repeats;
        ends && self.state.routed_strike.is_some()
            && self.state.age_seconds >= f64::from(life.strike_seconds())
    }

    /// Its paths among the scene's bolts, as of the last step that it took.
    pub fn paths<'a>(&self, bolts: &'a Bolts) -> &'a [Path] {
        bolts.paths().get(self.state.paths.clone()).unwrap_or_default()
    }

    /// This style as a bolt that strikes once between two world points.
    pub(crate) fn once_between(mut self, from: Point, to: Point) -> Self {
        (*self.ends, *self.from, *self.to, *self.pool) = Default::default();
        (*self.from_offset, *self.span) = (from, to);
        (*self.life.forever, *self.life.repeats) = (false, false);
        self.restart();
        self
    }

    /// Finds the route, deals damage and traces the paths.
    pub(crate) fn step(&mut self, node: Handle<Node>, around: &mut Surroundings) {
        let first_path = around.bolts.paths.len();
        let mut phase = self.life.phase(self.state.age_seconds);
        if *self.ends == BoltEnds::Beam {
            (phase.grown, phase.opacity) =
                (1.0, self.beam(around.graph, node).map_or(0.0, Beam::strength));
        }
        let mut links = std::mem::take(&mut *self.state.links);
        // A timed bolt keeps the targets that it chose; any other chooses afresh each step.
        let lasting =
            *self.life.forever || matches!(*self.ends, BoltEnds::Bullets | BoltEnds::Beam);
        let new_strike = self.state.routed_strike != Some(phase.strike);
        // A choice made while paused is not kept, so that a pause cannot change a battle.
        if new_strike && around.tick.seconds > 0.0 {
            (self.state.routed_strike, self.state.links_dealt) = (Some(phase.strike), 0);
        }
        if lasting && phase.opacity == 0.0 {
            links.clear();
        } else if lasting || new_strike {
            self.find_route(&mut links, around.graph, node, around.targets);
        } else {
            self.follow_route(&mut links, around.graph, node, around.targets);
        }
        if phase.opacity > 0.0 {
            self.trace(&links, phase, around);
        }
        self.state.age_seconds += f64::from(around.tick.seconds);
        if self.damage() > 0.0 && around.tick.seconds > 0.0 {
            self.hurt(&links, lasting, phase.strike, node, around);
        }
        *self.state.links = links;
        self.state.paths = first_path..around.bolts.paths.len();
    }

    /// Deals damage along the links that have grown by the end of this step.
    fn hurt(
        &mut self,
        links: &[Link],
        lasting: bool,
        strike: u64,
        node: Handle<Node>,
        around: &mut Surroundings,
    ) {
        let now = self.life.phase(self.state.age_seconds);
        let grown = if now.strike == strike { now.grown } else { 1.0 };
        let (damage, done) = match lasting {
            true => (self.damage() * around.tick.seconds, 0),
            false => (self.damage(), self.state.links_dealt as usize),
        };
        for link in links.iter().skip(done).filter(|link| link_growth(link, grown) >= 1.0) {
            self.state.links_dealt += u32::from(!lasting);
            let Some(index) = around.targets.index_of(link.target) else { continue };
            let target = &around.targets.all()[index];
            if target.team != *self.team {
                let hit = Hit {
                    point: link.to,
                    direction: (link.to - link.from).try_normalize(0.0).unwrap_or(-Point::y()),
                    damage: damage * link.strength,
                    source: node.into(),
                    target: target.node,
                    target_index: index as u32,
                    ..Hit::default()
                };
                around.hits.report(hit);
            }
        }
    }

    #[inline]
    fn trace(&self, links: &[Link], phase: Phase, around: &mut Surroundings) {
        // Each strand multiplies the width by its own.
        let (width, reshape_seconds) = match *self.shape {
            BoltShape::Midpoint => (*self.width_px / PIXELS_PER_UNIT, *self.reshape_seconds),
            BoltShape::Strands => (1.0, *self.strands.reshape_seconds),
        };
        let moment = match reshape_seconds > 0.0 {
            true => (phase.seconds / f64::from(reshape_seconds)).floor().to_bits(),
            false => phase.seconds.to_bits(),
        };
        let seed = around.tick.seed ^ phase.strike.rotate_left(32);
        let opacity = phase.opacity * f32::from(self.color.a) / 255.0;
        let most_points = around.bolts.points.len() + MOST_POINTS;
        for link in
            links.iter().filter(|link| (link.to - link.from).norm_squared() > SHORTEST * SHORTEST)
        {
            let look = Path {
                color: *self.color,
                glow_color: *self.glow_color,
                width: [width * link.strength, width * link.strength * (1.0 - *self.taper)],
                opacity: [opacity; 2],
                glow: if *self.glow { *self.glow_px / PIXELS_PER_UNIT } else { -1.0 },
                depth: self.layer.depth(),
                ..Path::default()
            };
            let seed = seed ^ (u64::from(link.chain) << 8 | u64::from(link.hop));
            let chance = chance::stream(seed, b"bolt", self.state.serial, moment);
            let mut tracer = Tracer { lightning: self, bolts: around.bolts, chance, most_points };
            tracer.trace(link.from, link.to, look, link_growth(link, phase.grown));
        }
    }
}

/// How much of a link has grown when its chain has: the links grow one after another.
#[inline]
fn link_growth(link: &Link, chain_grown: f32) -> f32 {
    chain_grown * link.chain_length as f32 - link.hop as f32
}
