// The vertex stage of a sprite: where it lies, and whatever is the same for all its pixels.

const CIRCLE = 0u;
const ROUNDED_BOX = 1u;
const POLYGON = 2u;
const STAR = 3u;
const FLOWER = 4u;
const ARC = 5u;
const OUTLINE = 6u;
const IMAGE = 7u;

const PI = 3.14159265;
// Longer lengths are cut to this, so that no square overflows.
const LONGEST = 1e7;
// A larger quad would lose precision in clipping, so the visible part of its upright box is drawn instead.
const LARGEST_QUAD = 2048.0;
// As in render-api's `Shape` and `Outlines`.
const PETAL_OVERLAP = 1.15;
const MOST_VERTICES = 32u;

// `render_api::Sprite`, byte for byte.
struct Sprite {
    @location(0) centre: vec2f,
    @location(1) half_size: vec2f,
    @location(2) rotation: vec2f,
    // The shape and its count in the low two bytes of x, and its numbers in y and z.
    @location(3) shape: vec3u,
    // Rim width, softness and glow radius.
    @location(4) lengths: vec3f,
    // Core, fill, rim and glow.
    @location(5) colors: vec4u,
}

// Nothing is interpolated: a pixel finds its place from its own position, whatever the rasteriser's precision.
struct Placed {
    @builtin(position) position: vec4f,
    // The centre, and the half size in the sprite's own space, where a stretched shape is round again.
    @location(0) @interpolate(flat, either) centre_half: vec4f,
    // Dot products with xy and zw give a point in that space.
    @location(1) @interpolate(flat, either) axes: vec4f,
    // The width of an edge, rim width, glow radius and opacity.
    @location(2) @interpolate(flat, either) look: vec4f,
    @location(3) @interpolate(flat, either) colors: vec4u,
    // The shape, a count, and an outline's first vertex.
    @location(4) @interpolate(flat, either) shape: vec3u,
    // The shape's measures: see `field`.
    @location(5) @interpolate(flat, either) measures: vec4f,
    // The direction of the first mirror of a shape that repeats round its centre.
    @location(6) @interpolate(flat, either) mirror: vec2f,
}

fn perp(v: vec2f) -> vec2f {
    return vec2f(-v.y, v.x);
}

