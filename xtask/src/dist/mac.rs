//! `Plinkton.app`, for both kinds of Mac.

use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use super::{GAME, archive::File};
use crate::{assets, shell, target::Target};

const APP: &str = "Plinkton.app";
/// The first macOS that ran on Arm.
const LEAST_SYSTEM: &str = "11.0";
const ICONS: [(&[u8; 4], u32); 4] = [(b"ic07", 128), (b"ic08", 256), (b"ic09", 512), (b"ic10", 1024)];

pub(super) fn build_universal(flags: &str) -> Result<Vec<u8>> {
    let scratch = TempDir::new()?;
    let mut lipo = Command::new("lipo");
    for triple in ["aarch64-apple-darwin", "x86_64-apple-darwin"] {
        let target = Target::prepare(triple)?;
        shell::run(
            target.cargo(&format!("build -p {GAME} {flags}")).env("MACOSX_DEPLOYMENT_TARGET", LEAST_SYSTEM),
        )?;
        lipo.arg(target.built(&format!("release/{GAME}")));
    }
    shell::run(lipo.args(["-create", "-output", GAME]).current_dir(scratch.path()))?;
    shell::read(&scratch.path().join(GAME))
}

pub(super) fn zip(program: &File, documents: &[File], version: &str) -> Result<Vec<u8>> {
    let scratch = TempDir::new()?;
    for file in files(program, documents, version)? {
        shell::write(&scratch.path().join(file.path), &file.bytes)?;
    }
    // Without a signature, even one that names nobody, macOS calls a download damaged and offers no way to open it.
    let lines = [
        format!("chmod 755 {APP}/Contents/MacOS/{GAME}"),
        format!("codesign --force --sign - {APP}"),
        format!("ditto -c -k --keepParent {APP} app.zip"),
    ];
    for (program, args) in lines.iter().filter_map(|line| line.split_once(' ')) {
        shell::run(Command::new(program).args(args.split(' ')).current_dir(scratch.path()))?;
    }
    shell::read(&scratch.path().join("app.zip"))
}

fn files(program: &File, documents: &[File], version: &str) -> Result<Vec<File>> {
    let list = include_str!("../../packaging/Info.plist")
        .replace("VERSION", version)
        .replace("LEAST_SYSTEM", LEAST_SYSTEM);
    let mut files = vec![
        File::new("Info.plist", list),
        program.inside("MacOS"),
        File::new("Resources/plinkton.icns", icon()?),
    ];
    files.extend(documents.iter().map(|file| file.inside("Resources")));
    Ok(files.iter().map(|file| file.inside(&format!("{APP}/Contents"))).collect())
}

/// An icns file is a chunk of chunks, each a name, its whole length and its bytes.
fn icon() -> Result<Vec<u8>> {
    let chunk =
        |name: &[u8; 4], bytes: &[u8]| [name, &(bytes.len() as u32 + 8).to_be_bytes(), bytes].concat();
    let mut pictures = Vec::new();
    for (name, size) in ICONS {
        pictures.extend(chunk(
            name,
            &assets::draw(&shell::root().join("assets/svg/icon.svg"), Some(size))?.encode_png()?,
        ));
    }
    Ok(chunk(b"icns", &pictures))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundle_holds_what_its_list_names() {
        let files = files(&File::program(GAME, "code"), &[], "1.2.3").unwrap();
        let read = |path: &str| {
            &files.iter().find(|file| file.path == format!("{APP}/Contents/{path}")).expect(path).bytes
        };
        let list = str::from_utf8(read("Info.plist")).unwrap();
        for value in [GAME, "plinkton.icns", "1.2.3", LEAST_SYSTEM] {
            assert!(list.contains(&format!("<string>{value}</string>")), "{value}");
        }
        assert_eq!(read("MacOS/plinkton"), b"code");
        let icon = read("Resources/plinkton.icns");
        assert_eq!(icon[..12], [*b"icns", (icon.len() as u32).to_be_bytes(), *b"ic07"].concat());
    }
}
