//! One step of the scene clock, and the pacing of frames between steps.

// The standard library's panics in a browser.
use fyrox::core::instant::Instant;

/// The length of a pattern's own tick.
pub const BEAT_SECONDS: f32 = 1.0 / 60.0;

const MOST_PARTS: usize = 256;

/// What the kit's scripts know of one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tick {
    /// Scene seconds that pass in this step; zero while paused.
    pub seconds: f32,
    /// The scene's seed.
    pub seed: u64,
    /// In a part of a step, the seconds of the parts that follow.
    pub later_seconds: f32,
    /// Whether a pattern's tick starts with it.
    pub starts_beat: bool,
    /// Whether one ends with it.
    pub ends_beat: bool,
}

impl Tick {
    /// Splits a long step into short ones, so that curved paths stay true at any `dt`. Given the
    /// seconds that are left of a pattern's tick, it splits where those ticks meet.
    pub fn parts(self, mut to_beat: Option<&mut f32>) -> impl Iterator<Item = Self> {
        const LONGEST_SECONDS: f32 = 0.02;
        const ROUNDING: f32 = 2e-6;
        let count = (self.seconds / LONGEST_SECONDS).ceil().clamp(1.0, MOST_PARTS as f32);
        let mut left = Some(self.seconds);
        let next = move || {
            let (mut part, whole) = (self, left?);
            part.seconds = self.seconds / count;
            let mut is_last = whole <= part.seconds * 1.5;
            if let Some(to_beat) = to_beat.as_deref_mut().filter(|_| whole > 0.0) {
                part.starts_beat = *to_beat == 0.0;
                let room = if part.starts_beat { BEAT_SECONDS } else { *to_beat };
                is_last = whole <= room + ROUNDING;
                part.seconds = if is_last { whole } else { room };
                part.ends_beat = room - part.seconds < ROUNDING;
                *to_beat = if part.ends_beat { 0.0 } else { room - part.seconds };
            }
            left = (!is_last).then_some(whole - part.seconds);
            Some(Self { later_seconds: left.unwrap_or_default(), ..part })
        };
        std::iter::from_fn(next).take(MOST_PARTS)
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
