//! The rooms of a run, each of which is a level within the level.

use sim_core::level::{Level, Reward, Room};

use super::{Builder, overlay};
use crate::level::tables::RoomTable;

impl Builder<'_> {
    /// A room with no `step` follows the one before it.
    pub(super) fn room(&mut self, table: RoomTable, earlier: &[Room]) -> Room {
        table.spans.require(&["level"], "this room has no `level`", "add a [room.level] table", self.log);
        let step = table.step.unwrap_or(earlier.last().map_or(1, |room| room.step.saturating_add(1)));
        let name = table.name.unwrap_or_else(|| format!("room-{}", earlier.len() + 1));
        let level = table.level.map_or_else(Level::default, |file| {
            let errors = self.log.errors();
            let (level, origins) = self.level_within(*file.0, &name);
            if self.log.errors() == errors && level.rooms.is_empty() {
                level.problems().iter().for_each(|problem| origins.log(problem, self.log));
            }
            level
        });
        let mut room = Room::new(&name, step, level.into());
        room.reward = table.reward.unwrap_or(Reward::Pearls);
        overlay!(room, table, price);
        room
    }
}
