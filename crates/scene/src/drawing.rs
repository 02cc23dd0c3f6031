//! What every part of the picture draws with.

use glam::{FloatExt, Vec2};
use render_api::{Color, Frame, LayerId, Sprite};
use sim_core::{Player, Rect, World};

use crate::camera::View;
use crate::palette::bloom;
use crate::play::Fates;
use crate::sprite_cache::SpriteCache;
use crate::{Art, Colors, Look, seat_color};

/// One frame being drawn.
pub(crate) struct Drawing<'a> {
    pub(crate) frame: &'a mut Frame,
    pub(crate) art: &'a Art,
    pub(crate) cache: &'a SpriteCache,
    pub(crate) fates: &'a Fates,
    pub(crate) world: &'a World,
    pub(crate) look: &'a Look,
    pub(crate) colors: Colors,
    /// Whose player is being drawn. `colors.player` is theirs.
    pub(crate) seat: usize,
    pub(crate) view: View,
    /// The part of the world that the frame shows.
    pub(crate) visible: Rect,
    /// The share of a tick to draw back by.
    pub(crate) lag: f32,
    /// The clock of whatever moves only for show. Reduced motion stops it.
    pub(crate) seconds: f32,
    /// The clock of the effects: seconds of play.
    pub(crate) clock: f32,
}

impl Drawing<'_> {
    /// Draws in the colour of a seat, or with none as it was.
    pub(crate) fn as_seat<T>(&mut self, seat: Option<usize>, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.seat, self.colors.player);
        if let Some(seat) = seat {
            self.seat = seat;
            self.colors.player = seat_color(seat);
        }
        let drawn = draw(self);
        (self.seat, self.colors.player) = before;
        drawn
    }

    /// Draws each player who is there, in their own colour.
    pub(crate) fn each_player(&mut self, mut draw: impl FnMut(&mut Self, &Player)) {
        for player in self.world.present_players() {
            self.as_seat(Some(player.seat()), |drawing| draw(drawing, player));
        }
    }

    /// Where a player is to be drawn.
    pub(crate) fn place_of(&self, player: &Player) -> Vec2 {
        player.at() - player.step() * self.lag
    }

    /// Adds a sprite in world units to the play layer.
    #[inline]
    pub(crate) fn put(&mut self, sprite: Sprite) {
        self.frame.play.sprites.push(self.view.place(sprite));
    }

    /// Adds a sprite in world units to the background, over the scenery.
    pub(crate) fn put_behind(&mut self, sprite: Sprite) {
        self.frame.push(LayerId::Background, self.view.place(sprite));
    }

    /// Lights the water round a point. The background's low resolution makes so wide a glow cheap.
    pub(crate) fn illuminate(&mut self, at: Vec2, radius: f32, color: Color, strength: f32) {
        if !self.look.high_contrast {
            self.put_behind(haze(at, radius, bloom(color, strength)));
        }
    }

    /// Adds a convex polygon in world units to the play layer, dressed by `dress`.
    pub(crate) fn put_polygon(&mut self, corners: &[Vec2], dress: impl FnOnce(Sprite) -> Sprite) {
        let centre = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let outline = self.frame.outlines.add(corners.iter().map(|&corner| corner - centre));
        self.put(dress(Sprite::outline(centre, outline, 1.0)));
    }

    /// Whether any of a circle may be in the frame.
    #[inline]
    pub(crate) fn shows(&self, at: Vec2, radius: f32) -> bool {
        self.visible.grown(radius).contains(at)
    }

    /// The width of a line that must stay plain to see in a small window and in high contrast.
    pub(crate) fn stroke(&self, width: f32) -> f32 {
        width.max(1.1 / self.view.zoom) * if self.look.high_contrast { 1.5 } else { 1.0 }
    }

    /// Falls from 1 to 0 over the `seconds` after a moment of play.
    pub(crate) fn after(&self, moment: f32, seconds: f32) -> f32 {
        1.0 - ((self.clock - moment) / seconds).saturate()
    }

    /// The same, eased, for a bounce that reduced motion leaves out.
    pub(crate) fn pop(&self, moment: f32, seconds: f32) -> f32 {
        if self.look.reduced_motion { 0.0 } else { self.after(moment, seconds).powi(2) }
    }

    /// Goes between 0 and 1, `hertz` times a second. Nothing may flash faster than 3 Hz.
    pub(crate) fn pulse(&self, hertz: f32, phase: f32) -> f32 {
        debug_assert!(hertz < 3.0);
        0.5 + 0.5 * (self.seconds * hertz * std::f32::consts::TAU + phase).cos()
    }
}

/// A disc that fades to nothing at its edge.
pub(crate) fn haze(at: Vec2, radius: f32, color: Color) -> Sprite {
    Sprite::circle(at, radius).gradient(color, Color::CLEAR)
}

/// A sprite as if seen through so much (0 to 1) of this water. What it hides stays hidden.
pub(crate) fn sunk(mut sprite: Sprite, water: Color, depth: f32) -> Sprite {
    for bytes in [&mut sprite.core, &mut sprite.fill, &mut sprite.rim, &mut sprite.glow] {
        let color = Color::from_bytes(*bytes);
        *bytes = color.mix(water.fade(color.a), depth).to_bytes();
    }
    sprite
}

/// The two strokes of an arrowhead whose tip is at `tip`.
pub(crate) fn chevron(tip: Vec2, direction: Vec2, size: f32, width: f32) -> [Sprite; 2] {
    [-1.0, 1.0].map(|side| Sprite::line(tip, tip + (direction.perp() * side - direction * 0.9) * size, width))
}

/// A ring of `count` equal dashes that cover half of it, the first of them centred on `angle`.
pub(crate) fn dashes(
    at: Vec2,
    radius: f32,
    width: f32,
    count: u32,
    angle: f32,
) -> impl Iterator<Item = Sprite> {
    let step = std::f32::consts::TAU / count as f32;
    let dash = Sprite::arc(at, radius, width, 0.5 / count as f32);
    (0..count).map(move |index| dash.angle(angle + step * (index as f32 - 0.25)))
}

/// Rises quickly from 0, and settles at 1.
pub(crate) fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.saturate()).powi(3)
}
