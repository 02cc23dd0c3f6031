//! A renderer that writes SVG, from nothing but this crate.
//!
//! `cargo run -p render-api --features conformance --example svg -- frame.svg`
//!
//! Shapes, colours and text are exact. Rims, glows, softness and added light become SVG's nearest effects, and
//! the light shafts are left out.

use std::f32::consts::{PI, TAU};
use std::io::{self, Write};
use std::path::PathBuf;

use render_api::{Atlas, Color, Font, Frame, Image, Picture, RenderError, Renderer, Shape, Sprite, Vec2};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("give the name of the SVG file to write")?;
    let frame = render_api::conformance::rich_frame(&Font::new(plinkton_assets::FONT)?, [1280, 720]);
    Ok(SvgRenderer(path.into()).draw(&frame)?)
}

/// Writes each frame over this file.
pub(crate) struct SvgRenderer(pub(crate) PathBuf);

impl Renderer for SvgRenderer {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let mut svg = Vec::new();
        (write_frame(&mut svg, frame).and_then(|()| std::fs::write(&self.0, svg)))
            .map_err(|error| RenderError::Unavailable(format!("cannot write {}: {error}", self.0.display())))
    }

    fn adapter(&self) -> &str {
        "an SVG file"
    }
}

fn write_frame(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    let [width, height] = frame.size;
    let backdrop = frame.backdrop.tamed();
    writeln!(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' color-interpolation-filters='sRGB'>"
    )?;
    let water = stops(&backdrop.water.map(|color| Color { a: 1.0, ..color }));
    let vignette = stops(&[0.0, 0.03, 0.42, 1.0].map(|share| backdrop.vignette.fade(share)));
    writeln!(out, "<linearGradient id='water' x2='0' y2='1'>{water}</linearGradient>")?;
    writeln!(out, "<radialGradient id='vignette' r='0.707'>{vignette}</radialGradient>")?;
    for id in ["water", "vignette"] {
        writeln!(out, "<rect width='{width}' height='{height}' fill='url(#{id})'/>")?;
    }
    // Vectors have no resolution, so the layers matter only for their order.
    let sprites = frame.layers().into_iter().flat_map(|layer| &layer.sprites);
    for (id, sprite) in sprites.filter(|sprite| sprite.is_drawable()).enumerate() {
        let Sprite { centre: Vec2 { x, y }, rotation: Vec2 { x: cos, y: sin }, .. } = *sprite;
        let place = format!("transform='matrix({cos} {sin} {} {cos} {x} {y})'", -sin);
        match sprite.shape() {
            Shape::Image(image) => write_image(out, id, &place, sprite, &picture(&frame.atlas, image))?,
            _ => write_shape(out, id, &place, sprite, &path(frame, sprite))?,
        }
    }
    writeln!(out, "</svg>")
}

/// The glow, then the body, then the rim.
fn write_shape(out: &mut impl Write, id: usize, place: &str, sprite: &Sprite, path: &str) -> io::Result<()> {
    let [core, fill, rim, glow] = [sprite.core, sprite.fill, sprite.rim, sprite.glow].map(Color::from_bytes);
    let blur =
        |width: f32| if width > 0.0 { blur_filter(sprite, width) } else { (String::new(), String::new()) };
    writeln!(out, "<defs><path id='p{id}' d='{path}'/></defs>")?;
    if sprite.glow_radius > 0.0 {
        let (filter, blurred) = blur(sprite.glow_radius);
        let ink = paint("stroke", glow);
        let width = sprite.glow_radius / 2.0;
        writeln!(
            out,
            "{filter}<use href='#p{id}' {place} fill='none' {ink} stroke-width='{width}' {blurred} {}/>",
            blend(glow)
        )?;
    }
    let (filter, blurred) = blur(sprite.softness);
    write!(out, "{filter}<g {place} {blurred} {}>", blend(core.mix(fill, 0.5).mix(rim, 0.5)))?;
    if core == fill {
        write!(out, "<use href='#p{id}' {}/>", paint("fill", fill))?;
    } else {
        let (Vec2 { x, y }, stops) =
            (sprite.half_size, stops(&[0.0, 0.21, 0.69, 1.0].map(|t| core.mix(fill, t))));
        write!(out, "<radialGradient id='g{id}' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='1' ")?;
        write!(
            out,
            "gradientTransform='scale({x} {y})'>{stops}</radialGradient><use href='#p{id}' fill='url(#g{id})'/>"
        )?;
    }
    if sprite.rim_width > 0.0 {
        // SVG centres a stroke on the edge: draw it twice as wide, and keep the inner half.
        let ink = paint("stroke", rim);
        let width = sprite.rim_width * 2.0;
        write!(out, "<clipPath id='c{id}'><use href='#p{id}'/></clipPath>")?;
        write!(out, "<use href='#p{id}' fill='none' {ink} stroke-width='{width}' clip-path='url(#c{id})'/>")?;
    }
    writeln!(out, "</g>")
}

/// A filter that blurs over about this width, and the attribute that uses it.
fn blur_filter(sprite: &Sprite, width: f32) -> (String, String) {
    let reach = (sprite.half_size.max_element() + width).ceil();
    let id = format!("b{reach}-{width}");
    let side = reach * 2.0;
    let region =
        format!("filterUnits='userSpaceOnUse' x='-{reach}' y='-{reach}' width='{side}' height='{side}'");
    let filter =
        format!("<filter id='{id}' {region}><feGaussianBlur stdDeviation='{}'/></filter>", width / 4.0);
    (filter, format!("filter='url(#{id})'"))
}