fn from_angle(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

fn unpack_pair(word: u32) -> vec2u {
    return vec2u(word & 0xffffu, word >> 16u);
}

fn is_drawable(sprite: Sprite) -> bool {
    let pairs = sprite.centre + sprite.half_size + sprite.rotation;
    let sum = pairs.x + pairs.y + sprite.lengths.x + sprite.lengths.y + sprite.lengths.z;
    // Compilers may assume that floats are finite, so look at the bits.
    let is_finite = (bitcast<u32>(sum) & 0x7f800000u) != 0x7f800000u;
    let turn = dot(sprite.rotation, sprite.rotation);
    return is_finite && all(sprite.half_size > vec2f(0.0)) && turn > 1e-12 && turn < 1e12;
}

// The origin and size of the copy of an image to sample, as `Image::level_for` chooses it.
fn level_for(shape: vec3u, halves: vec2f, blur: f32) -> vec4u {
    var origin = unpack_pair(shape.y);
    var size = unpack_pair(shape.z);
    let density = vec2f(size) / halves;
    var texels = max(density.x, density.y) * 0.5 * blur;
    for (var level = 0u; level < min((shape.x >> 8u) & 0xffu, 4u) && texels > 1.618; level++) {
        origin += select(vec2u(0u, size.y + 2u), vec2u(size.x + 2u, 0u), level == 0u);
        size = (size + 1u) / 2u;
        texels *= 0.5;
    }
    return vec4u(origin, size);
}

// The measures of a polygon, star or flower: its valley in xy, and how far out its petals lie in z.
fn measure_wedge(kind: u32, count: u32, inner: f32, radius: f32) -> vec4f {
    let valley = from_angle(PI / f32(count));
    if kind == FLOWER {
        let petal = radius / (1.0 + PETAL_OVERLAP * valley.y);
        let notch = petal * (valley.x + valley.y * sqrt(PETAL_OVERLAP * PETAL_OVERLAP - 1.0));
        return vec4f(valley * notch, petal, 0.0);
    }
    return vec4f(valley * select(valley.x, inner, kind == STAR) * radius, 0.0, 0.0);
}

// One corner of the quad round a sprite, in clip space.
fn corner_of(index: u32, centre: vec2f, rotation: vec2f, extent: vec2f) -> vec4f {
    let corner = vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0;
    let canvas = scene.canvas_size * scene.step;
    var point = centre + rotation * corner.x * extent.x + perp(rotation) * corner.y * extent.y;
    if max(extent.x, extent.y) > LARGEST_QUAD {
        let bounds = abs(rotation) * extent.x + abs(rotation.yx) * extent.y;
        point = clamp(centre + corner * bounds, vec2f(0.0), canvas);
    }
    // A small quad this far out is wholly out of view, and stays so when it is brought nearer.
    let clip = clamp(point / canvas * 2.0 - 1.0, vec2f(-1e5), vec2f(1e5));
    return vec4f(clip.x, -clip.y, 0.0, 1.0);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Sprite) -> Placed {
    let kind = sprite.shape.x & 0xffu;
    let count = (sprite.shape.x >> 8u) & 0xffu;
    let numbers = bitcast<vec2f>(sprite.shape.yz);
    let rotation = normalize(sprite.rotation);
    let blur = clamp(sprite.lengths.y, scene.step, LONGEST);
    let glow_radius = select(0.0, clamp(sprite.lengths.z, blur, LONGEST), sprite.lengths.z > 0.0);
    let margin = max(glow_radius, blur / 2.0);
    // A sprite thinner than its edge is widened and faded to match, so that it does not flicker as it moves.
    let asked = min(sprite.half_size, vec2f(LONGEST));
    let halves = max(asked, vec2f(select(blur, scene.step, kind == IMAGE) / 2.0));
    var opacity = asked.x * asked.y / (halves.x * halves.y);
    let radius = min(halves.x, halves.y);

    var placed: Placed;
    placed.shape = vec3u(kind, count, sprite.shape.y);
    var drawn = is_drawable(sprite);
    var stretch = radius / halves;
    var extent = halves * (1.0 + margin / radius);
    switch kind {
        case ROUNDED_BOX: {
            stretch = vec2f(1.0);
            extent = halves + margin;
            placed.measures.x = clamp(numbers.x, 0.0, radius);
        }
        case POLYGON, STAR, FLOWER: {
            let around = clamp(count, 3u, 64u);
            let mirrors = u32(log2(f32(around) - 0.5)) + 1u;
            placed.shape.y = mirrors;
            placed.mirror = from_angle(PI / f32(around) * f32(1u << (mirrors - 1u)));
            placed.measures = measure_wedge(kind, around, numbers.x, radius);
        }
        case ARC: {
            let thickness = clamp(numbers.x, 0.0, radius);
            let width = max(thickness, min(blur, radius));
            opacity *= thickness / width;
            extent += halves * blur / 2.0 / radius;
            placed.measures = vec4f(from_angle(numbers.y * PI), radius - thickness / 2.0, width / 2.0);
        }
        case OUTLINE: {
            let first = min(sprite.shape.y, scene.vertex_count);
            drawn = drawn && count >= 3u && count <= min(MOST_VERTICES, scene.vertex_count - first);
            extent = halves * (vec2f(unpack_pair(sprite.shape.z)) / 65535.0 + margin / radius);
        }
        case IMAGE: {
            let level = level_for(sprite.shape, halves, blur);
            drawn = drawn && all(level > vec4u(0u)) && all(level.xy + level.zw < scene.atlas_size);
            stretch = vec2f(1.0);
            extent = halves + halves / vec2f(level.zw);
            placed.measures = vec4f(level);
        }
        default: {}
    }
    placed.position = select(vec4f(2.0, 2.0, 0.0, 1.0), corner_of(index, sprite.centre, rotation, extent), drawn);
    placed.centre_half = vec4f(sprite.centre, halves * stretch);
    placed.axes = vec4f(rotation * stretch.x, perp(rotation) * stretch.y);
    placed.look = vec4f(blur, clamp(sprite.lengths.x, 0.0, LONGEST), glow_radius, opacity);
    placed.colors = sprite.colors;
    return placed;
}
