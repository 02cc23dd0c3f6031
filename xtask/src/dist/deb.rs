//! The Debian package. cargo-deb makes it, as `[package.metadata.deb]` of the game says.

use std::{fs, path::Path};

use anyhow::Result;

use super::{
    GAME,
    archive::{self, File},
};
use crate::{assets, shell, tools};

const ICON_SIZES: [u32; 5] = [32, 48, 64, 128, 256];

pub(super) fn build(program: &File, documents: &[File], out: &Path) -> Result<()> {
    let staged = shell::root().join("target/deb");
    if staged.exists() {
        fs::remove_dir_all(&staged)?;
    }
    for file in files(program, documents)? {
        shell::write(&staged.join(file.path), &file.bytes)?;
    }
    let mut deb = tools::DEB.command(&format!("--no-build --no-strip -p {GAME} --output"))?;
    shell::run(deb.arg(std::path::absolute(out)?).env("SOURCE_DATE_EPOCH", archive::DATE.to_string()))
}

/// What goes under `/usr`.
fn files(program: &File, documents: &[File]) -> Result<Vec<File>> {
    let entry = include_str!("../../packaging/plinkton.desktop");
    let mut files =
        vec![program.inside("bin"), File::new(format!("share/applications/{GAME}.desktop"), entry)];
    for size in ICON_SIZES {
        let icon = assets::draw(&shell::root().join("assets/svg/icon.svg"), Some(size))?;
        files.push(File::new(
            format!("share/icons/hicolor/{size}x{size}/apps/{GAME}.png"),
            icon.encode_png()?,
        ));
    }
    files.extend(documents.iter().map(|file| file.inside(&format!("share/doc/{GAME}"))));
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_package_holds_what_a_desktop_needs() {
        let files = files(&File::program(GAME, "code"), &[File::new("LICENSE-MIT", "terms")]).unwrap();
        let read = |path| &files.iter().find(|file| file.path == path).expect(path).bytes;
        assert_eq!(read("bin/plinkton"), b"code");
        assert_eq!(read("share/doc/plinkton/LICENSE-MIT"), b"terms");
        assert!(
            str::from_utf8(read("share/applications/plinkton.desktop"))
                .unwrap()
                .contains("\nExec=plinkton\n")
        );
        let icon = resvg::tiny_skia::Pixmap::decode_png(read("share/icons/hicolor/48x48/apps/plinkton.png"));
        assert_eq!(icon.unwrap().width(), 48);
    }
}
