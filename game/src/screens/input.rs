//! The mouse, the touch screen and the keys, turned into buttons pressed and deeds done.

use super::{
    Desk,
    painter::Fit,
    session::{Action, NO_FOCUS, Screen},
};
use crate::{
    battle::{Battle, Deed, School, command_bow},
    kit::{Command, Point, from_pixels},
};
use fyrox::{
    engine::GraphicsContext,
    event::{ElementState, KeyEvent, MouseButton, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

/// Pixels a second at which the keys move the cursor.
const KEY_SPEED: f32 = 620.0;
const STEERING_KEYS: [([KeyCode; 2], [f32; 2]); 4] = [
    ([KeyCode::ArrowLeft, KeyCode::KeyA], [-1.0, 0.0]),
    ([KeyCode::ArrowRight, KeyCode::KeyD], [1.0, 0.0]),
    ([KeyCode::ArrowUp, KeyCode::KeyW], [0.0, -1.0]),
    ([KeyCode::ArrowDown, KeyCode::KeyS], [0.0, 1.0]),
];

impl Desk<'_, '_, '_> {
    /// `commands` are what the kit's pointer made of the event, in the window's pixels.
    pub fn on_window_event(&mut self, event: &WindowEvent, commands: &[Command]) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.point_at(Point::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right,
                ..
            } => self.cast(School::Lightning),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.on_key(event),
            WindowEvent::Focused(false) if self.is_playing() => {
                self.act(Action::Open(Screen::Paused))
            }
            WindowEvent::CloseRequested => _ = self.settle(),
            _ => {}
        }
        for &command in commands {
            match command {
                Command::Aim(pixel) => self.point_at(pixel),
                Command::Press => self.press(),
                Command::Release => self.release(),
                Command::Cancel => {
                    (self.session.pressed, self.session.in_hand) = (None, None);
                    self.work_bow(command);
                }
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.session.screen == Screen::Playing
    }

    fn point_at(&mut self, window_pixel: Point) {
        let GraphicsContext::Initialized(graphics) = &*self.context.graphics_context else {
            return;
        };
        self.move_cursor(Fit::of(graphics.renderer.get_frame_bounds()).to_field(window_pixel));
        let under = self.page().button_at(self.session.cursor.into()).map(|(index, _)| index);
        self.session.focus =
            under.unwrap_or(if self.is_playing() { NO_FOCUS } else { self.session.focus });
    }

    fn move_cursor(&mut self, pixel: Point) {
        self.session.cursor = pixel.into();
        if self.is_playing() {
            self.work_bow(Command::Aim(self.cursor()));
        }
    }

    /// The world point under the cursor.
    pub fn cursor(&self) -> Point {
        from_pixels(self.session.cursor[0], self.session.cursor[1])
    }

    /// A press on a button, or with a spell in hand, never reaches the bow.
    fn press(&mut self) {
        match (self.page().button_at(self.session.cursor.into()), self.session.in_hand.take()) {
            (Some((_, Action::PickUp(school))), Some((held, _))) if school == held => {}
            (Some((_, action @ Action::PickUp(_))), _) => self.act(action),
            (Some((index, _)), _) => self.session.pressed = Some(index),
            (None, Some((school, _))) => self.cast(school),
            (None, None) => self.trigger(true),
        }
    }

    fn release(&mut self) {
        let under = self.page().button_at(self.session.cursor.into());
        match (under, self.session.pressed.take(), self.session.in_hand) {
            (Some((index, action)), Some(pressed), _) if index == pressed => self.act(action),
            // A click on a spell's icon keeps it in hand, and a drag casts it.
            (Some(_), _, Some((school, true))) => self.session.in_hand = Some((school, false)),
            (None, _, Some((school, true))) => self.cast(school),
            _ => self.trigger(false),
        }
    }

    fn trigger(&mut self, down: bool) {
        let fire = match self.store.profile.preferences.toggle_fire {
            true => self.session.firing != down,
            false => down,
        };
        if self.is_playing() && fire != self.session.firing {
            self.work_bow(Command::Aim(self.cursor()));
            self.work_bow(if fire { Command::Press } else { Command::Release });
        }
    }

    fn cast(&mut self, school: School) {
        self.session.in_hand = None;
        let (deed, playing) = (Deed::Cast(school, self.cursor()), self.is_playing());
        if let Some(battle) = self.graph_mut().and_then(Battle::of_mut).filter(|_| playing) {
            battle.order(deed);
        }
    }

    pub fn work_bow(&mut self, command: Command) {
        if !matches!(command, Command::Aim(_)) {
            self.session.firing = command == Command::Press;
        }
        if let Some(graph) = self.graph_mut() {
            command_bow(graph, command);
        }
    }

    fn on_key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let (down, way) = (
            event.state.is_pressed(),
            STEERING_KEYS.iter().position(|(keys, _)| keys.contains(&key)),
        );
        match (self.is_playing(), way, key) {
            (true, Some(way), _) => self.session.steering[way] = down,
            (false, Some(way), _) if down => {
                self.session.focus = self.page().neighbour(STEERING_KEYS[way].1.into())
            }
            _ if event.repeat => {}
            (true, _, KeyCode::Space) => self.trigger(down),
            _ if !down => {}
            (true, _, KeyCode::Digit1) => self.cast(School::Lightning),
            (true, _, KeyCode::Digit2) => self.cast(School::Fire),
            (true, _, KeyCode::Digit3) => self.cast(School::Ice),
            (true, _, KeyCode::KeyF) => self.act(Action::Speed),
            (true, _, KeyCode::Escape | KeyCode::KeyP) => self.act(Action::Open(Screen::Paused)),
            (false, _, KeyCode::Tab) => {
                self.session.focus =
                    self.session.focus.wrapping_add(1) % self.page().buttons.len().max(1)
            }
            (false, _, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space) => {
                self.act(
                    self.page()
                        .buttons
                        .get(self.session.focus)
                        .map_or(Action::Nothing, |(_, action)| action.clone()),
                );
            }
            (false, _, KeyCode::Escape) => self.act(self.page().back.unwrap_or(Action::Nothing)),
            (false, _, KeyCode::KeyP) if self.session.screen == Screen::Paused => {
                self.act(Action::Open(Screen::Playing))
            }
            _ => {}
        }
    }

    /// Moves the cursor for the keys that are held.
    pub fn steer(&mut self, seconds: f32) {
        let held = STEERING_KEYS.iter().zip(self.session.steering).filter(|(_, held)| *held);
        if let Some(way) =
            held.map(|((_, way), _)| Point::from(*way)).sum::<Point>().try_normalize(0.0)
        {
            let moved = Point::from(self.session.cursor) + way * KEY_SPEED * seconds;
            self.move_cursor(moved.sup(&Point::new(160.0, 20.0)).inf(&Point::new(1270.0, 710.0)));
        }
    }
}
