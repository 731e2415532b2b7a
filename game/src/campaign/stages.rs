//! `campaign/stages.toml`, and turning a stage into a battle's plan.

use super::{Campaign, MONSTERS, Start, text_file::TextFile};
use crate::{
    battle::{Group, Monster, Plan, Wave, Weather},
    files::DataFolder,
    kit::Hitbox,
    scenes,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::executor::block_on,
    resource::{
        model::{Model, ModelResource},
        texture::Texture,
    },
};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::{Path, PathBuf},
};
use toml::Spanned;

/// Of a stage's gold, monsters drop this share, and victory pays the rest.
const DROPPED_SHARE: f32 = 0.7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StagesFile {
    stage: Vec<Stage>,
    endless: Stage,
}

/// One stage. The file's own comments explain each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Shown on its card and as it begins.
    pub name: String,
    /// Shown one after another as it is played.
    #[serde(default)]
    pub hints: Vec<String>,
    /// The weather.
    #[serde(default)]
    pub weather: Weather,
    /// Puts a skull on its card.
    #[serde(default)]
    pub boss: bool,
    /// All the gold that winning it gives.
    pub gold: u32,
    backdrop: Spanned<String>,
    toughness: Spanned<f32>,
    growth: Option<Spanned<f32>>,
    wave_seconds: Spanned<f32>,
    waves: Spanned<Vec<BTreeMap<String, Spanned<u32>>>>,
}

fn monster_file(data: &DataFolder, name: &str) -> PathBuf {
    data.path(MONSTERS).join(format!("{name}.rgs"))
}

fn backdrop_file(data: &DataFolder, name: &str) -> PathBuf {
    data.path(format!("textures/backdrop_{name}.png"))
}

/// The stages, with endless play last.
pub fn read(file: &TextFile, data: &DataFolder) -> Result<Vec<Stage>, String> {
    let StagesFile { stage: mut stages, endless } = file.parse()?;
    stages.push(endless);
    let is_there = |name: &str, path: &Path| !name.contains(['/', '\\']) && data.has(path);
    for (number, stage) in (1..).zip(&stages) {
        let backdrop = backdrop_file(data, stage.backdrop.get_ref());
        file.require(
            is_there(stage.backdrop.get_ref(), &backdrop),
            &stage.backdrop,
            format!("there is no backdrop {}", backdrop.display()),
        )?;
        file.in_range("toughness", *stage.toughness.get_ref(), 0.01..=1e6, &stage.toughness)?;
        file.in_range(
            "wave_seconds",
            *stage.wave_seconds.get_ref(),
            1.0..=600.0,
            &stage.wave_seconds,
        )?;
        file.require(!stage.waves.get_ref().is_empty(), &stage.waves, "a stage needs a wave")?;
        file.require(
            stage.growth.is_some() == (number == stages.len()),
            &stage.toughness,
            "endless play needs a growth, and no other stage has one",
        )?;
        stage.growth.iter().try_for_each(|growth| {
            file.in_range("growth", *growth.get_ref(), 1.0..=10.0, growth)
        })?;
        for (name, count) in stage.waves.get_ref().iter().flatten() {
            let prefab = monster_file(data, name);
            file.require(
                is_there(name, &prefab),
                count,
                format!("unknown monster \"{name}\"; there is no {}", prefab.display()),
            )?;
            file.in_range(name, *count.get_ref() as f32, 1.0..=10_000.0, count)?;
        }
    }
    Ok(stages)
}

impl Stage {
    /// The gold that victory pays, beyond what monsters drop.
    pub fn victory_gold(&self) -> u32 {
        (self.gold as f32 * (1.0 - DROPPED_SHARE)).round() as u32
    }

    /// The names of the monsters in it, each once.
    pub fn monsters(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in self.waves.get_ref().iter().flat_map(BTreeMap::keys) {
            names.extend((!names.contains(&&**name)).then_some(&**name));
        }
        names
    }
}

impl Campaign {
    /// All that a battle starts from, with its monsters and backdrop loaded.
    pub fn plan(&self, start: &Start, resources: &ResourceManager) -> Result<Plan, String> {
        let stage = self.stage(start.stage)?;
        let mut prefabs = BTreeMap::new();
        for (name, count) in stage.waves.get_ref().iter().flatten() {
            if let Entry::Vacant(slot) = prefabs.entry(name) {
                let prefab = load_monster(&monster_file(&self.data, name), resources);
                slot.insert(prefab.map_err(|cause| self.stages_file.fault(count.span(), cause))?);
            }
        }
        let group = |(name, count): (&String, &Spanned<u32>)| Group {
            prefab: prefabs.get(name).cloned(),
            count: *count.get_ref(),
        };
        let waves: Vec<_> = stage
            .waves
            .get_ref()
            .iter()
            .map(|wave| Wave { groups: wave.iter().map(group).collect() })
            .collect();
        let backdrop = backdrop_file(&self.data, stage.backdrop.get_ref());
        let unreadable = |_| {
            self.stages_file
                .fault(stage.backdrop.span(), format!("{} cannot be loaded", backdrop.display()))
        };
        Ok(Plan {
            seed: start.seed,
            wave_gold: stage.gold as f32 * DROPPED_SHARE / waves.len() as f32,
            waves,
            wave_seconds: *stage.wave_seconds.get_ref(),
            toughness: *stage.toughness.get_ref(),
            endless_growth: stage.growth.as_ref().map(|growth| *growth.get_ref()),
            weather: stage.weather,
            backdrop: Some(block_on(resources.request::<Texture>(&backdrop)).map_err(unreadable)?),
            loadout: self.loadout(start),
        })
    }
}

fn load_monster(file: &Path, resources: &ResourceManager) -> Result<ModelResource, String> {
    scenes::parse(&DataFolder::of(resources).read(file)?, resources)
        .map_err(|fault| format!("{}: {fault}", file.display()))?;
    let prefab = block_on(resources.request::<Model>(file))
        .map_err(|_| format!("{} is not a readable Fyrox scene", file.display()))?;
    scenes::wait_for_assets(resources);
    let fault = {
        let model = prefab.data_ref();
        let graph = &model.get_scene().graph;
        let root = &graph[graph.get_root()];
        let is_monster = root.has_script::<Monster>() && root.has_script::<Hitbox>();
        let lacking =
            (!is_monster).then(|| "its root needs a Monster script and a Hitbox script".to_owned());
        lacking.or_else(|| scenes::faults(graph, graph.get_root(), resources).into_iter().next())
    };
    fault.map_or(Ok(prefab), |fault| Err(format!("{}: {fault}", file.display())))
}
