//! What a bolt joins: its two ends, and the targets that it hops on to.

use super::Lightning;
use crate::{Beam, BulletPool, Hitbox, Placement, Point, Target, TargetId, Targets, engine::*};
use bytemuck::{Pod, Zeroable};

/// Bullets that one `Lightning` arcs from at once; with more in reach, the rest do not.
const MOST_ARCS: usize = 4096;

choice! {
    /// Where a bolt starts and ends.
    pub enum BoltEnds("19d4a7e2-8c3f-4b60-95a1-6f2e7b0d3a88") {
        /// From `from` to `to`.
        #[default]
        Anchors,
        /// From `from` to the nearest target within `reach`.
        NearestTarget,
        /// From each of `pool`'s flying bullets to the nearest target within `reach` of it.
        Bullets,
        /// Along the Beam of the `from` node, while that fires and fades.
        Beam,
    }
}

/// How a bolt goes on from its far end.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Chain {
    /// Times that it hops to the nearest live target. It never strikes one twice.
    #[reflect(min_value = 0.0, max_value = 64.0)]
    pub hops: InheritableVariable<u32>,
    /// The longest hop, from centre to centre, in units.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// The fraction of its damage and width that it keeps at each hop.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub kept: InheritableVariable<f32>,
}

impl Default for Chain {
    fn default() -> Self {
        Self { hops: 0.into(), reach: 2.5.into(), kept: 0.75.into() }
    }
}

/// One straight stretch of a route.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Link {
    pub from: Point,
    pub to: Point,
    /// The target at `to`, or the default id.
    pub target: TargetId,
    /// 0 for the first link of a chain.
    pub hop: u32,
    /// The links in its chain.
    pub chain_length: u32,
    pub strength: f32,
    /// Tells chains of one `Lightning` apart, so that each has its own shape.
    pub chain: u32,
}

impl Lightning {
    /// Replaces `links` with the route as the scene stands now.
    #[inline]
    pub(super) fn find_route(
        &self,
        links: &mut Vec<Link>,
        graph: &Graph,
        node: Handle<Node>,
        targets: &Targets,
    ) {
        links.clear();
        let nearest = |from| {
            let target = targets.nearest(from, *self.reach, |target| target.team != *self.team)?;
            Some(Link { from, to: target.centre, target: target.id, ..Link::default() })
        };
        let mut start_chain = |link| self.chain_from(links, link, targets);
        match *self.ends {
            BoltEnds::Anchors => {
                if let (Some(from), Some(to)) = (self.start(graph, node), self.end(graph, node)) {
                    let hitbox = script::<Hitbox>(graph, *self.to);
                    let target = hitbox.map(Hitbox::target_id).unwrap_or_default();
                    start_chain(Link { from, to, target, ..Link::default() });
                }
            }
            BoltEnds::NearestTarget => {
                self.start(graph, node).and_then(nearest).into_iter().for_each(start_chain)
            }
            BoltEnds::Beam => {
                let Some(beam) = self.beam(graph, node) else { return };
                let Some([from, to]) = beam.ends() else { return };
                let struck =
                    targets.within(to, *beam.width).find(|target| target.team != *self.team);
                let target = struck.map(|target| target.id).unwrap_or_default();
                start_chain(Link { from, to, target, ..Link::default() });
            }
            BoltEnds::Bullets => {
                let pool =
                    graph.try_get_node(*self.pool).ok().filter(|pool| pool.is_globally_enabled());
                let bullets = pool
                    .and_then(|pool| pool.try_get_script::<BulletPool>())
                    .into_iter()
                    .flat_map(BulletPool::bullets);
                let arcs = bullets.filter_map(|bullet| {
                    Some(Link { chain: bullet.id.slot, ..nearest(bullet.position)? })
                });
                arcs.take(MOST_ARCS).for_each(start_chain);
            }
        }
    }

    /// Moves a route with what it joins. An end whose target has gone stays where it was.
    #[inline]
    pub(super) fn follow_route(
        &self,
        links: &mut [Link],
        graph: &Graph,
        node: Handle<Node>,
        targets: &Targets,
    ) {
        let mut from = self.start(graph, node);
        for link in links {
            let to = match link.hop == 0 && *self.ends == BoltEnds::Anchors {
                true => self.end(graph, node),
                false => targets.get(link.target).map(|target| target.centre),
            };
            (link.from, link.to) = (from.unwrap_or(link.from), to.unwrap_or(link.to));
            from = Some(link.to);
        }
    }

    #[inline]
    fn chain_from(&self, links: &mut Vec<Link>, first: Link, targets: &Targets) {
        let start = links.len();
        let mut link = Link { strength: 1.0, ..first };
        links.push(link);
        for hop in 1..=*self.chain.hops {
            let fresh = |target: &Target| {
                target.team != *self.team
                    && links[start..].iter().all(|link| link.target != target.id)
            };
            let Some(next) = targets.nearest(link.to, *self.chain.reach, fresh) else { break };
            let strength = link.strength * *self.chain.kept;
            link = Link { from: link.to, to: next.centre, target: next.id, hop, strength, ..link };
            links.push(link);
        }
        links[start..].iter_mut().for_each(|earlier| earlier.chain_length = link.hop + 1);
    }

    pub(super) fn beam<'a>(&self, graph: &'a Graph, node: Handle<Node>) -> Option<&'a Beam> {
        script(graph, if self.from.is_some() { *self.from } else { node })
    }

    #[inline]
    fn start(&self, graph: &Graph, node: Handle<Node>) -> Option<Point> {
        anchor(graph, if self.from.is_some() { *self.from } else { node }, *self.from_offset)
    }

    #[inline]
    fn end(&self, graph: &Graph, node: Handle<Node>) -> Option<Point> {
        match self.to.is_some() {
            true => anchor(graph, *self.to, *self.to_offset),
            false => anchor(graph, node, *self.span),
        }
    }
}

/// The point at an offset from a node. A one-off bolt has no node, so its offsets are points.
#[inline]
fn anchor(graph: &Graph, node: Handle<Node>, offset: Point) -> Option<Point> {
    if node.is_none() { Some(offset) } else { Some(Placement::of(graph, node)?.point(offset)) }
}
