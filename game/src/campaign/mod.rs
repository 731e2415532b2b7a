//! The campaign: what its files say, the plan of each battle, and what a player keeps.

mod catalogue;
mod keymap;
mod lint;
mod planner;
mod preferences;
mod profile;
mod replay;
mod shopper;
mod stages;
mod store;
mod text_file;

pub use catalogue::{Bow, Branch, Icon, Levels, Research, Spell, Weather};
pub use keymap::{Binding, Control, Keymap};
pub use lint::check;
pub use preferences::Preferences;
pub use profile::{Profile, Reward};
pub use replay::{Replay, Start};
pub use stages::Stage;
pub use store::{Disk, Opened, Storage, Store};

use crate::{
    battle::{Battle, Commander, Plan},
    files::DataFolder,
    kit::engine::*,
    scenes::{self, BATTLE_SCENE},
};
use catalogue::Catalogue;
use fyrox::{asset::manager::ResourceManager, plugin::PluginRegistrationContext};
use text_file::TextFile;

/// All that the campaign's files say.
pub struct Campaign {
    /// The stages in order, and then endless play as the last.
    pub stages: Vec<Stage>,
    catalogue: Catalogue,
    stages_file: TextFile,
    data: DataFolder,
}

impl Campaign {
    /// Reads the campaign from the engine's data folder. An error names the file and the line.
    pub fn load(resources: &ResourceManager) -> Result<Self, String> {
        let data = DataFolder::of(resources);
        let catalogue = Catalogue::read(&data)?;
        let stages_file = TextFile::read(&data, &data.path("campaign/stages.toml"))?;
        let stages = stages::read(&stages_file, &catalogue, &data)?;
        Ok(Self { stages, catalogue, stages_file, data })
    }

    /// What gold buys.
    pub fn research(&self) -> &[Research] {
        &self.catalogue.research
    }

    /// A research card by its id.
    pub fn card(&self, id: &str) -> Option<&Research> {
        self.catalogue.card(id)
    }

    /// The bows to choose from.
    pub fn bows(&self) -> &[Bow] {
        &self.catalogue.bows
    }

    /// A bow by its id, or else the first.
    pub fn bow(&self, id: &str) -> &Bow {
        self.bows().iter().find(|bow| bow.id() == id).unwrap_or(&self.bows()[0])
    }

    /// The spells, in the order of a plan's.
    pub fn spells(&self) -> &[Spell] {
        &self.catalogue.spells
    }

    /// A stage's weather.
    pub fn weather(&self, stage: &Stage) -> Option<&Weather> {
        self.catalogue.weather(stage.weather.as_ref()?.get_ref())
    }

    /// The number of endless play, which is one more than the last stage's.
    pub fn endless(&self) -> u32 {
        self.stages.len() as u32
    }

    /// A stage by its number, from 1.
    pub fn stage(&self, number: u32) -> Result<&Stage, String> {
        let stage = number.checked_sub(1).and_then(|index| self.stages.get(index as usize));
        stage.ok_or_else(|| {
            format!(
                "there is no stage {number}; they run from 1 to {}, which is endless play",
                self.endless()
            )
        })
    }

    /// Such as "3. Iron and Storm".
    pub fn stage_title(&self, number: u32) -> String {
        match self.stage(number) {
            Ok(stage) if number == self.endless() => stage.name.clone(),
            Ok(stage) => format!("{number}. {}", stage.name),
            Err(_) => format!("Stage {number}"),
        }
    }

    /// The start of a stage for one who has won each earlier stage once, and shopped like the bot.
    pub fn expected_start(&self, stage: u32, seed: u64) -> Start {
        shopper::profile_before(stage, self).start(self, stage, seed)
    }

    /// All that a battle starts from, with its prefabs and pictures loaded.
    pub fn plan(&self, start: &Start, resources: &ResourceManager) -> Result<Plan, String> {
        planner::Planner::new(self, resources).plan(start)
    }

    /// Starts a battle in a scene that has just been opened.
    pub fn begin(
        &self,
        scene: &mut Scene,
        start: &Start,
        commander: Commander,
        resources: &ResourceManager,
    ) -> Result<(), String> {
        let (plan, graph) = (self.plan(start, resources)?, &mut scene.graph);
        Battle::start(graph, plan, commander)
            .map_err(|cause| format!("{}: {cause}", graph[graph.get_root()].tag()))
    }

    /// Opens the battle scene, and starts a battle in it.
    pub fn open_battle(
        &self,
        start: &Start,
        commander: Commander,
        engine: &PluginRegistrationContext,
    ) -> Result<Scene, String> {
        let mut scene = scenes::open_shipped(BATTLE_SCENE, engine)?;
        self.begin(&mut scene, start, commander, engine.resource_manager)?;
        Ok(scene)
    }
}
