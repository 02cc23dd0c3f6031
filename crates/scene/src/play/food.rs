//! Food: a glassy cell round a bright, round nucleus.

use std::f32::consts::TAU;

use glam::Vec2;
use render_api::{Color, Sprite};
use sim_core::level::Order;
use sim_core::{Outcome, Phase, Silhouette};

use super::bodies::Figure;
use super::creatures::{morsel, species_of};
use super::pellet;
use crate::drawing::{Drawing, dashes, haze};
use crate::palette::{bloom, light, pale};

/// Under this many pixels of radius, a cell has no room for a gleam or for organelles.
const LEAST_ORNATE: f32 = 9.0;

pub(super) fn draw(drawing: &mut Drawing, figure: &Figure) {
    let world = drawing.world;
    let body = figure.body;
    let at = figure.at;
    let color = figure.color;
    let radius = body.radius;
    if world.is_pellet(body) {
        return pellet::draw(drawing, figure);
    }
    let is_waiting =
        body.phase == Phase::Drifting && world.room_outcome() == Outcome::Playing && !world.can_eat(body);
    if is_waiting {
        // Empty and unlit, but of its true size, so that the player can plan the order.
        drawing
            .put(figure.shape.fill(color.brighten(0.2).fade(0.4)).rim(color.fade(0.65), drawing.stroke(1.6)));
        return drawing.put(Sprite::ring(at, radius * 0.36, drawing.stroke(1.0)).fill(color.fade(0.4)));
    }
    if body.phase == Phase::Homing {
        let wake = body.velocity * -0.16;
        for step in [1.0, 2.0, 3.0] {
            drawing.put(haze(at + wake * step, radius * (1.2 - 0.2 * step), light(color, 0.5 / step)));
        }
    }
    let breath = drawing.pulse(0.45, figure.phase);
    if figure.is_lamp {
        drawing.illuminate(at, 34.0 + radius * 2.4, color, 0.1 + 0.04 * breath);
    }
    let cell = figure.shape.gradient(color.brighten(0.3).fade(0.6), color.brighten(0.72).fade(0.8));
    let glow = bloom(color, 0.5 + 0.15 * breath);
    let rim = drawing.stroke(1.3 + radius * 0.04);
    drawing.put(cell.rim(pale(color, 0.35), rim).glow(glow, 9.0 + radius * 0.4));
    if let Some(species) = species_of(drawing, body.group) {
        morsel::draw(drawing, figure, species);
    } else if !figure.draw_picture(drawing) {
        draw_insides(drawing, figure, breath);
    }
    figure.draw_rim_over_picture(drawing, pale(color, 0.35), rim);
    if world.can_eat(body) && world.streak().is_raised_by(radius) {
        draw_shimmer(drawing, figure);
    }
    let is_next = world.level().goal.order != Order::Any;
    if world.is_wanted(body) && (is_next || drawing.cache.styles[body.group].is_singled_out) {
        for dash in dashes(at, radius + 15.0, drawing.stroke(2.4), 3, drawing.seconds * 0.9 + figure.phase) {
            drawing.put(dash.fill(pale(color, 0.6).fade(0.85)));
        }
    }
}

fn draw_insides(drawing: &mut Drawing, figure: &Figure, breath: f32) {
    let at = figure.at;
    let radius = figure.body.radius;
    let color = figure.color;
    if radius * drawing.view.zoom >= LEAST_ORNATE {
        let (count, is_flower) = match figure.body.silhouette {
            Silhouette::Flower(petals) => (petals, true),
            _ => (3, false),
        };
        for index in 0..count {
            let (turn, size) = if is_flower {
                (TAU * f32::from(index) / f32::from(count), (0.7 / f32::from(count)).min(0.13))
            } else {
                (0.62 * f32::from(index), 0.1 - 0.022 * f32::from(index))
            };
            let place = at + figure.rotation.rotate(Vec2::from_angle(turn)) * radius * 0.65;
            drawing.put(Sprite::circle(place, radius * size).fill(pale(color, 0.6).fade(0.85)));
        }
        if figure.body.silhouette == Silhouette::Circle {
            let gleam = Sprite::arc(at, radius * 0.8, radius * 0.1, 0.15).angle(-1.45);
            drawing.put(gleam.fill(Color::WHITE.fade(0.6)));
        }
    }
    let nucleus =
        Sprite::circle(at, radius * (0.38 + 0.04 * breath)).gradient(Color::WHITE, pale(color, 0.6));
    drawing.put(nucleus.glow(bloom(color, 0.8), radius * 0.4));
}

/// A second skin, with a gleam that runs round it, marks a bite that would raise the run.
fn draw_shimmer(drawing: &mut Drawing, figure: &Figure) {
    let swell = drawing.pulse(1.2, figure.phase);
    let strength = (drawing.world.streak().time_left() * 6.0).min(1.0);
    let radius = figure.body.radius + 6.0 + 1.5 * swell;
    let color = pale(figure.color, 0.6);
    drawing.put(
        Sprite::ring(figure.at, radius, drawing.stroke(1.3))
            .fill(color.fade(strength * (0.45 + 0.25 * swell))),
    );
    drawing.illuminate(figure.at, radius * 1.5 + 10.0, figure.color, strength * (0.15 + 0.45 * swell));
    let gleam = Sprite::arc(figure.at, radius + 0.6, drawing.stroke(2.4), 0.2)
        .angle(drawing.seconds * 4.5 + figure.phase);
    drawing.put(gleam.fill(Color::WHITE.fade(strength)));
}
