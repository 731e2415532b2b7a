//! A weapon's BulletML file. The pool runs the pattern; the weapon starts it and guides it.

use super::Weapon;
use crate::{
    BulletPool, PIXELS_PER_UNIT, Point,
    bullets::{Emitter, Run},
    chance, direction,
    engine::*,
    patterns::Compiled,
};
use rand::RngExt;
use std::cell::RefCell;

/// The most patterns that run at once in one pool.
const MOST_RUNS: usize = 10_000;

#[derive(Default, Visit)]
pub struct PatternFile {
    /// With the rank that it was last fired at, since a fault may be that rank's alone.
    #[visit(skip)]
    compiled: RefCell<Option<(Compiled, f32)>>,
    /// What every `$rand` is, in place of chance.
    pub rand: Option<f64>,
}

/// Where a weapon fires from.
#[derive(Clone, Copy)]
pub struct Stance {
    pub origin: Point,
    /// The way that it faces at rest, in the world.
    pub facing_degrees: f32,
    pub aim_degrees: f32,
    /// The point that it aims at, if it is not just a direction.
    pub target: Option<Point>,
}

impl PatternFile {
    /// A weapon's pattern as its file is now, if it has one that has loaded.
    pub fn compiled(&self, weapon: &Weapon) -> Option<Compiled> {
        let mut resource = weapon.bulletml.as_ref()?.state();
        let (file, mut compiled) = (resource.data()?, self.compiled.borrow_mut());
        compiled.take_if(|(old, rank)| {
            old.hash() != file.hash || *rank != *weapon.rank && old.fault().is_some()
        });
        let (pattern, rank) = compiled.get_or_insert_with(|| (Compiled::new(file.clone()), 0.0));
        *rank = *weapon.rank;
        Some(pattern.clone())
    }

    fn emitter(&self, weapon: &Weapon, stance: Stance, seed: u64) -> Emitter {
        /// So far off that every bullet's way to it is the same.
        const HORIZON: f32 = 50_000.0;
        let Stance { origin, facing_degrees, aim_degrees, target } = stance;
        Emitter {
            origin: origin + direction(aim_degrees) * *weapon.nock,
            target: target.unwrap_or(origin + direction(aim_degrees) * HORIZON),
            // Upright must be exact, or an aim of 180° could come out as -180°.
            right: direction((facing_degrees * 1e3).round() / 1e3 + 90.0)
                * (*weapon.scale / PIXELS_PER_UNIT),
            // As it was typed: 0.7 must not be a hair under, or a wait of 10 * $rank would be 6.
            rank: (f64::from(*weapon.rank) * 1e6).round() / 1e6,
            rand: self.rand,
            seed,
        }
    }

    /// Starts the pattern, for its `owner` to guide, or with 0 to run to its end.
    pub fn start(
        &self,
        weapon: &Weapon,
        pool: &mut BulletPool,
        stance: Stance,
        seed: u64,
        owner: u32,
    ) {
        let seed = chance::stream(seed, b"file", weapon.state.serial, weapon.volleys()).random();
        match self.compiled(weapon).filter(|_| pool.state.runs.len() < MOST_RUNS) {
            Some(pattern) => {
                let run = Run::new(pattern, self.emitter(weapon, stance, seed), owner, pool);
                pool.state.runs.push(run);
            }
            None => pool.refuse(1),
        }
    }

    /// Moves the weapon's patterns with it, and lets them go on if it `is_pulled`. One whose file has
    /// changed starts again. Says whether any is still firing.
    pub fn guide(
        &self,
        weapon: &Weapon,
        pool: &mut BulletPool,
        stance: Stance,
        is_pulled: bool,
    ) -> bool {
        let Some(pattern) = self.compiled(weapon) else { return false };
        let (mut is_firing, mut again) = (false, None);
        for run in pool.state.runs.iter_mut().filter(|run| run.owner == weapon.state.serial) {
            // Bullets that are under way keep their axes.
            let Emitter { right, seed, .. } = run.emitter;
            run.emitter = Emitter { right, ..self.emitter(weapon, stance, seed) };
            if run.pattern.hash() == pattern.hash() {
                (run.pattern, run.is_guided) = (pattern.clone(), run.is_guided || is_pulled);
            } else if run.is_emitting() {
                run.stop();
                again = Some(seed);
            }
            is_firing |= run.is_emitting();
        }
        again.inspect(|&seed| self.start(weapon, pool, stance, seed, weapon.state.serial));
        is_firing || again.is_some()
    }
}
