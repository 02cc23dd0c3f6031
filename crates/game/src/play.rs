//! Playing in a window.

use anyhow::{Result, ensure};
use audio_api::Silent;
use plinkton_desktop::{Backends, Error, Opening, Options};

use crate::cli::{AudioChoice, Play};
use crate::{levels, shown, simulate};

pub(crate) fn run(args: Play, backends: Backends) -> Result<()> {
    let level = match &args.level {
        Some(level) => {
            let loaded = levels::load(level, args.seed)?;
            ensure!(
                !args.watch || levels::is_file(level),
                "--watch needs a file, and `{}` is built in",
                shown(level)
            );
            Some(loaded)
        }
        None => args.seed.and(plinkton_campaign::stages().first()).map(|stage| stage.loaded().clone()),
    };
    // With a seed of the player's choosing, a run of these is not one to keep a best of.
    let is_mode = |name| {
        let is_named =
            |level: &std::path::Path| level.as_os_str().eq_ignore_ascii_case(name) && !levels::is_file(level);
        args.seed.is_none() && args.level.as_deref().is_some_and(is_named)
    };
    let mut options = Options::default();
    options.opening = match (&args.replay, &level) {
        (Some(replay), _) => Opening::Replay(simulate::open_replay(replay)?.into()),
        _ if is_mode("endless") => Opening::Endless,
        _ if is_mode("daily") => Opening::Daily,
        _ if is_mode("descent") => Opening::Descent,
        (None, Some(level)) => Opening::Level(level.clone(), args.seed),
        (None, None) => Opening::Title,
    };
    options.renderer = args.renderer;
    options.needs_sound = args.audio == AudioChoice::Kira;
    options.watch = args.level.filter(|_| args.watch);
    options.frames = args.frames;

    let backends = if args.audio == AudioChoice::None { backends.with_audio(Silent) } else { backends };
    plinkton_desktop::run(backends, options).map_err(|error| match (error, &level) {
        (Error::Level(error), Some(level)) => levels::locate(level, error),
        (error, _) => error.into(),
    })
}
