//! What a host asks of the game.

use crate::{kit::engine::*, screens::Trial};
use std::path::PathBuf;

/// What a host asks of the game.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Launch {
    /// The folder of the player's profile and replays.
    pub profile_folder: PathBuf,
    /// The whole path of the mod that is played, which has progress of its own.
    pub mod_folder: Option<PathBuf>,
    /// What to play in place of the title.
    pub trial: Trial,
    /// Whatever is played has a timeline.
    pub rewinds: bool,
    /// A replay to show in place of the title.
    pub replay: Option<PathBuf>,
    /// Times that the speed is doubled at the start.
    pub doublings: u32,
    /// The window stops drawing while it is paused or out of use.
    pub rests: bool,
    /// Its frames are being saved, so it is silent and takes no input.
    pub filmed: bool,
    /// It is a web page, which cannot be quit.
    pub in_browser: bool,
    /// Its screen is known to be worked by touch, before it has been touched.
    pub by_touch: bool,
}
