//! Draws each pool in one call, straight from its arrays.

use super::{
    Drawn,
    quads::{Blend, Input, Quads},
};
use crate::{Arena, BulletPool, Point};
use fyrox::{
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
};

pub struct BulletPainter {
    quads: Quads,
    /// Scene seconds by which this frame leads the last tick.
    pub lead_seconds: f32,
}

impl BulletPainter {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let number = &[Input::Floats(1)][..];
        let buffers =
            [number, number, number, number, &[Input::Color, Input::Floats(1), Input::Floats(2)]];
        let quads = Quads::new(server, include_str!("bullets.shader"), Blend::Over, &buffers)?;
        Ok(Self { quads, lead_seconds: 0.0 })
    }

    pub fn draw(
        &self,
        context: &mut SceneRenderPassContext,
        frame: &GpuFrameBuffer,
        arena: &Arena,
    ) -> Drawn {
        let (scene, observer, resources) =
            (context.scene, context.observer, context.renderer_resources);
        let mut drawn = RenderPassStatistics::default();
        for (node, pool) in arena.working::<BulletPool>(&scene.graph) {
            if !node.global_visibility() || node.render_mask.0 & observer.render_mask.0 == 0 {
                continue;
            }
            let texture = pool.texture.as_ref().and_then(|texture| {
                let cached =
                    context.texture_cache.get(context.server, context.resource_manager, texture)?;
                Some((cached.gpu_texture.clone(), cached.gpu_sampler.clone()))
            });
            let textured = texture.is_some();
            let (texture, sampler) = texture.unwrap_or_else(|| {
                (resources.white_dummy.clone(), resources.nearest_clamp_sampler.clone())
            });
            let atlas = Point::new(*pool.atlas_columns as f32, *pool.atlas_rows as f32);
            let color = pool.color.as_frgba();
            let properties = PropertyGroup::from([
                property("viewProjection", &observer.position.view_projection_matrix),
                property("color", &color),
                property("size", &*pool.size),
                property("atlas", &atlas),
                property("tip", &*pool.tip),
                property("leadSeconds", &self.lead_seconds),
                property("textured", &textured),
                property("shines", &*pool.shines),
            ]);
            let material = RenderMaterial::from([
                binding("picture", (&texture, &sampler)),
                binding("properties", &properties),
            ]);
            let (count, buffers) = pool.draw_buffers();
            drawn += self.quads.draw(context, frame, (count, &buffers), &material)?;
        }
        Ok(drawn)
    }
}
