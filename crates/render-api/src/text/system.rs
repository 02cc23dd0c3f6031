//! The system's fonts, for scripts that the game does not bring along.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use cosmic_text::fontdb::{Database, FaceInfo, ID, Style};

use super::face::Face;

static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// A file that has been read stays for the life of the process, as embedded ones do.
static READ: Mutex<Vec<(ID, &[u8])>> = Mutex::new(Vec::new());

/// Faces for as many of the `letters` as the system has, as near to `weight` as may be.
pub(super) fn faces_for(mut letters: BTreeSet<char>, weight: u16) -> Vec<Face> {
    let mut fonts: Vec<&FaceInfo> = FONTS.faces().collect();
    fonts.sort_by_key(|font| {
        let name = &font.post_script_name;
        (
            font.style != Style::Normal,
            font.monospaced,
            name.contains("Serif"),
            font.weight.0.abs_diff(weight),
            name,
        )
    });
    let mut faces = Vec::new();
    for font in fonts {
        let before = letters.len();
        FONTS.with_face_data(font.id, |bytes, index| {
            let Ok(face) = ttf_parser::Face::parse(bytes, index) else { return };
            // Colour emoji are pictures, with no outline to draw.
            letters.retain(|&letter| {
                face.glyph_index(letter).and_then(|glyph| face.glyph_bounding_box(glyph)).is_none()
            });
        });
        if letters.len() < before {
            faces.extend(read(font.id).and_then(|bytes| Face::new(bytes, font.index).ok()));
        }
        if letters.is_empty() {
            break;
        }
    }
    faces
}

fn read(id: ID) -> Option<&'static [u8]> {
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, bytes)) = read.iter().find(|(known, _)| *known == id) {
        return Some(bytes);
    }
    let bytes = FONTS.with_face_data(id, |bytes, _| &*bytes.to_vec().leak())?;
    read.push((id, bytes));
    Some(bytes)
}
