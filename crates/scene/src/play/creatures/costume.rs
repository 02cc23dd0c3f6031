//! What each species is drawn with.

use render_api::Color;
use sim_core::level::Species;

use super::beast::Beast;
use super::pen::Pen;
use super::{angler, bell_jelly, clam, crab, eel, hermit, puffer, rival, siphonophore, whale};

type Strokes = fn(&mut Pen, &Beast);

pub(super) struct Costume {
    /// The hot colour of its rim and its glow, which says "threat".
    pub(super) hue: Color,
    /// The colour within the rim, if it has one of its own.
    pub(super) flesh: fn(&Beast) -> Option<Color>,
    /// Whether an unbreakable body needs a band of armour to look it.
    pub(super) is_plated: bool,
    /// The depth, in radii, that its head's art needs round the centre.
    pub(super) room: f32,
    /// How much of the water its bodies hide.
    pub(super) opacity: f32,
    /// What is sheer, under all the bodies.
    pub(super) beneath: Strokes,
    /// What is solid, on each kind of body.
    pub(super) head: Strokes,
    pub(super) part: Strokes,
    pub(super) link: Strokes,
    /// What runs on from one body to the next, over their rims where they overlap. It is cut to just within its own.
    pub(super) joint: Strokes,
}

impl Costume {
    /// Scales and a spine, for the roles that a species has no art of its own for.
    pub(super) const PLAIN: Self = Self {
        hue: Color::hex(0xff4d6d),
        flesh: |_| None,
        is_plated: true,
        room: 0.85,
        opacity: 1.0,
        beneath: |_, _| {},
        head: eel::head,
        part: eel::link,
        link: eel::link,
        joint: |_, _| {},
    };

    pub(super) fn of(species: Species) -> &'static Self {
        match species {
            Species::Puffer => &puffer::COSTUME,
            Species::Eel => &eel::COSTUME,
            Species::Clam => &clam::COSTUME,
            Species::Crab => &crab::COSTUME,
            Species::Rival => &rival::COSTUME,
            Species::Hermit => &hermit::COSTUME,
            Species::Siphonophore => &siphonophore::COSTUME,
            Species::Angler => &angler::COSTUME,
            Species::BellJelly => &bell_jelly::COSTUME,
            Species::Whale => &whale::COSTUME,
            _ => &Self::PLAIN,
        }
    }
}
