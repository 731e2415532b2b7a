//! Every sound, decoded.

use super::Sound;
use crate::{files::DataFolder, job::pause};
use fyrox::core::futures::executor::block_on;
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use std::io::{Cursor, ErrorKind};
use strum::VariantArray;
use symphonia::{
    core::{
        audio::SampleBuffer,
        errors::Error,
        formats::{FormatOptions, FormatReader},
        io::MediaSourceStream,
    },
    default::{formats::OggReader, get_codecs},
};

/// The length of each step of a sound's `peaks`.
const STEP_SECONDS: f32 = 0.05;

/// Packets that are decoded in one piece of a job: about a second of sound.
const PACKETS_A_PIECE: usize = 48;

/// One sound.
pub(super) struct Clip {
    pub buffer: SoundBufferResource,
    /// The loudest sample still to come, at each step.
    peaks: Vec<f32>,
}

/// The sounds that have been decoded, in their own order.
#[derive(Default)]
pub struct Bank(pub(super) Vec<Clip>);

impl Bank {
    /// Reads them from a data folder. The error names the file.
    pub fn load(data: &DataFolder) -> Result<Self, String> {
        let load = |&sound: &Sound| block_on(Clip::load(data, sound));
        Sound::VARIANTS.iter().map(load).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn clip(&self, sound: Sound) -> Option<&Clip> {
        self.0.get(sound as usize)
    }
}

impl Clip {
    pub async fn load(data: &DataFolder, sound: Sound) -> Result<Self, String> {
        let file = data.path(format!("sounds/{}.ogg", sound.as_ref()));
        Self::decode(data.load(&file).await?, Sound::MUSIC.contains(&sound)).await.map_err(
            |error| format!("{}: it is not mono or stereo Ogg Vorbis: {error}", file.display()),
        )
    }

    /// The engine's own decoder keeps the encoder's padding, which is a gap in a loop.
    async fn decode(file: Vec<u8>, loops: bool) -> Result<Self, Error> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let mut reader = OggReader::try_new(
            stream,
            &FormatOptions { enable_gapless: true, ..Default::default() },
        )?;
        let empty = || Error::DecodeError("there is no sound in it");
        let track = reader.default_track().ok_or_else(empty)?.codec_params.clone();
        let (rate, channels) = track.sample_rate.zip(track.channels).ok_or_else(empty)?;
        let (mut decoder, mut samples) =
            (get_codecs().make(&track, &Default::default())?, Vec::new());
        for count in 1usize.. {
            if count.is_multiple_of(PACKETS_A_PIECE) {
                pause().await;
            }
            let packet = match reader.next_packet() {
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
                packet => packet?,
            };
            let decoded = decoder.decode(&packet)?;
            if decoded.frames() == 0 {
                continue;
            }
            let mut block = SampleBuffer::<f32>::new(decoded.frames() as u64, *decoded.spec());
            block.copy_interleaved_ref(decoded);
            samples.extend_from_slice(block.samples());
        }
        if loops {
            close_the_seam(&mut samples, channels.count());
        }
        let step = ((rate as f32 * STEP_SECONDS) as usize * channels.count()).max(1);
        let mut peaks: Vec<_> = samples
            .chunks(step)
            .rev()
            .scan(0.0, |peak: &mut f32, chunk| {
                *peak = chunk.iter().fold(*peak, |peak, sample| peak.max(sample.abs()));
                Some(*peak)
            })
            .collect();
        peaks.reverse();
        let raw = DataSource::Raw {
            sample_rate: rate as usize,
            channel_count: channels.count(),
            samples,
        };
        let buffer = SoundBufferResource::new_generic(raw)
            .ok()
            .filter(|_| !peaks.is_empty())
            .ok_or_else(empty)?;
        Ok(Self { buffer, peaks })
    }

    /// The loudest sample from some seconds on, unless it is over by then.
    pub fn peak_after(&self, seconds: f32) -> Option<f32> {
        self.peaks.get((seconds / STEP_SECONDS) as usize).copied()
    }
}

/// The codec's error differs at a loop's two ends, and leaves a small step. This leans the last
/// few milliseconds over to meet the start.
fn close_the_seam(samples: &mut [f32], channels: usize) {
    const LEAN: usize = 256;
    let Some(start) = samples.len().checked_sub(LEAN * channels) else { return };
    for channel in 0..channels {
        let place = |index: usize| start + index * channels + channel;
        let step = samples[channel] - (2.0 * samples[place(LEAN - 1)] - samples[place(LEAN - 2)]);
        (0..LEAN).for_each(|index| samples[place(index)] += step * index as f32 / LEAN as f32);
    }
}
