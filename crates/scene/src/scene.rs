//! One run's picture and sound.

use audio_api::{Cue, Mix, Scale};
use glam::{FloatExt, Vec2};
use render_api::Frame;
use sim_core::limits::MAX_PLAYERS;
use sim_core::{Rect, Steer, TICK_SECONDS, World};

use crate::armor::Armor;
use crate::camera::Camera;
use crate::cues::{self, Ear};
use crate::dice::Dice;
use crate::drawing::Drawing;
use crate::effects::{Effects, Impact};
use crate::fight::Fight;
use crate::hud::{self, Danger, Hints, Memory};
use crate::octave::Octave;
use crate::organs::{self, Triggers};
use crate::overview::Overview;
use crate::play::{self, Fates, Swimmer, Walls};
use crate::sprite_cache::SpriteCache;
use crate::{Art, Colors, Controls, Look, sea};

/// The picture and sound of one run. Make a new one with each [`World`], and pass it no other.
#[derive(Clone, Debug)]
pub struct Scene {
    art: Art,
    colors: Colors,
    cache: SpriteCache,
    walls: Walls,
    /// Lays out the sea bed and its life, differently for each level.
    dice: Dice,
    camera: Camera,
    overview: Overview,
    fates: Fates,
    swimmers: [Swimmer; MAX_PLAYERS],
    effects: Effects,
    triggers: Triggers,
    octave: Option<Octave>,
    impact: Impact,
    hints: Hints,
    danger: Danger,
    fight: Option<Fight>,
    armor: Armor,
    ear: Ear,
    /// Real seconds so far.
    seconds: f64,
    /// Once the run is over, the effects' clock as real time would have it, so that they play out without ticks.
    afterwards: Option<f32>,
}

impl Scene {
    /// A scene for a world as it stands, in the game's own [`Tuning`](audio_api::Tuning): a radius keeps its note
    /// whatever else is in the level.
    pub fn tuned(art: &Art, world: &World) -> Self {
        Self::with_ear(art, world, Ear::tuned())
    }

    /// Like [`Scene::tuned`], with notes from a `scale` of your own, which the level's radii widen.
    pub fn new(art: &Art, world: &World, scale: Scale) -> Self {
        Self::with_ear(art, world, Ear::scaled(world, scale))
    }

    fn with_ear(art: &Art, world: &World, ear: Ear) -> Self {
        let level = world.level();
        let colors = Colors::of(level.style.palette);
        let camera = Camera::new(world);
        Self {
            art: art.clone(),
            cache: SpriteCache::new(art, world, &colors),
            walls: Walls::new(world),
            dice: level.name.bytes().fold(Dice::new(0), |dice, byte| dice.of(byte.into())),
            overview: Overview::new(world, camera.sight()),
            fates: Fates::default(),
            swimmers: std::array::from_fn(|seat| Swimmer::new(world.players().get(seat))),
            effects: Effects::default(),
            triggers: Triggers::new(),
            octave: Octave::find(world),
            impact: Impact::default(),
            hints: Hints::default(),
            danger: Danger::new(),
            fight: Fight::find(world),
            armor: Armor::new(world),
            seconds: 0.0,
            afterwards: None,
            colors,
            camera,
            ear,
        }
    }

    /// Takes in the tick that has just run, and adds its sounds to `cues`. Call it after every tick.
    pub fn observe(&mut self, world: &World, cues: &mut Vec<Cue>) {
        if world.room_ticks() == 1 && world.descent().is_some_and(|descent| descent.rooms().len() > 1) {
            *self = Self::with_ear(&self.art, world, self.ear.moved_on());
        }
        self.camera.follow(world);
        let sight = self.camera.sight();
        let clock = self.clock(world, 0.0);
        self.armor.observe(world, clock);
        let armor = &self.armor;
        self.fight = Fight::after(self.fight, world, clock);
        self.walls.observe(world, clock);
        self.overview.observe(world, sight);
        for (swimmer, player) in self.swimmers.iter_mut().zip(world.players()) {
            swimmer.observe(world, player, clock);
        }
        self.effects.observe(world, sight, armor, clock);
        self.triggers.observe(world, sight, clock);
        self.impact.observe(world);
        self.fates.observe(world, clock);
        self.hints.observe(world, clock);
        self.danger.observe(world, sight, clock);
        self.ear.listen(world, sight, self.fight.as_ref(), armor, cues);
        // No ticks come while a choice is made.
        if world.is_over() || world.descent().is_some_and(|descent| descent.choice().is_some()) {
            self.afterwards.get_or_insert(clock);
        }
    }

    /// Lets real time pass. Call it once a frame, also during a hit-stop.
    pub fn advance(&mut self, seconds: f32) {
        if seconds.is_finite() && seconds > 0.0 {
            self.seconds += f64::from(seconds);
            self.afterwards = self.afterwards.map(|clock| clock + seconds);
            self.impact.advance(seconds);
        }
    }

    /// Whether a blow is being held on screen. Run no ticks while it is.
    pub fn hit_stop(&self) -> bool {
        self.impact.is_held()
    }

    /// Fills a cleared frame of any size, drawing the world as it was `lag` (0 to 1) of a tick ago.
    pub fn draw(&self, world: &World, lag: f32, look: &Look, controls: &Controls, frame: &mut Frame) {
        self.draw_race((world, None), lag, look, controls, frame);
    }

