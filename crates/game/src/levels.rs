//! Finding a level, and the commands `check`, `levels` and `new`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use plinkton_campaign::{Date, Plan, Stage};
use plinkton_formats::pack::Entry;
use plinkton_formats::{LevelSource, LoadedLevel, Report, STARTER_LEVEL};
use plinkton_scene::Art;
use serde_json::json;
use sim_core::limits::MAX_ORGANS;
use sim_core::{Mutation, Setup, StartError, World};

use crate::{packs, say, shown};

/// Whether `level` means a file. One that exists wins over a built-in level of the same name.
pub(crate) fn is_file(level: &Path) -> bool {
    level.exists() && !level.is_dir()
}

/// The level of the library that `level` means, if it is `PACK/STEM` and no file.
pub(crate) fn installed(level: &Path) -> Option<Entry> {
    let name = level.to_str().filter(|_| !is_file(level))?;
    packs::library().ok()?.entry(name).ok()
}

/// The file that `level` means, unless it is built in.
pub(crate) fn file_of(level: &Path) -> Option<PathBuf> {
    if is_file(level) { Some(level.to_owned()) } else { installed(level).map(|entry| entry.file) }
}

/// Reads a level as [`load`] does. A Descent may start with mutations.
pub(crate) fn load_mutated(level: &Path, seed: Option<u64>, mutations: &[Mutation]) -> Result<LoadedLevel> {
    if mutations.is_empty() {
        return load(level, seed);
    }
    let is_descent = !is_file(level) && level.as_os_str().eq_ignore_ascii_case("descent");
    ensure!(is_descent, "--mutations is for `descent`; a level's file lists its own in `player.mutations`");
    let mut plan = Plan::new(seed.unwrap_or(0));
    plan.mutations = mutations.to_vec();
    let loaded = plan.load();
    ensure!(loaded.level.mutations == mutations, "--mutations takes up to {MAX_ORGANS}, each once or twice");
    Ok(loaded)
}

/// Reads a level and shows its warnings. `seed` chooses the waves of Endless, and the rooms of the Descent.
pub(crate) fn load(level: &Path, seed: Option<u64>) -> Result<LoadedLevel> {
    let file = file_of(level);
    if file.is_none() {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let today = Date::from_unix_seconds(now.as_secs());
        if let Some(loaded) = plinkton_campaign::built_in(&level.to_string_lossy(), seed, today) {
            return Ok(loaded);
        } else if !level.exists() {
            bail!(
                "there is no file or built-in level named `{}`; `plinkton levels` and `plinkton packs` list them",
                shown(level)
            );
        }
    }
    let loaded = LevelSource::open(file.as_deref().unwrap_or(level))?.load()?;
    if !loaded.warnings.is_empty() {
        say(&loaded.warnings);
    }
    Ok(loaded)
}

/// Spawns a level. If there is no room for a group, the error shows that group's line.
pub(crate) fn start(loaded: &LoadedLevel, setup: Setup) -> Result<World> {
    World::new(loaded.level.clone(), setup).map_err(|error| locate(loaded, error))
}

pub(crate) fn locate(loaded: &LoadedLevel, error: StartError) -> anyhow::Error {
    match error {
        StartError::Level(problem) => loaded.source.explain(&problem).into(),
        other => other.into(),
    }
}

pub(crate) fn check(levels: &[PathBuf]) -> Result<()> {
    let art = Art::new()?;
    let mut failures = 0;
    for level in levels {
        let loaded = load(level, None).inspect(|loaded| {
            let lacking = loaded.source.lacking_letters(|letter| art.font().has(letter));
            if !lacking.is_empty() {
                say(lacking);
            }
        });
        match loaded.and_then(|loaded| start(&loaded, Setup::new(loaded.level.seed))) {
            // The exit status has to cover every level, even if nobody reads this far.
            Ok(_) => _ = writeln!(io::stdout(), "{}: ok", shown(level)),
            Err(error) => {
                failures += 1;
                say(format_args!("{}{error:#}", if error.is::<Report>() { "" } else { "error: " }));
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} cannot be played", levels.len());
    Ok(())
}

pub(crate) fn list(json: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    let stages = plinkton_campaign::stages();
    if json {
        let entry = |stage: &Stage| {
            let par = stage.loaded().level.style.par;
            json!({ "name": stage.name(), "title": stage.title(), "chapter": stage.chapter().title(), "par": par })
        };
        return Ok(writeln!(out, "{}", stages.iter().map(entry).collect::<serde_json::Value>())?);
    }
    for stage in stages {
        writeln!(
            out,
            "{:>2}  {:<22}{:<22}{}",
            stage.index() + 1,
            stage.name(),
            stage.title(),
            stage.chapter().title()
        )?;
    }
    Ok(())
}

pub(crate) fn create(path: &Path) -> Result<()> {
    let name = shown(path);
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{name} already exists; choose another name")
        }
        opened => opened.with_context(|| format!("cannot create {name}"))?,
    };
    let written = file.write_all(STARTER_LEVEL.as_bytes());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(path)).with_context(|| format!("cannot write {name}"))?;
    say(format_args!(
        "Wrote {name}. Play it while you edit it: plinkton --level {} --watch",
        as_argument(&name)
    ));
    Ok(())
}

/// A path as a shell takes it for one argument, and the game for no option.
fn as_argument(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    match shlex::try_quote(&path) {
        Ok(quoted) if !cfg!(windows) => quoted.into(),
        _ => format!("\"{path}\""),
    }
}
