//! A run by the player: recorded, judged, and added to the progress.

use audio_api::Cue;
use plinkton_campaign::{Date, Stage};
use plinkton_formats::pack::Place;
use plinkton_formats::{Bests, Gains, LoadedLevel, Medals, Progress, Recorder, Replay, RunResult, Summary};
use plinkton_scene::Art;
use sim_core::{Input, Outcome, Setup, StartError, TICK_RATE, Turn, World};

use super::bots::Bots;
use super::{Course, Ghost, Series, Show};
use crate::Request;
use crate::input::{Hand, Hands};
use crate::outbox::Outbox;
use crate::profile::Profile;
use crate::share::Gauge;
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
    /// A built-in arena.
    Versus,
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
            Self::Versus | Self::Custom | Self::Draft | Self::Practice | Self::Test => Bests::default(),
        }
    }
}

/// Starts the shelf keys of Endless, Daily and the Descent.
pub(super) const MODE: &str = "mode:";
/// The key of every round of Versus.
const VERSUS: &str = "versus";

/// Whether such a run can be a best: a level has to be won, but a run of a mode need not be.
pub(crate) fn counts_as_best(run: &Summary) -> bool {
    run.outcome == Outcome::Won && run.key != VERSUS || run.key.starts_with(MODE) && run.score > 0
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
    pub(crate) ghost: Option<Ghost>,
    /// In Versus, how the match stands.
    pub(crate) series: Series,
    bots: Bots,
    /// How each [`Medium`](crate::Medium) stands that has been asked for.
    pub(crate) exports: [Option<Gauge>; 3],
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
    /// The turn of the tick that is under way, for a crash log.
    unfinished: Option<Turn>,
    /// The recording, once it is closed.
    replay: Option<Replay>,
}

impl Run {
    pub(crate) fn new(
        art: &Art,
        origin: Origin,
        level: LoadedLevel,
        seed: Option<u64>,
        hands: Hands,
        no_damage: bool,
    ) -> Result<Self, StartError> {
        let is_versus = level.level.versus.is_some();
        let no_damage = no_damage && !is_versus;
        let mut setup = Setup::new(seed.unwrap_or(level.level.seed));
        setup.invulnerable = no_damage;
        setup.seats = hands.map(|hand| hand.is_some());
        let world = World::new(level.level.clone(), setup)?;
        // The prefixes keep a level that borrows a name from displacing the best replay of another.
        let key = match origin {
            _ if is_versus => VERSUS.to_owned(),
            Origin::Stage(stage) => stage.name().to_owned(),
            Origin::Endless => format!("{MODE}endless"),
            Origin::Daily(date) => format!("{MODE}daily:{date}"),
            Origin::Descent(course) => course.shelf_key(),
            Origin::Versus | Origin::Custom | Origin::Draft | Origin::Practice | Origin::Test => {
                level.source.shelf_key()
            }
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
            ghost: None,
            series: Series::default(),
            bots: Bots::default(),
            exports: Default::default(),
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
        let key =
            if self.show.world.contest().is_some() { VERSUS.to_owned() } else { place.version.shelf_key() };
        Self { recorder: self.recorder.filed_under(&key), place: Some(place), ..self }
    }

    /// How it stands, and what it is filed under.
    pub(crate) fn summary(&self) -> &Summary {
        self.recorder.summary()
    }

    pub(crate) fn bests(&self, progress: &Progress) -> Bests {
        match &self.place {
            _ if self.summary().together => progress.together(&self.summary().key),
            Some(place) => progress.pack_level(&place.version).bests,
            None => self.origin.bests(progress),
        }
    }

    /// Lets real time pass. `person` gives the controls of a person's seat in each tick.
    pub(crate) fn advance(
        &mut self,
        seconds: f64,
        hands: Hands,
        mut person: impl FnMut(&Show, usize, Hand) -> Input,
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
            let turn = self.bots.turn(&self.show.world, hands, |seat, hand| person(&self.show, seat, hand));
            self.tick(turn, speed < 1.0, &mut outbox.cues);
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

    /// Whether it is a round of Versus that is still open.
    pub(crate) fn is_contested(&self) -> bool {
        self.show.world.contest().is_some()
            && self.show.world.outcome() == Outcome::Playing
            && self.has_replay()
    }

    pub(crate) fn can_skip_ending(&self) -> bool {
        self.since_verdict >= SKIP_DELAY
    }

    pub(super) fn tick(&mut self, turn: Turn, is_slowed: bool, cues: &mut Vec<Cue>) {
        if is_slowed && self.show.world.outcome() == Outcome::Playing {
            self.is_assisted = true;
            self.recorder.mark_assisted();
        }
        self.unfinished = Some(turn);
        self.show.tick(turn, cues);
        if self.replay.is_none() {
            self.recorder.record_turn(turn, &self.show.world);
        }
        self.unfinished = None;
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.show.world.ticks());
        }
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
        if self.summary().together {
            result.medals = Medals { finish, ..Medals::default() };
        }
        let gains = match self.origin {
            _ if let Some(contest) = world.contest() => {
                if world.outcome() != Outcome::Playing {
                    self.series.count(contest.winner());
                }
                Gains::default()
            }
            _ if self.summary().together => self.record_together(progress, &result),
            Origin::Stage(stage) => progress.record_level(stage.name(), &result),
            Origin::Endless => progress.record_endless(&result),
            Origin::Daily(date) => progress.record_daily(&date.to_string(), &result),
            Origin::Descent(course) => progress.record_descent(&course.name(), &result),
            Origin::Custom if let Some(place) = &self.place => {
                progress.record_pack_level(&place.version, &result)
            }
            Origin::Versus | Origin::Custom | Origin::Draft | Origin::Practice | Origin::Test => {
                Gains::default()
            }
        };
        self.verdict = Some(Verdict { medals: result.medals, gains, ticks });
        if gains != Gains::default() || matches!(self.origin, Origin::Descent(_)) {
            outbox.requests.push(Request::SaveProgress(progress.clone()));
        }
    }

    /// Several players have bests of their own. All that they add to those of one is to open the next level or pressure.
    fn record_together(&self, progress: &mut Progress, result: &RunResult) -> Gains {
        let has_bests = self.place.is_some()
            || matches!(
                self.origin,
                Origin::Stage(_) | Origin::Endless | Origin::Daily(_) | Origin::Descent(_)
            );
        if !has_bests || !counts_as_best(self.summary()) {
            return Gains::default();
        }
        let mut gains = progress.record_together(&self.summary().key, result);
        match self.origin {
            Origin::Stage(stage) => gains.medals = progress.record_finish(stage.name()).medals,
            Origin::Descent(course) if result.medals.finish => progress.record_descent_won(&course.name()),
            _ => {}
        }
        gains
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
        self.replay.clone().unwrap_or_else(|| self.recorder.broken_off_in(self.unfinished))
    }
}
