//! The CPU renderer passes the conformance kit, and the kit fails what it should.

use std::path::{Path, PathBuf};

use render_api::conformance::{Kit, Report};
use render_api::{Backend, Font, Frame, Offscreen, Picture, RenderError, Renderer};
use render_cpu::CpuBackend;

fn cpu() -> Box<dyn Offscreen> {
    CpuBackend::new().offscreen().unwrap()
}

/// The kit, and an empty folder that takes its failures.
fn kit(test: &str) -> (Kit, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("conformance").join(test);
    let _ = std::fs::remove_dir_all(&folder);
    (Kit::new(Font::new(plinkton_assets::FONT).unwrap()).failures(&folder), folder)
}

fn assert_all_failed(kit: &Kit, report: &Report, fault: &str) {
    let failed =
        report.failures.iter().filter(|(_, said)| said.contains(fault)).map(|(name, _)| name.clone());
    assert_eq!(failed.collect::<Vec<_>>(), kit.scenes().map(|scene| scene.name).collect::<Vec<_>>());
}

/// The CPU renderer, with its picture moved this many pixels left and up.
struct Shifted(Box<dyn Offscreen>, [u32; 2]);

impl Renderer for Shifted {
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        self.0.draw(frame)
    }

    fn adapter(&self) -> &str {
        "shifted"
    }
}

impl Offscreen for Shifted {
    fn read(&mut self) -> Result<Picture, RenderError> {
        let picture = self.0.read()?;
        let [left, up] = self.1;
        let [width, height] = picture.size();
        let rgba =
            (0..width * height).flat_map(|index| picture.pixel(index % width + left, index / width + up));
        Ok(Picture::new(picture.size(), rgba.collect()).unwrap())
    }
}

#[test]
fn every_scene_matches_its_golden() {
    kit("cpu").0.check(cpu().as_mut()).unwrap_or_else(|report| panic!("{report}"));
}

#[test]
fn a_shift_of_one_pixel_fails_every_scene_and_leaves_its_pictures() {
    let (kit, folder) = kit("shifted");
    for shift in [[1, 0], [0, 1]] {
        assert_all_failed(&kit, &kit.check(&mut Shifted(cpu(), shift)).unwrap_err(), "of values differ");
    }
    let [drawn, expected, difference] = ["drawn", "expected", "difference"].map(|name| {
        Picture::from_png(&std::fs::read(folder.join(format!("shapes@1/{name}.png"))).unwrap()).unwrap()
    });
    assert_ne!(drawn, expected);
    assert_eq!(difference.pixel(17, 2), [255, 0, 255, 255], "the top of the circle moved");
    assert_eq!(difference.pixel(17, 17), [0, 0, 0, 255], "its middle looks the same");
}

#[test]
fn a_missing_golden_fails_until_it_is_blessed() {
    let (kit, folder) = kit("unblessed");
    let kit = kit.goldens(folder.join("goldens"));
    assert_all_failed(&kit, &kit.check(cpu().as_mut()).unwrap_err(), "no golden picture");
    kit.bless(cpu().as_mut()).unwrap();
    assert_eq!(kit.check(cpu().as_mut()), Ok(()));
}

#[test]
fn a_caller_can_choose_the_scenes_and_the_tolerance() {
    let kit = kit("chosen").0.only(["shapes", "text@2"]);
    let names: Vec<_> = kit.scenes().map(|scene| scene.name).collect();
    assert_eq!(names, ["shapes@1", "shapes@1.5", "shapes@2", "text@2"]);
    let shifted = &mut Shifted(cpu(), [1, 0]);
    assert_all_failed(&kit, &kit.clone().tolerance(40, 0.001).check(shifted).unwrap_err(), "over 40/255");
    assert_eq!(kit.clone().tolerance(40, 0.25).check(shifted), Ok(()));

    let report = kit.only(["shape"]).check(cpu().as_mut()).unwrap_err();
    assert!(report.to_string().contains("shape: there is no such scene among shapes, "), "{report}");
}
