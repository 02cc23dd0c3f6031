//! From a string to lines of glyphs. This chooses each letter's face; cosmic-text shapes, orders and wraps.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::{
    Attrs, AttrsList, Family, FeatureTag, FontFeatures, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping,
    Weight, Wrap,
};
use glam::Vec2;

use super::face::Face;
use super::system;

/// What, beside its letters, decides how a text is set. In ems.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub(super) wrap: f32,
    pub(super) tracking: f32,
}

/// A text that has been set. It has at least one line.
pub(super) struct Lines(pub(super) Vec<Line>);

#[derive(Default)]
pub(super) struct Line {
    pub(super) width: f32,
    pub(super) glyphs: Vec<SetGlyph>,
}

pub(super) struct SetGlyph {
    pub(super) face: Arc<Face>,
    pub(super) id: u16,
    /// In ems from the left end of the line's baseline.
    pub(super) pen: Vec2,
}

impl Lines {
    pub(super) fn width(&self) -> f32 {
        self.0.iter().map(|line| line.width).fold(0.0, f32::max)
    }
}

struct Member {
    face: Arc<Face>,
    /// What cosmic-text knows it by.
    id: ID,
    family: String,
}

pub(super) struct Shaper {
    fonts: FontSystem,
    /// The main face first.
    members: Vec<Member>,
    /// How many of them the font was made with. The rest are the system's.
    own: usize,
    weight: Weight,
    /// The letters that the system has been asked for, if it may be.
    asked: Option<BTreeSet<char>>,
    /// A face that has this letter wins a tie.
    pub(super) favoured: Option<char>,
}

impl Shaper {
    /// `None` if the main face is of no use.
    pub(super) fn new(faces: &[Arc<Face>], asks_system: bool) -> Option<Self> {
        let mut shaper = Self {
            fonts: FontSystem::new_with_locale_and_db("en".into(), Database::new()),
            members: Vec::new(),
            own: faces.len(),
            weight: Weight(faces.first()?.weight),
            asked: asks_system.then(BTreeSet::new),
            favoured: None,
        };
        faces.iter().cloned().for_each(|face| shaper.add(face));
        shaper.fonts.get_font(shaper.members[0].id, shaper.weight).map(|_| shaper)
    }

