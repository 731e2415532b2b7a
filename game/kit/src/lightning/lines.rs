//! Bolts as Fyrox debug lines.

use super::Bolts;
use crate::{Point, engine::*};
use fyrox::{
    core::algebra::{Matrix4, Point3, Vector3},
    scene::{camera::Camera, debug::Line},
};

use std::ops::Range;

/// Debug lines ignore alpha, so this value marks the kit's own. Nobody clears the lines in a
/// game, and those of a host game are not the kit's to clear.
const OWN_ALPHA: u8 = 251;

/// A debug line that [`remove_own_lines`] will take away.
#[inline]
pub fn own_line(begin: Point, end: Point, z: f32, color: Color) -> Line {
    // As one word, so that each line's colour is one store and not four.
    let word = |color: Color| bytemuck::cast::<_, u32>(color);
    let color = bytemuck::cast(
        word(color) & word(Color::from_rgba(255, 255, 255, 0))
            | word(Color::from_rgba(0, 0, 0, OWN_ALPHA)),
    );
    Line { begin: Vector3::new(begin.x, begin.y, z), end: Vector3::new(end.x, end.y, z), color }
}

/// Takes away the lines that the kit added, and no others. `added` is where they were put.
pub fn remove_own_lines(lines: &mut Vec<Line>, added: &Range<usize>) {
    let is_own = |line: &Line| line.color.a == OWN_ALPHA;
    match lines.get(added.start..) {
        // Nobody has touched the list since, so there is no need to read it all.
        Some([first, .., last]) if lines.len() == added.end && is_own(first) && is_own(last) => {
            lines.truncate(added.start)
        }
        _ => lines.retain(|line| !is_own(line)),
    }
}

/// Two depths of one camera.
#[derive(Clone, Copy, Debug)]
pub struct Depths {
    /// The nearest that it shows. Debug lines are depth-tested, so only this is above all sprites.
    pub top: f32,
    /// One that it does not show.
    hidden: f32,
}

impl Depths {
    /// The depths of a 2D camera that looks along +Z. With any other, or none, the top is Z = 0.
    pub fn of(camera: Option<&Camera>) -> Self {
        let Some(camera) = camera else { return Self { top: 0.0, hidden: -1e9 } };
        let eye = camera.global_position().z;
        let near = eye + camera.projection().z_near();
        let top = match camera.projection().is_perspective() {
            true => 0.0,
            false => first_shown(camera.view_projection_matrix(), near),
        };
        Self { top, hidden: near - 1000.0 }
    }
}

/// Rounding can put the near plane's own Z just outside the camera's range.
fn first_shown(view_projection: Matrix4<f32>, near: f32) -> f32 {
    let nudges = [0.0, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3];
    let is_shown = |&z: &f32| view_projection.transform_point(&Point3::new(0.0, 0.0, z)).z >= -1.0;
    nudges.into_iter().map(|nudge| near + nudge).find(is_shown).unwrap_or(near)
}

impl Bolts {
    /// Adds a debug line for each segment.
    pub(crate) fn emit(&self, lines: &mut Vec<Line>, depths: Depths) {
        for path in self.paths.iter() {
            // A debug line is opaque. Under a path that is not, it goes where it cannot be seen.
            let solid = path.is_bare() || path.opacity == [1.0; 2];
            let z = match path.depth.is_finite() {
                _ if !solid => depths.hidden,
                true => path.depth,
                false => depths.top,
            };
            let color = path.color;
            lines.extend(
                self.points(path).windows(2).map(|ends| own_line(ends[0], ends[1], z, color)),
            );
        }
    }
}
