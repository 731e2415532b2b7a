//! Where the player is in the game. A hot reload carries it.

use crate::{
    battle::{Outcome, School, Stat},
    campaign::{Control, Reward, Start},
    kit::{Point, engine::*},
    sound::Sound,
};
use fyrox::core::log::Log;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// No button is lit.
pub const NO_FOCUS: usize = usize::MAX;
const MESSAGE_SECONDS: f32 = 9.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// A scene that the host named, which is not a battle. It has no menus.
    #[default]
    Bare,
    Title,
    Map,
    Research,
    Settings,
    Replays,
    /// A battle, or the practice range.
    Playing,
    Paused,
    Ended,
}

/// What a button does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A button that can be looked at but not used.
    Nothing,
    Open(Screen),
    Fight(u32),
    Refight,
    Practise,
    Watch(PathBuf),
    Buy(Stat),
    Choose(String),
    Refund,
    Switch(Switch),
    /// A slider, which a press, a drag or the left and right keys set.
    Slide(Volume),
    Rebind(Control),
    UsualKeys,
    Speed,
    PickUp(School),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    FullScreen,
    Shake,
    Flashes,
    ToggleFire,
    Hints,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Volume {
    Music,
    Effects,
}

/// Why a battle is being fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    /// It counts for the profile.
    Campaign,
    /// The editor's Play button, or `--override-scene`. Nothing is saved.
    Trial,
    /// The bot fights behind the menus.
    Backdrop,
    /// A replay's file, its length in ticks, and the hash that it should end on.
    Replay(PathBuf, u32, String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub start: Start,
    pub purpose: Purpose,
    /// How it ended, and the real seconds since.
    pub ending: Option<(Outcome, Reward, f32)>,
}

/// A line of the replays screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    pub file: PathBuf,
    pub title: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub screen: Screen,
    /// The button that Enter presses.
    pub focus: usize,
    /// `None` on the practice range.
    pub fight: Option<Fight>,
    /// Times that the speed has been doubled.
    pub doublings: u32,
    /// In pixels of the 1280 × 720 field. The mouse and the arrow keys both move it.
    pub cursor: [f32; 2],
    /// Left, right, up and down, as held.
    pub steering: [bool; 4],
    pub firing: bool,
    /// A spell whose icon has been pressed, and whether that press is still going on.
    pub in_hand: Option<(School, bool)>,
    /// The button on which the pointer went down.
    pub pressed: Option<usize>,
    pub replays: Vec<Listed>,
    /// What the player is being told, and the seconds for which it is still shown.
    pub message: Option<(String, f32)>,
    /// Real seconds since the scene, the screen and the lit button changed.
    pub scene_seconds: f32,
    pub screen_seconds: f32,
    pub focus_seconds: f32,
    /// The control that the next key pressed is for.
    pub rebinding: Option<Control>,
    /// The player's volleys that have been heard.
    pub volleys: u64,
    /// To be played with the next frame, and where they come from.
    #[serde(skip)]
    pub sounds: Vec<(Sound, Point)>,
    /// What the window was last asked to be.
    pub full_screen: bool,
}

impl Session {
    /// Ticks for each sixtieth of a real second.
    pub fn speed(&self) -> u32 {
        if self.screen == Screen::Playing { 1 << (self.doublings % 3) } else { 1 }
    }

    /// Shows the player a message, and logs it.
    pub fn tell(&mut self, message: String) {
        if self.message.as_ref().is_none_or(|(shown, _)| *shown != message) {
            Log::warn(&message);
        }
        self.message = Some((message, MESSAGE_SECONDS));
    }
}

/// As JSON, which copes with a field that new code has added or removed.
impl Visit for Session {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let failed = |error: serde_json::Error| VisitError::User(error.to_string());
        let mut text = serde_json::to_string(self).map_err(failed)?;
        text.visit(name, visitor)?;
        *self = serde_json::from_str(&text).map_err(failed)?;
        Ok(())
    }
}
