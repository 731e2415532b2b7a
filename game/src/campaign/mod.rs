//! The campaign: stages and research from the data folder, the player's progress, and replays.

mod preferences;
mod profile;
mod replay;
mod research;
mod shopper;
mod stages;
mod store;
mod text_file;

pub use preferences::{Control, Preferences};
pub use profile::{Profile, Reward};
pub use replay::{Replay, Start};
pub use research::{Bow, Branch, Levels, Research};
pub use stages::Stage;
pub use store::Store;

use crate::{
    battle::{Battle, Commander, RULES_VERSION},
    files::DataFolder,
    kit::engine::*,
    scenes::{self, BATTLE_SCENE},
};
use fyrox::{asset::manager::ResourceManager, plugin::PluginRegistrationContext};
use text_file::TextFile;
use xxhash_rust::xxh3::Xxh3;

const STAGES: &str = "campaign/stages.toml";
const RESEARCH: &str = "campaign/research.toml";
const MONSTERS: &str = "prefabs/monsters";

/// All that the campaign's files say.
pub struct Campaign {
    /// The stages in order, and then endless play as the last.
    pub stages: Vec<Stage>,
    /// What gold buys.
    pub research: Vec<Research>,
    /// The bows to choose from.
    pub bows: Vec<Bow>,
    data: DataFolder,
    stages_file: TextFile,
}

impl Campaign {
    /// Reads the campaign from the engine's data folder. An error names the file and the line.
    pub fn load(resources: &ResourceManager) -> Result<Self, String> {
        let data = DataFolder::of(resources);
        let stages_file = TextFile::read(&data, STAGES)?;
        let stages = stages::read(&stages_file, &data)?;
        let (research, bows) = research::read(&TextFile::read(&data, RESEARCH)?)?;
        Ok(Self { stages, research, bows, data, stages_file })
    }

    /// Loads it, and also all that each stage names.
    pub fn check(resources: &ResourceManager) -> Result<(), String> {
        let campaign = Self::load(resources)?;
        (1..=campaign.endless()).try_for_each(|stage| {
            campaign.plan(&campaign.expected_start(stage, 1), resources).map(drop)
        })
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

    /// Starts a battle in a scene that has just been opened.
    pub fn begin(
        &self,
        scene: &mut Scene,
        start: &Start,
        commander: Commander,
        resources: &ResourceManager,
    ) -> Result<(), String> {
        let started = Battle::start(&mut scene.graph, self.plan(start, resources)?, commander);
        started.then_some(()).ok_or_else(|| "the scene's root has no Battle script".to_owned())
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

    /// Names the rules: the code's version, and every file that decides a battle.
    pub fn rules(&self) -> String {
        let monsters = self
            .data
            .files_in(&self.data.path(MONSTERS))
            .into_iter()
            .filter(|file| file.extension().is_some_and(|extension| extension == "rgs"));
        let mut hasher = Xxh3::with_seed(RULES_VERSION.into());
        for file in [STAGES, RESEARCH, BATTLE_SCENE]
            .map(|file| self.data.path(file))
            .into_iter()
            .chain(monsters)
        {
            // Line endings differ between copies of the same rules.
            let contents = self.data.read(&file).unwrap_or_default();
            contents
                .trim_ascii_end()
                .split(|&byte| byte == b'\r')
                .for_each(|part| hasher.update(part));
        }
        format!("{:016x}", hasher.digest())
    }
}
