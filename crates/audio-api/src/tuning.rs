//! The game's own tuning, in which a radius keeps its note in every level and release.

use std::ops::Range;

use crate::Note;

/// The radius that stands for each note, from the lowest. These are part of the level format.
const RADII: [f32; 16] =
    [76.0, 64.2, 54.2, 45.7, 38.6, 32.6, 27.5, 23.2, 19.6, 16.6, 14.0, 11.8, 10.0, 8.4, 7.1, 6.0];
/// The radius at which each note gives way to the one below, and last the least of the highest.
const LIMITS: [f32; 17] = [
    82.71, 69.83, 58.96, 49.78, 42.03, 35.48, 29.96, 25.29, 21.35, 18.03, 15.22, 12.85, 10.85, 9.16, 7.73,
    6.53, 5.51,
];
/// A radius that is this many times another sounds an octave lower.
const OCTAVE: f32 = 2.331;
const LETTERS: [char; 5] = ['G', 'A', 'B', 'D', 'E'];

/// The fixed table of radii and notes: 76 is G3 and 6 is G6. Unlike a [`Scale`](crate::Scale), nothing stretches it.
///
/// ```
/// use audio_api::Tuning;
///
/// let note = Tuning::note(23.0);
/// assert_eq!((note.to_string().as_str(), Tuning::radius(note)), ("B4", 23.2));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tuning;

impl Tuning {
    /// The note of a radius. Beyond the table the scale goes on, and is folded back by octaves into what a
    /// small speaker can play. What is no radius is [`Note::MIDDLE`].
    pub fn note(mut radius: f32) -> Note {
        if !(radius.is_normal() && radius > 0.0) {
            return Note::MIDDLE;
        }
        while radius >= LIMITS[0] {
            radius /= OCTAVE;
        }
        while radius < LIMITS[16] {
            radius *= OCTAVE;
        }
        Note::new(LIMITS[1..].iter().filter(|&&limit| radius < limit).count() as u8)
    }

    /// The radius that stands for a note.
    pub fn radius(note: Note) -> f32 {
        RADII[usize::from(note.step())]
    }

    /// The radii of the table that sound a note.
    pub fn radii(note: Note) -> Range<f32> {
        let step = usize::from(note.step());
        LIMITS[step + 1]..LIMITS[step]
    }
}

impl std::fmt::Display for Note {
    /// Its letter and octave, such as `B4`. An octave's number changes at C.
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", LETTERS[usize::from(self.step() % 5)], 3 + (self.step() + 2) / 5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scale;

    #[test]
    fn it_is_the_scale_of_the_first_release() {
        let scale = Scale::new(6.0, 76.0);
        for radius in (60..=760).map(|tenths| tenths as f32 / 10.0) {
            assert_eq!(Tuning::note(radius), scale.note(radius), "{radius}");
        }
        assert!(Note::all().all(|note| Tuning::note(Tuning::radius(note)) == note));
        assert_eq!([0, 2, 3, 15].map(|step| Note::new(step).to_string()), ["G3", "B3", "D4", "G6"]);
    }

    #[test]
    fn beyond_the_table_it_goes_on_and_folds_by_octaves() {
        let name = |radius| Tuning::note(radius).to_string();
        assert_eq!([90.0, 107.0, 177.0, 2000.0].map(name), ["E4", "D4", "G3", "A3"]);
        assert_eq!([5.1, 4.3, 1.0].map(name), ["A5", "B5", "A5"]);
        assert_eq!([0.0, -1.0, f32::NAN, f32::INFINITY].map(Tuning::note), [Note::MIDDLE; 4]);
    }
}
