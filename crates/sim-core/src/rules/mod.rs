//! The tuning numbers. A replay stores them, so rebalancing the game never changes a recorded run.

mod v1;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::World;
use crate::collision::cast::Path;
use crate::collision::grid::Bound;
use crate::ignores::Ignores;
use crate::obstacles::contacts::Overlaps;
use crate::obstacles::passage::Passage;
use crate::walls::Walls;

type SweepWalls = fn(&Walls, Bound, Path, &Ignores) -> Option<(f32, Vec2)>;

/// The logic that differs between versions of the rules. Everything else is the same in all of them.
pub(crate) struct Logic {
    pub(crate) hash: fn(&World) -> u64,
    /// Pushes a body's outline out of the walls.
    pub(crate) leave_walls: fn(&mut Passage),
    /// How far a circle gets before a wall stops it, and that wall's normal.
    pub(crate) sweep_walls: SweepWalls,
    /// Whether so many overlaps among so many bodies are too many to resolve.
    pub(crate) is_pile: fn(Overlaps, usize) -> bool,
    /// Whether a centre stops at the face that it truly reaches first, and never at one inside a seam.
    pub(crate) orders_entries: bool,
    /// Whether a wall that reaches a wrapping edge also stops what is beyond it.
    pub(crate) seals_edges: bool,
    /// Whether long walls are found by where they are, and not by all the space round them.
    pub(crate) strings_walls: bool,
    /// Whether fast bodies meet along their way, and not only where a tick leaves them.
    pub(crate) finds_impacts: bool,
    /// Whether pellets stay where they were shed, whatever the currents.
    pub(crate) moors_pellets: bool,
}

const NEWEST: Logic = Logic {
    hash: crate::world::hash::of,
    leave_walls: |passage| passage.leave_walls(),
    sweep_walls: Walls::sweep,
    is_pile: Overlaps::is_pile,
    orders_entries: true,
    seals_edges: true,
    strings_walls: true,
    finds_impacts: true,
    moors_pellets: true,
};

/// Why a set of [`Rules`] cannot be played by.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// They ask for logic that this release does not have.
    #[error("rules version {0} needs a newer game; this one knows up to {known}", known = Rules::VERSION)]
    Newer(u32),
    /// A number is outside what the simulation can work with.
    #[error("the rule `{0}` is out of range")]
    OutOfRange(&'static str),
}

/// Declares each rule once, with its default and the range that keeps the simulation sound.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, in $range:expr;)*) => {
        /// The tuning of the game. Durations are in ticks and speeds in units a second.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default = "v1::rules")]
        #[non_exhaustive]
        pub struct Rules {
            /// Which logic to run. A change of logic, unlike one of numbers, branches on this.
            pub version: u32,
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { version: Self::VERSION, $($name: $default,)* }
            }
        }

        impl Rules {
            /// The newest logic that this release has.
            pub const VERSION: u32 = 2;

            /// Checks rules that come from outside, such as a replay's.
            pub fn check(&self) -> Result<(), RulesError> {
                if self.version > Self::VERSION {
                    return Err(RulesError::Newer(self.version));
                }
                $(if !($range).contains(&self.$name) {
                    return Err(RulesError::OutOfRange(stringify!($name)));
                })*
                Ok(())
            }
        }
    };
}

