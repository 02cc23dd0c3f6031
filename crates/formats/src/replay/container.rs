//! The bytes of a replay file, as `docs/file-formats.md` lays them out.

use std::{io::Read, path::Path, sync::Arc};

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sim_core::{Command, Outcome, Rules, RulesError, Setup, limits::MAX_PLAYERS};
use xxhash_rust::xxh3::xxh3_64;

use super::{CHECKPOINT_TICKS, Replay, ReplayError, Summary, Turns, inputs, turns::MAX_COMMANDS};
use crate::{
    LevelSource,
    files::MIB,
    fs,
    level::{
        MAX_LEVEL_BYTES,
        images::{MAX_IMAGE_BYTES, MAX_IMAGES},
    },
    text::clipped,
};

/// The newest version of the replay format, which is what this release writes.
pub const REPLAY_FORMAT: u32 = 2;
pub(super) const MAX_FILE_BYTES: usize = 64 * MIB;

const MAGIC: &[u8; 8] = b"PLINKREP";
const MAX_HEADER_BYTES: usize = 128 << 10;
const OUTCOMES: [(Outcome, &str); 3] =
    [(Outcome::Playing, "playing"), (Outcome::Won, "won"), (Outcome::Lost, "lost")];

#[derive(Serialize, Deserialize)]
struct Header {
    level: String,
    key: String,
    ticks: u64,
    decided_at: Option<u64>,
    score: u64,
    outcome: String,
    assisted: bool,
    seed: u64,
    player: bool,
    invulnerable: bool,
    /// By name, so that rules can be added.
    rules: Map<String, Value>,
    end_hash: Option<u64>,
    file: String,
    text_bytes: usize,
    /// The name and length of each PNG.
    images: Vec<(String, usize)>,
    /// How many players' inputs follow. Format 1 has one, and no commands.
    #[serde(default = "one")]
    tracks: usize,
    #[serde(default)]
    commands: Vec<(u64, Command)>,
    /// Which seats are taken at the start, and whether more than one ever is.
    #[serde(default = "first_seat")]
    seats: [bool; MAX_PLAYERS],
    #[serde(default)]
    together: bool,
}

fn one() -> usize {
    1
}

fn first_seat() -> [bool; MAX_PLAYERS] {
    Setup::new(0).seats
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(clipped(&cause.to_string(), 200))
}

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let Replay { level, setup, summary, .. } = replay;
    let source = &level.source;
    let outcome = OUTCOMES.iter().find(|(outcome, _)| *outcome == summary.outcome).unwrap_or(&OUTCOMES[0]);
    // The folders on the way to a level are nobody else's business.
    let file = Path::new(source.file()).file_name().unwrap_or_default().to_string_lossy();
    let header = Header {
        level: summary.level.clone(),
        key: summary.key.clone(),
        ticks: summary.ticks,
        decided_at: summary.decided_at,
        score: summary.score,
        outcome: outcome.1.into(),
        assisted: summary.assisted,
        seed: setup.seed,
        player: setup.player,
        invulnerable: setup.invulnerable,
        rules: rules_by_name(&setup.rules),
        end_hash: replay.end_hash,
        file: clipped(&file, 300),
        text_bytes: source.text().len(),
        images: source.images().map(|(name, png)| (name.into(), png.len())).collect(),
        tracks: replay.turns.tracks.len(),
        commands: replay.turns.commands.clone(),
        seats: setup.seats,
        together: summary.together,
    };
    let header = serde_json::to_vec(&header).expect("a header has only strings as keys");

    let mut body = source.text().as_bytes().to_vec();
    source.images().for_each(|(_, png)| body.extend(png));
    body.extend(replay.turns.tracks.iter().flat_map(|track| inputs::encode(track)));
    body.extend(replay.checkpoints.iter().flat_map(|hash| hash.to_le_bytes()));

    let lengths = [REPLAY_FORMAT, header.len() as u32].map(u32::to_le_bytes);
    let mut bytes = [&MAGIC[..], lengths.as_flattened(), &header, &compress_to_vec(&body, 6)].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub(super) fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    if !starts_with_magic(bytes) {
        return Err(ReplayError::NotAReplay);
    }
    // Every format ends in this checksum, so that damage to the version is not taken for a newer file.
    let sealed = bytes.split_last_chunk().filter(|(rest, sum)| xxh3_64(rest) == u64::from_le_bytes(**sum));
    let (mut rest, _) =
        sealed.ok_or_else(|| damaged("its checksum is wrong, so it was changed or cut short"))?;
    let header = read_header(&mut rest)?;
    let summary = header.summary()?;
    let mut setup = Setup::new(header.seed);
    setup.player = header.player;
    setup.invulnerable = header.invulnerable;
    setup.seats = header.seats;
    setup.rules = header.rules()?;

    header.check_turns()?;
    let [text, images, track, hashes] = header.body_lengths()?;
    let length = text + images + header.tracks * track + hashes;
    let body = decompress_to_vec_with_limit(rest, length).ok().filter(|body| body.len() == length);
    let body = body.ok_or_else(|| damaged("its contents are not as long as its header says"))?;
    let mut rest = &body[..];
    let mut take = |length| rest.split_off(..length).unwrap_or_default();

    let mut source = LevelSource::from_text(&header.file, str::from_utf8(take(text)).map_err(damaged)?);
    for (name, length) in &header.images {
        source = source.with_image(name, take(*length).to_vec());
    }
    let tracks: Option<_> = (0..header.tracks).map(|_| inputs::decode(take(track))).collect();
    let tracks = tracks.ok_or_else(|| damaged("it has an input that no device gives"))?;
    let checkpoints = take(hashes).as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    Ok(Replay {
        level: source.load().map_err(ReplayError::Level)?,
        setup,
        summary,
        turns: Arc::new(Turns { tracks, commands: header.commands }),
        checkpoints: Arc::new(checkpoints),
        end_hash: header.end_hash,
    })
}

