//! Synthesises each recipe in `game/sounds` to `data/sounds`: `./run sounds`, or `./run sounds bow`
//! for one. `recipe.rs` explains a recipe's keys.

mod recipe;
mod room;
mod score;
mod voice;

use recipe::Recipe;
use std::{error::Error, fs, path::Path, process::ExitCode};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// Samples a second. It is the mixer's own rate, so music is not resampled.
const RATE: f32 = 44_100.0;
/// A sound that does not loop fades out over its last seconds, so that it never ends on a step.
const FADE_SECONDS: f32 = 0.03;

/// Left and right.
type Stereo = [Vec<f32>; 2];

fn main() -> ExitCode {
    let game = Path::new(env!("CARGO_MANIFEST_DIR"));
    let wanted: Vec<_> = std::env::args_os().skip(1).collect();
    let recipes = fs::read_dir(game.join("sounds")).into_iter().flatten().flatten();
    for file in recipes.map(|entry| entry.path()) {
        let name = file.file_stem().unwrap_or_default().to_owned();
        let sound = game.join("../data/sounds").join(&name).with_extension("ogg");
        if (wanted.is_empty() || wanted.contains(&name))
            && let Err(error) = make(&file, &sound)
        {
            eprintln!("{}: {error}", file.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn make(recipe: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let sound = render(&toml::from_str(&fs::read_to_string(recipe)?)?)?;
    // A fixed serial number makes the same recipe give the same file.
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial((RATE as u32).try_into()?, 2.try_into()?, vec![], 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: 0.5,
            })
            .build()?;
    for (left, right) in sound[0].chunks(4096).zip(sound[1].chunks(4096)) {
        encoder.encode_audio_block([left, right])?;
    }
    Ok(fs::write(file, encoder.finish()?)?)
}

fn render(recipe: &Recipe) -> Result<Stereo, Box<dyn Error>> {
    let beat = 60.0 / recipe.tempo;
    let length = (recipe.beats * beat * RATE).round() as usize;
    let silence = || [vec![0.0; length], vec![0.0; length]];
    let (mut dry, mut wet): (Stereo, Stereo) = (silence(), silence());
    for (seed, part) in (0u64..).zip(&recipe.part) {
        let notes = score::read(&part.notes, part.repeat)?;
        let starts = part.at.iter().flat_map(|at| notes.iter().map(move |note| (at, note)));
        for (turn, (at, note)) in (0..).zip(starts) {
            let start = ((at + note.step as f32 * part.step) * beat * RATE) as usize;
            let seconds = note.steps as f32 * part.step * beat;
            for (index, pair) in (start..).zip(voice::play(part, note, seconds, seed << 32 | turn))
            {
                // What rings past the end of a loop is heard at its start.
                if index < length || recipe.loops {
                    for side in 0..2 {
                        dry[side][index % length] += pair[side];
                        wet[side][index % length] += pair[side] * part.reverb;
                    }
                }
            }
        }
    }
    room::add(&mut dry, &wet, recipe)?;

    let peak = dry.iter().flatten().fold(f32::MIN_POSITIVE, |peak, sample| sample.abs().max(peak));
    let gain = 10f32.powf(recipe.peak_db / 20.0) / peak;
    for (index, sample) in dry.iter_mut().flat_map(|side| side.iter_mut().enumerate()) {
        let fade = ((length - index) as f32 / (FADE_SECONDS * RATE)).min(1.0);
        *sample *= gain * if recipe.loops { 1.0 } else { fade };
    }
    Ok(dry)
}
