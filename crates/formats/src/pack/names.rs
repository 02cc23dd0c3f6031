//! The names of files in packs, which come from any system. A path here is relative, with `/` between its parts.

use unicode_normalization::UnicodeNormalization;

use crate::printable;

const MAX_NAME_BYTES: usize = 100;

/// The same for names that Windows or macOS would take for the same.
pub(super) fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// A path as any system writes it, in the form that is used here. `None` if it is absolute or has `..`.
pub(super) fn relative(path: &str) -> Option<String> {
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_inside = !has_drive && !path.starts_with(['/', '\\']) && !parts.contains(&"..");
    is_inside.then(|| parts.join("/"))
}

/// One part of a path, as every system can store it and none hides it.
pub(super) fn portable(name: &str) -> String {
    let name: String = printable(name).nfc().collect();
    let name = name.replace(['<', '>', ':', '"', '/', '\\', '|', '?', '*', char::REPLACEMENT_CHARACTER], "-");
    let name = name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim_matches(['.', ' ']);
    if name.is_empty() || is_device(name) { format!("_{name}") } else { name.to_owned() }
}

pub(super) fn portable_path(path: &str) -> String {
    path.split('/').map(portable).collect::<Vec<_>>().join("/")
}

/// Whether Windows takes this for a device, whatever its ending.
pub(crate) fn is_device(name: &str) -> bool {
    let base = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = base.strip_prefix("com").or(base.strip_prefix("lpt"));
    matches!(&*base, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}

/// Whether this is something that a system or a tool leaves in folders.
pub(super) fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || part.eq_ignore_ascii_case("__MACOSX"))
}

pub(super) fn file_name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// All before the file's name: nothing, or a path that ends in `/`.
pub(super) fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

pub(super) fn without_toml(path: &str) -> Option<&str> {
    path.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("toml")).map(|(rest, _)| rest)
}

/// Whether this is a readme or a licence.
pub(super) fn is_note(path: &str) -> bool {
    let name = file_name(path).to_lowercase();
    let is_text = name.rsplit_once('.').is_none_or(|(_, ending)| matches!(ending, "md" | "txt" | "rst"));
    is_text && ["readme", "license", "licence", "copying"].iter().any(|start| name.starts_with(start))
}

/// `name`, `name-2`, `name-3` and so on: the first that is free.
pub(crate) fn first_free(name: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !is_free(&candidate) {
        number += 1;
        candidate = format!("{name}-{number}");
    }
    candidate
}

/// Without the number that a browser adds to a second download, as in `reef (1)`.
pub(super) fn as_sent(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let is_count =
        |number: &str| (1..=2).contains(&number.len()) && number.bytes().all(|digit| digit.is_ascii_digit());
    numbered.filter(|(stem, number)| !stem.is_empty() && is_count(number)).map_or(name, |(stem, _)| stem)
}

/// Sorts names as people do: in any letter case, and with 2 before 10.
pub(super) fn natural_order(name: &str) -> impl Ord + use<> {
    let folded = folded(name);
    let mut rest = folded.as_str();
    let mut runs = Vec::new();
    while !rest.is_empty() {
        let (letters, tail) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let (digits, tail) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        let digits = digits.trim_start_matches('0');
        runs.push((letters.to_owned(), digits.len(), digits.to_owned()));
        rest = tail;
    }
    (runs, name.to_owned())
}
