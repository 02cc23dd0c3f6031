//! A stream shows where it ends, without a hard edge.

use render_api::Vec2;

use crate::fixture::{Fixture, TRUE_SIZE, grey, paint};

#[test]
fn a_stream_fades_out_across_its_edge() {
    let [with, without] =
        ["current = [{ area = [600, 0, 1000, 900], velocity = [0, 200] }]", ""].map(|keys| {
            let mut frame = Fixture::with(keys, "").frame(TRUE_SIZE);
            frame.play.sprites.clear();
            paint(&frame)
        });
    let tint = |x: f32| {
        let column = (200..700).map(|y| Vec2::new(x, y as f32));
        column.map(|at| grey(&with, at) - grey(&without, at)).sum::<f32>() / 500.0
    };
    let full = tint(800.0);
    assert!(full > 5.0 && tint(520.0) < 0.1 * full && tint(640.0) > 0.9 * full);
    assert!(tint(608.0) - tint(592.0) < 0.6 * full);
}
