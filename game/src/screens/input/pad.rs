//! What a gamepad's sticks and buttons are doing, and what they mean.

use crate::{campaign::Control, kit::Point};
use gilrs::{Axis, Button, EventType};

/// They cast the first four spells; with the left bumper the next four, and with the right the rest.
const FACES: [(Button, &str); 4] =
    [(Button::South, "A"), (Button::East, "B"), (Button::West, "X"), (Button::North, "Y")];
const BUMPERS: [(Button, &str); 2] = [(Button::LeftTrigger, "LB"), (Button::RightTrigger, "RB")];
const TRIGGERS: [Button; 2] = [Button::LeftTrigger2, Button::RightTrigger2];
const CROSS: [(Button, [f32; 2]); 4] = [
    (Button::DPadLeft, [-1.0, 0.0]),
    (Button::DPadRight, [1.0, 0.0]),
    (Button::DPadUp, [0.0, -1.0]),
    (Button::DPadDown, [0.0, 1.0]),
];
/// A worn stick rests anywhere within this much of its reach.
const DEAD_ZONE: f32 = 0.15;
/// In a menu, a stick steps once it leans this far, and steps on after these seconds.
const STEP_LEAN: f32 = 0.4;
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.12];

/// A control's button, as the commonest pads have it.
pub fn name(control: Control) -> String {
    match control {
        Control::Spell(spell) => {
            let bumper = (spell / FACES.len()).checked_sub(1).and_then(|row| BUMPERS.get(row));
            let held = bumper.map(|(_, name)| format!("{name}+")).unwrap_or_default();
            held + FACES[spell % FACES.len()].1
        }
        Control::Shoot => "a trigger".to_owned(),
        Control::Speed => "Select".to_owned(),
        Control::Pause => "Start".to_owned(),
        _ => "a stick".to_owned(),
    }
}

/// All pads, as one.
#[derive(Default)]
pub struct Pad {
    sticks: [Point; 2],
    held: Vec<Button>,
    /// The way that it last stepped in a menu, and the seconds until it steps again.
    stepping: Option<(Point, f32)>,
}

impl Pad {
    /// Notes an event, and says whether a hand is behind it.
    pub fn follow(&mut self, event: EventType) -> bool {
        match event {
            EventType::ButtonPressed(button, _) => self.held.push(button),
            EventType::ButtonReleased(button, _) => self.held.retain(|&held| held != button),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.sticks[0].x = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.sticks[0].y = -value,
            EventType::AxisChanged(Axis::RightStickX, value, _) => self.sticks[1].x = value,
            EventType::AxisChanged(Axis::RightStickY, value, _) => self.sticks[1].y = -value,
            EventType::Disconnected => *self = Self::default(),
            _ => {}
        }
        matches!(event, EventType::ButtonPressed(..)) || self.lean() != Point::zeros()
    }

    /// What a button does in a battle.
    pub fn control(&self, button: Button) -> Option<Control> {
        let row = BUMPERS.iter().position(|(bumper, _)| self.held.contains(bumper));
        let face = FACES.iter().position(|&(face, _)| face == button);
        match button {
            Button::Start => Some(Control::Pause),
            Button::Select => Some(Control::Speed),
            _ if TRIGGERS.contains(&button) => Some(Control::Shoot),
            _ => Some(Control::Spell(face? + row.map_or(0, |row| row + 1) * FACES.len())),
        }
    }

    pub fn holds_trigger(&self) -> bool {
        TRIGGERS.iter().any(|trigger| self.held.contains(trigger))
    }

    /// The way that its sticks and its cross lean on the screen, 1 long at most. It grows with the
    /// square of a stick's own lean, so that a small one aims finely.
    pub fn lean(&self) -> Point {
        let cross = CROSS.iter().filter(|(button, _)| self.held.contains(button));
        let sticks = self.sticks.iter().filter(|stick| stick.norm() > DEAD_ZONE);
        let ways =
            cross.map(|&(_, way)| way.into()).chain(sticks.map(|stick| stick * stick.norm()));
        ways.sum::<Point>().cap_magnitude(1.0)
    }

    /// The way that it moves a menu's light, if it does so within these seconds.
    pub fn step(&mut self, seconds: f32) -> Option<Point> {
        let lean = self.lean();
        let axis = lean.iamax();
        let mut way = Point::zeros();
        way[axis] = lean[axis].signum();
        let held = self.stepping.take().filter(|&(old, _)| old == way);
        let (left, steps) = match held {
            _ if lean[axis].abs() < STEP_LEAN => return None,
            Some((_, left)) if left > seconds => (left - seconds, false),
            _ => (REPEAT_SECONDS[usize::from(held.is_some())], true),
        };
        self.stepping = Some((way, left));
        steps.then_some(way)
    }
}
