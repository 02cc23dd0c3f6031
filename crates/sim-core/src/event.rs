//! What a tick tells the world outside the simulation. Sound and effects are made from these.

use glam::Vec2;

use crate::Mutation;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where: the point of contact of a bounce, else the centre of what it happened to.
    pub at: Vec2,
    /// The radius of the obstacle that it happened to, or of the player if there is none.
    pub radius: f32,
    /// That obstacle.
    pub subject: Option<Subject>,
    /// The obstacle that it bounced off, or the shot that shattered it.
    pub other: Option<Subject>,
    /// The index in the level of the wall that it bounced off.
    pub wall: Option<u32>,
    /// What was special about the shot that dealt a blow.
    pub trick: Option<Trick>,
    /// The mutation that did it, or was picked.
    pub mutation: Option<Mutation>,
    /// The unit vector along which a bounce or dash pushed the subject, or zero.
    pub direction: Vec2,
    /// How fast the two closed in a bounce, or zero.
    pub speed: f32,
    /// The score that it earned.
    pub points: u32,
    /// The seat of the player who did it, or whom it happened to.
    pub seat: Option<u8>,
    /// For a blow that a mutation dealt from afar, the generation of the shot that it is owed to.
    pub(crate) generation: u8,
}

/// An obstacle in an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subject {
    /// Its id.
    pub id: u32,
    /// Its index in [`Obstacles::groups`](crate::Obstacles::groups).
    pub group: usize,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// The player ate a collectable.
    Collect,
    /// The player ate back a pellet.
    Reclaim,
    /// An avoidable hurt the player.
    Hit,
    /// The player bounced off an avoidable unhurt, or ran into a wall.
    Bump,
    /// An obstacle bounced off another, a wall or an edge.
    Bounce,
    /// A dash began.
    Dash,
    /// The player can dash again.
    DashReady,
    /// A dash set an avoidable ringing.
    Carom,
    /// A dash struck an avoidable that was too heavy to ring.
    Thud,
    /// A ringing body broke an avoidable.
    Shatter,
    /// An avoidable began to explode after a win.
    Explode,
    /// An obstacle's lifetime ended.
    Dissolve,
    /// An avoidable is about to arrive, or to wrap round near the player.
    Warning,
    /// An announced obstacle became solid.
    Arrive,
    /// The multiplier fell back to 1.
    RunEnd,
    /// The goals were met.
    Win,
    /// Health or time ran out.
    Lose,
    /// A body took a blow, and has health left; or a link was knocked off a cradle.
    Wound,
    /// A shot did a body no harm.
    Deflect,
    /// A threat was outgrown, and is food now.
    Outgrow,
    /// A body ate another.
    Swallow,
    /// A body has stopped, and is about to charge.
    Lunge,
    /// A body began to swell.
    Swell,
    /// A flipper set a body ringing.
    Flip,
    /// A mutation went off. The radius is how far it reached.
    Trigger,
    /// A mutation set a body ringing.
    Launch,
    /// A shot stopped ringing. Only a world with mutations tells of this.
    Spent,
    /// A pearl was picked.
    Pick,
    /// The world became that of the next room.
    Enter,
    /// The same, below a boss: the scale has dropped an octave.
    Descend,
    /// A player joined, or came back.
    Join,
    /// A player left.
    Leave,
    /// Another's dash launched this player.
    Fling,
    /// A player ran out of health, and the others play on.
    Fall,
    /// A spore was fed, and swims again.
    Revive,
    /// A pearl was sunk. The seat is the first of the side that scored.
    Goal,
}

/// A shot that scores more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trick {
    /// It came off a wall or an edge.
    Bank,
    /// Its second blow.
    Double,
    /// Its third blow, or a later one.
    Rake,
}

impl Event {
    pub(crate) fn new(kind: EventKind, at: Vec2, radius: f32) -> Self {
        Self {
            kind,
            at,
            radius,
            subject: None,
            other: None,
            wall: None,
            trick: None,
            mutation: None,
            direction: Vec2::ZERO,
            speed: 0.0,
            points: 0,
            seat: None,
            generation: 0,
        }
    }

    /// The same event as a blow that pushed its subject along `direction`.
    pub(crate) fn struck(self, direction: Vec2, speed: f32) -> Self {
        Self { at: self.at - direction * self.radius, direction, speed, ..self }
    }
}
