//! The state machine: what each action does, and how one screen leads to the next.

use super::{
    Action, Edit, Input, Layout, List, Page, Request, Screen, Setup, World, choices,
    input::{Controls, Device, Router},
    menu::Menu,
    menus::{self, Replays},
    play::{Mode, Play, Session, Trial, leads, timeline},
    rewind, runs,
    soundtrack::Soundtrack,
    view::View,
};
use crate::{
    battle::{self, Battle, command_bow},
    campaign::{Campaign, Keymap, Profile, Store},
    kit::{Command, Point, chance},
    scenes,
    sound::Sound,
};
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MESSAGE_SECONDS: f32 = 9.0;

/// Where the player is in the game. A hot reload carries it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub menu: Menu,
    pub controls: Controls,
    pub play: Play,
    pub replays: Replays,
    pub setup: Setup,
    /// A profile from a file, which the player is being asked about.
    pub offered: Option<Profile>,
    /// Times that the speed has been doubled.
    pub doublings: u32,
    /// What the player is being told, and the seconds for which it is still shown.
    pub message: Option<(String, f32)>,
    /// Why there is no sound, if there is none.
    pub silence: Option<String>,
    /// Its frames are being saved.
    pub is_filmed: bool,
    /// Whatever is played has a timeline, as in `stormbow dev`.
    pub rewinds: bool,
    /// It is a web page, which cannot be quit.
    pub is_in_browser: bool,
    /// Once it has been, its buttons are kept large enough for a thumb.
    pub has_been_touched: bool,
}

impl State {
    /// Whether the player's hands are on the bow. A replay's buttons are worked as a menu's are.
    fn is_in_command(&self) -> bool {
        self.menu.screen == Screen::Playing && !matches!(self.play.mode(), Some(Mode::Replay(_)))
    }

    /// Whether the designer's timeline is up. A battle that has been paid for cannot be rewound.
    pub fn is_rewinding(&self) -> bool {
        let is_open = self.play.attempt.as_ref().is_none_or(|attempt| match attempt.mode {
            Mode::Replay(_) | Mode::Backdrop => false,
            _ => attempt.ending.is_none() || attempt.mode == Mode::Trial,
        });
        self.rewinds && is_open && matches!(self.menu.screen, Screen::Playing | Screen::Bare)
    }

    /// Shows the player a message, and logs it.
    pub fn tell(&mut self, message: String) {
        if self.message.as_ref().is_none_or(|(shown, _)| *shown != message) {
            Log::warn(&message);
        }
        self.message = Some((message, MESSAGE_SECONDS));
    }
}

/// The game's screens.
pub struct Screens {
    pub(super) state: State,
    pub(super) session: Session,
    pub(super) soundtrack: Soundtrack,
    /// How its pages lie over the field.
    pub layout: Layout,
    /// What has been asked for, and cannot be opened until its assets have loaded.
    waiting: Option<Action>,
}

impl Screens {
    /// The screens, at the title.
    pub fn new(campaign: Campaign, store: Store) -> Self {
        let state = State { menu: Menu::at(Screen::Title), ..State::default() };
        Self {
            state,
            session: Session::new(Arc::new(campaign), store),
            soundtrack: Soundtrack::default(),
            layout: Layout::default(),
            waiting: None,
        }
    }

    /// Has its battles' seeds follow from one, in place of chance.
    pub fn seed(&mut self, seed: u64) {
        self.session.seeds = chance::stream(seed, b"seed", 0, 0);
    }

    /// Plays a trial in place of the title, with a timeline or without.
    pub fn try_out(&mut self, trial: Trial, rewinds: bool, world: &mut World) {
        (self.state.play.trial, self.state.rewinds) = (trial, rewinds);
        self.start(Action::Try, world);
    }

    /// The one that is open.
    pub fn screen(&self) -> Screen {
        self.state.menu.screen
    }

    /// What the player has saved.
    pub fn store(&self) -> &Store {
        &self.session.store
    }

    /// What the player is being told.
    pub fn message(&self) -> Option<&str> {
        self.state.message.as_ref().map(|(text, _)| &**text)
    }

