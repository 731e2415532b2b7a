//! The camera that the player looks through: fitting it to the window, and seeing what is under
//! the pointer.

use super::Arena;
use crate::{Cause, Fault, Point, engine::*};
use fyrox::{
    core::algebra::Point3,
    engine::GraphicsContext,
    scene::camera::{Camera, Projection},
};

pub fn check(graph: &Graph, camera: Handle<Node>) -> Result<(), Fault> {
    let Ok(node) = graph.try_get_node(camera) else { return Ok(()) };
    if node.cast::<Camera>().is_some_and(|camera| !camera.projection().is_perspective()) {
        return Ok(());
    }
    let rule =
        format!("points to \"{}\"; choose a camera with an orthographic projection", node.name());
    Err(Fault::new("camera", Cause::Rule(rule)))
}

/// The window's size in physical pixels, which is what pointer events use at any HiDPI scale.
pub fn window_size(graphics: &GraphicsContext) -> Option<Point> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    let (width, height) = graphics.renderer.get_frame_size();
    Some(Point::new(width as f32, height as f32))
}

/// The world point at Z = 0 under a pixel of the window.
pub fn under_pixel(camera: &Camera, window: Point, pixel: Point) -> Option<Point> {
    // `Camera::make_ray` forgets the corner of the viewport.
    let viewport = camera.viewport_pixels(window);
    let from_corner = Point::new(pixel.x, window.y - pixel.y) - viewport.position.cast();
    let clip = (from_corner.component_div(&viewport.size.cast()) * 2.0).add_scalar(-1.0);
    let to_world = camera.view_projection_matrix().try_inverse()?;
    let [near, far] =
        [-1.0, 1.0].map(|z| to_world.transform_point(&Point3::new(clip.x, clip.y, z)));
    Some((near + (far - near) * (near.z / (near.z - far.z))).coords.xy())
}

impl Arena {
    /// The camera that the player looks through.
    pub fn view<'a>(&self, graph: &'a Graph) -> Option<&'a Camera> {
        let chosen = graph.try_get_node(*self.camera).ok().and_then(|node| node.cast::<Camera>());
        let enabled = |node: &'a Node| {
            node.cast::<Camera>().filter(|camera| camera.is_enabled() && node.is_globally_enabled())
        };
        chosen.or_else(|| graph.linear_iter().find_map(enabled))
    }

    /// The world point under a physical pixel of the window, such as the cursor's.
    pub fn under_pixel(
        &self,
        graph: &Graph,
        graphics: &GraphicsContext,
        pixel: Point,
    ) -> Option<Point> {
        under_pixel(self.view(graph)?, window_size(graphics)?, pixel)
    }

    /// Zooms the chosen camera so that the whole field just fits. The render pass adds the bars:
    /// a smaller viewport would be scaled twice by the engine's tone mapping.
    pub(super) fn fit_camera(&self, graph: &mut Graph, window: Point) {
        let size = self.shown_size();
        let half_height = size.y.max(size.x * window.y / window.x) / 2.0;
        if let Some(camera) =
            graph.try_get_node_mut(*self.camera).ok().and_then(|node| node.cast_mut::<Camera>())
            && let Projection::Orthographic(projection) = camera.projection_mut()
        {
            projection.vertical_size = half_height;
        }
    }
}
