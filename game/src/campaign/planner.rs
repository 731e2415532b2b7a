//! Turning a stage and what the defender brings into a battle's plan, with its assets loaded.

use super::{
    Campaign, Stage, Start, Variant,
    catalogue::RuleSet,
    loadout::loadout,
    run::Draw,
    stages::{DROPPED_SHARE, backdrop_file, monster_file},
    waves::WaveEntry,
};
use crate::{
    battle::{Effect, EffectKind, Group, Monster, Plan, SpellPlan, SpellStat, Stat, Trigger, Wave},
    job::wait_for,
    kit::{Weapon, engine::*},
    scenes,
};
use fyrox::{
    asset::manager::ResourceManager,
    resource::{
        model::{Model, ModelResource},
        texture::TextureResource,
    },
};
use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
};
use toml::Spanned;

/// Endless play grows no tougher than this.
const MOST_TOUGHNESS: f32 = 1e12;

/// Loads each prefab once, however often it is named.
pub struct Planner<'a> {
    campaign: &'a Campaign,
    resources: &'a ResourceManager,
    pub plan: Plan,
    kinds: BTreeMap<PathBuf, usize>,
    /// The monsters that are being loaded, each named by the one before.
    trail: Vec<usize>,
}

impl<'a> Planner<'a> {
    pub fn new(campaign: &'a Campaign, resources: &'a ResourceManager) -> Self {
        Self {
            campaign,
            resources,
            plan: Plan::default(),
            kinds: BTreeMap::new(),
            trail: Vec::new(),
        }
    }

    pub fn plan(mut self, start: &Start) -> Result<Plan, String> {
        let (campaign, bow) = (self.campaign, self.campaign.bow(&start.bow));
        let (mut rules, levels) = loadout(start, campaign);
        let levels = &levels;
        if let Some(weather) = campaign.weather(start) {
            rules.extend(&weather.rules);
            self.plan.assets.sky = weather.sky;
        }
        for (index, spell) in campaign.spells().iter().enumerate() {
            let card = campaign
                .research()
                .iter()
                .find(|card| card.raises == Stat::Spell(index, SpellStat::Strength));
            let tier = card.map_or(1, |card| card.tier(levels));
            let known = spell.rules.effects.iter().filter(|_| tier > 0);
            let (cast, others): (Vec<_>, Vec<_>) =
                known.partition(|effect| effect.on == Trigger::Cast);
            rules.effects.extend(others);
            let ([mana, cooldown_seconds, radius, radius_per_tier], effects) =
                (spell.numbers(), self.adopt(&cast)?);
            let id = spell.id().to_owned();
            self.plan.spells.push(SpellPlan {
                id,
                tier,
                mana,
                cooldown_seconds,
                radius,
                radius_per_tier,
                effects,
            });
        }
        let RuleSet { modifiers, effects } = rules;
        let effects = self.adopt(&effects)?;
        if start.difficulty > 0 { self.storm_wave(start) } else { self.stage(start) }?;
        self.plan.assets.bow_frame = bow.frame();
        if let Some(picture) = &bow.picture {
            let picture = self.texture(&campaign.data.path(picture.get_ref()));
            self.plan.assets.bow_picture =
                Some(picture.map_err(|cause| format!("{}{cause}", bow.at))?);
        }
        Ok(Plan {
            // No two waves of a run have the same luck.
            seed: start.seed ^ u64::from(start.wave) << 40,
            wall_lost: start.wall_lost,
            modifiers,
            effects,
            sources: campaign.catalogue.names.sources.clone(),
            ..self.plan
        })
    }

    /// The same, with a few of one monster in place of the stage's waves.
    pub fn parade(mut self, start: &Start, monster: &Path) -> Result<Plan, String> {
        let kind = self.kind(monster)?;
        let is_boss = {
            let prefab = self.plan.assets.monsters[kind].data_ref();
            let graph = &prefab.get_scene().graph;
            script(graph, graph.get_root()).is_some_and(Monster::is_boss)
        };
        let wave = |&count| {
            vec![Group { kind, count, lane: (count == 1).then_some(0.5), ..Group::default() }]
        };
        let waves = if is_boss { &[1][..] } else { &[1, 3, 8] }.iter().map(wave).collect();
        Ok(Plan { waves, ..self.plan(start)? })
    }

