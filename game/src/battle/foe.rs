//! One monster as it stands in a battle, and the rules of what it does in a tick.

use super::{Monster, Source, Tally};
use crate::kit::{PackedNode, Point};
use bytemuck::{Pod, Zeroable};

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

/// What is true of a kind of monster, as bits.
pub mod traits {
    pub const FLIES: u32 = 1;
    pub const SHIELDED: u32 = 2;
    pub const EATS_LIGHTNING: u32 = 4;
    pub const BOSS: u32 = 8;
    /// It has a special, so it does harm from afar.
    pub const CUNNING: u32 = 16;
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Foe {
    pub node: PackedNode,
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
    pub poison: f32,
    /// These count down, in seconds.
    pub poisoned: f32,
    pub frozen: f32,
    pub flash: f32,
    pub reeling: f32,
    pub striking: f32,
    /// These count up, in seconds.
    pub blow_timer: f32,
    pub special_timer: f32,
    pub dead_for: f32,
    /// How far through the warning of its special it is, from 0 to 1.
    pub warning: f32,
    /// What the rest of the battle needs of its node, as of its last step.
    pub centre: Point,
    pub feet: f32,
    pub velocity: Point,
    pub radius: f32,
    pub weight: f32,
    pub traits: u32,
    /// Where its row of frames starts in the texture.
    pub first_frame_x: f32,
}

/// What a foe did in a tick.
#[derive(Debug, Default, PartialEq)]
pub struct Doings {
    pub blow: bool,
    pub warning: bool,
    pub special: bool,
    pub new_phases: u32,
}

impl Foe {
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn is(&self, traits: u32) -> bool {
        self.traits & traits != 0
    }

    /// Whether it is alive and a circle touches it.
    pub fn is_within(&self, centre: Point, radius: f32) -> bool {
        self.is_alive() && (self.centre - centre).norm_squared() <= (radius + self.radius).powi(2)
    }

    /// How far through its death it is, from 0 to 1.
    pub fn gone(&self) -> f32 {
        (self.dead_for / DYING_SECONDS[usize::from(self.is(traits::BOSS))]).min(1.0)
    }

    pub fn blocks_arrows(&self) -> bool {
        self.is(traits::SHIELDED) && self.frozen <= 0.0
    }

    pub fn hurt(&mut self, damage: f32, source: Source, tally: &mut Tally) {
        let taken = damage.min(self.health).max(0.0);
        self.health -= taken;
        tally.damage[source as usize] += f64::from(taken);
    }

    /// Breaks off a special that is being wound up.
    pub fn interrupt(&mut self) {
        if self.warning > 0.0 {
            (self.special_timer, self.warning) = (0.0, 0.0);
        }
    }

    /// Walks, strikes and winds up for some seconds. `footing` multiplies its speed, and the
    /// field ends `edge` units from the wall.
    pub fn act(&mut self, monster: &Monster, seconds: f32, footing: f32, edge: f32) -> Doings {
        let pushed = self.push.min(PUSH_SPEED * seconds);
        (self.push, self.gap) = (self.push - pushed, self.gap + pushed);
        let was_frozen = self.frozen > 0.0;
        for timer in [
            &mut self.poisoned,
            &mut self.frozen,
            &mut self.flash,
            &mut self.reeling,
            &mut self.striking,
        ] {
            *timer = (*timer - seconds).max(0.0);
        }
        let phase = (((1.0 - self.health / self.full_health) * *monster.phases as f32) as u32)
            .max(self.phase);
        let mut doings = Doings { new_phases: phase - self.phase, ..Doings::default() };
        self.phase = phase;
        if was_frozen {
            return doings;
        }

        let (special, pace) = (&monster.special, PHASE_PACE.powi(phase as i32));
        let stop = *monster.stand_off + self.radius + self.shyness;
        let arrived = self.gap <= stop + 1e-3;
        if *special.every_seconds > 0.0
            && self.gap < edge - self.radius
            && (arrived || *special.on_the_move)
        {
            self.special_timer += seconds;
            let wound_up = self.special_timer - *special.every_seconds / pace;
            doings.special = wound_up >= *special.warning_seconds;
            doings.warning = self.warning == 0.0 && wound_up > 0.0;
            self.warning = if doings.special || wound_up <= 0.0 {
                0.0
            } else {
                wound_up / *special.warning_seconds
            };
        }
        if doings.special {
            (self.special_timer, self.striking) = (0.0, STRIKE_SECONDS);
        } else if self.warning > 0.0 || self.striking > 0.0 {
            // It stands still to wind up and to strike.
        } else if !arrived {
            let charge = CHARGE_SPEED * (1.0 - (edge - self.gap) / CHARGE_LENGTH).clamp(0.0, 1.0);
            let step = ((*monster.speed * pace * footing + charge) * seconds).min(self.gap - stop);
            (self.gap, self.walked) = (self.gap - step, self.walked + step);
        } else if *monster.stand_off == 0.0 {
            self.blow_timer += seconds;
            doings.blow = self.blow_timer >= *monster.blow_seconds - STRIKE_SECONDS;
            if doings.blow {
                (self.blow_timer, self.striking) = (0.0, STRIKE_SECONDS);
            }
        }
        doings
    }

