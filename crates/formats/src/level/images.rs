//! A level's own sprites: found in its folder and nowhere else, and decoded within bounds.

use std::{
    collections::BTreeMap,
    io::{Cursor, ErrorKind},
    ops::Range,
    path::{Component, Path},
};

use sim_core::level::{Image, Picture};

use super::report::Log;
use crate::{
    files::{MIB, read_limited},
    fs,
};

pub(crate) const MAX_IMAGES: usize = 64;
/// Of all a level's PNG files together.
pub(crate) const MAX_IMAGE_BYTES: usize = 32 * MIB;
const MAX_SIDE: u32 = 8192;
/// Of all a level's pictures together: one of the largest size.
const MAX_PIXELS: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

/// The PNG files of a level by the names it gives them, each with its bytes or why it could not be read.
pub(super) type ImageFiles = BTreeMap<String, Result<Vec<u8>, String>>;

pub(super) fn read_all(folder: &Path, names: impl IntoIterator<Item = String>) -> ImageFiles {
    let mut files = ImageFiles::new();
    let mut bytes_left = MAX_IMAGE_BYTES;
    for name in names {
        let is_past_limit = files.len() >= MAX_IMAGES;
        files.entry(name).or_insert_with_key(|name| {
            if is_past_limit {
                return Err(past_limits());
            }
            read(folder, name, bytes_left).inspect(|bytes| bytes_left -= bytes.len())
        });
    }
    files
}

fn past_limits() -> String {
    format!("the level's pictures pass the limit of {MAX_IMAGES} files or {} MiB", MAX_IMAGE_BYTES / MIB)
}

fn read(folder: &Path, name: &str, limit: usize) -> Result<Vec<u8>, String> {
    const OUTSIDE: &str = "it is outside the level's folder";
    let name = name.replace('\\', "/");
    let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if name.contains(':') || !Path::new(&name).components().all(goes_down) {
        return Err(OUTSIDE.into());
    }
    let describe = |error: std::io::Error| match error.kind() {
        ErrorKind::FileTooLarge => past_limits(),
        _ => error.to_string(),
    };
    // Only with every link followed does a path say where it leads.
    let folder = fs::canonicalize(folder).map_err(describe)?;
    let path = fs::canonicalize(&folder.join(&name)).map_err(|error| match in_any_case(&folder, &name) {
        Some(found) if found != name => {
            format!("there is no such file; did you mean \"{}\"?", crate::printable(&found))
        }
        _ => describe(error),
    })?;
    if !path.starts_with(folder) {
        return Err(OUTSIDE.into());
    }
    read_limited(&path, limit).map_err(describe)
}

/// The path below `folder` that differs from `name` only in letter case, as other systems would open it.
fn in_any_case(folder: &Path, name: &str) -> Option<String> {
    let mut found = Vec::new();
    for part in name.split('/').filter(|part| !matches!(*part, "" | ".")) {
        let names = fs::entries(&folder.join(found.join("/"))).map(|(name, _)| name);
        found.push(names.filter(|entry| entry.to_lowercase() == part.to_lowercase()).min()?);
    }
    Some(found.join("/"))
}

/// Decodes each picture that a level uses, once.
pub(super) struct Gallery<'a> {
    files: &'a ImageFiles,
    decoded: BTreeMap<String, Result<usize, String>>,
    images: Vec<Image>,
    pixels_left: u64,
}

impl<'a> Gallery<'a> {
    pub(super) fn new(files: &'a ImageFiles) -> Self {
        Self { files, decoded: BTreeMap::new(), images: Vec::new(), pixels_left: MAX_PIXELS }
    }

    pub(super) fn picture(&mut self, name: &str, span: Range<usize>, log: &mut Log) -> Option<Picture> {
        let index = self.decoded.entry(name.to_owned()).or_insert_with(|| {
            let bytes = self.files.get(name).ok_or("it did not come with the level")?.as_ref()?;
            // Pictures that were not read from a folder have met no limits yet, and a replay must hold them all.
            if self.files.values().flatten().count() > MAX_IMAGES
                || self.files.values().flatten().map(Vec::len).sum::<usize>() > MAX_IMAGE_BYTES
            {
                return Err(past_limits());
            }
            self.images.push(decode(bytes, &mut self.pixels_left)?);
            Ok(self.images.len() - 1)
        });
        if let Err(cause) = index {
            let remedy =
                format!("name a PNG in or below the level's folder, at most {MAX_SIDE} pixels a side");
            log.error(span, format!("the sprite cannot be used: {cause}"), remedy);
        }
        index.as_ref().ok().map(|&index| Picture::Image(index))
    }

    /// Those that have been asked for so far. Copies share their pixels.
    pub(super) fn images(&self) -> Vec<Image> {
        self.images.clone()
    }
}

fn decode(bytes: &[u8], pixels_left: &mut u64) -> Result<Image, String> {
    let damaged = |error: png::DecodingError| format!("it is not a whole PNG ({error})");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width} by {height} pixels, past the limit of {MAX_SIDE} a side"));
    }
    *pixels_left = pixels_left
        .checked_sub(u64::from(width) * u64::from(height))
        .ok_or(format!("the level's pictures together pass the limit of {MAX_SIDE} by {MAX_SIDE} pixels"))?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; width as usize * height as usize * reader.output_color_type().0.samples()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    let rgba = match frame.color_type.samples() {
        1 => samples.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect(),
        2 => samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        3 => samples.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect(),
        _ => samples,
    };
    Ok(Image { width: frame.width, height: frame.height, rgba: rgba.into() })
}
