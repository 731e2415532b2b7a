//! Draws each pool in one call: straight from its arrays, unless its looks change with age.

use super::{
    Drawn,
    mask::Mask,
    quads::{Blend, Input, Quads},
};
use crate::{Arena, BulletPool, Point, bullets::Pictures, engine::*};
use fyrox::{
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
};

pub struct BulletPainter {
    quads: Quads,
    pictures: Pictures,
    /// Scene seconds by which this frame leads the last tick.
    pub lead_seconds: f32,
}

impl BulletPainter {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let number = &[Input::Floats(1)][..];
        let buffers =
            [number, number, number, number, &[Input::Color, Input::Floats(1), Input::Floats(2)]];
        let quads = Quads::new(server, include_str!("bullets.shader"), Blend::Over, &buffers)?;
        Ok(Self { quads, pictures: Pictures::default(), lead_seconds: 0.0 })
    }

    /// Draws the pools whose depth is `wanted`, behind what a mask has.
    pub fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        frame: &GpuFrameBuffer,
        (arena, graph): (&Arena, &Graph),
        wanted: impl Fn(f32) -> bool,
        mask: Option<&Mask>,
    ) -> Drawn {
        let (observer, resources) = (context.observer, context.renderer_resources);
        let ([over_clear, over_solid], masked) =
            (Mask::textures(mask, &resources.white_dummy), mask.is_some());
        let mut drawn = RenderPassStatistics::default();
        for (node, pool) in arena.working::<BulletPool>(graph) {
            let is_seen =
                node.global_visibility() && node.render_mask.0 & observer.render_mask.0 != 0;
            if !is_seen || !wanted(pool.layer.depth()) {
                continue;
            }
            let ((count, buffers), lead_seconds) = if Pictures::are_plain(pool) {
                (pool.draw_buffers(), self.lead_seconds)
            } else {
                self.pictures.paint(pool, self.lead_seconds);
                (self.pictures.buffers(), 0.0)
            };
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
                property("leadSeconds", &lead_seconds),
                property("trailWidth", &*pool.trail.width),
                property("masked", &masked),
                property("textured", &textured),
                property("shines", &*pool.shines),
            ]);
            let material = RenderMaterial::from([
                binding("picture", (&texture, &sampler)),
                binding("overClear", (over_clear, &resources.nearest_clamp_sampler)),
                binding("overSolid", (over_solid, &resources.nearest_clamp_sampler)),
                binding("properties", &properties),
            ]);
            drawn += self.quads.draw(context, frame, (count, &buffers), &material)?;
        }
        Ok(drawn)
    }
}
