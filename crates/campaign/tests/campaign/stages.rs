//! The shape of the campaign.

use std::collections::HashSet;

use plinkton_campaign::{Chapter, find, radius_range, stages};
use sim_core::level::{Layer, Span, VIEW};

#[test]
fn four_chapters_of_seven_each_have_their_own_palette_and_timbre() {
    assert_eq!(stages().len(), 28);
    let mut palettes = HashSet::new();
    let mut timbres = HashSet::new();
    for chapter in Chapter::all() {
        assert_eq!(chapter.stages().len(), 7);
        let first = &chapter.stages()[0].loaded().level.style;
        assert!(palettes.insert(first.palette) && timbres.insert(first.timbre), "{}", chapter.title());
        for stage in chapter.stages() {
            let style = &stage.loaded().level.style;
            assert_eq!(
                (stage.chapter(), style.palette, style.timbre),
                (chapter, first.palette, first.timbre)
            );
        }
    }
}

#[test]
fn every_level_loads_without_a_warning_and_has_a_par() {
    for stage in stages() {
        assert_eq!(stage.loaded().warnings.brief(), [""; 0], "{}", stage.name());
        assert!(stage.loaded().level.style.par.is_some(), "{}", stage.name());
    }
}

#[test]
fn a_level_is_found_by_its_name_in_any_case() {
    assert_eq!(find("The-Mill").map(|stage| stage.title()), Some("The Mill"));
    assert!(find("mill").is_none());
}

#[test]
fn several_levels_outgrow_the_screen_and_the_bloom_has_100_000_bodies() {
    assert!(stages().iter().filter(|stage| stage.loaded().level.arena.size.cmpgt(VIEW).any()).count() >= 4);
    let bloom = crate::start(find("the-bloom").unwrap().loaded());
    assert!(bloom.obstacles().layer(Layer::Play).count() >= 100_000);
}

#[test]
fn a_boss_ends_each_chapter_and_no_other_level_has_one() {
    for (index, stage) in stages().iter().enumerate() {
        let has_boss = stage.loaded().level.groups.iter().any(|group| group.boss.is_some());
        assert_eq!([stage.is_boss(), has_boss], [index % 7 == 6; 2], "{}", stage.name());
    }
}

/// The table of notes was made from it.
#[test]
fn the_radius_range_is_pinned() {
    assert_eq!(radius_range(), Span::new(6.0, 76.0));
}
