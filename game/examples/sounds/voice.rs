//! The samples of one note.

use crate::{
    RATE,
    recipe::{Filter, Part, Pass, Wave},
    score::Note,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::{FRAC_PI_4, PI, TAU};

/// What is left, at a time, of something that gets 95% of the way in some seconds.
fn left_of(time: f32, seconds: f32) -> f32 {
    (-3.0 * time / seconds.max(1e-4)).exp()
}

/// A note that is held for some seconds, and then released.
pub fn play(part: &Part, note: &Note, seconds: f32, seed: u64) -> Vec<[f32; 2]> {
    let mut chance = Pcg32::seed_from_u64(seed);
    let mut samples = vec![[0.0; 2]; ((seconds + part.release) * RATE) as usize];
    let (copies, cents) = part.unison;
    for copy in 0..copies {
        let side = if copies > 1 { copy as f32 / (copies - 1) as f32 * 2.0 - 1.0 } else { 0.0 };
        let hertz = note.hertz * (side * cents / 1200.0).exp2();
        let (right, left) =
            (((part.pan + side * 0.7).clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let mut source = Oscillator::new(hertz, copy > 0, &mut chance);
        let (mut poles, mut wander) = ([0.0; 2], Wander::default());
        for (index, pair) in samples.iter_mut().enumerate() {
            let time = index as f32 / RATE;
            let semitones = part.bend[0] * left_of(time, part.bend[1])
                + part.vibrato[1] * (TAU * part.vibrato[0] * time + side).sin();
            let mut sample =
                source.next(part, hertz * (semitones / 12.0).exp2(), time, &mut chance);
            if part.drive > 0.0 {
                sample = (sample * part.drive).tanh() / part.drive.tanh();
            }
            if let Some(filter) = &part.filter {
                sample = filter.next(sample, time, &mut poles);
            }
            sample *= envelope(part, time, seconds) * wander.next(part.wander, &mut chance);
            sample *= part.gain * note.gain / (copies as f32).sqrt();
            *pair = [pair[0] + sample * left, pair[1] + sample * right];
        }
    }
    samples
}

fn envelope(part: &Part, time: f32, held: f32) -> f32 {
    let decayed = left_of((time - part.attack).max(0.0), part.decay);
    let released = (1.0 - (time - held).max(0.0) / part.release.max(1e-4)).max(0.0);
    (time / part.attack.max(1e-4)).min(1.0)
        * (part.sustain + (1.0 - part.sustain) * decayed)
        * released.powi(2)
}

struct Oscillator {
    phase: f32,
    modulator: f32,
    /// One period of the plucked string.
    string: std::collections::VecDeque<f32>,
}

impl Oscillator {
    fn new(hertz: f32, anywhere: bool, chance: &mut Pcg32) -> Self {
        let period = (RATE / hertz + 0.5).round().max(2.0) as usize;
        let noise: Vec<f32> = (0..period).map(|_| chance.random_range(-1.0..1.0)).collect();
        let mean = noise.iter().sum::<f32>() / period as f32;
        let string = noise.iter().map(|sample| sample - mean).collect();
        Self { phase: if anywhere { chance.random() } else { 0.0 }, modulator: 0.0, string }
    }

    fn next(&mut self, part: &Part, hertz: f32, time: f32, chance: &mut Pcg32) -> f32 {
        let (step, [ratio, index, seconds]) = (hertz / RATE, part.fm);
        self.phase = (self.phase + step).fract();
        self.modulator = (self.modulator + step * ratio).fract();
        let swing = index * left_of(time, seconds) * (TAU * self.modulator).sin();
        let phase = (self.phase + swing / TAU).rem_euclid(1.0);
        match part.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
            Wave::Saw => saw(phase, step),
            Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
            Wave::Pluck => {
                let sample = self.string.pop_front().unwrap_or_default();
                self.string.push_back((sample + self.string[0]) / 2.0);
                sample
            }
            Wave::Noise => chance.random_range(-1.0..1.0),
            Wave::Crackle if chance.random::<f32>() < step => chance.random_range(-6.0..6.0),
            Wave::Crackle => 0.0,
        }
    }
}

/// A ramp whose step is rounded over two samples, which takes out most of its aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}

impl Filter {
    /// A state-variable filter, which stays stable while its cutoff moves.
    fn next(&self, input: f32, time: f32, poles: &mut [f32; 2]) -> f32 {
        let [from, to] = self.hertz;
        let hertz = (to * (from / to).powf(left_of(time, self.seconds))).min(RATE * 0.45);
        let (gain, damping) = ((PI * hertz / RATE).tan(), 1.0 / self.resonance);
        let band = (poles[0] + gain * (input - poles[1])) / (1.0 + gain * (gain + damping));
        let low = poles[1] + gain * band;
        *poles = [2.0 * band - poles[0], 2.0 * low - poles[1]];
        match self.pass {
            Pass::Low => low,
            Pass::Band => band * damping,
            Pass::High => input - damping * band - low,
        }
    }
}

/// A gain that glides from one random level to the next.
#[derive(Default)]
struct Wander {
    dips: [f32; 2],
    between: f32,
}

impl Wander {
    fn next(&mut self, [hertz, depth]: [f32; 2], chance: &mut Pcg32) -> f32 {
        self.between += hertz / RATE;
        if self.between >= 1.0 {
            (self.between, self.dips) = (0.0, [self.dips[1], chance.random()]);
        }
        1.0 - depth * (self.dips[0] + (self.dips[1] - self.dips[0]) * self.between)
    }
}
