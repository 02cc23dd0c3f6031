// Signed distances to the shapes' edges, negative inside.

// The frame's outline vertices, row after row.
@group(0) @binding(1) var outlines: texture_2d<f32>;
const OUTLINES_WIDTH = 2048u;

// Reflects a point into the wedge between the first tip and the valley after it.
fn fold(point: vec2f, first_mirror: vec2f, mirrors: u32) -> vec2f {
    var folded = vec2f(point.x, abs(point.y));
    var mirror = first_mirror;
    for (var index = 0u; index < mirrors; index++) {
        folded -= perp(mirror) * 2.0 * max(dot(folded, perp(mirror)), 0.0);
        // Half the angle, in a form that is precise both near a half turn and near none.
        mirror = normalize(vec2f(1.0 + mirror.x + mirror.y, 1.0 - mirror.x + mirror.y));
    }
    return folded;
}

// The squared distance to an edge from the origin, and a number that is positive outside it.
fn measure(point: vec2f, along: vec2f) -> vec2f {
    let gap = point - along * saturate(dot(point, along) / (dot(along, along) + 1e-12));
    return vec2f(dot(gap, gap), -dot(point, perp(along)));
}

fn with_sign(measured: vec2f) -> f32 {
    return sqrt(measured.x) * select(-1.0, 1.0, measured.y > 0.0);
}

fn rounded_box(point: vec2f, halves: vec2f, corner: f32) -> f32 {
    let beyond = abs(point) - (halves - corner);
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

fn star(folded: vec2f, radius: f32, valley: vec2f) -> f32 {
    let tip = vec2f(radius, 0.0);
    return with_sign(measure(folded - tip, valley - tip));
}

fn flower(folded: vec2f, radius: f32, notch: vec2f, petal: vec2f) -> f32 {
    let under_notch = dot(folded - petal, perp(notch - petal)) > 0.0;
    return select(distance(folded, petal) - (radius - petal.x), -distance(folded, notch), under_notch);
}

fn arc(point: vec2f, middle: vec2f, radius: f32, half_width: f32) -> f32 {
    let turned = vec2f(dot(point, middle), abs(dot(point, perp(middle))));
    let past_end = turned.x < length(turned) * middle.x;
    return select(abs(length(turned) - radius), distance(turned, middle * radius), past_end) - half_width;
}

fn outline_vertex(index: u32) -> vec2f {
    return textureLoad(outlines, vec2u(index % OUTLINES_WIDTH, index / OUTLINES_WIDTH), 0).xy;
}

fn outline(point: vec2f, first: u32, count: u32, scale: f32) -> f32 {
    var nearest = vec2f(3e38, 0.0);
    var start = outline_vertex(first + count - 1u) * scale;
    for (var index = 0u; index < count; index++) {
        let end = outline_vertex(first + index) * scale;
        let measured = measure(point - start, end - start);
        nearest = vec2f(min(nearest.x, measured.x), max(nearest.y, measured.y));
        start = end;
    }
    return with_sign(nearest);
}

fn field(point: vec2f, placed: Placed) -> f32 {
    let halves = placed.centre_half.zw;
    let measures = placed.measures;
    switch placed.shape.x {
        case ROUNDED_BOX: {
            return rounded_box(point, halves, measures.x);
        }
        case POLYGON, STAR, FLOWER: {
            let folded = fold(point, placed.mirror, placed.shape.y);
            if placed.shape.x == FLOWER {
                return flower(folded, halves.x, measures.xy, vec2f(measures.z, 0.0));
            }
            return star(folded, halves.x, measures.xy);
        }
        case ARC: {
            return arc(point, measures.xy, measures.z, measures.w);
        }
        case OUTLINE: {
            return outline(point, placed.shape.z, placed.shape.y, halves.x);
        }
        default: {
            return length(point) - halves.x;
        }
    }
}
