//! The debug overlay. It is up while the scene's hit boxes are shown.

use crate::kit::{Arena, BulletPool, Point, engine::*};
use fyrox::{
    engine::{GraphicsContext, InitializedGraphicsContext, PerformanceStatistics},
    gui::{
        Thickness, UserInterface,
        border::{Border, BorderBuilder},
        brush::Brush,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const MOST_POOLS_LISTED: usize = 16;

pub fn toggle(graph: &mut Graph) {
    if let Some(arena) = Arena::of_mut(graph) {
        *arena.shows_hitboxes = !*arena.shows_hitboxes;
    }
}

#[derive(Debug, Default, Visit)]
pub struct Overlay {
    panel: Handle<Border>,
    text: Handle<Text>,
    /// Smoothed, so that they can be read.
    frame_seconds: f32,
    tick_seconds: f32,
}

impl Overlay {
    pub fn update(
        &mut self,
        graph: &Graph,
        interface: &mut UserInterface,
        graphics: &GraphicsContext,
        times: &PerformanceStatistics,
    ) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        let frame_seconds = graphics.renderer.get_statistics().capped_frame_time;
        self.frame_seconds += (frame_seconds - self.frame_seconds) * 0.1;
        self.tick_seconds +=
            ((times.scripts_time + times.plugins_time).as_secs_f32() - self.tick_seconds) * 0.1;
        match Arena::of(graph).filter(|arena| *arena.shows_hitboxes) {
            Some(arena) => {
                if self.panel.is_none() {
                    self.open(interface, graphics.window.scale_factor() as f32);
                }
                interface.send(self.text, TextMessage::Text(self.figures(graph, arena, graphics)));
            }
            None if self.panel.is_some() => {
                interface.send(std::mem::take(&mut self.panel), WidgetMessage::Remove)
            }
            None => {}
        }
    }

    fn open(&mut self, interface: &mut UserInterface, scale: f32) {
        let context = &mut interface.build_ctx();
        let text = WidgetBuilder::new()
            .with_margin(Thickness::uniform(8.0 * scale))
            .with_foreground(Brush::Solid(Color::WHITE).into());
        self.text = TextBuilder::new(text).with_font_size((15.0 * scale).into()).build(context);
        let panel = WidgetBuilder::new()
            .with_desired_position(Point::repeat(8.0 * scale))
            .with_background(Brush::Solid(Color::from_rgba(12, 10, 28, 215)).into())
            .with_child(self.text);
        self.panel = BorderBuilder::new(panel)
            .with_stroke_thickness(Thickness::zero().into())
            .build(context);
    }

    fn figures(
        &self,
        graph: &Graph,
        arena: &Arena,
        graphics: &InitializedGraphicsContext,
    ) -> String {
        let segments: u32 = arena.bolts().paths().iter().map(|path| path.shown).sum();
        let mut lines = vec![
            format!(
                "frame {:.1} ms    tick {:.2} ms",
                self.frame_seconds * 1e3,
                self.tick_seconds * 1e3
            ),
            format!("draw calls {}", graphics.renderer.get_statistics().geometry.draw_calls),
            format!("lightning segments {segments}"),
            format!("hit boxes {}", arena.targets().all().len()),
        ];
        lines.extend(arena.working::<BulletPool>(graph).take(MOST_POOLS_LISTED).map(
            |(node, pool)| {
                let counts = pool.counts();
                format!(
                    "{}: {} flying, {} loaded of {}",
                    node.name(),
                    counts.flying,
                    counts.loaded,
                    counts.capacity
                )
            },
        ));
        lines.join("\n")
    }
}
