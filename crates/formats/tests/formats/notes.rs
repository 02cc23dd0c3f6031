//! Radii given as notes.

use audio_api::{Note, Tuning};

use crate::{play::*, support::repo};

fn radii(keys: &str) -> Vec<f32> {
    let world =
        start(&format!("group = [{{ name = 'head', ROCK }}, {{ name = 'a', kind = 'collect', {keys} }}]"));
    named(&world, "a").iter().map(|body| body.radius).collect()
}

#[test]
fn one_note_is_for_all_and_a_list_has_one_for_each() {
    assert_eq!(radii("note = 'B4', total = 3"), [23.2; 3]);
    assert_eq!(radii("note = ['G3', 'g6', 'Cb5']"), [76.0, 6.0, 23.2]);
    assert_eq!(radii("note = ['G4', 'A4'], at = [[500, 200], [600, 200]]"), [32.6, 27.5]);
    assert_eq!(radii("note = ['G4', 'A4'], on = 'head', links = 2, total = 2"), [32.6, 27.5, 32.6, 27.5]);
}

#[test]
fn the_manual_prints_the_tuning() {
    let page = std::fs::read_to_string(repo("docs/levels.md")).unwrap();
    for note in Note::all() {
        let radii = Tuning::radii(note);
        let row = format!("| `{note}` | {} | {} to {} |", Tuning::radius(note), radii.start, radii.end);
        assert!(page.contains(&row), "docs/levels.md lacks {row}");
    }
}
