// What one pass knows of the frame. `uniforms.rs` in render-wgpu fills it.

struct Scene {
    water: array<vec4f, 4>,
    light: vec4f,
    vignette: vec4f,
    // Where the shafts meet, as a fraction of the frame.
    source: vec2f,
    depth: f32,
    // The shafts' clock, from 0 to 1.
    phase: f32,
    frame_size: vec2f,
    canvas_size: vec2f,
    atlas_size: vec2u,
    vertex_count: u32,
    // The width of a canvas pixel in frame pixels.
    step: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
