//! The sound device, and the mixer that feeds it each sound as that is decoded.

use super::{Bank, Mixer, Sound, bank::Clip};
use crate::{
    files::DataFolder,
    job::{self, Job},
};
use fyrox_sound::{context::SAMPLE_RATE, engine::SoundEngine};
use std::sync::mpsc::{self, Receiver};
use strum::VariantArray;
use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// Samples a side that are mixed at a time. The device asks for as many blocks as it needs.
const BLOCK: usize = 512;

/// A place on the sound device.
pub struct Speaker {
    /// What is heard.
    pub mixer: Mixer,
    decoding: Option<Job<Result<(), String>>>,
    decoded: Receiver<Clip>,
    _device: OutputDevice,
}

impl Speaker {
    /// Joins the default device, and begins to decode a folder's sounds.
    pub fn open(data: DataFolder) -> Result<Self, String> {
        let (engine, mut block) = (SoundEngine::without_device(), vec![(0.0, 0.0); BLOCK]);
        let mixer = Mixer::new(Bank::default(), &engine);
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BLOCK,
        };
        let device = tinyaudio::run_output_device(parameters, move |output| {
            engine.state().render(&mut block);
            output
                .iter_mut()
                .zip(block.iter().flat_map(|&(left, right)| [left, right]))
                .for_each(|(slot, sample)| *slot = sample);
        });
        let _device = device.map_err(|error| error.to_string())?;
        let (sender, decoded) = mpsc::channel();
        let decoding = Job::begin(|| async move {
            for &sound in Sound::VARIANTS {
                sender.send(Clip::load(&data, sound).await?).map_err(|error| error.to_string())?;
            }
            Ok(())
        });
        Ok(Self { mixer, decoding: Some(decoding), decoded, _device })
    }

    /// Hands the mixer what has been decoded. A fault in the sounds is given once.
    pub fn update(&mut self) -> Result<(), String> {
        let outcome = job::finish(&mut self.decoding);
        self.decoded.try_iter().for_each(|clip| self.mixer.add(clip));
        outcome.unwrap_or(Ok(()))
    }
}
