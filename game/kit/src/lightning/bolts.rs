//! All the lightning and the beams of one frame, as paths of points.

use crate::{Packed, Point, engine::*};
use bytemuck::{Pod, Zeroable};

choice! {
    /// How near the viewer a bolt, a beam or a bullet is drawn.
    pub enum Layer("e6c0b9a3-7f18-4d52-9c6b-4a8e2d1f0c77") {
        /// Above every sprite, and below the UI. Bolts and beams lie over bullets there.
        #[default]
        Top,
        /// At this Z, as a sprite would be: behind all that has a smaller Z, or is on top.
        Depth(#[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.1)] f32),
    }
}

impl Layer {
    /// The layer's Z; minus infinity for the top.
    pub fn depth(self) -> f32 {
        match self {
            Self::Top => f32::NEG_INFINITY,
            Self::Depth(z) => z,
        }
    }
}

/// One unbroken line of a bolt: a trunk, a fork or a strand. Pairs give the value at its start
/// and at its end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Path {
    /// Where its points start in [`Bolts`].
    pub(crate) first: u32,
    /// Its segments when fully grown.
    pub segments: u32,
    /// Its segments that have grown so far.
    pub shown: u32,
    /// The colour of its core.
    pub color: Color,
    /// Multiplies that to give the colour of its glow.
    pub glow_color: Color,
    /// The core's width, in units.
    pub width: [f32; 2],
    /// From 0 to 1.
    pub opacity: [f32; 2],
    /// How far the glow reaches, in units. Below zero the path is a bare debug line.
    pub glow: f32,
    /// See [`Layer::depth`].
    pub depth: f32,
}

impl Path {
    /// Whether it is drawn as a 1 px line, with no width, glow or fade.
    pub fn is_bare(&self) -> bool {
        self.glow < 0.0
    }

    /// A pair's value at one of the path's points.
    #[inline]
    pub fn at(&self, pair: [f32; 2], point: u32) -> f32 {
        pair[0] + (pair[1] - pair[0]) * point as f32 / self.segments as f32
    }
}

/// The paths of a scene's lightning. Its buffers are kept from frame to frame.
#[derive(Default, Visit)]
pub struct Bolts {
    pub(super) points: Packed<Point>,
    pub(super) paths: Packed<Path>,
}

impl Bolts {
    pub(crate) fn clear(&mut self) {
        self.points.clear();
        self.paths.clear();
    }

    /// Adds a path of one segment.
    pub(crate) fn add_line(&mut self, ends: [Point; 2], look: Path) {
        if ends[0] != ends[1] {
            self.paths.push(Path {
                first: self.points.len() as u32,
                segments: 1,
                shown: 1,
                ..look
            });
            self.points.extend(ends);
        }
    }

    /// Every path.
    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// The points of the part of a path that has grown.
    #[inline]
    pub fn points(&self, path: &Path) -> &[Point] {
        &self.points[path.first as usize..][..=path.shown as usize]
    }
}
