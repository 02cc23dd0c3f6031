//! The rooms of a run, each of which is a level within the level.

use sim_core::level::{Reward, Room, Severity};

use super::{Builder, overlay};
use crate::level::{
    origins::Origins,
    report::Log,
    table::Spans,
    tables::{LevelTable, PlayerTable, RoomTable},
};

impl Builder<'_> {
    /// A room with no `step` follows the one before it.
    pub(super) fn room(&mut self, table: RoomTable, earlier: &[Room]) -> (Room, Origins) {
        table.spans.require(&["level"], "this room has no `level`", "add a [room.level] table", self.log);
        let step = table.step.unwrap_or(earlier.last().map_or(1, |room| room.step.saturating_add(1)));
        let name = table.name.unwrap_or_else(|| format!("room-{}", earlier.len() + 1));
        let (level, origins) = table.level.map(|file| self.level_within(*file.0, &name)).unwrap_or_default();
        let mut room = Room::new(&name, step, level.into());
        room.reward = table.reward.unwrap_or(Reward::Pearls);
        overlay!(room, table, price);
        (room, origins)
    }
}

/// Warns of what a run is given that belongs to its rooms, and the other way round.
pub(super) fn warn_of_idle_keys(file: &LevelTable, log: &mut Log) {
    let mut warn = |spans: &Spans, key: &str, (place, remedy): (&str, &str)| {
        if let Some(span) = spans.get(key) {
            log.add(Severity::Warning, span, &format!("`{key}` has no effect {place}"), remedy);
        }
    };
    if file.spans.get("room").is_none() {
        return warn(&file.spans, "offers", ("without rooms", "add some, or remove this"));
    }
    let of_rooms = ("on a level of rooms", "move it into each room's `level`");
    ["arena", "goal", "hint"].iter().for_each(|key| warn(&file.spans, key, of_rooms));
    if let Some(player) = &file.player {
        let keys = PlayerTable::KEYS.iter().filter(|key| !["mass", "mutations"].contains(key));
        keys.for_each(|key| warn(&player.spans, key, of_rooms));
    }
    let of_run = ("in a room", "move it to the level that has the rooms");
    for room in file.with_rooms().skip(1) {
        warn(&room.spans, "offers", of_run);
        room.player.iter().for_each(|player| warn(&player.spans, "mutations", of_run));
    }
}
