//! Nothing is clipped, cut short or on top of anything else, in any window.

use plinkton_app::{Element, Event, Role};
use plinkton_formats::{Progress, Settings};
use plinkton_text::{self as words, Language};
use render_api::{Shape, Sprite, Vec2};
use sim_core::Rect;

use crate::{Device, User, gift, tour::tour};

const SIZES: [[u32; 2]; 7] =
    [[1280, 720], [1280, 800], [3440, 1440], [600, 900], [720, 720], [1024, 768], [480, 270]];

/// The usual window, the narrowest with a wide layout, and a phone upright.
pub(crate) const TIGHT_SIZES: [[u32; 2]; 3] = [[1280, 720], [1024, 768], [600, 900]];

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.5
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(0.5).contains(inner.min) && outer.grown(0.5).contains(inner.max)
}

pub(crate) fn faults(user: &User) -> Vec<String> {
    let window = Rect::sized(Vec2::from(user.frame.size.map(|side| side as f32)));
    let elements: Vec<Element<'_>> = user.app.elements().collect();
    let mut faults = Vec::new();
    for (index, a) in elements.iter().enumerate() {
        if !holds(window, a.area) {
            faults.push(format!("`{}` is clipped", a.label));
        }
        for b in &elements[..index] {
            // A control holds its own words and pictures, and a key's outline its name.
            let is_own = holds(b.area, a.area) && a.role != Role::Control && b.role != Role::Text;
            if overlap(a.area, b.area) && !is_own {
                faults.push(format!("{:?} `{}` overlaps {:?} `{}`", a.role, a.label, b.role, b.label));
            }
        }
    }
    // Glyphs show where the words of messages and the HUD went, which are no elements.
    let is_outside = |sprite: &&Sprite| {
        !holds(window, Rect { min: sprite.centre - sprite.half_size, max: sprite.centre + sprite.half_size })
    };
    let glyphs =
        user.frame.interface.sprites.iter().filter(|sprite| matches!(sprite.shape(), Shape::Image(_)));
    faults.extend(glyphs.filter(is_outside).map(|glyph| format!("a glyph at {} is clipped", glyph.centre)));
    faults
}

/// The faults of what is shown now, and whatever is cut short, in each of these languages and windows.
pub(crate) fn misfits(user: &mut User, languages: &[Language], sizes: &[[u32; 2]]) -> Vec<String> {
    let mut found = Vec::new();
    for &language in languages {
        user.app.set_languages(language, None);
        let meant = [words::choose_to_install(), words::share(), words::open_file()];
        for &size in sizes {
            user.frame.size = size;
            user.serve();
            let cut =
                user.frame.texts().filter(|text| text.string.ends_with('…') && !meant.contains(&text.string));
            let cut = cut.map(|text| format!("`{}` is cut short", text.string));
            found.extend(
                faults(user)
                    .into_iter()
                    .chain(cut)
                    .map(|fault| format!("{} at {size:?}: {fault}", language.tag())),
            );
        }
    }
    user.app.set_languages(Language::ENGLISH, None);
    user.serve();
    found
}

fn check_every_screen(text_size: f32, languages: &[Language], sizes: &[[u32; 2]]) {
    let mut settings = Settings::default();
    settings.text_size = text_size;
    let mut found = Vec::new();
    let mut screens = std::collections::HashSet::new();
    tour(settings, |name, user| {
        screens.insert(user.screen());
        found.extend(misfits(user, languages, sizes).into_iter().map(|fault| format!("{name}, {fault}")));
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert_eq!(screens.len(), 21);
}

#[test]
fn every_screen_fits_in_every_language_at_the_largest_text_size() {
    check_every_screen(*Settings::TEXT_SIZE.end(), &Vec::from_iter(Language::all()), &TIGHT_SIZES);
}

#[test]
fn every_screen_fits_at_the_usual_text_size() {
    check_every_screen(1.0, &[Language::ENGLISH], &SIZES);
}

#[test]
fn every_screen_fits_at_the_largest_text_size() {
    check_every_screen(*Settings::TEXT_SIZE.end(), &[Language::ENGLISH], &SIZES);
}

#[test]
fn a_strangers_long_words_are_cut_to_fit() {
    let mut level = gift();
    std::sync::Arc::make_mut(&mut level.level).name = "Wide ".repeat(20);
    let mut user = User::with(Device::Keys, Settings::default(), Progress::default());
    user.frame.size = [600, 900];
    user.play(level);
    user.app.notify(&"\u{1b}[31m long ".repeat(10_000));
    user.app.reload(Err("an error that goes on and on ".repeat(30).replace("on and", "on\nand")));
    user.wait(4.0);
    assert!(
        user.app.elements().any(|element| element.label.starts_with("Wide") && element.label.ends_with('…'))
    );
    assert!(!user.is_told("\u{1b}"));
    assert_eq!(faults(&user), [""; 0]);
}

#[test]
fn a_frame_with_no_size_is_left_empty_and_the_game_goes_on() {
    let mut user = User::playing(Device::Keys, gift());
    for size in [[0, 0], [0, 720], [1280, 0]] {
        user.frame.size = size;
        user.send(Event::PointerMoved(Vec2::splat(f32::NAN)));
        user.wait(1.5);
        assert_eq!(user.frame.sprite_count(), 0);
    }
    for size in [[1, 1], [2, 8000], [8000, 2], [1280, 720]] {
        user.frame.size = size;
        user.serve();
        assert!(user.shows("Retry"));
        assert!(user.frame.interface.sprites.iter().all(|sprite| sprite.centre.is_finite()), "{size:?}");
    }
}

#[test]
fn the_longest_hint_is_whole_and_no_text_of_a_waiting_run_lies_on_another() {
    let hint = "丸いものを食べよう。".repeat(30);
    let mut user = crate::User::new(crate::Device::Keys);
    user.app.wait_for_first_input();
    user.play(crate::level(&format!("hint = '{hint}'\ngoal.survive = 9")));
    for size in [[1280, 720], [1280, 800], [640, 400], [2560, 1080]] {
        user.frame.size = size;
        user.wait(0.5);
        let texts: Vec<_> = user.frame.texts().collect();
        assert!(
            [&hint, "Move to start"].iter().all(|wanted| texts.iter().any(|text| text.string == *wanted))
        );
        let prompt = texts.iter().find(|text| text.string == "Move to start").unwrap();
        let overlapping =
            texts.iter().filter(|text| text.min.cmplt(prompt.max).all() && text.max.cmpgt(prompt.min).all());
        assert_eq!(overlapping.count(), 1, "{size:?}");
    }
}
