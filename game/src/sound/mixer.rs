//! Which sounds are heard, and how loudly.
//!
//! The mix never clips, because each voice sets aside room for the loudest sample that it has yet
//! to play, and a new one gets only what is left. Voices are ended by the clock, so none piles up
//! when nothing is rendering them.

use super::{Bank, Sound, bank::Clip};
use crate::kit::chance::{self, Chance, either_way};
use fyrox::core::pool::Handle;
use fyrox_sound::{
    context::{SoundContext, State},
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};

/// Of full scale, music has this much and effects have this much.
const MUSIC_ROOM: f32 = 0.3;
const EFFECTS_ROOM: f32 = 0.69;
/// Patter may not take the last of the room, nor the last voices.
const PATTER_ROOM: f32 = 0.45;
const MOST_VOICES: usize = 20;
const MOST_PATTER: usize = 12;
/// A sound that would be turned down further than this is not played.
const FAINTEST: f32 = 0.25;
/// The device may be this many seconds behind the clock.
const LATENCY_SECONDS: f32 = 0.1;
/// A sound at the field's edge is this far to one side.
const WIDEST_PAN: f32 = 0.35;
const FADE_SECONDS: f32 = 0.6;

struct Voice {
    sound: Sound,
    source: Handle<SoundSource>,
    /// Of its louder side.
    gain: f32,
    pitch: f32,
    age: f32,
}

impl Voice {
    fn peak(&self, bank: &Bank) -> Option<f32> {
        Some(
            bank.clip(self.sound)?.peak_after((self.age - LATENCY_SECONDS) * self.pitch)?
                * self.gain,
        )
    }
}

/// Plays effects and music.
pub struct Mixer {
    bank: Bank,
    context: SoundContext,
    voices: Vec<Voice>,
    /// Each piece's source, once it has one, and how far it is faded in.
    music: [(Handle<SoundSource>, f32); 3],
    chance: Chance,
}

impl Mixer {
    /// A mixer that is heard through an engine.
    pub fn new(bank: Bank, engine: &SoundEngine) -> Self {
        let context = SoundContext::new();
        engine.state().add_context(context.clone());
        let (music, chance) = (Default::default(), chance::stream(0, b"tone", 0, 0));
        Self { bank, context, voices: Vec::new(), music, chance }
    }

    /// Takes the next sound of a bank that is still being decoded.
    pub(super) fn add(&mut self, clip: Clip) {
        self.bank.0.push(clip);
    }

    /// Stops all at once, because no time may pass in which to fade.
    pub fn hush(&mut self) {
        let mut context = self.context.state();
        self.voices.drain(..).for_each(|voice| context.remove_source(voice.source));
        for (source, level) in self.music.iter_mut().filter(|(source, _)| source.is_some()) {
            context.source_mut(*source).set_gain(0.0).pause();
            *level = 0.0;
        }
    }

    /// Plays an effect, if there is room. `side` is from -1, left, to 1.
    pub fn play(&mut self, sound: Sound, side: f32, volume: f32) {
        let Some(clip) = self.bank.clip(sound) else { return };
        let (room, most) = if sound.is_patter() {
            (PATTER_ROOM, MOST_PATTER)
        } else {
            (EFFECTS_ROOM, MOST_VOICES)
        };
        let too_soon = |voice: &Voice| voice.sound == sound && voice.age < sound.gap_seconds();
        if volume <= 0.0 || self.voices.len() >= most || self.voices.iter().any(too_soon) {
            return;
        }
        let taken: f32 = self.voices.iter().filter_map(|voice| voice.peak(&self.bank)).sum();
        let peak = clip.peak_after(0.0).unwrap_or_default();
        let gain = volume.min((room - taken) / peak);
        if gain < volume * FAINTEST {
            return;
        }
        let (pan, pitch) = (
            side.clamp(-1.0, 1.0) * WIDEST_PAN,
            (either_way(&mut self.chance, sound.stray()) / 12.0).exp2(),
        );
        // The library pans by making one side louder, and positive is left.
        let source = source(clip)
            .with_gain(gain / (1.0 + pan.abs()))
            .with_panning(-pan)
            .with_pitch(pitch.into());
        let source = add(&mut self.context.state(), source.with_status(Status::Playing));
        self.voices.push(Voice { sound, source, gain, pitch, age: 0.0 });
    }

    /// Lets real seconds pass, in which one piece of music fades in and the others out.
    pub fn pass(&mut self, seconds: f32, wanted: Option<Sound>, volume: f32) {
        let mut context = self.context.state();
        self.voices.retain_mut(|voice| {
            voice.age += seconds;
            let goes_on = voice.peak(&self.bank).is_some() || voice.age < voice.sound.gap_seconds();
            if !goes_on {
                context.remove_source(voice.source);
            }
            goes_on
        });
        for (piece, (handle, level)) in Sound::MUSIC.into_iter().zip(&mut self.music) {
            let Some(clip) = self.bank.clip(piece) else { continue };
            if handle.is_none() {
                *handle = add(&mut context, source(clip).with_looping(true).with_gain(0.0));
            }
            let (goal, step) =
                (if wanted == Some(piece) { volume } else { 0.0 }, seconds / FADE_SECONDS);
            // Each falls at least as fast as another rises, so together they are never over 1.
            *level += (goal - *level).clamp(-step, step);
            let peak = clip.peak_after(0.0).unwrap_or_default();
            let source = context.source_mut(*handle);
            source.set_gain(*level * (MUSIC_ROOM / peak).min(1.0));
            match *level > 0.0 {
                true => _ = source.play(),
                // It goes on from there if it was only silenced, and else begins again.
                false if wanted == Some(piece) => _ = source.pause(),
                false => _ = source.stop(),
            }
        }
    }

    /// Sources that the library holds, the music's included.
    pub fn sources(&self) -> usize {
        self.context.state().sources().alive_count() as usize
    }
}

fn source(clip: &Clip) -> SoundSourceBuilder {
    SoundSourceBuilder::new().with_buffer(clip.buffer.clone()).with_spatial_blend_factor(0.0)
}

fn add(context: &mut State, source: SoundSourceBuilder) -> Handle<SoundSource> {
    // Building fails only for a buffer that is not loaded, and the bank's all are.
    context.add_source(source.build().unwrap_or_default())
}
