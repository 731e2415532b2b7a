//! How much of a lower layer shows through what is in front of it.
//!
//! The depth buffer cannot say: the engine's 2D shader writes depth under transparent pixels too.
//! So all that is nearer is drawn twice more, over a clear sheet and over a solid one. The
//! difference in alpha is the share of light that gets through, whatever the materials.

use super::Drawn;
use crate::engine::*;
use fyrox::{
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, GpuTextureKind, PixelKind},
    },
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderDataBundle},
    },
    scene::mesh::RenderPath,
};

/// A picture as large as the frame, made when it is first needed.
#[derive(Default)]
pub struct Sheet(Option<((usize, usize), GpuFrameBuffer, GpuTexture)>);

impl Sheet {
    /// The sheet, at the frame's present size and filled with a colour.
    pub fn cleared(
        &mut self,
        context: &SceneRenderPassContext,
        color: Color,
    ) -> Result<(GpuFrameBuffer, GpuTexture), FrameworkError> {
        let GpuTextureKind::Rectangle { width, height } = context.depth_texture.kind() else {
            return Err(FrameworkError::Custom("the frame is not a rectangle".to_owned()));
        };
        let (_, frame, texture) = match &mut self.0 {
            Some(sheet) if sheet.0 == (width, height) => sheet,
            stale => {
                let texture = context.server.create_2d_render_target(
                    "KitSheet",
                    PixelKind::RGBA8,
                    width,
                    height,
                )?;
                let frame = context
                    .server
                    .create_frame_buffer(None, vec![Attachment::color(texture.clone())])?;
                stale.insert(((width, height), frame, texture))
            }
        };
        frame.clear(context.observer.viewport, Some(color), None, None);
        Ok((frame.clone(), texture.clone()))
    }
}

/// What is nearer than one layer, over a clear sheet and over a solid one.
#[derive(Default)]
pub struct Mask([Sheet; 2]);

impl Mask {
    /// A mask's sheets, or with none a stand-in.
    pub fn textures<'a>(mask: Option<&'a Self>, stand_in: &'a GpuTexture) -> [&'a GpuTexture; 2] {
        [0, 1].map(|index| {
            mask.and_then(|mask| mask.0[index].0.as_ref()).map_or(stand_in, |sheet| &sheet.2)
        })
    }

    /// Draws the sprites that are nearer than `depth`, and any `more`, on both sheets.
    pub fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        depth: f32,
        mut more: impl FnMut(&mut SceneRenderPassContext, &GpuFrameBuffer) -> Drawn,
    ) -> Drawn {
        let scene = context.scene;
        let is_nearer = |bundle: &RenderDataBundle| {
            let node = bundle
                .instances
                .first()
                .and_then(|first| scene.graph.try_get_node(first.node_handle).ok());
            bundle.render_path == RenderPath::Forward
                && node.is_some_and(|node| node.global_position().z < depth)
        };
        let mut drawn = RenderPassStatistics::default();
        for (sheet, color) in self.0.iter_mut().zip([Color::TRANSPARENT, Color::BLACK]) {
            let (frame, _) = sheet.cleared(context, color)?;
            drawn += context.bundle_storage.render_to_frame_buffer(
                context.server,
                context.geometry_cache,
                context.shader_cache,
                is_nearer,
                |_| true,
                BundleRenderContext {
                    texture_cache: context.texture_cache,
                    render_pass_name: &"Forward".into(),
                    frame_buffer: &frame,
                    viewport: context.observer.viewport,
                    uniform_memory_allocator: context.uniform_memory_allocator,
                    resource_manager: context.resource_manager,
                    use_pom: false,
                    light_position: &Default::default(),
                    ambient_light: scene.rendering_options.ambient_lighting_color,
                    scene_depth: Some(context.depth_texture),
                    renderer_resources: context.renderer_resources,
                },
            )?;
            drawn += more(context, &frame)?;
        }
        Ok(drawn)
    }
}
