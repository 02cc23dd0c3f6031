//! A replay as a GIF, through a real renderer.

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use plinkton_formats::AtomicFile;
use sim_core::TICK_RATE;

use super::palette::{Palette, Sampler, UNCHANGED};
use super::{Excerpt, Pass};
use crate::shot::Camera;

/// A GIF counts time in hundredths of a second. This makes 25 frames a second.
const DELAY: u16 = 4;
/// How many frames the palette is chosen from.
const SAMPLED_FRAMES: u64 = 24;

pub(super) fn write(excerpt: &Excerpt, mut camera: Camera, file: &mut AtomicFile) -> Result<()> {
    let first = excerpt.ticks.start;

    // One palette for all frames keeps the water from flickering, and lets unchanged pixels be left out.
    let mut sampler = Sampler::default();
    let every = (excerpt.ticks.end - first) / SAMPLED_FRAMES + 1;
    excerpt.play(Pass::Colors, |show, _| {
        if (show.world.ticks() - first).is_multiple_of(every) {
            sampler.add(&camera.capture(show)?);
        }
        Ok(())
    })?;
    let mut palette = Palette::new(&sampler);

    let [width, height] = camera.size().map(|side| side as u16);
    let mut encoder = Encoder::new(file, width, height, palette.colors())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut frames = 0;
    excerpt.play(Pass::Drawing, |show, _| {
        if (show.world.ticks() - first) * 100 >= frames * u64::from(DELAY) * u64::from(TICK_RATE) {
            frames += 1;
            let buffer = palette.changes(&camera.capture(show)?).into();
            encoder.write_frame(&Frame {
                width,
                height,
                delay: DELAY,
                transparent: Some(UNCHANGED),
                dispose: DisposalMethod::Keep,
                buffer,
                ..Frame::default()
            })?;
        }
        Ok(())
    })?;
    encoder.into_inner()?;
    Ok(())
}
