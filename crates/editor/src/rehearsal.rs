//! The level played through once by a stand-in, which is what the timeline shows. Phases wait on play, so only
//! playing tells when they come.

use std::sync::Arc;

use plinkton_pilot::{Pilot, Skill};
use sim_core::level::{Layer, Timing, Wave};
use sim_core::{Outcome, Presence, TICK_RATE, Turn, World};

use crate::draft::Thing;
use crate::sketch::Sketch;

/// Ticks from one look at what is there to the next.
pub(crate) const SAMPLE: u64 = 30;
pub(crate) const LONGEST: u64 = 600 * TICK_RATE as u64;
/// Each is a bit of a sample.
const MOST_TRACKS: usize = u64::BITS as usize;
/// A job does about this many ticks of one body, so that none takes long. A browser does them between frames.
const WORK: usize = if cfg!(target_family = "wasm") { 30_000 } else { 400_000 };
/// Worlds are kept to seek from, with about this many bodies between them.
const KEPT_BODIES: usize = 600_000;

/// About how many bodies' work a tick of a world is, with its pilot.
pub(crate) fn weight(world: &World) -> usize {
    let (play, scenery) = world.obstacles().counts();
    400 + play + scenery / 8 + world.walls().len()
}

/// The ticks that one job runs.
pub(crate) fn stretch(world: &World) -> u64 {
    (WORK / weight(world)).max(6) as u64
}

/// What has a row on the timeline, with its index in the level.
type Track = (Thing, usize);

/// A world on its way through the level, which goes from job to job.
#[derive(Clone, Debug)]
pub(crate) struct StandIn {
    world: World,
    /// With none, the player waits.
    pilot: Option<Pilot>,
    tracks: Arc<[Track]>,
    /// The names that are waited for, and are not gone yet.
    awaited: Vec<String>,
}

/// What a stand-in saw in one job.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    turns: Vec<Turn>,
    /// For every [`SAMPLE`] ticks, a bit for each track that was there.
    pub(crate) samples: Vec<u64>,
    /// The tick at which the groups of a name were gone.
    pub(crate) phases: Vec<(u64, String)>,
}

impl StandIn {
    pub(crate) fn play_on(mut self) -> (Self, Record) {
        let mut record = Record::default();
        for _ in 0..stretch(&self.world) {
            if self.is_finished() {
                break;
            }
            let tick = self.world.ticks();
            record.samples.extend(tick.is_multiple_of(SAMPLE).then(|| self.sample()));
            let turn = self.pilot.as_mut().map(|pilot| pilot.turn(&self.world)).unwrap_or_default();
            self.world.play(turn);
            record.turns.push(turn);
            record.phases.extend(
                self.awaited.extract_if(.., |name| self.world.is_gone(name)).map(|name| (tick, name)),
            );
        }
        (self, record)
    }

    fn is_finished(&self) -> bool {
        self.world.outcome() != Outcome::Playing || self.world.ticks() >= LONGEST
    }

    fn sample(&self) -> u64 {
        let mut is_there = vec![false; self.world.obstacles().groups().len()];
        self.world.obstacles().layer(Layer::Play).for_each(|body| is_there[body.group] = true);
        let bit = |(place, &(thing, index)): (usize, &Track)| {
            let is_present = match thing {
                Thing::Wall(_) => self.world.wall_presence(index) == Presence::Present,
                Thing::Current(_) => self.world.current_presence(index) == Presence::Present,
                _ => is_there.get(index) == Some(&true),
            };
            u64::from(is_present) << place
        };
        self.tracks.iter().enumerate().map(bit).sum()
    }
}

#[derive(Debug)]
pub(crate) struct Rehearsal {
    /// `None` while a job has it, and once it has finished.
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) tracks: Arc<[Track]>,
    pub(crate) record: Record,
    /// How it ended, once it has.
    pub(crate) end: Option<Outcome>,
    /// In the order of their ticks, from 0.
    kept: Vec<Arc<World>>,
}

