//! Menus and the HUD.
//!
//! In each frame the open screen describes itself as a `Page` of marks and buttons, which `painter`
//! draws and `input` points at. So there are no widgets to keep in step, and a hot reload carries
//! little but the `Session`. `flow` is what each button does.

mod backdrop;
mod canvas;
mod ending;
mod fight;
mod fit;
mod flow;
mod hud;
mod input;
mod labels;
mod map;
mod menus;
mod overlay;
mod page;
mod painter;
mod research;
mod rest;
mod session;
mod settings;
mod soundtrack;

use crate::{
    battle::{Comfort, Spectacle},
    campaign::{Campaign, Store},
    files::DataFolder,
    kit::{Pointer, engine::*, from_pixels},
    sound::Speaker,
};
use fyrox::{
    asset::manager::ResourceManager, engine::GraphicsContext, event::Event, gui::UserInterface,
    plugin::PluginContext,
};
use page::{Mark, Page};
use session::{Screen, Session};
use std::{
    fmt,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// After a stall, the game catches up on this much time and drops the rest.
const MOST_LAG_SECONDS: f32 = 0.25;

/// A new scene comes up out of the dark in this many real seconds.
const CURTAIN_SECONDS: f32 = 0.4;

/// What a host asks of the game.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Brief {
    /// The folder of the player's profile and replays.
    pub profile_folder: PathBuf,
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

/// Set by a host that has seen the campaign's files change.
pub static CAMPAIGN_SAVED: AtomicBool = AtomicBool::new(false);
/// Likewise for the sounds.
pub static SOUNDS_SAVED: AtomicBool = AtomicBool::new(false);

#[derive(Default, Visit)]
#[visit(optional)]
pub struct Screens {
    interface: Handle<UserInterface>,
    session: Session,
    pointer: Pointer,
    /// Read again after a hot reload.
    #[visit(skip)]
    files: Option<(Arc<Campaign>, Store)>,
    #[visit(skip)]
    painter: Option<painter::Painter>,
    #[visit(skip)]
    overlay: overlay::Overlay,
    rest: rest::Rest,
    #[visit(skip)]
    speaker: Option<Speaker>,
    #[visit(skip)]
    opening: Option<backdrop::Opening>,
    /// Real seconds that have been ticked through since the last frame.
    unshown_seconds: f32,
}

impl fmt::Debug for Screens {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.session.screen.fmt(formatter)
    }
}

/// All that a screen reads and a button changes.
struct Desk<'d, 'a, 'b> {
    session: &'d mut Session,
    brief: &'d Brief,
    campaign: &'d Arc<Campaign>,
    store: &'d mut Store,
    opening: &'d mut Option<backdrop::Opening>,
    context: &'d mut PluginContext<'a, 'b>,
}

impl Screens {
    /// Begins to load what the title is drawn with.
    pub fn new(resources: &ResourceManager) -> Self {
        Self { painter: Some(painter::Painter::new(resources)), ..Self::default() }
    }

