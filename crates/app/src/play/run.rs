//! A run by the player: recorded, judged, and added to the progress.

use audio_api::Cue;
use plinkton_campaign::{Date, Stage};
use plinkton_formats::pack::Place;
use plinkton_formats::{Bests, Gains, LoadedLevel, Medals, Progress, Recorder, Replay, RunResult, Summary};
use plinkton_scene::Art;
use sim_core::{Input, Outcome, Setup, StartError, TICK_RATE, Turn, World};

use super::{Course, Show};
use crate::Request;
use crate::outbox::Outbox;
use crate::profile::Profile;
use crate::unlocks::Unlock;

/// Seconds for which the end of a run is left to be seen.
const RESULTS_DELAY: f32 = 0.9;
const BOSS_DEATH: f32 = 4.0;
/// Seconds after the end in which a dash is taken to be meant for the run, and skips nothing.
const SKIP_DELAY: f32 = 0.4;

/// A run that is given up within this many ticks is a false start, and leaves neither a best nor a replay.
const FALSE_START: u64 = 5 * TICK_RATE as u64;

/// Where a level comes from, which says what its results count toward.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Stage(&'static Stage),
    Endless,
    Daily(Date),
    Descent(Course),
    /// A level that is not built in. It has bests if its run has a [`Place`] in the library.
    Custom,
    /// One that is being written. Its runs are not kept.
    Draft,
    /// These two start in the middle, and are not kept either. The second goes back to the editor.
    Practice,
    Test,
}

impl Origin {
    pub(crate) fn bests(self, progress: &Progress) -> Bests {
        match self {
            Self::Stage(stage) => progress.level(stage.name()).bests,
            Self::Endless => progress.endless(),
            Self::Daily(date) => progress.daily(&date.to_string()),
            Self::Descent(course) => course.record(progress).bests,
            Self::Custom | Self::Draft | Self::Practice | Self::Test => Bests::default(),
        }
    }
}

/// Starts the shelf keys of Endless, Daily and the Descent.
pub(super) const MODE: &str = "mode:";

/// Whether such a run can be a best: a level has to be won, but a run of a mode need not be.
pub(crate) fn counts_as_best(run: &Summary) -> bool {
    run.outcome == Outcome::Won || run.key.starts_with(MODE) && run.score > 0
}

/// What a run earned.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub(crate) medals: Medals,
    pub(crate) gains: Gains,
    /// How long it took. The world goes on behind the results.
    pub(crate) ticks: u64,
}

pub(crate) struct Run {
    pub(crate) origin: Origin,
    pub(crate) level: LoadedLevel,
    pub(crate) place: Option<Place>,
    /// The seed that was asked for in place of the level's own.
    pub(crate) seed: Option<u64>,
    pub(crate) show: Show,
    /// The world that a practice began in, to try again from.
    pub(crate) start: Option<Box<World>>,
    /// Whether time stands still until the player's first input.
    pub(crate) is_waiting: bool,
    pub(crate) is_assisted: bool,
    pub(crate) verdict: Option<Verdict>,
    /// Real seconds since the verdict.
    since_verdict: f32,
    /// Real seconds since a room was cleared, while its choice is open.
    pub(super) since_clear: f32,
    /// What was open in the Descent before this run began.
    pub(crate) unlocked_before: Vec<Unlock>,
    pub(super) recorder: Recorder,
    /// The input of the tick that is under way, for a crash log.
    unfinished: Option<Input>,
    /// The recording, once it is closed.
    replay: Option<Replay>,
}

impl Run {
    pub(crate) fn new(
        art: &Art,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
        no_damage: bool,
    ) -> Result<Self, StartError> {
        let mut setup = Setup::new(seed.unwrap_or(level.level.seed));
        setup.invulnerable = no_damage;
        let world = World::new(level.level.clone(), setup)?;
        // The prefixes keep a level that borrows a name from displacing the best replay of another.
        let key = match origin {
            Origin::Stage(stage) => stage.name().to_owned(),
            Origin::Endless => format!("{MODE}endless"),
            Origin::Daily(date) => format!("{MODE}daily:{date}"),
            Origin::Descent(course) => course.shelf_key(),
            Origin::Custom | Origin::Draft | Origin::Practice | Origin::Test => level.source.shelf_key(),
        };
        let recorder = Recorder::new(&level, &world).filed_under(&key);
        Ok(Self { seed, is_assisted: no_damage, ..Self::of(origin, level, Show::new(art, world), recorder) })
    }

    pub(crate) fn practice(
        art: &Art,
        origin: Origin,
        level: LoadedLevel,
        mut world: World,
        no_damage: bool,
    ) -> Self {
        world.set_invulnerable(no_damage);
        let recorder = Recorder::new(&level, &world);
        let start = Some(world.clone().into());
        Self { start, is_assisted: no_damage, ..Self::of(origin, level, Show::new(art, world), recorder) }
    }

    /// A practice has none: its start is not one that a replay can have.
    pub(crate) fn has_replay(&self) -> bool {
        self.start.is_none()
    }

    pub(super) fn of(origin: Origin, level: LoadedLevel, show: Show, recorder: Recorder) -> Self {
        Self {
            recorder,
            show,
            origin,
            level,
            place: None,
            seed: None,
            start: None,
            is_waiting: false,
            is_assisted: false,
            since_clear: 0.0,
            unlocked_before: Vec::new(),
            verdict: None,
            since_verdict: 0.0,
            replay: None,
            unfinished: None,
        }
    }

