//! What can be amiss in the words that a level shows: the names of controls in braces, and rare letters.

use std::collections::BTreeSet;
use std::ops::Range;

use sim_core::level::Severity;

use super::report::Log;

const PLACEHOLDERS: [&str; 2] = ["move", "dash"];

/// `text` with its placeholders in lower case. Any other word in braces stays, with a warning.
pub(super) fn with_placeholders(text: &str, span: Range<usize>, log: &mut Log) -> String {
    let mut parts = text.split('{');
    let mut spelt = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        spelt.push('{');
        let word = part.split_once('}').map_or("", |(word, _)| word);
        if let Some(known) = PLACEHOLDERS.into_iter().find(|known| word.eq_ignore_ascii_case(known)) {
            spelt.extend([known, &part[known.len()..]]);
            continue;
        }
        if !word.is_empty() && word.chars().all(char::is_alphabetic) {
            let cause = format!("{{{word}}} stands for no control, and is shown as it is");
            log.add(Severity::Warning, span.clone(), &cause, "write {move} or {dash}");
        }
        spelt.push_str(part);
    }
    spelt
}

pub(super) fn warn_of_letters(text: &str, span: Range<usize>, has: impl Fn(char) -> bool, log: &mut Log) {
    let lacking: BTreeSet<char> = text.chars().filter(|&letter| !has(letter)).collect();
    let named: Vec<_> =
        lacking.iter().take(3).map(|&letter| format!("{letter} (U+{:04X})", letter as u32)).collect();
    if !named.is_empty() {
        let more = if lacking.len() > named.len() { " and more" } else { "" };
        let cause = format!("the game's typefaces lack {}{more}", named.join(", "));
        log.add(
            Severity::Warning,
            span,
            &cause,
            "players see these only if their system has a typeface for them",
        );
    }
}
