//! The Debian package. cargo-deb makes it, as `[package.metadata.deb]` of the game says.

use std::{fs, io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use super::{
    GAME,
    archive::{self, File},
};
use crate::{assets, shell, tools};

/// Debian requires an address. The release workflow gives that of the repository's owner.
const NOBODY: &str = "The Plinkton contributors <nobody@plinkton.invalid>";
const ICON_SIZES: [u32; 5] = [32, 48, 64, 128, 256];

pub(super) fn build(
    program: &File,
    documents: &[File],
    version: &str,
    maintainer: Option<&str>,
    out: &Path,
) -> Result<()> {
    let maintainer = maintainer.unwrap_or(NOBODY);
    let staged = shell::root().join("target/deb");
    if staged.exists() {
        fs::remove_dir_all(&staged)?;
    }
    for file in files(program, documents, version, maintainer)? {
        shell::write(&staged.join(file.path), &file.bytes)?;
    }
    let mut deb = tools::DEB.command(&format!("--no-build --no-strip -p {GAME} --output"))?;
    shell::run(
        deb.arg(std::path::absolute(out)?)
            .args(["--maintainer", maintainer])
            .env("SOURCE_DATE_EPOCH", archive::DATE.to_string()),
    )
}

/// What goes under `/usr`.
fn files(program: &File, documents: &[File], version: &str, maintainer: &str) -> Result<Vec<File>> {
    let entry = include_str!("../../packaging/plinkton.desktop");
    let mut files =
        vec![program.inside("bin"), File::new(format!("share/applications/{GAME}.desktop"), entry)];
    let changelog = format!(
        "{GAME} ({version}) unstable; urgency=medium\n\n  * Release {version}.\n\n -- {maintainer}  {}\n",
        archive::DATE_IN_WORDS
    );
    files.push(File::new(format!("share/doc/{GAME}/changelog.gz"), gzip(&changelog)?));
    files.push(File::new(
        format!("share/man/man6/{GAME}.6.gz"),
        gzip(include_str!("../../packaging/plinkton.6"))?,
    ));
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

fn gzip(text: &str) -> Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(text.as_bytes())?;
    Ok(gzip.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_package_holds_what_a_desktop_needs() {
        let files =
            files(&File::program(GAME, "code"), &[File::new("LICENSE-MIT", "terms")], "1.2.3", NOBODY)
                .unwrap();
        let read = |path| &files.iter().find(|file| file.path == path).expect(path).bytes;
        assert_eq!(read("bin/plinkton"), b"code");
        assert_eq!(read("share/doc/plinkton/LICENSE-MIT"), b"terms");
        assert!(
            str::from_utf8(read("share/applications/plinkton.desktop"))
                .unwrap()
                .contains("\nExec=plinkton\n")
        );
        let unzipped = |path| std::io::read_to_string(flate2::read::GzDecoder::new(&read(path)[..])).unwrap();
        assert!(unzipped("share/doc/plinkton/changelog.gz").starts_with("plinkton (1.2.3) "));
        assert!(unzipped("share/man/man6/plinkton.6.gz").starts_with(".TH PLINKTON 6"));
        let icon = resvg::tiny_skia::Pixmap::decode_png(read("share/icons/hicolor/48x48/apps/plinkton.png"));
        assert_eq!(icon.unwrap().width(), 48);
    }
}
