//! One kind of monster, as its prefab has it now.

use super::Monster;
use crate::{
    battle::{Amount, Effect, EffectKind, Trigger},
    kit::{Point, engine::Color},
};

/// All that the battle needs of a monster's prefab.
#[derive(Clone, Debug, Default)]
pub struct Kind {
    /// Its script.
    pub monster: Monster,
    /// From the middle of its picture to the middle of its hit box.
    pub offset: Point,
    /// Of a circle about as large as that box.
    pub radius: f32,
    /// Of its picture.
    pub half_width: f32,
    /// Its picture's colour.
    pub color: Color,
    /// Where its row of frames starts in the texture.
    pub first_frame_x: f32,
    /// The kind that each of its specials summons.
    pub summons: Vec<Option<usize>>,
    /// The kind that it splits into.
    pub splits_into: Option<usize>,
}

impl Kind {
    /// The effects that its script's fields stand for, in a phase counted from 0, and in one special's turn.
    pub(crate) fn effects(&self, phase: u32, turn: usize) -> impl Iterator<Item = Effect> {
        let (monster, special) = (&self.monster, self.monster.special(turn));
        let summons = self.summons.get(turn).copied().flatten();
        let summon = |on, kind: Option<usize>, count: u32| {
            Some(Effect::new(on, EffectKind::Summon(kind?), count as f32))
        };
        let throw = special
            .weapon
            .is_some()
            .then(|| Effect::new(Trigger::Cast, EffectKind::Shoot(None), 1.0));
        let heal = Effect {
            radius: Some(Amount::Fixed(*special.heal_reach)),
            ..Effect::new(Trigger::Cast, EffectKind::Heal, *special.heals)
        };
        let brood = summon(Trigger::Cast, summons, *special.summoned * (phase + 1));
        let split = summon(Trigger::Kill, self.splits_into, *monster.splits);
        [throw, brood, Some(heal), split].into_iter().flatten()
    }
}
