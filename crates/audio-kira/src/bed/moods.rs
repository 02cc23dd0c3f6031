//! The harmony and pace of each mood. Notes are steps of the scale: 0 is G3, 1 A, 2 B, 3 D, 4 E, 5 is G4.

use audio_api::Mood;

#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub bass: i32,
    /// Rising. The last joins only as the bed thickens.
    pub notes: [i32; 4],
}

impl Chord {
    /// The closest step that is, in some octave, one of the three notes always heard.
    pub(super) fn nearest(&self, step: i32) -> i32 {
        let belongs = |step: &i32| self.notes[..3].iter().any(|note| (step - note) % 5 == 0);
        [0, 1, -1, 2, -2].map(|by| step + by).into_iter().find(belongs).unwrap_or(step)
    }
}

pub(super) struct Style {
    /// Half a beat.
    pub pulse_seconds: f32,
    /// The first is home.
    pub chords: [Chord; 4],
    /// The middle of the melody's range.
    pub register: i32,
    pub dullness: f32,
    /// A boss's theme: pulses of a bar, each with its steps above the chord's bass.
    pub riff: &'static [(usize, i32)],
}

const G_ADD_9: Chord = Chord { bass: -5, notes: [-2, 2, 6, 8] };
const G_OVER_B: Chord = Chord { bass: -3, notes: [0, 3, 5, 9] };
const G_6_WIDE: Chord = Chord { bass: -5, notes: [3, 7, 9, 11] };
const E_MINOR_7: Chord = Chord { bass: -6, notes: [-3, 0, 3, 7] };
const E_MINOR_11: Chord = Chord { bass: -6, notes: [0, 3, 6, 7] };
const A_SUS: Chord = Chord { bass: -4, notes: [-1, 3, 5, 9] };
const A_SUS_LOW: Chord = Chord { bass: -9, notes: [-1, 1, 3, 7] };
const D_SUS_2: Chord = Chord { bass: -7, notes: [-2, 1, 4, 8] };
const D_6_9: Chord = Chord { bass: -2, notes: [1, 4, 7, 11] };
const B_MINOR_7: Chord = Chord { bass: -8, notes: [-2, 1, 4, 7] };

pub(super) fn style(mood: Mood) -> &'static Style {
    match mood {
        Mood::Drifting => &Style {
            pulse_seconds: 0.36,
            chords: [D_SUS_2, A_SUS, G_OVER_B, D_6_9],
            register: 8,
            dullness: 0.2,
            riff: &[],
        },
        Mood::Deep => &Style {
            pulse_seconds: 0.5,
            chords: [E_MINOR_7, A_SUS_LOW, E_MINOR_11, B_MINOR_7],
            register: 4,
            dullness: 0.5,
            riff: &[],
        },
        Mood::Radiant => &Style {
            pulse_seconds: 0.28,
            chords: [G_6_WIDE, D_6_9, E_MINOR_11, A_SUS],
            register: 10,
            dullness: -0.2,
            riff: &[],
        },
        Mood::Scuttling => &Style {
            pulse_seconds: 0.2,
            chords: [E_MINOR_7, A_SUS_LOW, E_MINOR_7, D_SUS_2],
            register: 6,
            dullness: 0.1,
            riff: &[(0, 5), (2, 8), (3, 8), (4, 5), (6, 7), (8, 5), (10, 8), (11, 9), (12, 8), (14, 4)],
        },
        Mood::Shimmering => &Style {
            pulse_seconds: 0.17,
            chords: [A_SUS, D_6_9, E_MINOR_11, G_OVER_B],
            register: 11,
            dullness: -0.1,
            riff: &[
                (0, 5),
                (1, 8),
                (2, 10),
                (3, 13),
                (6, 5),
                (7, 8),
                (8, 10),
                (9, 12),
                (12, 13),
                (13, 10),
                (14, 8),
            ],
        },
        Mood::Lurking => &Style {
            pulse_seconds: 0.22,
            chords: [B_MINOR_7, E_MINOR_7, A_SUS_LOW, E_MINOR_11],
            register: 2,
            dullness: 0.7,
            riff: &[(0, 5), (1, 5), (4, 5), (5, 5), (8, 5), (9, 5), (12, 6), (13, 4)],
        },
        Mood::Tolling => &Style {
            pulse_seconds: 0.3,
            chords: [E_MINOR_11, G_6_WIDE, B_MINOR_7, D_6_9],
            register: 9,
            dullness: 0.0,
            riff: &[(0, 12), (2, 10), (4, 11), (6, 8), (8, 8), (10, 11), (12, 12), (14, 10)],
        },
        Mood::Majestic => &Style {
            pulse_seconds: 0.25,
            chords: [G_6_WIDE, E_MINOR_11, A_SUS, D_6_9],
            register: 8,
            dullness: 0.1,
            riff: &[(0, 5), (3, 8), (6, 10), (8, 11), (11, 12), (14, 13)],
        },
        _ => &Style {
            pulse_seconds: 0.4,
            chords: [G_ADD_9, E_MINOR_7, G_OVER_B, D_SUS_2],
            register: 7,
            dullness: 0.0,
            riff: &[],
        },
    }
}
