//! One cpal stream, fed by one mixer.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use kira::backend::Renderer;

use super::host::{cause, default_device, hush};
use super::reserve::Reserve;
use crate::mixer::Mixer;

/// After an error cpal tries again at once, and would spin without this pause.
const ERROR_PAUSE: Duration = Duration::from_millis(2);
/// This many errors in a row end a stream. Fewer may pass: at the start and after each underrun,
/// ALSA's PulseAudio plug-in reports I/O errors until the server has told it the latency.
/// WASAPI's thread ends at its first.
const ERROR_LIMIT: u32 = if cfg!(windows) { 0 } else { 250 };

/// What the stream's callbacks tell the thread that watches it.
#[derive(Default)]
pub(super) struct Vitals {
    /// How much sound the device has taken.
    played_micros: AtomicU64,
    underruns: AtomicU32,
    /// Errors since the device last took sound.
    errors: AtomicU32,
    failure: OnceLock<String>,
}

/// The sounding end of a mixer. It can pass from one stream to the next, so that the music goes on.
#[derive(Clone)]
pub(super) struct Source {
    sample_rate: u32,
    /// Only one stream runs at a time, so nobody ever waits for this lock.
    renderer: Arc<Mutex<Renderer>>,
}

pub(super) struct Stream {
    _stream: cpal::Stream,
    pub source: Source,
    vitals: Arc<Vitals>,
}

impl Stream {
    /// Starts the default device, on buffers of about this length if it lets us choose.
    /// It goes on with `old` if that suits the device, and otherwise comes with a new mixer.
    pub(super) fn open(buffer: Duration, old: Option<Source>) -> Result<(Self, Option<Mixer>), String> {
        let device = default_device()?;
        let supported = device.default_output_config().map_err(cause)?;
        let config = supported.config();
        let frames = ((buffer.as_secs_f32() * config.sample_rate as f32) as u32).next_power_of_two();
        let (source, mixer) = match old {
            Some(old) if old.sample_rate == config.sample_rate => (old, None),
            _ => {
                let (mixer, renderer) = Mixer::new(config.sample_rate).map_err(|error| error.to_string())?;
                (Source { sample_rate: config.sample_rate, renderer: Arc::new(renderer.into()) }, Some(mixer))
            }
        };
        let start = |config| match supported.sample_format() {
            SampleFormat::F64 => Self::start::<f64>(&device, config, &source),
            SampleFormat::I32 => Self::start::<i32>(&device, config, &source),
            SampleFormat::I24 => Self::start::<cpal::I24>(&device, config, &source),
            SampleFormat::I16 => Self::start::<i16>(&device, config, &source),
            SampleFormat::U16 => Self::start::<u16>(&device, config, &source),
            SampleFormat::U8 => Self::start::<u8>(&device, config, &source),
            _ => Self::start::<f32>(&device, config, &source),
        };
        let prompt = StreamConfig { buffer_size: BufferSize::Fixed(frames), ..config };
        Ok((start(prompt).or_else(|_| start(config))?, mixer))
    }

    fn start<T>(device: &Device, config: StreamConfig, source: &Source) -> Result<Self, String>
    where
        T: SizedSample + FromSample<f32>,
    {
        let vitals = Arc::<Vitals>::default();
        let mut feeder = Feeder::new(source.renderer.clone(), config, vitals.clone());
        let watcher = vitals.clone();
        let on_data = move |out: &mut [T], _: &_| feeder.feed(out);
        let on_error = move |error| watcher.note(error);
        let stream = device.build_output_stream(config, on_data, on_error, None).map_err(cause)?;
        stream.play().map_err(cause)?;
        Ok(Self { _stream: stream, source: source.clone(), vitals })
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
            kind => {
                if kind != ErrorKind::BackendError || self.errors.fetch_add(1, Relaxed) >= ERROR_LIMIT {
                    self.failure.get_or_init(|| cause(error));
                }
                thread::sleep(ERROR_PAUSE);
            }
        }
    }
}

/// Frames rendered at a time, whatever the device asks for.
const CHUNK_FRAMES: usize = 512;

struct Feeder {
    renderer: Arc<Mutex<Renderer>>,
    config: StreamConfig,
    chunk: Vec<f32>,
    opened: Instant,
    reserve: Reserve,
    vitals: Arc<Vitals>,
}

impl Feeder {
    fn new(renderer: Arc<Mutex<Renderer>>, config: StreamConfig, vitals: Arc<Vitals>) -> Self {
        let chunk = vec![0.0; CHUNK_FRAMES * usize::from(config.channels)];
        Self { renderer, config, chunk, opened: Instant::now(), reserve: Reserve::default(), vitals }
    }

    fn feed<T: SizedSample + FromSample<f32>>(&mut self, out: &mut [T]) {
        hush();
        let Ok(mut renderer) = self.renderer.lock() else { return };
        self.vitals.errors.store(0, Relaxed);
        renderer.on_start_processing();
        for out in out.chunks_mut(self.chunk.len()) {
            let chunk = &mut self.chunk[..out.len()];
            renderer.process(chunk, self.config.channels);
            for (out, &sample) in out.iter_mut().zip(&*chunk) {
                *out = T::from_sample(sample);
            }
        }
        let frames = (out.len() / usize::from(self.config.channels)) as u64;
        let micros = frames * 1_000_000 / u64::from(self.config.sample_rate);
        // WASAPI never says that an output has run dry.
        if cfg!(windows) && self.reserve.add(self.opened.elapsed(), Duration::from_micros(micros)) {
            self.vitals.underruns.fetch_add(1, Relaxed);
        }
        let played = Duration::from_micros(self.vitals.played_micros.fetch_add(micros, Relaxed));
        // ALSA's null device swallows sound as fast as it comes. No real clock gets this far ahead.
        if played.mul_f32(0.9) > self.opened.elapsed() + Duration::from_secs(1) {
            thread::sleep(Duration::from_micros(micros));
        }
    }
}
