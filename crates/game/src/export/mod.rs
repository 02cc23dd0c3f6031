//! The command `export`.

mod animation;
mod palette;
mod sound;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use plinkton_formats::{AtomicFile, Playback, Replay};
use sim_core::World;

use crate::cli::Export;
use crate::shot::{Spectator, has_ending};
use crate::{shown, simulate};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The part of a replay to export.
struct Excerpt {
    replay: Replay,
    ticks: Range<u64>,
}

impl Excerpt {
    /// Plays the run, with a progress bar on a terminal, and shows `watch` the state before each tick of the
    /// excerpt and after its last.
    fn play(
        &self,
        doing: &'static str,
        mut watch: impl FnMut(&World, &mut Spectator) -> Result<()>,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")?;
        let bar = ProgressBar::new(self.ticks.end)
            .with_style(style)
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear);
        let mut playback = Playback::new(self.replay.clone())?;
        let mut spectator = Spectator::new(playback.world())?;
        loop {
            ensure!(!IS_INTERRUPTED.load(Ordering::Relaxed), "interrupted");
            let (tick, input) = (playback.world().ticks(), self.replay.next_input(playback.world()));
            if tick >= self.ticks.start {
                watch(playback.world(), &mut spectator)?;
            }
            if tick >= self.ticks.end || !playback.step()? {
                return Ok(());
            }
            spectator.watch(input.unwrap_or_default(), playback.world());
            bar.inc(1);
        }
    }
}

pub(crate) fn run(args: &Export) -> Result<()> {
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
        write(&Excerpt { replay, ticks: args.from..end }, args, &mut file)?;
        Ok(file.commit()?)
    };
    export().with_context(|| format!("cannot export {name}"))
}
