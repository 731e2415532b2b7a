//! One monster as it stands in a battle, and the rules of what it does in a tick.

use super::{Ailment, Elite, Ground, Kind, Monster, WindUp};
use crate::{
    battle::{Condition, OUTWARD, Source, Tally},
    kit::Point,
};
use serde::{Deserialize, Serialize};

/// Seconds for which the frame of a strike is shown.
const STRIKE_SECONDS: f32 = 0.25;
/// The share of a blow's time that is its wind-up.
const WIND_UP_SHARE: f32 = 0.35;
/// Each phase after the first multiplies a boss's pace by this.
const PHASE_PACE: f32 = 1.25;
/// Units a second at which knockback is paid out.
const PUSH_SPEED: f32 = 3.0;

/// A monster charges onto the field this many units a second faster than it walks, and slows to
/// its walk over this many units. Otherwise the whole fight would be at the field's edge.
const CHARGE_SPEED: f32 = 2.6;
const CHARGE_LENGTH: f32 = 4.2;

/// The frames that follow a walk.
pub const POSES: u32 = 5;
/// Seconds for which the dead stay; a boss takes longer.
const DYING_SECONDS: [f32; 2] = [0.7, 2.2];
/// The share of that time in which they fall.
const FALLING_SHARE: f32 = 0.3;

const FLINCH_SECONDS: f32 = 0.07;

/// What is true of a kind of monster. Its script explains each.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the script explains each")]
pub struct Traits {
    pub flies: bool,
    pub shielded: bool,
    pub eats_lightning: bool,
    pub warded: bool,
    pub boss: bool,
    pub has_special: bool,
}

/// One monster in a battle.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "a comment covers the fields after it")]
pub struct Enemy {
    /// From 1, in the order that they came.
    pub id: u32,
    /// A place in the plan's monsters.
    pub kind: usize,
    /// A place in the plan's elite traits.
    pub elite: Option<usize>,
    /// Units from the wall.
    pub gap: f32,
    /// The world Y that its feet follow.
    pub lane: f32,
    /// Added to where it stops, so that a crowd does not stand in one line.
    pub shyness: f32,
    pub health: f32,
    pub full_health: f32,
    pub toughness: f32,
    pub bounty: f32,
    pub phase: u32,
    /// Units walked, which time its frames and its weave.
    pub walked: f32,
    /// Units of knockback still to come.
    pub push: f32,
    pub poisoned: Ailment,
    pub burning: Ailment,
    pub slowed: Ailment,
    /// These count down, in seconds.
    pub frozen: f32,
    pub flash: f32,
    pub reeling: f32,
    pub striking: f32,
    pub bared: f32,
    /// These count up, in seconds.
    pub age: f64,
    pub blow_timer: f32,
    pub dead_for: f32,
    /// Its death has been paid for.
    pub counted: bool,
    pub wind_up: WindUp,
    /// The pointer is on its weak point.
    pub is_aimed_at: bool,
    /// The middle of its picture and of its hit box, and the world Y of its feet.
    pub position: Point,
    pub centre: Point,
    pub feet: f32,
    pub velocity: Point,
    /// The rest are its kind's, as of its last step: first, the share of damage that its hide turns.
    pub turns: f32,
    /// The middle and the radius of its weak point.
    pub weak_point: Option<(Point, f32)>,
    pub radius: f32,
    pub weight: f32,
    pub traits: Traits,
}

/// What an enemy did in a tick.
#[derive(Debug, Default, PartialEq)]
pub struct Moves {
    pub blow: bool,
    pub warning: bool,
    pub special: bool,
    pub new_phases: u32,
}

impl Enemy {
    /// Whether it has health left.
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether it is alive and a circle touches it.
    pub fn is_within(&self, centre: Point, radius: f32) -> bool {
        self.is_alive() && (self.centre - centre).norm_squared() <= (radius + self.radius).powi(2)
    }

