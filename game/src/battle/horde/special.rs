//! A monster's signalled attacks: what a designer sets, and how one is wound up.

use super::Monster;
use crate::kit::engine::*;
use fyrox::resource::model::ModelResource;
use serde::{Deserialize, Serialize};

/// Hits on a weak point count toward breaking a special off only this often.
const WEAK_HIT_SECONDS: f32 = 0.33;

/// A signalled attack. Lightning or ice during the warning breaks it off, unless it asks for hits on
/// a weak point.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4a8c2e67-b3d1-4f09-9e75-d1c6a0f83b24")]
#[visit(optional)]
pub struct Special {
    /// What the player is told while a boss winds it up.
    pub cry: InheritableVariable<String>,
    /// The first phase in which it is used, from 1. It comes first as that phase begins.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub from_phase: InheritableVariable<u32>,
    /// Seconds that pass before each use; 0 is no special.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 0.5)]
    pub every_seconds: InheritableVariable<f32>,
    /// Seconds for which it stands and winds up first.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
    pub warning_seconds: InheritableVariable<f32>,
    /// Seconds for which it then stands and keeps it up, as for a Beam or a BulletML pattern, which
    /// stops if it is broken off.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
    pub hold_seconds: InheritableVariable<f32>,
    /// Above 0, only this many hits on its weak point break it off. Three a second count at most.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub weak_hits: InheritableVariable<u32>,
    /// On, it does this anywhere on the field. Off, only once it has stopped.
    pub on_the_move: InheritableVariable<bool>,
    /// A node with a Scripted Weapon to fire. That of the first special gains two bullets in each phase.
    pub weapon: InheritableVariable<Handle<Node>>,
    /// The monster to summon.
    pub summons: InheritableVariable<Option<ModelResource>>,
    /// How many monsters, times the phase.
    #[reflect(min_value = 0.0, max_value = 64.0)]
    pub summoned: InheritableVariable<u32>,
    /// The fraction of their health that it gives back to others near it, bosses apart.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub heals: InheritableVariable<f32>,
    /// How far healing reaches, in units.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub heal_reach: InheritableVariable<f32>,
}

impl Default for Special {
    fn default() -> Self {
        Self {
            cry: Default::default(),
            from_phase: 1.into(),
            hold_seconds: 0.0.into(),
            weak_hits: 0.into(),
            every_seconds: 0.0.into(),
            warning_seconds: 0.8.into(),
            on_the_move: false.into(),
            weapon: Default::default(),
            summons: Default::default(),
            summoned: 0.into(),
            heals: 0.0.into(),
            heal_reach: 2.0.into(),
        }
    }
}

/// Where a monster is in its round of specials.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WindUp {
    /// The place among its specials of the next one, or of the one under way.
    pub turn: usize,
    /// Since the last one.
    pub seconds: f32,
    /// How far through the warning it is, from 0 to 1, where it stays while the special is held.
    pub warning: f32,
    /// The hits on its weak point that would still break it off; with 0, lightning or ice does.
    pub hits_wanted: u32,
    /// When a hit last counted.
    hit_at: f32,
    /// It has gone off, and is being kept up.
    pub is_held: bool,
    is_over: bool,
}

/// What some seconds have brought.
#[derive(Debug, Default, PartialEq)]
pub struct Signals {
    pub warning: bool,
    pub special: bool,
}

impl WindUp {
    /// Lets time pass for a monster in a phase, counted from 0, whose pace shortens its waits.
    pub(super) fn pass(
        &mut self,
        monster: &Monster,
        phase: u32,
        pace: f32,
        seconds: f32,
    ) -> Signals {
        let is_open = |turn: &usize| monster.special(*turn).is_open(phase);
        if self.is_over || !is_open(&self.turn) {
            let count = monster.specials().count();
            let turn = (1..=count).map(|step| (self.turn + step) % count).find(is_open);
            *self = Self { turn: turn.unwrap_or_default(), ..Self::default() };
        }
        let special = monster.special(self.turn);
        if !special.is_open(phase) {
            return Signals::default();
        }
        self.seconds += seconds;
        let wound_up = self.seconds - *special.every_seconds / pace;
        let signals = Signals {
            warning: self.warning == 0.0 && wound_up > 0.0,
            special: !self.is_held && wound_up >= *special.warning_seconds,
        };
        if signals.warning {
            self.hits_wanted = *special.weak_hits;
        }
        self.is_held |= signals.special;
        self.warning =
            if wound_up > 0.0 { (wound_up / *special.warning_seconds).min(1.0) } else { 0.0 };
        if wound_up >= *special.warning_seconds + *special.hold_seconds {
            self.end();
        }
        signals
    }

    fn end(&mut self) {
        *self = Self { turn: self.turn, is_over: true, ..Self::default() };
    }

    /// Goes straight to the special that a new phase brings, if it brings one.
    pub(super) fn enter(&mut self, monster: &Monster, phase: u32) {
        if let Some(turn) = monster.specials().position(|special| *special.from_phase == phase + 1)
        {
            *self = Self {
                turn,
                seconds: *monster.special(turn).every_seconds / 2.0,
                ..Self::default()
            };
        }
    }

    /// Lightning or ice has struck.
    pub(crate) fn interrupt(&mut self) {
        if self.warning > 0.0 && self.hits_wanted == 0 {
            self.end();
        }
    }

    /// An arrow has hit the weak point. Says whether that has broken the special off.
    pub(crate) fn take_weak_hit(&mut self) -> bool {
        if self.hits_wanted == 0 || self.seconds < self.hit_at + WEAK_HIT_SECONDS {
            return false;
        }
        (self.hits_wanted, self.hit_at) = (self.hits_wanted - 1, self.seconds);
        self.interrupt();
        self.is_over
    }
}

impl Special {
    fn is_open(&self, phase: u32) -> bool {
        *self.every_seconds > 0.0 && *self.from_phase <= phase + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It has a special that takes two seconds, and from its second phase one that is held.
    fn boss() -> Monster {
        let (every_seconds, warning_seconds) = (1.0.into(), 1.0.into());
        let special = Special { every_seconds, warning_seconds, ..Special::default() };
        let (from_phase, hold_seconds, weak_hits) = (2.into(), 3.0.into(), 2.into());
        let beam = Special { from_phase, hold_seconds, weak_hits, ..special.clone() };
        Monster { special, more_specials: vec![beam].into(), ..Monster::default() }
    }

    /// Each special that goes off in some seconds, and when.
    fn turns(wind_up: &mut WindUp, phase: u32, seconds: u32) -> Vec<(u32, usize)> {
        let mut step = |second| {
            wind_up.pass(&boss(), phase, 1.0, 1.0).special.then_some((second, wind_up.turn))
        };
        (1..=seconds).filter_map(&mut step).collect()
    }

    #[test]
    fn specials_take_turns_once_their_phase_has_come() {
        assert_eq!(turns(&mut WindUp::default(), 0, 6), [(2, 0), (4, 0), (6, 0)]);
        assert_eq!(turns(&mut WindUp::default(), 1, 11), [(2, 0), (4, 1), (9, 0), (11, 1)]);
    }

    #[test]
    fn one_that_asks_for_weak_hits_ignores_lightning_and_counts_a_volley_once() {
        let mut wind_up = WindUp::default();
        turns(&mut wind_up, 1, 4);
        wind_up.interrupt();
        assert!(wind_up.is_held && !wind_up.take_weak_hit() && !wind_up.take_weak_hit());
        turns(&mut wind_up, 1, 1);
        assert!(wind_up.take_weak_hit() && !wind_up.is_held);
    }
}
