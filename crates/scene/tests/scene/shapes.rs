//! The pictures of each shape in the level reference are the game's own. `PLINKTON_BLESS=1` redraws them.

use std::path::Path;

use render_api::{Backdrop, Picture, Vec2};

use crate::fixture::{Fixture, TRUE_SIZE, paint};

const SIDE: u32 = 112;
const PLACE: Vec2 = Vec2::new(1200.0, 450.0);
/// Vector instructions round differently from one processor to the next.
const TOLERANCE: u8 = 3;

fn portrait(group: &str) -> Picture {
    let mut run = Fixture::with("", &format!("{{ at = {PLACE}, radius = 36, speed = 0, {group} }}"));
    run.look.hud = false;
    let mut frame = run.frame(TRUE_SIZE);
    frame.size = [SIDE; 2];
    frame.backdrop = Backdrop::plain(run.scene.colors().water[2]);
    frame.background.sprites.clear();
    frame.floating.sprites.clear();
    frame.play.sprites.iter_mut().for_each(|sprite| sprite.centre += SIDE as f32 / 2.0 - PLACE);
    paint(&frame)
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/shapes");
    for (name, group) in [
        ("circle", "kind = 'collect', shape = 'circle', angle = 110"),
        ("polygon", "kind = 'avoid', shape = 'polygon', sides = 5, angle = 270"),
        ("star", "kind = 'avoid', shape = 'star', sides = 5, angle = 270"),
        ("flower", "kind = 'collect', shape = 'flower', sides = 6, angle = 270"),
        ("vertices", "kind = 'avoid', vertices = [[3, 0], [-1, 1], [-2, 0], [-1, -1]], angle = 0"),
    ] {
        let drawn = portrait(group);
        let path = folder.join(format!("{name}.png"));
        if std::env::var_os("PLINKTON_BLESS").is_some_and(|value| value == "1") {
            std::fs::create_dir_all(&folder).unwrap();
            std::fs::write(&path, drawn.to_png().unwrap()).unwrap();
        }
        let stored = std::fs::read(&path).and_then(|bytes| Picture::from_png(&bytes));
        let is_current = stored.is_ok_and(|stored| {
            stored.size() == drawn.size()
                && stored.rgba().iter().zip(drawn.rgba()).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE)
        });
        assert!(
            is_current,
            "docs/shapes/{name}.png is stale: run `PLINKTON_BLESS=1 cargo test -p plinkton-scene`"
        );
    }
}
