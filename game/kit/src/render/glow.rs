//! Gives bolts width, glow and fade, in two calls a layer.
//!
//! The first draws each segment as a capsule on a sheet of its own, keeping the brightest value
//! of each pixel, so that joints have no gaps and no beads. The second lays the sheet on the frame.

use super::{
    Drawn,
    mask::{Mask, Sheet},
    quads::{Blend, Input, Quads},
};
use crate::{Area, Bolts, Path, Point, engine::Color};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::algebra::{Matrix4, Point3, Vector3, Vector4},
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
};

/// Capsules that would fill the frame more times than this are drawn smaller and then stretched,
/// down to a limit. That many are one blaze, in which nobody can see the loss.
const MOST_COVER: f32 = 4.0;
const MOST_STRETCH: f32 = 4.0;

/// What the shader knows of one segment. Pairs give the value at each end.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Capsule {
    ends: [Point; 2],
    width: [f32; 2],
    opacity: [f32; 2],
    glow: f32,
    color: Color,
    glow_color: Color,
}

pub struct GlowPainter {
    capsule_quads: Quads,
    sheet_quad: Quads,
    sheet: Sheet,
    capsules: Vec<Capsule>,
}

impl GlowPainter {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        use Input::*;
        let capsule = [Floats(4), Floats(4), Floats(1), Color, Color];
        Ok(Self {
            capsule_quads: Quads::new(
                server,
                include_str!("capsules.shader"),
                Blend::Brightest,
                &[&capsule],
            )?,
            sheet_quad: Quads::new(server, include_str!("sheet.shader"), Blend::Over, &[])?,
            sheet: Sheet::default(),
            capsules: Vec::new(),
        })
    }

    /// Makes one layer's capsules, and gives the area that they cover.
    pub fn gather(&mut self, bolts: &Bolts, depth: f32) -> Option<Area> {
        // On top, a bare path needs nothing more than its debug lines. Lower down, those are
        // hidden by the transparent parts of sprites too, so it is drawn here as well.
        let wanted = |path: &&Path| path.depth == depth && (depth.is_finite() || !path.is_bare());
        self.capsules.clear();
        for path in bolts.paths().iter().filter(wanted) {
            let capsules = (0..).zip(bolts.points(path).windows(2)).map(|(index, ends)| Capsule {
                ends: [ends[0], ends[1]],
                width: [path.at(path.width, index), path.at(path.width, index + 1)],
                opacity: [path.at(path.opacity, index), path.at(path.opacity, index + 1)],
                glow: path.glow,
                color: path.color,
                glow_color: path.glow_color,
            });
            self.capsules.extend(capsules);
        }
        let areas =
            self.capsules.iter().map(|Capsule { ends: [from, to], width, glow, .. }| {
                Area { min: from.inf(to), max: from.sup(to) }.grown(width[0] + glow.max(0.0))
            });
        areas.reduce(Area::union)
    }

    /// The square units that those in view cover, with each overlap counted again.
    fn cover(&self, view_projection: &Matrix4<f32>) -> f32 {
        let in_view = self.capsules.iter().filter(|Capsule { ends: [from, _], .. }| {
            view_projection.transform_point(&Point3::new(from.x, from.y, 0.0)).coords.xy().amax()
                <= 1.0
        });
        let cover = |Capsule { ends: [from, to], width, glow, .. }: &Capsule| {
            let across = width[0] + 2.0 * glow.max(0.0);
            ((to - from).norm() + across) * across
        };
        in_view.map(cover).sum()
    }

    /// Draws them, behind what a mask has.
    pub fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        area: Area,
        mask: Option<&Mask>,
    ) -> Drawn {
        let (observer, resources, frame) =
            (context.observer, context.renderer_resources, context.framebuffer);
        let view_projection = &observer.position.view_projection_matrix;
        // World units in one pixel of the window, at Z = 0.
        let pixel = 2.0 * view_projection.m44
            / (observer.position.projection_matrix.m22 * observer.viewport.h() as f32);
        let (pixel, viewport) = (pixel.abs(), observer.viewport);
        let frame_area = pixel * pixel * viewport.w() as f32 * viewport.h() as f32;
        let stretch = (self.cover(view_projection) / frame_area / MOST_COVER).sqrt();
        let stretch = if stretch > 1.0 { stretch.min(MOST_STRETCH) } else { 1.0 };
        let shrunk = view_projection.append_nonuniform_scaling(&Vector3::new(
            1.0 / stretch,
            1.0 / stretch,
            1.0,
        ));
        let pixel = pixel * stretch;

        let (sheet, sheet_texture) = self.sheet.cleared(context, Color::TRANSPARENT)?;
        let properties =
            PropertyGroup::from([property("viewProjection", &shrunk), property("pixel", &pixel)]);
        let material = RenderMaterial::from([binding("properties", &properties)]);
        let capsules = (self.capsules.len(), &[bytemuck::cast_slice(&self.capsules)][..]);
        let mut drawn = self.capsule_quads.draw(context, &sheet, capsules, &material)?;

        let masked = mask.is_some();
        let Area { min, max } = area.grown(pixel * 2.0);
        let area = Vector4::new(min.x, min.y, max.x, max.y);
        let middle = viewport.position.cast::<f32>() + viewport.size.cast::<f32>() / 2.0;
        let properties = PropertyGroup::from([
            property("viewProjection", view_projection),
            property("area", &area),
            property("middle", &middle),
            property("stretch", &stretch),
            property("masked", &masked),
        ]);
        let [over_clear, over_solid] = Mask::textures(mask, &resources.white_dummy);
        let sampler = &resources.nearest_clamp_sampler;
        let material = RenderMaterial::from([
            binding("sheet", (&sheet_texture, &resources.linear_clamp_sampler)),
            binding("overClear", (over_clear, sampler)),
            binding("overSolid", (over_solid, sampler)),
            binding("properties", &properties),
        ]);
        drawn += self.sheet_quad.draw(context, frame, (1, &[]), &material)?;
        Ok(drawn)
    }
}
