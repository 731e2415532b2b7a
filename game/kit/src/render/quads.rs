//! Instanced quads: one shader, one call, any number of them.

use super::Drawn;
use fyrox::{
    core::{math::TriangleDefinition, sstorage::ImmutableString},
    graphics::{
        BlendEquation, BlendFactor, BlendFunc, BlendMode, BlendParameters, DrawParameters,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        server::GraphicsServer,
    },
    renderer::{
        RenderPassStatistics, SceneRenderPassContext,
        cache::shader::{RenderMaterial, RenderPassContainer},
    },
};

/// One input of a vertex shader.
#[derive(Clone, Copy)]
pub enum Input {
    /// This many `f32`.
    Floats(usize),
    /// Four bytes, read as 0 to 1.
    Color,
}

/// How a quad's colour, with its alpha multiplied in, meets what is there.
#[derive(Clone, Copy)]
pub enum Blend {
    /// It lies over it.
    Over,
    /// The brighter of the two stays, so overlaps do not add up.
    Brightest,
}

/// A shader and its buffers. Location 0 is the corner, from (0, 0) to (1, 1); the inputs follow.
pub struct Quads {
    shader: RenderPassContainer,
    geometry: GpuGeometryBuffer,
    parameters: DrawParameters,
    pass_name: ImmutableString,
}

impl Quads {
    /// `buffers` lists the inputs that each buffer holds for one quad.
    pub fn new(
        server: &dyn GraphicsServer,
        shader: &str,
        blend: Blend,
        buffers: &[&[Input]],
    ) -> Result<Self, FrameworkError> {
        const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let mut locations = 0..;
        let mut attribute = |input| {
            let location = locations.next().unwrap_or_default();
            let (kind, component_count, normalized) = match input {
                Input::Floats(count) => (AttributeKind::Float, count, false),
                Input::Color => (AttributeKind::UnsignedByte, 4, true),
            };
            AttributeDefinition {
                location,
                kind,
                component_count,
                normalized,
                divisor: location.min(1),
            }
        };
        let layouts: Vec<Vec<_>> = [&[Input::Floats(2)][..]]
            .iter()
            .chain(buffers)
            .map(|inputs| inputs.iter().copied().map(&mut attribute).collect())
            .collect();
        let mut buffers: Vec<_> = layouts
            .iter()
            .map(|attributes| {
                let element_size =
                    attributes.iter().map(|input| input.kind.size() * input.component_count).sum();
                let data = VertexBufferData { element_size, bytes: None };
                VertexBufferDescriptor { usage: BufferUsage::StreamDraw, attributes, data }
            })
            .collect();
        buffers[0].data = VertexBufferData::new(Some(&CORNERS));
        let geometry = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "KitQuads",
            buffers: &buffers,
            usage: BufferUsage::StaticDraw,
            elements: ElementsDescriptor::Triangles(&[
                TriangleDefinition([0, 1, 2]),
                TriangleDefinition([0, 2, 3]),
            ]),
        })?;
        let mode = match blend {
            Blend::Over => BlendMode::Add,
            Blend::Brightest => BlendMode::Max,
        };
        let parameters = DrawParameters {
            cull_face: None,
            depth_write: false,
            depth_test: None,
            blend: Some(BlendParameters {
                func: BlendFunc::new(BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
                equation: BlendEquation { rgb: mode, alpha: mode },
            }),
            ..Default::default()
        };
        let shader = RenderPassContainer::from_str(server, shader)?;
        Ok(Self { shader, geometry, parameters, pass_name: "Primary".into() })
    }

    /// Draws `count` quads, with the contents of each buffer.
    pub fn draw<const N: usize>(
        &self,
        context: &mut SceneRenderPassContext,
        frame: &GpuFrameBuffer,
        (count, buffers): (usize, &[&[u8]]),
        material: &RenderMaterial<N>,
    ) -> Drawn {
        (1..).zip(buffers).for_each(|(index, bytes)| self.geometry.set_buffer_data(index, bytes));
        let mut drawn = RenderPassStatistics::default();
        if count > 0 {
            drawn += self.shader.run_pass(
                count,
                &self.pass_name,
                frame,
                &self.geometry,
                context.observer.viewport,
                material,
                context.uniform_buffer_cache,
                Default::default(),
                Some(&self.parameters),
            )?;
        }
        Ok(drawn)
    }
}
