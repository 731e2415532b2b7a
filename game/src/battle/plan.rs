//! All that a battle starts from.

use super::{Effect, Elite, Enemy, Source, StatModifier, TICK_SECONDS, waves::OPENING_SECONDS};
use crate::{carry, kit::engine::*};
use fyrox::resource::{model::ModelResource, texture::TextureResource};
use serde::{Deserialize, Serialize};

/// The start of a battle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    /// Decides where and when monsters come, and which hits are critical.
    pub seed: u64,
    /// In order.
    pub waves: Vec<Wave>,
    /// From the start of one wave to the next.
    pub wave_seconds: f32,
    /// Multiplies each monster's health.
    pub toughness: f32,
    /// The share of the wall that earlier battles of a run have taken.
    pub wall_lost: f32,
    /// Gold that one wave's monsters drop between them.
    pub wave_gold: f32,
    /// Those of the research, the bow, the boons and the weather.
    pub modifiers: Vec<StatModifier>,
    /// Likewise.
    pub effects: Vec<Effect>,
    /// Every spell, known or not. An order names one by its place here.
    pub spells: Vec<SpellPlan>,
    /// For each of the assets' monsters, the effects that it has beyond its prefab's.
    pub monster_effects: Vec<Vec<Effect>>,
    /// For each of them, the name of its file.
    pub monster_names: Vec<String>,
    /// The traits that its elites have.
    pub elites: Vec<Elite>,
    /// For each of the assets' weapons, what its damage counts as.
    pub weapon_sources: Vec<Source>,
    /// The name of each [`Source`] that is not built in.
    pub sources: Vec<String>,
    /// Its prefabs and looks.
    #[serde(skip)]
    pub assets: Assets,
}

/// Monsters that are announced together.
pub type Wave = Vec<Group>;

/// Some monsters of one kind.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// A place in [`Assets::monsters`].
    pub kind: usize,
    /// How many.
    pub count: u32,
    /// A place in [`Plan::elites`], if they have a trait.
    pub elite: Option<usize>,
    /// Multiplies their health, but not that of any that they summon.
    pub health: Option<f32>,
    /// How they are arranged.
    pub formation: Formation,
    /// Its middle, from 0 at the far edge of the ground to 1 at the near one. With none, chance
    /// decides.
    pub lane: Option<f32>,
    /// They rise out of the ground, this share of the way from the wall to the field's edge.
    pub from: Option<f32>,
    /// From the wave's start to the first of them.
    pub at_seconds: f32,
    /// From the first to the last, if not what is usual for the formation.
    pub over_seconds: Option<f32>,
}

/// How a group is arranged as it comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    /// In their kind's packs, here and there.
    #[default]
    Scatter,
    /// One behind another.
    Column,
    /// In ranks, side by side.
    Line,
    /// A point, and then wider and wider.
    Wedge,
    /// Close together.
    Clump,
    /// In a column that winds from side to side.
    Snake,
    /// In two columns, along the edges of the ground.
    Pincer,
}

/// One spell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpellPlan {
    /// Its name in the `Battle` script's list of spells.
    pub id: String,
    /// From 1; 0 if it is not known.
    pub tier: u32,
    /// These four replace the scene's.
    pub mana: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub cooldown_seconds: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub radius: Option<f32>,
    /// See [`Spell`](super::Spell).
    pub radius_per_tier: Option<f32>,
    /// What a cast does.
    pub effects: Vec<Effect>,
}

/// What a plan has loaded, and how its battle looks.
#[derive(Clone, Debug, Default, Visit)]
pub struct Assets {
    /// The root of each has a [`Monster`](super::Monster) script.
    pub monsters: Vec<ModelResource>,
    /// Each has a `Weapon` that effects fire.
    pub weapons: Vec<ModelResource>,
    /// Replaces the scene's backdrop.
    pub backdrop: Option<TextureResource>,
    /// Replaces the bow's texture, and has one bow across.
    pub bow_picture: Option<TextureResource>,
    /// Otherwise, the bow's place across the scene's texture.
    pub bow_frame: u8,
    /// What falls or blows across the field.
    pub sky: Sky,
}

/// How the weather looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sky {
    /// Drifting embers.
    #[default]
    Calm,
    /// Rain.
    Rain,
    /// Streaks of wind, and racing clouds.
    Gale,
    /// Rising sparks.
    Surge,
}

impl Visit for Sky {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        carry::by_name(self, name, visitor)
    }
}

impl Visit for Plan {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        carry::by_name(self, "Rules", &mut region)?;
        self.assets.visit("Assets", &mut region)
    }
}

impl Plan {
    /// The tick at which each wave begins, unless a full field holds it back, and last the one at
    /// which another would.
    pub fn wave_ticks(&self) -> impl Iterator<Item = u32> {
        let ends = self.waves.iter().scan(OPENING_SECONDS, |end, wave| {
            let lasts = |group: &Group| group.at_seconds + group.over_seconds.unwrap_or_default();
            *end += wave.iter().map(lasts).fold(self.wave_seconds, f32::max);
            Some(*end)
        });
        [OPENING_SECONDS]
            .into_iter()
            .chain(ends)
            .map(|seconds| (seconds / TICK_SECONDS).round() as u32)
    }

    /// A monster's trait, which changes nothing unless it is an elite.
    pub fn elite(&self, enemy: &Enemy) -> &Elite {
        enemy.elite.map_or(Elite::NONE, |elite| &self.elites[elite])
    }

    /// The effects that a monster has beyond its prefab's.
    pub(super) fn effects_of<'a>(
        &'a self,
        enemy: &Enemy,
    ) -> impl Iterator<Item = &'a Effect> + use<'a> {
        let of_its_kind = self.monster_effects.get(enemy.kind).into_iter().flatten();
        of_its_kind.chain(&self.elite(enemy).effects)
    }

    /// Every source of damage, and its name.
    pub fn named_sources(&self) -> impl Iterator<Item = (Source, &str)> {
        let named =
            self.sources.iter().enumerate().map(|(index, name)| (Source::named(index), &**name));
        Source::BUILT_IN.into_iter().chain(named)
    }
}
