//! A level being played and watched.

use std::sync::LazyLock;

use audio_api::{Cue, Scale};
use plinkton_formats::LevelSource;
use plinkton_scene::{Art, Controls, Look, Scene};
use render_api::{Backend, Frame, Picture, Shape, Sprite, Vec2};
use sim_core::{Command, EventKind, Input, Setup, Steer, TICK_SECONDS, Turn, World};

/// At this size a pixel is a unit of the world.
pub(crate) const TRUE_SIZE: [u32; 2] = [1600, 900];
/// Food far from everything, which keeps a level from being won.
pub(crate) const SPARE_FOOD: &str = "{ kind = 'collect', at = [60, 840], radius = 12, speed = 0 }";

static ART: LazyLock<Art> = LazyLock::new(|| Art::new().unwrap());

#[derive(Clone)]
pub(crate) struct Fixture {
    pub(crate) world: World,
    pub(crate) scene: Scene,
    pub(crate) look: Look,
    pub(crate) input: Input,
    pub(crate) cues: Vec<Cue>,
}

impl Fixture {
    /// A level from its TOML, less the `format` line.
    pub(crate) fn new(level: &str) -> Self {
        Self::start(&LevelSource::from_text("test", &format!("format = 1\n{level}")), true)
    }

    /// A level with these top-level keys, these groups and the spare food.
    pub(crate) fn with(keys: &str, groups: &str) -> Self {
        Self::new(&format!("{keys}\ngroup = [{SPARE_FOOD}, {groups}]"))
    }

    /// The same in level format 2, and in the game's own tuning.
    pub(crate) fn tuned(keys: &str, groups: &str) -> Self {
        Self::whole(&format!("{keys}\ngroup = [{SPARE_FOOD}, {groups}]"))
    }

    /// A level in format 2 from its TOML, less the `format` line.
    pub(crate) fn whole(level: &str) -> Self {
        let text = format!("format = 2\n{level}");
        let run = Self::start(&LevelSource::from_text("test", &text), true);
        Self { scene: Scene::tuned(&ART, &run.world), ..run }
    }

    /// With a font of this test's own, for counting allocations. Other tests' texts push a shared font's cache round.
    pub(crate) fn alone(self) -> Self {
        thread_local!(static OWN: Art = Art::new().unwrap());
        Self { scene: OWN.with(|art| Scene::tuned(art, &self.world)), ..self }
    }

    /// Whether the interface has a text that starts so.
    pub(crate) fn says(&self, start: &str) -> bool {
        self.frame(TRUE_SIZE).texts().any(|text| text.string.starts_with(start))
    }

    pub(crate) fn start(source: &LevelSource, has_player: bool) -> Self {
        let mut setup = Setup::new(1);
        setup.player = has_player;
        let level = source.load().unwrap_or_else(|report| panic!("{report}")).level;
        let world = World::new(level, setup).unwrap();
        let scene = Scene::new(&ART, &world, Scale::new(8.0, 76.0));
        Self { world, scene, look: Look::default(), input: Input::default(), cues: Vec::new() }
    }

    pub(crate) fn steer(&mut self, push: Vec2) -> &mut Self {
        self.input.steer = Steer::along(push);
        self
    }

    pub(crate) fn ticks(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.scene.advance(TICK_SECONDS);
            self.world.tick(self.input);
            self.scene.observe(&self.world, &mut self.cues);
        }
        self
    }

    /// Runs one tick with a command.
    pub(crate) fn command(&mut self, command: Command) -> &mut Self {
        let mut turn = Turn::from(self.input);
        turn.command = Some(command);
        self.world.play(turn);
        self.scene.observe(&self.world, &mut self.cues);
        self
    }

    /// Plays up to and including the tick in which this happens.
    pub(crate) fn until(&mut self, kind: EventKind) -> &mut Self {
        let happens = |run: &mut Self| run.ticks(1).world.events().iter().any(|event| event.kind == kind);
        assert!((0..2400).any(|_| happens(self)), "no {kind:?} in 20 seconds");
        self
    }

    /// Presses the dash button, and lets go.
    pub(crate) fn dash(&mut self) -> &mut Self {
        self.input.dash = true;
        self.ticks(1).input.dash = false;
        self
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        frame.clear();
        self.scene.draw(&self.world, 0.0, &self.look, &Controls::steering(self.input.steer), frame);
    }

    pub(crate) fn frame(&self, size: [u32; 2]) -> Frame {
        let mut frame = Frame::new(size);
        self.draw(&mut frame);
        frame
    }

    pub(crate) fn player_at(&self) -> Vec2 {
        self.world.player().unwrap().at()
    }
}

pub(crate) fn paint(frame: &Frame) -> Picture {
    render_cpu::CpuBackend::new().offscreen().unwrap().capture(frame).unwrap()
}

/// The letters of the interface.
pub(crate) fn glyphs(frame: &Frame) -> Vec<Sprite> {
    frame
        .interface
        .sprites
        .iter()
        .filter(|sprite| matches!(sprite.shape(), Shape::Image(_)))
        .copied()
        .collect()
}

/// The brightness of a pixel with its colour taken out, from 0 to 255.
pub(crate) fn grey(picture: &Picture, at: Vec2) -> f32 {
    let [r, g, b, _] = picture.pixel(at.x as u32, at.y as u32).map(f32::from);
    0.3 * r + 0.59 * g + 0.11 * b
}

/// The middle of each pixel in a square.
pub(crate) fn square(centre: Vec2, half: i32) -> impl Iterator<Item = Vec2> {
    let row = move |y| (-half..half).map(move |x| centre.floor() + Vec2::new(x as f32, y as f32) + 0.5);
    (-half..half).flat_map(row)
}
