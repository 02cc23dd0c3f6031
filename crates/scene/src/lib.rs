//! How a run of Plinkton looks and sounds: a [`World`] and its events in, a [`Frame`] and [`Cue`]s out.

mod art;
mod palette;
mod settings;

pub use art::{Art, ArtError};
use audio_api::{Cue, Mix, Scale, Sound, Timbre};
use glam::Vec2;
pub use palette::Colors;
use render_api::{Frame, LayerId, Sprite};
pub use settings::{Controls, Look, Stats};
use sim_core::level::{Kind, Layer, VIEW};
use sim_core::{EventKind, World};

/// The picture and sound of one run. Make a new one with each [`World`].
#[derive(Clone, Debug)]
pub struct Scene {
    art: Art,
    scale: Scale,
    colors: Colors,
    seconds: f32,
}

impl Scene {
    /// A scene for a world as it stands. `scale` is that of the whole game; the level's own radii widen it.
    pub fn new(art: &Art, world: &World, scale: Scale) -> Self {
        Self { art: art.clone(), scale, colors: Colors::of(world.level().style.palette), seconds: 0.0 }
    }

    /// Takes in the tick that has just run, and adds its sounds to `cues`. Call it after every tick.
    pub fn observe(&mut self, world: &World, cues: &mut Vec<Cue>) {
        for event in world.events().iter().filter(|event| event.kind == EventKind::Collect) {
            cues.push(Cue::new(Sound::Eat(Timbre::Bell)).note(self.scale.note(event.radius)));
        }
    }

    /// Lets real time pass. Call it once a frame, also during a hit-stop.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// Whether a blow is being held on screen. Run no ticks while it is.
    pub fn hit_stop(&self) -> bool {
        false
    }

    /// Fills a cleared frame of any size, drawing the world as it was `lag` (0 to 1) of a tick ago.
    pub fn draw(&self, world: &World, lag: f32, _look: &Look, _controls: &Controls, frame: &mut Frame) {
        frame.atlas.adopt(self.art.atlas());
        frame.backdrop = self.colors.backdrop(self.seconds);
        let zoom = (Vec2::from(frame.size.map(|side| side as f32)) / VIEW).min_element();
        for body in world.obstacles().layer(Layer::Play) {
            let color = if body.kind == Kind::Avoid { self.colors.threat[0] } else { self.colors.food[0] };
            let disc = Sprite::circle(body.at - body.step * lag, body.radius);
            frame.push(LayerId::Play, disc.fill(color).scaled(zoom));
        }
        if let Some(player) = world.player() {
            frame.push(LayerId::Play, Sprite::circle(player.at(), player.radius()).scaled(zoom));
        }
    }

    /// The point of the world under a pixel of a frame of this size. Shake does not move it.
    pub fn to_world(&self, pixel: Vec2, frame_size: [u32; 2]) -> Vec2 {
        pixel / (Vec2::from(frame_size.map(|side| side as f32)) / VIEW).min_element()
    }

    /// The mood, timbre and intensity of the music, at full volumes.
    pub fn mix(&self, _world: &World) -> Mix {
        Mix::default()
    }
}
