//! Turning a stage and what the defender brings into a battle's plan, with its assets loaded.

use super::{
    Campaign, Stage, Start,
    catalogue::RuleSet,
    stages::{DROPPED_SHARE, backdrop_file, monster_file},
};
use crate::{
    battle::{Effect, EffectKind, Group, Monster, Plan, SpellPlan, SpellStat, Stat, Trigger},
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
    path::{Path, PathBuf},
};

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
        let (campaign, levels) = (self.campaign, &start.levels);
        let (stage, bow, mut rules) = (
            campaign.stage(start.stage)?,
            campaign.bow(&start.bow),
            campaign.catalogue.always.clone(),
        );
        for card in campaign.research() {
            rules.modifiers.push(card.modifier(levels));
            if card.tier(levels) > 0 {
                rules.extend(&card.rules);
            }
        }
        rules.extend(&bow.rules);
        if let Some(weather) = campaign.weather(stage) {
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
        let (effects, waves) = (self.adopt(&effects)?, self.waves(stage)?);
        self.plan.assets.backdrop = Some(self.backdrop(stage)?);
        self.plan.assets.bow_frame = bow.frame();
        if let Some(picture) = &bow.picture {
            let picture = self.texture(&campaign.data.path(picture.get_ref()));
            self.plan.assets.bow_picture =
                Some(picture.map_err(|cause| format!("{}{cause}", bow.at))?);
        }
        Ok(Plan {
            seed: start.seed,
            wave_gold: stage.gold as f32 * DROPPED_SHARE / waves.len() as f32,
            waves,
            wave_seconds: *stage.wave_seconds.get_ref(),
            toughness: *stage.toughness.get_ref(),
            endless_growth: stage.growth.as_ref().map(|growth| *growth.get_ref()),
            modifiers,
            effects,
            sources: campaign.catalogue.names.sources.clone(),
            ..self.plan
        })
    }

    pub fn waves(&mut self, stage: &Stage) -> Result<Vec<Vec<Group>>, String> {
        let file = &self.campaign.stages_file;
        let mut waves = Vec::new();
        for wave in stage.waves.get_ref() {
            let groups = wave.get_ref().iter().map(|(name, count)| {
                let kind = self.monster(name).map_err(|cause| file.fault(count.span(), cause))?;
                Ok(Group { kind, count: count.get_ref().0 })
            });
            waves.push(groups.collect::<Result<_, String>>()?);
        }
        Ok(waves)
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
                [(*monster.special.summons).clone(), (*monster.splits_into).clone()]
            })
        };
        self.kinds.insert(file.to_owned(), kind);
        self.plan.assets.monsters.push(prefab);
        self.plan.monster_effects.push(Vec::new());
        self.trail.push(kind);
        for young in young.into_iter().flatten().flatten().filter(Monster::is_root_of) {
            self.resources
                .resource_path(young.as_ref())
                .map(|file| self.kind(&file))
                .transpose()?;
        }
        let name = file.file_stem().and_then(|name| name.to_str()).unwrap_or_default();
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
