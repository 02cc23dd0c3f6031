//! Finds what would keep a level from being played. Whatever passes is safe to simulate.

mod crowds;
mod cycles;
mod findings;
mod goal;
mod groups;
mod life;
mod names;
mod problem;
mod reach;
mod rooms;
mod terrain;
#[cfg(test)]
mod tests;
mod versus;

use findings::Findings;
pub use problem::{Place, Problem, Severity};

use super::{Arena, Group, Level, Picture, Timing, Until};
use crate::limits::{
    MAX_ARENA_SIDE, MAX_CURRENTS, MAX_GROUPS, MAX_HEALTH, MAX_RADIUS, MAX_SECONDS, MAX_SPEED, MAX_WALLS,
    MIN_RADIUS,
};
use crate::{Rect, TICK_RATE};

impl Level {
    /// Every error that can be found without spawning the level or, if there is none, every warning.
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Findings { problems: self.errors(), place: Place::Level };
        if found.problems.is_empty() && self.rooms.is_empty() {
            if self.versus.is_none() {
                goal::warn(self, found.at(Place::Goal));
                terrain::warn_of_start_in_wall(self, found.at(Place::Player));
            }
            crowds::warn_of_overfilling(self, &mut found);
            crowds::warn_of_piles(self, &mut found);
        }
        found.problems
    }

    pub(crate) fn errors(&self) -> Vec<Problem> {
        let mut found = Findings::new(Place::Level);
        // Past these limits, the other checks would not be quick.
        if !self.has_few_enough_tables(&mut found) {
            return found.problems;
        }
        // Nothing is measured against an arena that is itself at fault.
        let arena = self.arena.check(found.at(Place::Arena)).then_some(&self.arena);
        self.check_player(arena, found.at(Place::Player));
        self.check_style(&mut found);
        groups::check_all(&self.groups, arena, &mut found);
        for (index, wall) in self.walls.iter().enumerate() {
            terrain::check_wall(wall, found.at(Place::Wall(index)));
        }
        terrain::check_currents(&self.currents, &mut found);
        names::check(self, &mut found);
        life::check_level(self, &mut found);
        cycles::check(self, &mut found);
        rooms::check(self, &mut found);
        versus::check(self, arena, &mut found);
        goal::check(self, found.at(Place::Goal));
        found.problems
    }

    fn has_few_enough_tables(&self, found: &mut Findings) -> bool {
        if self.groups.len() > MAX_GROUPS {
            let cause = format!("the level has more groups than the limit of {MAX_GROUPS}");
            found.at(Place::Group(MAX_GROUPS)).error("kind", cause, "use a list of places in `at`");
        }
        if self.currents.len() > MAX_CURRENTS {
            let cause = format!("the level has more currents than the limit of {MAX_CURRENTS}");
            found.at(Place::Current(MAX_CURRENTS)).error("velocity", cause, "remove some");
        }
        let mut parts = 0;
        let is_past_limit = |wall: &super::Wall| {
            parts += wall.parts.len().max(1);
            parts > MAX_WALLS
        };
        if let Some(index) = self.walls.iter().position(is_past_limit) {
            terrain::too_many_walls(found.at(Place::Wall(index)));
        }
        found.problems.is_empty()
    }

    fn check_player(&self, arena: Option<&Arena>, found: &mut Findings) {
        let player = &self.player;
        found.number("health", player.health as f32, 1.0..=MAX_HEALTH as f32);
        let sized = found.number("radius", player.radius, MIN_RADIUS..=MAX_RADIUS)
            & found.number("growth", player.growth, 1.0..=MAX_RADIUS);
        player.outgrow.inspect(|&share| _ = found.number("outgrow", share, 0.0..=life::MAX_SHARE));
        player.armor.inspect(|&radius| _ = found.number("armor", radius, MIN_RADIUS..=MAX_RADIUS));
        player.toll.inspect(|&share| _ = found.number("toll", share, 0.01..=1.0));
        player.mass.inspect(|&radius| _ = found.number("mass", radius, MIN_RADIUS..=MAX_RADIUS));
        let Some(arena) = arena else { return };
        let full = player.radius * player.growth;
        let most = MAX_RADIUS.min(arena.size.min_element() / 2.0);
        if sized && full > most {
            let cause =
                format!("the player grows to radius {full:.0}, and the limit in this arena is {most}");
            found.error("radius", cause, "lower `radius` or `growth`, or enlarge the arena");
        }
        if !Rect::sized(arena.size).contains(player.place(arena)) {
            let remedy = format!("put `at` between [0, 0] and {}", arena.size);
            found.error("at", "the player starts outside the arena", remedy);
        }
    }

    fn check_style(&self, found: &mut Findings) {
        found.at(Place::Level);
        for hint in &self.style.hints {
            if matches!(hint.until, Until::Seconds(seconds) if !(0.0..=MAX_SECONDS).contains(&seconds)) {
                found.error(
                    "hint",
                    "a hint's `until` is out of range",
                    format!("use 0 to {MAX_SECONDS} seconds"),
                );
            }
        }
        let is_whole = |image: &super::Image| {
            let pixels = u128::from(image.width) * u128::from(image.height);
            pixels > 0 && image.rgba.len() as u128 == 4 * pixels
        };
        for (index, group) in self.groups.iter().enumerate() {
            if matches!(group.picture, Some(Picture::Image(at)) if !self.style.images.get(at).is_some_and(is_whole))
            {
                let remedy = "add it to the level's images, with four bytes a pixel";
                found.at(Place::Group(index)).error("sprite", "the sprite's picture is missing", remedy);
            }
        }
    }
}

impl Arena {
    /// The errors of the arena alone.
    pub(crate) fn errors(&self) -> Vec<Problem> {
        let mut found = Findings::new(Place::Arena);
        self.check(&mut found);
        found.problems
    }

    /// Whether its size is sound.
    fn check(&self, found: &mut Findings) -> bool {
        found.number("settle", self.settle, 0.0..=TICK_RATE as f32);
        found.point("gravity", self.gravity, -MAX_SPEED..=MAX_SPEED);
        found.point("size", self.size, 2.0 * MIN_RADIUS..=MAX_ARENA_SIDE)
    }
}

impl super::Wall {
    /// The errors of this wall alone, as the wall with `index`, after walls of `earlier_parts` in all.
    pub(crate) fn errors(&self, index: usize, earlier_parts: usize) -> Vec<Problem> {
        let mut found = Findings::new(Place::Wall(index));
        if earlier_parts + self.parts.len() > MAX_WALLS {
            terrain::too_many_walls(&mut found);
        } else if self.timing != Timing::default() {
            found.error("arrive", "only a world makes walls come and go", "put the wall in a level");
        } else {
            terrain::check_wall(self, &mut found);
        }
        found.problems
    }
}

impl Group {
    /// The errors of this group alone, as the group with `index` in `arena`.
    pub(crate) fn errors(&self, index: usize, arena: &Arena) -> Vec<Problem> {
        let mut found = Findings::new(Place::Group(index));
        if let Some(key) = self.key_of_life() {
            found.error(key, format!("`{key}` is carried out only by a world"), "put the group in a level");
        } else if groups::check(self, Some(arena), &mut found) {
            groups::Totals::default().add(self, arena, &mut found);
        }
        found.problems
    }
}
