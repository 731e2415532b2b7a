//! Stands in for the `tinyaudio` crate, through which the engine opens a sound device for itself.
//!
//! The engine cannot be asked not to, and a plugin cannot reach that device. The published crate
//! spins a core once its device is lost, and then may never close. Here every caller is mixed into
//! one `cpal` stream, which is opened again when it is lost, and which nothing waits for at exit.

#![deny(missing_docs)]

use cpal::{
    BufferSize, ErrorKind, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    error::Error,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::Duration,
};

/// How often a lost device is looked for.
const PATIENCE: Duration = Duration::from_secs(2);

/// What a caller renders. All must ask for the same rate and channels.
#[derive(Clone, Copy)]
pub struct OutputDeviceParameters {
    /// Samples a second.
    pub sample_rate: usize,
    /// Two for stereo.
    pub channels_count: usize,
    /// Samples a channel in each block that it is asked for, whatever the device's own block is.
    pub channel_sample_count: usize,
}

/// A caller is heard until this is dropped.
pub struct OutputDevice {
    source: Arc<Mutex<Source>>,
}

type Render = Box<dyn FnMut(&mut [f32]) + Send>;

struct Source {
    render: Render,
    block: Vec<f32>,
    used: usize,
}

enum Device {
    Closed,
    Open { _stream: Stream },
    Lost,
}

static SOURCES: Mutex<Vec<Weak<Mutex<Source>>>> = Mutex::new(Vec::new());
static DEVICE: Mutex<Device> = Mutex::new(Device::Closed);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `render` fill blocks of interleaved samples. The first caller opens the default device.
pub fn run_output_device(
    parameters: OutputDeviceParameters,
    render: impl FnMut(&mut [f32]) + Send + 'static,
) -> Result<OutputDevice, Box<dyn Error>> {
    let mut device = locked(&DEVICE);
    if matches!(*device, Device::Closed) {
        *device = open(parameters)?;
    }
    let used = (parameters.channels_count * parameters.channel_sample_count).max(1);
    let source = Source { render: Box::new(render), block: vec![0.0; used], used };
    let source = Arc::new(Mutex::new(source));
    locked(&SOURCES).push(Arc::downgrade(&source));
    Ok(OutputDevice { source })
}

impl Drop for OutputDevice {
    /// Its code may be about to be unloaded, so it goes now, and not on the device's thread.
    fn drop(&mut self) {
        let own = Arc::downgrade(&self.source);
        locked(&SOURCES).retain(|source| !source.ptr_eq(&own));
    }
}

fn open(parameters: OutputDeviceParameters) -> Result<Device, Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let config = StreamConfig {
        channels: parameters.channels_count.try_into()?,
        sample_rate: parameters.sample_rate.try_into()?,
        buffer_size: BufferSize::Default,
    };
    let mut is_lost = false;
    let on_error = move |error: cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        let passes = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
        if !passes && !std::mem::replace(&mut is_lost, true) {
            // A stream cannot be closed from its own thread.
            thread::Builder::new().spawn(move || open_again(parameters)).ok();
        }
    };
    let stream = device.build_output_stream(config, |output, _| mix(output), on_error, None)?;
    stream.play()?;
    Ok(Device::Open { _stream: stream })
}

fn open_again(parameters: OutputDeviceParameters) {
    let lost = std::mem::replace(&mut *locked(&DEVICE), Device::Lost);
    drop(lost);
    loop {
        thread::sleep(PATIENCE);
        let mut device = locked(&DEVICE);
        if let Ok(opened) = open(parameters) {
            *device = opened;
            return;
        }
    }
}

fn mix(output: &mut [f32]) {
    output.fill(0.0);
    for source in locked(&SOURCES).iter().filter_map(Weak::upgrade) {
        let Source { render, block, used } = &mut *locked(&source);
        for sample in output.iter_mut() {
            if *used == block.len() {
                render(block);
                *used = 0;
            }
            *sample += block[*used];
            *used += 1;
        }
    }
}
