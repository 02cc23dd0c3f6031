//! Fitting pictures into a GIF's 255 colours.

use color_quant::NeuQuant;
use render_api::Picture;

/// The index of the transparent colour, through which the frame before shows.
pub(super) const UNCHANGED: u8 = 255;
/// A pixel keeps its colour until a channel has moved further than this, which halves the file.
const TOLERANCE: u8 = 3;
const SAMPLES_PER_PICTURE: usize = 40_000;
/// An ordered dither: unlike diffused error, it holds still from frame to frame.
const DITHER: [[i8; 4]; 4] = [[-4, 0, -3, 1], [2, -2, 3, -1], [-2, 2, -3, 1], [4, 0, 3, -1]];

/// Pixels to choose colours from.
#[derive(Default)]
pub(super) struct Sampler(Vec<[u8; 4]>);

impl Sampler {
    pub(super) fn add(&mut self, picture: &Picture) {
        let pixels = picture.rgba().as_chunks::<4>().0;
        for &pixel in pixels.iter().step_by((pixels.len() / SAMPLES_PER_PICTURE) | 1) {
            // Nearly all of a frame is dark water, and nearly all that matters is bright.
            let weight = 1 + usize::from(pixel[0].max(pixel[1]).max(pixel[2]) / 48).pow(2);
            self.0.extend(std::iter::repeat_n(pixel, weight));
        }
    }
}

pub(super) struct Palette {
    colors: Vec<u8>,
    /// The nearest colour for each of 128³ cells, found when it is first needed.
    nearest: Vec<u8>,
    /// The colour that each pixel of the animation was last chosen for.
    shown: Vec<Option<[u8; 3]>>,
}

impl Palette {
    pub(super) fn new(sampler: &Sampler) -> Self {
        let mut colors = NeuQuant::new(4, UNCHANGED.into(), sampler.0.as_flattened()).color_map_rgb();
        colors.extend([0; 3]);
        Self { colors, nearest: vec![UNCHANGED; 1 << 21], shown: Vec::new() }
    }

    pub(super) fn colors(&self) -> &[u8] {
        &self.colors
    }

    /// The next frame's indices, with [`UNCHANGED`] wherever the last one will do.
    pub(super) fn changes(&mut self, picture: &Picture) -> Vec<u8> {
        let pixels = picture.rgba().as_chunks::<4>().0;
        let width = picture.size()[0] as usize;
        self.shown.resize(pixels.len(), None);
        let index =
            |(place, &[red, green, blue, _]): (usize, &[u8; 4])| {
                let color = [red, green, blue];
                let is_alike =
                    |old: [u8; 3]| (0..3).all(|channel| old[channel].abs_diff(color[channel]) <= TOLERANCE);
                if self.shown[place].is_some_and(is_alike) {
                    return UNCHANGED;
                }
                self.shown[place] = Some(color);
                self.index_of(color.map(|channel| {
                    channel.saturating_add_signed(DITHER[place / width % 4][place % width % 4])
                }))
            };
        pixels.iter().enumerate().map(index).collect()
    }

    fn index_of(&mut self, color: [u8; 3]) -> u8 {
        let cell =
            &mut self.nearest[color.iter().fold(0, |cell, channel| cell << 7 | usize::from(channel >> 1))];
        if *cell == UNCHANGED {
            let distance = |&index: &u8| -> u32 {
                let entry = &self.colors[3 * usize::from(index)..];
                color.iter().zip(entry).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
            };
            *cell = (0..UNCHANGED).min_by_key(distance).unwrap_or(0);
        }
        *cell
    }
}
