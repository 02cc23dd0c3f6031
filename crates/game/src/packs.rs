//! The commands `pack`, `install`, `uninstall` and `packs`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use plinkton_formats::Store;
use plinkton_formats::pack::{Bundle, Clash, Entry, Installed, Library, Pack, PackError, open_checked};
use plinkton_scene::Art;
use plinkton_text as text;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{levels, say, shot, shown};

pub(crate) fn library() -> Result<Library> {
    Ok(Store::locate().context("there is no home folder; PLINKTON_HOME can name one")?.library())
}

pub(crate) fn pack(source: &Path, output: &Path) -> Result<()> {
    let name = shown(output);
    ensure!(shot::has_ending(output, "zip"), "a pack is a zip, so {name} should end in .zip");
    let refusal = || format!("cannot pack {}", shown(source));
    let pack = if levels::is_file(source) {
        Pack::of_level(source)
    } else {
        Pack::of_folder(source).with_context(refusal)?
    };
    let art = Art::new()?;
    let written = pack.write_zip(output, |level| {
        let lacking = level.source.lacking_letters(|letter| art.font().has(letter));
        [&level.warnings, &lacking].into_iter().filter(|warnings| !warnings.is_empty()).for_each(say);
    });
    if let Err(PackError::Broken(reports)) = &written {
        reports.iter().for_each(say);
        bail!(
            "{}: {} of {} cannot be played",
            refusal(),
            reports.len(),
            text::level_count(pack.levels.len())
        );
    }
    written.with_context(refusal)?;
    say(format_args!("Wrote {name}, with {}.", text::level_count(pack.levels.len())));
    Ok(())
}

pub(crate) fn open_bundle(source: &Path) -> Result<Bundle> {
    Bundle::open(source).with_context(|| refusal(source))
}

fn refusal(source: &Path) -> String {
    format!("cannot install {}", shown(source))
}

pub(crate) fn install(source: &Path) -> Result<()> {
    let Installed { pack, is_update, broken } =
        library()?.install(open_bundle(source)?, Clash::Replace).with_context(|| refusal(source))?;
    for (name, errors) in &broken {
        say(format_args!(
            "warning: {name} cannot be played: {}",
            errors.brief().first().map_or("", String::as_str)
        ));
    }
    pack.problem.iter().for_each(|problem| say(format_args!("warning: {problem}")));
    let verb = if is_update { "Updated" } else { "Installed" };
    say(format_args!("{verb} {}, with {}.", pack.name, text::level_count(pack.levels.len())));
    if is_update {
        say("The pack that had its name is now in the folder \"removed\", beside your progress.");
    }
    Ok(())
}

pub(crate) fn uninstall(name: &str) -> Result<()> {
    let pack = library()?.uninstall(name.trim_end_matches(['/', '\\'])).context("cannot uninstall")?;
    say(format_args!("Removed {}. Its bests are kept.", pack.name));
    Ok(())
}

/// What is listed of a level.
struct Row<'a> {
    entry: &'a Entry,
    title: Option<String>,
    author: Option<String>,
    error: Option<String>,
}

impl<'a> Row<'a> {
    fn of(entry: &'a Entry) -> Self {
        let opened = open_checked(&entry.file);
        let level = opened.as_ref().ok().map(|loaded| &loaded.level);
        Self {
            entry,
            title: level.map(|level| level.name.clone()),
            author: level.and_then(|level| given(&level.style.author)).map(str::to_owned),
            error: opened.err().and_then(|errors| errors.brief().into_iter().next()),
        }
    }

    fn json(&self) -> Value {
        let Self { entry, title, author, error } = self;
        json!({ "name": entry.name, "title": title, "author": author, "error": error })
    }
}

fn given(words: &str) -> Option<&str> {
    Some(words).filter(|words| !words.is_empty())
}

fn rows(pack: &Pack) -> Vec<Row<'_>> {
    pack.levels.par_iter().map(Row::of).collect()
}

pub(crate) fn list(json: bool) -> Result<()> {
    let mut packs = library()?.packs();
    packs.retain(|pack| !pack.levels.is_empty() || pack.problem.is_some());
    let mut out = io::stdout().lock();
    if json {
        let entry = |pack: &Pack| {
            json!({
                "name": pack.name,
                "title": given(&pack.about.title),
                "author": given(&pack.about.author),
                "description": given(&pack.about.description),
                "folder": pack.folder.to_string_lossy(),
                "error": pack.problem.as_ref().map(PackError::to_string),
                "levels": rows(pack).iter().map(Row::json).collect::<Value>(),
            })
        };
        return Ok(writeln!(out, "{}", packs.iter().map(entry).collect::<Value>())?);
    }
    if packs.is_empty() {
        say("Nothing is installed. `plinkton install` takes a zip, a folder or a level.");
    }
    for pack in &packs {
        let author = given(&pack.about.author).map(text::made_by);
        let problem = pack.problem.as_ref().map(|problem| format!("error: {problem}"));
        let facts = [Some(&*pack.name), given(&pack.about.title), author.as_deref(), problem.as_deref()];
        writeln!(out, "{}", facts.into_iter().flatten().collect::<Vec<_>>().join("  "))?;
        for Row { entry, title, error, .. } in rows(pack) {
            let about = error.map(|error| format!("error: {error}")).or(title).unwrap_or_default();
            writeln!(out, "  {:<30}  {}", entry.name, plinkton_formats::printable(&about))?;
        }
    }
    Ok(())
}
