//! What each button does, and how one screen leads to the next.

use super::{
    Desk,
    session::{Action, Listed, NO_FOCUS, Screen},
};
use crate::{
    battle::{Battle, Outcome, TICK_SECONDS},
    campaign::Replay,
    kit::{Arena, Command},
    sound::Sound,
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext, window::Fullscreen};
use std::path::Path;

/// A scene that the host has added is played at once; with none, the title opens.
pub fn first_screen(context: &PluginContext) -> Screen {
    match context.scenes.iter().next() {
        None => Screen::Title,
        Some(scene) if Battle::of(&scene.graph).is_some() => Screen::Playing,
        Some(_) => Screen::Bare,
    }
}

impl Desk<'_, '_, '_> {
    pub fn act(&mut self, action: Action) {
        self.sound(match action {
            Action::Nothing => Sound::Refuse,
            Action::Buy(_) => Sound::Buy,
            _ => Sound::Click,
        });
        let profile = &mut self.store.profile;
        let before = profile.clone();
        match action {
            Action::Nothing | Action::Slide(_) => {}
            Action::Open(screen) => self.open(screen),
            Action::Fight(stage) => self.fight_stage(stage),
            Action::Refight => self.refight(),
            Action::Practise => self.practise(),
            Action::Watch(file) => self.watch(&file),
            Action::Buy(stat) => self
                .campaign
                .research
                .iter()
                .filter(|item| item.id() == stat)
                .for_each(|item| _ = profile.buy(self.campaign, item)),
            Action::Choose(bow) => profile.bow = bow,
            Action::Refund => profile.refund(),
            Action::Switch(switch) => *switch.of(&mut profile.preferences) ^= true,
            Action::Rebind(control) => self.session.rebinding = Some(control),
            Action::UsualKeys => profile.preferences.keys.clear(),
            Action::Speed => self.session.doublings = (self.session.doublings + 1) % 3,
            Action::PickUp(school) => self.session.in_hand = Some((school, true)),
            Action::Quit => self.context.loop_controller.exit(),
        }
        if self.store.profile != before {
            self.save();
        }
    }

    pub fn save(&mut self) {
        self.store.save().unwrap_or_else(|message| self.session.tell(message));
    }

    pub fn open(&mut self, screen: Screen) {
        if self.session.screen == Screen::Playing && screen != Screen::Playing {
            self.work_bow(Command::Cancel);
        }
        self.let_go();
        (self.session.screen, self.session.in_hand) = (screen, None);
        (self.session.steering, self.session.screen_seconds) = Default::default();
        // With no mouse to place it, the cursor starts out on the field.
        if self.session.cursor == [0.0; 2] {
            self.session.cursor = [820.0, 430.0];
        }
        self.session.focus = match screen {
            Screen::Map => {
                self.store.profile.next_stage().min(self.campaign.endless()) as usize - 1
            }
            Screen::Playing => NO_FOCUS,
            _ => 0,
        };
        if screen == Screen::Replays {
            self.session.replays =
                self.store.replays().iter().filter_map(|file| self.listed(file)).collect();
        }
        let is_menu =
            !matches!(screen, Screen::Playing | Screen::Paused | Screen::Ended | Screen::Settings);
        if is_menu && !self.is_in_menus() {
            self.fight_in_the_background();
        }
    }

    fn listed(&self, file: &Path) -> Option<Listed> {
        let Replay { start, outcome, ticks, .. } = Replay::read(file).ok()?;
        let outcome = ["Left", "Won", "Lost"][outcome as usize];
        let seconds = (ticks as f32 * TICK_SECONDS) as u32;
        let title = format!(
            "{}   ·   {outcome} after {}:{:02}",
            self.stage_title(start.stage),
            seconds / 60,
            seconds % 60
        );
        Some(Listed { file: file.to_owned(), title })
    }

    /// Such as "3. Iron and Storm".
    pub fn stage_title(&self, number: u32) -> String {
        match self.campaign.stage(number) {
            Ok(stage) if number == self.campaign.endless() => stage.name.clone(),
            Ok(stage) => format!("{number}. {}", stage.name),
            Err(_) => format!("Stage {number}"),
        }
    }

    pub fn update(&mut self, real_seconds: f32) {
        self.session.message.take_if(|(_, left)| {
            *left -= real_seconds;
            *left <= 0.0
        });
        let session = &mut *self.session;
        for timer in
            [&mut session.scene_seconds, &mut session.screen_seconds, &mut session.focus_seconds]
        {
            *timer += real_seconds;
        }
        self.hear_the_bow();
        if self.session.screen == Screen::Bare {
            return;
        }
        if self.graph().is_none() {
            self.fight_in_the_background();
        }
        self.show_the_backdrop();
        self.start_a_waiting_battle();
        self.steer(real_seconds);
        self.follow_the_battle(real_seconds);

        let ending = self.session.fight.as_ref().and_then(|fight| fight.ending);
        let paused = self.is_paused()
            || self.opening.is_some()
            || matches!(ending, Some((Outcome::Running, ..)));
        if let Some(arena) = self.graph_mut().and_then(Arena::of_mut) {
            (*arena.paused, *arena.reads_pointer) = (paused, false);
        }
        // Only when the setting changes, because the system has its own ways in and out.
        let full_screen = self.store.profile.preferences.full_screen;
        if let GraphicsContext::Initialized(graphics) = &*self.context.graphics_context
            && std::mem::replace(&mut self.session.full_screen, full_screen) != full_screen
        {
            graphics.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// On the pause screen, and in the settings reached from it.
    pub fn is_paused(&self) -> bool {
        match self.session.screen {
            Screen::Paused => true,
            Screen::Settings => !self.is_in_menus(),
            _ => false,
        }
    }
}
