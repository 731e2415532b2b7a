//! What a host that hot-reloads calls in the loaded library.
//!
//! Such a host must never name a script type, because its own copy of the layout goes stale at the
//! first reload. So these signatures hold engine and standard types only.

use crate::{Game, kit, kit::engine::*, scenes};
use fyrox::{
    asset::manager::ResourceManager,
    engine::GraphicsContext,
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
    pub losses: fn(&[u8], &PluginRegistrationContext) -> Vec<String>,
    /// See [`kit::preview`].
    pub preview: Preview,
}

type Preview = fn(&mut Scene, &mut GraphicsContext, Handle<Node>, &[Handle<Node>], f64);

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
        preview: kit::preview,
    }
}
