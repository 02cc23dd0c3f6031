//! Noise at -300 dBFS. In true silence kira's filters and reverb decay into denormal numbers,
//! which many processors multiply far more slowly.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

pub(super) struct Floor(fastrand::Rng);

impl Floor {
    pub(super) fn boxed() -> Box<dyn Effect> {
        Box::new(Self(fastrand::Rng::with_seed(1)))
    }
}

impl Effect for Floor {
    fn process(&mut self, input: &mut [Frame], _: f64, _: &Info) {
        for frame in input {
            *frame += Frame::from_mono(self.0.f32() * 1e-15);
        }
    }
}
