//! Random clicks, drags and keys. `PLINKTON_BLUNDERS=20` tries 20 times as many seeds.

use fastrand::Rng;
use glam::Vec2;
use plinkton_editor::{Button, Input};

use crate::Author;

const KEYS: [&str; 22] = [
    "ctrl+KeyA",
    "ctrl+KeyD",
    "ctrl+KeyZ",
    "ctrl+KeyY",
    "ctrl+KeyS",
    "Delete",
    "Escape",
    "Enter",
    "Tab",
    "Space",
    "Home",
    "shift+ArrowLeft",
    "Period",
    "BracketLeft",
    "BracketRight",
    "KeyW",
    "KeyP",
    "KeyB",
    "KeyS",
    "KeyI",
    "F5",
    "F6",
];
const TYPED: [&str; 8] = ["0", "-1e30", "nan", "99999", "0.001", "\"'\\", "海", "food"];
/// These would open another level, with another history.
const SHUNNED: [&str; 2] = ["File", "Back"];

fn blunder(author: &mut Author, random: &mut Rng) {
    let size = glam::UVec2::from(author.frame.size).as_vec2();
    let mut pixel = || (Vec2::new(random.f32(), random.f32()) * size).max(Vec2::new(0.0, 45.0));
    let way = [pixel(), pixel()];
    match random.u32(..10) {
        0..4 => {
            let texts = author.frame.texts().filter(|text| !SHUNNED.contains(&text.string));
            let places: Vec<_> = texts.map(|text| text.min.midpoint(text.max)).collect();
            random.choice(places).into_iter().for_each(|place| author.drag_pixels(&[place]));
        }
        4 | 5 => author.drag_pixels(&way[..random.usize(1..=2)]),
        6 => author.send(&[Input::Typed(TYPED[random.usize(..TYPED.len())])]),
        7 => author.send(&[
            Input::Pointer(way[0]),
            Input::Wheel(Vec2::Y * random.i8(-9..9) as f32),
            Input::Button(Button::Primary, random.bool()),
        ]),
        _ => match KEYS[random.usize(..KEYS.len())] {
            // Enter on one of the shunned buttons, which Tab or Escape has reached.
            "Enter" | "Space" if author.editor.caret().is_none() => {}
            keys => author.press(keys),
        },
    }
}

#[test]
fn no_input_breaks_the_picture_or_the_way_back() {
    let rounds: u64 = std::env::var("PLINKTON_BLUNDERS").map_or(1, |rounds| rounds.parse().unwrap());
    let levels = [
        include_str!("../../../../docs/examples/small-boss.toml"),
        include_str!("../../../../docs/examples/rooms.toml"),
    ];
    for seed in 0..2 * rounds {
        let first = levels[seed as usize % 2];
        let mut author = Author::of(first);
        let mut random = Rng::with_seed(seed);
        for _ in 0..80 {
            blunder(&mut author, &mut random);
            let sprites = &author.frame.interface.sprites;
            assert!(sprites.iter().all(|sprite| sprite.centre.is_finite()), "seed {seed}");
        }
        assert!(author.editor.text().parse::<toml::Table>().is_ok(), "seed {seed}");
        author.send(&[Input::FocusLost]);
        ["Escape", "Escape"].into_iter().for_each(|keys| author.press(keys));
        let undo = Input::Key { name: "KeyZ", label: "", down: true };
        author.send(&[Input::Modifiers { shift: false, command: true, alt: false }]);
        author.send(&[undo; 90]);
        assert_eq!(author.editor.text(), first, "seed {seed}");
    }
}
