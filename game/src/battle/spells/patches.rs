//! Burning ground, and puddles.

use super::Conductor;
use crate::{
    battle::{Enemy, Source, Tally},
    kit::Point,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With more patches than this, the oldest go early.
const MOST_PATCHES: usize = 100;
/// What a patch does to a monster lasts this long once it has left.
const CLINGING_SECONDS: f32 = 0.1;

/// What lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PatchKind {
    /// It does its amount of damage each second.
    Fire,
    /// It conducts, and takes its amount of a monster's speed, in percent.
    Water,
}

/// A circle of fire or water.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Patch {
    /// Which it is.
    pub kind: PatchKind,
    /// Its middle.
    pub centre: Point,
    /// In units.
    pub radius: f32,
    /// Its kind says of what.
    pub amount: f32,
    /// Until it is gone.
    pub seconds_left: f32,
    /// What its damage counts as.
    pub source: Source,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Patches(pub VecDeque<Patch>);

impl Patches {
    /// Only a spell's piles up. Any other renews the like of it that lies there already.
    pub fn lay(&mut self, patch: Patch, piles_up: bool) {
        let is_alike = |old: &&mut Patch| {
            (old.kind, old.source) == (patch.kind, patch.source)
                && (old.centre - patch.centre).norm() < old.radius
        };
        if let Some(old) = self.0.iter_mut().filter(|_| !piles_up).find(is_alike) {
            return old.seconds_left = old.seconds_left.max(patch.seconds_left);
        } else if self.0.len() == MOST_PATCHES {
            self.0.pop_front();
        }
        self.0.push_back(patch);
    }

    pub fn pass(&mut self, seconds: f32, enemies: &mut [Enemy], tally: &mut Tally) {
        self.0.retain_mut(|patch| {
            let Patch { kind, centre, radius, amount, source, .. } = *patch;
            let stands_in =
                |enemy: &&mut Enemy| !enemy.traits.flies && enemy.is_within(centre, radius);
            for enemy in enemies.iter_mut().filter(stands_in) {
                match kind {
                    PatchKind::Fire => {
                        enemy.hurt(amount * seconds, source, tally);
                        enemy.burning.catch(0.0, CLINGING_SECONDS, source);
                    }
                    PatchKind::Water => enemy.slow(amount, CLINGING_SECONDS),
                }
            }
            patch.seconds_left -= seconds;
            patch.seconds_left > 0.0
        });
    }

    pub fn conductors(&self) -> impl Iterator<Item = Conductor> {
        let puddles = self.0.iter().filter(|patch| patch.kind == PatchKind::Water);
        puddles.map(|puddle| Conductor { point: puddle.centre, radius: puddle.radius })
    }
}
