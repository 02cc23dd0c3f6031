//! For each mutation, a few bodies and a script that set it off.

use std::fmt::Write;

use plinkton_formats::LevelSource;
use sim_core::Mutation;
use sim_core::level::Level;

use super::script::Step::{Dash, Skip, Swim, Wait};
use super::script::{Script, Step};

type Point = [i16; 2];

const SIZE: Point = [720, 405];
const LEFT: Point = [130, 200];
const MIDDLE: Point = [360, 200];
const AHEAD: Point = [700, 200];
/// A dash to the right, and time to see what comes of it.
const STRAIGHT: &[Step] = &[Wait(20), Dash(AHEAD, 70), Wait(230)];
const STILL: &[Step] = &[Wait(380)];

pub(super) struct Sketch {
    pub(super) script: Script,
    cell: Point,
    mass: u8,
    /// The `[[group]]` tables of its level.
    groups: String,
}

impl Sketch {
    fn new(cell: Point, steps: &'static [Step]) -> Self {
        Self { script: Script(steps), cell, mass: 30, groups: String::new() }
    }

    /// A carom to the right.
    fn shot(steps: &'static [Step]) -> Self {
        Self::new(LEFT, steps).cue([260, 200])
    }

    /// A carom off the top edge.
    fn bank(steps: &'static [Step]) -> Self {
        Self::new([90, 300], steps).cue([180, 210])
    }

    fn mass(self, mass: u8) -> Self {
        Self { mass, ..self }
    }

    fn group(mut self, keys: &str, at: &[Point]) -> Self {
        _ = write!(self.groups, "[[group]]\nat = {at:?}\n{}\n", keys.replace(", ", "\n"));
        self
    }

    fn cue(self, at: Point) -> Self {
        self.group("kind = 'avoid', sides = 6, radius = 22, speed = 0", &[at])
    }

    fn stars(self, at: &[Point]) -> Self {
        self.stars_of(26, 0, at)
    }

    /// Stars that come from the right.
    fn stars_of(self, radius: u8, speed: u8, at: &[Point]) -> Self {
        let keys = "kind = 'avoid', shape = 'star', sides = 5, direction = 180";
        self.group(&format!("{keys}, radius = {radius}, speed = {speed}"), at)
    }

    fn food(self, at: &[Point]) -> Self {
        self.group("kind = 'collect', radius = [10,14], speed = 0", at)
    }

    pub(super) fn level(&self) -> Option<Level> {
        let Self { cell, mass, groups, .. } = self;
        let text = format!(
            "format = 2\ngoal.endless = true\narena = {{ size = {SIZE:?}, settle = 2 }}\n\
             player = {{ at = {cell:?}, radius = 18, growth = 3, mass = {mass}, toll = 0.25 }}\n{groups}"
        );
        Some(Level::clone(&LevelSource::from_text("demo.toml", &text).load().ok()?.level))
    }
}

