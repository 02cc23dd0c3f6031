//! Adapters to kira's traits.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use kira::sound::{Sound, SoundData};

/// A kira back end that only hands over the renderer, for a device or a file to pull samples from.
pub(super) struct Detached(pub Option<Renderer>);

impl Backend for Detached {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A sound that is already built.
pub(super) struct Ready<S>(pub S);

impl<S: Sound + 'static> SoundData for Ready<S> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self.0), ()))
    }
}
