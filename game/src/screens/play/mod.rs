//! What is being played: opening it, following it, and paying for it.

mod backdrop;
pub mod leads;
mod meter;
mod replays;
pub mod runs;
mod session;
pub mod timeline;
mod trial;

pub use meter::Meter;
pub use replays::Showing;
pub use session::Session;
pub use timeline::Timeline;
pub use trial::Trial;

use crate::{
    battle::{Battle, Outcome},
    campaign::{Reward, Run, RunKind, Start},
    kit::{Arena, engine::*},
};
use fyrox::{plugin::PluginRegistrationContext, scene::SceneContainer};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// What the screens need of an engine, with a window or without.
pub struct World<'a> {
    /// The first is the one that is played.
    pub scenes: &'a mut SceneContainer,
    /// For opening another.
    pub engine: PluginRegistrationContext<'a>,
}

impl World<'_> {
    pub(super) fn graph(&self) -> Option<&Graph> {
        self.scenes.iter().next().map(|scene| &scene.graph)
    }

    pub(super) fn graph_mut(&mut self) -> Option<&mut Graph> {
        self.scenes.iter_mut().next().map(|scene| &mut scene.graph)
    }

    /// The battle of the scene that is played, if it is one.
    pub fn battle(&self) -> Option<&Battle> {
        Battle::of(self.graph()?)
    }

    /// The ticks that it has run.
    pub fn ticks(&self) -> u64 {
        let clock = || self.graph().and_then(Arena::of).map_or(0, Arena::ticks);
        self.battle().map_or_else(clock, |battle| battle.ticks().into())
    }

    fn replace_scene(&mut self, scene: Scene) {
        let old: Vec<_> = self.scenes.pair_iter().map(|(handle, _)| handle).collect();
        old.into_iter().for_each(|handle| self.scenes.remove(handle));
        self.scenes.add(scene);
    }
}

/// What is in the scene.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    /// `None` in a scene that is no battle, which is then `visited`.
    pub attempt: Option<Attempt>,
    pub visited: String,
    /// What the host has asked for.
    pub trial: Trial,
    /// Real seconds since the scene changed.
    pub scene_seconds: f32,
    /// Real seconds for which it has been played, which time its hints.
    pub played_seconds: f32,
    pub timeline: Timeline,
    pub meter: Meter,
}

impl Play {
    pub fn mode(&self) -> Option<&Mode> {
        self.attempt.as_ref().map(|attempt| &attempt.mode)
    }

    /// Whether it is the host's own scene and no battle, whose arena reads the pointer itself.
    pub fn is_bare(&self) -> bool {
        self.attempt.is_none() && self.visited.is_empty()
    }
}

/// One battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub start: Start,
    pub mode: Mode,
    /// The run that it is a wave of, which takes it in as it ends.
    pub run: Option<Run>,
    pub ending: Option<Ending>,
}

impl Attempt {
    pub fn new(start: Start, mode: Mode) -> Self {
        Self { start, mode, run: None, ending: None }
    }
}

/// Why a battle is being fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// It counts for the profile.
    Campaign,
    /// It is a wave of the player's run.
    Run(RunKind),
    /// It is the host's [`Trial`].
    Trial,
    /// The bot fights behind the menus.
    Backdrop,
    /// The player's own bow and spells, against targets. Nothing is saved.
    Practice,
    /// A recording.
    Replay(Showing),
    /// The player fights a recording's battle, whose score at each second this has.
    Race { file: PathBuf, scores: Vec<u32> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ending {
    /// Still running, if it was given up or its replay ran out.
    pub outcome: Outcome,
    pub reward: Reward,
    pub is_new_best: bool,
    /// The ids of those that it has earned.
    pub honours: Vec<String>,
    /// Real seconds since.
    pub seconds: f32,
}
