//! The SVG example, rasterised by resvg, against the goldens. So another rasteriser vouches for them too.

#[path = "../examples/svg.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;

use std::path::Path;

use render_api::conformance::Kit;
use render_api::{Font, Picture, Renderer};
use resvg::{tiny_skia, usvg};

#[test]
fn the_example_draws_what_the_goldens_show() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("example.svg");
    let kit = Kit::new(Font::new(plinkton_assets::FONT).unwrap());
    let exact = ["shapes@2", "variants@2", "text@2"].map(|name| (name, 0.5));
    let imitated = ["rims@2", "glows@2", "softness@2"].map(|name| (name, 4.5));
    for (name, most) in exact.into_iter().chain(imitated) {
        let frame = kit.scenes().find(|scene| scene.name == name).unwrap().frame;
        example::SvgRenderer(file.clone()).draw(&frame).unwrap();
        let tree =
            usvg::Tree::from_data(&std::fs::read(&file).unwrap(), &Default::default(), &Default::default())
                .unwrap();
        let mut drawn = tiny_skia::Pixmap::new(frame.size[0], frame.size[1]).unwrap();
        resvg::render(&tree, Default::default(), &mut drawn.as_mut());

        let golden = Picture::from_png(&std::fs::read(format!("goldens/{name}.png")).unwrap()).unwrap();
        let gaps = drawn.data().iter().zip(golden.rgba()).map(|(a, b)| f64::from(a.abs_diff(*b)));
        let mean = gaps.sum::<f64>() / golden.rgba().len() as f64;
        assert!(mean < most, "{name} is out by {mean:.2}/255 on average");
    }
}
