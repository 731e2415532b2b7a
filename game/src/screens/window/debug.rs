//! The debug overlay on F3. It is up while the scene's hit boxes are shown.

use crate::{
    kit::{Arena, BulletPool},
    screens::widgets::{INK, Page, inside, place, plain},
};
use fyrox::{
    engine::GraphicsContext,
    event::WindowEvent,
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
};

const MOST_POOLS_LISTED: usize = 16;

pub fn on_window_event(event: &WindowEvent, context: &mut PluginContext) {
    if let WindowEvent::KeyboardInput { event, .. } = event
        && event.physical_key == PhysicalKey::Code(KeyCode::F3)
        && event.state.is_pressed()
        && !event.repeat
    {
        let arenas = context.scenes.iter_mut().filter_map(|scene| Arena::of_mut(&mut scene.graph));
        arenas.for_each(|arena| *arena.shows_hitboxes ^= true);
    }
}

/// Its times are smoothed, so that they can be read.
#[derive(Default)]
pub struct Overlay {
    frame_seconds: f32,
    tick_seconds: f32,
    /// The game's own work in the scene so far: its ticks' seconds and number, and its frames'.
    work: [(f32, u32); 2],
}

impl Overlay {
    /// Notes the seconds that the game took to describe a frame, or that the scene is new.
    pub fn note_frame(&mut self, seconds: f32, scene_is_new: bool) {
        self.work[1] = (self.work[1].0 + seconds, self.work[1].1 + 1);
        if scene_is_new {
            self.work = Default::default();
        }
    }

    pub fn summary(&self) -> String {
        let [tick, frame] = self.work.map(|(seconds, count)| seconds * 1e3 / count.max(1) as f32);
        format!("The game's own work took {tick:.3} ms a tick and {frame:.3} ms a frame")
    }

    pub fn measure(&mut self, context: &PluginContext) {
        let (GraphicsContext::Initialized(graphics), times) =
            (&*context.graphics_context, context.performance_statistics)
        else {
            return;
        };
        self.frame_seconds +=
            (graphics.renderer.get_statistics().capped_frame_time - self.frame_seconds) * 0.1;
        let tick = (times.scripts_time + times.plugins_time).as_secs_f32();
        self.tick_seconds += (tick - self.tick_seconds) * 0.1;
        self.work[0] = (self.work[0].0 + tick, self.work[0].1 + 1);
    }

    pub fn add(&self, page: &mut Page, context: &PluginContext) {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else {
            return;
        };
        let Some(graph) = context.scenes.iter().next().map(|scene| &scene.graph) else { return };
        let Some(arena) = Arena::of(graph).filter(|arena| *arena.shows_hitboxes) else { return };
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
        let panel = place(10.0, 84.0, 340.0, lines.len() as f32 * 18.0 + 20.0);
        page.end_easing();
        page.plate(panel);
        page.text(
            inside(panel, 12.0, 0.0, panel.w() - 16.0, panel.h()),
            lines.join("\n"),
            plain(15.0, INK).left(),
        );
    }
}
