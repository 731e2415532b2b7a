//! How a bolt grows, holds and fades.

use crate::engine::*;

/// The phases of a bolt.
#[derive(Clone, Debug, PartialEq, Visit, Reflect)]
#[visit(optional)]
pub struct Life {
    /// On, the bolt grows once and then stays. Off, it also holds, fades and ends.
    pub forever: InheritableVariable<bool>,
    /// Seconds that it takes to reach its far end.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub grow_seconds: InheritableVariable<f32>,
    /// Seconds that it then stays at full strength.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub hold_seconds: InheritableVariable<f32>,
    /// Seconds that it then takes to fade.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub fade_seconds: InheritableVariable<f32>,
    /// On, it strikes again after each rest.
    pub repeats: InheritableVariable<bool>,
    /// Seconds from the end of one strike to the start of the next.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 0.05)]
    pub rest_seconds: InheritableVariable<f32>,
}

impl Default for Life {
    fn default() -> Self {
        Self {
            forever: true.into(),
            grow_seconds: 0.0.into(),
            hold_seconds: 0.15.into(),
            fade_seconds: 0.25.into(),
            repeats: false.into(),
            rest_seconds: 1.0.into(),
        }
    }
}

/// A bolt at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase {
    /// Which strike this is, from 0.
    pub strike: u64,
    /// Since that strike began.
    pub seconds: f64,
    /// How much of its length has grown, from 0 to 1.
    pub grown: f32,
    /// From 0 to 1; zero once the strike is over.
    pub opacity: f32,
}

impl Life {
    /// Seconds from the start of a strike to the end of its fade.
    pub fn strike_seconds(&self) -> f32 {
        *self.grow_seconds + *self.hold_seconds + *self.fade_seconds
    }

    /// The bolt at an age.
    #[inline]
    pub(super) fn phase(&self, age_seconds: f64) -> Phase {
        let period = f64::from(self.strike_seconds() + *self.rest_seconds);
        let repeats = !*self.forever && *self.repeats && period > 0.0;
        let seconds = if repeats { age_seconds % period } else { age_seconds };
        let strike = if repeats { ((age_seconds - seconds) / period).round() as u64 } else { 0 };
        let (now, left) = (seconds as f32, self.strike_seconds() - seconds as f32);
        let grown = if now < *self.grow_seconds { now / *self.grow_seconds } else { 1.0 };
        let opacity = match left {
            _ if *self.forever => 1.0,
            ..=0.0 => 0.0,
            _ => (left / *self.fade_seconds).min(1.0).powi(2),
        };
        Phase { strike, seconds, grown, opacity }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timed_bolt_grows_holds_fades_rests_and_strikes_again() {
        let life = Life {
            forever: false.into(),
            grow_seconds: 1.0.into(),
            hold_seconds: 1.0.into(),
            fade_seconds: 1.0.into(),
            repeats: true.into(),
            rest_seconds: 1.0.into(),
        };
        let seen = [0.25, 1.5, 2.5, 3.5, 4.5]
            .map(|age| life.phase(age))
            .map(|p| (p.strike, p.grown, p.opacity));
        assert_eq!(
            seen,
            [(0, 0.25, 1.0), (0, 1.0, 1.0), (0, 1.0, 0.25), (0, 1.0, 0.0), (1, 0.5, 1.0)]
        );
    }
}
