//! What a designer asks to try at once: a scene, a prefab or a stage.

use super::{Attempt, Mode, Play, Session, World, timeline};
use crate::{
    battle::{Battle, Commander, Monster},
    campaign::{Campaign, Start},
    files::DataFolder,
    kit::engine::*,
    scenes::{self, BATTLE_SCENE},
};
use fyrox::{plugin::PluginRegistrationContext, scene::camera::Camera};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// What is played in place of the title. Nothing of it is saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect)]
#[visit(optional)]
pub struct Trial {
    /// The file of a scene or of a prefab, if not the battle's.
    pub file: Option<PathBuf>,
    /// A battle's stage, if not the one that its scene names.
    pub stage: Option<u32>,
    /// The wave that it starts at, from 1. The bot fights those before.
    pub wave: Option<u32>,
    /// The bot defends the wall throughout.
    pub bot: bool,
}

impl Trial {
    /// Whether it names anything to play.
    pub fn is_wanted(&self) -> bool {
        *self != Self::default()
    }

    /// Its scene, and the prefab of the monster that is fought there if it names one.
    pub(super) fn open(
        &self,
        engine: &PluginRegistrationContext,
    ) -> Result<(Scene, Option<PathBuf>), String> {
        let battle = || scenes::open_shipped(BATTLE_SCENE, engine);
        let Some(file) = &self.file else { return Ok((battle()?, None)) };
        let scene = scenes::open_file(file, engine)?;
        let graph = &scene.graph;
        let has_camera = graph.linear_iter().any(|node| node.cast::<Camera>().is_some());
        match DataFolder::of(engine.resource_manager).own_path(file).filter(|_| !has_camera) {
            None => Ok((scene, None)),
            Some(prefab) if script::<Monster>(graph, graph.get_root()).is_some() => {
                Ok((battle()?, Some(prefab)))
            }
            Some(prefab) => Ok((scenes::on_the_range(&prefab, engine)?, None)),
        }
    }

    /// That scene, with its battle started.
    pub(super) fn open_battle(
        &self,
        start: &Start,
        commander: Commander,
        campaign: &Campaign,
        engine: &PluginRegistrationContext,
    ) -> Result<Scene, String> {
        let ((mut scene, monster), resources) = (self.open(engine)?, engine.resource_manager);
        let plan = match monster {
            Some(monster) => campaign.parade(start, &monster, resources),
            None => campaign.plan(start, resources),
        };
        Battle::start(&mut scene.graph, plan?, commander)?;
        Ok(scene)
    }
}

/// Plays the trial from its start.
pub fn begin(session: &mut Session, play: &mut Play, world: &mut World) -> Result<(), String> {
    let (scene, monster) = play.trial.open(&world.engine)?;
    let Some(battle) = Battle::of(&scene.graph) else {
        session.show(scene, None, play, world);
        return Ok(());
    };
    let name = monster.as_deref().and_then(Path::file_stem);
    let mut met = session.campaign.world().bestiary().into_iter();
    let home = met.find(|&(other, _)| name.is_some_and(|name| name == other));
    let stage = play.trial.stage.or(home.map(|(_, stage)| stage)).unwrap_or(*battle.trial_stage);
    let attempt = Attempt::new(session.campaign.expected_start(stage, 1), Mode::Trial);
    let commander = if play.trial.bot { Commander::Bot } else { Commander::Player };
    session.open_battle(attempt, commander, play, world)?;
    if let Some(wave) = play.trial.wave.filter(|&wave| wave > 1) {
        let waves = timeline::span(play, world.graph()).waves;
        play.timeline.sought = waves.get(wave as usize - 1).copied();
        let missing = || format!("This battle has no wave {wave}; it has {}.", waves.len());
        session.messages.extend(play.timeline.sought.is_none().then(missing));
    }
    Ok(())
}