    fn add(&mut self, face: Arc<Face>) {
        let family = face.id.to_string();
        let id = self.fonts.db_mut().push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(face.bytes)),
            index: face.index,
            families: vec![(family.clone(), Language::English_UnitedStates)],
            post_script_name: family.clone(),
            style: Default::default(),
            weight: self.weight,
            stretch: Default::default(),
            monospaced: false,
        });
        self.members.push(Member { face, id, family });
    }

    /// Adds a face that comes before the system's.
    pub(super) fn add_own(&mut self, face: Arc<Face>) {
        self.add(face);
        self.members[self.own..].rotate_right(1);
        self.own += 1;
    }

    pub(super) fn own_faces(&self) -> impl Iterator<Item = &Face> {
        self.members[..self.own].iter().map(|member| &*member.face)
    }

    pub(super) fn lacking(&self) -> impl Iterator<Item = char> {
        self.asked.iter().flatten().copied().filter(|&letter| self.lacks(letter))
    }

    pub(super) fn set(&mut self, text: &str, measure: Measure) -> Lines {
        self.ask_system(text);
        Lines(text.split('\n').flat_map(|paragraph| self.set_paragraph(paragraph, measure)).collect())
    }

    fn lacks(&self, letter: char) -> bool {
        has_ink(letter) && !self.members.iter().any(|member| member.face.has(letter))
    }

    fn ask_system(&mut self, text: &str) {
        let mut lacking: BTreeSet<char> = text.chars().filter(|&letter| self.lacks(letter)).collect();
        lacking.retain(|&letter| self.asked.as_mut().is_some_and(|asked| asked.insert(letter)));
        if !lacking.is_empty() {
            system::faces_for(lacking, self.weight.0).into_iter().for_each(|face| self.add(face.into()));
        }
    }

    fn set_paragraph(&mut self, paragraph: &str, Measure { wrap, tracking }: Measure) -> Vec<Line> {
        let shown = |letter| match letter {
            '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
            _ if letter.is_control() => None,
            _ => Some(if self.lacks(letter) { '?' } else { letter }),
        };
        let text: String = paragraph.chars().filter_map(shown).collect();
        let attributes = self.attributes(&text, tracking);
        let shaped = ShapeLine::new(&mut self.fonts, &text, &attributes, Shaping::Advanced, 1);
        // The tracking after a line's last letter takes no room.
        let room = wrap.is_finite().then(|| (wrap + tracking).max(0.0));
        let laid_out = shaped.layout(1.0, room, Wrap::WordOrGlyph, None, None, Hinting::Disabled);
        let mut lines: Vec<_> =
            laid_out.iter().map(|line| self.line(&text, &line.glyphs, room.is_some(), tracking)).collect();
        lines.retain(|line| line.width != 0.0 || !line.glyphs.is_empty());
        lines.resize_with(lines.len().max(1), Line::default);
        lines
    }

    /// Which face sets which letters.
    fn attributes(&self, text: &str, tracking: f32) -> AttrsList {
        let mut features = FontFeatures::new();
        // Joined letters would not follow the tracking.
        features.disable(FeatureTag::STANDARD_LIGATURES);
        let usual = Attrs::new().weight(self.weight).letter_spacing(tracking).font_features(features);
        let main = &self.members[0];
        let mut list = AttrsList::new(&usual.clone().family(Family::Name(&main.family)));

        // Japanese and Chinese draw the same letters differently. The face with most of the text is its language's.
        let mut others: Vec<&Member> = self.members[1..].iter().collect();
        let is_foreign = |letter: &char| !main.face.has(*letter);
        let rank = |member: &&Member| {
            let count = text.chars().filter(is_foreign).filter(|&letter| member.face.has(letter)).count();
            Reverse((count, self.favoured.is_some_and(|letter| member.face.has(letter))))
        };
        let (own, systems) = others.split_at_mut(self.own - 1);
        [own, systems].into_iter().for_each(|faces| faces.sort_by_cached_key(rank));
        let mut previous = main;
        for (start, letter) in text.char_indices() {
            let is_attached =
                !letter.is_whitespace() && (!has_ink(letter) || matches!(letter, '\u{300}'..='\u{36f}'));
            let mut choices =
                is_attached.then_some(previous).into_iter().chain([main]).chain(others.iter().copied());
            previous = choices.find(|member| member.face.has(letter) || !has_ink(letter)).unwrap_or(main);
            if previous.id != main.id {
                list.add_span(
                    start..start + letter.len_utf8(),
                    &usual.clone().family(Family::Name(&previous.family)),
                );
            }
        }
        list
    }

    /// Spaces at the end of a line count, so that a text can be continued, unless it wraps.
    fn line(&self, text: &str, glyphs: &[LayoutGlyph], wraps: bool, tracking: f32) -> Line {
        let is_inked = |glyph: &&LayoutGlyph| text[glyph.start..glyph.end].chars().any(has_ink);
        let end = glyphs.iter().filter(is_inked).map(|glyph| glyph.end).max().unwrap_or(0);
        let counted = || glyphs.iter().filter(|glyph| !wraps || glyph.start < end);
        let Some(left) = counted().map(|glyph| glyph.x).reduce(f32::min) else { return Line::default() };
        let right = counted().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let set = |glyph: &LayoutGlyph| {
            let face = self.members.iter().find(|member| member.id == glyph.font_id)?.face.clone();
            Some(SetGlyph {
                face,
                id: glyph.glyph_id,
                pen: Vec2::new(glyph.x - left + glyph.x_offset, glyph.y - glyph.y_offset),
            })
        };
        Line {
            width: right - left - tracking,
            glyphs: glyphs.iter().filter(is_inked).filter_map(set).collect(),
        }
    }
}

/// Spaces, joiners and marks of direction need no face.
fn has_ink(letter: char) -> bool {
    let is_format = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    !(is_format || letter.is_whitespace() || letter.is_control())
}
