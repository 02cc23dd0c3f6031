// From the passes' canvases to the finished picture.

struct Composition {
    // For each canvas, from a pixel of the target to its texture coordinates, in xy.
    scales: array<vec4f, 4>,
    count: u32,
    // Whether the target takes linear light, which it or the display then encodes as sRGB.
    is_linear: u32,
}

@group(0) @binding(0) var<uniform> composition: Composition;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var first: texture_2d<f32>;
@group(0) @binding(3) var second: texture_2d<f32>;
@group(0) @binding(4) var third: texture_2d<f32>;
@group(0) @binding(5) var fourth: texture_2d<f32>;

fn lay(canvas: texture_2d<f32>, index: u32, pixel: vec2f, beneath: vec3f) -> vec3f {
    if index >= composition.count {
        return beneath;
    }
    let color = textureSampleLevel(canvas, bilinear, pixel * composition.scales[index].xy, 0.0);
    return color.rgb + beneath * (1.0 - color.a);
}

// An ordered pattern between 0 and 1, which keeps a colour exact if eight bits can hold it.
fn dither(pixel: vec2u) -> f32 {
    let v = vec2u(pixel.x ^ pixel.y, pixel.y);
    let bits = ((v & vec2u(1u)) << vec2u(4u)) | ((v & vec2u(2u)) << vec2u(1u)) | ((v & vec2u(4u)) >> vec2u(2u));
    return (f32(bits.x * 2u + bits.y) + 0.5) / 64.0;
}

fn to_linear(color: vec3f) -> vec3f {
    return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var color = lay(first, 0u, position.xy, vec3f(0.0));
    color = lay(second, 1u, position.xy, color);
    color = lay(third, 2u, position.xy, color);
    color = lay(fourth, 3u, position.xy, color);
    color = floor(saturate(color) * 255.0 + dither(vec2u(position.xy))) / 255.0;
    if composition.is_linear != 0u {
        color = to_linear(color);
    }
    return vec4f(color, 1.0);
}
