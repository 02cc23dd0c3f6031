//! Playing in a window.

use anyhow::{Result, ensure};
use audio_api::Silent;
use plinkton_desktop::{Backends, Error, Opening, Options};
use plinkton_formats::Replay;
use plinkton_formats::pack::Bundle;

use crate::cli::{AudioChoice, Play};
use crate::{levels, packs, shot, shown, simulate};

pub(crate) fn run(mut args: Play, backends: Backends) -> Result<()> {
    let mut pack = None;
    match args.file.take() {
        Some(file) if Replay::is_at(&file) || shot::has_ending(&file, "replay") => args.replay = Some(file),
        Some(file) if Bundle::is_at(&file) => pack = Some(file),
        Some(file) => args.level = Some(file),
        None => {}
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
    // With a seed of the player's choosing, a run of these is not one to keep a best of.
    let is_mode = |name| {
        let is_named =
            |level: &std::path::Path| level.as_os_str().eq_ignore_ascii_case(name) && !levels::is_file(level);
        args.seed.is_none() && args.level.as_deref().is_some_and(is_named)
    };
    let installed = args.level.as_deref().filter(|_| !args.watch).and_then(levels::installed);
    let mut options = Options::default();
    options.opening = match (&args.replay, &level) {
        (Some(replay), _) => Opening::Replay(simulate::open_replay(replay)?.into()),
        // What cannot be installed is refused here, where the exit status can say so.
        _ if let Some(pack) = pack => packs::open_bundle(&pack).map(|_| Opening::Offer(pack))?,
        _ if let Some(entry) = installed => {
            Opening::Placed(packs::library()?.open(&entry.name)?.into(), args.seed)
        }
        _ if is_mode("endless") => Opening::Endless,
        _ if is_mode("daily") => Opening::Daily,
        _ if is_mode("descent") => Opening::Descent,
        (None, Some(level)) => Opening::Level(level.clone(), args.seed),
        (None, None) => Opening::Title,
    };
    options.renderer = args.renderer;
    options.needs_sound = args.audio == AudioChoice::Kira;
    options.watch = args.level.as_deref().filter(|_| args.watch).and_then(levels::file_of);
    options.frames = args.frames;

    let backends = if args.audio == AudioChoice::None { backends.with_audio(Silent) } else { backends };
    plinkton_desktop::run(backends, options).map_err(|error| match (error, &level) {
        (Error::Level(error), Some(level)) => levels::locate(level, error),
        (error, _) => error.into(),
    })
}
