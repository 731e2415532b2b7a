//! Commands, and how the mouse and the touch screen become them.

use super::{Point, engine::*};
use fyrox::event::{ElementState, MouseButton, TouchPhase, WindowEvent};

/// What a player, or code standing in for one, asks of a weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit)]
pub enum Command {
    /// Turn toward this world point.
    Aim(Point),
    /// Pull the trigger.
    Press,
    /// Let the trigger go. A loaded volley that the press asked for still flies.
    Release,
    /// Let the trigger go and fire nothing more.
    #[default]
    Cancel,
}

/// Turns the mouse and the touch screen into commands.
#[derive(Default, Visit)]
pub struct Pointer {
    cursor: Option<Point>,
    mouse_down: bool,
    /// The finger that holds the trigger; other fingers are ignored until it lifts.
    finger: Option<u64>,
}

impl Pointer {
    /// The commands that a window event gives. `to_world` takes the window's physical pixels.
    ///
    /// The engine's `InputState` is no use here: its mouse buttons stick, are misnumbered on X11
    /// and are absent on Wayland.
    pub fn commands(
        &mut self,
        event: &WindowEvent,
        to_world: impl Fn(Point) -> Option<Point>,
    ) -> impl Iterator<Item = Command> {
        let (aim_at, trigger) = self.follow(event);
        aim_at.and_then(to_world).map(Command::Aim).into_iter().chain(trigger)
    }

    fn follow(&mut self, event: &WindowEvent) -> (Option<Point>, Option<Command>) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Some(Point::new(position.x as f32, position.y as f32));
                (self.cursor.filter(|_| self.mouse_down), None)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.mouse_down = state.is_pressed();
                match state {
                    ElementState::Pressed => (self.cursor, Some(Command::Press)),
                    ElementState::Released => {
                        (None, self.finger.is_none().then_some(Command::Release))
                    }
                }
            }
            WindowEvent::Touch(touch) => {
                let at = Some(Point::new(touch.location.x as f32, touch.location.y as f32));
                let (finger, response) = match (touch.phase, self.finger) {
                    (TouchPhase::Started, None) => (Some(touch.id), (at, Some(Command::Press))),
                    (_, holder) if holder != Some(touch.id) => (holder, (None, None)),
                    (TouchPhase::Ended | TouchPhase::Cancelled, _) if self.mouse_down => {
                        (None, (None, None))
                    }
                    (TouchPhase::Ended, _) => (None, (None, Some(Command::Release))),
                    (TouchPhase::Cancelled, _) => (None, (None, Some(Command::Cancel))),
                    (_, holder) => (holder, (at, None)),
                };
                self.finger = finger;
                response
            }
            WindowEvent::Focused(false) => {
                (self.mouse_down, self.finger) = (false, None);
                (None, Some(Command::Cancel))
            }
            _ => (None, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Command::*, *};
    use fyrox::event::{DeviceId, Touch};

    fn commands(events: &[WindowEvent]) -> Vec<Command> {
        let mut pointer = Pointer::default();
        let mut commands = Vec::new();
        events.iter().for_each(|event| commands.extend(pointer.commands(event, Some)));
        commands
    }

    fn cursor(x: f64) -> WindowEvent {
        WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: (x, 0.0).into() }
    }

    fn button(state: ElementState) -> WindowEvent {
        WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button: MouseButton::Left }
    }

    fn touch(id: u64, phase: TouchPhase, x: f64) -> WindowEvent {
        let (device_id, location) = (DeviceId::dummy(), (x, 0.0).into());
        WindowEvent::Touch(Touch { device_id, phase, location, force: None, id })
    }

    fn aim(x: f32) -> Command {
        Aim(Point::new(x, 0.0))
    }

    #[test]
    fn the_mouse_aims_on_press_and_on_drag_but_not_on_hover() {
        let (down, up) = (button(ElementState::Pressed), button(ElementState::Released));
        let events = [cursor(1.0), down, cursor(2.0), up, cursor(3.0)];
        assert_eq!(commands(&events), [aim(1.0), Press, aim(2.0), Release]);
    }

    #[test]
    fn losing_focus_cancels_and_ends_the_drag() {
        let events = [button(ElementState::Pressed), WindowEvent::Focused(false), cursor(2.0)];
        assert_eq!(commands(&events), [Press, Cancel]);
    }

    #[test]
    fn the_trigger_is_let_go_only_when_neither_mouse_nor_finger_holds_it() {
        let (down, up) = (button(ElementState::Pressed), button(ElementState::Released));
        let [touch, lift] =
            [TouchPhase::Started, TouchPhase::Ended].map(|phase| touch(1, phase, 1.0));
        let held = [down.clone(), touch.clone(), lift.clone(), touch, up.clone(), down, up];
        assert!(!commands(&held).contains(&Release));
        assert_eq!(commands(&[&held[..], &[lift]].concat()).last(), Some(&Release));
    }

    #[test]
    fn only_the_first_finger_holds_the_trigger() {
        use TouchPhase::*;
        let events = [
            touch(1, Started, 1.0),
            touch(2, Started, 9.0),
            touch(2, Ended, 9.0),
            touch(1, Moved, 2.0),
            touch(1, Cancelled, 2.0),
            touch(3, Started, 3.0),
            touch(3, Ended, 3.0),
        ];
        assert_eq!(
            commands(&events),
            [aim(1.0), Press, aim(2.0), Cancel, aim(3.0), Press, Release]
        );
    }
}
