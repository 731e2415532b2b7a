//! One monster as it stands in a battle, and the rules of what it does in a tick.

use super::{Ground, Kind, Monster};
use crate::{
    battle::{OUTWARD, Source, Tally},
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
    /// Damage a second while it is poisoned, and whose that is.
    pub poison: f32,
    pub poisoner: Source,
    /// The share of its speed that it loses while it is slowed.
    pub slowness: f32,
    /// These count down, in seconds.
    pub poisoned: f32,
    pub slowed: f32,
    pub frozen: f32,
    pub flash: f32,
    pub reeling: f32,
    pub striking: f32,
    /// These count up, in seconds.
    pub age: f64,
    pub blow_timer: f32,
    pub special_timer: f32,
    pub dead_for: f32,
    /// Its death has been paid for.
    pub counted: bool,
    /// How far through the warning of its special it is, from 0 to 1.
    pub warning: f32,
    /// The middle of its picture and of its hit box, and the world Y of its feet.
    pub position: Point,
    pub centre: Point,
    pub feet: f32,
    pub velocity: Point,
    /// These three are its kind's, as of its last step.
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

    /// How far through its death it is, from 0 to 1.
    pub fn gone(&self) -> f32 {
        (self.dead_for / DYING_SECONDS[usize::from(self.traits.boss)]).min(1.0)
    }

    /// Whether its shield is up.
    pub fn blocks_arrows(&self) -> bool {
        self.traits.shielded && self.frozen <= 0.0
    }

    pub(crate) fn hurt(&mut self, damage: f32, source: Source, tally: &mut Tally) {
        let taken = damage.min(self.health).max(0.0);
        self.health -= taken;
        tally.add_damage(source, taken);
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
        self.interrupt();
    }

    /// Of two slowings the stronger holds.
    pub(crate) fn slow(&mut self, share: f32, seconds: f32) {
        if self.slowed == 0.0 || share >= self.slowness {
            (self.slowness, self.slowed) = (share.min(1.0), seconds);
        }
    }

    /// Of two poisons the stronger holds.
    pub(crate) fn poison(&mut self, damage: f32, seconds: f32, source: Source) {
        if self.poisoned == 0.0 || damage >= self.poison {
            (self.poison, self.poisoned, self.poisoner) = (damage, seconds, source);
        }
    }

    /// Gives the units that this adds. Pushes do not pile up, or fast fire would hold any monster
    /// still for ever.
    pub(crate) fn push_back(&mut self, units: f32) -> f32 {
        let more = (units / self.weight - self.push).max(0.0);
        self.push += more;
        more
    }

    /// Breaks off a special that is being wound up.
    pub(crate) fn interrupt(&mut self) {
        if self.warning > 0.0 {
            (self.special_timer, self.warning) = (0.0, 0.0);
        }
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
        let (was_frozen, slowness) =
            (self.frozen > 0.0, if self.slowed > 0.0 { self.slowness } else { 0.0 });
        for timer in [
            &mut self.poisoned,
            &mut self.slowed,
            &mut self.frozen,
            &mut self.flash,
            &mut self.reeling,
            &mut self.striking,
        ] {
            *timer = (*timer - seconds).max(0.0);
        }
        let phase = (((1.0 - self.health / self.full_health) * *monster.phases as f32) as u32)
            .max(self.phase);
        let mut moves = Moves { new_phases: phase - self.phase, ..Moves::default() };
        self.phase = phase;
        if was_frozen {
            return moves;
        }
        self.age += f64::from(seconds);

        let (special, pace) = (&monster.special, PHASE_PACE.powi(phase as i32));
        let stop = *monster.stand_off + self.radius + self.shyness;
        let arrived = self.gap <= stop + 1e-3;
        if *special.every_seconds > 0.0
            && self.gap < edge - self.radius
            && (arrived || *special.on_the_move)
        {
            self.special_timer += seconds;
            let wound_up = self.special_timer - *special.every_seconds / pace;
            moves.special = wound_up >= *special.warning_seconds;
            moves.warning = self.warning == 0.0 && wound_up > 0.0;
            self.warning = if moves.special || wound_up <= 0.0 {
                0.0
            } else {
                wound_up / *special.warning_seconds
            };
        }
        if moves.special {
            (self.special_timer, self.striking) = (0.0, STRIKE_SECONDS);
        } else if self.warning > 0.0 || self.striking > 0.0 {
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
    pub(crate) fn place(&mut self, kind: &Kind, ground: Ground, seconds: f32) {
        let monster = &kind.monster;
        let swerve =
            if *monster.weave > 0.0 { libm::sinf(self.walked * 1.7) * *monster.weave } else { 0.0 };
        if seconds > 0.0 {
            self.gap = self.gap.min(ground.edge + 2.0);
        }
        self.feet = (self.lane + swerve).max(ground.near_y).min(ground.far_y + *monster.weave);
        self.position = ground.wall + OUTWARD * self.gap + Point::y() * (self.feet + *monster.feet);
        let centre = self.position + kind.offset;
        self.velocity =
            if seconds > 0.0 { (centre - self.centre) / seconds } else { Point::zeros() };
        (self.centre, self.radius, self.weight) = (centre, kind.radius, *monster.weight);
        self.traits = Traits {
            flies: *monster.flies,
            shielded: *monster.shielded,
            eats_lightning: *monster.eats_lightning,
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
            winding_up || self.warning > 0.0,
            self.striking > 0.0,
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
mod tests {
    use super::*;

    fn enemy(gap: f32) -> Enemy {
        Enemy { gap, health: 90.0, full_health: 90.0, ..Enemy::default() }
    }

    /// The eighths of a second, of the first 80, at whose end something is done.
    fn when(enemy: &mut Enemy, monster: &Monster, done: fn(Moves) -> bool) -> Vec<u32> {
        (1..=80).filter(|_| done(enemy.act(monster, 0.125, 1.0, 20.0))).collect()
    }

    #[test]
    fn a_monster_walks_to_the_wall_and_then_strikes_in_time() {
        let monster = Monster { speed: 1.0.into(), blow_seconds: 2.0.into(), ..Monster::default() };
        assert_eq!(when(&mut enemy(3.0), &monster, |moves| moves.blow), [38, 53, 68]);
    }

    #[test]
    fn a_special_follows_its_warning_unless_that_is_broken_off() {
        let mut monster = Monster { stand_off: 5.0.into(), ..Monster::default() };
        (*monster.special.every_seconds, *monster.special.warning_seconds) = (3.0, 1.0);
        let mut enemy = enemy(5.0);
        assert_eq!(when(&mut enemy, &monster, |moves| moves.special || moves.blow), [32, 64]);
        (0..12).for_each(|_| _ = enemy.act(&monster, 0.125, 1.0, 20.0));
        assert_eq!(enemy.warning, 0.5);
        enemy.interrupt();
        assert_eq!(when(&mut enemy, &monster, |moves| moves.special), [32, 64]);
    }

    #[test]
    fn the_frames_after_the_walk_are_wind_up_strike_flinch_falling_and_fallen() {
        let poses = [
            enemy(1.0),
            Enemy { warning: 0.5, ..enemy(1.0) },
            Enemy { striking: 0.1, ..enemy(1.0) },
            Enemy { flash: 0.1, ..enemy(1.0) },
            Enemy { health: 0.0, dead_for: 0.1, ..enemy(1.0) },
            Enemy { health: 0.0, dead_for: 0.5, ..enemy(1.0) },
        ];
        assert_eq!(poses.map(|enemy| enemy.frame(&Monster::default())), [0, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn a_boss_enters_each_phase_once_even_if_it_is_healed() {
        let (monster, mut enemy) = (Monster { phases: 3.into(), ..Monster::default() }, enemy(9.0));
        let entered = [70.0, 55.0, 80.0, 55.0, 1.0].map(|health| {
            enemy.health = health;
            enemy.act(&monster, 0.1, 1.0, 20.0).new_phases
        });
        assert_eq!(entered, [0, 1, 0, 0, 1]);
    }
}