    /// What its host is to do.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.session.requests)
    }

    /// Ticks for each sixtieth of a real second.
    pub fn speed(&self) -> u32 {
        if self.screen() == Screen::Playing { 1 << (self.state.doublings % 3) } else { 1 }
    }

    /// On the pause screen, and in the settings reached from it.
    pub fn is_paused(&self) -> bool {
        self.screen() == Screen::Paused || self.screen() == Screen::Settings && !self.is_in_menus()
    }

    /// Whether the scene is, or is about to be, only a background.
    pub(super) fn is_in_menus(&self) -> bool {
        self.session.is_opening_backdrop() || self.state.play.mode() == Some(&Mode::Backdrop)
    }

    /// The open screen.
    pub fn page(&self, world: &World) -> Page {
        self.view(world).page()
    }

    pub(super) fn view<'a>(&'a self, world: &'a World) -> View<'a> {
        let (Session { campaign, store, .. }, state) = (&self.session, &self.state);
        View {
            campaign,
            profile: store.progress(),
            preferences: store.preferences(),
            keymap: self.keymap(),
            menu: &state.menu,
            controls: &state.controls,
            state,
            graph: world.graph(),
            layout: self.layout,
            speed: self.speed(),
            is_paused: self.is_paused(),
            is_waiting: self.waiting.is_some(),
        }
    }

    fn keymap(&self) -> Keymap {
        Keymap::new(self.store().preferences(), self.session.campaign.spells())
    }

    /// Takes one thing that the player has done.
    pub fn input(&mut self, input: Input, world: &mut World) {
        if self.state.is_rewinding() && input == Input::Left {
            return rewind::leave(self, world);
        } else if self.screen() == Screen::Bare && !self.state.rewinds {
            return;
        } else if input == Input::Returned {
            self.session.store.refresh();
        }
        self.route(world, |router| router.route(input));
        self.state.has_been_touched |= self.state.controls.device == Device::Touch;
    }

    fn route(&mut self, world: &mut World, input: impl FnOnce(&mut Router)) {
        let (page, keymap, lit) = (self.page(world), self.keymap(), self.state.menu.focus);
        let is_playing = self.state.is_in_command();
        let (State { menu, controls, .. }, preferences) =
            (&mut self.state, self.session.store.preferences());
        let mut router = Router {
            page: &page,
            keymap: &keymap,
            preferences,
            menu,
            controls,
            is_playing,
            actions: Vec::new(),
        };
        input(&mut router);
        let actions = router.actions;
        if self.state.menu.focus.is_some_and(|focus| Some(focus) != lit) {
            self.soundtrack.add(Sound::Hover);
        }
        actions.into_iter().for_each(|action| self.act(action, world));
    }

    /// Does what a button would.
    pub fn act(&mut self, action: Action, world: &mut World) {
        self.soundtrack.answer(&action);
        let (Session { campaign, store, .. }, state) = (&mut self.session, &mut self.state);
        match action {
            Action::Nothing | Action::Slide(_) | Action::Timeline(..) => {}
            Action::Open(screen) => self.open(screen, world),
            Action::Turn(list, page) => self.turn(list, page, world),
            Action::Prepare(setup) => state.setup = setup,
            Action::Fight(stage) if stage == campaign.endless() => runs::act(action, self, world),
            Action::BeginRun { .. } | Action::Pick(..) | Action::GiveUp(_) => {
                runs::act(action, self, world)
            }
            Action::Fight(_)
            | Action::Challenge(_)
            | Action::Practise
            | Action::Resume(_)
            | Action::Restart
            | Action::Try
            | Action::Visit(_)
            | Action::Watch(_)
            | Action::Race(_) => self.start(action, world),
            Action::Hold => state.play.timeline.is_held ^= true,
            Action::Seek(_) | Action::Step(_) | Action::MarkLoop | Action::TakeOver => {
                timeline::act(action, &mut state.play, world)
            }
            Action::SaveReplay(file) => self.save_replay(&file),
            Action::Export => self.export(),
            Action::OpenFile => self.session.requests.push(Request::ChooseFile),
            Action::Import => self.import(world),
            Action::Buy(_) | Action::Choose(_) | Action::Refund(_) => {
                choices::shop(action, campaign, store)
            }
            Action::Rebind(control) => state.menu.rebinding = Some(control),
            Action::Switch(_)
            | Action::SetVolume(..)
            | Action::Bind(..)
            | Action::NameKey(..)
            | Action::UsualKeys => {
                if choices::change(action, campaign, store) {
                    self.soundtrack.add(Sound::Click);
                }
            }
            Action::Speed => state.doublings = (state.doublings + 1) % 3,
            Action::PickUp(spell) => state.controls.in_hand = Some(spell),
            Action::Cast(spell, point) => self.cast(spell, point, world),
            Action::Bow(command) => {
                world.graph_mut().into_iter().for_each(|graph| command_bow(graph, command))
            }
            Action::Quit => self.session.requests.push(Request::Quit),
        }
    }

    fn open(&mut self, screen: Screen, world: &mut World) {
        if self.screen() == Screen::Playing {
            self.act(Action::Bow(Command::Cancel), world);
        }
        self.state.controls.let_go();
        self.waiting = None;
        // The settings lie over whatever they were opened from.
        let under = if screen == Screen::Settings { self.screen() } else { screen };
        self.state.menu = Menu::at(screen);
        if under.has_backdrop() && !self.is_in_menus() {
            self.session.open_backdrop(&mut self.state.play, world);
        }
        let Session { campaign, store, .. } = &mut self.session;
        if screen.has_backdrop() {
            store.refresh();
        }
        menus::enter(&mut self.state.menu, campaign, store.progress());
        if screen == Screen::Replays {
            self.state.replays = Replays::list(store);
        }
    }

    /// The lit button stays the one that is in the same place.
    fn turn(&mut self, list: List, number: usize, world: &World) {
        let lit = self.page(world).lit().map(|(place, _)| place.center());
        self.state.menu.turn(list, number);
        let same = lit.and_then(|middle| self.page(world).button_at(middle));
        self.state.menu.focus = Some(same.map_or(0, |(index, _)| index));
    }

    /// Opens something to play. If it cannot be opened, the player is told and stays.
    fn start(&mut self, action: Action, world: &mut World) {
        let opened = match leads::open(&action, &mut self.session, &mut self.state.play, world) {
            Ok(Some(screen)) => return self.open(screen, world),
            opened => opened.map(drop),
        };
        let is_too_soon = opened.is_err() && scenes::is_too_soon(world.engine.resource_manager);
        let is_new = !matches!(action, Action::Seek(_));
        match opened {
            Err(_) if is_too_soon => {}
            Err(fault) => self.state.tell(fault),
            // A drag along a timeline goes on through each seek.
            Ok(()) if self.is_in_menus() || !is_new => {}
            Ok(()) => {
                self.state.controls.let_go();
                let is_bare = self.state.play.is_bare();
                self.state.menu = Menu::at(if is_bare { Screen::Bare } else { Screen::Playing });
            }
        }
        self.waiting = is_too_soon.then_some(action);
        // Many boons act at the pointer, which a new battle has not yet been told of.
        if is_new
            && matches!(self.state.play.mode(), Some(Mode::Run(_)))
            && self.state.is_in_command()
        {
            self.act(Action::Bow(Command::Aim(self.state.controls.aim())), world);
        }
    }

    fn cast(&mut self, spell: usize, point: Point, world: &mut World) {
        if let Some(battle) = world.graph_mut().and_then(Battle::of_mut) {
            if !battle.spell(spell).is_some_and(|status| status.ready) {
                self.soundtrack.add(Sound::Refuse);
            }
            battle.order(battle::Action::Cast(spell, point));
        }
    }

    /// Call this before each tick of the scene, with the real seconds that the tick stands for.
    pub fn update(&mut self, real_seconds: f32, world: &mut World) {
        let State { menu, play, message, .. } = &mut self.state;
        message.take_if(|(_, left)| {
            *left -= real_seconds;
            *left <= 0.0
        });
        for timer in [&mut play.scene_seconds, &mut menu.seconds, &mut menu.focus_seconds] {
            *timer += real_seconds;
        }
        play.played_seconds += if menu.screen == Screen::Playing { real_seconds } else { 0.0 };
        if self.screen() == Screen::Bare && !self.state.rewinds {
            return;
        }
        if self.screen().has_backdrop() && !self.is_in_menus() {
            self.session.open_backdrop(&mut self.state.play, world);
        }
        if let Some(action) =
            self.waiting.take_if(|_| !scenes::is_too_soon(world.engine.resource_manager))
        {
            self.start(action, world);
        }
        if self.screen() == Screen::Replays {
            self.state.replays.read_page(&self.state.menu, self.layout, &self.session);
        }
        let is_in_command = self.state.is_in_command();
        if let Some(way) = self.state.controls.pad.step(real_seconds).filter(|_| !is_in_command) {
            self.route(world, |router| router.step(way));
        }
        if is_in_command && self.state.controls.steer(&self.keymap(), real_seconds) {
            self.act(Action::Bow(Command::Aim(self.state.controls.aim())), world);
        }
        if let Some(tick) = timeline::follow(&mut self.state.play, world) {
            self.start(Action::Seek(tick), world);
        }
        let is_handed_over = self.state.play.timeline.record(world).is_handing_over();
        if is_handed_over && !self.state.controls.is_firing {
            self.act(Action::Bow(Command::Cancel), world);
        }
        let (is_paused, play) = (self.is_paused(), &mut self.state.play);
        let is_over = self.session.follow(real_seconds, is_paused, play, world);
        if self.state.rewinds && world.battle().is_none() {
            rewind::keep_commands(self, world);
        }
        let is_shown = matches!(self.screen(), Screen::Playing | Screen::Paused);
        if is_over && is_shown && !self.state.is_rewinding() {
            self.act(leads::onward(&self.state.play, &self.session.campaign), world);
        }
        self.session.take_messages().into_iter().for_each(|message| self.state.tell(message));
    }

    /// Answers a change that the host has made under what is being played.
    pub fn answer(&mut self, edit: Edit, world: &mut World) {
        rewind::answer(edit, self, world);
    }

    /// Whether it is on its way to a moment, and wants its ticks as fast as they can be had.
    pub fn is_catching_up(&self) -> bool {
        let timeline = &self.state.play.timeline;
        timeline.goal.or(timeline.sought).is_some()
    }

    /// Pays for a battle under way, and keeps its replay, because the game is closing.
    pub fn close(&mut self, world: &World) {
        self.session.settle(&mut self.state.play, world);
        self.session.take_messages().into_iter().for_each(Log::warn);
    }
}