    /// The same run, counting toward the bests of a level of the library.
    pub(crate) fn placed(self, place: Place) -> Self {
        Self { recorder: self.recorder.filed_under(&place.version.shelf_key()), place: Some(place), ..self }
    }

    pub(crate) fn bests(&self, progress: &Progress) -> Bests {
        self.place
            .as_ref()
            .map_or(self.origin.bests(progress), |place| progress.pack_level(&place.version).bests)
    }

    /// Lets real time pass, with `next_input` for the controls of each tick.
    pub(crate) fn advance(
        &mut self,
        seconds: f64,
        mut next_input: impl FnMut(&Show) -> Input,
        profile: &mut Profile,
        outbox: &mut Outbox,
    ) {
        if self.choice().is_some() {
            self.since_clear += seconds as f32;
            return self.show.scene.advance(seconds as f32);
        } else if self.is_waiting {
            return self.show.scene.advance(seconds as f32);
        }
        let speed = profile.settings.game_speed;
        let mut left = seconds * f64::from(speed);
        while self.show.is_tick_due(&mut left) {
            self.tick(next_input(&self.show).into(), speed < 1.0, &mut outbox.cues);
            match self.show.world.outcome() {
                Outcome::Playing if self.choice().is_some() => return self.keep_place(profile, outbox),
                Outcome::Playing => {}
                _ if self.show.world.is_over() => self.conclude(profile, outbox),
                // A win is kept at once, whatever becomes of the explosions.
                _ => self.judge(&mut profile.progress, outbox),
            }
        }
        if self.verdict.is_some() {
            self.since_verdict += seconds as f32;
        }
    }

    pub(crate) fn is_ready_for_results(&self) -> bool {
        let world = &self.show.world;
        let has_boss = world.level().groups.iter().any(|group| group.boss.is_some());
        let delay = if has_boss && world.outcome() == Outcome::Won { BOSS_DEATH } else { RESULTS_DELAY };
        world.is_over() && self.since_verdict >= delay
    }

    pub(crate) fn can_skip_ending(&self) -> bool {
        self.since_verdict >= SKIP_DELAY
    }

    pub(super) fn tick(&mut self, turn: Turn, is_slowed: bool, cues: &mut Vec<Cue>) {
        if is_slowed && self.show.world.outcome() == Outcome::Playing {
            self.is_assisted = true;
            self.recorder.mark_assisted();
        }
        self.unfinished = turn.command.is_none().then_some(turn.inputs[0]);
        self.show.tick(turn, cues);
        if self.replay.is_none() {
            self.recorder.record_turn(turn, &self.show.world);
        }
        self.unfinished = None;
    }

    fn is_false_start(&self) -> bool {
        self.show.world.outcome() == Outcome::Playing && self.show.world.ticks() <= FALSE_START
    }

    /// Adds the run as it stands to the progress, once.
    fn judge(&mut self, progress: &mut Progress, outbox: &mut Outbox) {
        let world = &self.show.world;
        if self.verdict.is_some() || self.is_false_start() {
            return;
        }
        let tally = world.tally();
        let finish = world.outcome() == Outcome::Won;
        let ticks = if world.descent().is_some() { world.ticks() } else { tally.survive.done.into() };
        let mut result = RunResult::new(world.score(), ticks);
        let par = finish && self.level.level.style.par.is_none_or(|par| world.score() >= par);
        result.medals = Medals { finish, unhurt: finish && tally.hits == 0, par };
        result.assisted = self.is_assisted;
        let gains = match self.origin {
            Origin::Stage(stage) => progress.record_level(stage.name(), &result),
            Origin::Endless => progress.record_endless(&result),
            Origin::Daily(date) => progress.record_daily(&date.to_string(), &result),
            Origin::Descent(course) => progress.record_descent(&course.name(), &result),
            Origin::Custom if let Some(place) = &self.place => {
                progress.record_pack_level(&place.version, &result)
            }
            Origin::Custom | Origin::Draft | Origin::Practice | Origin::Test => Gains::default(),
        };
        self.verdict = Some(Verdict { medals: result.medals, gains, ticks });
        if gains != Gains::default() || matches!(self.origin, Origin::Descent(_)) {
            outbox.requests.push(Request::SaveProgress(progress.clone()));
        }
    }

    /// Keeps what the run has earned and ends its recording, unless that has been done or there is nothing in it.
    /// A Descent that is not decided is only broken off: it goes on from where it was saved.
    pub(crate) fn conclude(&mut self, profile: &mut Profile, outbox: &mut Outbox) {
        if self.is_resumable() {
            return;
        }
        self.judge(&mut profile.progress, outbox);
        if self.replay.is_none() && self.show.world.ticks() > 0 {
            let is_kept = !self.is_false_start()
                && !matches!(self.origin, Origin::Draft | Origin::Practice | Origin::Test);
            let replay = self.replay.insert(self.recorder.finish(&self.show.world));
            outbox.requests.extend(is_kept.then(|| Request::Shelve(replay.clone().into())));
            if let Origin::Descent(_) = self.origin {
                profile.save_descent(None, outbox);
            }
        }
    }

    /// The recording so far. It does not read the world, which a panic may have left half way through a tick.
    pub(crate) fn replay(&self) -> Replay {
        self.replay.clone().unwrap_or_else(|| self.recorder.broken_off(self.unfinished))
    }
}
