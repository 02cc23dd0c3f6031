//! The shape of each mutation's organ, and the colour of each family.

use render_api::Color;
use sim_core::{Family, Mutation};

use super::strokes::Stroke::{self, Arc, Bar, Bend, Dot, Flower, Line, Oval, Ring, Spiral, Wave};

/// Not offered: the colour of a family's organs. None is that of a threat.
#[doc(hidden)]
pub fn family_color(family: Family) -> Color {
    Color::hex(match family {
        Family::Bass => 0x9aa4ff,
        Family::Treble => 0xfff29a,
        Family::Table => 0x8cf0a0,
        Family::Harmony => 0xe6a8ff,
        Family::Layers => 0x66e4ff,
        _ => 0xffc9a0,
    })
}

#[rustfmt::skip]
pub(super) fn figure(mutation: Mutation) -> &'static [Stroke] {
    use Mutation as M;
    match mutation {
        M::Ballast => &[Dot((0, 3), 6), Ring((0, -5), 3)],
        M::Gong => &[Ring((0, 0), 8), Dot((0, 0), 4)],
        M::Tide => &[Dot((0, 0), 3), Arc((0, 0), 8, 3, 12), Dot((6, -6), 2)],
        M::Baleen => &[Bend((-8, -3), (0, -11), (8, -3)), Line((-6, -4), (-6, 4)), Line((-2, -6), (-2, 8)), Line((2, -6), (2, 8)), Line((6, -4), (6, 4))],
        M::Keel => &[Line((0, -8), (0, 8)), Arc((0, 1), 8, 3, 9), Bar((-4, -4), (4, -4), 2), Dot((-8, 0), 2), Dot((8, 0), 2)],
        M::Wake => &[Dot((0, -7), 3), Bend((-5, 2), (0, -4), (5, 2)), Bend((-8, 7), (0, -1), (8, 7))],
        M::Piccolo => &[Bar((-3, 8), (-3, -8), 4), Dot((4, -6), 2), Dot((4, 0), 2), Dot((4, 6), 2)],
        M::GraceNote => &[Oval((-3, 6), (4, 3), -25), Line((0, 5), (0, -9)), Bend((0, -9), (8, -5), (5, 1)), Line((-5, 0), (6, -7))],
        M::Spit => &[Arc((0, 3), 5, 3, 9), Line((-5, 3), (-6, 0)), Line((5, 3), (6, 0)), Oval((-3, -6), (2, 4), -15), Oval((3, -6), (2, 4), 15)],
        M::Mitosis => &[Ring((-4, 2), 5), Ring((4, -2), 5), Dot((-5, 3), 2), Dot((5, -3), 2)],
        M::Glissando => &[Dot((-6, 6), 3), Dot((6, -6), 3), Wave((-6, 6), (6, -6), 4, 2)],
        M::Trill => &[Wave((-4, 8), (-4, -8), 3, 2), Wave((4, 8), (4, -8), 3, 2)],
        M::Cushion => &[Bar((-6, -6), (6, -6), 4), Line((-7, 6), (0, -2)), Line((0, -2), (4, 3)), Dot((6, 5), 3)],
        M::Cradle => &[Line((-7, -7), (4, -7)), Line((-6, -7), (-6, 3)), Line((-1, -7), (-1, 3)), Line((3, -7), (7, 1)), Dot((-6, 4), 3), Dot((-1, 4), 3), Dot((7, 2), 3)],
        M::English => &[Bend((-3, 9), (-9, -6), (2, -5)), Dot((5, -4), 4)],
        M::Draw => &[Arc((0, -3), 5, -3, 3), Line((-5, -3), (-5, 8)), Line((5, -3), (5, 2)), Dot((5, 5), 3)],
        M::Fracture => &[Line((0, 9), (0, 3)), Line((0, 3), (-4, -2)), Line((0, 3), (4, -2)), Oval((-5, -4), (3, 5), -35), Oval((5, -4), (3, 5), 35)],
        M::Tether => &[Ring((-5, 6), 2), Ring((-2, 2), 2), Flower((3, -4), 6, 7)],
        M::Sympathy => &[Dot((-7, 0), 3), Dot((7, 0), 3), Bend((-6, -5), (0, -11), (6, -5)), Bend((-6, 5), (0, 11), (6, 5))],
        M::Arpeggio => &[Bar((-6, 6), (-6, 3), 4), Bar((0, 6), (0, -2), 4), Bar((6, 6), (6, -7), 4)],
        M::Downbeat => &[Bar((-4, 5), (4, 5), 7), Line((-7, -7), (-2, -2)), Line((7, -7), (2, -2)), Dot((-7, -7), 2), Dot((7, -7), 2)],
        M::Echo => &[Dot((-6, 0), 3), Arc((-6, 0), 8, 2, 4), Arc((-6, 0), 13, 2, 4)],
        M::TuningFork => &[Arc((0, -1), 4, 3, 9), Line((-4, -1), (-4, -9)), Line((4, -1), (4, -9)), Line((0, 3), (0, 8)), Dot((0, 8), 2)],
        M::Fermata => &[Arc((0, 4), 9, -3, 3), Dot((0, 3), 3)],
        M::Sounding => &[Wave((-9, -4), (9, -4), 4, 1), Line((0, -8), (0, 3)), Oval((0, 5), (3, 5), 0)],
        M::Breach => &[Line((-9, 6), (9, 6)), Bend((-7, 5), (-3, -17), (4, -3)), Dot((5, -1), 4)],
        M::Snowfall => &[Flower((0, -4), 5, 6), Flower((-6, 4), 3, 6), Flower((5, 5), 4, 6)],
        M::Dredge => &[Arc((0, 1), 7, 3, 9), Line((-7, 1), (0, -9)), Line((7, 1), (0, -9)), Dot((0, 3), 3)],
        M::Shadow => &[Ring((-2, -3), 5), Oval((2, 6), (7, 3), 0)],
        M::Upwelling => &[Spiral((0, -1), 9, 4)],
        M::Nacre => &[Oval((0, -2), (2, 7), 0), Oval((-4, 0), (2, 7), -35), Oval((4, 0), (2, 7), 35), Bar((-3, 7), (3, 7), 3)],
        M::Ink => &[Oval((0, -4), (6, 5), 0), Bend((-4, 0), (-4, 7), (-8, 6)), Line((0, 0), (0, 9)), Bend((4, 0), (4, 7), (8, 6))],
        M::Metronome => &[Bar((-5, 7), (5, 7), 4), Line((0, 6), (4, -9)), Dot((3, -4), 3), Arc((0, 6), 14, -1, 0)],
        M::Remora => &[Oval((0, -3), (4, 7), 0), Oval((-3, 6), (2, 4), 40), Oval((3, 6), (2, 4), -40)],
        M::Lullaby => &[Arc((0, 0), 8, 4, 12), Arc((3, -2), 7, 5, 11), Arc((1, -1), 7, 5, 11), Dot((4, -2), 2)],
        M::Overtone => &[Wave((-9, 4), (9, 4), 2, 4), Wave((-7, -6), (7, -6), 4, 2)],
        _ => &[Ring((0, 0), 7)],
    }
}
