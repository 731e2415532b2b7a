//! The mouse, the touch screen and the keys, turned into buttons pressed and deeds done.

use super::{
    Desk,
    fit::Fit,
    session::{Action, NO_FOCUS, Screen},
};
use crate::{
    battle::{Battle, Deed, School, command_bow},
    campaign::Control,
    kit::{Command, Point, from_pixels},
    sound::Sound,
};
use fyrox::{
    engine::GraphicsContext,
    event::{ElementState, KeyEvent, MouseButton, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};

/// Pixels a second at which the keys move the cursor.
const KEY_SPEED: f32 = 620.0;
const WAYS: [(Control, [f32; 2]); 4] = [
    (Control::Left, [-1.0, 0.0]),
    (Control::Right, [1.0, 0.0]),
    (Control::Up, [0.0, -1.0]),
    (Control::Down, [0.0, 1.0]),
];

impl Desk<'_, '_, '_> {
    /// `commands` are what the kit's pointer made of the event, in the window's pixels.
    pub fn on_window_event(&mut self, event: &WindowEvent, commands: &[Command], watched: bool) {
        // A bare scene's arena reads the pointer itself.
        if self.session.screen == Screen::Bare {
            return;
        }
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
            WindowEvent::Focused(false) if !watched && self.is_playing() => {
                self.open(Screen::Paused)
            }
            _ => {}
        }
        for &command in commands {
            match command {
                Command::Aim(pixel) => self.point_at(pixel),
                Command::Press => self.press(),
                Command::Release => self.release(),
                Command::Cancel => {
                    self.let_go();
                    self.session.in_hand = None;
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
        self.light(under.unwrap_or(if self.is_playing() { NO_FOCUS } else { self.session.focus }));
        self.drag_a_slider();
    }

    fn light(&mut self, button: usize) {
        if std::mem::replace(&mut self.session.focus, button) != button && button != NO_FOCUS {
            self.session.focus_seconds = 0.0;
            self.sound(Sound::Hover);
        }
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
        self.session.rebinding = None;
        match (self.page().button_at(self.session.cursor.into()), self.session.in_hand.take()) {
            (Some((_, Action::PickUp(school))), Some((held, _))) if school == held => {}
            (Some((_, action @ Action::PickUp(_))), _) => self.act(action),
            (Some((index, _)), _) => {
                self.session.pressed = Some(index);
                self.drag_a_slider();
            }
            (None, Some((school, _))) => self.cast(school),
            (None, None) => self.trigger(true),
        }
    }

    fn release(&mut self) {
        let under = self.page().button_at(self.session.cursor.into());
        match (under, self.let_go(), self.session.in_hand) {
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
        let ready =
            self.battle().zip(self.graph()).map(|(battle, graph)| battle.can_cast(graph, school));
        if playing && ready == Some(false) {
            self.sound(Sound::Refuse);
        }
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
        let (down, control) =
            (event.state.is_pressed(), self.store.profile.preferences.control(key));
        let way = WAYS.iter().position(|&(steers, _)| control == Some(steers));
        match (self.is_playing(), way) {
            (true, Some(way)) => self.session.steering[way] = down,
            (true, _) if let Some(control) = control.filter(|_| !event.repeat) => {
                self.on_battle_key(control, down)
            }
            (false, _) if down && (!event.repeat || way.is_some()) => {
                self.on_menu_key(key, way.map(|way| WAYS[way].1.into()), control)
            }
            _ => {}
        }
    }

    fn on_battle_key(&mut self, control: Control, down: bool) {
        match (control, Control::SPELLS.iter().position(|&spell| spell == control)) {
            (Control::Shoot, _) => self.trigger(down),
            _ if !down => {}
            (_, Some(spell)) => self.cast(School::ALL[spell]),
            (Control::Speed, _) => self.act(Action::Speed),
            _ => self.act(Action::Open(Screen::Paused)),
        }
    }

    fn on_menu_key(&mut self, key: KeyCode, way: Option<Point>, control: Option<Control>) {
        if let Some(control) = self.session.rebinding.take() {
            return self.rebind(control, key);
        }
        let page = self.page();
        let lit = page
            .buttons
            .get(self.session.focus)
            .map_or(Action::Nothing, |(_, action)| action.clone());
        match (key, way, lit) {
            (KeyCode::Tab, ..) => {
                self.light(self.session.focus.wrapping_add(1) % page.buttons.len().max(1))
            }
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, _, lit) => self.act(lit),
            (KeyCode::Escape, ..) => self.act(page.back.unwrap_or(Action::Nothing)),
            (_, Some(way), Action::Slide(volume)) if way.y == 0.0 => self.nudge(volume, way.x),
            (_, Some(way), _) => self.light(page.neighbour(way)),
            _ if control == Some(Control::Pause) && self.session.screen == Screen::Paused => {
                self.act(Action::Open(Screen::Playing))
            }
            _ => {}
        }
    }

    /// Moves the cursor for the keys that are held.
    pub fn steer(&mut self, seconds: f32) {
        let held = WAYS.iter().zip(self.session.steering).filter(|(_, held)| *held);
        if let Some(way) =
            held.map(|((_, way), _)| Point::from(*way)).sum::<Point>().try_normalize(0.0)
        {
            let moved = Point::from(self.session.cursor) + way * KEY_SPEED * seconds;
            self.move_cursor(moved.sup(&Point::new(160.0, 20.0)).inf(&Point::new(1270.0, 710.0)));
        }
    }
}
