//! Text in other scripts.

use plinkton_assets::{FALLBACK_FONTS, FONT};
use render_api::{Color, Font, Frame, LayerId, Shape, Sprite, TextStyle, Vec2};

/// Large enough for glyphs to sit on whole pixels, so that a letter has one image.
const STYLE: TextStyle = TextStyle::new(40.0, Color::WHITE);

fn font() -> Font {
    Font::with_fallbacks(FONT, &FALLBACK_FONTS).unwrap()
}

/// The glyphs of each text from left to right, in one atlas.
fn glyphs<const N: usize>(font: &Font, texts: [&str; N]) -> [Vec<Shape>; N] {
    let mut frame = Frame::new([99, 99]);
    texts.map(|text| {
        frame.text(LayerId::Play, font, text, Vec2::ZERO, &STYLE);
        let mut sprites = std::mem::take(&mut frame.play.sprites);
        sprites.sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
        sprites.iter().map(Sprite::shape).collect()
    })
}

#[test]
fn the_bundled_faces_draw_each_letter_as_itself() {
    let font = font();
    let letters = "?éłЖїΩώぬヴ働龙體。";
    assert!(letters.chars().all(|letter| font.has(letter)));
    let [drawn] = glyphs(&font, [letters]);
    assert_eq!(drawn.len(), letters.chars().count());
    assert!(drawn.iter().enumerate().all(|(index, glyph)| !drawn[..index].contains(glyph)));
}

#[test]
fn a_letter_among_kana_has_its_japanese_form() {
    let [chinese, japanese, alone] = glyphs(&font(), ["直线", "直す", "直"]);
    assert!(chinese[0] != japanese[0] && chinese[0] == alone[0]);
}

#[test]
fn text_without_spaces_wraps_and_no_line_starts_with_a_full_stop() {
    let size = font().measure("水の中。魚", &STYLE.wrap(125.0));
    assert_eq!(size, Vec2::new(120.0, 100.0));
    assert_eq!(font().measure("水の中。", &STYLE.wrap(125.0)), Vec2::new(80.0, 100.0));
}

#[test]
fn an_accent_typed_apart_joins_its_letter() {
    let [apart, whole] = glyphs(&font(), ["e\u{301}и\u{306}", "éй"]);
    assert_eq!(apart, whole);
}

/// `cargo xtask test` installs DejaVu, which has both scripts.
#[test]
fn the_systems_faces_draw_hebrew_from_the_right_and_join_arabic() {
    let font = font();
    let [word, first, last, joined, single, unknown, mark] =
        glyphs(&font, ["אבג", "א", "ג", "ببب", "ب", "\u{10fff0}", "?"]);
    assert!(!font.has('א') && first != mark);
    assert_eq!([word[0], word[2]], [last[0], first[0]]);
    assert!(joined.len() == 3 && !joined.contains(&single[0]));
    assert_eq!(unknown, mark);
    let [mixed, alone] = glyphs(&font, ["Ж אבג", "Ж"]);
    assert_eq!(mixed[0], alone[0], "a bundled face goes before the system's");
}
