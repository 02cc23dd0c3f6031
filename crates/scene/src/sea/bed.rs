//! The sea bed: rows of rock, kelp and coral along the foot of the frame, the far ones lost in the water.

use glam::Vec2;
use plinkton_assets::{ANEMONE, BOULDERS, KELP_GROVE, Part, SEA_FAN, SPIRES, SPONGES, STAGHORN};
use render_api::{Color, LayerId};
use sim_core::level::{Palette, Picture, VIEW};

use super::Sea;
use crate::dice::Dice;
use crate::drawing::haze;
use crate::palette::light;

const LAYER: LayerId = LayerId::Background;
/// Whatever is rooted further than this outside the frame does not reach into it.
const OVERHANG: f32 = 280.0;
/// The bed sinks as the camera rises through a tall arena, but no further than this.
const DEEPEST: f32 = 120.0;

/// What grows on one palette's bed.
struct Bed {
    /// The share of far rocks that are spires.
    spires: f32,
    /// Whether groves of kelp stand in the place of the far rocks.
    is_forest: bool,
    /// The gap between near stalks of kelp, and the most fronds on one.
    kelp: Option<(f32, f32)>,
    corals: &'static [Part],
    coral_colors: [u32; 3],
    /// Light that wells up from below.
    upwelling: f32,
}

fn bed_of(palette: Palette) -> Bed {
    match palette {
        Palette::Kelp => Bed {
            spires: 0.0,
            is_forest: true,
            kelp: Some((420.0, 6.0)),
            corals: &[SPONGES, ANEMONE],
            coral_colors: [0xb8c860, 0x50c8a0, 0xd0a060],
            upwelling: 0.0,
        },
        Palette::Twilight => Bed {
            spires: 0.3,
            is_forest: false,
            kelp: None,
            corals: &[SEA_FAN, ANEMONE, SEA_FAN, SPONGES],
            coral_colors: [0xc878ff, 0x6890ff, 0x9a70ff],
            upwelling: 0.04,
        },
        Palette::Abyss => Bed {
            spires: 0.75,
            is_forest: false,
            kelp: None,
            corals: &[SPONGES, ANEMONE, ANEMONE],
            coral_colors: [0x30c0ff, 0x7868ff, 0x40e0e8],
            upwelling: 0.2,
        },
        _ => Bed {
            spires: 0.0,
            is_forest: false,
            kelp: Some((620.0, 3.5)),
            corals: &[STAGHORN, SEA_FAN, SPONGES, ANEMONE],
            coral_colors: [0x40c8e0, 0x9a80ff, 0x5a9cff],
            upwelling: 0.0,
        },
    }
}

pub(super) fn draw(sea: &mut Sea) {
    let bed = bed_of(sea.drawing.world.level().style.palette);
    let colors = sea.drawing.colors;
    if bed.upwelling > 0.0 {
        for (root, mut dice) in row(sea, 0, 520.0, 0.05) {
            let strength = bed.upwelling * (0.7 + 0.3 * sea.drawing.pulse(0.08, dice.phase()));
            let glow = haze(root + Vec2::Y * 40.0, OVERHANG + 20.0, light(sea.life(&mut dice), strength));
            sea.put(LAYER, glow.squash(Vec2::new(1.0, dice.between(1.1, 1.6))));
        }
    }
    let distant = colors.water[2].mix(colors.stone, 0.5).brighten(1.7).fade(0.55);
    for (root, mut dice) in row(sea, 1, 370.0, 0.07) {
        if bed.is_forest {
            let scale = dice.between(0.95, 1.6);
            let phase = dice.phase();
            let sway = Vec2::from_angle(0.035 * (sea.drawing.seconds * 0.45 + phase).sin());
            let shade = colors.water[3].mix(colors.water[2], 0.5).fade(0.15 + 0.4 * scale);
            sea.brush(LAYER, shade).part(&KELP_GROVE, root, sway, Vec2::splat(scale));
        } else if dice.roll() < bed.spires {
            let scale = Vec2::new(dice.between(0.8, 1.2), dice.between(0.6, 1.15));
            sea.brush(LAYER, distant.fade(1.4)).part(&SPIRES, root, Vec2::X, scale);
        } else {
            let scale = Vec2::new(dice.sign(), dice.between(0.7, 1.15)) * dice.between(0.8, 1.15);
            sea.brush(LAYER, distant).part(&BOULDERS, root - Vec2::Y * 30.0, Vec2::X, scale);
        }
    }
    let has_own_kelp = sea.drawing.cache.styles.iter().any(|style| style.picture == Some(Picture::Kelp));
    if let Some((gap, fronds)) = bed.kelp.filter(|_| !has_own_kelp) {
        for (root, mut dice) in row(sea, 2, gap, 0.14) {
            let nearness = dice.roll();
            let fronds = (fronds * dice.between(0.45, 1.0)) as i32;
            let tint = sea.life(&mut dice).brighten(0.5).fade(0.3 + 0.35 * nearness);
            sea.brush(LAYER, tint).kelp(root + Vec2::Y * 20.0, 0.55 + 0.3 * nearness, fronds, dice.phase());
        }
    }
    for (root, dice) in row(sea, 3, 400.0, 0.22) {
        reef(sea, &bed, root, dice);
    }
}

/// A heap of rock with corals growing from it.
fn reef(sea: &mut Sea, bed: &Bed, root: Vec2, mut dice: Dice) {
    let size = dice.between(0.45, 0.85);
    for offset in [-1.5, -0.5, 0.5, 1.5] {
        let across: f32 = (offset + dice.between(-0.3, 0.3)) * 115.0;
        let at = root + Vec2::new(across, across.abs() * 0.62 - 160.0) * size;
        let coral = &bed.corals[(dice.roll() * bed.corals.len() as f32) as usize];
        let color = Color::hex(bed.coral_colors[(dice.roll() * 3.0) as usize]);
        let phase = dice.phase();
        let scale = dice.between(0.38, 0.68);
        let lean = across * 0.0015 + 0.05 * (sea.drawing.seconds * 0.8 + phase).sin();
        let breath = 0.48 + 0.18 * sea.drawing.pulse(0.15, phase);

        let tint = color.brighten(breath).fade(0.9);
        sea.brush(LAYER, tint).part(coral, at, Vec2::from_angle(lean), Vec2::splat(scale));
    }
    let stone = sea.drawing.colors.stone.brighten(1.45);
    sea.brush(LAYER, stone).part(&BOULDERS, root, Vec2::X, Vec2::new(dice.sign(), 1.0) * size);
}

/// The roots and dice of a row of things, about `gap` apart, that scrolls by `parallax`.
fn row(sea: &Sea, sort: i32, gap: f32, parallax: f32) -> impl Iterator<Item = (Vec2, Dice)> + use<> {
    let lowest = (sea.drawing.world.level().arena.size.y - VIEW.y).max(0.0) / 2.0;
    let risen = (lowest - sea.pan.y).max(0.0) * parallax;
    let foot = sea.size.y + 10.0 + DEEPEST * risen / (risen + 2.0 * DEEPEST);
    let left = sea.pan.x * parallax - sea.size.x / 2.0;
    let dice = sea.dice.of(sort);
    let shown = -OVERHANG..sea.size.x + OVERHANG;
    let [first, last] = [shown.start, shown.end].map(|x| ((left + x) / gap).floor() as i32);
    (first..=last).filter_map(move |index| {
        let mut dice = dice.of(index);
        let x = (index as f32 + dice.between(0.15, 0.85)) * gap - left;
        shown.contains(&x).then_some((Vec2::new(x, foot), dice))
    })
}
