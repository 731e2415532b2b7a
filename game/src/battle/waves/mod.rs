//! The waves: when each begins, and which monster is due next.

mod schedule;

use super::{Event, Group, Kind, Plan};
use crate::kit::chance::Chance;
use schedule::{Arrival, schedule};
use serde::{Deserialize, Serialize};

/// The calm before the first wave.
pub const OPENING_SECONDS: f32 = 2.0;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Waves {
    /// Waves that have begun, and the seconds since the last did.
    pub begun: u32,
    pub seconds: f32,
    /// Latest first.
    arrivals: Vec<Arrival>,
}

/// A monster whose time has come.
#[derive(Debug)]
pub struct Due {
    pub group: Group,
    /// From 0 at the far edge of the ground to 1 at the near one.
    pub across: f32,
    pub bounty: f32,
}

impl Waves {
    pub fn new(plan: &Plan) -> Self {
        Self { seconds: plan.wave_seconds - OPENING_SECONDS, ..Self::default() }
    }

    /// Lets time pass. The next wave begins once it is due and all of the last has come on.
    pub fn pass(
        &mut self,
        seconds: f32,
        plan: &Plan,
        kinds: &[Kind],
        chance: impl FnOnce() -> Chance,
        events: &mut Vec<Event>,
    ) {
        self.seconds += seconds;
        if self.seconds >= plan.wave_seconds
            && self.arrivals.is_empty()
            && let Some(wave) = plan.waves.get(self.begun as usize)
        {
            self.arrivals = schedule(wave, kinds, plan.wave_seconds, &mut chance());
            (self.begun, self.seconds) = (self.begun + 1, 0.0);
            events.push(Event::Wave);
        }
    }

    /// The next monster that is due. One that is not asked for waits.
    pub fn next_due(&mut self, plan: &Plan) -> Option<Due> {
        let Arrival { group, across, share, .. } =
            self.arrivals.pop_if(|arrival| arrival.seconds <= self.seconds)?;
        Some(Due { group, across, bounty: share * plan.wave_gold })
    }

    pub fn are_over(&self, plan: &Plan) -> bool {
        self.arrivals.is_empty() && self.begun as usize >= plan.waves.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::chance;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn every_monster_of_every_wave_comes_and_they_share_its_gold(
            counts in prop::collection::vec(1u32..60, 1..4),
            pack in 1u32..9,
            seed: u64,
        ) {
            let waves = counts.iter().map(|&count| vec![Group { count, ..Group::default() }]).collect();
            let plan = Plan { waves, wave_seconds: 4.0, wave_gold: 10.0, ..Plan::default() };
            let mut kinds = [Kind::default()];
            *kinds[0].monster.pack = pack;
            let (mut waves, mut events, mut due) = (Waves::new(&plan), Vec::new(), Vec::new());
            while !waves.are_over(&plan) {
                waves.pass(0.25, &plan, &kinds, || chance::stream(seed, b"test", 0, 0), &mut events);
                due.extend(std::iter::from_fn(|| waves.next_due(&plan)));
            }
            prop_assert_eq!((due.len() as u32, events.len()), (counts.iter().sum(), counts.len()));
            let gold: f32 = due.iter().map(|due| due.bounty).sum();
            prop_assert!((gold - 10.0 * counts.len() as f32).abs() < 1e-3);
            prop_assert!(due.iter().all(|due| (0.0..=1.0).contains(&due.across)));
        }
    }
}
