//! Using no processor time while there is nothing new to show.
//!
//! The engine asks for another frame after each, for as long as it has a graphics context. So at
//! rest that is put away as the event loop is about to wait, and handed back when anything comes.

use fyrox::{
    core::visitor::prelude::*,
    engine::{ApplicationLoopController, GraphicsContext},
    event::{Event, WindowEvent},
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::time::Duration;

/// Real seconds from the last input to rest, in which fades finish.
const DROWSY_SECONDS: f32 = 0.8;
/// A gamepad cannot wake the event loop, so it is looked at this often.
const NAP: Duration = Duration::from_millis(50);

#[derive(Default, Visit)]
#[visit(optional)]
pub struct Idle {
    /// `None` until the window first has the focus, which with no window manager it never does.
    focused: Option<bool>,
    hidden: bool,
    quiet_seconds: f32,
    asleep: bool,
    #[visit(skip)]
    put_away: Option<GraphicsContext>,
}

impl Idle {
    /// Whether the player is at the window.
    pub fn is_watched(&self) -> bool {
        self.focused != Some(false) && !self.hidden
    }

    /// Notes an input that is not a window's event.
    pub fn wake(&mut self) {
        self.quiet_seconds = 0.0;
    }

    /// Lets real seconds pass, in which the picture was or was not standing still.
    pub fn pass(&mut self, seconds: f32, still: bool) {
        self.quiet_seconds =
            if still || !self.is_watched() { self.quiet_seconds + seconds } else { 0.0 };
    }

    /// Call it before anything else sees the event.
    pub fn on_event(&mut self, event: &Event<()>, context: &mut PluginContext, allowed: bool) {
        if let Some(graphics) = self.put_away.take() {
            *context.graphics_context = graphics;
        }
        match event {
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => {}
            Event::WindowEvent { event, .. } => {
                self.quiet_seconds = 0.0;
                match *event {
                    WindowEvent::Focused(has) if has || self.focused.is_some() => {
                        self.focused = Some(has)
                    }
                    WindowEvent::Occluded(hidden) => self.hidden = hidden,
                    _ => {}
                }
            }
            Event::AboutToWait => {
                let sleeps = allowed && self.quiet_seconds > DROWSY_SECONDS;
                // The time that is slept through is dropped, not caught up on.
                let slept = std::mem::replace(&mut self.asleep, sleeps);
                *context.lag =
                    if sleeps || slept { f32::NEG_INFINITY } else { context.lag.max(0.0) };
                if let ApplicationLoopController::ActiveEventLoop(event_loop) =
                    context.loop_controller
                    && sleeps
                {
                    event_loop.set_control_flow(ControlFlow::wait_duration(NAP));
                    let none = GraphicsContext::Uninitialized(Default::default());
                    self.put_away = Some(std::mem::replace(context.graphics_context, none));
                }
            }
            _ => {}
        }
    }
}
