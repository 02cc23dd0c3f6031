// The fragment stage of a sprite: glow, body and rim, or a tinted image.

@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;

fn unpack_color(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

// `within` runs from -1 to 1 across the sprite.
fn body(within: vec2f, colors: vec4u) -> vec4f {
    let outward = min(dot(within, within), 1.0);
    return mix(unpack_color(colors.x), unpack_color(colors.y), outward * (2.0 - outward));
}

// How much of a pixel is covered, from how far across the edge it lies: a ramp if sharp, an S if soft.
fn cover(across: f32, ease: f32) -> f32 {
    let t = saturate(across);
    return t * mix(1.0, t * (3.0 - 2.0 * t), ease);
}

fn shade(within: vec2f, from_edge: f32, placed: Placed) -> vec4f {
    let blur = placed.look.x;
    let ease = 1.0 - scene.step / blur;
    let across = 0.5 - from_edge / blur;
    let whole = cover(across, ease);
    let inner = cover(across - placed.look.y / blur, ease);
    let color = (body(within, placed.colors) * inner + unpack_color(placed.colors.z) * (whole - inner)) * placed.look.w;

    // The glow's crest is rounded off within the width of the edge.
    let near = max(blur / 2.0 - abs(from_edge), 0.0);
    let left = max(placed.look.z - (abs(from_edge) + near * near / blur), 0.0) / max(placed.look.z, blur);
    return color + unpack_color(placed.colors.w) * left * left * left * (1.0 - color.a);
}

fn image(within: vec2f, origin: vec2f, size: vec2f) -> vec4f {
    let texel = origin + clamp((within + 1.0) * size / 2.0, vec2f(-0.5), size + 0.5);
    return textureSampleLevel(atlas, bilinear, texel / vec2f(scene.atlas_size), 0.0);
}

@fragment
fn fragment(placed: Placed) -> @location(0) vec4f {
    let offset = placed.position.xy * scene.step - placed.centre_half.xy;
    let point = vec2f(dot(offset, placed.axes.xy), dot(offset, placed.axes.zw));
    let within = point / placed.centre_half.zw;
    if placed.shape.x == IMAGE {
        return image(within, placed.measures.xy, placed.measures.zw) * unpack_color(placed.colors.y) * placed.look.w;
    }
    return shade(within, field(point, placed), placed);
}
