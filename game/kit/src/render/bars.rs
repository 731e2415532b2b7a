//! The black bars beside or above a letterboxed field.

use super::{
    Drawn,
    quads::{Blend, Quads},
};
use crate::{Arena, Point};
use fyrox::{
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
};

pub struct BarPainter(Quads);

impl BarPainter {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Quads::new(server, include_str!("bars.shader"), Blend::Over, &[]).map(Self)
    }

    pub fn draw(&self, context: &mut SceneRenderPassContext, arena: &Arena) -> Drawn {
        let projection = context.observer.position.projection_matrix;
        // The share of the window's width and height that the field fills.
        let filled =
            arena.shown_size().component_mul(&Point::new(projection.m11, projection.m22)) / 2.0;
        let has_bars = context.observer.handle == *arena.camera && filled.min() < 0.9999;
        let properties = PropertyGroup::from([property("filled", &filled)]);
        let material = RenderMaterial::from([binding("properties", &properties)]);
        self.0.draw(context, context.framebuffer, (if has_bars { 2 } else { 0 }, &[]), &material)
    }
}
