//! All that a player can ask for.

use super::Screen;
use crate::{
    campaign::{Branch, Control, Preferences, RunKind},
    kit::{Command, Point},
};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// What a button, a key or the pointer does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A button that can be looked at but not used.
    Nothing,
    /// Goes to a screen.
    Open(Screen),
    /// Shows a page of a list, from 0.
    Turn(List, usize),
    /// Fights a stage of the campaign.
    Fight(u32),
    /// Fights one with its twist.
    Challenge(u32),
    /// Opens the practice range.
    Practise,
    /// Changes how the next storm run begins.
    Prepare(Setup),
    /// Begins a storm run: today's, or else the one that has been prepared.
    BeginRun {
        /// It is today's.
        daily: bool,
    },
    /// Goes on with a run that is under way: to its pick, or to its next wave.
    Resume(RunKind),
    /// Picks the boon with this id, and goes on.
    Pick(RunKind, String),
    /// Ends a run.
    GiveUp(RunKind),
    /// Starts what is being played again.
    Restart,
    /// Opens a scene that is no battle, by its path within the data folder.
    Visit(&'static str),
    /// Shows a replay's file.
    Watch(PathBuf),
    /// Fights a replay's battle, with its score beside the player's.
    Race(PathBuf),
    /// Plays what the host has asked for.
    Try,
    /// Stops what is being watched or played, or lets it go on.
    Hold,
    /// Its timeline, which a press, a drag or the left and right keys move along: the tick that is
    /// shown, and how many there are.
    Timeline(u64, u64),
    /// Goes to one of those ticks.
    Seek(u64),
    /// Goes to one, and stops there.
    Step(u64),
    /// Marks this moment as a loop's start, or as its end, or else forgets the loop.
    MarkLoop,
    /// Gives the player the bow from this moment, and forgets what followed it.
    TakeOver,
    /// Saves a copy of a replay where the player chooses.
    SaveReplay(PathBuf),
    /// The same, for the profile.
    Export,
    /// Lets the player choose a profile's or a replay's file.
    OpenFile,
    /// Takes the profile that has been opened.
    Import,
    /// Buys a level of the card with this id.
    Buy(String),
    /// Takes up the bow with this id.
    Choose(String),
    /// Takes back the research card with this id, or else all of them.
    Refund(Option<String>),
    /// Turns a setting on or off.
    Switch(Switch),
    /// A slider, which a press, a drag or the left and right keys set.
    Slide(Volume),
    /// Sets a volume, from 0 to 1.
    SetVolume(Volume, f32),
    /// Waits for a control's new key.
    Rebind(Control),
    /// Gives a control a key.
    Bind(Control, KeyCode),
    /// Notes what is printed on a key, or that it is as on a US keyboard.
    NameKey(KeyCode, Option<char>),
    /// Forgets the chosen keys.
    UsualKeys,
    /// Goes on to the next speed.
    Speed,
    /// A spell's icon, from which it is dragged.
    PickUp(usize),
    /// Casts a spell at a world point.
    Cast(usize, Point),
    /// Works the bow.
    Bow(Command),
    /// Closes the game.
    Quit,
}

/// What a player chooses before a storm run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The bow's id, if not the one in hand.
    pub bow: Option<String>,
    /// From 1, if not the hardest that is open.
    pub difficulty: Option<u32>,
    /// With none, chance decides.
    pub seed: Option<u64>,
}

/// A list that may be too long for one page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum List {
    Stages,
    Cards(Branch),
    Bows,
    Replays,
    Keys,
    Honours,
    Bestiary,
    /// Its second page is a screen's other use: the map's challenges, or refunds.
    Use,
    /// Its second page asks whether the player is sure.
    Doubt,
    /// The parts of a screen that a small page shows one at a time.
    Tabs,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Switch {
    FullScreen,
    Shake,
    Flashes,
    ToggleFire,
    Hints,
    Numbers,
}

/// A setting from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Volume {
    Music,
    Effects,
}

impl Switch {
    pub(super) fn of(self, chosen: &mut Preferences) -> &mut bool {
        match self {
            Self::FullScreen => &mut chosen.full_screen,
            Self::Shake => &mut chosen.shake,
            Self::Flashes => &mut chosen.flashes,
            Self::ToggleFire => &mut chosen.toggle_fire,
            Self::Numbers => &mut chosen.hide_numbers,
            Self::Hints => &mut chosen.hide_hints,
        }
    }
}

impl Volume {
    /// A volume moves in this many steps.
    pub(super) const STEPS: f32 = 10.0;

    pub(super) fn of(self, chosen: &mut Preferences) -> &mut f32 {
        match self {
            Self::Music => &mut chosen.music_volume,
            Self::Effects => &mut chosen.effects_volume,
        }
    }
}

/// What the screens ask of whatever they run in.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Offer the player a file, by a name.
    SaveFile(String, Vec<u8>),
    /// Let the player choose a file, and hand it to [`Screens::open_file`](super::Screens::open_file).
    ChooseFile,
    /// Write a line where a developer would look for it.
    Print(String),
    /// Close the game.
    Quit,
}
