//! Rebuilds a plugin each time that its source is saved, and swaps it into a running engine.
//!
//! Fyrox's own loader watches the library's file, which cargo replaces, so on Linux it misses
//! every rebuild after the first. This one runs cargo itself (`builder`), loads each result as a
//! copy of its own (`library`), and tries the swap on copies of the scripts first (`rehearsal`).
//! If the new code panics (`guard`), it swaps the last good code back in.

mod builder;
mod guard;
mod host;
mod library;
mod notice;
mod rehearsal;
mod saves;
mod wrappers;

pub use builder::Project;
pub use guard::guarded;
pub use host::parts;
pub use notice::{Notice, Status, fixed_width_font, panel};
pub use saves::Saves;

use builder::{Builder, Progress};
use fyrox::{
    core::log::Log,
    engine::GraphicsContext,
    plugin::{DynamicPlugin, Plugin, PluginRegistrationContext},
    scene::SceneContainer,
};
use library::Library;
use std::{
    any::TypeId,
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};
#[cfg(feature = "hot-reload")]
use stormbow_game::exports::Exports;

/// The host's half: it watches, builds, and says what is happening.
pub struct Reloader {
    builder: Builder,
    is_building: bool,
    /// The length of the last frame that [`Reloader::make_way`] saw, and of its rest after it.
    last_frame: (f32, Duration),
    library: Library,
    /// The builds that ran before it and did not panic, oldest first.
    earlier: Vec<Library>,
    /// The type of its plugin, which marks that plugin's render passes.
    plugin_type: TypeId,
    passes: wrappers::GuardedPasses,
    /// The new plugin, until the engine takes it.
    waiting: Rc<RefCell<Option<Box<dyn Plugin>>>>,
    /// The library of that plugin, and why it is going in.
    swapping: Option<(Library, Reason)>,
}

enum Reason {
    /// When the save was seen, and when the swap began.
    Saved([Instant; 2]),
    Panicked(String),
}

/// The engine's half. Give it to `add_dynamic_plugin_custom`.
pub struct ReloadedPlugin {
    name: String,
    plugin: Box<dyn Plugin>,
    waiting: Rc<RefCell<Option<Box<dyn Plugin>>>>,
}

impl Reloader {
    /// Builds and loads a project's plugin, and starts to watch its source.
    pub fn start(project: Project) -> Result<(Self, ReloadedPlugin), String> {
        let name = project.package.clone();
        let (builder, file) = Builder::start(project)?;
        let library = Library::load(&file)?;
        let plugin = ReloadedPlugin { name, plugin: library.plugin()?, waiting: Rc::default() };
        Ok((
            Self {
                builder,
                is_building: false,
                last_frame: Default::default(),
                library,
                earlier: Vec::new(),
                plugin_type: (*plugin.plugin).type_id(),
                passes: Default::default(),
                waiting: plugin.waiting.clone(),
                swapping: None,
            },
            plugin,
        ))
    }

    /// Call this in each tick. It gives any news, and readies a finished build for the engine to
    /// swap in. A build that would lose a script of `scenes` or of a prefab is refused.
    pub fn poll(
        &mut self,
        scenes: &SceneContainer,
        engine: &PluginRegistrationContext,
    ) -> Option<Status> {
        if self.waiting.borrow().is_some() {
            return None;
        }
        if let Some((library, reason)) = self.swapping.take() {
            return Some(self.finish_swap(library, reason));
        }
        if let Some(cause) = guard::take_panic() {
            while let Some(earlier) = self.earlier.pop() {
                if self.begin_swap(earlier, Reason::Panicked(cause.clone()), scenes, engine).is_ok()
                {
                    return None;
                }
            }
            return Some(Status::Stopped(cause));
        }
        let progress = self.builder.progress()?;
        self.is_building = matches!(progress, Progress::Started);
        let (file, saved_at) = match progress {
            Progress::Started => return Some(Status::Building),
            Progress::Unchanged => return Some(Status::Unchanged),
            Progress::Failed(errors) => return Some(Status::Failed(errors)),
            Progress::Built { file, saved_at } => (file, saved_at),
        };
        let reason = Reason::Saved([saved_at, Instant::now()]);
        let begun = Library::load(&file)
            .and_then(|library| self.begin_swap(library, reason, scenes, engine));
        begun.err().map(Status::Failed)
    }

