//! Level files as people save them, and the pictures beside them.

use std::{fs, path::Path};

use plinkton_formats::{LevelSource, LoadedLevel, Report};
use png::ColorType;
use sim_core::level::Picture;

use crate::support::{FOOD, png};

const CLEAN: &str = "format = 1\nname = \"Marée\"\n[goal]\ntime_limit = 60\n[[group]]\nkind = \"collect\"\ntotal = 12\ncolor = \"#aabbcc\"\n";

fn load(bytes: &[u8]) -> LoadedLevel {
    LevelSource::from_bytes("a.toml", bytes)
        .and_then(|source| source.load())
        .unwrap_or_else(|report| panic!("{report}"))
}

fn with_sprite(folder: &Path, sprite: &str) -> Result<LoadedLevel, Report> {
    let path = folder.join("level.toml");
    fs::write(&path, format!("format = 1\n{FOOD}sprite = '{sprite}'\n{FOOD}sprite = '{sprite}'")).unwrap();
    LevelSource::open(path)?.load()
}

#[track_caller]
fn assert_sprite_refused(folder: &Path, sprite: &str, words: &str) {
    let report = with_sprite(folder, sprite).unwrap_err();
    assert!(report.brief()[0].starts_with("Line 4") && report.brief()[0].contains(words), "{report}");
}

#[test]
fn every_encoding_gives_the_same_level() {
    let want = load(CLEAN.as_bytes()).level;
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        let encodings: [Vec<u8>; 5] = [
            text.bytes().collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            assert_eq!(load(&bytes).level, want);
            assert!(load(&bytes).warnings.is_empty());
        }
    }
    let legacy = load(&CLEAN.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    assert_eq!(legacy.level, want);
    assert!(legacy.warnings.brief()[0].starts_with("Line 2: the file is not Unicode"));
}

#[test]
fn every_spelling_gives_the_same_level() {
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("format = 1", "FORMAT = 1.0"),
        ("total = 12", "Total = 12.0"),
        ("12", "0xc"),
        ("60", "6e1"),
        ("time_limit", "Time-Limit"),
        ("[[group]]", "[[Groups]]"),
        ("[[group]]", "[group]"),
        ("\"collect\"", "'Collect'"),
        ("color = \"#aabbcc\"", "colour = [\"#ABC\"]"),
    ] {
        assert_eq!(load(CLEAN.replace(from, to).as_bytes()).level, load(CLEAN.as_bytes()).level, "{to}");
    }
}

#[test]
fn what_is_no_level_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path: &Path| LevelSource::open(path).unwrap_err().to_string();
    let path = folder.path().join("a.toml");
    assert!(refusal(&path).contains("a.toml: error: the level cannot be read"));
    assert!(refusal(folder.path()).contains("folder"));
    fs::write(&path, png(1, 1, ColorType::Grayscale, &[0])).unwrap();
    assert!(refusal(&path).contains("not a text file"));
    fs::File::create(&path).unwrap().set_len((4 << 20) + 1).unwrap();
    assert!(refusal(&path).contains("limit of 4 MiB"));
}

#[test]
fn sprites_of_every_colour_type_become_rgba() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    for (color, samples, want) in [
        (ColorType::Grayscale, &[9][..], [9, 9, 9, 255]),
        (ColorType::GrayscaleAlpha, &[9, 7], [9, 9, 9, 7]),
        (ColorType::Rgb, &[1, 2, 3], [1, 2, 3, 255]),
        (ColorType::Rgba, &[1, 2, 3, 4], [1, 2, 3, 4]),
    ] {
        fs::write(folder.path().join("art/Crab.PNG"), png(1, 1, color, samples)).unwrap();
        let level = with_sprite(folder.path(), "art\\Crab.PNG").unwrap().level;
        assert_eq!(level.style.images.iter().map(|image| &image.rgba[..]).collect::<Vec<_>>(), [want]);
        assert_eq!(level.groups[1].picture, Some(Picture::Image(0)));
    }
}

#[test]
fn a_sprite_is_a_whole_png_of_bounded_size() {
    let folder = tempfile::tempdir().unwrap();
    let whole = png(8192, 1, ColorType::Grayscale, &[0; 8192]);
    fs::write(folder.path().join("wide.png"), png(8193, 1, ColorType::Grayscale, &[0; 8193])).unwrap();
    fs::write(folder.path().join("cut.png"), &whole[..whole.len() / 2]).unwrap();
    fs::write(folder.path().join("whole.png"), whole).unwrap();
    fs::File::create(folder.path().join("huge.png")).unwrap().set_len(33 << 20).unwrap();
    assert_eq!(with_sprite(folder.path(), "whole.png").unwrap().level.style.images[0].width, 8192);
    assert_sprite_refused(folder.path(), "wide.png", "limit of 8192");
    assert_sprite_refused(folder.path(), "cut.png", "not a whole PNG");
    assert_sprite_refused(folder.path(), "huge.png", "32 MiB");
    assert_sprite_refused(folder.path(), "level.toml", "or a PNG file");
    assert_sprite_refused(folder.path(), "missing.png", "cannot be used");
}

#[test]
fn a_sprite_never_comes_from_outside_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("level");
    let private = root.path().join("private.png");
    fs::create_dir(&folder).unwrap();
    fs::write(&private, png(1, 1, ColorType::Grayscale, &[0])).unwrap();
    for name in ["../private.png", "..\\private.png", private.to_str().unwrap(), "C:private.png"] {
        assert_sprite_refused(&folder, name, "outside the level's folder");
    }
    #[cfg(unix)]
    for (target, link, name) in [(&*private, "link.png", "link.png"), (root.path(), "up", "up/private.png")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        assert_sprite_refused(&folder, name, "outside the level's folder");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe.png");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(LevelSource::open(&pipe).unwrap_err().to_string().contains("a pipe or a device"));
    assert!(plinkton_formats::Replay::open(&pipe).unwrap_err().to_string().contains("a pipe or a device"));
    assert!(
        plinkton_formats::write_atomically(&pipe, b"")
            .unwrap_err()
            .to_string()
            .contains("a pipe or a device")
    );
    assert_sprite_refused(folder.path(), "pipe.png", "a pipe or a device");
}