rules! {
    /// The player's top speed without a dash.
    swim_speed: f32 = 380.0, in 1.0..=3000.0;
    /// The share of the gap to the wanted velocity that a player of starting size closes in a tick.
    agility: f32 = 0.12, in 0.001..=1.0;
    /// Wanted speed for each unit of distance to the pointer, so that the player stops on it.
    pointer_gain: f32 = 6.5, in 0.1..=120.0;
    /// Within this distance the pointer gives no direction to dash in.
    pointer_dead_zone: f32 = 40.0, in 0.1..=1000.0;
    /// How far the player eats, as a multiple of its radius.
    reach: f32 = 1.3, in 1.0..=4.0;
    /// Radius gained for each unit of a bite's radius.
    growth: f32 = 0.05, in 0.0..=1.0;
    /// The most radius gained in a tick.
    growth_step: f32 = 0.15, in 0.001..=1.0;
    /// How long after a hit the player cannot be hurt.
    grace_ticks: u16 = 120, in 0..=1200;
    /// How long after a hit steering is weak.
    reel_ticks: u16 = 36, in 0..=1200;
    /// The share of agility left while reeling.
    reel_agility: f32 = 0.15, in 0.0..=1.0;
    /// The share of swim speed left while aiming.
    aim_speed: f32 = 0.0, in 0.0..=1.0;
    /// The least agility while aiming, which stops a player on the spot.
    aim_grip: f32 = 0.4, in 0.0..=1.0;
    /// Speed of a dash.
    dash_speed: f32 = 900.0, in 1.0..=3000.0;
    /// Length of a dash that meets nothing.
    dash_ticks: u16 = 24, in 1..=240;
    /// The wait after a dash.
    cooldown_ticks: u16 = 180, in 1..=1200;
    /// The wait after a dash that ends in a carom.
    carom_cooldown_ticks: u16 = 48, in 1..=1200;
    /// A dash asked for this shortly before the wait is over still happens.
    dash_buffer_ticks: u16 = 18, in 0..=120;
    /// A dash that meets a wall at less than this share of its speed slides on along it.
    glance: f32 = 0.35, in 0.0..=1.0;
    /// Radius that a dash sheds as a pellet.
    shed: f32 = 2.0, in 0.01..=10.0;
    /// Radius of a pellet.
    pellet_radius: f32 = 5.0, in 1.0..=20.0;
    /// Speed at which a pellet is left behind.
    pellet_speed: f32 = 50.0, in 0.0..=1000.0;
    /// How long a new pellet ignores the player.
    pellet_ticks: u16 = 60, in 1..=1200;
    /// How long a pellet lasts if it is not eaten. 0 is for ever.
    pellet_life_ticks: u16 = 2400, in 0..=u16::MAX;
    /// The heaviest body that a carom sets ringing, as a multiple of the player's radius.
    ring_ratio: f32 = 2.0, in 0.1..=100.0;
    /// How long a body rings.
    ring_ticks: u16 = 240, in 2..=2400;
    /// How long a new shot does not touch the player, whom it may leave through.
    launch_ticks: u16 = 24, in 0..=2400;
    /// How long a body that is too heavy to ring stays harmless after a carom.
    daze_ticks: u16 = 120, in 1..=1200;
    /// The most that a carom bends toward a target, in degrees.
    bend: f32 = 15.0, in 0.0..=60.0;
    /// How far a line of aim may cut a wall's corner, so that one along a flush surface ignores its seams.
    corner_slack: f32 = 0.05, in 0.0..=0.5;
    /// The share of its mass with which a shattering body resists, so that one shot can break several.
    shatter_mass: f32 = 0.25, in 0.01..=1.0;
    /// How long a streak waits for the next bite.
    run_ticks: u16 = 360, in 1..=7200;
    /// Bites whose radii differ by less than this factor are alike.
    run_step: f32 = 1.1, in 1.0..=4.0;
    /// The highest multiplier.
    max_multiplier: u32 = 12, in 1..=1000;
    /// Score for a bite.
    bite_points: u32 = 100, in 0..=100_000;
    /// Score for a shatter.
    shatter_points: u32 = 300, in 0..=100_000;
    /// More score for a blow by a shot that has come off a wall or an edge.
    bank_points: u32 = 200, in 0..=100_000;
    /// More score for a shot's second blow.
    double_points: u32 = 150, in 0..=100_000;
    /// More score for each of its blows after that.
    rake_points: u32 = 300, in 0..=100_000;
    /// How long after a blow a body cannot be hurt again.
    numb_ticks: u16 = 60, in 1..=1200;
    /// Bonus for each health left at a win.
    health_points: u32 = 300, in 0..=100_000;
    /// Bonus for each second left at a win.
    second_points: u32 = 15, in 0..=100_000;
    /// The seconds that the time bonus counts down from in a level without a time limit.
    bonus_seconds: u32 = 90, in 0..=3600;
    /// The time between looks at whether enough is left to meet the goals.
    supply_ticks: u16 = 60, in 1..=7200;
    /// The most bodies of one group that come back at one look.
    supply_count: u32 = 3, in 1..=100;
    /// After this long without a carom, the ammunition may be out of reach, and one more piece comes.
    stall_ticks: u16 = 2400, in 1..=u16::MAX;
    /// Leftovers are food of which no more than this is left.
    leftovers: u32 = 3, in 0..=100;
    /// How long after the last bite leftovers start to drift toward the player.
    leftover_ticks: u16 = 600, in 1..=7200;
    /// The speed that leftovers drift at.
    leftover_speed: f32 = 110.0, in 0.0..=3000.0;
    /// How near the player must be for an obstacle to chase or flee.
    chase_range: f32 = 420.0, in 0.0..=30_000.0;
    /// How long an obstacle is announced before it arrives.
    warning_ticks: u16 = 150, in 1..=1200;
    /// An avoidable that will wrap to within this distance of the player is announced.
    warning_range: f32 = 240.0, in 0.0..=3000.0;
    /// The gap that avoidables try to leave round the player when they spawn.
    spawn_clearance: f32 = 150.0, in 0.0..=3000.0;
    /// A wave waits while its group covers more than this share of the arena. 0 is no limit.
    most_cover: f32 = 0.8, in 0.0..=100.0;
    /// Length of an explosion.
    explosion_ticks: u16 = 42, in 1..=600;
    /// The time over which the explosions of a win begin.
    finale_ticks: u16 = 204, in 1..=1200;
    /// How long a player flies, and rings, after another's dash.
    fling_ticks: u16 = 78, in 1..=1200;
    /// The share of agility left meanwhile.
    fling_agility: f32 = 0.05, in 0.0..=1.0;
    /// The speed that a spore steers at.
    spore_speed: f32 = 110.0, in 0.0..=3000.0;
    /// Beyond this distance from the nearest friend, a spore drifts after them.
    spore_leash: f32 = 320.0, in 1.0..=30_000.0;
    /// The radius that a friend gives up to revive a spore.
    gift: f32 = 3.0, in 0.01..=100.0;
    /// How long giving it takes.
    gift_ticks: u16 = 30, in 1..=1200;
    /// How long a friend with nothing to give has to stay beside a spore instead.
    nursing_ticks: u16 = 300, in 1..=7200;
    /// How long players are held at their starts in Versus.
    kickoff_ticks: u16 = 132, in 1..=1200;
    /// The share of its radius that a rival's pearl knocks off a cell.
    pearl_toll: f32 = 0.33, in 0.0..=0.9;
    /// The share that a rival's dash does.
    ram_toll: f32 = 0.1, in 0.0..=1.0;
    /// The radius of a pocket.
    pocket_radius: f32 = 78.0, in 1.0..=2000.0;
    /// The radius that pockets gain in a tick of overtime.
    pocket_growth: f32 = 0.12, in 0.01..=10.0;
    /// The radius that cells lose in one.
    wasting: f32 = 0.025, in 0.001..=10.0;
}

impl Rules {
    pub(crate) fn logic(&self) -> &'static Logic {
        match self.version {
            ..=1 => &v1::LOGIC,
            _ => &NEWEST,
        }
    }

    /// The largest radius that a player of `radius`, who began at `start`, can set ringing. A dash sheds first.
    pub(crate) fn heaviest_shot(&self, radius: f32, start: f32) -> f32 {
        self.ring_ratio * (radius - self.shed).max(start)
    }
}
