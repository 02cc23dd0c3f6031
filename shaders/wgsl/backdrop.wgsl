// The water: a gradient, then light shafts, then a vignette.

// The cubic through four evenly spaced stops.
fn water(depth: f32) -> vec3f {
    let t = depth * 3.0 - vec4f(0.0, 1.0, 2.0, 3.0);
    let weights = t.yxxx * t.zzyy * t.wwwz / vec4f(-6.0, 2.0, -2.0, 6.0);
    let stops = mat4x4f(scene.water[0], scene.water[1], scene.water[2], scene.water[3]);
    return max((stops * weights).rgb, vec3f(0.0));
}

// Like a cosine from 1 to 0 and back in each unit, but cheap, and the same on every machine.
fn wave(x: vec3f) -> vec3f {
    let t = abs(fract(x) * 2.0 - 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// The brightness of the ray with this slope, from 0 to 1.
fn shafts(slope: f32, phase: f32) -> f32 {
    let waves = wave(slope * vec3f(2.3, 5.9, 14.3) + phase * vec3f(11.0, -23.0, 37.0));
    let sum = dot(waves, vec3f(0.45, 0.35, 0.2));
    return (sum * sum * 0.8 + 0.2) / (slope * slope + 1.0);
}

fn vignette(from_middle: vec2f) -> f32 {
    let t = min(dot(from_middle, from_middle) * 0.5, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let within = position.xy * scene.step / scene.frame_size;
    let ray = (within - scene.source) * scene.frame_size;
    let fall = max(1.0 - within.y / scene.depth, 0.0);
    let lit = water(min(within.y, 1.0)) + scene.light.rgb * fall * fall * shafts(ray.x / ray.y, scene.phase);
    let shade = scene.vignette * vignette(within * 2.0 - 1.0);
    return vec4f(shade.rgb + lit * (1.0 - shade.a), 1.0);
}
