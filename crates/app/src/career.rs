//! Which levels are open, and which comes next.

use plinkton_campaign::{Stage, stages};
use plinkton_formats::{Medals, Progress};

/// Levels that are open beyond the furthest one finished, so that no single level walls anybody in. Bosses are not
/// counted, so they close nothing that a save from before them had open.
const OPEN_AHEAD: usize = 2;

pub(crate) fn medals(progress: &Progress, stage: &Stage) -> Medals {
    progress.level(stage.name()).medals
}

/// The index after the furthest level that has been finished.
fn frontier(progress: &Progress) -> usize {
    stages().iter().rposition(|stage| medals(progress, stage).finish).map_or(0, |index| index + 1)
}

pub(crate) fn open_stages(progress: &Progress) -> &'static [Stage] {
    let last = stages()[frontier(progress)..].iter().filter(|stage| !stage.is_boss()).nth(OPEN_AHEAD - 1);
    last.map_or(stages(), |last| &stages()[..=last.index()])
}

pub(crate) fn is_open(progress: &Progress, stage: &Stage) -> bool {
    stage.index() < open_stages(progress).len()
}

/// The level to go on with: deeper first, then those passed over, then those that lack a medal.
pub(crate) fn next_stage(progress: &Progress) -> &'static Stage {
    let lacking = |wanted: u32| stages().iter().find(|stage| medals(progress, stage).count() < wanted);
    stages().get(frontier(progress)).or_else(|| lacking(1)).or_else(|| lacking(3)).unwrap_or(&stages()[0])
}

pub(crate) fn is_past_first_chapter(progress: &Progress) -> bool {
    stages().get(frontier(progress)).is_none_or(|next| next.chapter().index() > 0)
}

/// The medals earned in these levels, and how many they hold.
pub(crate) fn medal_count(progress: &Progress, stages: &[Stage]) -> (u32, usize) {
    (stages.iter().map(|stage| medals(progress, stage).count()).sum(), 3 * stages.len())
}
