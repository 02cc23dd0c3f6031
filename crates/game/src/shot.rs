//! The command `shot`, and following a run as a player would see and hear it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use audio_api::{Cue, Scale};
use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::{Frame, Offscreen, Picture};
use sim_core::{Input, Steer, TICK_SECONDS, World};

use crate::cli::Shot;
use crate::simulate::Flight;
use crate::{backends, shown};

/// A run's scene, kept in step with its ticks.
pub(crate) struct Spectator {
    pub(crate) scene: Scene,
    /// The sounds of the last tick.
    pub(crate) cues: Vec<Cue>,
    steer: Steer,
    frame: Frame,
}

impl Spectator {
    pub(crate) fn new(world: &World) -> Result<Self> {
        let radii = plinkton_campaign::radius_range();
        let scene = Scene::new(&Art::new()?, world, Scale::new(radii.low, radii.high));
        Ok(Self { scene, cues: Vec::new(), steer: Steer::None, frame: Frame::default() })
    }

    pub(crate) fn watch(&mut self, input: Input, world: &World) {
        self.cues.clear();
        self.steer = input.steer;
        self.scene.observe(world, &mut self.cues);
        self.scene.advance(TICK_SECONDS);
    }

    pub(crate) fn capture(
        &mut self,
        world: &World,
        renderer: &mut dyn Offscreen,
        size: [u32; 2],
    ) -> Result<Picture> {
        self.frame.size = size;
        self.frame.clear();
        self.scene.draw(world, 0.0, &Look::default(), &Controls::steering(self.steer), &mut self.frame);
        Ok(renderer.capture(&self.frame)?)
    }
}

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub(crate) fn run(args: &Shot) -> Result<()> {
    let name = shown(&args.output);
    ensure!(has_ending(&args.output, "png"), "a shot is a PNG, so {name} should end in .png");
    let mut flight = Flight::new(&args.run)?;
    let (mut renderer, mut spectator) =
        (backends::offscreen(&args.renderer)?, Spectator::new(&flight.world)?);
    flight.fly(args.ticks, |input, world| spectator.watch(input, world));
    let picture = spectator.capture(&flight.world, &mut *renderer, args.size)?;
    plinkton_formats::write_atomically(&args.output, &picture.to_png()?)
        .with_context(|| format!("cannot save {name}"))
}
