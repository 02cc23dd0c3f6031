//! An organ on a disc, for the HUD and the screens.

use glam::Vec2;
use render_api::{Color, Frame, LayerId, Sprite};
use sim_core::Mutation;

use super::figures::{family_color, figure};
use super::strokes::Place;
use crate::palette::{bloom, pale};

const GROUND: Color = Color::hex(0x061226);

/// Not offered: adds a mutation's emblem to the interface layer, within `radius` pixels of `centre`.
/// The second rank has a frill.
#[doc(hidden)]
pub fn draw_emblem(frame: &mut Frame, mutation: Mutation, rank: u8, centre: Vec2, radius: f32, opacity: f32) {
    let color = family_color(mutation.family());
    let mut put = |sprite: Sprite| frame.push(LayerId::Interface, sprite.fade(opacity));
    let rim = (radius * 0.05).max(1.0);
    let inner = radius * if rank > 1 { 0.82 } else { 0.92 };
    if rank > 1 {
        put(Sprite::flower(centre, radius, 14).fill(color).glow(bloom(color, 0.4), radius * 0.3));
    }
    put(Sprite::circle(centre, inner).gradient(GROUND.mix(color, 0.26), GROUND).rim(color, rim));
    let place = Place { at: centre, up: Vec2::NEG_Y, radius: inner * 0.68, width: (inner * 0.115).max(1.2) };
    let ink = pale(color, if rank > 1 { 0.6 } else { 0.25 });
    figure(mutation).iter().for_each(|stroke| stroke.draw(place, &mut |sprite| put(sprite.fill(ink))));
}
