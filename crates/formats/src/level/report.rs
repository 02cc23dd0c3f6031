//! What is wrong with a level file, and where.

use std::{fmt, ops::Range};

use sim_core::level::Severity;
use unicode_width::UnicodeWidthStr;

use crate::text::{clipped, printable};

/// Past this many, a file is more likely something else than a level with mistakes.
const MOST_SHOWN: usize = 100;
/// Characters of a long line that are shown before and after the start of the fault.
const CONTEXT: (usize, usize) = (50, 70);

/// A place in a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line itself: printable, and cut short if long.
    pub excerpt: String,
    /// The terminal columns of the excerpt that are at fault.
    underline: Range<usize>,
}

impl Location {
    fn of(span: &Range<usize>, text: &str) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
        let before = &text[line_start..start];
        let lead = match before.char_indices().nth_back(CONTEXT.0) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let end = text.floor_char_boundary(span.end).clamp(start, line_end);
        let marked = clipped(&text[start..end], CONTEXT.1).width().max(1);
        Self {
            line: text[..line_start].bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before.chars().count() + 1,
            underline: lead.width()..lead.width() + marked,
            excerpt: lead + &clipped(&text[start..line_end], CONTEXT.1),
        }
    }
}

/// One error or warning. All its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// Where it is; `None` if it concerns the whole file.
    pub location: Option<Location>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

/// A file's errors or warnings, in the order of their lines.
///
/// It displays for a terminal, each as `FILE:LINE:COLUMN` with the line itself and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    file: String,
    diagnostics: Vec<Diagnostic>,
    cut_short: bool,
}

impl Report {
    /// An error that no line is to blame for.
    pub(super) fn of_file(file: &str, cause: &str, remedy: &str) -> Self {
        let cause = printable(cause);
        let remedy = printable(remedy);
        let diagnostic = Diagnostic { severity: Severity::Error, location: None, cause, remedy };
        Self { file: printable(file), diagnostics: vec![diagnostic], cut_short: false }
    }

    /// The name of the file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Each error or warning.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether there is nothing to report.
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    /// One plain sentence for each diagnostic, for showing in a window.
    pub fn brief(&self) -> Vec<String> {
        let sentence = |Diagnostic { location, cause, remedy, .. }: &Diagnostic| match location {
            Some(Location { line, .. }) => format!("Line {line}: {cause}; {remedy}"),
            None => format!("{cause}; {remedy}"),
        };
        self.diagnostics.iter().map(sentence).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = &self.file;
        for (index, Diagnostic { severity, location, cause, remedy }) in self.diagnostics.iter().enumerate() {
            if index > 0 {
                f.write_str("\n\n")?;
            }
            let severity = match severity {
                Severity::Warning => "warning",
                Severity::Error => "error",
            };
            match location {
                Some(Location { line, column, excerpt, underline }) => {
                    let indent = " ".repeat(underline.start);
                    let marks = "^".repeat(underline.len());
                    writeln!(f, "{file}:{line}:{column}: {severity}: {cause}")?;
                    writeln!(f, "{line:>7} | {excerpt}\n        | {indent}{marks}")?;
                }
                None => writeln!(f, "{file}: {severity}: {cause}")?,
            }
            write!(f, "   help: {remedy}")?;
        }
        if self.cut_short {
            write!(f, "\n\n{file}: only the first {MOST_SHOWN} are shown")?;
        }
        Ok(())
    }
}

impl std::error::Error for Report {}

struct Entry {
    severity: Severity,
    span: Range<usize>,
    cause: String,
    remedy: String,
}

/// Collects diagnostics while a file is read.
#[derive(Default)]
pub(super) struct Log {
    /// Whether the file says that it is of format 1, which lacks some keys and words.
    pub is_format_1: bool,
    entries: Vec<Entry>,
    /// Lines that are not valid TOML. What the parser made of them is a guess, not worth a second error.
    garbled: Vec<Range<usize>>,
    /// Errors so far, including those that were not kept.
    errors: usize,
}

impl Log {
    /// Logs an error if `what` is new in format 2, and the file is older.
    pub(super) fn require_format_2(&mut self, span: Range<usize>, what: &str) {
        if self.is_format_1 {
            self.error(
                span,
                format!("{what} is new in format 2"),
                "raise `format` to 2, at the top of the file",
            );
        }
    }

    pub(super) fn error(&mut self, span: Range<usize>, cause: impl AsRef<str>, remedy: impl AsRef<str>) {
        self.add(Severity::Error, span, cause.as_ref(), remedy.as_ref());
    }

    pub(super) fn add(&mut self, severity: Severity, span: Range<usize>, cause: &str, remedy: &str) {
        self.errors += usize::from(severity == Severity::Error);
        if !self.is_full() && !self.garbled.iter().any(|line| line.contains(&span.start)) {
            self.entries.push(Entry {
                severity,
                span,
                cause: clipped(cause, 300),
                remedy: clipped(remedy, 400),
            });
        }
    }

    /// Keeps any further diagnostics off `line`.
    pub(super) fn mark_garbled(&mut self, line: Range<usize>) {
        if !self.garbled.contains(&line) {
            self.garbled.push(line);
        }
    }

    pub(super) fn has_garbled_lines(&self) -> bool {
        !self.garbled.is_empty()
    }

    pub(super) fn has_error_within(&self, span: &Range<usize>) -> bool {
        self.entries.iter().any(|entry| entry.severity == Severity::Error && span.contains(&entry.span.start))
    }

    pub(super) fn errors(&self) -> usize {
        self.errors
    }

    /// Whether looking for more is pointless.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() > MOST_SHOWN
    }

    pub(super) fn into_report(mut self, file: &str, text: &str) -> Report {
        let cut_short = self.is_full();
        self.entries.sort_by_key(|entry| entry.span.start);
        // The copies of a wall share their lines, and so their faults.
        self.entries.dedup_by(|a, b| a.span == b.span && a.cause == b.cause);
        let locate = |Entry { severity, span, cause, remedy }| Diagnostic {
            severity,
            location: Some(Location::of(&span, text)),
            cause,
            remedy,
        };
        let diagnostics = self.entries.into_iter().take(MOST_SHOWN).map(locate).collect();
        Report { file: printable(file), diagnostics, cut_short }
    }
}