    pub(crate) fn is(&self, condition: Condition, ground: Ground) -> bool {
        match condition {
            Condition::Frozen => self.frozen > 0.0,
            Condition::Burning => self.burning.holds(),
            Condition::Poisoned => self.poisoned.holds(),
            Condition::Slowed => self.slowed.holds(),
            Condition::Shocked => self.reeling > 0.0,
            Condition::Far => self.gap > ground.edge / 2.0,
        }
    }

    /// Times its prefab's size.
    pub fn size(&self) -> f32 {
        if self.elite.is_some() { Elite::SIZE } else { 1.0 }
    }

    /// How far through its death it is, from 0 to 1.
    pub fn gone(&self) -> f32 {
        (self.dead_for / DYING_SECONDS[usize::from(self.traits.boss)]).min(1.0)
    }

    /// Whether its shield is up.
    pub fn blocks_arrows(&self) -> bool {
        self.traits.shielded && self.frozen <= 0.0
    }

    /// Whether nothing can hurt it now.
    pub fn is_proof(&self) -> bool {
        self.traits.warded && self.bared == 0.0
    }

    /// Notes whether the pointer is on its weak point.
    pub(crate) fn see(&mut self, pointer: Point) {
        let is_on = |(centre, radius): (Point, f32)| (pointer - centre).norm() <= radius;
        self.is_aimed_at = self.weak_point.is_some_and(is_on);
    }

    /// Gives the damage that gets through its hide.
    pub(crate) fn hurt(&mut self, damage: f32, source: Source, tally: &mut Tally) -> f32 {
        let turned = if self.is_aimed_at { 0.0 } else { self.turns };
        let through = if self.is_proof() { 0.0 } else { damage * (1.0 - turned) };
        let taken = through.min(self.health).max(0.0);
        self.health -= taken;
        tally.add_damage(source, taken);
        through
    }

    pub(crate) fn flinch(&mut self) {
        self.flash = FLINCH_SECONDS;
    }

    /// Gives back a share of its full health, unless it is dead.
    pub(crate) fn heal(&mut self, share: f32) {
        if self.is_alive() {
            self.health = (self.health + self.full_health * share).min(self.full_health);
        }
    }

    /// The heavy thaw sooner.
    pub(crate) fn freeze(&mut self, seconds: f32) {
        self.frozen = self.frozen.max(seconds / self.weight.max(1.0).sqrt());
    }

    /// Lightning or ice breaks its special off. Only a spell's does that to a boss, or one that
    /// strikes by itself would leave it nothing to do.
    pub(crate) fn interrupt(&mut self, is_cast: bool) {
        if is_cast || !self.traits.boss {
            self.wind_up.interrupt();
        }
    }

    pub(crate) fn slow(&mut self, percent: f32, seconds: f32) {
        self.slowed.catch(percent.min(100.0), seconds, Source::default());
    }

    /// Gives the units that this adds. Pushes do not pile up, or fast fire would hold any monster
    /// still for ever.
    pub(crate) fn push_back(&mut self, units: f32) -> f32 {
        let more = (units / self.weight - self.push).max(0.0);
        self.push += more;
        more
    }