    /// The frame of its row to show.
    pub fn frame(&self, monster: &Monster) -> u32 {
        let winding_up =
            self.blow_timer > (*monster.blow_seconds - STRIKE_SECONDS) * (1.0 - WIND_UP_SHARE);
        // Arrows hit a boss without a break, and it would never be seen to walk.
        let flinching = self.reeling > 0.0 || self.flash > 0.0 && !self.is(traits::BOSS);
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

    fn foe(gap: f32) -> Foe {
        Foe { gap, health: 90.0, full_health: 90.0, ..Foe::default() }
    }

    /// The eighths of a second, of the first 80, at whose end something is done.
    fn when(foe: &mut Foe, monster: &Monster, done: fn(Doings) -> bool) -> Vec<u32> {
        (1..=80).filter(|_| done(foe.act(monster, 0.125, 1.0, 20.0))).collect()
    }

    #[test]
    fn a_monster_walks_to_the_wall_and_then_strikes_in_time() {
        let monster = Monster { speed: 1.0.into(), blow_seconds: 2.0.into(), ..Monster::default() };
        assert_eq!(when(&mut foe(3.0), &monster, |doings| doings.blow), [38, 53, 68]);
    }

    #[test]
    fn a_special_follows_its_warning_unless_that_is_broken_off() {
        let mut monster = Monster { stand_off: 5.0.into(), ..Monster::default() };
        (*monster.special.every_seconds, *monster.special.warning_seconds) = (3.0, 1.0);
        let mut foe = foe(5.0);
        assert_eq!(when(&mut foe, &monster, |doings| doings.special || doings.blow), [32, 64]);
        (0..12).for_each(|_| _ = foe.act(&monster, 0.125, 1.0, 20.0));
        assert_eq!(foe.warning, 0.5);
        foe.interrupt();
        assert_eq!(when(&mut foe, &monster, |doings| doings.special), [32, 64]);
    }

    #[test]
    fn the_frames_after_the_walk_are_wind_up_strike_flinch_falling_and_fallen() {
        let poses = [
            foe(1.0),
            Foe { warning: 0.5, ..foe(1.0) },
            Foe { striking: 0.1, ..foe(1.0) },
            Foe { flash: 0.1, ..foe(1.0) },
            Foe { health: 0.0, dead_for: 0.1, ..foe(1.0) },
            Foe { health: 0.0, dead_for: 0.5, ..foe(1.0) },
        ];
        assert_eq!(poses.map(|foe| foe.frame(&Monster::default())), [0, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn a_boss_enters_each_phase_once_even_if_it_is_healed() {
        let (monster, mut foe) = (Monster { phases: 3.into(), ..Monster::default() }, foe(9.0));
        let entered = [70.0, 55.0, 80.0, 55.0, 1.0].map(|health| {
            foe.health = health;
            foe.act(&monster, 0.1, 1.0, 20.0).new_phases
        });
        assert_eq!(entered, [0, 1, 0, 0, 1]);
    }
}
