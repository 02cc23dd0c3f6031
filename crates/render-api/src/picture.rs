//! Pixels in memory.

/// RGBA pixels as image files hold them: sRGB, **not** premultiplied, in rows from the top.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    size: [u32; 2],
    rgba: Vec<u8>,
}

impl Picture {
    /// `None` unless the size is not zero and there are four bytes for every pixel.
    pub fn new(size: [u32; 2], rgba: Vec<u8>) -> Option<Self> {
        let bytes = u128::from(size[0]) * u128::from(size[1]) * 4;
        (bytes > 0 && bytes == rgba.len() as u128).then_some(Self { size, rgba })
    }

    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Four bytes a pixel.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Four bytes a pixel, to keep.
    pub fn into_rgba(self) -> Vec<u8> {
        self.rgba
    }

    /// The pixel in column `x` of row `y`, or the nearest one inside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let [width, height] = self.size;
        self.rgba.as_chunks().0[y.min(height - 1) as usize * width as usize + x.min(width - 1) as usize]
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture").field("size", &self.size).finish_non_exhaustive()
    }
}

#[cfg(feature = "png")]
impl Picture {
    /// The longest side of a PNG that [`Self::from_png`] accepts.
    pub const MAX_PNG_SIDE: u32 = 8192;

    /// The picture as a PNG file's bytes: eight-bit RGBA.
    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Decodes a PNG file of any colour type. A damaged or oversized one is an error that says which.
    pub fn from_png(bytes: &[u8]) -> std::io::Result<Self> {
        let invalid = |why: String| std::io::Error::new(std::io::ErrorKind::InvalidData, why);
        let unreadable = |error| invalid(format!("not a readable PNG: {error}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        let most = Self::MAX_PNG_SIDE;
        let length = reader.output_buffer_size().filter(|_| width.max(height) <= most).ok_or_else(|| {
            invalid(format!("the picture is {width} × {height} pixels, and the most is {most} a side"))
        })?;
        let mut samples = vec![0; length];
        let rgba = match reader.next_frame(&mut samples).map_err(unreadable)?.color_type.samples() {
            1 => samples.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect(),
            2 => samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
            3 => samples.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect(),
            _ => samples,
        };
        Self::new([width, height], rgba).ok_or_else(|| invalid("the PNG has no pixels".into()))
    }
}
