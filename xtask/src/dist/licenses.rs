//! The licences of the libraries that are linked into the game.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::GAME;
use crate::{
    metadata::Package,
    shell::{self, cargo},
};

const HEADING: &str = "Plinkton is built with the Rust standard library (MIT OR Apache-2.0, copyright The Rust Project\n\
                       Contributors) and the libraries below. Each text follows the libraries that it covers.\n";

/// Every licence text once, under the names of the libraries that carry it.
pub(super) fn gather(packages: &[Package]) -> Result<String> {
    // Unlike `cargo metadata`, the tree has the features of the game built alone. Macros leave none of their code in it.
    let tree = shell::output(&mut cargo(&format!(
        "tree --locked -p {GAME} --edges normal,no-proc-macro --prefix none --format {{p}} --color never"
    )))?;
    notices(linked(packages, &tree))
}

fn linked<'a>(packages: &'a [Package], tree: &str) -> Vec<&'a Package> {
    let in_tree = |package: &Package| {
        let version = format!("v{}", package.version);
        tree.lines().any(|line| line.split(' ').take(2).eq([package.name.as_str(), &version]))
    };
    packages.iter().filter(|package| package.source.is_some() && in_tree(package)).collect()
}

fn notices(libraries: Vec<&Package>) -> Result<String> {
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for library in libraries {
        let Package { name, version, license, .. } = library;
        let label = format!("{name} {version} ({})", license.as_deref().unwrap_or("see below"));
        for text in texts(library).with_context(|| format!("cannot gather the licence of {label}"))? {
            users.entry(text.replace("\r\n", "\n").trim_end().into()).or_default().push(label.clone());
        }
    }
    let mut sections: Vec<_> = users.into_iter().map(|(text, labels)| (labels, text)).collect();
    sections.sort();
    let mut notices = HEADING.to_owned();
    for (labels, text) in sections {
        write!(notices, "\n{}\n{}\n{}\n{text}\n", "=".repeat(80), labels.join("\n"), "-".repeat(80))?;
    }
    Ok(notices)
}

fn texts(library: &Package) -> Result<Vec<String>> {
    let folder = library.manifest_path.parent().context("its manifest has no folder")?;
    let mut paths: Vec<_> = library.license_file.iter().map(|file| folder.join(file)).collect();
    for path in shell::list(folder)?.into_iter().filter(|path| is_notice(path)) {
        paths.extend(if path.is_dir() { shell::list(&path)? } else { vec![path] });
    }
    paths.sort();
    paths.dedup();
    let mut texts = paths.iter().map(|path| read_text(path)).collect::<Result<Vec<_>>>()?;
    if texts.is_empty() {
        texts.push(standard_text(library)?);
    }
    // winit's Wayland title bar embeds a typeface that its crate's licence files leave out.
    if library.name == "sctk-adwaita" {
        texts.push(format!(
            "{}\n\n{}",
            include_str!("../../packaging/cantarell.txt").trim_end(),
            ours_from("assets/font/OFL.txt", "This Font Software")?
        ));
    }
    Ok(texts)
}

fn is_notice(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["license", "licence", "unlicense", "copying", "copyright", "notice"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// For a library that names its licence but was published without the text.
fn standard_text(library: &Package) -> Result<String> {
    let license = library.license.as_deref().context("it names no licence")?;
    ensure!(!license.contains(" AND "), "it has no licence file, and more than one licence applies");
    let offers =
        |name| license.split('/').flat_map(|part| part.split(" OR ")).any(|part| part.trim() == name);
    if offers("Apache-2.0") {
        ours_from("LICENSE-APACHE", "")
    } else if offers("MIT") {
        let holders = match &library.authors[..] {
            [] => format!("the authors of {}", library.name),
            authors => authors.join(", "),
        };
        Ok(format!(
            "Copyright (c) {holders}\n\n{}",
            ours_from("LICENSE-MIT", "Permission is hereby granted")?
        ))
    } else {
        bail!("it has no licence file, and the text of {license} is not at hand")
    }
}

/// One of the workspace's licence files from `start` on, which leaves out its copyright line.
fn ours_from(file: &str, start: &str) -> Result<String> {
    let text = read_text(&shell::root().join(file))?;
    Ok(text[text.find(start).with_context(|| format!("{file} lacks the words {start:?}"))?..].into())
}

fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&shell::read(path)?).into_owned())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn library(registry: &TempDir, name: &str, license: &str, files: &[(&str, &str)]) -> Package {
        let folder = registry.path().join(name);
        for (file, text) in files.iter().chain(&[("Cargo.toml", "not a licence")]) {
            shell::write(&folder.join(file), text.as_bytes()).unwrap();
        }
        Package {
            name: name.into(),
            version: "1.0.0".into(),
            license: Some(license.into()),
            source: Some("registry".into()),
            manifest_path: folder.join("Cargo.toml"),
            ..Package::default()
        }
    }

    #[test]
    fn only_linked_libraries_count() {
        let registry = TempDir::new().unwrap();
        let packages = ["used", "use", "older"].map(|name| library(&registry, name, "MIT", &[]));
        let linked = linked(&packages, "plinkton v0.1.0 (/game)\nused v1.0.0 (*)\nolder v1.0.0-rc\n");
        assert_eq!(linked.iter().map(|package| &package.name).collect::<Vec<_>>(), ["used"]);
    }

    #[test]
    fn a_shared_text_stands_once_under_all_its_users() {
        let registry = TempDir::new().unwrap();
        let a =
            library(&registry, "a", "MIT", &[("LICENSE.md", "shared\r\nterms\r\n"), ("NOTICE", "thanks")]);
        let b = library(&registry, "b", "MIT", &[("LICENSES/MIT.txt", "shared\nterms")]);
        let notices = notices(vec![&a, &b]).unwrap();
        assert_eq!(notices.matches("terms").count(), 1);
        assert!(notices.contains("a 1.0.0 (MIT)\nb 1.0.0 (MIT)\n") && notices.contains("thanks"));
        assert!(!notices.contains("not a licence"));
    }

    #[test]
    fn a_missing_text_is_filled_in_or_stops_the_release() {
        let registry = TempDir::new().unwrap();
        let bare = |license| notices(vec![&library(&registry, "bare", license, &[])]);
        assert!(
            bare("MIT")
                .unwrap()
                .contains("Copyright (c) the authors of bare\n\nPermission is hereby granted")
        );
        assert!(bare("MIT/Apache-2.0").unwrap().contains("Version 2.0, January 2004"));
        for license in ["MPL-2.0", "MIT OR Apache-2.0 AND Zlib"] {
            assert!(bare(license).unwrap_err().to_string().contains("bare 1.0.0"));
        }
    }
}
