//! Size is pitch: radii to the notes of a pentatonic scale.

/// Semitones above the tonic of each degree of the major pentatonic scale.
const DEGREES: [u8; 5] = [0, 2, 4, 7, 9];
/// G3 at concert pitch: low enough to feel heavy, high enough for a laptop's speakers.
const LOWEST_HERTZ: f32 = 195.997_72;

/// One of the 16 notes in three octaves of G major pentatonic. Greater is higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Note(u8);

impl Note {
    /// G3, the note of the largest body.
    pub const LOWEST: Self = Self(0);
    /// D5, the note of a sound that has no size.
    pub const MIDDLE: Self = Self(8);
    /// G6, the note of the smallest body.
    pub const HIGHEST: Self = Self(15);

    /// The note this many steps above the lowest, or the highest if there is none.
    pub fn new(step: u8) -> Self {
        Self(step).min(Self::HIGHEST)
    }

    /// The note this far from the lowest (0) to the highest (1).
    pub fn from_height(height: f32) -> Self {
        if height.is_nan() {
            return Self::MIDDLE;
        }
        Self::new((height * f32::from(Self::HIGHEST.0)).round() as u8)
    }

    /// Every note, rising.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::HIGHEST.0).map(Self)
    }

    /// Steps above the lowest note; five make an octave.
    pub const fn step(self) -> u8 {
        self.0
    }

    /// The frequency of the fundamental, in equal temperament.
    pub fn hertz(self) -> f32 {
        let semitones = self.0 / 5 * 12 + DEGREES[usize::from(self.0 % 5)];
        LOWEST_HERTZ * (f32::from(semitones) / 12.0).exp2()
    }
}

/// Maps a radius logarithmically onto the notes: the smallest is highest, the largest lowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The smallest and the largest radius, once there is one.
    ends: Option<(f32, f32)>,
}

impl Scale {
    /// A scale between two radii, in either order. A radius that is not positive and finite is ignored.
    pub fn new(smallest: f32, largest: f32) -> Self {
        Self { ends: None }.including(smallest).including(largest)
    }

    /// This scale, widened if need be to reach `radius`.
    #[must_use]
    pub fn including(self, radius: f32) -> Self {
        if !(radius.is_finite() && radius > 0.0) {
            return self;
        }
        let (smallest, largest) = self.ends.unwrap_or((radius, radius));
        Self { ends: Some((smallest.min(radius), largest.max(radius))) }
    }

    /// The note of a body. Radii beyond an end get that end's note.
    /// Where there is nothing to compare (one size only, or not a number) it is [`Note::MIDDLE`].
    pub fn note(self, radius: f32) -> Note {
        let Some((smallest, largest)) = self.ends else { return Note::MIDDLE };
        let octaves_below_largest = |radius: f32| f64::from(largest).log2() - f64::from(radius).log2();
        let height = octaves_below_largest(radius.clamp(smallest, largest)) / octaves_below_largest(smallest);
        Note::from_height(height as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_are_three_octaves_apart_and_smallest_is_highest() {
        let scale = Scale::new(8.0, 76.0);
        assert_eq!((scale.note(8.0), scale.note(76.0)), (Note::HIGHEST, Note::LOWEST));
        assert_eq!((scale.note(-1.0), scale.note(f32::INFINITY)), (Note::HIGHEST, Note::LOWEST));
        assert!((Note::HIGHEST.hertz() / Note::LOWEST.hertz() - 8.0).abs() < 1e-4);
        assert!((Note::new(6).hertz() - 440.0).abs() < 0.01);
    }

    #[test]
    fn equal_ratios_of_radius_are_equal_steps() {
        let scale = Scale::new(4.0, 128.0);
        let steps = [4.0, 8.0, 16.0, 32.0, 64.0, 128.0].map(|radius| scale.note(radius).step());
        assert_eq!(steps, [15, 12, 9, 6, 3, 0]);
    }

    #[test]
    fn order_does_not_matter_and_a_scale_only_widens() {
        assert_eq!(Scale::new(76.0, 8.0), Scale::new(8.0, 76.0));
        assert_eq!(Scale::new(8.0, 76.0).including(20.0).including(100.0), Scale::new(8.0, 100.0));
    }

    #[test]
    fn nothing_to_compare_gives_the_middle_note() {
        for end in [10.0, 0.0, -3.0, f32::NAN, f32::INFINITY] {
            for radius in [1.0, 10.0, 99.0, f32::NAN] {
                assert_eq!(Scale::new(10.0, end).note(radius), Note::MIDDLE);
                assert_eq!(Scale::new(end, end).note(radius), Note::MIDDLE);
            }
        }
        assert_eq!(Scale::new(8.0, 76.0).note(f32::NAN), Note::MIDDLE);
    }
}
