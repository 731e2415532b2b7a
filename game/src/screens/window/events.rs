//! A window's events as inputs.

use crate::{
    kit::{Command, Point, Pointer},
    screens::{Input, widgets::Fit},
};
use fyrox::{
    core::visitor::prelude::*,
    event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
};

/// A touch pad scrolls by pixels; this many turn a page.
const PIXELS_A_PAGE: f32 = 120.0;

#[derive(Default, Visit)]
pub struct Devices {
    pointer: Pointer,
    /// In pages.
    scrolled: f32,
}

impl Devices {
    pub fn inputs(&mut self, event: &WindowEvent, fit: Fit) -> Vec<Input> {
        let own = match event {
            WindowEvent::CursorMoved { position, .. } => {
                Some(Input::Point(fit.to_field(Point::new(position.x as f32, position.y as f32))))
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right,
                ..
            } => Some(Input::RightClick),
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match *delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_PAGE,
                };
                (self.scrolled.abs() >= 1.0)
                    .then(|| Input::Wheel(std::mem::take(&mut self.scrolled) > 0.0))
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match (event.physical_key, event.state) {
                    (PhysicalKey::Code(key), ElementState::Released) => Some(Input::KeyUp(key)),
                    (PhysicalKey::Code(key), _) if event.repeat => Some(Input::KeyRepeat(key)),
                    (PhysicalKey::Code(key), _) => Some(Input::KeyDown(key)),
                    _ => None,
                }
            }
            WindowEvent::Focused(true) => Some(Input::Returned),
            _ => None,
        };
        let pointed =
            self.pointer.commands(event, |pixel| Some(fit.to_field(pixel))).map(|command| {
                match command {
                    Command::Aim(pixel) => Input::Point(pixel),
                    Command::Press => Input::Press,
                    Command::Release => Input::Release,
                    Command::Cancel => Input::Cancel,
                }
            });
        let mut inputs: Vec<_> = own.into_iter().chain(pointed).collect();
        inputs.dedup();
        inputs
    }
}
