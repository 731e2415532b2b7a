//! The screens in a real window: its events, its clock, its speaker, and drawing.

mod audio;
mod catch_up;
mod debug;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod events;
mod host;
mod idle;
mod keyboard;
mod launch;
pub mod reloads;
mod shaders;

pub use {host::Host, launch::Launch};

use super::{
    Action, Edit, Input, Layout, Request, Screen, Screens, World, hud,
    input::Device,
    machine::State,
    menu::Menu,
    menus,
    widgets::{Fit, Page, Painter},
};
use crate::{
    battle::Battle,
    campaign::Campaign,
    carry::ByName,
    files::DataFolder,
    kit::{self, Point, engine::*, from_pixels},
    scenes,
    spectacle::{Options, Spectacle},
};
use fyrox::{
    asset::manager::ResourceManager, core::instant::Instant, engine::GraphicsContext, event::Event,
    gui::UserInterface, plugin::PluginContext,
};
use std::{fmt, path::PathBuf, sync::Arc};

/// After a stall, the game catches up on this much time and drops the rest.
const MOST_LAG_SECONDS: f32 = 0.25;

/// What a hot reload carries.
#[derive(Default, Visit)]
#[visit(optional)]
struct Carried {
    interface: Handle<UserInterface>,
    /// The screens have this while they are open.
    state: ByName<State>,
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
    host: Option<Box<dyn Host>>,
    devices: events::Devices,
    audio: audio::Audio,
    shaders: shaders::Shaders,
    debug: debug::Overlay,
    catch_up: catch_up::CatchUp,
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

    pub fn set_host(&mut self, host: impl Host + 'static) {
        self.host = Some(Box::new(host));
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
        reloads::news().note(if lost.is_empty() { Edit::Live } else { Edit::StateLost });
        reloads::SWAP.lock().map(|mut swap| *swap = Some(reloads::Swap { has_battle, lost })).ok();
    }

    pub fn on_event(&mut self, event: &Event<()>, context: &mut PluginContext, launch: &Launch) {
        let mut inputs = Vec::new();
        if *event == Event::AboutToWait && !launch.filmed {
            inputs = self.devices.pad_inputs(self.carried.idle.is_watched());
            inputs.first().inspect(|_| self.carried.idle.wake());
        }
        let was_watched = self.carried.idle.is_watched();
        self.carried.idle.on_event(event, context, launch.rests);
        // An event can come before the first tick, and before the first after a reload.
        if matches!(event, Event::WindowEvent { .. }) {
            self.get_ready(context, launch);
        }
        if was_watched && !self.carried.idle.is_watched() && !launch.filmed {
            self.audio.hush();
            inputs.push(Input::Left);
        }
        let Some(screens) = &mut self.screens else { return };
        match (event, size(context)) {
            // A web page that is left is suspended, and may never be returned to.
            (Event::LoopExiting | Event::Suspended, _) => screens.close(&world(context)),
            #[cfg(not(target_family = "wasm"))]
            (Event::WindowEvent { event: fyrox::event::WindowEvent::DroppedFile(file), .. }, _) => {
                open_file(screens, desktop::read(file.clone()), context)
            }
            (Event::WindowEvent { event, .. }, Some(size)) if !launch.filmed => {
                debug::on_window_event(event, context);
                inputs.extend(self.devices.inputs(event, Fit::of(size)));
            }
            _ => {}
        }
        inputs.into_iter().for_each(|input| screens.input(input, &mut world(context)));
        self.serve(context);
    }

    /// Does what the screens ask of the host. A browser allows that only straight after an input.
    fn serve(&mut self, context: &mut PluginContext) {
        let (Some(screens), Some(host)) = (&mut self.screens, &mut self.host) else { return };
        for request in screens.take_requests() {
            match request {
                Request::SaveFile(name, contents) => host.save_file(name, contents),
                Request::ChooseFile => host.choose_file(),
                Request::Print(line) => host.print(&format!("{line}\n{}", self.debug.summary())),
                Request::Quit => context.loop_controller.exit(),
            }
        }
        host.take_file().into_iter().for_each(|file| open_file(screens, file, context));
        if host.has_left_full_screen() && screens.store().preferences().full_screen {
            screens.session.store.change_preferences(|chosen| chosen.full_screen = false);
        }
        // Only when the setting changes, because the system has its own ways in and out.
        let full_screen =
            screens.store().preferences().full_screen && screens.screen() != Screen::Bare;
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context
            && std::mem::replace(&mut self.carried.full_screen, full_screen) != full_screen
        {
            host.set_full_screen(&graphics.window, full_screen);
        }
    }

    pub fn update(&mut self, context: &mut PluginContext, launch: &mut Launch) {
        self.get_ready(context, launch);
        self.debug.measure(context);
        self.take_news(context);
        // Each tick uses up only a part of real time at a higher speed, so more of them run.
        let real_seconds = context.dt / self.screens.as_ref().map_or(1, Screens::speed) as f32;
        *context.lag = context.lag.min(MOST_LAG_SECONDS) + context.dt - real_seconds;
        let Some(screens) = &mut self.screens else { return };
        let (dt, mut world) = (context.dt, world(context));
        if let Some(file) = launch.replay.take() {
            screens.act(Action::Watch(file), &mut world);
        } else if launch.trial.is_wanted() {
            screens.try_out(std::mem::take(&mut launch.trial), launch.rewinds, &mut world);
        }
        // The ticks on the way to a moment stand for no real time.
        let real_seconds = if screens.is_catching_up() { 0.0 } else { real_seconds };
        self.unshown_seconds += real_seconds;
        screens.update(real_seconds, &mut world);
        if let Some(lag) = self.catch_up.lag(screens, &mut world, dt) {
            *context.lag = lag;
        } else if let Some(graph) = world.graph().filter(|_| !screens.is_in_menus()) {
            screens.soundtrack.hear_the_bow(graph);
        }
        self.carried.idle.pass(real_seconds, screens.is_paused());
    }

