//! The real mix: the shipped sounds, through the mixer and the engine's renderer, with no device.

use crate::stage::*;
use fyrox::scene::sound::SoundEngine;
use realfft::RealFftPlanner;
use stormbow_game::sound::{Bank, Mixer, Sound};
use strum::VariantArray;

const RATE: usize = 44_100;
const TICK: usize = RATE / 60;

struct Recorder {
    engine: SoundEngine,
    mixer: Mixer,
}

impl Recorder {
    fn new() -> Self {
        let engine = SoundEngine::without_device();
        Self { mixer: Mixer::new(Bank::load(&data()).unwrap(), &engine), engine }
    }

    /// Left and right of some ticks, with something done in each.
    fn record(
        &mut self,
        ticks: usize,
        music: Option<Sound>,
        mut each: impl FnMut(&mut Mixer, usize),
    ) -> Vec<(f32, f32)> {
        let mut mix = vec![(0.0, 0.0); ticks * TICK];
        for (tick, block) in mix.chunks_mut(TICK).enumerate() {
            self.mixer.pass(1.0 / 60.0, music, 1.0);
            each(&mut self.mixer, tick);
            self.engine.state().render(block);
        }
        mix
    }
}

fn effects() -> impl Iterator<Item = Sound> {
    Sound::VARIANTS.iter().copied().filter(|sound| !Sound::MUSIC.contains(sound))
}

fn peak(mix: &[(f32, f32)]) -> f32 {
    mix.iter().map(|(left, right)| left.abs().max(right.abs())).fold(0.0, f32::max)
}

fn rms_db(mix: &[(f32, f32)]) -> f32 {
    let power: f64 = mix.iter().map(|(left, right)| f64::from(left * left + right * right)).sum();
    10.0 * (power / 2.0 / mix.len() as f64).log10() as f32
}

/// The shares of the energy below 30 Hz, to 250 Hz, to 2 kHz, to 8 kHz and above.
fn bands(mix: &[(f32, f32)]) -> [f32; 5] {
    let mut samples: Vec<_> = mix.iter().map(|(left, right)| left + right).collect();
    let transform = RealFftPlanner::new().plan_fft_forward(samples.len());
    let (mut spectrum, mut bands) = (transform.make_output_vec(), [0.0; 5]);
    transform.process(&mut samples, &mut spectrum).unwrap();
    for (bin, value) in spectrum.iter().enumerate() {
        let hertz = bin * RATE / mix.len();
        bands[[30, 250, 2000, 8000].partition_point(|&edge| edge <= hertz)] += value.norm_sqr();
    }
    bands.map(|band| band / bands.iter().sum::<f32>())
}

#[test]
fn a_hundred_of_every_sound_in_every_tick_neither_clip_nor_pile_up() {
    let mut recorder = Recorder::new();
    let flood = |mixer: &mut Mixer, tick: usize| {
        let mut sounds: Vec<_> = effects().collect();
        sounds.rotate_left(tick % effects().count());
        sounds
            .iter()
            .cycle()
            .take(100 * sounds.len())
            .for_each(|&sound| mixer.play(sound, 1.0, 1.0));
        assert!(mixer.sources() <= 23);
    };
    let mix = recorder.record(600, Some(Sound::MusicBoss), flood);
    println!("peak {:.2}, RMS {:.1} dB, bands {:.3?}", peak(&mix), rms_db(&mix), bands(&mix));
    assert!((0.3..1.0).contains(&peak(&mix)), "{}", peak(&mix));

    // With no device, nothing renders them.
    for tick in 0..600 {
        recorder.mixer.pass(1.0 / 60.0, None, 1.0);
        flood(&mut recorder.mixer, tick);
    }
    recorder.mixer.pass(10.0, None, 1.0);
    assert_eq!(recorder.mixer.sources(), Sound::MUSIC.len());
}

#[test]
fn a_spell_is_heard_over_a_hail_of_hits() {
    let hail = |spell: bool| {
        let mix = Recorder::new().record(90, None, |mixer, tick| {
            [Sound::Bow, Sound::Hit, Sound::Critical, Sound::Death, Sound::Wall, Sound::Zap]
                .into_iter()
                .for_each(|sound| mixer.play(sound, 0.0, 1.0));
            if spell && tick == 60 {
                mixer.play(Sound::Lightning, 0.0, 1.0);
            }
        });
        rms_db(&mix[60 * TICK..70 * TICK])
    };
    assert!(hail(true) > hail(false) + 3.0, "{} dB over {}", hail(true), hail(false));
}

#[test]
fn each_effect_is_heard_in_its_place_and_dies_away() {
    let mut recorder = Recorder::new();
    let mut once = |sound, side| {
        recorder.record(300, None, |mixer, tick| {
            if tick == 0 {
                mixer.play(sound, side, 1.0)
            }
        })
    };
    for sound in effects() {
        let mix = once(sound, 0.0);
        assert!((0.02..0.6).contains(&peak(&mix)) && peak(&mix[290 * TICK..]) == 0.0, "{sound:?}");
        assert!(bands(&mix)[0] < 0.1, "{sound:?} is mostly below hearing");
    }
    let (first, second) = (once(Sound::Hit, 1.0), once(Sound::Hit, 1.0));
    let (left, right) =
        first.iter().fold((0.0, 0.0), |(l, r), pair| (l + pair.0.abs(), r + pair.1.abs()));
    assert!(right > 1.5 * left && first != second, "it is on the right, and its pitch varies");
}

#[test]
fn each_piece_of_music_is_level_balanced_and_loops_in_time_without_a_click() {
    for piece in Sound::MUSIC {
        let recipe: toml::Table =
            read(&format!("game/sounds/{}.toml", piece.as_ref())).parse().unwrap();
        let number = |key: &str| recipe[key].clone().try_into::<f32>().unwrap();
        let length = (number("beats") * (60.0 / number("tempo")) * RATE as f32).round() as usize;
        let mix = Recorder::new().record(length / TICK + 120, Some(piece), |_, _| {});
        assert!(mix[RATE..][..999] == mix[length + RATE..][..999], "{piece:?} has a gap");

        // A click is a bend in the wave that is sharper than any near it.
        let bend = |at: usize| (mix[at - 1].0 - 2.0 * mix[at].0 + mix[at + 1].0).abs();
        let sharpest = |from, to| (from..to).map(bend).fold(0.0, f32::max);
        let (seam, near) =
            (sharpest(length - 2, length + 2), sharpest(length + 2, length + RATE / 10));
        let (level, shares) = (rms_db(&mix), bands(&mix[RATE..][..1 << 20]));
        println!(
            "{piece:?}: RMS {level:.1} dB, bands {shares:.3?}, seam {seam:.4} beside {near:.4}"
        );
        assert!(seam <= near.max(0.002), "{piece:?} clicks: {seam} beside {near}");
        assert!((-26.0..-21.0).contains(&level), "{piece:?} is at {level} dB");
        assert!(shares[0] < 0.01 && shares[2] > 0.1 && shares[4] < 0.01, "{piece:?}: {shares:?}");
    }
}

#[test]
fn a_file_that_is_not_a_sound_is_refused_by_name() {
    let fault = Bank::load(&data_with("sounds/bow.ogg", b"twang".to_vec())).err().unwrap();
    assert!(fault.contains("bow.ogg: it is not mono or stereo Ogg Vorbis"), "{fault}");
}
