//! The shaders' uniforms, byte for byte.

use bytemuck::{Pod, Zeroable};
use render_api::{Color, Frame, Pass, Shafts};

/// The room for each uniform in the one buffer: no adapter asks for a wider alignment.
pub(crate) const SLOT: u32 = 256;
/// Each pass has a slot for its [`Scene`], and the [`Composition`] comes after them.
pub(crate) const MOST_PASSES: usize = 4;

/// `Scene` in `scene.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Scene {
    water: [[f32; 4]; 4],
    light: [f32; 4],
    vignette: [f32; 4],
    source: [f32; 2],
    depth: f32,
    phase: f32,
    frame_size: [f32; 2],
    canvas_size: [f32; 2],
    atlas_size: [u32; 2],
    vertex_count: u32,
    step: f32,
}

impl Scene {
    pub(crate) fn new(frame: &Frame, pass: &Pass) -> Self {
        let backdrop = frame.backdrop.tamed();
        Self {
            water: backdrop.water.map(Color::to_array),
            light: backdrop.shafts.light.to_array(),
            vignette: backdrop.vignette.to_array(),
            source: backdrop.shafts.source.to_array(),
            depth: backdrop.shafts.depth,
            phase: backdrop.shafts.seconds / Shafts::PERIOD,
            frame_size: frame.size.map(|side| side as f32),
            canvas_size: pass.canvas_size(frame.size).map(|side| side as f32),
            atlas_size: frame.atlas.size(),
            vertex_count: frame.outlines.vertices().len() as u32,
            step: pass.step,
        }
    }
}

/// `Composition` in `compose.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Composition {
    scales: [[f32; 4]; MOST_PASSES],
    count: u32,
    is_linear: u32,
    padding: [u32; 2],
}

impl Composition {
    pub(crate) fn new(frame: &Frame, passes: &[Pass], target: &wgpu::Texture) -> Self {
        let is_linear =
            target.format().has_srgb_suffix() || target.format() == wgpu::TextureFormat::Rgba16Float;
        let mut composition =
            Self { count: passes.len() as u32, is_linear: is_linear.into(), ..Self::zeroed() };
        for (scale, pass) in composition.scales.iter_mut().zip(passes) {
            for (axis, side) in [target.width(), target.height()].into_iter().enumerate() {
                let canvas = pass.canvas_size(frame.size)[axis] as f32 * pass.step;
                scale[axis] = frame.size[axis] as f32 / side as f32 / canvas;
            }
        }
        composition
    }
}
