//! What undo keeps and an idle frame costs, as the allocator counts them.

use super::sample::{LEVEL, editing};
use crate::drag::Snap;
use crate::editor::state::MOST_UNDO_BYTES;
use crate::editor::{Document, Opening};
use crate::geometry::DVec2;
use allocation_counter::measure;

fn large_level() -> String {
    let walls =
        "[[wall]]\nrect = [1, 1, 1, 1]\n[[wall]]\nline = [[1, 1], [5, 1], [5, 5], [8, 5]]\n";
    LEVEL.replace("format = 1", "format = 2") + &walls.repeat(2000)
}

#[test]
fn undo_keeps_as_many_steps_as_fit_in_its_memory() {
    let mut editor = editing(&large_level());
    editor.select_next_camera();
    let level_bytes = editor.level().memory_bytes();
    let steps_that_fit = MOST_UNDO_BYTES / level_bytes;
    let allocated = measure(|| {
        for _ in 0..steps_that_fit + 20 {
            editor.nudge(DVec2::X, Snap::Fine);
        }
    });
    let kept = allocated.bytes_current as usize;
    assert!(kept <= MOST_UNDO_BYTES, "{kept}");
    assert!(kept > MOST_UNDO_BYTES / 10 * 9, "{kept}");

    let revision = editor.revision();
    for _ in 0..steps_that_fit + 20 {
        editor.undo();
    }
    let undone = (editor.revision() - revision) as usize;
    assert!(
        undone.abs_diff(steps_that_fit) <= 1,
        "{undone} of {steps_that_fit}"
    );
}

#[test]
fn a_level_counts_all_the_memory_that_it_takes() {
    for text in [
        include_str!("../../../tests/formats/level-2.toml"),
        include_str!("../../../tests/formats/level-2-tanks.toml"),
    ] {
        let mut level = None;
        let allocated = measure(|| level = Some(editing(text).level().clone()));
        // The reference counts are the undo step's to count.
        let taken = allocated.bytes_current as usize - 2 * size_of::<usize>();
        let counted = level.unwrap().memory_bytes();
        assert!(counted >= taken, "{counted} of {taken}");
    }
}

#[test]
fn the_panel_copies_nothing_while_nothing_changes() {
    let mut document = Document::open(Opening::Text(large_level()), None).unwrap();
    document.editor.change(|level| level.name.push('!'));
    document.editor.properties();
    let allocated = measure(|| {
        assert!(!document.editor.properties().is_empty());
        assert!(document.is_unsaved());
    });
    assert_eq!(allocated.count_total, 0);
}
