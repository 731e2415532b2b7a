//! What each button does, and how one screen leads to the next.

use super::{
    Desk,
    session::{Action, Fight, Listed, NO_FOCUS, Purpose, Screen},
};
use crate::{
    battle::{Battle, Commander, Outcome},
    campaign::{Replay, Reward, Start},
    kit::{Arena, Command, engine::*},
    scenes::{self, RANGE_SCENE},
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext, window::Fullscreen};
use std::path::Path;

/// The stage that the bot fights behind the menus, or the last if there are fewer.
const BACKDROP_STAGE: u32 = 8;
/// Real seconds from a battle's end to its result.
const LINGER_SECONDS: f32 = 1.2;

/// A scene that the host has added is played at once; with none, the title opens.
pub fn first_screen(context: &PluginContext) -> Screen {
    match context.scenes.iter().next() {
        None => Screen::Title,
        Some(scene) if Battle::of(&scene.graph).is_some() => Screen::Playing,
        Some(_) => Screen::Bare,
    }
}

impl Desk<'_, '_, '_> {
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(self.graph()?)
    }

    pub fn purpose(&self) -> Option<&Purpose> {
        self.session.fight.as_ref().map(|fight| &fight.purpose)
    }

    pub fn act(&mut self, action: Action) {
        let profile = &mut self.store.profile;
        let before = profile.clone();
        match action {
            Action::Nothing => {}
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
            Action::FullScreen => profile.preferences.full_screen ^= true,
            Action::ToggleFire => profile.preferences.toggle_fire ^= true,
            Action::Hints => profile.preferences.hide_hints ^= true,
            Action::Speed => self.session.doublings = (self.session.doublings + 1) % 3,
            Action::PickUp(school) => self.session.in_hand = Some((school, true)),
            Action::Quit => self.context.loop_controller.exit(),
        }
        if self.store.profile != before {
            self.save();
        }
    }

    fn save(&mut self) {
        self.store.save().unwrap_or_else(|message| self.session.tell(message));
    }

    fn open(&mut self, screen: Screen) {
        if self.session.screen == Screen::Playing && screen != Screen::Playing {
            self.work_bow(Command::Cancel);
        }
        (self.session.screen, self.session.in_hand, self.session.pressed) = (screen, None, None);
        self.session.steering = Default::default();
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
        let is_menu = !matches!(screen, Screen::Playing | Screen::Paused | Screen::Ended);
        if is_menu && self.purpose() != Some(&Purpose::Backdrop) {
            self.fight_in_the_background();
        }
    }

    fn listed(&self, file: &Path) -> Option<Listed> {
        let Replay { start, outcome, ticks, .. } = Replay::read(file).ok()?;
        let outcome = ["Left", "Won", "Lost"][outcome as usize];
        let title = format!(
            "{}   ·   {outcome} after {}:{:02}",
            self.stage_title(start.stage),
            ticks / 3600,
            ticks / 60 % 60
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

    fn fight_in_the_background(&mut self) {
        let start = self
            .campaign
            .expected_start(BACKDROP_STAGE.min(self.campaign.endless()), rand::random());
        self.fight(start, Purpose::Backdrop, Commander::Bot([true; 3]));
    }

    fn fight_stage(&mut self, stage: u32) {
        // A try that is given up pays first, so that this one has what it bought.
        self.settle();
        self.fight(
            self.store.profile.start(self.campaign, stage, rand::random()),
            Purpose::Campaign,
            Commander::Player,
        );
    }

    /// Starts what is being played again.
    pub fn refight(&mut self) {
        match self.session.fight.clone() {
            None => self.practise(),
            Some(Fight { start, purpose: Purpose::Campaign, .. }) => self.fight_stage(start.stage),
            Some(Fight { start, purpose: Purpose::Trial, .. }) => self.fight(
                self.campaign.expected_start(start.stage, start.seed),
                Purpose::Trial,
                Commander::Player,
            ),
            Some(Fight { purpose: Purpose::Backdrop, .. }) => self.fight_in_the_background(),
            Some(Fight { purpose: Purpose::Replay(file, ..), .. }) => self.watch(&file),
        }
    }

    pub fn watch(&mut self, file: &Path) {
        match Replay::read(file) {
            Ok(replay) => {
                replay
                    .warning(&self.campaign.rules())
                    .inspect(|&warning| self.session.tell(warning.to_owned()));
                self.fight(
                    replay.start,
                    Purpose::Replay(file.to_owned(), replay.ticks, replay.hash),
                    Commander::Replay(replay.orders),
                );
            }
            Err(fault) => self.session.tell(fault),
        }
    }

    fn fight(&mut self, start: Start, purpose: Purpose, commander: Commander) {
        let scene = self.campaign.open_battle(&start, commander, &scenes::parts_of(self.context));
        self.show(scene, Some(Fight { start, purpose, ending: None }));
    }

    fn practise(&mut self) {
        self.show(scenes::open_shipped(RANGE_SCENE, &scenes::parts_of(self.context)), None);
    }

    /// Replaces the scene. If the new one did not open, the player is told and nothing changes.
    fn show(&mut self, scene: Result<Scene, String>, fight: Option<Fight>) {
        let scene = match scene {
            Ok(scene) => scene,
            Err(fault) => return self.session.tell(fault),
        };
        self.settle();
        let old: Vec<_> = self.context.scenes.pair_iter().map(|(handle, _)| handle).collect();
        old.into_iter().for_each(|handle| self.context.scenes.remove(handle));
        self.context.scenes.add(scene);
        (self.session.fight, self.session.firing) = (fight, false);
        if self.purpose() != Some(&Purpose::Backdrop) {
            self.open(Screen::Playing);
        }
    }

    /// Ends the battle as it stands, once: pays for it, saves, and keeps its replay.
    pub fn settle(&mut self) -> Option<()> {
        let Fight { start, purpose, .. } =
            self.session.fight.clone().filter(|fight| fight.ending.is_none())?;
        let graph = &self.context.scenes.iter().next()?.graph;
        let battle = Battle::of(graph).filter(|battle| battle.ticks() > 0)?;
        let (outcome, mut reward) =
            (battle.outcome(), Reward::of(battle, self.campaign, start.stage));
        match purpose {
            Purpose::Campaign => {
                reward = self.store.profile.collect(battle, self.campaign, start.stage);
                let replay = Replay::of(graph, start, self.campaign.rules())?;
                let kept = self.store.save().and_then(|()| self.store.keep(&replay));
                kept.unwrap_or_else(|message| self.session.tell(message));
            }
            Purpose::Replay(_, ticks, recorded)
                if battle.ticks() >= ticks || outcome != Outcome::Running =>
            {
                let hash = format!("{:016x}", battle.hash(graph));
                println!("The replay ended after {} ticks with hash {hash}", battle.ticks());
                if hash != recorded {
                    self.session.tell("This replay did not go as it was recorded.".to_owned());
                }
            }
            _ => {}
        }
        self.session.fight.as_mut()?.ending = Some((outcome, reward, 0.0));
        Some(())
    }

    pub fn update(&mut self, real_seconds: f32) {
        self.session.message.take_if(|(_, left)| {
            *left -= real_seconds;
            *left <= 0.0
        });
        if self.graph().is_none() {
            self.fight_in_the_background();
        }
        self.start_a_waiting_battle();
        self.steer(real_seconds);
        self.follow_the_battle(real_seconds);

        let stopped = self
            .session
            .fight
            .as_ref()
            .is_some_and(|fight| matches!(fight.ending, Some((Outcome::Running, ..))));
        let paused = self.session.screen == Screen::Paused || stopped;
        if let Some(arena) = self.graph_mut().and_then(Arena::of_mut) {
            (*arena.paused, *arena.reads_pointer) = (paused, false);
        }
        let full_screen = self.store.profile.preferences.full_screen;
        if let GraphicsContext::Initialized(graphics) = &*self.context.graphics_context
            && graphics.window.fullscreen().is_some() != full_screen
        {
            graphics.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// The host puts a battle scene here when the editor plays it, and when its file changes.
    fn start_a_waiting_battle(&mut self) -> Option<()> {
        let stage = *self.battle().filter(|battle| battle.plan().is_none())?.trial_stage;
        if self.purpose().is_some_and(|purpose| *purpose != Purpose::Trial) {
            self.refight();
            return None;
        }
        let start = self.campaign.expected_start(stage, 1);
        let scene = self.context.scenes.iter_mut().next()?;
        self.campaign
            .begin(scene, &start, Commander::Player, self.context.resource_manager)
            .map_err(|fault| self.session.tell(fault))
            .ok()?;
        self.session.fight = Some(Fight { start, purpose: Purpose::Trial, ending: None });
        self.open(Screen::Playing);
        Some(())
    }

    fn follow_the_battle(&mut self, real_seconds: f32) -> Option<()> {
        let battle = self.battle()?;
        let ran_out =
            matches!(self.purpose()?, Purpose::Replay(_, ticks, _) if battle.ticks() >= *ticks);
        if battle.outcome() != Outcome::Running || ran_out {
            self.settle();
        }
        let fight = self.session.fight.as_mut()?;
        let (.., since) = fight.ending.as_mut()?;
        *since += real_seconds;
        match (*since > LINGER_SECONDS, &fight.purpose, self.session.screen) {
            (true, Purpose::Backdrop, _) => self.fight_in_the_background(),
            (true, _, Screen::Playing | Screen::Paused) => self.open(Screen::Ended),
            _ => {}
        }
        Some(())
    }
}
