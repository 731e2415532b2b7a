//! The screens in a real window: its events, its clock, its speaker, and drawing.

mod debug;
mod events;
mod idle;
pub mod reloads;
mod shaders;

use super::{
    Action, Input, Screen, Screens, World, hud,
    machine::State,
    menu::Menu,
    menus,
    soundtrack::Soundtrack,
    widgets::{Fit, Page, Painter},
};
use crate::{
    battle::Battle,
    campaign::{Campaign, Store},
    carry::ByName,
    files::DataFolder,
    kit::{self, Point, engine::*, from_pixels},
    scenes,
    sound::Speaker,
    spectacle::{Options, Spectacle},
};
use fyrox::{
    asset::manager::ResourceManager,
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    gui::UserInterface,
    plugin::PluginContext,
    window::Fullscreen,
};
use std::{fmt, path::PathBuf, sync::Arc};

/// After a stall, the game catches up on this much time and drops the rest.
const MOST_LAG_SECONDS: f32 = 0.25;
/// A battle that is being fought again is drawn once in this many ticks.
const TICKS_A_FRAME_CATCHING_UP: u32 = 3000;

/// What a host asks of the game.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Launch {
    /// The folder of the player's profile and replays.
    pub profile_folder: PathBuf,
    /// The whole path of the mod that is played, which has progress of its own.
    pub mod_folder: Option<PathBuf>,
    /// The file of the scene that the host has added, if it has.
    pub scene: Option<PathBuf>,
    /// A replay to show in place of the title.
    pub replay: Option<PathBuf>,
    /// Times that the speed is doubled at the start.
    pub doublings: u32,
    /// The window stops drawing while it is paused or out of use.
    pub rests: bool,
    /// Its frames are being saved, so it is silent and takes no input.
    pub filmed: bool,
}

/// What a hot reload carries.
#[derive(Default, Visit)]
#[visit(optional)]
struct Carried {
    interface: Handle<UserInterface>,
    /// The screens have this while they are open.
    state: ByName<State>,
    devices: events::Devices,
    idle: idle::Idle,
    /// What the window was last asked to be.
    full_screen: bool,
}

#[derive(Default)]
pub struct Window {
    carried: Carried,
    /// None until the campaign has been read.
    screens: Option<Screens>,
    painter: Option<Painter>,
    speaker: Option<Speaker>,
    shaders: shaders::Shaders,
    debug: debug::Overlay,
    /// Real seconds that have been ticked through since the last frame.
    unshown_seconds: f32,
}

impl Visit for Window {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let swap = |window: &mut Self| {
            window
                .screens
                .iter_mut()
                .for_each(|screens| std::mem::swap(&mut screens.state, &mut window.carried.state))
        };
        swap(self);
        let outcome = self.carried.visit(name, visitor);
        swap(self);
        outcome
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.screens.as_ref().map(Screens::screen).fmt(formatter)
    }
}

fn world<'a>(context: &'a mut PluginContext) -> World<'a> {
    World { engine: scenes::parts_of(context), scenes: context.scenes }
}

fn size(context: &PluginContext) -> Option<Point> {
    let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return None };
    Some(graphics.renderer.get_frame_bounds())
}

impl Window {
    /// Begins to load what the title is drawn with.
    pub fn new(resources: &ResourceManager) -> Self {
        Self { painter: Some(Painter::new(resources)), ..Self::default() }
    }

    fn state(&mut self) -> &mut State {
        self.screens.as_mut().map_or(&mut self.carried.state, |screens| &mut screens.state)
    }

    /// Notes what new code could not read of the old state.
    pub fn on_reloaded(&mut self, context: &mut PluginContext) {
        let (lost, has_battle) = (
            kit::take_lost_state(),
            world(context).battle().is_some_and(|battle| battle.ticks() > 0),
        );
        *reloads::news() =
            reloads::News { edited: true, state_lost: !lost.is_empty(), ..Default::default() };
        reloads::SWAP.lock().map(|mut swap| *swap = Some(reloads::Swap { has_battle, lost })).ok();
    }

    pub fn on_event(&mut self, event: &Event<()>, context: &mut PluginContext, launch: &Launch) {
        self.carried.idle.on_event(event, context, launch.rests);
        // An event can come before the first tick, and before the first after a reload.
        if matches!(event, Event::WindowEvent { .. }) {
            self.get_ready(context, launch);
        }
        let Some(screens) = &mut self.screens else { return };
        match (event, size(context)) {
            (Event::LoopExiting, _) => screens.close(&world(context)),
            (Event::WindowEvent { event, .. }, Some(size)) if !launch.filmed => {
                debug::on_window_event(event, context);
                let has_left =
                    *event == WindowEvent::Focused(false) && !self.carried.idle.is_watched();
                for input in self
                    .carried
                    .devices
                    .inputs(event, Fit::of(size))
                    .into_iter()
                    .chain(has_left.then_some(Input::Left))
                {
                    screens.input(input, &mut world(context));
                }
                if screens.has_quit {
                    context.loop_controller.exit();
                }
            }
            _ => {}
        }
    }