    fn stage(&mut self, start: &Start) -> Result<(), String> {
        let stage = self.campaign.stage(start.stage)?;
        let waves = &stage.waves.get_ref()[..];
        self.plan.wave_gold = stage.gold as f32 * DROPPED_SHARE / waves.len() as f32;
        self.plan.wave_seconds = *stage.wave_seconds.get_ref();
        self.plan.assets.backdrop = Some(self.backdrop(stage)?);
        if start.variant == Variant::Practice {
            let range =
                self.campaign.catalogue.practices.last().ok_or("there is no practice range")?;
            (self.plan.toughness, self.plan.wave_seconds) = (1.0, 0.0);
            self.plan.waves = vec![self.wave(range.targets.get_ref(), 1.0, |_, cause| cause)?];
            return Ok(());
        }
        let (growth, waves) = match &stage.growth {
            Some(growth) => {
                let turn = start.wave as usize % waves.len();
                (libm::powf(*growth.get_ref(), start.wave as f32), &waves[turn..=turn])
            }
            None => (1.0, waves),
        };
        self.plan.toughness = (stage.toughness.get_ref() * growth).min(MOST_TOUGHNESS);
        self.plan.waves = self.waves(waves)?;
        Ok(())
    }

    fn storm_wave(&mut self, start: &Start) -> Result<(), String> {
        let catalogue = &self.campaign.catalogue;
        let Draw { leg, surges, elites, toughness, crowd, .. } = Draw::of(start, catalogue)?;
        let backdrop = backdrop_file(&self.campaign.data, leg.act.backdrop.get_ref())?;
        self.plan.assets.backdrop = Some(self.texture(&backdrop)?);
        (self.plan.toughness, self.plan.wave_seconds) = (toughness, catalogue.run.surge_seconds);
        let waves = surges.iter().map(|surge| self.wave(surge, crowd, |_, cause| cause));
        let mut waves = waves.collect::<Result<Vec<_>, _>>()?;
        if leg.has_boss() {
            waves[0] = self.wave(leg.act.boss.get_ref(), 1.0, |_, cause| cause)?;
        }
        for (monster, elite, surge) in elites {
            let (kind, elite) = (self.monster(monster)?, &catalogue.elites[elite]);
            let effects = self.adopt(&elite.rules.effects)?;
            let number = Some(self.plan.elites.len());
            waves[surge].push(Group { kind, count: 1, elite: number, ..Group::default() });
            self.plan.elites.push(elite.with(effects));
        }
        self.plan.waves = waves;
        Ok(())
    }

    /// Some of a stage's.
    pub fn waves(&mut self, waves: &[Spanned<WaveEntry>]) -> Result<Vec<Wave>, String> {
        let file = &self.campaign.stages_file;
        let fault = |span, cause| file.fault(span, cause);
        waves.iter().map(|wave| self.wave(wave.get_ref(), 1.0, fault)).collect()
    }

    pub fn wave(
        &mut self,
        entry: &WaveEntry,
        crowd: f32,
        fault: impl Fn(Range<usize>, String) -> String,
    ) -> Result<Wave, String> {
        let mut wave = Vec::new();
        for (name, groups) in entry {
            let kind = self.monster(name).map_err(|cause| fault(groups.span(), cause))?;
            wave.extend(groups.get_ref().of_kind(kind, crowd));
        }
        Ok(wave)
    }

    pub fn backdrop(&self, stage: &Stage) -> Result<TextureResource, String> {
        let backdrop = backdrop_file(&self.campaign.data, stage.backdrop.get_ref())
            .and_then(|file| self.texture(&file));
        backdrop.map_err(|cause| self.campaign.stages_file.fault(stage.backdrop.span(), cause))
    }

    pub fn texture(&self, file: &Path) -> Result<TextureResource, String> {
        let texture = self.resources.try_request(file).and_then(|texture| wait_for(texture)?.ok());
        texture.ok_or_else(|| format!("{} cannot be loaded as a picture", file.display()))
    }