impl Rehearsal {
    pub(crate) fn new(sketch: &Sketch, mut world: World, is_piloted: bool) -> Self {
        // Or it would show no more of the level than the stand-in lives to see.
        world.set_invulnerable(true);
        let level = world.level();
        let groups = level.groups.iter().map(|group| [&group.after, &group.until]);
        let terrain =
            level.walls.iter().map(|wall| &wall.timing).chain(level.currents.iter().map(|flow| &flow.timing));
        let names = groups.chain(terrain.map(|timing| [&timing.after, &timing.until])).flatten().flatten();
        let awaited = names.cloned().collect::<std::collections::BTreeSet<_>>().into_iter().collect();
        let tracks: Arc<[Track]> = tracks(sketch, &world).into();
        let pilot = is_piloted.then(|| Pilot::new(Skill::HumanLike, 0));
        let kept = vec![Arc::new(world.clone())];
        let stand_in = Some(StandIn { world, pilot, tracks: tracks.clone(), awaited });
        Self { stand_in, tracks, record: Record::default(), end: None, kept }
    }

    pub(crate) fn take_in(&mut self, stand_in: StandIn, record: Record) {
        self.record.turns.extend(record.turns);
        self.record.samples.extend(record.samples);
        self.record.phases.extend(record.phases);
        let most = (KEPT_BODIES / weight(&stand_in.world)).clamp(3, 64);
        if self.kept.len() >= most {
            let gaps = self.kept.windows(3).map(|three| three[2].ticks() - three[0].ticks());
            let least_missed = gaps.enumerate().min_by_key(|(_, gap)| *gap).map_or(0, |(index, _)| index + 1);
            self.kept.remove(least_missed);
        }
        self.kept.push(Arc::new(stand_in.world.clone()));
        self.end = stand_in.is_finished().then(|| stand_in.world.outcome());
        self.stand_in = self.end.is_none().then_some(stand_in);
    }

    /// The ticks that have been played.
    pub(crate) fn length(&self) -> u64 {
        self.record.turns.len() as u64
    }

    pub(crate) fn turn(&self, tick: u64) -> Option<Turn> {
        self.record.turns.get(tick as usize).copied()
    }

    /// The ticks at which a track's waves are due, as far as the clock and the phases so far say.
    pub(crate) fn waves(&self, track: usize) -> impl Iterator<Item = u64> {
        let groups = &self.start().level().groups;
        let group = if let (Thing::Group(_), index) = self.tracks[track] { groups.get(index) } else { None };
        let begun = group.filter(|group| group.source.is_none()).and_then(|group| match &group.after {
            None => Some((0, group.wave)),
            Some(after) => {
                self.record.phases.iter().find(|(_, name)| name == after).map(|(tick, _)| (*tick, group.wave))
            }
        });
        begun.into_iter().flat_map(|(start, Wave { arrive, every, times, .. })| {
            (0..times).map(move |wave| start + ((arrive + every * wave as f32) * TICK_RATE as f32) as u64)
        })
    }

    pub(crate) fn start(&self) -> &World {
        &self.kept[0]
    }

    /// The nearest world before a tick that has been played, and the turns from there.
    pub(crate) fn way_to(&self, tick: u64) -> Option<(Arc<World>, Vec<Turn>)> {
        let from = self.kept.iter().rfind(|world| world.ticks() <= tick)?;
        Some((from.clone(), self.record.turns.get(from.ticks() as usize..tick as usize)?.into()))
    }
}

/// What comes or goes by the clock or by a phase, and then the other groups that play can end.
fn tracks(sketch: &Sketch, world: &World) -> Vec<Track> {
    let level = world.level();
    let is_timed = |timing: &Timing| *timing != Timing::default();
    let groups = level
        .groups
        .iter()
        .enumerate()
        .filter(|(_, group)| group.kind.layer() == Layer::Play && !group.is_part());
    let groups = groups.map(|(index, _)| (Thing::Group(index), index));
    let walls = level
        .walls
        .iter()
        .zip(&sketch.wall_tables)
        .enumerate()
        .filter(|(_, (wall, _))| is_timed(&wall.timing));
    let walls = walls.map(|(index, (_, &table))| (Thing::Wall(table), index));
    let currents = level.currents.iter().enumerate().filter(|(_, current)| is_timed(&current.timing));
    let mut tracks: Vec<_> =
        groups.chain(walls).chain(currents.map(|(index, _)| (Thing::Current(index), index))).collect();
    tracks.retain(|(thing, _)| sketch.figure(*thing).is_some());
    tracks.dedup_by_key(|(thing, _)| *thing);
    tracks.sort_by_key(|(thing, _)| sketch.figure(*thing).is_none_or(|figure| !figure.is_timed));
    tracks.truncate(MOST_TRACKS);
    tracks.sort_unstable();
    tracks
}
