//! What a recipe's file may say.

use serde::Deserialize;

/// One sound, or one piece of music.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Beats a minute. At the default, a beat is a second.
    #[serde(default = "sixty")]
    pub tempo: f32,
    /// Its whole length.
    pub beats: f32,
    /// Its loudest sample, in dB below full scale. This is its level in the mix.
    pub peak_db: f32,
    /// Its end runs on into its start.
    #[serde(default)]
    pub loops: bool,
    /// Seconds in which its reverb falls by 60 dB.
    #[serde(default)]
    pub room_seconds: f32,
    /// They sound together.
    pub part: Vec<Part>,
}

fn sixty() -> f32 {
    60.0
}

/// An instrument, and what it plays.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// One word a step: a note (`F#3`), a chord (`D3+F3+A3`), `-` to hold or `.` to rest. A `?`
    /// after a note plays it softly. `|` is only for the eye.
    pub notes: String,
    /// Beats in a step.
    pub step: f32,
    /// Times that the notes are played in a row.
    pub repeat: u32,
    /// The beats at which all that begins.
    pub at: Vec<f32>,
    pub wave: Wave,
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// The share that is also sent to the reverb.
    pub reverb: f32,
    /// Seconds to rise to full, then to fall most of the way to the `sustain` level.
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    /// Seconds to fade once its steps are over.
    pub release: f32,
    /// It starts this many semitones off its note, and gets most of the way there in these seconds.
    pub bend: [f32; 2],
    /// Hertz and semitones.
    pub vibrato: [f32; 2],
    /// Copies, spread from left to right, and the cents by which the outermost are detuned.
    pub unison: (u32, f32),
    /// Frequency modulation: the ratio, the index, and seconds in which most of the index dies.
    pub fm: [f32; 3],
    /// Its loudness wanders at random: hertz, and depth from 0 to 1.
    pub wander: [f32; 2],
    /// Above 0, saturation.
    pub drive: f32,
    pub filter: Option<Filter>,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            notes: "A4".to_owned(),
            step: 1.0,
            repeat: 1,
            at: vec![0.0],
            wave: Wave::Sine,
            gain: 1.0,
            pan: 0.0,
            reverb: 0.0,
            attack: 0.002,
            decay: 0.2,
            sustain: 0.0,
            release: 0.05,
            bend: [0.0, 1.0],
            vibrato: [0.0; 2],
            unison: (1, 0.0),
            fm: [1.0, 0.0, 1.0],
            wander: [0.0; 2],
            drive: 0.0,
            filter: None,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A plucked string, which cannot bend.
    Pluck,
    Noise,
    /// Random clicks, as many a second as the note has hertz.
    Crackle,
}

/// Two poles, whose cutoff glides in each note.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    pub pass: Pass,
    /// At the note's start, and where it is heading.
    pub hertz: [f32; 2],
    /// In which it gets most of the way.
    pub seconds: f32,
    /// 0.7 is flat.
    pub resonance: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pass {
    Low,
    Band,
    High,
}
