//! What follows the `#` of a link to the game: `level=carom&seed=7`, or `toml=` and a whole level.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use plinkton_text as words;

use crate::level::{MAX_LEVEL_BYTES, too_large};
use crate::text::{clipped, spells};
use crate::{LevelSource, Report};

/// Every browser takes links of this length.
const MAX_CHARACTERS: usize = 32_000;
const FILE: &str = "link.toml";

/// Not offered: a level and a seed, as a link gives them. Errors are clauses for the player.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    pub level: Linked,
    pub seed: Option<u64>,
}

/// Not offered: a link's level.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub enum Linked {
    BuiltIn(String),
    Carried(LevelSource),
}

impl Link {
    /// `None` if it names no level, as a link to the title does.
    pub fn read(fragment: &str) -> Result<Option<Self>, String> {
        if fragment.len() > MAX_CHARACTERS {
            return Err(words::link_too_long(MAX_CHARACTERS));
        }
        let pairs: Vec<_> = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).collect();
        let value = |wanted| pairs.iter().find(|(key, _)| spells(key, wanted)).map(|(_, value)| value.trim());
        let level = match (value("toml"), value("level").filter(|name| !name.is_empty())) {
            (Some(packed), _) => Linked::Carried(unpack(packed)?),
            (None, Some(name)) => Linked::BuiltIn(clipped(name, 60)),
            (None, None) => return Ok(None),
        };
        let seed =
            value("seed").map(|seed| seed.parse().map_err(|_| words::link_bad_seed(clipped(seed, 30))));
        Ok(Some(Self { level, seed: seed.transpose()? }))
    }

    /// With its `#`.
    pub fn write(&self) -> Result<String, String> {
        let mut fragment = form_urlencoded::Serializer::new(String::new());
        // It comes first, so that a link that is cut short loses what has a checksum.
        fragment.extend_pairs(self.seed.map(|seed| ("seed", seed.to_string())));
        match &self.level {
            Linked::BuiltIn(name) => fragment.append_pair("level", name),
            Linked::Carried(source) if source.images().next().is_some() => {
                return Err(words::link_level_has_pictures().into());
            }
            Linked::Carried(source) => fragment.append_pair("toml", &pack(source.text().as_bytes())),
        };
        let fragment = format!("#{}", fragment.finish());
        if fragment.len() > MAX_CHARACTERS { Err(words::link_level_too_large().into()) } else { Ok(fragment) }
    }
}

fn pack(text: &[u8]) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(text, 9))
}

fn unpack(packed: &str) -> Result<LevelSource, String> {
    let first = |report: Report| report.brief().into_iter().next().unwrap_or_default();
    // Mail wraps long lines, and a sentence ends in a stop.
    let packed: String = packed.trim_end_matches(['=', '.', ',', ')']).split_whitespace().collect();
    let zlib = BASE64.decode(packed).map_err(|_| words::link_damaged())?;
    match decompress_to_vec_zlib_with_limit(&zlib, MAX_LEVEL_BYTES) {
        Ok(bytes) => LevelSource::from_bytes(FILE, &bytes).map_err(first),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(first(too_large(FILE))),
        Err(_) => Err(words::link_damaged().into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carrying(text: &str) -> Link {
        Link { level: Linked::Carried(LevelSource::from_text(FILE, text)), seed: Some(u64::MAX) }
    }

    #[test]
    fn a_link_reads_as_it_was_written_and_as_people_type_it() {
        let link = carrying(crate::STARTER_LEVEL);
        assert_eq!(Link::read(&(link.write().unwrap() + ".")), Ok(Some(link)));
        let named = Link { level: Linked::BuiltIn("pockets/gyre".into()), seed: Some(7) };
        for fragment in [&*named.write().unwrap(), "#Level=pockets/gyre%20&SEED=7&utm=x"] {
            assert_eq!(Link::read(fragment).unwrap().as_ref(), Some(&named));
        }
        assert_eq!([Link::read(""), Link::read("#top&level=")], [Ok(None), Ok(None)]);
    }

    #[test]
    fn a_bad_link_says_why() {
        let whole = carrying(crate::STARTER_LEVEL).write().unwrap();
        for cut in 1..9 {
            assert_eq!(Link::read(&whole[..whole.len() - cut]).unwrap_err(), "it is damaged or cut short");
        }
        assert_eq!(Link::read("#level=a&seed=-1").unwrap_err(), "its seed, -1, is not a whole number");
        assert_eq!(Link::read(&"a".repeat(32_001)).unwrap_err(), "it has more than 32,000 characters");
        let swelling = format!("#toml={}", pack(&vec![b' '; MAX_LEVEL_BYTES + 1]));
        assert!(Link::read(&swelling).unwrap_err().contains("limit of 4 MiB"));
    }

    #[test]
    fn no_link_is_made_that_would_not_open_whole() {
        let noise: String =
            (0..9000_u64).map(|line| format!("# {}\n", line.wrapping_mul(0x9e37_79b9_7f4a_7c15))).collect();
        assert!(carrying(&noise).write().unwrap_err().contains("too large"));
        let pictured = Linked::Carried(LevelSource::from_text(FILE, "").with_image("a.png", vec![1]));
        assert!(Link { level: pictured, seed: None }.write().unwrap_err().contains("pictures"));
    }
}
