//! From cues to voices: gathered on the game's thread, played on the mixer's.

mod batch;
mod crowd;
mod player;
mod score;
mod voices;

pub(crate) use batch::Batch;
pub(crate) use player::CuePlayer;
