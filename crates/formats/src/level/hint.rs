//! The words in braces that stand for controls in a hint.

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
