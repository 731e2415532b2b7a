//! The campaign: what its files say, the plan of each battle, and what a player keeps.

mod catalogue;
mod keymap;
mod lint;
mod loadout;
mod planner;
mod preferences;
mod profile;
mod replay;
mod report;
mod run;
mod shopper;
mod stages;
mod store;
mod text_file;
mod titles;
mod waves;
mod world;

pub use catalogue::{
    Boon, Bow, Branch, Challenge, Difficulty, Family, Finale, Honour, Icon, Land, Levels, Research,
    Spell, Weather,
};
pub use keymap::{Binding, Control, Keymap};
pub use lint::check;
pub use preferences::Preferences;
pub use profile::{Profile, Reward};
pub use replay::{Replay, Start, Variant};
pub use report::Report;
pub use run::{Picks, Run, RunKind};
pub use stages::Stage;
pub use store::{Disk, Opened, Storage, Store};
pub use titles::capitalised;
pub use world::{MapPage, Novelty, World};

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

    /// What can be picked in a run.
    pub fn boons(&self) -> &[Boon] {
        &self.catalogue.boons
    }

    /// A boon by its id.
    pub fn boon(&self, id: &str) -> Option<&Boon> {
        self.catalogue.boon(id)
    }

    /// A boon's family.
    pub fn family(&self, boon: &Boon) -> Option<&Family> {
        self.catalogue.family(boon.family.as_ref()?)
    }

    /// What can be earned in a storm run.
    pub fn honours(&self) -> &[Honour] {
        &self.catalogue.honours
    }

    /// A storm run's, from the easiest.
    pub fn difficulties(&self) -> &[Difficulty] {
        &self.catalogue.difficulties
    }

    /// The waves of a storm run.
    pub fn storm_waves(&self) -> u32 {
        self.catalogue.acts.iter().map(catalogue::Act::waves).sum()
    }

    /// The stage that must be won before a storm run.
    pub fn storm_opens_after(&self) -> u32 {
        self.catalogue.run.after_stage.min(self.endless() - 1)
    }

    /// The kind of run that a battle is a wave of, if any.
    pub fn run_kind(&self, start: &Start) -> Option<RunKind> {
        let is_endless = start.stage == self.endless() && start.variant == Variant::Usual;
        let endless = is_endless.then_some(RunKind::Endless);
        if start.difficulty > 0 { Some(RunKind::Storm) } else { endless }
    }

    /// Fails unless it has a start's stage, or its wave and difficulty.
    pub fn check_start(&self, start: &Start) -> Result<(), String> {
        match start.difficulty {
            0 => self.stage(start.stage).map(drop),
            _ => run::Draw::of(start, &self.catalogue).map(drop),
        }
    }

    /// Fails unless it has a stage, and that has a wave, counted from 1.
    pub fn check_wave(&self, stage: u32, wave: u32) -> Result<(), String> {
        let waves = self.stage(stage)?.waves.get_ref().len() as u32;
        let missing = || format!("stage {stage} has no wave {wave}; it has {waves}");
        (wave <= waves).then_some(()).ok_or_else(missing)
    }

    /// A battle's weather.
    pub fn weather(&self, start: &Start) -> Option<&Weather> {
        match start.difficulty {
            _ if start.variant == Variant::Practice => None,
            0 => self.catalogue.weather(self.stage(start.stage).ok()?.weather.as_ref()?.get_ref()),
            _ => run::Draw::of(start, &self.catalogue).ok()?.weather,
        }
    }

    /// Its lands, its story and its monsters.
    pub fn world(&self) -> World<'_> {
        World(self)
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

    /// The start of a stage for one who has won each earlier stage once, and shopped like the bot.
    pub fn expected_start(&self, stage: u32, seed: u64) -> Start {
        shopper::profile_before(stage, 1, None, self).start(self, stage, seed)
    }

    /// Starts of a stage for a spread of builds: each open bow, with shopping that is even or that
    /// favours a branch, after three stars in each earlier stage. Each is there with three seeds
    /// in a row.
    pub fn likely_starts(&self, stage: u32) -> Vec<Start> {
        let mut starts = Vec::new();
        for favourite in [None, Some(Branch::Bow), Some(Branch::Magic), Some(Branch::Defence)] {
            let profile = shopper::profile_before(stage, 3, favourite, self);
            for bow in self.bows().iter().filter(|bow| bow.from_stage <= stage) {
                for _ in 0..3 {
                    let start = profile.start(self, stage, starts.len() as u64 + 1);
                    starts.push(Start { bow: bow.id().to_owned(), ..start });
                }
            }
        }
        starts
    }

    /// All that a battle starts from, with its prefabs and pictures loaded.
    pub fn plan(&self, start: &Start, resources: &ResourceManager) -> Result<Plan, String> {
        planner::Planner::new(self, resources).plan(start)
    }

    /// The same, against a few of the monster in a prefab's file.
    pub fn parade(
        &self,
        start: &Start,
        monster: &std::path::Path,
        resources: &ResourceManager,
    ) -> Result<Plan, String> {
        planner::Planner::new(self, resources).parade(start, monster)
    }

    /// Starts a battle in a scene that has just been opened.
    pub fn begin(
        &self,
        scene: &mut Scene,
        start: &Start,
        commander: Commander,
        resources: &ResourceManager,
    ) -> Result<(), String> {
        Battle::start(&mut scene.graph, self.plan(start, resources)?, commander)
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
