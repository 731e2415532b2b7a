//! When volleys are due. Each has its exact moment within a tick, so any rate holds at any `dt`.

use crate::engine::*;

/// The waits between volleys.
#[derive(Clone, Copy)]
pub struct Rhythm {
    pub reload_seconds: f32,
    pub burst_volleys: u32,
    pub burst_gap_seconds: f32,
}

impl Rhythm {
    /// Volleys a second under steady fire.
    pub fn rate(self) -> f32 {
        let gaps = self.burst_volleys.saturating_sub(1) as f32 * self.burst_gap_seconds;
        self.burst_volleys as f32 / (self.reload_seconds + gaps)
    }

    /// Sixty `f32` ticks come to a hair over a second. A volley due within this much of a tick's
    /// end waits for the next tick, so that whole rates land on whole ticks.
    fn rounding(self, seconds: f32) -> f64 {
        f64::from(((self.reload_seconds + seconds) * 1e-6).min(seconds / 2.0))
    }
}

/// Progress through a [`Rhythm`].
#[derive(Default, Visit)]
#[visit(optional)]
pub struct Reload {
    /// From the start of the tick to the next volley.
    wait_seconds: f64,
    /// Volleys left in the burst under way.
    burst_left: u32,
}

impl Reload {
    /// The moment of the next volley, if one is due in this tick. A burst starts only if
    /// `triggered`, and then runs to its end.
    pub fn next_volley(&mut self, rhythm: Rhythm, seconds: f32, triggered: bool) -> Option<f32> {
        let at = self.wait_seconds;
        let wanted = triggered || self.burst_left > 0;
        (wanted && at < f64::from(seconds) - rhythm.rounding(seconds)).then(|| {
            let volleys = if self.burst_left > 0 { self.burst_left } else { rhythm.burst_volleys };
            self.burst_left = volleys.saturating_sub(1);
            self.wait_seconds += f64::from(self.next_wait(rhythm));
            at as f32
        })
    }

    /// Ends the tick.
    pub fn pass(&mut self, rhythm: Rhythm, seconds: f32) {
        // The wait may have been shortened in the inspector since it began.
        let wait = (self.wait_seconds - f64::from(seconds)).min(f64::from(self.next_wait(rhythm)));
        self.wait_seconds = if wait > rhythm.rounding(seconds) { wait } else { 0.0 };
    }

    /// Drops the rest of a burst, which then counts as fired.
    pub fn cancel_burst(&mut self, rhythm: Rhythm) {
        if std::mem::take(&mut self.burst_left) > 0 {
            self.wait_seconds = rhythm.reload_seconds.into();
        }
    }

    /// How much of the wait has passed, from 0 to 1.
    pub fn readiness(&self, rhythm: Rhythm) -> f32 {
        (1.0 - self.wait_seconds as f32 / self.next_wait(rhythm)).clamp(0.0, 1.0)
    }

    fn next_wait(&self, rhythm: Rhythm) -> f32 {
        if self.burst_left > 0 { rhythm.burst_gap_seconds } else { rhythm.reload_seconds }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// The second at which each volley of held fire leaves.
    fn volleys(rhythm: Rhythm, tick_seconds: f32, ticks: u32) -> Vec<f32> {
        let (mut reload, mut times) = (Reload::default(), Vec::new());
        for tick in 0..ticks {
            while let Some(at) = reload.next_volley(rhythm, tick_seconds, true) {
                times.push(tick as f32 * tick_seconds + at);
            }
            reload.pass(rhythm, tick_seconds);
        }
        times
    }

    fn steady(reload_seconds: f32) -> Rhythm {
        Rhythm { reload_seconds, burst_volleys: 1, burst_gap_seconds: 0.1 }
    }

    #[test]
    fn ten_minutes_at_one_a_second_is_six_hundred_volleys() {
        assert_eq!(volleys(steady(1.0), 1.0 / 60.0, 36_000).len(), 600);
    }

    #[test]
    fn a_burst_is_followed_by_a_reload() {
        let rhythm = Rhythm { reload_seconds: 1.0, burst_volleys: 3, burst_gap_seconds: 0.125 };
        assert_eq!(volleys(rhythm, 0.5, 4), [0.0, 0.125, 0.25, 1.25, 1.375, 1.5]);
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn any_rate_holds_at_any_tick_length(rate in 0.5f32..5000.0, tick_seconds in 0.001f32..0.2) {
            let expected = rate * tick_seconds * 100.0;
            let fired = volleys(steady(1.0 / rate), tick_seconds, 100).len() as f32;
            prop_assert!((fired - expected.ceil()).abs() <= 1.0, "{fired} for {expected}");
        }
    }
}