    /// Walks, strikes and winds up for some seconds. `footing` multiplies its speed, and the
    /// field ends `edge` units from the wall.
    pub(crate) fn act(
        &mut self,
        monster: &Monster,
        seconds: f32,
        footing: f32,
        edge: f32,
    ) -> Moves {
        let pushed = self.push.min(PUSH_SPEED * seconds);
        (self.push, self.gap) = (self.push - pushed, self.gap + pushed);
        let (was_frozen, slowness) = (self.frozen > 0.0, self.slowed.amount() / 100.0);
        for ailment in [&mut self.poisoned, &mut self.burning, &mut self.slowed] {
            ailment.pass(seconds);
        }
        for timer in [
            &mut self.frozen,
            &mut self.flash,
            &mut self.reeling,
            &mut self.striking,
            &mut self.bared,
        ] {
            *timer = (*timer - seconds).max(0.0);
        }
        let phase = (((1.0 - self.health / self.full_health) * *monster.phases as f32) as u32)
            .max(self.phase);
        let mut moves = Moves { new_phases: phase - self.phase, ..Moves::default() };
        if std::mem::replace(&mut self.phase, phase) < phase {
            self.wind_up.enter(monster, phase);
        }
        if was_frozen {
            return moves;
        }
        self.age += f64::from(seconds);

        let (special, pace) = (monster.special(self.wind_up.turn), PHASE_PACE.powi(phase as i32));
        let stop = *monster.stand_off + self.radius + self.shyness;
        let arrived = self.gap <= stop + 1e-3;
        if self.gap < edge - self.radius && (arrived || *special.on_the_move) {
            let signals = self.wind_up.pass(monster, phase, pace, seconds);
            (moves.warning, moves.special) = (signals.warning, signals.special);
        }
        if moves.special {
            self.striking = STRIKE_SECONDS;
        } else if self.wind_up.warning > 0.0 || self.striking > 0.0 {
            // It stands still to wind up and to strike.
        } else if !arrived {
            let charge = CHARGE_SPEED * (1.0 - (edge - self.gap) / CHARGE_LENGTH).clamp(0.0, 1.0);
            let step = ((*monster.speed * pace * footing + charge) * (1.0 - slowness) * seconds)
                .min(self.gap - stop);
            (self.gap, self.walked) = (self.gap - step, self.walked + step);
        } else if *monster.stand_off == 0.0 {
            self.blow_timer += seconds;
            moves.blow = self.blow_timer >= *monster.blow_seconds - STRIKE_SECONDS;
            if moves.blow {
                (self.blow_timer, self.striking) = (0.0, STRIKE_SECONDS);
            }
        }
        moves
    }

    /// Works out where it stands, some seconds after it last did.
    pub(crate) fn place(&mut self, kind: &Kind, elite: &Elite, ground: Ground, seconds: f32) {
        let (monster, size) = (&kind.monster, self.size());
        let swerve =
            if *monster.weave > 0.0 { libm::sinf(self.walked * 1.7) * *monster.weave } else { 0.0 };
        if seconds > 0.0 {
            self.gap = self.gap.min(ground.edge + 2.0);
        }
        self.feet = (self.lane + swerve).max(ground.near_y).min(ground.far_y + *monster.weave);
        self.position =
            ground.wall + OUTWARD * self.gap + Point::y() * (self.feet + *monster.feet * size);
        let centre = self.position + kind.offset * size;
        self.velocity =
            if seconds > 0.0 { (centre - self.centre) / seconds } else { Point::zeros() };
        (self.centre, self.radius, self.weight) =
            (centre, kind.radius * size, *monster.weight * size.powi(3));
        let hide = &monster.hide;
        self.turns = *hide.turns;
        self.weak_point = (*hide.weak_radius > 0.0)
            .then(|| (self.position + *hide.weak_point * size, *hide.weak_radius * size));
        self.traits = Traits {
            flies: *monster.flies,
            shielded: *monster.shielded || elite.shielded,
            eats_lightning: *monster.eats_lightning || elite.eats_lightning,
            warded: *hide.bared_seconds > 0.0,
            boss: monster.is_boss(),
            has_special: *monster.special.every_seconds > 0.0,
        };
    }

    /// The frame of its row to show.
    pub fn frame(&self, monster: &Monster) -> u32 {
        let winding_up =
            self.blow_timer > (*monster.blow_seconds - STRIKE_SECONDS) * (1.0 - WIND_UP_SHARE);
        // Arrows hit a boss without a break, and it would never be seen to walk.
        let flinching = self.reeling > 0.0 || self.flash > 0.0 && !self.traits.boss;
        let poses: [bool; POSES as usize] = [
            winding_up || self.wind_up.warning > 0.0,
            self.striking > 0.0 || self.wind_up.is_held,
            flinching && self.frozen == 0.0,
            !self.is_alive(),
            self.gone() > FALLING_SHARE,
        ];
        match poses.iter().rposition(|&posed| posed) {
            Some(pose) => *monster.walk_frames + pose as u32,
            None => (self.walked / *monster.stride) as u32 % (*monster.walk_frames).max(1),
        }
    }
}

#[cfg(test)]
mod tests;
