//! The description of one struck, blown or swelling note. Times are in seconds; a decay is the time to fall to 1/e.

use audio_api::Note;

/// The frequency this many steps of the scale above its lowest note, continued beyond both ends.
pub(crate) fn pitch(step: i32) -> f32 {
    Note::new(step.rem_euclid(5) as u8).hertz() * 2f32.powi(step.div_euclid(5))
}

/// One mode of a vibrating body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Partial {
    /// Its frequency over the tone's.
    pub ratio: f32,
    /// Hertz added to that, to beat against a neighbour at the same rate on every note.
    pub beat: f32,
    pub gain: f32,
    /// Its decay over the tone's.
    pub decay: f32,
}

/// A band of noise that moves from one frequency to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band {
    pub gain: f32,
    pub hertz: [f32; 2],
    pub decay: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    pub partials: &'static [Partial],
    pub band: Option<Band>,
    pub hertz: f32,
    pub gain: f32,
    pub attack: f32,
    pub decay: f32,
    /// 0 leaves the partials alone; each 1 tilts them down by 6 dB an octave.
    pub dullness: f32,
    /// Semitones off its note at the start, and how fast that decays.
    pub glide: (f32, f32),
    pub pan: f32,
    /// How far the partials sit to either side of `pan`.
    pub width: f32,
    pub after: f32,
}

impl Tone {
    pub(crate) fn new(partials: &'static [Partial], hertz: f32) -> Self {
        Self {
            partials,
            band: None,
            hertz,
            gain: 1.0,
            attack: 0.002,
            decay: 0.2,
            dullness: 0.0,
            glide: (0.0, 1.0),
            pan: 0.0,
            width: 0.1,
            after: 0.0,
        }
    }

    /// Noise alone.
    pub(crate) fn breath(hertz: [f32; 2], attack: f32, decay: f32) -> Self {
        Self::new(&[], hertz[0]).envelope(attack, decay).band(1.0, hertz, decay)
    }

    pub(crate) fn band(self, gain: f32, hertz: [f32; 2], decay: f32) -> Self {
        Self { band: Some(Band { gain, hertz, decay }), ..self }
    }

    pub(crate) fn envelope(self, attack: f32, decay: f32) -> Self {
        Self { attack, decay, ..self }
    }

    pub(crate) fn glide(self, semitones: f32, decay: f32) -> Self {
        Self { glide: (semitones, decay), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Multiplies the gain.
    pub(crate) fn gain(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }

    /// Multiplies the decay. A shortened tone also glides faster, or it would die before it was in tune.
    pub(crate) fn length(self, factor: f32) -> Self {
        Self { decay: self.decay * factor, glide: (self.glide.0, self.glide.1 * factor.min(1.0)), ..self }
    }

    /// Adds to the dullness.
    pub(crate) fn dull(self, more: f32) -> Self {
        Self { dullness: self.dullness + more, ..self }
    }

    /// Moves it to the right.
    pub(crate) fn pan(self, by: f32) -> Self {
        Self { pan: self.pan + by, ..self }
    }

    /// Starts it later.
    pub(crate) fn after(self, seconds: f32) -> Self {
        Self { after: self.after + seconds, ..self }
    }
}
