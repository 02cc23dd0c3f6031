//! Notes by name, such as `B4`.

use audio_api::Note;
use serde_json::{Value as Json, json};

use super::report::Log;
use super::value::{FromToml, Value, expect};

/// Semitones above C0, for a letter, perhaps a sharp or a flat, and an octave.
pub(super) fn semitones(name: &str) -> Option<i32> {
    let mut signs = name.trim().chars();
    let letter = [9, 11, 0, 2, 4, 5, 7][usize::from(signs.next()?.to_digit(17)?.checked_sub(10)? as u8)];
    let octave = signs.next_back()?.to_digit(10)? as i32;
    let accidental = match signs.as_str() {
        "" => 0,
        "#" | "♯" => 1,
        "b" | "♭" => -1,
        _ => return None,
    };
    Some(12 * octave + letter + accidental)
}

impl FromToml for Note {
    fn read(value: &Value<'_>, key: &str, log: &mut Log) -> Option<Self> {
        let name = value.get_ref().as_str();
        let wanted = expect(name.and_then(semitones), value, key, log, ("the name of a note", "\"B4\""))?;
        let off = |note: &Note| semitones(&note.to_string()).map(|own| (own - wanted).abs());
        let nearest = Note::all().min_by_key(off)?;
        if off(&nearest) != Some(0) {
            let cause =
                format!("{} is not on the scale, which has G, A, B, D and E from G3 to G6", name?.trim());
            log.error(value.span(), cause, format!("the nearest is \"{nearest}\""));
            return None;
        }
        Some(nearest)
    }

    fn schema() -> Json {
        json!({ "enum": Note::all().map(|note| note.to_string()).collect::<Vec<_>>() })
    }
}
