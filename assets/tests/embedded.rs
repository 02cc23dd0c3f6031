//! The embedded files are what the crate says they are.

use std::{fs, io::Cursor};

use plinkton_assets::{ICON, ILLUSTRATIONS, LEVELS, Part};

struct Picture {
    size: [u32; 2],
    rgba: Vec<u8>,
}

impl Picture {
    fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgba).unwrap();
        assert_eq!((info.color_type, info.bit_depth), (png::ColorType::Rgba, png::BitDepth::Eight));
        Self { size: [info.width, info.height], rgba }
    }

    fn pixels(&self) -> impl Iterator<Item = ([u32; 2], &[u8])> {
        (0..)
            .zip(self.rgba.chunks(4))
            .map(|(index, rgba)| ([index % self.size[0], index / self.size[0]], rgba))
    }

    fn is_drawn_near(&self, point: [f32; 2]) -> bool {
        self.pixels()
            .any(|([x, y], rgba)| rgba[3] > 32 && (x as f32 - point[0]).hypot(y as f32 - point[1]) < 4.0)
    }
}

fn parts() -> impl Iterator<Item = &'static Part> {
    ILLUSTRATIONS.iter().flat_map(|illustration| illustration.parts)
}

#[test]
fn pictures_have_their_stated_sizes() {
    assert_eq!(Picture::decode(ICON).size, [256, 256]);
    for part in parts() {
        assert_eq!(Picture::decode(part.png).size, part.size, "{}", part.name);
    }
}

#[test]
fn parts_are_pale_with_clear_edges() {
    for part in parts() {
        for ([x, y], rgba) in Picture::decode(part.png).pixels() {
            let on_edge = x == 0 || y == 0 || x == part.size[0] - 1 || y == part.size[1] - 1;
            assert!(!on_edge || rgba[3] == 0, "{} is cut off at {x}, {y}", part.name);
            assert!(rgba[3] < 32 || rgba[..3].iter().all(|&value| value > 170), "{} at {x}, {y}", part.name);
        }
    }
}

#[test]
fn parts_meet_where_both_are_drawn() {
    for pair in ILLUSTRATIONS.iter().flat_map(|illustration| illustration.parts.windows(2)) {
        assert!(Picture::decode(pair[0].png).is_drawn_near(pair[0].joint), "{}", pair[0].name);
        assert!(Picture::decode(pair[1].png).is_drawn_near(pair[1].pivot), "{}", pair[1].name);
    }
}

#[test]
fn levels_are_the_folder_in_order() {
    let mut files: Vec<_> = fs::read_dir("levels").unwrap().map(|entry| entry.unwrap().file_name()).collect();
    files.sort();
    let levels = files.iter().filter_map(|file| {
        let (_, name) =
            file.to_str()?.strip_suffix(".toml")?.split_once('-').filter(|(place, _)| place.len() == 2)?;
        Some((name, fs::read_to_string(std::path::Path::new("levels").join(file)).unwrap()))
    });
    assert_eq!(
        LEVELS.iter().map(|&(name, text)| (name, text.to_owned())).collect::<Vec<_>>(),
        Vec::from_iter(levels)
    );
}