/// Reads only the start of a file, so damage further on goes unseen.
pub(crate) fn read_summary(path: &Path) -> Result<Summary, ReplayError> {
    read_header(fs::open(path).map_err(ReplayError::Unreadable)?)?.summary()
}

pub(super) fn starts_with_magic(mut file: impl Read) -> bool {
    let mut start = [0; MAGIC.len()];
    file.read_exact(&mut start).is_ok() && start == *MAGIC
}

fn read_header(mut file: impl Read) -> Result<Header, ReplayError> {
    if !starts_with_magic(&mut file) {
        return Err(ReplayError::NotAReplay);
    }
    let cut_short = |_| damaged("it is cut short");
    let mut numbers = [[0; 4]; 2];
    file.read_exact(numbers.as_flattened_mut()).map_err(cut_short)?;
    let mut header = match numbers.map(u32::from_le_bytes) {
        [0, _] => return Err(damaged("there is no format 0")),
        [format, _] if format > REPLAY_FORMAT => return Err(ReplayError::Newer(format)),
        [_, length] if length as usize > MAX_HEADER_BYTES => return Err(damaged("its header is too long")),
        [_, length] => vec![0; length as usize],
    };
    file.read_exact(&mut header).map_err(cut_short)?;
    serde_json::from_slice(&header).map_err(damaged)
}

fn rules_by_name(rules: &Rules) -> Map<String, Value> {
    serde_json::to_value(rules).and_then(serde_json::from_value).expect("rules are a struct of numbers")
}

impl Header {
    fn summary(&self) -> Result<Summary, ReplayError> {
        let outcome = OUTCOMES.iter().find(|(_, name)| *name == self.outcome);
        Ok(Summary {
            level: clipped(&self.level, 300),
            key: clipped(&self.key, 300),
            ticks: self.ticks,
            decided_at: self.decided_at,
            score: self.score,
            outcome: outcome.ok_or_else(|| damaged("its outcome is unknown"))?.0,
            assisted: self.assisted,
            together: self.together,
        })
    }

    /// The recorded rules. `Rules` itself fills in any that was added since.
    fn rules(&self) -> Result<Rules, ReplayError> {
        let version =
            self.rules.get("version").and_then(Value::as_u64).and_then(|version| version.try_into().ok());
        let version: u32 = version.ok_or_else(|| damaged("its rules have no version"))?;
        if version > Rules::VERSION {
            return Err(ReplayError::Rules(RulesError::Newer(version)));
        }
        let rules: Rules = serde_json::from_value(self.rules.clone().into()).map_err(damaged)?;
        rules.check().map_err(ReplayError::Rules)?;
        Ok(rules)
    }

    fn check_turns(&self) -> Result<(), ReplayError> {
        if !(1..=MAX_PLAYERS).contains(&self.tracks) {
            return Err(damaged(format!(
                "it has {} tracks of input, and not 1 to {MAX_PLAYERS}",
                self.tracks
            )));
        }
        if self.commands.len() > MAX_COMMANDS {
            return Err(damaged(format!("it has more commands than the limit of {MAX_COMMANDS}")));
        }
        if !self.commands.iter().map(|&(tick, _)| tick).chain([self.ticks]).is_sorted_by(|a, b| a < b) {
            return Err(damaged("its commands are out of order"));
        }
        Ok(())
    }

    /// The bytes of text, images, one track and hashes, each within its limit before anything is unpacked.
    fn body_lengths(&self) -> Result<[usize; 4], ReplayError> {
        let images = self.images.iter().map(|(_, length)| *length).fold(0, usize::saturating_add);
        if self.ticks > Replay::MAX_TICKS {
            return Err(damaged(format!("it is longer than the limit of {} ticks", Replay::MAX_TICKS)));
        } else if self.text_bytes > MAX_LEVEL_BYTES
            || images > MAX_IMAGE_BYTES
            || self.images.len() > MAX_IMAGES
        {
            return Err(damaged("its level is larger than the limits of a level"));
        }
        let hashes = (self.ticks / CHECKPOINT_TICKS + 1) as usize * size_of::<u64>();
        Ok([self.text_bytes, images, self.ticks as usize * inputs::PLANES, hashes])
    }
}
