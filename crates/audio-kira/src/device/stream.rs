//! One cpal stream, fed by one mixer.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use kira::backend::Renderer;

use super::host::{cause, default_device, hush};
use crate::mixer::Mixer;

/// What the stream's callbacks tell the thread that watches it.
#[derive(Default)]
pub(super) struct Vitals {
    /// How much sound the device has taken.
    played_micros: AtomicU64,
    underruns: AtomicU32,
    failure: OnceLock<String>,
}

pub(super) struct Stream {
    _stream: cpal::Stream,
    vitals: Arc<Vitals>,
}

impl Stream {
    /// Starts the default device, on buffers of about this length if it lets us choose.
    pub(super) fn open(buffer: Duration) -> Result<(Self, Mixer), String> {
        let device = default_device()?;
        let supported = device.default_output_config().map_err(cause)?;
        let config = supported.config();
        let frames = ((buffer.as_secs_f32() * config.sample_rate as f32) as u32).next_power_of_two();
        let start = |config| match supported.sample_format() {
            SampleFormat::F64 => Self::start::<f64>(&device, config),
            SampleFormat::I32 => Self::start::<i32>(&device, config),
            SampleFormat::I24 => Self::start::<cpal::I24>(&device, config),
            SampleFormat::I16 => Self::start::<i16>(&device, config),
            SampleFormat::U16 => Self::start::<u16>(&device, config),
            SampleFormat::U8 => Self::start::<u8>(&device, config),
            _ => Self::start::<f32>(&device, config),
        };
        start(StreamConfig { buffer_size: BufferSize::Fixed(frames), ..config }).or_else(|_| start(config))
    }

    fn start<T>(device: &Device, config: StreamConfig) -> Result<(Self, Mixer), String>
    where
        T: SizedSample + FromSample<f32>,
    {
        let (mixer, renderer) = Mixer::new(config.sample_rate).map_err(|error| error.to_string())?;
        let vitals = Arc::<Vitals>::default();
        let mut feeder = Feeder::new(renderer, config, vitals.clone());
        let watcher = vitals.clone();
        let on_data = move |out: &mut [T], _: &_| feeder.feed(out);
        let on_error = move |error| watcher.note(error);
        let stream = device.build_output_stream(config, on_data, on_error, None).map_err(cause)?;
        stream.play().map_err(cause)?;
        Ok((Self { _stream: stream, vitals }, mixer))
    }

    pub(super) fn played(&self) -> Duration {
        Duration::from_micros(self.vitals.played_micros.load(Relaxed))
    }

    /// How often the device ran dry since the last call.
    pub(super) fn take_underruns(&self) -> u32 {
        self.vitals.underruns.swap(0, Relaxed)
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.vitals.failure.get().cloned()
    }
}

impl Vitals {
    fn note(&self, error: cpal::Error) {
        hush();
        match error.kind() {
            ErrorKind::Xrun => drop(self.underruns.fetch_add(1, Relaxed)),
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => {
                self.failure.get_or_init(|| cause(error));
                // cpal tries again at once, and would spin until the stream is closed.
                thread::sleep(Duration::from_millis(20));
            }
        }
    }
}

/// Frames rendered at a time, whatever the device asks for.
const CHUNK_FRAMES: usize = 512;

struct Feeder {
    renderer: Renderer,
    config: StreamConfig,
    chunk: Vec<f32>,
    opened: Instant,
    vitals: Arc<Vitals>,
}

impl Feeder {
    fn new(renderer: Renderer, config: StreamConfig, vitals: Arc<Vitals>) -> Self {
        let chunk = vec![0.0; CHUNK_FRAMES * usize::from(config.channels)];
        Self { renderer, config, chunk, opened: Instant::now(), vitals }
    }

    fn feed<T: SizedSample + FromSample<f32>>(&mut self, out: &mut [T]) {
        hush();
        self.renderer.on_start_processing();
        for out in out.chunks_mut(self.chunk.len()) {
            let chunk = &mut self.chunk[..out.len()];
            self.renderer.process(chunk, self.config.channels);
            for (out, &sample) in out.iter_mut().zip(&*chunk) {
                *out = T::from_sample(sample);
            }
        }
        let frames = (out.len() / usize::from(self.config.channels)) as u64;
        let micros = frames * 1_000_000 / u64::from(self.config.sample_rate);
        let played = Duration::from_micros(self.vitals.played_micros.fetch_add(micros, Relaxed));
        // ALSA's null device swallows sound as fast as it comes. No real clock gets this far ahead.
        if played.mul_f32(0.9) > self.opened.elapsed() + Duration::from_secs(1) {
            thread::sleep(Duration::from_micros(micros));
        }
    }
}
