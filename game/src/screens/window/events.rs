//! The events of a window and of the gamepads, as inputs.

use crate::{
    kit::Point,
    screens::{Input, widgets::Fit},
};
use fyrox::{
    dpi::PhysicalPosition,
    event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{Key, PhysicalKey},
};
use gilrs::{EventType, Gilrs, GilrsBuilder};
use std::cell::OnceCell;

/// A touch pad scrolls by pixels; this many turn a page.
const PIXELS_A_PAGE: f32 = 120.0;

#[derive(Default)]
pub struct Devices {
    /// In pages.
    scrolled: f32,
    /// While Shift or its like is held, a key types something other than its name.
    is_shifted: bool,
    /// `None` on a system that has no way to reach a gamepad.
    pads: OnceCell<Option<Gilrs>>,
}

impl Devices {
    pub fn inputs(&mut self, event: &WindowEvent, fit: Fit) -> Vec<Input> {
        let pixel = |at: PhysicalPosition<f64>| fit.to_field(Point::new(at.x as f32, at.y as f32));
        let input = match *event {
            WindowEvent::CursorMoved { position, .. } => Some(Input::Point(pixel(position))),
            WindowEvent::MouseInput { state, button, .. } => match (button, state) {
                (MouseButton::Left, ElementState::Pressed) => Some(Input::Press),
                (MouseButton::Left, ElementState::Released) => Some(Input::Release),
                (MouseButton::Right, ElementState::Pressed) => Some(Input::RightClick),
                _ => None,
            },
            WindowEvent::Touch(touch) => {
                Some(Input::Touch(touch.id, touch.phase, pixel(touch.location)))
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_PAGE,
                };
                (self.scrolled.abs() >= 1.0)
                    .then(|| Input::Wheel(std::mem::take(&mut self.scrolled) > 0.0))
            }
            WindowEvent::ModifiersChanged(held) => {
                self.is_shifted = !held.state().is_empty();
                None
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                return self.key(event);
            }
            WindowEvent::Focused(true) => Some(Input::Returned),
            _ => None,
        };
        input.into_iter().collect()
    }

    fn key(&self, event: &KeyEvent) -> Vec<Input> {
        let PhysicalKey::Code(key) = event.physical_key else { return Vec::new() };
        let typed = match &event.logical_key {
            Key::Character(text) if !self.is_shifted => text.parse().ok(),
            _ => None,
        };
        match event.state {
            ElementState::Released => vec![Input::KeyUp(key)],
            _ if event.repeat => vec![Input::KeyRepeat(key)],
            _ => typed
                .map(|typed| Input::KeyName(key, typed))
                .into_iter()
                .chain([Input::KeyDown(key)])
                .collect(),
        }
    }

    /// A pad speaks to every window, so its presses are for the one that is watched.
    pub fn pad_inputs(&mut self, is_watched: bool) -> Vec<Input> {
        self.pads.get_or_init(|| GilrsBuilder::new().with_force_feedback(false).build().ok());
        let Some(Some(pads)) = self.pads.get_mut() else { return Vec::new() };
        let is_meant =
            |event: &EventType| is_watched || !matches!(event, EventType::ButtonPressed(..));
        std::iter::from_fn(|| Some(pads.next_event()?.event))
            .filter(is_meant)
            .map(Input::Pad)
            .collect()
    }
}
