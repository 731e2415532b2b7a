//! Reverb: a convolution with noise that dies away and grows duller.

use crate::{RATE, Stereo, recipe::Recipe};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use realfft::{FftError, RealFftPlanner};

/// Before the first reflection.
const DELAY_SECONDS: f32 = 0.02;

/// Adds the reverb of `sent` to `sound`.
pub fn add(sound: &mut Stereo, sent: &Stereo, recipe: &Recipe) -> Result<(), FftError> {
    for (seed, (sound, sent)) in (0..).zip(sound.iter_mut().zip(sent)) {
        let response = response(recipe.room_seconds, seed);
        let size = (sent.len() + response.len()).next_power_of_two();
        let mut planner = RealFftPlanner::new();
        let (forward, inverse) = (planner.plan_fft_forward(size), planner.plan_fft_inverse(size));
        let spectrum = |samples: &[f32]| {
            let (mut padded, mut spectrum) = (samples.to_vec(), forward.make_output_vec());
            padded.resize(size, 0.0);
            forward.process(&mut padded, &mut spectrum).map(|()| spectrum)
        };
        let mut product: Vec<_> =
            spectrum(sent)?.iter().zip(spectrum(&response)?).map(|(a, b)| a * b).collect();
        let mut echo = inverse.make_output_vec();
        inverse.process(&mut product, &mut echo)?;
        let heard = if recipe.loops { size } else { sent.len() };
        for (index, sample) in echo[..heard].iter().enumerate() {
            sound[index % sent.len()] += sample / size as f32;
        }
    }
    Ok(())
}

/// Its energy is 1, so a part's `reverb` is the gain of what comes back.
fn response(seconds: f32, seed: u64) -> Vec<f32> {
    let (mut chance, mut dull, length) = (Pcg32::seed_from_u64(seed), 0.0, seconds * RATE);
    let tail = (0..length as usize).map(|index| {
        let along = index as f32 / length;
        dull += (chance.random_range(-1.0..1.0) - dull) * (0.55 - 0.5 * along.sqrt());
        dull * 1e-3f32.powf(along)
    });
    let response: Vec<f32> =
        std::iter::repeat_n(0.0, (DELAY_SECONDS * RATE) as usize).chain(tail).collect();
    let size = response.iter().map(|sample| sample * sample).sum::<f32>().sqrt().max(1e-9);
    response.iter().map(|sample| sample / size).collect()
}
