//! Text as strings.

use render_api::{Align, Anchor, Color, Font, Frame, LayerId, Sprite, TextStyle, Vec2};

const STYLE: TextStyle = TextStyle::new(20.0, Color::WHITE);

fn font() -> Font {
    Font::new(plinkton_assets::FONT).unwrap()
}

#[test]
fn a_frame_lists_each_string_with_the_box_and_the_sprites_of_its_glyphs() {
    let font = font();
    let mut frame = Frame::new([400, 400]);
    for anchor in [Anchor::Top, Anchor::Middle, Anchor::Baseline, Anchor::Bottom] {
        for align in [Align::Left, Align::Centre, Align::Right] {
            frame.clear();
            frame.push(LayerId::Interface, Sprite::circle(Vec2::ZERO, 1.0));
            let style = STYLE.anchor(anchor).align(align).wrap(70.0).zoom(1.5);
            let size = frame.text(LayerId::Interface, &font, "Eat the round", Vec2::splat(200.0), &style);
            frame.text(LayerId::Interface, &font, " ", Vec2::ZERO, &style);
            frame.text(LayerId::Play, &font, "12", Vec2::ZERO, &style);

            let texts: Vec<_> = frame.texts().collect();
            let listed: Vec<_> =
                texts.iter().map(|text| (text.string, text.layer, text.sprites.clone())).collect();
            assert_eq!(listed, [("Eat the round", LayerId::Interface, 1..12), ("12", LayerId::Play, 0..2)]);
            assert!((texts[0].max - texts[0].min).abs_diff_eq(size, 0.01));
            for glyph in &frame.interface.sprites[1..] {
                let margin = (glyph.centre - glyph.half_size - texts[0].min)
                    .min(texts[0].max - glyph.centre - glyph.half_size);
                assert!(margin.min_element() > -2.0, "{anchor:?} {align:?}: {margin}");
            }
        }
    }
}

#[test]
fn a_text_is_cut_at_the_last_letter_that_leaves_room_for_an_ellipsis() {
    let font = font();
    let cut = |to: &str| {
        let room = font.measure(to, &STYLE) + 0.1;
        font.shortened("Déjà vu again", &STYLE, room).map(|cut| cut.to_string())
    };
    assert_eq!(cut("Déjà vu again"), None);
    assert_eq!([cut("Déjà v…"), cut("Dé…"), cut("")], ["Déjà v…", "Dé…", ""].map(|text| Some(text.into())));
}
