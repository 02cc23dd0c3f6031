//! From text to a TOML tree, within bounds of time, memory and stack.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

use super::report::Log;

/// A level's deepest value, a corner of a part of a wall, is five brackets down, and eight in a room.
const MAX_DEPTH: usize = 8;
/// A table costs two bytes of text and a kilobyte of memory. The largest level needs a quarter of this.
const MAX_TABLES: usize = 200_000;
/// Lists cost nearly as much. A file of nothing but points stays just below this.
const MAX_LISTS: usize = 700_000;
/// Every error costs memory too, so a larger file is read only to its first.
const MAX_RECOVERED_BYTES: usize = 512 << 10;

/// The file as a table. After a syntax error it is the parser's best guess, so that other errors are found too.
/// There is no guess when a header is repeated: the parser merges the tables, and their keys only seem to clash.
pub(super) fn parse<'a>(text: &'a str, log: &mut Log) -> Option<Spanned<DeValue<'a>>> {
    if let Some((span, cause)) = excess(text) {
        log.error(span, cause, "write each group, wall and current as a plain table");
        return None;
    }
    let (table, errors) = if text.len() <= MAX_RECOVERED_BYTES {
        let (table, errors) = DeTable::parse_recoverable(text);
        (Some(table), errors)
    } else {
        DeTable::parse(text).map_or_else(|error| (None, vec![error]), |table| (Some(table), Vec::new()))
    };
    let is_repeat = |error: &toml::de::Error| error.message().contains("duplicate");
    let is_on_header = |error: &toml::de::Error| {
        error.span().and_then(|span| text.get(..span.start)).is_some_and(|before| {
            // Only as far back as brackets and spaces go, since a line may be the whole file.
            let line = before.trim_end_matches([' ', '\t', '[']);
            before[line.len()..].contains('[') && (line.is_empty() || line.ends_with('\n'))
        })
    };
    let is_merged = errors.iter().any(|error| is_repeat(error) && is_on_header(error));
    let mut last_line = 0..0;
    for error in errors.iter().filter(|error| !is_merged || !is_repeat(error) || is_on_header(error)) {
        let span = error.span().unwrap_or(0..0);
        if log.is_full() {
            break;
        } else if !last_line.contains(&span.start) {
            last_line = line_around(text, span.start);
            let line = &text[last_line.start..last_line.end - 1];
            log.error(
                span,
                format!("this is not valid TOML: {}", error.message()),
                remedy(line, error.message()),
            );
            log.mark_garbled(last_line.clone());
        }
    }
    Some(Spanned::new(0..0, DeValue::Table(table.filter(|_| !is_merged)?.into_inner())))
}

/// The line that `offset` is on, with its end.
fn line_around(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    start..text[offset..].find('\n').map_or(text.len(), |end| offset + end) + 1
}

fn remedy(line: &str, message: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’', '„']) {
        "use straight quotes (\"), not curly ones"
    } else if line.contains(['\u{a0}', '\u{3000}', '\u{200b}', '\u{202f}']) {
        "retype the spaces on this line: one of them is a special space"
    } else if line.contains(['−', '–']) {
        "use a plain hyphen (-) as the minus sign"
    } else if message.contains("duplicate") {
        "give each key once, and start each group with [[group]] and each wall with [[wall]]"
    } else if line.contains("= #") || line.contains("[#") {
        "put colours in quotes, like \"#7ff5c8\""
    } else if message.contains("escape") {
        "write folders with / instead of \\"
    } else {
        "write `key = value`, with words in \"quotes\", numbers like 0.5 and lists like [1, 2]"
    }
}

/// Finds nesting or tables beyond the limits, without building anything.
fn excess(text: &str) -> Option<(Range<usize>, String)> {
    let mut depth = 0_usize;
    let mut dots = 0;
    let mut tables = 0;
    let mut lists = 0;
    let mut found = None;
    let mut count = |event: Event| {
        match event.kind() {
            EventKind::ArrayOpen => (depth, lists) = (depth + 1, lists + 1),
            EventKind::InlineTableOpen => (depth, tables) = (depth + 1, tables + 1),
            EventKind::ArrayClose | EventKind::InlineTableClose => depth = depth.saturating_sub(1),
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => tables += 1,
            EventKind::KeySep => (dots, tables) = (dots + 1, tables + 1),
            EventKind::KeyValSep | EventKind::Newline => dots = 0,
            _ => {}
        }
        let span = event.span().start()..event.span().end();
        if found.is_none() && depth.max(dots) > MAX_DEPTH {
            found = Some((span, format!("this is nested deeper than the limit of {MAX_DEPTH}")));
        } else if found.is_none() && tables > MAX_TABLES {
            found = Some((span, format!("the file has more tables than the limit of {MAX_TABLES}")));
        } else if found.is_none() && lists > MAX_LISTS {
            found = Some((span, format!("the file has more lists than the limit of {MAX_LISTS}")));
        }
    };
    let tokens = toml_parser::Source::new(text).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut count, MAX_DEPTH as u32 + 1), &mut ());
    found
}
