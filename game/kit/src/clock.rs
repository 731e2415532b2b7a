//! One step of the scene clock, and the pacing of frames between steps.

// The standard library's panics in a browser.
use fyrox::core::instant::Instant;

/// What the kit's scripts know of one step.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// Scene seconds that pass in this step; zero while paused.
    pub seconds: f32,
    /// The scene's seed.
    pub seed: u64,
}

impl Tick {
    /// Splits a long step into short ones, so that curved paths stay true at any `dt`.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        const LONGEST_SECONDS: f32 = 0.02;
        const MOST_PARTS: f32 = 256.0;
        let parts = (self.seconds / LONGEST_SECONDS).ceil().clamp(1.0, MOST_PARTS);
        std::iter::repeat_n(Self { seconds: self.seconds / parts, ..self }, parts as usize)
    }
}

/// How far the picture runs ahead of the last tick.
///
/// The picture's own time follows the wall clock and is held within the coming tick, so a screen
/// faster than the tick rate shows even steps with no help from the game loop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    lead_seconds: f32,
    tick_seconds: f32,
    drawn_at: Option<Instant>,
}

impl Pace {
    /// Notes that a tick of this many real seconds has run.
    pub fn tick(&mut self, seconds: f32) {
        self.lead_seconds -= seconds;
        self.tick_seconds = seconds;
    }

    /// The real seconds by which a frame drawn now should lead the last tick.
    pub fn frame(&mut self, now: Instant) -> f32 {
        let passed = self.drawn_at.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        self.lead_seconds = (self.lead_seconds + passed).min(self.tick_seconds).max(0.0);
        self.lead_seconds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_144_hz_screen_sees_even_steps_of_a_60_hz_game() {
        let (start, mut pace, mut ticks) = (Instant::now(), Pace::default(), 0);
        let shown: Vec<f64> = (1..300)
            .map(|frame| {
                let now = f64::from(frame) / 144.0;
                while f64::from(ticks + 1) / 60.0 <= now {
                    pace.tick(1.0 / 60.0);
                    ticks += 1;
                }
                let lead = pace.frame(start + Duration::from_secs_f64(now));
                f64::from(ticks) / 60.0 + f64::from(lead)
            })
            .collect();
        for pair in shown[20..].windows(2) {
            assert!((pair[1] - pair[0] - 1.0 / 144.0).abs() < 1e-5, "{pair:?}");
        }
    }
}
