//! The diagnostic overlay: figures, collision outlines and contact directions.

use glam::Vec2;
use plinkton_text::{self as words, Number};
use render_api::{Color, Sprite, TextStyle};
use sim_core::level::Layer;
use sim_core::{Presence, Rect};

use super::text::line;
use super::{Hud, MARGIN};
use crate::Stats;
use crate::drawing::{Drawing, chevron};
use crate::effects::Effects;
use crate::play::{corners, sides};

/// The most bodies, and the most parts of walls, that are outlined.
const MOST_OUTLINES: usize = 2000;
const CONTACT_SECONDS: f32 = 0.6;
const OUTLINE: Color = Color::hex(0xffff00);
const CONTACT: Color = Color::hex(0xff40ff);

pub(crate) fn draw(drawing: &mut Drawing, stats: &Stats, effects: &Effects) {
    let world = drawing.world;
    let sprites = drawing.frame.sprite_count();
    draw_outlines(drawing);
    let pixel = 1.0 / drawing.view.zoom;
    for (age, contact) in effects.contacts.younger(drawing.clock, CONTACT_SECONDS) {
        let tip = contact.at + contact.direction * 36.0;
        let color = CONTACT.fade(1.0 - age / CONTACT_SECONDS);
        drawing.put(Sprite::circle(contact.at, 3.0 * pixel).fill(color));
        drawing.put(Sprite::line(contact.at, tip, 2.0 * pixel).fill(color));
        for stroke in chevron(tip, contact.direction, 6.0, 2.0 * pixel) {
            drawing.put(stroke.fill(color));
        }
    }

    let (bodies, scenery) = world.obstacles().counts();
    let counts = |pairs: &[(&str, usize)]| {
        let mut text = line("");
        pairs.iter().for_each(|&(word, count)| text.add(format_args!("{word} {}   ", Number(count as u64))));
        text
    };
    let rows = [
        line(format_args!(
            "{} {:.1} ms   {} {:.3} ms",
            words::debug_frame(),
            stats.frame_ms,
            words::debug_tick(),
            stats.tick_ms
        )),
        counts(&[
            (words::debug_bodies(), bodies),
            (words::debug_scenery(), scenery),
            (words::debug_walls(), world.walls().len()),
        ]),
        counts(&[(words::debug_sprites(), sprites), (words::debug_events(), world.events().len())]),
        line(&stats.renderer),
        line(&stats.adapter),
    ];
    let hud = &mut Hud::new(drawing);
    let corner = Vec2::new(MARGIN, hud.top() + 10.0);
    let size = Vec2::new(430.0, 22.0 * rows.len() as f32 + 18.0);
    hud.panel(Rect { min: corner, max: corner + size }, 8.0, 1.6);
    let style = TextStyle::new(17.0, hud.drawing.colors.text);
    for (index, row) in rows.into_iter().enumerate() {
        let row = row.within(size.x - 24.0, hud, style);
        hud.text(&row, corner + Vec2::new(12.0, 9.0 + 22.0 * index as f32), style);
    }
}

/// The outlines come from the simulation's corners, not from the sprites, so a mismatch would show.
fn draw_outlines(drawing: &mut Drawing) {
    let world = drawing.world;
    let lag = drawing.lag;
    let visible = drawing.visible;
    let mut outline = |corners: &[Vec2], at: Vec2, rotation: Vec2, radius: f32| {
        let pixel = 1.0 / drawing.view.zoom;
        let place = |corner| at + rotation.rotate(corner) * radius;
        if corners.is_empty() {
            drawing.put(Sprite::ring(at, radius + pixel / 2.0, pixel).fill(OUTLINE));
        }
        for (from, to) in sides(corners) {
            drawing.put(Sprite::line(place(from), place(to), pixel).fill(OUTLINE));
        }
    };
    let bodies =
        world.obstacles().layer(Layer::Play).filter(|body| visible.grown(body.radius).contains(body.at));
    for body in bodies.take(MOST_OUTLINES) {
        outline(&corners(world, &body), body.at - body.step * lag, body.rotation(lag), body.radius);
    }
    let walls = world.walls().iter().filter(|part| visible.grown(part.radius()).contains(part.at(lag)));
    for part in walls.filter(|part| world.wall_presence(part.wall()) == Presence::Present).take(MOST_OUTLINES)
    {
        outline(part.corners(), part.at(lag), part.rotation(lag), part.radius());
    }
    for player in world.present_players() {
        outline(&[], player.at() - player.step() * lag, Vec2::X, player.radius());
    }
}