    fn desk<'d, 'a, 'b>(
        &'d mut self,
        context: &'d mut PluginContext<'a, 'b>,
        brief: &'d Brief,
    ) -> Option<Desk<'d, 'a, 'b>> {
        let (campaign, store) = self.files.as_mut()?;
        Some(Desk {
            session: &mut self.session,
            brief,
            campaign,
            store,
            opening: &mut self.opening,
            context,
        })
    }

    pub fn on_event(&mut self, event: &Event<()>, context: &mut PluginContext, brief: &Brief) {
        self.rest.on_event(event, context, brief.rests);
        if let (Event::LoopExiting, Some(mut desk)) = (event, self.desk(context, brief)) {
            desk.settle();
        }
        let (Event::WindowEvent { event, .. }, false) = (event, brief.filmed) else { return };
        overlay::on_window_event(event, context);
        let commands: Vec<_> = self.pointer.commands(event, Some).collect();
        let watched = self.rest.is_watched();
        if let Some(mut desk) = self.desk(context, brief) {
            desk.on_window_event(event, &commands, watched);
        }
    }

    pub fn update(&mut self, context: &mut PluginContext, brief: &mut Brief) {
        if self.interface.is_none() {
            self.interface = context.user_interfaces.add(UserInterface::new(Default::default()));
            (self.session.screen, self.session.doublings) =
                (flow::first_screen(context), brief.doublings);
        }
        // Each tick uses up only a part of real time at a higher speed, so more of them run.
        let real_seconds = context.dt / self.session.speed() as f32;
        *context.lag = context.lag.min(MOST_LAG_SECONDS) + context.dt - real_seconds;
        self.unshown_seconds += real_seconds;
        self.overlay.measure(context);
        let changed = CAMPAIGN_SAVED.swap(false, Ordering::Relaxed) && self.files.take().is_some();
        if self.files.is_none() {
            self.read_files(context, brief);
        }
        if SOUNDS_SAVED.swap(false, Ordering::Relaxed) {
            self.open_the_speaker(context, brief);
        }
        let (mut still, replay) = (false, brief.replay.take());
        if let Some(mut desk) = self.desk(context, brief) {
            if changed && desk.session.screen != Screen::Bare {
                desk.refight();
            }
            if let Some(file) = replay {
                desk.watch(&file);
            }
            desk.update(real_seconds);
            still = desk.is_paused();
        }
        self.rest.pass(real_seconds, still);
    }

    fn read_files(&mut self, context: &PluginContext, brief: &Brief) {
        match Campaign::load(context.resource_manager) {
            Ok(campaign) => {
                let (store, message) = Store::open(brief.profile_folder.clone());
                if let Some(message) = message {
                    self.session.tell(message);
                }
                self.files = Some((Arc::new(campaign), store));
                if self.speaker.is_none() {
                    self.open_the_speaker(context, brief);
                }
            }
            Err(fault) => self.session.tell(fault),
        }
    }

    fn open_the_speaker(&mut self, context: &PluginContext, brief: &Brief) {
        // The old device is closed first.
        self.speaker = None;
        if !brief.filmed {
            self.speaker = Speaker::open(DataFolder::of(context.resource_manager));
        }
    }

    pub fn draw(&mut self, context: &mut PluginContext, brief: &Brief) {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return };
        let window = graphics.renderer.get_frame_bounds();
        let mut page = Page::default();
        if let Some(scene) = context.scenes.iter().next() {
            labels::add(&mut page, &scene.graph, window);
        }
        let (seconds, watched) =
            (std::mem::take(&mut self.unshown_seconds), self.rest.is_watched());
        let mut speaker = self.speaker.take();
        if let Some(mut desk) = self.desk(context, brief) {
            desk.dress_the_battle(seconds);
            match speaker.as_mut().map_or(Ok(None), Speaker::mixer) {
                Ok(Some(mixer)) => desk.play_sounds(mixer, seconds, watched),
                Ok(None) => {}
                Err(fault) => desk.session.tell(fault),
            }
            desk.session.sounds.clear();
            desk.describe(&mut page);
        }
        self.speaker = speaker;
        menus::message(&mut page, &self.session);
        self.overlay.add(&mut page, context);
        let painter =
            self.painter.get_or_insert_with(|| painter::Painter::new(context.resource_manager));
        if let Ok(interface) = context.user_interfaces.try_get_mut(self.interface) {
            painter.paint(&page, interface, window);
        }
    }
}

impl Desk<'_, '_, '_> {
    fn dress_the_battle(&mut self, real_seconds: f32) -> Option<()> {
        let chosen = &self.store.profile.preferences;
        // The battle behind the menus keeps quiet.
        let fought = !self.is_in_menus();
        let comfort = Comfort {
            shake: chosen.shake && fought,
            flashes: chosen.flashes,
            purse: fought.then(|| from_pixels(hud::PURSE[0], hud::PURSE[1])),
        };
        let cues = Spectacle::show(
            self.graph_mut().filter(|_| real_seconds > 0.0)?,
            real_seconds,
            comfort,
        )?;
        self.hear_cues(&cues);
        Some(())
    }

    /// Adds the open screen to a page.
    fn describe(&self, page: &mut Page) {
        (page.focus, page.seconds) = (self.session.focus, self.session.screen_seconds);
        page.focus_seconds = self.session.focus_seconds;
        if self.session.screen != Screen::Bare && self.session.scene_seconds < CURTAIN_SECONDS {
            let risen = page::ease(self.session.scene_seconds / CURTAIN_SECONDS);
            page.marks.push(Mark::Shade(faded(page::NIGHT, 1.0 - risen)));
        }
        match self.session.screen {
            Screen::Bare => {}
            Screen::Title => self.title(page),
            Screen::Map => self.map(page),
            Screen::Research => self.research(page),
            Screen::Settings => self.settings(page),
            Screen::Replays => self.replays(page),
            Screen::Playing => self.hud(page),
            Screen::Paused => self.pause(page),
            Screen::Ended => self.ending(page),
        }
    }

    fn page(&self) -> Page {
        let mut page = Page::default();
        self.describe(&mut page);
        page
    }

    fn graph(&self) -> Option<&Graph> {
        self.context.scenes.iter().next().map(|scene| &scene.graph)
    }

    fn graph_mut(&mut self) -> Option<&mut Graph> {
        self.context.scenes.iter_mut().next().map(|scene| &mut scene.graph)
    }
}
