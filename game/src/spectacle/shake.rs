//! The camera's shake.

use crate::{
    battle::{EffectKind, Event, Outcome},
    kit::{Arena, FIELD_SIZE, Point, engine::*},
};

/// The farthest that the camera strays, in units.
const REACH: f32 = 0.09;
/// The hardest shake dies in this long.
const SECONDS: f32 = 0.7;

#[derive(Default, Visit)]
pub struct Shake {
    /// From 0 to 1.
    force: f32,
    seconds: f32,
    /// What it has done to the camera, and must undo.
    offset: Point,
}

impl Shake {
    pub fn answer(&mut self, event: Event) {
        self.force = self.force.max(match event {
            Event::Death { boss: true, .. } | Event::Ended(Outcome::Lost) => 1.0,
            Event::Roar { .. } | Event::Staggered(_) => 0.8,
            Event::Burst {
                kind: EffectKind::Lightning | EffectKind::Damage, cast: true, ..
            } => 0.6,
            Event::Burst { kind: EffectKind::Burn, cast: true, .. } => 0.45,
            Event::WallHit { share, .. } => (0.3 + share * 8.0).min(0.8),
            _ => 0.0,
        });
    }

    pub fn apply(&mut self, graph: &mut Graph, real_seconds: f32, wanted: bool) {
        self.seconds = if self.force > 0.0 { self.seconds + real_seconds } else { 0.0 };
        self.force = (self.force - real_seconds / SECONDS).max(0.0);
        let reach = if wanted { REACH * self.force * self.force } else { 0.0 };
        let offset =
            Point::new(libm::sinf(self.seconds * 47.0), libm::cosf(self.seconds * 59.0)) * reach;
        // It zooms in by as much as it strays, so that the backdrop's edge never shows.
        let Some(arena) = Arena::of_mut(graph) else { return };
        arena.set_zoom(2.0 * reach / FIELD_SIZE.y);
        let (camera, moved) = (*arena.camera, offset - std::mem::replace(&mut self.offset, offset));
        if let Ok(camera) = graph.try_get_node_mut(camera) {
            camera.local_transform_mut().offset(moved.push(0.0));
        }
    }
}
