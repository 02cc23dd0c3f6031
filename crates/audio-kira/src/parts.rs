//! The voice of each mutation: an instrument, and a figure two bars long. A family shares a kind of sound.

use audio_api::{Part, Timbre};

use crate::synth::{BASS, FLUTE, PAD, RING, THUMP, Tone, WOOD, pitch, struck};

#[derive(Clone, Copy)]
enum Instrument {
    Bass,
    Bell,
    Block,
    Bow,
    Drop,
    Drum,
    Flute,
    Glass,
    Gong,
    Harp,
    Marimba,
}

pub(crate) struct Figure {
    instrument: Instrument,
    /// The step of the scale that it is played from.
    pub register: i32,
    /// How long its notes last, against the instrument's own.
    length: f32,
    /// Semitones that each note slides from.
    slide: f32,
    /// Sixteenths from the start, each with its steps from the register.
    pub notes: &'static [(u8, i32)],
}

impl Figure {
    pub(crate) fn of(part: Part) -> &'static Self {
        &FIGURES[usize::from(part.number())]
    }

    pub(crate) fn tone(&self, step: i32) -> Tone {
        let hertz = pitch(step);
        let of = |partials| Tone::new(partials, hertz);
        let tone = match self.instrument {
            Instrument::Bass => of(BASS).envelope(0.01, 0.22),
            Instrument::Bell => struck(Timbre::Bell, hertz).dull(0.4),
            Instrument::Block => of(WOOD).envelope(0.002, 0.05).gain(1.6),
            Instrument::Bow => of(PAD).envelope(0.07, 0.3).width(0.6).gain(1.3),
            Instrument::Drop => struck(Timbre::Drop, hertz),
            Instrument::Drum => of(THUMP).envelope(0.003, 0.09).glide(12.0, 0.012).gain(1.5),
            Instrument::Flute => of(FLUTE).envelope(0.025, 0.13).band(0.06, [hertz * 2.0; 2], 0.04).gain(1.2),
            Instrument::Glass => struck(Timbre::Glass, hertz).dull(0.3),
            Instrument::Gong => of(RING).envelope(0.006, 0.55).width(0.4).dull(0.4),
            Instrument::Harp => struck(Timbre::Pluck, hertz).dull(0.3),
            Instrument::Marimba => struck(Timbre::Marimba, hertz),
        };
        // The slide is over early, so that most of the note is in tune.
        let tone = if self.slide == 0.0 { tone } else { tone.glide(self.slide, 0.018) };
        tone.length(self.length)
    }
}

const fn figure(
    instrument: Instrument,
    register: i32,
    length: f32,
    slide: f32,
    notes: &'static [(u8, i32)],
) -> Figure {
    Figure { instrument, register, length, slide, notes }
}

