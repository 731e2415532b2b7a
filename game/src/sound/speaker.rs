//! The sound device, and the mixer that feeds it once the bank is decoded.

use super::{Bank, Mixer};
use crate::files::DataFolder;
use fyrox_sound::{context::SAMPLE_RATE, engine::SoundEngine};
use std::thread::{self, JoinHandle};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// Samples a side in each block: 23 ms, half the engine's own.
const BLOCK: usize = 1024;

/// An open sound device.
pub struct Speaker {
    engine: SoundEngine,
    decoding: Option<JoinHandle<Result<Bank, String>>>,
    mixer: Option<Mixer>,
    // The engine's way to close its device holds a lock that the device's thread may be waiting for.
    _device: OutputDevice,
}

impl Speaker {
    /// Opens the default device, if there is one, and begins to decode a folder's sounds.
    pub fn open(data: DataFolder) -> Option<Self> {
        let (engine, mut block) = (SoundEngine::without_device(), vec![(0.0, 0.0); BLOCK]);
        let shared = engine.clone();
        let parameters = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BLOCK,
        };
        let device = tinyaudio::run_output_device(parameters, move |output| {
            block.resize(output.len() / 2, (0.0, 0.0));
            shared.state().render(&mut block);
            output
                .iter_mut()
                .zip(block.iter().flat_map(|&(left, right)| [left, right]))
                .for_each(|(slot, sample)| *slot = sample);
        });
        let _device = device.ok()?;
        Some(Self {
            engine,
            decoding: Some(thread::spawn(move || Bank::load(&data))),
            mixer: None,
            _device,
        })
    }

    /// The mixer, once it is ready. A fault in the sounds is given once.
    pub fn mixer(&mut self) -> Result<Option<&mut Mixer>, String> {
        if let Some(decoding) = self.decoding.take_if(|decoding| decoding.is_finished()) {
            let bank = decoding.join().map_err(|_| "the sounds could not be decoded")??;
            self.mixer = Some(Mixer::new(bank, &self.engine));
        }
        Ok(self.mixer.as_mut())
    }
}
