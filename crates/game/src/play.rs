//! Playing and editing in a window.

use std::path::Path;

use anyhow::{Result, ensure};
use audio_api::Silent;
use plinkton_app::{Subject, fast_forward};
use plinkton_desktop::{Backends, Error, Opening, Options};
use plinkton_formats::pack::Bundle;
use plinkton_formats::{LoadedLevel, Replay, Store};
use sim_core::{Setup, TICK_RATE};

use crate::cli::{AudioChoice, Play, Window};
use crate::{ensure_writable, levels, packs, shot, shown, simulate};

pub(crate) fn run(mut args: Play, backends: Backends) -> Result<()> {
    let mut pack = None;
    match args.file.take() {
        Some(file) if Replay::is_at(&file) || shot::has_ending(&file, "replay") => args.replay = Some(file),
        Some(file) if Bundle::is_at(&file) => pack = Some(file),
        Some(file) => args.level = Some(file),
        None => {}
    }
    let ghost = args.ghost.as_deref().map(simulate::open_replay).transpose()?;
    if let Some(ghost) = ghost.as_ref().filter(|_| args.level.is_some()) {
        args.seed.get_or_insert(ghost.setup().seed);
    }
    let level = match &args.level {
        Some(level) => {
            let loaded = levels::load(level, args.seed)?;
            ensure!(
                !args.watch || levels::file_of(level).is_some(),
                "--watch needs a file, and `{}` is built in",
                shown(level)
            );
            Some(loaded)
        }
        None => args.seed.and(plinkton_campaign::stages().first()).map(|stage| stage.loaded().clone()),
    };
    ghost.iter().try_for_each(|ghost| check_ghost(ghost, level.as_ref()))?;
    // With a seed of the player's choosing, a run of these is not one to keep a best of.
    let is_mode = |name| {
        let is_named = |level: &Path| level.as_os_str().eq_ignore_ascii_case(name) && !levels::is_file(level);
        args.seed.is_none() && args.level.as_deref().is_some_and(is_named)
    };
    let installed = args.level.as_deref().filter(|_| !args.watch).and_then(levels::installed);
    let mut options = Options::default();
    options.opening = match (&args.replay, &level) {
        (Some(replay), _) => Opening::Replay(simulate::open_replay(replay)?.into()),
        // What cannot be installed is refused here, where the exit status can say so.
        _ if let Some(pack) = pack => packs::open_bundle(&pack).map(|_| Opening::Offer(pack))?,
        (None, Some(level)) if let Some(seconds) = args.start => {
            let start = levels::start(level, Setup::new(args.seed.unwrap_or(level.level.seed)))?;
            let world = fast_forward(&start, (seconds * TICK_RATE as f32).round() as u64)
                .map_err(anyhow::Error::msg)?;
            Opening::Practice(level.clone(), world.into())
        }
        _ if let Some(entry) = installed => {
            Opening::Placed(packs::library()?.open(&entry.name)?.into(), args.seed)
        }
        _ if is_mode("endless") => Opening::Endless,
        _ if is_mode("daily") => Opening::Daily,
        _ if is_mode("descent") => Opening::Descent,
        (None, Some(level)) => Opening::Level(level.clone(), args.seed),
        (None, None) => ghost.clone().map_or(Opening::Title, |ghost| Opening::Race(ghost.into())),
    };
    options.ghost = ghost;
    options.watch = args.level.as_deref().filter(|_| args.watch).and_then(levels::file_of);
    open(options, args.window, backends).map_err(|error| match (error, &level) {
        (Error::Level(error), Some(level)) => levels::locate(level, error),
        (error, _) => error.into(),
    })
}

fn check_ghost(ghost: &Replay, level: Option<&LoadedLevel>) -> Result<()> {
    let own = &ghost.level().level;
    ensure!(
        ghost.setup().player && own.versus.is_none(),
        "--ghost needs a run with a player, and no round of Versus"
    );
    let name = level.map_or(&own.name, |level| &level.level.name);
    ensure!(
        *name == own.name,
        "the ghost is of \"{}\", and not of \"{name}\"; leave out --level to race it in its own",
        ghost.summary().level
    );
    Ok(())
}

pub(crate) fn edit(level: Option<&Path>, window: Window, backends: Backends) -> Result<()> {
    let subject = level.map_or(Ok(Subject::Latest), subject_of)?;
    let mut options = Options::default();
    options.opening = Opening::Editor(subject.open(Store::locate().as_ref())?.into());
    Ok(open(options, window, backends)?)
}

fn subject_of(level: &Path) -> Result<Subject> {
    if let Some(file) = levels::file_of(level) {
        Ok(Subject::File(file))
    } else if shot::has_ending(level, "toml") {
        // Better now than after an hour's work.
        ensure_writable(level).map(|()| Subject::File(level.into()))
    } else {
        Ok(Subject::Text(levels::load(level, None)?.source.text().into()))
    }
}

fn open(mut options: Options, window: Window, backends: Backends) -> Result<(), Error> {
    options.renderer = window.renderer;
    options.needs_sound = window.audio == AudioChoice::Kira;
    options.frames = window.frames;
    options.language = window.language;
    options.maker = Some(crate::export::make);
    let backends = if window.audio == AudioChoice::None { backends.with_audio(Silent) } else { backends };
    plinkton_desktop::run(backends, options)
}