    /// The same effects, with the monsters and the weapons that they name loaded into the plan.
    pub fn adopt(&mut self, effects: &[Effect]) -> Result<Vec<Effect>, String> {
        let prefabs = &self.campaign.catalogue.names.prefabs;
        let adopt = |&effect: &Effect| {
            let (EffectKind::Summon(named) | EffectKind::Shoot(Some(named))) = effect.kind else {
                return Ok(effect);
            };
            let (name, at) = &prefabs[named];
            let kind = match effect.kind {
                EffectKind::Summon(_) => self.monster(name).map(EffectKind::Summon),
                _ => self.weapon(name, &effect).map(|weapon| EffectKind::Shoot(Some(weapon))),
            };
            Ok(Effect { kind: kind.map_err(|cause| format!("{at}{cause}"))?, ..effect })
        };
        effects.iter().map(adopt).collect()
    }

    pub fn monster(&mut self, name: &str) -> Result<usize, String> {
        self.kind(&monster_file(&self.campaign.data, name)?)
    }

    /// A monster's place in the plan. All that it summons or splits into is loaded too.
    fn kind(&mut self, file: &Path) -> Result<usize, String> {
        if let Some(&kind) = self.kinds.get(file) {
            let endless = || {
                format!(
                    "it leads back to {}; a monster cannot summon or split into itself",
                    file.display()
                )
            };
            return if self.trail.contains(&kind) { Err(endless()) } else { Ok(kind) };
        }
        let (prefab, kind) = (self.prefab(file)?, self.plan.assets.monsters.len());
        if !Monster::is_root_of(&prefab) {
            return Err(format!(
                "{}: its root needs a Monster script and a Hitbox script",
                file.display()
            ));
        }
        let young = {
            let model = prefab.data_ref();
            let graph = &model.get_scene().graph;
            script(graph, graph.get_root()).map(|monster: &Monster| {
                let summons = monster.specials().map(|special| &special.summons);
                summons
                    .chain([&monster.splits_into])
                    .map(|young| (**young).clone())
                    .collect::<Vec<_>>()
            })
        };
        self.kinds.insert(file.to_owned(), kind);
        self.plan.assets.monsters.push(prefab);
        self.plan.monster_effects.push(Vec::new());
        let name = file.file_stem().and_then(|name| name.to_str()).unwrap_or_default();
        self.plan.monster_names.push(name.to_owned());
        self.trail.push(kind);
        for young in young.into_iter().flatten().flatten().filter(Monster::is_root_of) {
            self.resources
                .resource_path(young.as_ref())
                .map(|file| self.kind(&file))
                .transpose()?;
        }
        if let Some(rules) = self.campaign.catalogue.monsters.get(name) {
            self.plan.monster_effects[kind] = self.adopt(&rules.effects)?;
        }
        self.trail.pop();
        Ok(kind)
    }

    fn weapon(&mut self, name: &str, effect: &Effect) -> Result<usize, String> {
        let prefab = self.prefab(&self.campaign.data.path(name))?;
        if !prefab
            .data_ref()
            .get_scene()
            .graph
            .linear_iter()
            .any(|node| node.has_script::<Weapon>())
        {
            return Err(format!("{name} has no node with a Weapon script"));
        }
        self.plan.assets.weapons.push(prefab);
        self.plan.weapon_sources.push(effect.source);
        Ok(self.plan.weapon_sources.len() - 1)
    }

    fn prefab(&self, file: &Path) -> Result<ModelResource, String> {
        let named =
            |fault: String| format!("{}: {fault}", self.campaign.data.origin(file).display());
        scenes::parse(&self.campaign.data.read(file)?, self.resources).map_err(named)?;
        let prefab =
            self.resources.try_request::<Model>(file).and_then(|prefab| wait_for(prefab)?.ok());
        let prefab = prefab.ok_or_else(|| named("it is not a readable Fyrox scene".to_owned()))?;
        scenes::wait_for_assets(self.resources);
        let fault = {
            let model = prefab.data_ref();
            let graph = &model.get_scene().graph;
            scenes::faults(graph, graph.get_root(), self.resources).into_iter().next()
        };
        fault.map_or(Ok(prefab), |fault| Err(named(fault)))
    }
}
