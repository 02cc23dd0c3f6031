//! The HUD of several players, and the lead over a ghost.

use glam::{Vec2, vec2};
use plinkton_text::{self as words, Number};
use render_api::{Align, Color, Sprite, TextStyle};
use sim_core::{Outcome, Player, Rect, World};

use super::status::{self, WIDTH};
use super::text::line;
use super::{Hud, MARGIN, STATUS_HEIGHT, mass};
use crate::camera::around;
use crate::effects::{Effects, Moments};
use crate::palette::{light, pale};
use crate::play::EYE;
use crate::seats::{crest, seat_color};

const FACE: f32 = 9.5;
/// Where a player's health begins, and the room that it has.
const INDENT: f32 = 2.0 * FACE + 9.0;
const ROOM: f32 = WIDTH / 2.0 - INDENT - 10.0;
const MOST_PIPS: u32 = 5;
/// The seconds for which the players wear their numbers at the start.
const TAG_SECONDS: f32 = 2.5;

/// Each seat's face and health, two to a row, in the place of one player's.
pub(super) fn draw_roll(hud: &mut Hud, effects: &Effects) -> Rect {
    let area = status::lay_ground(hud, WIDTH);
    let own = hud.drawing.colors.player;
    for player in hud.drawing.world.present_players() {
        let seat = player.seat();
        let left = area.min + vec2((seat % 2) as f32 * WIDTH / 2.0, 18.0 + (seat / 2) as f32 * 35.0);
        hud.drawing.colors.player = seat_color(seat);
        draw_face(hud, player, left + Vec2::X * FACE);
        draw_health(hud, player, left + Vec2::X * INDENT, &effects.moments_of[seat]);
    }
    hud.drawing.colors.player = own;
    area
}

fn draw_face(hud: &mut Hud, player: &Player, at: Vec2) {
    let color = hud.drawing.colors.player;
    let opacity = if player.is_swimming() { 1.0 } else { 0.4 };
    crest(player.seat(), at, FACE, 0.0).for_each(|sprite| hud.put(sprite.fade(opacity)));
    hud.put(Sprite::circle(at, FACE).gradient(pale(color, 0.75), color).rim(Color::WHITE, 1.0).fade(opacity));
    for side in [-1.0, 1.0] {
        let open = if player.is_swimming() { 1.35 } else { 0.4 };
        hud.put(Sprite::circle(at + vec2(side * 3.3, -0.8), 1.8).squash(vec2(1.0, open)).fill(EYE));
    }
}

fn draw_health(hud: &mut Hud, player: &Player, left: Vec2, moments: &Moments) {
    let world = hud.drawing.world;
    let colors = hud.drawing.colors;
    let full = world.level().player.health;
    let style = TextStyle::new(16.0, colors.muted);
    if !player.is_swimming() {
        let state = if player.spore().is_some() { words::hud_spore() } else { words::hud_out() };
        hud.label(&line(state).within(ROOM, hud, style), left, style);
    } else if let Some(toll) = mass::toll(world) {
        mass::draw_bar(hud, player, toll, left, ROOM, moments);
    } else if full > MOST_PIPS {
        hud.label(
            &line(format_args!("× {}", Number(player.health().into()))),
            left,
            TextStyle::new(20.0, colors.text),
        );
    } else {
        for index in 0..full {
            let pip = Sprite::circle(left + Vec2::X * (7.0 + 16.5 * index as f32), 6.5);
            hud.put(if index < player.health() {
                pip.gradient(pale(colors.player, 0.8), colors.player).glow(light(colors.player, 0.5), 6.0)
            } else {
                pip.fill(colors.panel.fade(0.4)).rim(colors.muted.fade(0.6), 1.4)
            });
        }
    }
}

/// Over each player its number, whenever it might be looking for itself; and over a spore, what it needs.
pub(super) fn draw_tags(hud: &mut Hud) {
    let world = hud.drawing.world;
    let is_lining_up = world.contest().is_some_and(|contest| contest.kickoff().is_some());
    let at_start = if is_lining_up { 1.0 } else { (4.0 * hud.drawing.after(0.0, TAG_SECONDS)).min(1.0) };
    for player in world.present_players().filter(|_| world.room_outcome() == Outcome::Playing) {
        let (text, size, opacity) = match player.spore() {
            Some(_) => (line(words::hud_feed_me()), 17.0, 0.9),
            None if player.is_swimming() && at_start > 0.0 => (line(player.seat() + 1), 24.0, at_start),
            None => continue,
        };
        // Friends start one above the other, so a number goes to the side.
        let way = if player.is_swimming() { vec2(0.9, 0.44) } else { Vec2::Y };
        let edge = hud.drawing.place_of(player) + way * player.reach().max(2.0 * player.sizes().low);
        let at = hud.locate(edge) + way * size * 0.7;
        let style = TextStyle::new(size, pale(seat_color(player.seat()), 0.4).fade(opacity)).centred();
        let half = hud.measure(&text, style) / 2.0;
        hud.shade(at, half, opacity);
        hud.text(&text, at, style);
    }
}

/// The points by which the run is ahead of its ghost at this tick, under the score.
pub(super) fn draw_lead(hud: &mut Hud, ghost: &World) -> Rect {
    let colors = hud.drawing.colors;
    let score = hud.drawing.world.score();
    let lead = Number(score.abs_diff(ghost.score()));
    let (text, color) = match score.cmp(&ghost.score()) {
        std::cmp::Ordering::Greater => (line(format_args!("{lead} {}", words::hud_ahead())), colors.food[0]),
        std::cmp::Ordering::Less => (line(format_args!("{lead} {}", words::hud_behind())), colors.threat[0]),
        std::cmp::Ordering::Equal => (line(words::hud_level_with()), colors.muted),
    };
    let end = vec2(hud.size.x - MARGIN, hud.top().max(MARGIN + STATUS_HEIGHT) + 52.0);
    let width = hud.label(&text, end, TextStyle::new(21.0, pale(color, 0.3)).align(Align::Right));
    around(end - Vec2::X * width / 2.0, vec2(width, 26.0))
}
