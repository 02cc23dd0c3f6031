//! A picture of each level, and the contact sheet of them all, in colour and in grey.

use std::path::Path;

use anyhow::{Context, Result};
use plinkton_formats::LoadedLevel;
use plinkton_pilot::{Pilot, Skill};
use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::{Anchor, Backend, Color, Frame, LayerId, Picture, TextStyle, Vec2};
use sim_core::{Setup, Steer, TICK_RATE, TICK_SECONDS, World};

use crate::save;

/// A level is pictured after the human-like pilot has played it for this many ticks.
const MOMENT: u32 = 4 * TICK_RATE;
const THUMBNAIL: [u32; 2] = [400, 225];
const COLUMNS: usize = 4;

pub(crate) fn draw(levels: &[LoadedLevel], folder: &Path) -> Result<()> {
    let art = Art::new()?;
    let mut renderer = render_cpu::CpuBackend::new().offscreen()?;
    let mut thumbnails = Vec::new();
    for (number, loaded) in (1..).zip(levels) {
        let (world, scene) = pose(&art, loaded)?;
        let frame = |size: [u32; 2], hud: bool| {
            let mut frame = Frame::new(size);
            let mut look = Look::default();
            look.hud = hud;
            look.hints = hud;
            scene.draw(&world, 0.0, &look, &Controls::steering(Steer::None), &mut frame);
            frame
        };
        save(&renderer.capture(&frame([1600, 900], true))?, &folder.join(format!("{number:02}.png")))?;
        let mut small = frame(THUMBNAIL, false);
        let title = format!("{number}  {}", loaded.level.name);
        let style = TextStyle::new(15.0, Color::WHITE).anchor(Anchor::Bottom);
        small.text(LayerId::Interface, art.font(), &title, Vec2::new(8.0, THUMBNAIL[1] as f32 - 4.0), &style);
        thumbnails.push(renderer.capture(&small)?);
    }
    let grey = |[r, g, b, a]: [u8; 4]| {
        let light = (0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b)) as u8;
        [light, light, light, a]
    };
    save(&tile(&thumbnails, |pixel| pixel)?, &folder.join("sheet.png"))?;
    save(&tile(&thumbnails, grey)?, &folder.join("sheet-grey.png"))
}

fn pose(art: &Art, loaded: &LoadedLevel) -> Result<(World, Scene)> {
    let mut world = World::new(loaded.level.clone(), Setup::new(loaded.level.seed))?;
    let mut scene = Scene::tuned(art, &world);
    let mut pilot = Pilot::new(Skill::HumanLike, 0);
    for _ in 0..MOMENT {
        world.tick(pilot.input(&world));
        scene.observe(&world, &mut Vec::new());
        scene.advance(TICK_SECONDS);
    }
    Ok((world, scene))
}

fn tile(thumbnails: &[Picture], tint: impl Fn([u8; 4]) -> [u8; 4]) -> Result<Picture> {
    let [width, height] = THUMBNAIL;
    let size = [width * COLUMNS as u32, height * thumbnails.len().div_ceil(COLUMNS) as u32];
    let pixel = |x: u32, y: u32| {
        let is_gutter = x.is_multiple_of(width) || y.is_multiple_of(height);
        let thumbnail = thumbnails.get((y / height) as usize * COLUMNS + (x / width) as usize);
        thumbnail
            .filter(|_| !is_gutter)
            .map_or([0, 0, 0, 255], |small| tint(small.pixel(x % width, y % height)))
    };
    let rgba = (0..size[1]).flat_map(|y| (0..size[0]).flat_map(move |x| pixel(x, y))).collect();
    Picture::new(size, rgba).context("there are no levels to draw")
}