pub(super) fn of(mutation: Mutation) -> Sketch {
    use Mutation::*;
    const BANKED: &[Step] = &[Wait(20), Dash([390, 0], 70), Wait(420)];
    match mutation {
        Ballast => Sketch::shot(STRAIGHT).stars(&[[500, 152], [570, 248], [640, 152]]),
        Gong => Sketch::new([360, 240], &[Wait(20), Dash([360, 405], 70), Wait(200)]).stars(&[
            [170, 340],
            [550, 340],
            [230, 220],
            [490, 220],
            [360, 150],
        ]),
        Tide => Sketch::new(MIDDLE, &[Swim([350, 200], 330)]).food(&[
            [232, 200],
            [485, 190],
            [280, 95],
            [430, 305],
            [420, 85],
            [275, 320],
            [500, 280],
        ]),
        Baleen => Sketch::shot(STRAIGHT).mass(26).stars(&[[450, 200], [530, 200], [610, 200]]),
        Keel => Sketch::new(LEFT, STRAIGHT).mass(44).stars(&[[270, 165], [290, 240], [600, 165], [620, 240]]),
        Wake => Sketch::new(LEFT, STRAIGHT).stars(&[[230, 115], [270, 285], [600, 115], [620, 285]]),
        Piccolo => Sketch::new(LEFT, &[Dash(AHEAD, 50), Wait(110), Dash(AHEAD, 20), Wait(190)])
            .mass(20)
            .stars(&[[390, 110], [400, 295], [620, 100], [630, 300]]),
        GraceNote => Sketch::new([260, 230], STILL).stars_of(26, 200, &[[560, 168]]),
        Spit => Sketch::new(LEFT, STRAIGHT).stars(&[[560, 163], [560, 237], [600, 70], [600, 330]]),
        Mitosis => Sketch::new([260, 200], STILL).stars_of(26, 90, &[[560, 130], [680, 300]]),
        Glissando => Sketch::new([280, 230], &[Dash([280, 0], 50), Swim([120, 120], 100), Wait(230)])
            .stars_of(26, 170, &[[560, 270]])
            .stars(&[[650, 270]]),
        Trill => Sketch::new(LEFT, &[Wait(20), Dash(AHEAD, 60), Wait(34), Dash(AHEAD, 8), Wait(200)])
            .stars(&[[195, 62], [195, 338]]),
        Cushion => Sketch::bank(BANKED).stars(&[[560, 210], [480, 330], [330, 150]]),
        Cradle => Sketch::shot(STRAIGHT).stars(&[[420, 200], [560, 60], [640, 340]]),
        English => Sketch::shot(STRAIGHT).stars(&[[640, 305]]),
        Draw => Sketch::bank(BANKED).stars(&[[560, 210]]),
        Fracture => Sketch::shot(STRAIGHT).stars_of(34, 0, &[[430, 200]]).stars(&[[585, 72], [585, 328]]),
        Tether => Sketch::shot(&[Wait(20), Dash(AHEAD, 70), Wait(30), Swim([330, 200], 300)]).stars(&[
            [340, 85],
            [370, 315],
            [600, 200],
        ]),
        Sympathy => Sketch::shot(STRAIGHT).stars(&[[480, 200], [560, 60], [600, 340], [380, 340]]),
        Arpeggio => Sketch::new([60, 200], &[Wait(20), Swim([280, 200], 130), Dash(AHEAD, 50), Wait(190)])
            .food(&[[140, 200], [205, 200], [270, 200]])
            .stars(&[[630, 72], [650, 200], [630, 328]]),
        Downbeat => Sketch::new(LEFT, &[Wait(20), Dash(AHEAD, 99), Wait(200)]).stars(&[
            [310, 80],
            [310, 320],
            [420, 130],
            [420, 270],
        ]),
        Echo => Sketch::new(LEFT, &[Dash(AHEAD, 40), Wait(30), Swim([330, 330], 120), Wait(230)])
            .stars(&[[520, 200], [620, 200]]),
        TuningFork => Sketch::shot(STRAIGHT).stars_of(40, 0, &[[400, 95], [490, 305], [590, 95]]),
        Fermata => Sketch::new([260, 200], &[Wait(110), Dash([0, 200], 190), Wait(110)]).stars_of(
            26,
            170,
            &[[560, 90], [600, 200], [540, 320], [680, 270]],
        ),
        Sounding => Sketch::new([220, 200], STRAIGHT).stars(&[
            [320, 60],
            [320, 130],
            [320, 200],
            [320, 270],
            [320, 340],
        ]),
        Breach => Sketch::shot(STRAIGHT).stars(&[[520, 200], [540, 110], [540, 290], [620, 165], [620, 240]]),
        Snowfall => {
            Sketch::shot(&[Wait(20), Dash(AHEAD, 70), Wait(300)]).stars(&[[430, 200], [510, 200], [590, 200]])
        }
        Dredge => Sketch::new(LEFT, &[Wait(90), Dash(AHEAD, 70), Wait(190)]).stars(&[[600, 200]]),
        Shadow => {
            Sketch::new([300, 200], &[Wait(460)]).stars_of(26, 170, &[[480, 200], [590, 180], [680, 220]])
        }
        Upwelling => Sketch::shot(&[Wait(20), Dash(AHEAD, 70), Wait(20), Swim([90, 200], 320)])
            .stars(&[[290, 85], [300, 315]])
            .food(&[[450, 90], [470, 310], [400, 360], [390, 40]]),
        Nacre => Sketch::new([50, 200], &[Swim([400, 200], 190), Wait(240)])
            .group(
                "kind = 'collect', radius = 8, speed = 0",
                &[120, 165, 210, 255, 300, 345].map(|x| [x, 185]),
            )
            .group(
                "kind = 'collect', radius = 8, speed = 0",
                &[140, 185, 230, 275, 320, 365].map(|x| [x, 215]),
            )
            .mass(24)
            .stars_of(26, 90, &[[680, 200]]),
        Ink => Sketch::new([320, 200], &[Wait(320)]).stars_of(26, 170, &[[560, 200]]).stars(&[
            [140, 90],
            [130, 300],
            [350, 50],
            [500, 345],
        ]),
        Metronome => {
            Sketch::new([220, 200], &[Skip(370), Wait(290)]).stars(&[[520, 110], [600, 300], [660, 70]])
        }
        Remora => Sketch::new([320, 200], STILL).mass(40).stars_of(26, 170, &[[520, 200]]),
        Lullaby => Sketch::new([90, 200], &[Wait(30), Swim([330, 200], 130), Swim([560, 200], 220)])
            .food(&[[320, 200], [550, 200]])
            .stars_of(26, 40, &[[380, 90], [420, 310], [660, 90], [680, 310]]),
        Overtone => Sketch::bank(&[Wait(20), Dash([390, 0], 70), Wait(260)]).stars(&[[380, 300], [640, 60]]),
        _ => Sketch::shot(STRAIGHT).stars(&[[560, 200]]),
    }
}
