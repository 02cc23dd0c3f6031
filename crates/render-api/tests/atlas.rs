//! Images and text in the atlas.

use render_api::{Align, Atlas, AtlasError, Color, Font, Frame, LayerId, Picture, Strip, TextStyle, Vec2};

fn flat(size: [u32; 2], rgba: [u8; 4]) -> Picture {
    Picture::new(size, rgba.repeat((size[0] * size[1]) as usize)).unwrap()
}

fn font() -> Font {
    Font::new(plinkton_assets::FONT).unwrap()
}

fn style(size: f32) -> TextStyle {
    TextStyle::new(size, Color::WHITE)
}

#[test]
fn every_copy_of_an_image_is_premultiplied_and_has_a_clear_border() {
    let mut atlas = Atlas::new();
    let images =
        [[70, 33], [5, 90], [1024, 256]].map(|size| atlas.add_image(&flat(size, [200, 100, 0, 51])).unwrap());
    assert_eq!(images[2].size(), [512, 128]);
    assert_eq!(images[2].level_for(Vec2::new(64.0, 16.0), 1.0).size(), [128, 32]);
    for (image, shrink) in
        images.into_iter().flat_map(|image| [1.0, 2.0, 4.0, 8.0, 99.0].map(|by| (image, by)))
    {
        let copy = image.level_for(Vec2::from(image.size().map(|side| side as f32 / 2.0)), shrink);
        let [left, top] = copy.origin();
        let [width, height] = copy.size();
        for (x, y) in (left - 1..=left + width).flat_map(|x| (top - 1..=top + height).map(move |y| (x, y))) {
            let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
            assert_eq!(
                atlas.texel(x, y),
                if inside { [40, 20, 0, 51] } else { [0; 4] },
                "{copy:?} at {x}, {y}"
            );
        }
    }
}

#[test]
fn a_crowded_atlas_shrinks_images_before_it_refuses_them() {
    let (mut atlas, picture) = (Atlas::new(), flat([1, 512], [255; 4]));
    let heights: Vec<_> =
        std::iter::from_fn(|| atlas.add_image(&picture).ok()).map(|image| image.size()[1]).collect();
    assert!(heights[0] == 512 && heights.contains(&256));
    assert_eq!(atlas.add_image(&picture), Err(AtlasError::Full));
    assert!(atlas.size()[1] <= Atlas::MAX_HEIGHT);
}

#[test]
fn steady_text_and_art_change_no_strip() {
    let font = font();
    let mut art = Atlas::new();
    let mut frame = Frame::new([99, 99]);
    let [x, y] = art.add_image(&flat([8, 8], [255; 4])).unwrap().origin();
    let [first, second, third] = ["Score 12", "Score 12", "Score 13"].map(|text| {
        frame.clear();
        frame.atlas.adopt(&art);
        frame.text(LayerId::Interface, &font, text, Vec2::ZERO, &style(20.0));
        frame.atlas.strips().iter().map(Strip::revision).collect::<Vec<_>>()
    });
    assert_eq!(first, second);
    assert_eq!(second.iter().zip(&third).filter(|(old, new)| old != new).count(), 1);
    assert_eq!(frame.atlas.texel(x, y), [255; 4]);
}

#[test]
fn text_of_ever_new_sizes_never_runs_out_of_room() {
    let font = font();
    let mut frame = Frame::new([99, 99]);
    for size in (100..400).step_by(7) {
        frame.clear();
        frame.text(LayerId::Interface, &font, "Plinkton wins", Vec2::ZERO, &style(size as f32));
        assert_eq!(frame.sprite_count(), 12, "at {size}");
    }
}

#[test]
fn text_is_kerned_wrapped_and_aligned() {
    let font = font();
    let width = |text| font.measure(text, &style(40.0)).x;
    assert!(width("AV") < width("A") + width("V") - 0.5);
    assert_eq!(font.measure("one two\nthree", &style(40.0).wrap(width("one two"))).y, 100.0);
    assert_eq!(
        font.measure("one two", &style(40.0).wrap(width("one tw"))),
        Vec2::new(width("one").max(width("two")), 100.0)
    );
    assert_eq!(font.measure("abc", &style(40.0).wrap(0.0)).y, 150.0);

    for (align, middle) in
        [(Align::Left, width("H") / 2.0), (Align::Centre, 0.0), (Align::Right, -width("H") / 2.0)]
    {
        let mut frame = Frame::new([99, 99]);
        frame.text(LayerId::Play, &font, "H", Vec2::ZERO, &style(40.0).centred().align(align));
        assert!(frame.play.sprites[0].centre.distance(Vec2::X * middle) <= 1.0, "{align:?}");
    }
}

#[test]
fn odd_text_is_harmless() {
    let font = font();
    let mut frame = Frame::new([99, 99]);
    assert_eq!(font.measure("\u{1b}海\u{200b}", &style(20.0)), font.measure("?", &style(20.0)));
    for odd in [f32::NAN, f32::INFINITY, 1e30, 0.0, -5.0] {
        for style in [style(odd), style(9.0).zoom(odd), style(9.0).wrap(odd), style(9.0).tracking(odd)] {
            frame.text(LayerId::Play, &font, " a\tb \r\n\n c ", Vec2::ZERO, &style);
        }
        frame.text(LayerId::Play, &font, "a", Vec2::splat(odd), &style(9.0));
    }
    assert!(frame.play.sprites.iter().all(|sprite| sprite.is_drawable()));
    assert!(Font::new(b"not a font").is_err());
}

#[test]
#[cfg(feature = "png")]
fn a_png_round_trips_and_a_bad_one_says_why() {
    let picture = flat([3, 2], [1, 2, 3, 4]);
    let png = picture.to_png().unwrap();
    assert_eq!(Picture::from_png(&png).unwrap(), picture);
    assert!(Picture::from_png(&png[..40]).unwrap_err().to_string().contains("not a readable PNG"));
    let wide = flat([8193, 1], [0; 4]).to_png().unwrap();
    assert!(Picture::from_png(&wide).unwrap_err().to_string().contains("the most is 8192"));
}
