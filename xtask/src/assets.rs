//! `cargo xtask assets`: draws `assets/png/` from `assets/svg/`.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use crate::shell;

/// How far a premultiplied channel may be off: vector instructions round differently from one CPU to the next.
const TOLERANCE: u8 = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if a picture differs from its source
    #[arg(long)]
    pub(crate) check: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    update(&shell::root().join("assets"), args.check)
}

/// Draws an SVG file, at its own size unless a width is given.
pub(crate) fn draw(source: &Path, width: Option<u32>) -> Result<Pixmap> {
    let tree = Tree::from_data(&shell::read(source)?, &Options::default(), &Resolvers::default())
        .with_context(|| format!("{} is not valid SVG", source.display()))?;
    let scale = width.map_or(1.0, |width| width as f32 / tree.size().width());
    let mut picture = (tree.size().to_int_size().scale_by(scale))
        .and_then(|size| Pixmap::new(size.width(), size.height()))
        .with_context(|| format!("{} has no usable size", source.display()))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut picture.as_mut());
    Ok(picture)
}

fn update(assets: &Path, check: bool) -> Result<()> {
    let mut stale = Vec::new();
    for name in stems(assets, "svg")? {
        let picture = draw(&assets.join(format!("svg/{name}.svg")), None)?;
        let path = assets.join(format!("png/{name}.png"));
        // A picture that is still right is left alone, or every machine would rewrite them all.
        if !Pixmap::load_png(&path).is_ok_and(|stored| alike(&stored, &picture)) {
            if !check {
                shell::write(&path, &picture.encode_png()?)?;
                eprintln!("drew {name}.png");
            }
            stale.push(format!("{name}.png differs from {name}.svg"));
        }
    }
    for name in stems(assets, "png")? {
        if !assets.join(format!("svg/{name}.svg")).exists() {
            if !check {
                fs::remove_file(assets.join(format!("png/{name}.png")))?;
                eprintln!("removed {name}.png");
            }
            stale.push(format!("{name}.png has no source"));
        }
    }
    ensure!(!check || stale.is_empty(), "run `cargo xtask assets`:\n  {}", stale.join("\n  "));
    Ok(())
}

/// The stems of the files `KIND/*.KIND`.
fn stems(assets: &Path, kind: &str) -> Result<Vec<String>> {
    let folder = assets.join(kind);
    let paths = if folder.exists() { shell::list(&folder)? } else { Vec::new() };
    let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
    Ok(names.filter_map(|name| name.strip_suffix(&format!(".{kind}"))).map(String::from).collect())
}

fn alike(a: &Pixmap, b: &Pixmap) -> bool {
    (a.width(), a.height()) == (b.width(), b.height())
        && a.data().iter().zip(b.data()).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn save_dot(assets: &TempDir, x: u32, colour: &str) {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><circle cx="{x}" cy="8" r="4" fill="{colour}"/></svg>"#
        );
        shell::write(&assets.path().join("svg/dot.svg"), svg.as_bytes()).unwrap();
    }

    fn drawn_dot() -> TempDir {
        let assets = TempDir::new().unwrap();
        save_dot(&assets, 8, "#808080");
        update(assets.path(), false).unwrap();
        assets
    }

    fn complaint(assets: &TempDir) -> String {
        update(assets.path(), true).unwrap_err().to_string()
    }

    #[test]
    fn a_shift_of_one_pixel_is_stale_until_redrawn() {
        let assets = drawn_dot();
        save_dot(&assets, 9, "#808080");
        for _checking_changes_nothing in 0..2 {
            assert!(complaint(&assets).contains("dot.png differs from dot.svg"));
        }
        update(assets.path(), false).unwrap();
        update(assets.path(), true).unwrap();
    }

    #[test]
    fn rounding_is_forgiven_but_a_new_colour_is_not() {
        let assets = drawn_dot();
        save_dot(&assets, 8, "#818080");
        update(assets.path(), true).unwrap();
        save_dot(&assets, 8, "#888080");
        assert!(complaint(&assets).contains("dot.png"));
    }

    #[test]
    fn damaged_and_orphaned_pictures_are_stale() {
        let assets = drawn_dot();
        fs::rename(assets.path().join("png/dot.png"), assets.path().join("png/old.png")).unwrap();
        fs::write(assets.path().join("png/dot.png"), "not a picture").unwrap();
        let complaint = complaint(&assets);
        assert!(complaint.contains("dot.png differs") && complaint.contains("old.png has no source"));
        update(assets.path(), false).unwrap();
        assert_eq!(stems(assets.path(), "png").unwrap(), ["dot"]);
    }

    #[test]
    fn a_broken_source_is_named() {
        let assets = drawn_dot();
        fs::write(assets.path().join("svg/dot.svg"), "<svg").unwrap();
        assert!(complaint(&assets).contains("dot.svg is not valid SVG"));
    }
}
