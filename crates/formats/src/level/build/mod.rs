//! From the tables of a file to a [`Level`]: defaults filled in, and shorthand written out.

mod goal;
mod groups;
mod rooms;
mod terrain;

use sim_core::{
    level::{Arena, Hint, Level, PLAYER_NAME, Until, Versus},
    limits::{MAX_GROUPS, MAX_OBSTACLES, MAX_ROOMS, MAX_VERTICES, MAX_WALLS},
};

use super::{
    hint,
    images::Gallery,
    life,
    origins::Origins,
    report::Log,
    shorthand::OrBare,
    tables::{HintTable, LevelTable},
};
use crate::text::spells;

const HINT_SECONDS: f32 = 5.0;
/// Corners and names that the copies of walls may add up to: room for the most walls that a level can have.
const MAX_COPIED: usize = MAX_WALLS * (MAX_VERTICES + 16);

/// Sets each field of `target` for which `table` has a value of the same name.
macro_rules! overlay {
    ($target:expr, $table:expr, $($key:ident),*) => {
        $(if let Some(value) = $table.$key {
            $target.$key = value.into();
        })*
    };
}

use overlay;

pub(super) struct Builder<'a> {
    log: &'a mut Log,
    gallery: Gallery<'a>,
    arena: Arena,
    // A few bytes of shorthand can ask for billions of anything, so what it makes is rationed.
    places_left: u64,
    copies_left: usize,
}

impl<'a> Builder<'a> {
    pub(super) fn new(log: &'a mut Log, gallery: Gallery<'a>) -> Self {
        Self {
            log,
            gallery,
            arena: Arena::default(),
            places_left: MAX_OBSTACLES as u64,
            copies_left: MAX_COPIED,
        }
    }

    pub(super) fn level(mut self, file: LevelTable, default_name: &str) -> (Level, Origins) {
        rooms::warn_of_idle_keys(&file, self.log);
        self.level_within(file, default_name)
    }

    /// A room shares the rations and the pictures of the level that it is in.
    fn level_within(&mut self, file: LevelTable, default_name: &str) -> (Level, Origins) {
        self.arena = Arena::default();
        let mut level = Level::default();
        let mut origins = Origins { level: file.spans, ..Origins::default() };
        level.name =
            file.name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| default_name.to_owned());
        overlay!(level, file, seed);
        overlay!(level.style, file, palette, timbre, par, author, description);
        level.style.is_silent = file.music == Some(false);
        level.style.hints =
            file.hint.into_iter().flatten().filter_map(|OrBare(hint)| self.hint(hint)).collect();

        let arena = file.arena.unwrap_or_default();
        overlay!(self.arena, arena, settle, gravity);
        self.arena.size = arena.size.map_or(self.arena.size, |size| size.0);
        if let Some(OrBare(edges)) = arena.edges {
            self.arena.edges =
                [edges.x.unwrap_or(self.arena.edges[0]), edges.y.unwrap_or(self.arena.edges[1])];
        }
        level.arena = self.arena;
        origins.arena = arena.spans;

        let player = file.player.unwrap_or_default();
        overlay!(level.player, player, at, radius, health, growth, outgrow, armor, toll, mass);
        overlay!(level, player, mutations);
        origins.player = player.spans;

        // One past a limit is enough for the level's own check to refuse it.
        let mut uncounted = Vec::new();
        for (index, table) in file.group.into_iter().flatten().take(MAX_GROUPS + 1).enumerate() {
            uncounted.extend(
                (table.times.is_none() && (table.on.is_some() || table.left_by.is_some())).then_some(index),
            );
            origins.groups.push(table.spans.clone());
            level.groups.push(self.group(table));
        }
        life::count_waves(&mut level.groups, uncounted);
        for (index, table) in file.wall.into_iter().flatten().take(MAX_WALLS + 1).enumerate() {
            let spans = table.spans.clone();
            level.walls.extend(self.walls(table));
            origins.walls.resize(level.walls.len(), spans);
            origins.wall_tables.resize(level.walls.len(), index);
        }
        for table in file.current.into_iter().flatten() {
            origins.currents.push(table.spans.clone());
            level.currents.push(self.current(table));
        }

        let table = file.goal.unwrap_or_default();
        origins.goal = table.spans.clone();
        level.goal = goal::goal(table, &level.groups);
        level.offers = file.offers;
        if let Some(table) = file.versus {
            let versus = level.versus.insert(Versus::new(table.game.unwrap_or_default(), &level.arena));
            overlay!(versus, table, starts, pearls, pockets, goals, time);
            origins.versus = table.spans;
        }
        for table in file.room.into_iter().flatten().take(MAX_ROOMS + 1) {
            origins.rooms.push(table.spans.clone());
            let (room, within) = self.room(table, &level.rooms);
            level.rooms.push(room);
            origins.within_rooms.push(within);
        }
        level.style.images = self.gallery.images();
        (level, origins)
    }

    fn hint(&mut self, table: HintTable) -> Option<Hint> {
        if table.text.is_none() {
            table.spans.require(&["text"], "this hint has no `text`", "add text = \"…\"", self.log);
        }
        let text = hint::with_placeholders(&table.text?, table.spans.of("text"), self.log);
        let mut hint = Hint::new(text, table.until.unwrap_or(Until::Seconds(HINT_SECONDS)));
        hint.after = table.after;
        Some(hint)
    }
}

fn ignore_list(names: Option<Vec<String>>) -> Vec<String> {
    let keyword = |name: String| if spells(&name, PLAYER_NAME) { PLAYER_NAME.to_owned() } else { name };
    names.into_iter().flatten().map(keyword).collect()
}
