//! A replay as a GIF or a WAV: the command `export`, and what the window offers after a run.

mod animation;
mod highlight;
mod palette;
mod sound;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use audio_api::Cue;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use plinkton_app::{Medium, Show};
use plinkton_desktop::Backends;
use plinkton_formats::{AtomicFile, Replay};
use plinkton_scene::Art;
use sim_core::{TICK_RATE, World};

use crate::cli::Export;
use crate::shot::{Camera, has_ending};
use crate::{shown, simulate};

/// The size of a GIF that is shared, and how much of a run's end its tune is.
const SHARED_SIZE: [u32; 2] = [640, 360];
const TUNE_TICKS: u64 = 60 * TICK_RATE as u64;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The part of a replay to export.
struct Excerpt<'a> {
    replay: &'a Replay,
    start: Start,
    ticks: Range<u64>,
    /// Hears what is being done, and how far that has come from 0 to 1.
    tell: &'a dyn Fn(Pass, f32),
}

/// Where to play from, at or before an excerpt's first tick.
struct Start {
    world: World,
    /// Those so far, for the run's tune.
    bites: Vec<f32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Colors,
    Drawing,
    Mixing,
}

impl Excerpt<'_> {
    /// Plays the run, and shows `watch` the state before each tick of the excerpt and after its last, with the
    /// sounds of the tick before.
    fn play(&self, pass: Pass, mut watch: impl FnMut(&Show, &[Cue]) -> Result<()>) -> Result<()> {
        let mut show = Show::new(&Art::new()?, self.start.world.clone());
        show.scene.recall(&self.start.bites);
        let first = show.world.ticks();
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
            (self.tell)(pass, (tick - first) as f32 / (self.ticks.end - first) as f32);
        }
    }
}

/// The window's exports. Back ends cannot be sent to its thread, so it makes the game's own there.
pub(crate) fn make(
    medium: Medium,
    replay: &Replay,
    file: &mut AtomicFile,
    tell: &dyn Fn(f32),
) -> Result<(), String> {
    let backends = crate::backends();
    let tell_pass = |pass, share: f32| {
        tell(match pass {
            Pass::Colors => 0.2 + 0.2 * share,
            Pass::Drawing => 0.4 + 0.6 * share,
            Pass::Mixing => 0.2 + 0.8 * share,
        })
    };
    let mut write = || {
        if medium == Medium::Gif {
            let ticks = highlight::best_shot(replay, |share| tell(0.1 * share))?;
            let start = highlight::run_up(replay, &ticks, |share| tell(0.1 + 0.1 * share))?;
            // The GPU is busy with the window.
            let renderer = if cfg!(feature = "cpu") { "cpu" } else { render_api::AUTO };
            let camera = Camera::new(&backends, renderer, SHARED_SIZE)?;
            animation::write(&Excerpt { replay, start, ticks, tell: &tell_pass }, camera, file)
        } else {
            let end = replay.summary().ticks;
            let ticks = end.saturating_sub(TUNE_TICKS)..end;
            let start = highlight::run_up(replay, &ticks, |share| tell(0.2 * share))?;
            sound::write(&Excerpt { replay, start, ticks, tell: &tell_pass }, true, &backends, file)
        }
    };
    write().map_err(|error| format!("{error:#}"))
}

pub(crate) fn run(args: &Export, backends: &Backends) -> Result<()> {
    let name = shown(&args.output);
    let is_gif = has_ending(&args.output, "gif");
    ensure!(is_gif || has_ending(&args.output, "wav"), "{name} should end in .gif or .wav");
    let replay = simulate::open_replay(&args.replay)?;
    plinkton_desktop::speak(args.language);
    let last = replay.summary().ticks;
    let end = args.to.map_or(last, |to| to.min(last));
    ensure!(args.from <= last, "--from {} is after the last tick, {last}", args.from);
    ensure!(args.from <= end, "--from {} is after --to {end}", args.from);

    // Ctrl-C then takes the same way out as an error, which removes the unfinished file.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")?;
    let bar = ProgressBar::new(1000).with_style(style).with_finish(ProgressFinish::AndClear);
    let tell = |pass: Pass, share: f32| {
        if share == 0.0 {
            bar.set_message(["choosing colours", "drawing", "mixing"][pass as usize]);
        }
        bar.set_position((share * 1000.0) as u64);
    };
    let export = || -> Result<()> {
        let mut file = AtomicFile::create(&args.output)?;
        let excerpt = Excerpt {
            replay: &replay,
            start: Start { world: replay.start()?, bites: Vec::new() },
            ticks: args.from..end,
            tell: &tell,
        };
        if is_gif {
            animation::write(&excerpt, Camera::new(backends, &args.renderer, args.size)?, &mut file)?;
        } else {
            sound::write(&excerpt, !args.no_music, backends, &mut file)?;
        }
        Ok(file.commit()?)
    };
    export().with_context(|| format!("cannot export {name}"))
}
