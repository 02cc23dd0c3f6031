//! The Debian package.

use anyhow::{Result, bail};

use super::{
    GAME,
    archive::{self, File},
};
use crate::{assets, shell};

const ICON_SIZES: [u32; 5] = [32, 48, 64, 128, 256];

/// A version and an architecture, as Debian spells them.
pub(super) struct Release {
    version: String,
    architecture: &'static str,
}

impl Release {
    pub(super) fn new(version: &str, architecture: &str) -> Result<Self> {
        let architecture = match architecture {
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            other => bail!("no .deb is made for {other}, only for x86_64 and aarch64"),
        };
        // A tilde sorts a pre-release before its release.
        Ok(Self { version: version.replace('-', "~"), architecture })
    }

    pub(super) fn file_name(&self) -> String {
        format!("{GAME}_{}_{}.deb", self.version, self.architecture)
    }

    pub(super) fn build(&self, program: &File, documents: &[File]) -> Result<Vec<u8>> {
        // Not /usr/games, which is missing from the PATH of root and of some desktops.
        let mut files = vec![
            program.inside("usr/bin"),
            File::new(
                format!("usr/share/applications/{GAME}.desktop"),
                include_str!("../../packaging/plinkton.desktop"),
            ),
        ];
        for size in ICON_SIZES {
            let icon = assets::draw(&shell::root().join("assets/svg/icon.svg"), Some(size))?;
            files.push(File::new(
                format!("usr/share/icons/hicolor/{size}x{size}/apps/{GAME}.png"),
                icon.encode_png()?,
            ));
        }
        let copyright = File::new("copyright", include_str!("../../packaging/copyright"));
        files.extend(
            documents.iter().chain([&copyright]).map(|file| file.inside(&format!("usr/share/doc/{GAME}"))),
        );

        let kibibytes: usize = files.iter().map(|file| file.bytes.len().div_ceil(1024)).sum();
        let control = format!(
            include_str!("../../packaging/control"),
            version = self.version,
            architecture = self.architecture,
            kibibytes = kibibytes,
            libc = libc_dependency(&program.bytes),
        );
        let mut deb = ar::Builder::new(Vec::new());
        for (name, bytes) in [
            ("debian-binary", b"2.0\n".to_vec()),
            ("control.tar.gz", archive::tar_gz(&[File::new("control", control)])?),
            ("data.tar.gz", archive::tar_gz(&files)?),
        ] {
            let mut header = ar::Header::new(name.into(), bytes.len() as u64);
            header.set_mode(0o100644);
            header.set_mtime(archive::DATE);
            deb.append(&header, &bytes[..])?;
        }
        Ok(deb.into_inner()?)
    }
}

/// The newest symbol version that the binary names is the oldest C library that can run it.
fn libc_dependency(binary: &[u8]) -> String {
    let minor = |name: &[u8]| str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?.parse::<u32>().ok();
    match binary.split(|&byte| byte == 0).filter_map(minor).max() {
        Some(minor) => format!("libc6 (>= 2.{minor})"),
        None => "libc6".into(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const BINARY: &[u8] = b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.9\0GLIBC_PRIVATE\0";

    #[test]
    fn the_newest_symbol_version_decides_the_c_library() {
        assert_eq!(libc_dependency(BINARY), "libc6 (>= 2.34)");
    }

    #[test]
    fn a_pre_release_is_named_as_debian_sorts_it() {
        assert_eq!(
            Release::new("1.0.0-rc.1", "aarch64").unwrap().file_name(),
            "plinkton_1.0.0~rc.1_arm64.deb"
        );
    }

    #[test]
    fn the_package_holds_what_a_desktop_needs() {
        let release = Release::new("1.2.3", "x86_64").unwrap();
        let deb = release.build(&File::program(GAME, BINARY), &[File::new("LICENSE-MIT", "terms")]).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut members = ar::Archive::new(&deb[..]);
        assert_eq!(members.next_entry().unwrap().unwrap().header().identifier(), b"debian-binary");
        while let Some(member) = members.next_entry() {
            tar::Archive::new(flate2::read::GzDecoder::new(member.unwrap())).unpack(&folder).unwrap();
        }
        let read = |path| fs::read(folder.path().join(path)).unwrap();
        let text = |path| String::from_utf8(read(path)).unwrap();
        assert_eq!(read("usr/bin/plinkton"), BINARY);
        assert_eq!(text("usr/share/doc/plinkton/LICENSE-MIT"), "terms");
        assert!(text("usr/share/applications/plinkton.desktop").contains("\nExec=plinkton\n"));
        let icon =
            resvg::tiny_skia::Pixmap::decode_png(&read("usr/share/icons/hicolor/48x48/apps/plinkton.png"));
        assert_eq!(icon.unwrap().width(), 48);
        for field in ["Version: 1.2.3\n", "Architecture: amd64\n", "Depends: libc6 (>= 2.34), "] {
            assert!(text("control").contains(field), "{field}");
        }
    }
}