/// The shape's edge about its own origin, as path data.
fn path(frame: &Frame, sprite: &Sprite) -> String {
    let half = sprite.half_size;
    let turn = |count: u32, point: &dyn Fn(u32, Vec2) -> Vec2| -> Vec<Vec2> {
        (0..count).map(|index| point(index, Vec2::from_angle(TAU * index as f32 / count as f32))).collect()
    };
    let points = match sprite.shape() {
        Shape::Circle | Shape::Image(_) => turn(96, &|_, direction| direction),
        Shape::Polygon { sides } => turn(sides, &|_, direction| direction),
        Shape::Star { points, inner } => {
            turn(points * 2, &|index, direction| direction * [1.0, inner][index as usize % 2])
        }
        Shape::Flower { petals } => turn(petals * 24, &|index, direction| {
            // Where a ray from the centre leaves the nearest petal.
            let out = 1.0 / (1.0 + Shape::PETAL_OVERLAP * (PI / petals as f32).sin());
            let ray =
                Vec2::from_angle(((index + 12) % 24) as f32 / 12.0 * PI / petals as f32 - PI / petals as f32)
                    * out;
            direction * (ray.x + ((1.0 - out).powi(2) - ray.y * ray.y).sqrt())
        }),
        Shape::RoundedBox { corner } => {
            let corner = corner.min(half.min_element());
            turn(64, &|_, direction| {
                let direction = direction.rotate(Vec2::from_angle(PI / 64.0));
                (direction.signum() * (half - corner) + direction * corner) / half
            })
        }
        Shape::Arc { thickness, sweep } => {
            let width = (thickness / half.min_element()).min(1.0) / 2.0;
            let at = |share: f32| Vec2::from_angle(share * sweep * TAU);
            let side = |share, out: f32| at(share) * (1.0 - width + out * width);
            let cap = |share, angle| side(share, 0.0) + at(share).rotate(Vec2::from_angle(angle)) * width;
            let shares = || (0..=64).map(|index| index as f32 / 64.0);
            (shares().map(|t| side(t, 1.0)).chain(shares().map(|t| cap(1.0, t * PI))))
                .chain(
                    shares().map(|t| side(1.0 - t, -1.0)).chain(shares().map(|t| cap(0.0, (1.0 + t) * PI))),
                )
                .collect()
        }
        Shape::Outline { first, count, .. } => {
            frame.outlines.vertices().iter().skip(first as usize).take(count as usize).copied().collect()
        }
    };
    let pairs: Vec<_> =
        points.iter().map(|&point| format!("{:.2} {:.2}", point.x * half.x, point.y * half.y)).collect();
    format!("M{}Z", pairs.join(" "))
}

/// Text needs nothing more than this: each glyph is an image.
fn write_image(
    out: &mut impl Write,
    id: usize,
    place: &str,
    sprite: &Sprite,
    picture: &Option<Picture>,
) -> io::Result<()> {
    let Some(picture) = picture else { return Ok(()) };
    let (tint, Vec2 { x, y }) = (Color::from_bytes(sprite.fill), sprite.half_size);
    let Color { r, g, b, a } = straight(tint);
    writeln!(
        out,
        "<filter id='t{id}'><feColorMatrix values='{r} 0 0 0 0  0 {g} 0 0 0  0 0 {b} 0 0  0 0 0 {a} 0'/></filter>"
    )?;
    write!(
        out,
        "<image {place} x='-{x}' y='-{y}' width='{}' height='{}' preserveAspectRatio='none' ",
        x * 2.0,
        y * 2.0
    )?;
    writeln!(
        out,
        "filter='url(#t{id})' {} href='data:image/png;base64,{}'/>",
        blend(tint),
        base64(&picture.to_png()?)
    )
}

fn picture(atlas: &Atlas, image: Image) -> Option<Picture> {
    let [left, top] = image.origin();
    let [width, height] = image.size();
    let texels = (0..width * height).map(|index| atlas.texel(left + index % width, top + index / width));
    Picture::new(
        image.size(),
        texels.flat_map(|texel| straight(Color::from_bytes(texel)).to_bytes()).collect(),
    )
}

/// SVG's colours are not premultiplied. Light, which has no alpha, is as opaque as it is bright.
fn straight(color: Color) -> Color {
    let a = color.to_array().into_iter().fold(0.0, f32::max);
    if a > 0.0 { Color { a, ..color.brighten(1.0 / a) } } else { color }
}

fn blend(color: Color) -> &'static str {
    if color.a == 0.0 { "style='mix-blend-mode:screen'" } else { "" }
}

/// The attributes that set a `fill`, `stroke` or `stop` to this colour.
fn paint(kind: &str, color: Color) -> String {
    let [r, g, b, _] = straight(color).to_bytes();
    let opacity = straight(color).a;
    let name = if kind == "stop" { "stop-color" } else { kind };
    format!("{name}='#{r:02x}{g:02x}{b:02x}' {kind}-opacity='{opacity:.3}'")
}

fn stops(colors: &[Color; 4]) -> String {
    let stop =
        |(index, &color)| format!("<stop offset='{:.3}' {}/>", index as f32 / 3.0, paint("stop", color));
    colors.iter().enumerate().map(stop).collect()
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let quads = bytes.chunks(3).flat_map(|chunk| {
        let bits = (0..3).fold(0, |bits, index| bits << 8 | usize::from(*chunk.get(index).unwrap_or(&0)));
        (0..4).map(
            move |index| if index > chunk.len() { '=' } else { DIGITS[bits >> (18 - 6 * index) & 63].into() },
        )
    });
    quads.collect()
}
