//! The command `export`.

mod animation;
mod palette;
mod sound;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use audio_api::Cue;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use plinkton_app::Show;
use plinkton_desktop::Backends;
use plinkton_formats::{AtomicFile, Replay};
use plinkton_scene::Art;

use crate::cli::Export;
use crate::shot::has_ending;
use crate::{shown, simulate};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The part of a replay to export.
struct Excerpt {
    replay: Replay,
    ticks: Range<u64>,
}

impl Excerpt {
    /// Plays the run, with a progress bar on a terminal, and shows `watch` the state before each tick of the
    /// excerpt and after its last, with the sounds of the tick before.
    fn play(&self, doing: &'static str, mut watch: impl FnMut(&Show, &[Cue]) -> Result<()>) -> Result<()> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
        let bar = ProgressBar::new(self.ticks.end)
            .with_style(style)
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear);
        let mut show = Show::new(&Art::new()?, self.replay.start()?);
        let mut cues = Vec::new();
        loop {
            ensure!(!IS_INTERRUPTED.load(Ordering::Relaxed), "interrupted");
            let tick = show.world.ticks();
            if tick >= self.ticks.start {
                watch(&show, &cues)?;
            }
            let Some(turn) = self.replay.next_turn(&show.world).filter(|_| tick < self.ticks.end) else {
                return Ok(());
            };
            cues.clear();
            show.step(turn, &mut cues);
            self.replay.check(&show.world)?;
            bar.inc(1);
        }
    }
}

pub(crate) fn run(args: &Export, backends: &Backends) -> Result<()> {
    let name = shown(&args.output);
    let write = match &args.output {
        path if has_ending(path, "gif") => animation::write,
        path if has_ending(path, "wav") => sound::write,
        _ => bail!("{name} should end in .gif or .wav"),
    };
    let replay = simulate::open_replay(&args.replay)?;
    let last = replay.summary().ticks;
    let end = args.to.map_or(last, |to| to.min(last));
    ensure!(args.from <= last, "--from {} is after the last tick, {last}", args.from);
    ensure!(args.from <= end, "--from {} is after --to {end}", args.from);

    // Ctrl-C then takes the same way out as an error, which removes the unfinished file.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
    let export = || -> Result<()> {
        let mut file = AtomicFile::create(&args.output)?;
        write(&Excerpt { replay, ticks: args.from..end }, args, backends, &mut file)?;
        Ok(file.commit()?)
    };
    export().with_context(|| format!("cannot export {name}"))
}