    fn begin_swap(
        &mut self,
        library: Library,
        reason: Reason,
        scenes: &SceneContainer,
        engine: &PluginRegistrationContext,
    ) -> Result<(), String> {
        let plugin = guard::attempt(|| library.plugin())??;
        guard::attempt(|| rehearsal::rehearse(&*plugin, scenes, engine))??;
        if matches!(reason, Reason::Saved(_)) && !guard::is_halted() {
            self.earlier.push(self.library);
        }
        self.plugin_type = (*plugin).type_id();
        (*self.waiting.borrow_mut(), self.swapping) = (Some(plugin), Some((library, reason)));
        Ok(())
    }

    fn finish_swap(&mut self, library: Library, reason: Reason) -> Status {
        self.library = library;
        let note = library.after_swap(matches!(reason, Reason::Panicked(_)));
        let note = note.map(|note| format!("\n{note}")).unwrap_or_default();
        match reason {
            Reason::Saved(moments) => {
                let [whole, swap] = moments.map(|moment| moment.elapsed().as_secs_f32());
                Status::Reloaded(format!("code in {whole:.1} s (swap {swap:.2} s){note}"))
            }
            Reason::Panicked(cause) => Status::Failed(cause + &note),
        }
    }

    /// Call this before each frame is drawn, so that a panic in the plugin's drawing is survived.
    pub fn guard_render_passes(&mut self, graphics: &mut GraphicsContext) {
        if self.waiting.borrow().is_none() {
            self.passes.guard(graphics, self.plugin_type);
        }
    }

    /// Software OpenGL takes every core for as long as frames are asked of it, and would halve the
    /// compiler's speed. So during a build, this follows each slow frame with a rest. Call it before
    /// [`Reloader::poll`], so that the news of a build is drawn first.
    pub fn make_way(&mut self, graphics: &GraphicsContext) {
        const SLOW_FRAME_SECONDS: f32 = 0.04;
        const LONGEST_REST: Duration = Duration::from_secs(3);
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        let (seconds, (last, rested), start) =
            (graphics.renderer.get_statistics().capped_frame_time, self.last_frame, Instant::now());
        if seconds != last {
            if self.is_building && seconds - rested.as_secs_f32() > SLOW_FRAME_SECONDS {
                self.builder.wait(LONGEST_REST);
            }
            self.last_frame = (seconds, start.elapsed());
        }
    }

    /// Whether the engine is about to swap the code, or has only just done so. Until
    /// [`Reloader::poll`] next gives news, the library's exports may not match the scripts.
    pub fn is_swapping(&self) -> bool {
        self.swapping.is_some()
    }

    /// What Stormbow's library offers its host.
    #[cfg(feature = "hot-reload")]
    pub fn exports(&self) -> Result<Exports, String> {
        self.library.exports()
    }
}

impl DynamicPlugin for ReloadedPlugin {
    fn display_name(&self) -> String {
        self.name.clone()
    }

    fn is_reload_needed_now(&self) -> bool {
        self.waiting.borrow().is_some()
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        &*self.plugin
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        &mut *self.plugin
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        fill_and_register: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        if let Some(plugin) = self.waiting.take() {
            self.plugin = plugin;
        }
        guard::resume();
        // The engine has taken every script off its node by now, and puts them back only if this
        // succeeds. Losing the plugin's own state is the smaller harm.
        if let Err(error) = fill_and_register(&mut *self.plugin) {
            Log::err(format!("the plugin's own state did not survive the reload: {error}"));
        }
        Ok(())
    }
}
