//! Shows each `Label` script's text over its node.

use crate::{
    kit::{Arena, Point, engine::*},
    range::Label,
    screens::widgets::{Fit, INK, Page, place, plain},
};

pub fn add(page: &mut Page, graph: &Graph, window: Point) {
    let Some(camera) = Arena::of(graph).and_then(|arena| arena.view(graph)) else { return };
    for node in graph.linear_iter().filter(|node| node.global_visibility()) {
        if let Some(label) = node.try_get_script::<Label>() {
            // `Camera::project` refuses all that is in the nearer half of a 2D camera's range.
            let clip =
                camera.view_projection_matrix().transform_point(&node.global_position().into());
            let centre = Fit::of(window)
                .to_field(Point::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&window) / 2.0);
            page.text(
                place(centre.x - 640.0, centre.y - 360.0, 1280.0, 720.0),
                &**label.text,
                plain(*label.size_px, INK),
            );
        }
    }
}
