//! The difficulty curve: win rate, time, hits and score, level by level.

use anyhow::Result;
use plinkton_scene::Art;
use render_api::{Align, Backdrop, Backend, Color, Frame, LayerId, Picture, Sprite, TextStyle, Vec2};

use crate::report::Report;

const MARGIN: f32 = 24.0;
const COLUMN: f32 = 48.0;
const PANEL: f32 = 140.0;
const TALLEST_BAR: f32 = 84.0;
const INK: Color = Color::hex(0xe8f4fa);
/// One for each chapter.
const BARS: [u32; 4] = [0x4fd6d0, 0x8fd36a, 0xb99bff, 0xff9d7a];

struct Measure {
    title: &'static str,
    of: fn(&Report) -> f32,
    decimals: usize,
}

const MEASURES: [Measure; 4] = [
    Measure { title: "Games won, %", of: Report::percent_won, decimals: 0 },
    Measure { title: "Seconds to win, median", of: Report::seconds, decimals: 0 },
    Measure { title: "Hits taken, mean", of: Report::hits, decimals: 1 },
    Measure {
        title: "Score of a win, median, in thousands",
        of: |report| report.score() / 1000.0,
        decimals: 0,
    },
];

pub(crate) fn draw(reports: &[Report]) -> Result<Picture> {
    let art = Art::new()?;
    let size = Vec2::new(COLUMN * reports.len().max(8) as f32, PANEL * MEASURES.len() as f32 + 20.0);
    let mut frame = Frame::new((size + 2.0 * MARGIN).as_uvec2().to_array());
    frame.backdrop = Backdrop::plain(Color::hex(0x071626));
    let figure = TextStyle::new(14.0, INK).centred();
    let x = |index: usize| MARGIN + COLUMN * (index as f32 + 0.5);
    let write = |frame: &mut Frame, text: &str, at: [f32; 2], style: TextStyle| {
        frame.text(LayerId::Interface, art.font(), text, at.into(), &style);
    };
    for (row, measure) in MEASURES.iter().enumerate() {
        let floor = MARGIN + PANEL * (row + 1) as f32;
        let most = reports.iter().map(measure.of).fold(1.0, f32::max);
        write(&mut frame, measure.title, [MARGIN, floor - PANEL + 20.0], figure.align(Align::Left));
        for (index, value) in reports.iter().map(measure.of).enumerate() {
            let half = Vec2::new(COLUMN * 0.36, (TALLEST_BAR * value / most).max(1.0) / 2.0);
            let bar = Sprite::rounded_box(Vec2::new(x(index), floor - half.y), half, 0.0);
            let chapter = plinkton_campaign::stages().get(index).map_or(0, |stage| stage.chapter().index());
            frame.push(LayerId::Interface, bar.fill(Color::hex(BARS[chapter])));
            let label = format!("{value:.*}", measure.decimals);
            write(&mut frame, &label, [x(index), floor - 2.0 * half.y - 10.0], figure);
        }
    }
    for index in 0..reports.len() {
        write(&mut frame, &(index + 1).to_string(), [x(index), MARGIN + size.y], figure);
    }
    Ok(render_cpu::CpuBackend::new().offscreen()?.capture(&frame)?)
}
