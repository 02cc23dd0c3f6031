//! The command `shot`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use plinkton_app::Show;
use plinkton_desktop::Backends;

use plinkton_scene::{Art, Controls, Look};

use render_api::{Frame, Offscreen, Picture};

use sim_core::Rect;

use crate::cli::Shot;
use crate::{backends, ensure_writable, shown, simulate};

/// Takes pictures of a run, as a player with the usual settings would see it.
pub(crate) struct Camera {
    renderer: Box<dyn Offscreen>,
    frame: Frame,
    look: Look,
}

impl Camera {
    pub(crate) fn new(backends: &Backends, renderer: &str, size: [u32; 2]) -> Result<Self> {
        Ok(Self {
            renderer: backends::offscreen(backends, renderer)?,
            frame: Frame::new(size),
            look: Look::default(),
        })
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.frame.size
    }

    pub(crate) fn capture(&mut self, show: &Show) -> Result<Picture> {
        let mut controls = Controls::default();
        controls.steer = show.steer;
        self.frame.clear();
        show.scene.draw(&show.world, 0.0, &self.look, &controls, &mut self.frame);
        Ok(self.renderer.capture(&self.frame)?)
    }
}

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub(crate) fn run(args: &Shot, backends: &Backends) -> Result<()> {
    let name = shown(&args.output);
    ensure!(has_ending(&args.output, "png"), "a shot is a PNG, so {name} should end in .png");
    ensure_writable(&args.output)?;
    let (_, world, mut driver) = simulate::start(&args.piloted)?;
    let mut camera = Camera::new(backends, &args.renderer, args.size)?;
    plinkton_desktop::speak(args.language);
    let mut show = Show::new(&Art::new()?, world);
    while let Some(turn) = driver.next_turn(&show.world, args.ticks) {
        show.step(turn, &mut Vec::new());
    }
    if args.whole_arena {
        let arena = show.world.level().arena.size;
        // With a little water round it, so that its border shows.
        show.scene.hold_view(&show.world, Rect::sized(arena).grown(arena.min_element() * 0.02), None);
        camera.look.hud = false;
    }
    plinkton_formats::write_atomically(&args.output, &camera.capture(&show)?.to_png()?)
        .with_context(|| format!("cannot save {name}"))
}
