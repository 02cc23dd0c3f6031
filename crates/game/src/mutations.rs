//! The command `mutations`, and their names on the command line.

use std::io::{self, Write};

use anyhow::Result;
use plinkton_text as text;
use serde_json::json;
use sim_core::Mutation;

/// In any letter case, and with a hyphen or a space for the underscore.
pub(crate) fn parse(name: &str) -> Result<Mutation, String> {
    let spelling = name.trim().to_lowercase().replace(['-', ' '], "_");
    let known = Mutation::ALL.iter().find(|mutation| mutation.name() == spelling);
    known.copied().ok_or_else(|| "there is no such mutation; `plinkton mutations` lists them".to_owned())
}

pub(crate) fn list(json: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    let rows = Mutation::ALL.iter().map(|mutation| {
        let words = [text::mutation_title, text::mutation_text, text::mutation_rank];
        (
            mutation.name(),
            mutation.family().name(),
            words.map(|words| words(mutation.name()).unwrap_or_default()),
        )
    });
    if json {
        let entry = |(name, family, [title, text, rank]): (_, _, [&str; 3])| json!({ "name": name, "family": family, "title": title, "text": text, "second_rank": rank });
        return Ok(writeln!(out, "{}", rows.map(entry).collect::<serde_json::Value>())?);
    }
    for (name, family, [_, text, _]) in rows {
        writeln!(out, "{name:<13}{family:<9}{text}")?;
    }
    Ok(())
}
