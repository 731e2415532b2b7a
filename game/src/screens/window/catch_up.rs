//! Running ticks as fast as they can be had, on the way to a moment of the timeline.

use crate::{
    battle::Battle,
    screens::{Screens, World},
};
use fyrox::core::instant::Instant;

/// However far it is, a frame is drawn this often.
const FRAME_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct CatchUp {
    /// When it set out, and how many frames it has drawn since.
    under_way: Option<(Instant, u32)>,
}

impl CatchUp {
    /// The engine ticks for as long as its lag is a tick or more. While it is catching up, this
    /// gives the lag that has it go on, or stop for a frame.
    pub fn lag(&mut self, screens: &Screens, world: &mut World, tick_seconds: f32) -> Option<f32> {
        let timeline = &screens.state.play.timeline;
        if !screens.is_catching_up() {
            let (began, _) = self.under_way.take()?;
            if timeline.is_held && screens.state.rewinds {
                let hash =
                    world.graph().zip(world.battle()).map(|(graph, battle)| battle.hash(graph));
                let hash = hash.map(|hash| format!(", with hash {hash:016x}")).unwrap_or_default();
                println!(
                    "At tick {} in {:.2} s{hash}",
                    world.ticks(),
                    began.elapsed().as_secs_f32()
                );
            }
            return Some(0.0);
        }
        world.graph_mut().and_then(Battle::of_mut).map(Battle::take_events);
        let (began, frames) = self.under_way.get_or_insert_with(|| (Instant::now(), 0));
        let is_due = began.elapsed().as_secs_f32() > (*frames + 1) as f32 * FRAME_SECONDS;
        *frames += u32::from(is_due);
        // A new scene's scripts start only after a frame.
        Some(if is_due || timeline.stalled.1 > 2 { 0.0 } else { 3.0 * tick_seconds })
    }
}
