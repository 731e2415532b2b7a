//! What a host that hot-reloads calls in the loaded library.
//!
//! Such a host must never name a script type, because its own copy of the layout goes stale at the
//! first reload. So these signatures hold engine and standard types only.

use crate::{
    Game, campaign, kit,
    kit::engine::*,
    plugin::{GUARD, Guard},
    scenes,
    screens::{
        Edit,
        reloads::{self, news},
    },
};
use fyrox::{
    asset::manager::ResourceManager,
    plugin::{Plugin, PluginRegistrationContext},
};
use std::path::Path;

/// The functions that the library offers its host.
#[derive(Clone, Copy)]
pub struct Exports {
    /// See [`scenes::open`].
    pub open: fn(&Path, &[u8], &PluginRegistrationContext) -> Result<Scene, String>,
    /// See [`scenes::faults`].
    pub faults: fn(&Graph, Handle<Node>, &ResourceManager) -> Vec<String>,
    /// See [`scenes::losses`].
    pub losses: fn(&mut Visitor, &PluginRegistrationContext) -> Vec<String>,
    /// Checks the campaign's files and, if they pass, has the running game read them again.
    pub reread_campaign: fn(&PluginRegistrationContext) -> Result<(), String>,
    /// Has the running game read the sounds again.
    pub reread_sounds: fn(),
    /// Tells it that the running scene has been changed, or that it could not be and must be opened
    /// again.
    pub note_edit: fn(bool),
    /// Has each call of the engine's into the plugin go through the host, which catches a panic.
    pub guard_with: fn(Guard),
    /// Tells the game that its code has been swapped in, and whether the last code panicked. Gives
    /// what became of the running state, if there is anything to say.
    pub after_swap: fn(bool) -> Option<String>,
    /// The kit's previews and handles.
    pub kit: kit::EditorHooks,
}

/// The entry point that Fyrox's loaders look for.
#[unsafe(no_mangle)]
pub fn fyrox_plugin() -> Box<dyn Plugin> {
    Box::new(Game::default())
}

/// The entry point for all else.
#[unsafe(no_mangle)]
pub fn stormbow_exports() -> Exports {
    Exports {
        open: scenes::open,
        faults: scenes::faults,
        losses: scenes::losses,
        reread_campaign: |engine| campaign::check(engine).map(|()| news().campaign_saved = true),
        reread_sounds: || news().sounds_saved = true,
        note_edit: |reopen| news().note(if reopen { Edit::Nodes } else { Edit::Live }),
        guard_with: |guard| _ = GUARD.set(guard),
        after_swap: reloads::after_swap,
        kit: kit::EditorHooks::default(),
    }
}