    pub fn update(&mut self, context: &mut PluginContext, launch: &mut Launch) {
        self.get_ready(context, launch);
        self.debug.measure(context);
        self.take_news(context, launch);
        // Each tick uses up only a part of real time at a higher speed, so more of them run.
        let real_seconds = context.dt / self.screens.as_ref().map_or(1, Screens::speed) as f32;
        *context.lag = context.lag.min(MOST_LAG_SECONDS) + context.dt - real_seconds;
        self.unshown_seconds += real_seconds;
        let Some(screens) = &mut self.screens else { return };
        let (dt, mut world) = (context.dt, world(context));
        if let Some(file) = launch.replay.take() {
            screens.act(Action::Watch(file), &mut world);
        }
        screens.update(real_seconds, &mut world);
        // A new scene's scripts start only after a frame.
        let ticks = world.battle().map_or(0, Battle::ticks);
        if screens.is_catching_up() {
            world.graph_mut().and_then(Battle::of_mut).map(Battle::take_events);
            *context.lag =
                if ticks.is_multiple_of(TICKS_A_FRAME_CATCHING_UP) { 0.0 } else { 3.0 * dt };
        } else if let Some(graph) = world.graph().filter(|_| !screens.is_in_menus()) {
            screens.soundtrack.hear_the_bow(graph);
        }
        self.carried.idle.pass(real_seconds, screens.is_paused());
        // Only when the setting changes, because the system has its own ways in and out.
        let full_screen =
            screens.store().preferences().full_screen && screens.screen() != Screen::Bare;
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context
            && std::mem::replace(&mut self.carried.full_screen, full_screen) != full_screen
        {
            graphics.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn get_ready(&mut self, context: &mut PluginContext, launch: &Launch) {
        if self.carried.interface.is_none() {
            self.begin(context, launch);
        }
        if self.screens.is_none() {
            self.open_screens(context, launch);
        }
    }

    /// A scene that the host has added is played at once; with none, the title opens.
    fn begin(&mut self, context: &mut PluginContext, launch: &Launch) {
        self.carried.interface =
            context.user_interfaces.add(UserInterface::new(Default::default()));
        let (world, state) = (world(context), self.state());
        state.menu = Menu::at(match (world.graph(), world.battle()) {
            (None, _) => Screen::Title,
            (_, Some(_)) => Screen::Playing,
            (_, None) => Screen::Bare,
        });
        (state.doublings, state.is_filmed, state.play.trial_scene) =
            (launch.doublings, launch.filmed, launch.scene.clone());
    }

    fn open_screens(&mut self, context: &PluginContext, launch: &Launch) {
        match Campaign::load(context.resource_manager) {
            Ok(campaign) => {
                let store =
                    Store::open(launch.profile_folder.clone(), launch.mod_folder.as_deref());
                let state = std::mem::take(&mut *self.carried.state);
                self.screens = Some(Screens { state, ..Screens::new(campaign, store) });
                self.open_speaker(context, launch);
            }
            Err(fault) => self.state().tell(fault),
        }
    }

    fn open_speaker(&mut self, context: &PluginContext, launch: &Launch) {
        // The old device is closed first.
        self.speaker = None;
        self.speaker = (!launch.filmed)
            .then(|| Speaker::open(DataFolder::of(context.resource_manager)))
            .flatten();
    }

    fn take_news(&mut self, context: &mut PluginContext, launch: &Launch) {
        let news = std::mem::take(&mut *reloads::news());
        if news.sounds_saved {
            self.open_speaker(context, launch);
        }
        let (Some(screens), mut world) = (&mut self.screens, world(context)) else { return };
        if news.edited {
            world.graph_mut().and_then(Battle::of_mut).map(Battle::note_live_edit);
        }
        if news.state_lost {
            screens.recover(&mut world);
        }
        match news.campaign_saved.then(|| Campaign::load(world.engine.resource_manager)) {
            Some(Ok(campaign)) => {
                screens.session.campaign = Arc::new(campaign);
                if screens.screen() != Screen::Bare {
                    screens.act(Action::Restart, &mut world);
                }
            }
            Some(Err(fault)) => screens.state.tell(fault),
            None => {}
        }
    }

    pub fn draw(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return };
        let size = graphics.renderer.get_frame_bounds();
        if let Some(fault) =
            self.shaders.try_out(graphics.renderer.graphics_server(), context.resource_manager)
        {
            self.state().tell(fault);
        }
        let seconds = std::mem::take(&mut self.unshown_seconds);
        let mut page = Page::default();
        if let Some(screens) = &mut self.screens {
            let mut world = world(context);
            dress_the_battle(screens, &mut world, seconds);
            let mixer =
                self.speaker.as_mut().map_or(Ok(None), Speaker::mixer).unwrap_or_else(|fault| {
                    screens.state.tell(fault);
                    None
                });
            let (screen, chosen) = (screens.screen(), screens.session.store.preferences());
            let music = Soundtrack::music(screen, screens.is_in_menus(), &world);
            screens.soundtrack.play(
                mixer,
                music,
                screen,
                self.carried.idle.is_watched().then_some(chosen),
                seconds,
            );
            world.graph().inspect(|graph| hud::labels::add(&mut page, graph, size));
            page.marks.append(&mut screens.page(&world).marks);
        }
        let State { message, menu, .. } = self.state();
        message.iter().for_each(|(text, _)| menus::message(&mut page, text, menu.screen));
        self.debug.add(&mut page, context);
        let painter = self.painter.get_or_insert_with(|| Painter::new(context.resource_manager));
        if let Ok(interface) = context.user_interfaces.try_get_mut(self.carried.interface) {
            painter.paint(&page, interface, size);
        }
    }
}

fn dress_the_battle(screens: &mut Screens, world: &mut World, real_seconds: f32) {
    // The battle behind the menus keeps quiet.
    let (chosen, in_menus) = (screens.store().preferences(), screens.is_in_menus());
    let options = Options {
        shake: chosen.shake && !in_menus,
        flashes: chosen.flashes,
        purse: (!in_menus).then(|| from_pixels(hud::PURSE[0], hud::PURSE[1])),
    };
    if let Some(graph) = world.graph_mut().filter(|_| real_seconds > 0.0) {
        screens.soundtrack.hear_events(&Spectacle::show(graph, real_seconds, options), in_menus);
    }
}
