//! Battles for tests: the shipped scene and campaign, with any changes.

use crate::stage::*;
use fyrox::{core::futures::executor::block_on, engine::executor::Executor};
use std::ops::{Deref, DerefMut};
pub use stormbow_game::{
    battle::*,
    campaign::*,
    spectacle::{Options, Spectacle},
};
use stormbow_game::{
    files::DataFolder,
    scenes,
    simulate::{Simulation, headless_engine},
};

pub const BOT: Commander = Commander::Bot;
pub const LIGHTNING: usize = 0;
pub const FIRE: usize = 1;
pub const ICE: usize = 2;
/// Longer than any stage.
pub const TO_THE_END: u64 = 20_000;

pub struct Field {
    pub campaign: Campaign,
    simulation: Simulation,
}

impl Field {
    pub fn new() -> Self {
        Self::on(headless_engine())
    }

    pub fn modded(files: &Mod) -> Self {
        Self::with(headless_engine(), &files.data())
    }

    pub fn on(engine: Executor) -> Self {
        Self::with(engine, &data())
    }

    pub fn with(engine: Executor, data: &DataFolder) -> Self {
        data.serve(&engine.resource_manager);
        Self {
            campaign: Campaign::load(&engine.resource_manager).unwrap(),
            simulation: Simulation::new(engine, Scene::new()),
        }
    }

    pub fn plan(&self, start: &Start) -> Plan {
        self.campaign.plan(start, &self.engine().resource_manager).unwrap()
    }

    /// One wave of these monsters, against a wall that will not fall and these levels of research.
    pub fn drill(&self, monsters: &[(&str, u32)], toughness: f32, levels: &[(&str, u32)]) -> Plan {
        let prefab = |&(name, _): &(&str, u32)| {
            let prefab = self.engine().resource_manager.request(
                DataFolder::of(&self.engine().resource_manager)
                    .path(format!("prefabs/monsters/{name}.rgs")),
            );
            block_on(prefab).unwrap()
        };
        let start = Start {
            stage: 1,
            seed: 1,
            levels: levels.iter().map(|&(id, level)| (id.to_owned(), level)).collect(),
            ..Start::default()
        };
        let mut plan = Plan {
            waves: vec![
                monsters
                    .iter()
                    .enumerate()
                    .map(|(kind, &(_, count))| Group { kind, count, ..Group::default() })
                    .collect(),
            ],
            toughness,
            wave_seconds: 8.0,
            ..self.plan(&start)
        };
        plan.assets.monsters = monsters.iter().map(prefab).collect();
        plan.modifiers.push(StatModifier::times(Stat::Wall, 1000.0));
        plan
    }

    pub fn begin(&mut self, plan: Plan, commander: Commander, settings: &[&str]) {
        let (engine, data) =
            (scenes::parts(self.engine()), DataFolder::of(&self.engine().resource_manager));
        let (file, settings) =
            (data.path("scene.rgs"), settings.iter().map(|setting| setting.parse().unwrap()));
        let mut scene = scenes::open_with(
            &file,
            &data.read(&file).unwrap(),
            &engine,
            &settings.collect::<Vec<_>>(),
        )
        .unwrap();
        Battle::start(&mut scene.graph, plan, commander).unwrap();
        self.restart(scene);
    }

    pub fn play(&mut self, plan: Plan, commander: Commander, settings: &[&str]) -> &Battle {
        self.begin(plan, commander, settings);
        self.fight(TO_THE_END);
        self.now()
    }

    pub fn campaign_by_the_bot(
        &mut self,
        seed: u64,
        last_shopping_stage: u32,
    ) -> Vec<stormbow_game::simulate::Attempts> {
        stormbow_game::simulate::play_campaign(
            &mut self.simulation,
            &self.campaign,
            seed,
            last_shopping_stage,
        )
        .unwrap()
    }

    pub fn run_by(&mut self, run: Run, picks: Picks, commander: Commander) -> Run {
        let campaign = &self.campaign;
        let fight = |simulation: &mut Simulation, start: &Start| {
            simulation.play_battle(start, commander.clone(), campaign)
        };
        self.simulation.play_run(run, picks, campaign, fight).unwrap()
    }

    pub fn now(&self) -> &Battle {
        self.battle().unwrap()
    }

    pub fn order(&mut self, action: Action) {
        Battle::of_mut(&mut self.scene_mut().graph).unwrap().order(action);
    }

    pub fn hold(&mut self, point: Point) {
        self.command(Command::Aim(point));
        self.command(Command::Press);
    }

    /// The middle of each living monster, oldest first.
    pub fn monsters(&self) -> Vec<Point> {
        let targets = Arena::of(&self.scene().graph).unwrap().targets().all();
        targets.iter().filter(|target| target.team == 1).map(|target| target.centre).collect()
    }

    pub fn damage(&self, name: &str) -> f64 {
        let (source, _) =
            self.now().plan().unwrap().named_sources().find(|&(_, own)| own == name).unwrap();
        self.now().tally().damage_by(source)
    }

    /// What the wall has lost.
    pub fn harm(&self) -> f32 {
        self.now().wall().1 - self.now().wall().0
    }
}

impl Deref for Field {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.simulation
    }
}

impl DerefMut for Field {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}