/// In the order of the mutations.
#[rustfmt::skip]
static FIGURES: [Figure; Part::COUNT as usize] = {
    use Instrument::*;
    [
        figure(Bass, 0, 1.4, 5.0, &[(6, 0), (14, -2), (22, 0)]),                          // Ballast
        figure(Gong, 0, 1.8, 0.0, &[(0, 0), (24, 3)]),                                    // Gong
        figure(Bow, 0, 1.5, 0.0, &[(2, 0), (10, 2), (18, 3), (26, 2)]),                   // Tide
        figure(Bow, 3, 2.0, -7.0, &[(12, 0), (28, -2)]),                                  // Baleen
        figure(Bass, 0, 0.5, 0.0, &[(3, 0), (6, 0), (19, 3), (22, 0)]),                   // Keel
        figure(Harp, 3, 1.2, 0.0, &[(9, 0), (10, -1), (11, -2), (26, -3)]),               // Wake
        figure(Flute, 14, 1.0, 0.0, &[(2, 0), (3, 1), (6, 2), (18, 1), (22, 0)]),         // Piccolo
        figure(Flute, 11, 1.3, -2.0, &[(7, 1), (8, 0), (23, 2), (24, 1)]),                // Grace Note
        figure(Block, 13, 0.7, 0.0, &[(13, 0), (14, 0), (15, 0), (30, 2), (31, 2)]),      // Spit
        figure(Flute, 8, 0.8, 0.0, &[(10, 0), (11, 5), (26, 1), (27, 6)]),                // Mitosis
        figure(Harp, 9, 0.8, -3.0, &[(27, 0), (28, 1), (29, 2), (30, 3), (31, 4)]),       // Glissando
        figure(Glass, 13, 0.35, 0.0, &[(17, 0), (18, 1), (19, 0), (20, 1), (21, 0)]),     // Trill
        figure(Marimba, 6, 1.0, 0.0, &[(2, 0), (5, 1), (7, 2), (18, 3)]),                 // Cushion
        figure(Block, 9, 1.0, 0.0, &[(2, 0), (10, 3), (18, 0), (26, 3)]),                 // Cradle
        figure(Marimba, 9, 1.5, -5.0, &[(6, 0), (21, 2), (22, -1)]),                      // English
        figure(Marimba, 4, 1.2, 0.0, &[(11, 0), (13, 3), (15, 0), (30, -1)]),             // Draw
        figure(Marimba, 11, 0.6, 0.0, &[(4, 0), (5, -2), (5, 3), (21, -2), (21, 3)]),     // Fracture
        figure(Block, 5, 1.6, 0.0, &[(3, 0), (9, 1), (15, 0), (21, -1), (27, 0)]),        // Tether
        figure(Bell, 7, 1.2, 0.0, &[(6, 0), (6, 5), (22, 0), (22, 5)]),                   // Sympathy
        figure(Harp, 5, 1.0, 0.0, &[(1, 0), (2, 2), (3, 3), (17, 2), (18, 3), (19, 5)]),  // Arpeggio
        figure(Drum, 0, 1.0, 0.0, &[(4, 0), (12, 0), (20, 0), (28, 0), (30, 3)]),         // Downbeat
        figure(Bell, 11, 0.5, 0.0, &[(7, 0), (10, 0), (13, 0)]),                          // Echo
        figure(Flute, 6, 5.0, 0.0, &[(14, 0), (30, 5)]),                                  // Tuning Fork
        figure(Bow, 9, 3.0, 0.0, &[(18, 0), (18, 3)]),                                    // Fermata
        figure(Glass, 10, 1.6, 3.0, &[(2, 0), (18, -5)]),                                 // Sounding
        figure(Drum, 3, 1.6, -9.0, &[(13, 0), (14, 5), (16, -3)]),                        // Breach
        figure(Glass, 15, 0.7, 0.0, &[(5, 0), (11, -1), (15, -3), (23, -2), (29, -4)]),   // Snowfall
        figure(Drop, 0, 1.8, 0.0, &[(7, 0), (9, 1), (25, 3)]),                            // Dredge
        figure(Bow, 5, 1.1, 7.0, &[(7, 0), (23, -3)]),                                    // Shadow
        figure(Drop, 7, 0.9, 0.0, &[(21, 0), (22, 2), (23, 4), (25, 6)]),                 // Upwelling
        figure(Bell, 13, 0.9, 0.0, &[(10, 0), (11, -2), (26, 1)]),                        // Nacre
        figure(Gong, 4, 0.6, 7.0, &[(15, 0), (19, -3)]),                                  // Ink
        figure(Block, 11, 0.5, 0.0, &[(0, 3), (8, 0), (16, 3), (24, 0)]),                 // Metronome
        figure(Drop, 12, 0.7, 0.0, &[(1, 0), (9, -1), (17, 0), (25, 1)]),                 // Remora
        figure(Bell, 9, 0.8, 0.0, &[(2, 0), (6, -2), (14, 0), (18, -1), (22, -3)]),       // Lullaby
        figure(Gong, 10, 0.45, 0.0, &[(3, 0), (11, 3), (27, 5)]),                         // Overtone
    ]
};
