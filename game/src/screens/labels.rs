//! Shows each `Label` script's text over its node.

use crate::{
    kit::{Arena, PIXELS_PER_UNIT, Point, engine::*},
    range::Label,
};
use fyrox::gui::{
    HorizontalAlignment, UserInterface, VerticalAlignment,
    brush::Brush,
    text::{Text, TextBuilder},
    widget::{WidgetBuilder, WidgetMessage},
};

const INK: Color = Color::opaque(245, 232, 205);

/// One label as the window shows it.
#[derive(Clone, Debug, Default, PartialEq, Visit)]
struct Shown {
    text: String,
    /// In the window's pixels, as the size is.
    centre: Point,
    size: f32,
}

#[derive(Debug, Default, Visit)]
pub struct Labels {
    shown: Vec<Shown>,
    widgets: Vec<Handle<Text>>,
}

impl Labels {
    /// Remakes the widgets when a label or the window has changed.
    pub fn update(&mut self, graph: &Graph, interface: &mut UserInterface) {
        let window = interface.screen_size();
        let Some(camera) = Arena::of(graph).and_then(|arena| arena.view(graph)) else { return };
        let zoom = camera.projection_matrix().m22 * window.y / 2.0 / PIXELS_PER_UNIT;
        let wanted = || {
            graph.linear_iter().filter(|node| node.global_visibility()).filter_map(|node| {
                let label = node.try_get_script::<Label>()?;
                // `Camera::project` refuses all that is in the nearer half of a 2D camera's range.
                let clip =
                    camera.view_projection_matrix().transform_point(&node.global_position().into());
                let centre = Point::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&window) / 2.0;
                Some((
                    label.text.as_str(),
                    centre,
                    (*label.size_px * zoom).round().clamp(1.0, 500.0),
                ))
            })
        };
        if wanted()
            .eq(self.shown.iter().map(|shown| (shown.text.as_str(), shown.centre, shown.size)))
        {
            return;
        }
        self.shown = wanted()
            .map(|(text, centre, size)| Shown { text: text.to_owned(), centre, size })
            .collect();
        self.widgets.drain(..).for_each(|widget| interface.send(widget, WidgetMessage::Remove));
        for Shown { text, centre, size } in &self.shown {
            let widget = WidgetBuilder::new()
                .with_desired_position((centre - window / 2.0).map(f32::round))
                .with_width(window.x)
                .with_height(window.y)
                .with_hit_test_visibility(false)
                .with_foreground(Brush::Solid(INK).into());
            let text = TextBuilder::new(widget)
                .with_text(text)
                .with_font_size((*size).into())
                .with_shadow(true)
                .with_horizontal_text_alignment(HorizontalAlignment::Center)
                .with_vertical_text_alignment(VerticalAlignment::Center);
            self.widgets.push(text.build(&mut interface.build_ctx()));
        }
    }
}
