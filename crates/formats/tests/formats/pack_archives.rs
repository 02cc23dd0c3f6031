//! Archives as people make them, and those that are refused.

use std::io::{Cursor, Write};

use plinkton_formats::pack::PackError;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::packs::{BROKEN, Home, LEVEL, dot, with_sprite};

fn zip_by(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip_by(CompressionMethod::Stored, files)
}

/// Overwrites what is so many bytes after the start of each `mark`.
fn patched(mut zip: Vec<u8>, mark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    for start in 0..zip.len() {
        if zip[start..].starts_with(mark) {
            zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    zip
}

/// Overwrites a field of both headers of each entry, by its offset in the local one.
fn with_field(zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    patched(patched(zip, b"PK\x03\x04", offset, bytes), b"PK\x01\x02", offset + 2, bytes)
}

const FLAGS: usize = 6;
const METHOD: usize = 8;
const SIZE: usize = 22;

fn installed(zip: &[u8]) -> Home {
    let home = Home::with(&[("reef.zip", zip)]);
    home.install("reef.zip").unwrap();
    home
}

#[test]
fn one_from_a_mac_loses_its_wrapper_and_its_litter() {
    let home = installed(&zip(&[
        ("/", b""),
        ("My Reef/", b""),
        ("My Reef/LICENSE", b"MIT"),
        ("My Reef/levels/level 10.toml", LEVEL),
        ("My Reef/levels/level 2.toml", &with_sprite("caf\u{e9}.png")),
        ("My Reef/levels/cafe\u{301}.png", &dot()),
        ("My Reef/levels/._level 2.toml", b"\0\x05\x16\x07"),
        ("My Reef/.DS_Store", b"\0"),
        ("My Reef/ruff.toml", b"[format]\nquote-style = 'single'"),
        ("__MACOSX/My Reef/level 2.toml", b"\0\x05\x16\x07"),
    ]));
    assert_eq!(home.levels(), ["reef/level 2", "reef/level 10"]);
    assert_eq!(home.files("data/levels/reef"), ["LICENSE", "caf\u{e9}.png", "level 10.toml", "level 2.toml"]);
}

#[test]
fn one_from_windows_works_whatever_the_slashes_case_and_code_page() {
    let files: [(&str, &[u8]); 4] = [
        ("reef\\cafX.TOML", &with_sprite("art/Fish.png")),
        ("reef\\ART\\fish.PNG", &dot()),
        ("reef\\Thumbs.db", b"\0"),
        ("reef\\PACK.TOML", b"\xef\xbb\xbfname = 'Reef'\r\n"),
    ];
    let in_cp437 = patched(zip_by(CompressionMethod::Deflated, &files), b"cafX", 3, b"\x82");
    // What Deflate makes of so little is Deflate64 too.
    for archive in [in_cp437.clone(), with_field(in_cp437, METHOD, &[9])] {
        let home = installed(&archive);
        assert_eq!(home.library().open("reef/caf\u{e9}").unwrap().level.level.style.images.len(), 1);
        assert_eq!(home.library().pack("reef").unwrap().about.title, "Reef");
    }
}

#[test]
fn names_that_would_collide_or_that_some_system_forbids_all_install() {
    let names = ["A.toml", "a.toml", "one/1.toml", "two/1.toml", "nul.toml", "why?\u{1b}.toml"];
    let home = installed(&zip(&names.map(|name| (name, LEVEL))));
    assert_eq!(
        home.levels(),
        ["_nul", "A", "a-2", "one/1", "two/1", "why--"].map(|stem| format!("reef/{stem}"))
    );
}

#[test]
fn a_broken_level_or_manifest_spoils_nothing_else() {
    let files: [(&str, &[u8]); 4] =
        [("a.toml", BROKEN), ("b.toml", LEVEL), ("c.toml", b"\xff\0]["), ("pack.toml", b"][")];
    let home = Home::with(&[("reef.zip", &zip(&files))]);
    let installed = home.install("reef.zip").unwrap();
    assert_eq!(installed.broken.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["reef/a", "reef/c"]);
    assert!(matches!(installed.pack.problem, Some(PackError::Manifest(_))));
    assert!(home.library().open("reef/b").is_ok());
}

#[test]
fn a_bad_archive_is_refused_with_its_cause_and_leaves_nothing() {
    let good = zip(&[("a.toml", LEVEL)]);
    let beside_a_level = |name: &str| zip(&[("a.toml", LEVEL), (name, LEVEL)]);
    let many = |count: usize, ending: &str| {
        let names: Vec<_> = (0..count).map(|number| format!("{number}.{ending}")).collect();
        zip(&names.iter().map(|name| (&**name, LEVEL)).collect::<Vec<_>>())
    };
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("a.toml", "../secret", SimpleFileOptions::DEFAULT).unwrap();
    let with_picture = zip(&[("a.toml", &with_sprite("a.png")), ("a.png", &dot())]);
    for (archive, cause) in [
        (beside_a_level("../b.toml"), "../b.toml leads outside"),
        (beside_a_level("x\\..\\..\\b.txt"), "leads outside"),
        (beside_a_level("/b.toml"), "leads outside"),
        (beside_a_level("C:\\b.toml"), "leads outside"),
        (beside_a_level(&("x/".repeat(40) + "b.toml")), "folders deep"),
        (link.finish().unwrap().into_inner(), "a.toml is a link"),
        (with_field(good.clone(), FLAGS, &[1]), "a.toml is encrypted"),
        (with_field(good.clone(), METHOD, &[14]), "with Deflate"),
        (with_field(good.clone(), SIZE, &[1, 0, 0, 16]), "larger than 256 MiB"),
        (good[..good.len() - 30].to_vec(), "cut short"),
        (patched(with_picture, b"IHDR", 0, b"oops"), "damaged or cut short (a.png"),
        (b"Rar!\x1a\x07\0".to_vec(), "not a zip"),
        (Vec::new(), "not a zip"),
        (zip(&[]), "no levels"),
        (zip(&[("Cargo.toml", b"[package]"), ("a.txt", LEVEL)]), "no levels"),
        (zip(&[("a.toml", BROKEN)]), "a.toml: Line 2"),
        (many(501, "toml"), "more than 500 levels"),
        (many(10_001, "txt"), "more than 10,000 files"),
    ] {
        let home = Home::with(&[("reef.zip", &archive)]);
        std::fs::create_dir(home.path("data")).unwrap();
        let error = home.install("reef.zip").unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
        assert_eq!(home.files(""), ["data", "reef.zip"], "{cause}");
    }
}

#[test]
fn bytes_are_counted_as_they_are_read() {
    let home = Home::with(&[("reef/a.toml", &with_sprite("a.png"))]);
    std::fs::File::create(home.path("reef/a.png")).unwrap().set_len(256 << 20).unwrap();
    assert_eq!(home.install("reef").unwrap_err(), PackError::TooLarge);
    assert_eq!(home.files("data"), [""; 0]);
}

#[test]
fn a_second_download_is_an_update_and_packs_within_an_archive_are_named() {
    let home = installed(&zip(&[("a.toml", LEVEL)]));
    home.write(&[
        ("reef (1).zip", &zip(&[("b.toml", LEVEL)])),
        ("nest.zip", &zip(&[("reef.zip", b"PK")])),
        (
            "two.zip",
            &zip(&[("a/pack.toml", b""), ("a/1.toml", LEVEL), ("b/pack.toml", b""), ("b/1.toml", LEVEL)]),
        ),
    ]);
    assert!(home.install("reef (1).zip").unwrap().is_update);
    assert_eq!(home.install("nest.zip").unwrap_err(), PackError::Nested("reef.zip".into()));
    assert_eq!(home.install("two.zip").unwrap_err(), PackError::Several("b/pack.toml".into()));
    assert_eq!(home.levels(), ["reef/b"]);
}
