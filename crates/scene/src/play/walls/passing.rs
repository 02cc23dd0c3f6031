//! Walls that are on their way in or out. Neither stops anything, so neither looks like stone.

use render_api::Sprite;
use sim_core::Presence;

use super::stone::Stone;
use super::{Paint, shape};
use crate::drawing::{Drawing, ease_out};
use crate::palette::light;

/// The length of a dash and its gap.
const PITCH: f32 = 22.0;
const MOST_DASHES: f32 = 200.0;

/// One that is announced is a dashed outline, which fills as the dashes join up. One that has left fades.
pub(super) fn draw(drawing: &mut Drawing, stone: Stone, presence: Presence, is_ornate: bool) {
    let (shown, solidity) = match presence {
        Presence::Coming(done) => (ease_out(done * 4.0), done),
        Presence::Going(done) => (1.0 - done, 0.6 * (1.0 - done)),
        _ => return,
    };
    let part = stone.part;
    let edge = Paint::of(drawing, part.wall()).edge;
    let veil = shape(drawing, part).fill(light(edge, shown * (0.06 + 0.22 * solidity)));
    let width = drawing.stroke(2.2);
    if !is_ornate {
        return drawing.put(veil.rim(edge.fade(0.5 * shown), width));
    }
    drawing.put(veil);
    let (at, rotation) = (part.at(drawing.lag), part.rotation(drawing.lag));
    for side in (0..part.corners().len()).filter(|&side| !stone.is_seam(side)) {
        let [from, to] = stone.side(side).map(|end| at + rotation.rotate(end));
        let count = (from.distance(to) / PITCH).round().clamp(1.0, MOST_DASHES);
        let half = (to - from) / count * (0.18 + 0.27 * solidity);
        for index in 0..count as u32 {
            let middle = from.lerp(to, (index as f32 + 0.5) / count);
            if drawing.shows(middle, half.length()) {
                drawing.put(Sprite::line(middle - half, middle + half, width).fill(edge.fade(0.9 * shown)));
            }
        }
    }
}
