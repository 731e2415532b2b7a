//! The camera's shake.

use crate::{
    battle::{Cue, Outcome, School},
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
    zoom: f32,
}

impl Shake {
    pub fn answer(&mut self, cue: Cue) {
        self.force = self.force.max(match cue {
            Cue::Death { boss: true, .. } | Cue::Ended(Outcome::Lost) => 1.0,
            Cue::Roar { .. } => 0.8,
            Cue::Cast { school: School::Lightning, .. } => 0.6,
            Cue::Cast { school: School::Fire, .. } => 0.45,
            Cue::WallHit { share, .. } => (0.3 + share * 8.0).min(0.8),
            _ => 0.0,
        });
    }

    pub fn apply(&mut self, graph: &mut Graph, real_seconds: f32, wanted: bool) -> Option<()> {
        self.seconds = if self.force > 0.0 { self.seconds + real_seconds } else { 0.0 };
        self.force = (self.force - real_seconds / SECONDS).max(0.0);
        let reach = if wanted { REACH * self.force * self.force } else { 0.0 };
        let offset =
            Point::new(libm::sinf(self.seconds * 47.0), libm::cosf(self.seconds * 59.0)) * reach;
        // It zooms in by as much as it strays, so that the backdrop's edge never shows.
        let zoom = 2.0 * reach / FIELD_SIZE.y;
        let arena = Arena::of_mut(graph)?;
        *arena.field_size += FIELD_SIZE * (self.zoom - zoom);
        let (camera, moved) = (*arena.camera, offset - self.offset);
        (self.offset, self.zoom) = (offset, zoom);
        graph.try_get_node_mut(camera).ok()?.local_transform_mut().offset(moved.push(0.0));
        Some(())
    }
}
