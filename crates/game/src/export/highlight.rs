//! Finding the part of a run that is worth showing.

use std::collections::VecDeque;
use std::ops::Range;

use anyhow::Result;
use plinkton_formats::{Playback, Replay};
use sim_core::{Event, EventKind, TICK_RATE, World};

use super::Start;

const SECOND: u64 = TICK_RATE as u64;
/// As long as a shot rings. All that it earns falls within this.
const SPAN: u64 = 2 * SECOND;
/// Time for the aim and the flight before, and for the shards after.
const BEFORE: u64 = 5 * SECOND / 2;
const AFTER: u64 = 3 * SECOND / 2;
/// Any blow outdoes any run of bites, which count only in a run that has none.
const BLOW: u64 = 1 << 20;

fn worth(world: &World, event: &Event) -> u64 {
    let points = u64::from(event.points);
    match event.kind {
        EventKind::Shatter | EventKind::Wound => BLOW * (1 + points),
        EventKind::Goal => BLOW,
        EventKind::Hit if world.contest().is_some() => BLOW,
        _ => points,
    }
}

/// The ticks round the span that earned the most, or the last few if none earned anything.
pub(super) fn best_shot(replay: &Replay, tell: impl Fn(f32)) -> Result<Range<u64>> {
    let end = replay.summary().ticks;
    let mut playback = Playback::new(replay.clone())?;
    let mut lately: VecDeque<(u64, u64)> = VecDeque::new();
    let mut best = (0, end..end);
    while playback.step()? {
        let world = playback.world();
        let tick = world.ticks();
        tell(tick as f32 / end as f32);
        let earned: u64 = world.events().iter().map(|event| worth(world, event)).sum();
        if earned > 0 {
            lately.retain(|&(then, _)| then + SPAN > tick);
            lately.push_back((tick, earned));
            let total = lately.iter().map(|&(_, earned)| earned).sum();
            if total >= best.0 {
                best = (total, lately[0].0..tick);
            }
        }
    }
    Ok(best.1.start.saturating_sub(BEFORE)..(best.1.end + AFTER).min(end))
}

/// The run a second before some ticks, so that the picture has settled by the first.
pub(super) fn run_up(replay: &Replay, ticks: &Range<u64>, tell: impl Fn(f32)) -> Result<Start> {
    let start = ticks.start.saturating_sub(SECOND);
    let mut playback = Playback::new(replay.clone())?;
    let mut bites = Vec::new();
    while playback.world().ticks() < start && playback.step()? {
        bites.extend(plinkton_app::bites(playback.world()));
        tell(playback.world().ticks() as f32 / start as f32);
    }
    Ok(Start { world: playback.world().clone(), bites })
}
