//! The diagnostic overlay: figures, collision outlines and contact directions.

use glam::Vec2;
use plinkton_assets::words::hud::debug as words;
use render_api::{Color, Sprite, TextStyle};
use sim_core::Rect;
use sim_core::level::Layer;

use super::text::{Grouped, line};
use super::{Hud, MARGIN};
use crate::Stats;
use crate::effects::Effects;
use crate::play::{corners, sides};
use crate::stage::{Stage, chevron};

/// The most bodies, and the most parts of walls, that are outlined.
const MOST_OUTLINES: usize = 2000;
const CONTACT_SECONDS: f32 = 0.6;
const OUTLINE: Color = Color::hex(0xffff00);
const CONTACT: Color = Color::hex(0xff40ff);

pub(crate) fn draw(stage: &mut Stage, stats: &Stats, effects: &Effects) {
    let (world, sprites) = (stage.world, stage.frame.sprite_count());
    draw_outlines(stage);
    let pixel = 1.0 / stage.view.zoom;
    for (age, contact) in effects.contacts.younger(stage.clock, CONTACT_SECONDS) {
        let (tip, color) = (contact.at + contact.direction * 36.0, CONTACT.fade(1.0 - age / CONTACT_SECONDS));
        stage.put(Sprite::circle(contact.at, 3.0 * pixel).fill(color));
        stage.put(Sprite::line(contact.at, tip, 2.0 * pixel).fill(color));
        for stroke in chevron(tip, contact.direction, 6.0, 2.0 * pixel) {
            stage.put(stroke.fill(color));
        }
    }

    let (bodies, scenery) = world.obstacles().counts();
    let counts = |pairs: &[(&str, usize)]| {
        let mut text = line("");
        pairs.iter().for_each(|&(word, count)| text.add(format_args!("{word} {}   ", Grouped(count as u64))));
        text
    };
    let rows = [
        line(format_args!(
            "{} {:.1} ms   {} {:.3} ms",
            words::FRAME,
            stats.frame_ms,
            words::TICK,
            stats.tick_ms
        )),
        counts(&[(words::BODIES, bodies), (words::SCENERY, scenery), (words::WALLS, world.walls().len())]),
        counts(&[(words::SPRITES, sprites), (words::EVENTS, world.events().len())]),
        line(&stats.renderer),
        line(&stats.adapter),
    ];
    let hud = &mut Hud::new(stage);
    let (corner, size) =
        (Vec2::new(MARGIN, hud.top() + 10.0), Vec2::new(430.0, 22.0 * rows.len() as f32 + 18.0));
    hud.panel(Rect { min: corner, max: corner + size }, 8.0, 1.6);
    let style = TextStyle::new(17.0, hud.stage.colors.text);
    for (index, row) in rows.into_iter().enumerate() {
        let row = row.within(size.x - 24.0, hud, style);
        hud.text(&row, corner + Vec2::new(12.0, 9.0 + 22.0 * index as f32), style);
    }
}

/// The outlines come from the simulation's corners, not from the sprites, so a mismatch would show.
fn draw_outlines(stage: &mut Stage) {
    let (world, lag, visible) = (stage.world, stage.lag, stage.visible);
    let mut outline = |corners: &[Vec2], at: Vec2, rotation: Vec2, radius: f32| {
        let (pixel, place) = (1.0 / stage.view.zoom, |corner| at + rotation.rotate(corner) * radius);
        if corners.is_empty() {
            stage.put(Sprite::ring(at, radius + pixel / 2.0, pixel).fill(OUTLINE));
        }
        for (from, to) in sides(corners) {
            stage.put(Sprite::line(place(from), place(to), pixel).fill(OUTLINE));
        }
    };
    let bodies =
        world.obstacles().layer(Layer::Play).filter(|body| visible.grown(body.radius).contains(body.at));
    for body in bodies.take(MOST_OUTLINES) {
        outline(&corners(world, &body), body.at - body.step * lag, body.rotation(lag), body.radius);
    }
    let walls = world.walls().iter().filter(|part| visible.grown(part.radius()).contains(part.at(lag)));
    for part in walls.take(MOST_OUTLINES) {
        outline(part.corners(), part.at(lag), part.rotation(lag), part.radius());
    }
    if let Some(player) = world.player() {
        outline(&[], player.at() - player.step() * lag, Vec2::X, player.radius());
    }
}
