//! The close of the campaign: the whale carries the player up through the four waters, and each boss calls.

mod picture;

use audio_api::{Cue, Mix, Mood, Note, Sound, Timbre, Voice};
use glam::FloatExt;
use plinkton_campaign::{Chapter, stages};
use plinkton_scene::{Art, Colors};
use plinkton_text as words;
use render_api::LayerId;

use super::chrome::{self, Prompt};
use super::{Backdrop, OpenScreen, View, trench};
use crate::command::Command;
use crate::ui::{Drift, Hush, Ink, Medal, Page, Painter, Type, Widget};
use crate::{Screen, career};

/// The seconds spent in each water, and in which its verse comes and goes.
const VERSE_SECONDS: f32 = 5.5;
const FADE_SECONDS: f32 = 0.7;
/// The seconds at which each boss calls as its water goes by, with its step of the scale.
const CALLS: [(f32, Voice, u8); 6] = [
    (0.5, Voice::Song, 0),
    (3.8, Voice::Toll, 5),
    (7.0, Voice::Growl, 1),
    (12.5, Voice::Chime, 8),
    (18.0, Voice::Grumble, 3),
    (22.2, Voice::Song, 2),
];
/// At the surface the scale rings from its lowest note up: when it begins, and the seconds from note to note.
const PEAL: f32 = 23.6;
const PEAL_PITCH: f32 = 0.14;

#[derive(Default)]
pub(super) struct Ending {
    seconds: f32,
    /// How many of the calls have been made.
    called: usize,
    /// How many notes of the peal have rung.
    rung: usize,
    is_still: bool,
}

impl Ending {
    /// How many waters have been left behind. The last verse stays.
    fn risen(&self) -> f32 {
        self.seconds / VERSE_SECONDS
    }

    /// In chapters from the surface. It sets off gently, and comes gently to rest.
    fn depth(&self) -> f32 {
        let waters = Chapter::all().len() as f32;
        let share = (self.risen() / waters).saturate();
        let eased = share.lerp(share * share * (3.0 - 2.0 * share), 0.6);
        (waters - 0.7).lerp(-0.3, eased)
    }
}

impl OpenScreen for Ending {
    fn lay_out(&self, view: &View, page: &mut Page) {
        let verses = [
            words::ending_abyss(),
            words::ending_twilight(),
            words::ending_kelp(),
            words::ending_lagoon(),
            words::ending_surface(),
        ];
        let index = (self.risen() as usize).min(verses.len() - 1);
        let is_last = index == verses.len() - 1;
        let age = self.seconds - index as f32 * VERSE_SECONDS;
        let shown = if is_last { age } else { age.min(VERSE_SECONDS - age) } / FADE_SECONDS;

        let mut rest = chrome::footer(view, page, &[Prompt::Choose, Prompt::Back]).inset(0.0, 12.0);
        let buttons =
            [(words::credits(), Command::Leave(Screen::Credits)), (words::main_menu(), Command::Back)];
        let row = rest.cut_bottom(page.roomy(48.0)).narrowed(page.roomy(420.0));
        for ((label, command), area) in buttons.into_iter().zip(row.grid(2, 1, 12.0)) {
            page.button(area, label, command);
        }
        rest.cut_bottom(18.0);
        rest.cut_top(24.0);

        page.drift = Drift { faded: 1.0 - shown.saturate(), ..Drift::default() };
        let kind = if is_last { Type::HEADING } else { Type::LARGE }.centred();
        let verse = rest.cut_top(2.0 * page.line(Type::HEADING)).narrowed(page.roomy(760.0));
        let taken = page.paragraph_size(verse.size(), verses[index], kind);
        page.add(verse.within(taken.x + 40.0, taken.y), Widget::Shade, "");
        page.paragraph(verse, verses[index], kind);
        if is_last {
            let (earned, all) = career::medal_count(view.progress, stages());
            let count = words::medals_of(earned, all);
            let kind = Type::LARGE.ink(Ink::Gold);
            let side = page.line(kind);
            let mut row = rest.cut_bottom(side).narrowed(side + 14.0 + page.width(&count, kind));
            page.add(row.inset(-16.0, -4.0), Widget::Shade, "");
            page.add(
                row.cut_left(side),
                Widget::Medal { medal: Medal::Par, is_earned: true, delay: 0.0 },
                "",
            );
            page.text(row, count, kind.right());
        }
        page.drift = Drift::default();
    }

    fn advance(&mut self, seconds: f32, view: &View) {
        self.seconds += seconds;
        self.is_still = view.settings.reduced_motion;
    }

    fn cue(&mut self) -> Option<Cue> {
        if let Some(note) = Note::all().nth(self.rung)
            && self.seconds >= PEAL + PEAL_PITCH * self.rung as f32
        {
            self.rung += 1;
            return Some(Cue::new(Sound::Eat(Timbre::Bell)).note(note).strength(0.6));
        }
        let &(_, voice, step) = CALLS.get(self.called).filter(|(due, ..)| *due <= self.seconds)?;
        self.called += 1;
        Some(Cue::new(Sound::Call(voice)).note(Note::new(step)))
    }

    fn hush(&self) -> Hush {
        Hush::default()
    }

    fn backdrop(&self) -> Option<&dyn Backdrop> {
        Some(self)
    }
}

impl Backdrop for Ending {
    fn colors(&self) -> Colors {
        trench::colors(self.depth())
    }

    fn mix(&self) -> Mix {
        let mut mix = Mix::default();
        mix.mood = Mood::Majestic;
        mix.intensity = (self.risen() / Chapter::all().len() as f32).saturate();
        mix
    }

    fn draw_behind(&self, art: &Art, page: &Page, painter: &mut Painter<'_>) {
        let size = page.canvas.size();
        // With reduced motion the trench stands still, and only its colours change.
        let depth = if self.is_still { 0.0 } else { self.depth() };
        trench::draw(art, size, depth, painter);
        painter.layer = LayerId::Play;
        painter.opacity = painter.entered();
        picture::draw_bubbles(painter, size, depth);
        if !self.is_still {
            picture::draw_calls(painter, size, self.seconds);
        }
        picture::draw_notes(painter, size, self.seconds);
        picture::draw_whale(art, painter, size, (depth + 0.3).saturate());
        painter.opacity = 1.0;
        painter.layer = LayerId::Interface;
    }
}