    /// Not offered: [`draw`](Self::draw), with the ghost of another run as that stands at the same tick, or at its end.
    #[doc(hidden)]
    pub fn draw_race(
        &self,
        (world, ghost): (&World, Option<&World>),
        lag: f32,
        look: &Look,
        controls: &Controls,
        frame: &mut Frame,
    ) {
        let lag = if lag.is_nan() || self.hit_stop() { 0.0 } else { lag.saturate() };
        let mut view = self.camera.view(frame.size, lag);
        if !look.reduced_motion && look.shake > 0.0 {
            view.origin += self.impact.shake() * look.shake.min(1.0) * view.zoom;
        }
        // Real time counts too, so that the drop plays out while a run waits for its player to move.
        let since_drop = self.octave.map(|_| self.clock(world, lag).max(self.seconds as f32));
        let fall = self.octave.zip(since_drop).and_then(|(octave, seconds)| octave.at(seconds));
        let colors = fall.map_or(self.colors, |fall| fall.tint(self.colors));
        let steady = view;
        if let Some((fall, player)) = fall.zip(world.player()).filter(|_| !look.reduced_motion) {
            view = fall.zoom(view, player.at() - player.step() * lag);
        }
        frame.atlas.adopt(&self.cache.atlas);
        let drawing = &mut Drawing {
            art: &self.art,
            cache: &self.cache,
            fates: &self.fates,
            colors: if look.high_contrast { colors.high_contrast() } else { colors },
            seat: 0,
            visible: view.visible(),
            seconds: if look.reduced_motion { 0.0 } else { self.seconds as f32 },
            clock: self.clock(world, lag),
            frame,
            world,
            look,
            view,
            lag,
        };
        sea::draw(drawing, self.dice);
        fall.inspect(|fall| fall.draw(drawing));
        play::draw_ground(drawing, &self.walls);
        organs::draw_marks(drawing);
        self.triggers.draw(drawing);
        self.effects.draw_beneath(drawing);
        if let Some(ghost) = ghost {
            play::draw_ghosts(drawing, ghost, ghost.ticks() == world.ticks());
        }
        self.draw_play(drawing, controls.steer);
        // The HUD takes its size from the view.
        drawing.view = steady;
        drawing.visible = steady.visible();
        if look.hud && world.player().is_some() {
            let Self { overview, effects, hints, danger, triggers, .. } = self;
            let fight = self.fight.as_ref();
            let tune = &self.ear.tune;
            let memory =
                Memory { overview, effects, hints, danger, fight, triggers, tune, since_drop, ghost };
            hud::draw(drawing, memory, controls);
        }
        if let Some(stats) = &look.debug {
            hud::draw_debug(drawing, stats, &self.effects);
        }
    }

    /// The players and the bodies. `steer` is the first player's.
    fn draw_play(&self, drawing: &mut Drawing, steer: Steer) {
        let moments = &self.effects.moments_of;
        let first = drawing.world.player().map(|player| player.seat());
        drawing.each_player(|drawing, player| {
            let swimmer = &self.swimmers[player.seat()];
            swimmer.draw_wake(drawing);
            swimmer.draw_beneath(drawing, &moments[player.seat()], &self.triggers);
        });
        play::draw_bodies(drawing, &self.overview);
        drawing.each_player(|drawing, player| {
            play::draw_aim(drawing, player, if Some(player.seat()) == first { steer } else { Steer::None });
        });
        self.effects.draw_above(drawing);
        drawing.each_player(|drawing, player| {
            play::draw_spore(drawing, player);
            self.swimmers[player.seat()].draw_above(drawing, &moments[player.seat()]);
        });
    }

    /// Not offered: shows at least this part of the world, whatever the player does, until the next room.
    /// Where crowds have `most` bodies in sight or more, fewer and larger ones stand for them.
    #[doc(hidden)]
    pub fn hold_view(&mut self, world: &World, shown: Rect, most: Option<u32>) {
        self.overview.most_in_sight = most;
        if self.camera.fixed.replace(shown) != Some(shown) {
            self.overview.take(world, shown);
        }
    }

    /// The point of the world under a pixel of a frame of this size. Shake does not move it.
    pub fn to_world(&self, pixel: Vec2, frame_size: [u32; 2]) -> Vec2 {
        self.camera.view(frame_size, 0.0).point(pixel)
    }

    /// The pixel of a frame of this size that shows a point of the world.
    pub fn to_pixel(&self, point: Vec2, frame_size: [u32; 2]) -> Vec2 {
        self.camera.view(frame_size, 0.0).pixel(point)
    }

    /// The mood, timbre and intensity of the music, at full volumes. In a level with no music, `music` is 0.
    ///
    /// A run of rooms, or one with mutations, has a song of its own in it. Once the run is over its tune comes to
    /// the front, and loops for as long as this mix is played.
    pub fn mix(&self, world: &World) -> Mix {
        cues::mix(world, self.fight.as_ref(), &self.ear)
    }

    /// Not offered: takes up the melody of a run that began before this scene, from the radii of its bites.
    #[doc(hidden)]
    pub fn recall(&mut self, bites: &[f32]) {
        bites.iter().for_each(|&radius| self.ear.add_bite(radius));
    }

    /// The colours of the level's palette.
    pub fn colors(&self) -> &Colors {
        &self.colors
    }

    fn clock(&self, world: &World, lag: f32) -> f32 {
        ((world.room_ticks() as f32 - lag) * TICK_SECONDS).max(self.afterwards.unwrap_or(0.0))
    }
}
