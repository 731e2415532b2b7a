//! Shows each `Label` script's text over its node.

use crate::{
    kit::{Arena, Point},
    range::Label,
    screens::{
        view::View,
        widgets::{Fit, INK, Page, place, plain},
    },
};

/// On a small page, which is on a small screen.
const LEAST_SIZE: f32 = 14.5;

pub fn add(page: &mut Page, view: &View, window: Point) {
    let Some(graph) = view.graph else { return };
    let Some(camera) = Arena::of(graph).and_then(|arena| arena.view(graph)) else { return };
    for node in graph.linear_iter().filter(|node| node.global_visibility()) {
        if let Some(label) = node.try_get_script::<Label>() {
            // `Camera::project` refuses all that is in the nearer half of a 2D camera's range.
            let clip =
                camera.view_projection_matrix().transform_point(&node.global_position().into());
            let centre = Fit::of(window)
                .to_field(Point::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&window) / 2.0);
            let centre = page.layout.to_page(centre);
            page.text(
                place(centre.x - 640.0, centre.y - 360.0, 1280.0, 720.0),
                view.names().fill(&label.text),
                plain(
                    (*label.size_px / page.layout.zoom()).max(page.layout.pick(0.0, LEAST_SIZE)),
                    INK,
                ),
            );
        }
    }
}