    fn get_ready(&mut self, context: &mut PluginContext, launch: &Launch) {
        if self.carried.interface.is_none() {
            self.begin(context, launch);
        }
        if self.screens.is_none() {
            self.open_screens(context, launch);
        }
    }

    /// A scene that the host has added is played as it is.
    fn begin(&mut self, context: &mut PluginContext, launch: &Launch) {
        self.carried.interface =
            context.user_interfaces.add(UserInterface::new(Default::default()));
        let (is_given, state) = (world(context).graph().is_some(), self.state());
        state.menu = Menu::at(if is_given { Screen::Bare } else { Screen::Title });
        (state.doublings, state.is_filmed, state.rewinds) =
            (launch.doublings, launch.filmed, launch.rewinds);
        (state.is_in_browser, state.has_been_touched) = (launch.in_browser, launch.by_touch);
        state.controls.device = if launch.by_touch { Device::Touch } else { Device::Keys };
    }

    fn open_screens(&mut self, context: &mut PluginContext, launch: &Launch) {
        #[cfg(not(target_family = "wasm"))]
        self.host.get_or_insert_with(|| Box::new(desktop::Desktop::default()));
        let Some(host) = &self.host else { return };
        match Campaign::load(context.resource_manager) {
            Ok(campaign) => {
                let screens = self.screens.insert(Screens::new(campaign, host.open_store(launch)));
                screens.state = std::mem::take(&mut *self.carried.state);
                self.audio.open(screens, DataFolder::of(context.resource_manager));
                let letters = keyboard::letters().filter(|_| !launch.filmed).unwrap_or_default();
                letters.into_iter().for_each(|input| screens.input(input, &mut world(context)));
            }
            Err(fault) => self.state().tell(fault),
        }
    }

    fn take_news(&mut self, context: &mut PluginContext) {
        let news = std::mem::take(&mut *reloads::news());
        let (Some(screens), mut world) = (&mut self.screens, world(context)) else { return };
        if news.sounds_saved {
            self.audio.open(screens, DataFolder::of(world.engine.resource_manager));
        }
        let mut edit = news.edit;
        match news.campaign_saved.then(|| Campaign::load(world.engine.resource_manager)) {
            Some(Ok(campaign)) => {
                screens.session.campaign = Arc::new(campaign);
                edit = edit.max(Some(Edit::Campaign));
            }
            Some(Err(fault)) => screens.state.tell(fault),
            None => {}
        }
        edit.into_iter().for_each(|edit| screens.answer(edit, &mut world));
        if news.edit.is_some() {
            world.graph_mut().and_then(Battle::of_mut).map(Battle::note_live_edit);
        }
    }

    pub fn draw(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return };
        let (size, density) =
            (graphics.renderer.get_frame_bounds(), graphics.window.scale_factor());
        let began = Instant::now();
        if let Some(fault) =
            self.shaders.try_out(graphics.renderer.graphics_server(), context.resource_manager)
        {
            self.state().tell(fault);
        }
        let seconds = std::mem::take(&mut self.unshown_seconds);
        let mut page = Page::default();
        if let Some(screens) = &mut self.screens {
            let mut world = world(context);
            screens.layout = Layout::of(size / density as f32, screens.state.has_been_touched);
            page.layout = screens.layout;
            dress_the_battle(screens, &mut world, seconds);
            self.audio.play(screens, &world, self.carried.idle.is_watched(), seconds);
            hud::labels::add(&mut page, &screens.view(&world), size);
            page.marks.append(&mut screens.page(&world).marks);
        }
        let State { message, menu, .. } = self.state();
        message.iter().for_each(|(text, _)| menus::message(&mut page, text, menu.screen));
        self.debug.add(&mut page, context);
        let painter = self.painter.get_or_insert_with(|| Painter::new(context.resource_manager));
        if let Ok(interface) = context.user_interfaces.try_get_mut(self.carried.interface) {
            painter.paint(&page, interface, size);
        }
        let scene_is_new = self.state().play.scene_seconds < 1.0;
        self.debug.note_frame(began.elapsed().as_secs_f32(), scene_is_new);
    }
}

fn open_file(
    screens: &mut Screens,
    file: Result<(PathBuf, Vec<u8>), String>,
    context: &mut PluginContext,
) {
    match file {
        Ok((name, contents)) => screens.open_file(&name, contents, &mut world(context)),
        Err(fault) => screens.state.tell(fault),
    }
}

fn dress_the_battle(screens: &mut Screens, world: &mut World, real_seconds: f32) {
    // The battle behind the menus keeps quiet.
    let (chosen, in_menus) = (screens.store().preferences(), screens.is_in_menus());
    let coin = hud::coin(screens.layout);
    let options = Options {
        shake: chosen.shake && !in_menus,
        flashes: chosen.flashes,
        numbers: !chosen.hide_numbers && !in_menus,
        purse: (!in_menus).then(|| from_pixels(coin.x, coin.y)),
    };
    if let Some(graph) = world.graph_mut().filter(|_| real_seconds > 0.0) {
        screens.soundtrack.hear_events(&Spectacle::show(graph, real_seconds, options), in_menus);
    }
}
