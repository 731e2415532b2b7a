//! Menus and the HUD.
//!
//! In each frame the open screen describes itself as a `Page` of marks and buttons, which `painter`
//! draws and `input` points at. So there are no widgets to keep in step, and a hot reload carries
//! only the small `Session`. `flow` is what each button does.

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
mod session;

use crate::{
    campaign::{Campaign, Store},
    kit::{Pointer, engine::*},
};
use fyrox::{
    engine::GraphicsContext, event::WindowEvent, gui::UserInterface, plugin::PluginContext,
};
use page::Page;
use session::{Screen, Session};
use std::{
    fmt,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

/// After a stall, the game catches up on this much time and drops the rest.
const MOST_LAG_SECONDS: f32 = 0.25;

/// Set by a host that has seen the campaign's files change.
pub static CAMPAIGN_SAVED: AtomicBool = AtomicBool::new(false);

#[derive(Default, Visit)]
#[visit(optional)]
pub struct Screens {
    interface: Handle<UserInterface>,
    session: Session,
    pointer: Pointer,
    /// Read again after a hot reload.
    #[visit(skip)]
    files: Option<(Campaign, Store)>,
    #[visit(skip)]
    painter: Option<painter::Painter>,
    #[visit(skip)]
    overlay: overlay::Overlay,
}

impl fmt::Debug for Screens {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.session.screen.fmt(formatter)
    }
}

/// All that a screen reads and a button changes.
struct Desk<'d, 'a, 'b> {
    session: &'d mut Session,
    campaign: &'d Campaign,
    store: &'d mut Store,
    context: &'d mut PluginContext<'a, 'b>,
}

impl Screens {
    fn desk<'d, 'a, 'b>(
        &'d mut self,
        context: &'d mut PluginContext<'a, 'b>,
    ) -> Option<Desk<'d, 'a, 'b>> {
        let (campaign, store) = self.files.as_mut()?;
        Some(Desk { session: &mut self.session, campaign, store, context })
    }

    pub fn on_window_event(&mut self, event: &WindowEvent, context: &mut PluginContext) {
        overlay::on_window_event(event, context);
        let commands: Vec<_> = self.pointer.commands(event, Some).collect();
        if let Some(mut desk) = self.desk(context) {
            desk.on_window_event(event, &commands);
        }
    }

    pub fn update(
        &mut self,
        context: &mut PluginContext,
        profile_folder: &Path,
        replay: Option<PathBuf>,
    ) {
        // Each tick uses up only a part of real time at a higher speed, so more of them run.
        let real_seconds = context.dt / self.session.speed() as f32;
        *context.lag = context.lag.min(MOST_LAG_SECONDS) + context.dt - real_seconds;
        self.overlay.measure(context);
        if self.interface.is_none() {
            self.interface = context.user_interfaces.add(UserInterface::new(Default::default()));
            self.session.screen = flow::first_screen(context);
        }
        if CAMPAIGN_SAVED.swap(false, Ordering::Relaxed) && self.files.take().is_some() {
            self.read_files(context, profile_folder);
            self.desk(context).into_iter().for_each(|mut desk| desk.refight());
        }
        if self.files.is_none() && self.session.screen != Screen::Bare {
            self.read_files(context, profile_folder);
        }
        if let Some(mut desk) = self.desk(context) {
            replay.inspect(|file| desk.watch(file));
            desk.update(real_seconds);
        }
    }

    fn read_files(&mut self, context: &PluginContext, profile_folder: &Path) {
        match Campaign::load(context.resource_manager) {
            Ok(campaign) => {
                let (store, message) = Store::open(profile_folder.to_owned());
                message.into_iter().for_each(|message| self.session.tell(message));
                self.files = Some((campaign, store));
            }
            Err(fault) => self.session.tell(fault),
        }
    }

    pub fn draw(&mut self, context: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = &*context.graphics_context else { return };
        let window = graphics.renderer.get_frame_bounds();
        let mut page = Page::default();
        if let Some(scene) = context.scenes.iter().next() {
            labels::add(&mut page, &scene.graph, window);
        }
        if let Some(desk) = self.desk(context) {
            desk.describe(&mut page);
        }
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
    /// Adds the open screen to a page.
    fn describe(&self, page: &mut Page) {
        page.focus = self.session.focus;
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
