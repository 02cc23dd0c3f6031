//! The mutations, a file each. A new one needs a `mod` line and a row here, and its words in the text crate.

mod arpeggio;
mod baleen;
mod ballast;
mod breach;
mod cradle;
mod cushion;
mod downbeat;
mod draw;
mod dredge;
mod echo;
mod english;
mod fermata;
mod fracture;
mod glissando;
mod gong;
mod grace_note;
mod ink;
mod keel;
mod lullaby;
mod metronome;
mod mitosis;
mod nacre;
mod overtone;
mod piccolo;
mod remora;
mod shadow;
mod snowfall;
mod sounding;
mod spit;
mod sympathy;
mod tether;
mod tide;
mod trill;
mod tuning_fork;
mod upwelling;
mod wake;

use super::effects::SHOT_SPEED;
use super::{Act, BAR_TICKS, BEAT_TICKS, Family, Gene};

macro_rules! mutations {
    ($($variant:ident: $module:ident, $family:ident;)*) => {
        /// A change to what the player can do. `docs/mutations.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Mutation {
            $(#[doc = concat!("`", stringify!($module), "`.")] $variant,)*
        }

        impl Mutation {
            /// Every one. Offers and hashes depend on this order, so a new one goes at the end.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What files and the command line call it, such as `grace_note`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($module),)*
                }
            }

            /// Its family.
            pub fn family(self) -> Family {
                match self {
                    $(Self::$variant => Family::$family,)*
                }
            }

            pub(super) fn gene(self) -> Gene {
                match self {
                    $(Self::$variant => $module::GENE,)*
                }
            }
        }
    };
}

mutations! {
    Ballast: ballast, Bass;
    Gong: gong, Bass;
    Tide: tide, Bass;
    Baleen: baleen, Bass;
    Keel: keel, Bass;
    Wake: wake, Bass;
    Piccolo: piccolo, Treble;
    GraceNote: grace_note, Treble;
    Spit: spit, Treble;
    Mitosis: mitosis, Treble;
    Glissando: glissando, Treble;
    Trill: trill, Treble;
    Cushion: cushion, Table;
    Cradle: cradle, Table;
    English: english, Table;
    Draw: draw, Table;
    Fracture: fracture, Table;
    Tether: tether, Table;
    Sympathy: sympathy, Harmony;
    Arpeggio: arpeggio, Harmony;
    Downbeat: downbeat, Harmony;
    Echo: echo, Harmony;
    TuningFork: tuning_fork, Harmony;
    Fermata: fermata, Harmony;
    Sounding: sounding, Layers;
    Breach: breach, Layers;
    Snowfall: snowfall, Layers;
    Dredge: dredge, Layers;
    Shadow: shadow, Layers;
    Upwelling: upwelling, Layers;
    Nacre: nacre, Reef;
    Ink: ink, Reef;
    Metronome: metronome, Reef;
    Remora: remora, Reef;
    Lullaby: lullaby, Reef;
    Overtone: overtone, Reef;
}
