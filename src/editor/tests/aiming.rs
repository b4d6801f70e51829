//! Searches that set the cameras, the hints for one that is handled, and rooms' covers.

use super::sample::{EMPTY, LEVEL, drag, editing, reopened, type_number};
use crate::aim::{Extra, Task};
use crate::drag::{Part, Snap};
use crate::editor::{AimGoal, Aimer, Editor, Findings, GainHint, Item, Measured};
use crate::frame::{Frame, Note};
use crate::geometry::xy;
use crate::lens::Lens;
use crate::level::Kind;
use crate::platform::clock::sleep;
use crate::platform::run_to_end;
use crate::time::TICK;
use anyhow::Result;

const TURN: AimGoal = AimGoal::See(Task::TURN);
const LENS: Lens = Lens::fixed(5.0, 0.0, 90.0);
/// Only a guard against a hang.
const MOST_POLLS: usize = 30_000;

/// Its camera looks off the floor, and would see a quarter disc at 45°.
fn camera_in_corner() -> Editor {
    let camera = "[[camera]]\nat = [0, 0]\nrange = 8\nfacing = 200 # why\nfov = 90\n";
    editing(&format!("{EMPTY}{camera}"))
}

fn adding(extra: Extra) -> AimGoal {
    AimGoal::See(Task {
        turns: false,
        extra,
    })
}

/// No time passes for the cones, so they have yet to swing.
fn search(aimer: &mut Aimer, editor: &mut Editor, goal: AimGoal) -> Result<String> {
    aimer.start(editor, goal)?;
    for _ in 0..MOST_POLLS {
        if let Some(news) = aimer.update(editor, 0.0) {
            return news;
        }
        sleep(0.002);
    }
    panic!("the search never ended");
}

fn findings_of(editor: &Editor) -> Findings {
    let measured = run_to_end(Measured::of(editor.level()));
    Findings {
        coverage: Some((editor.revision(), measured)),
        ..Findings::default()
    }
}

fn badges(frame: &Frame) -> Vec<&str> {
    let mut texts = Vec::new();
    for note in &frame.notes {
        if let Note::Badge(_, text, _) = note {
            texts.push(text.as_str());
        }
    }
    texts
}

fn hint_tip(hint: &GainHint, editor: &Editor, findings: &Findings) -> String {
    let mut frame = Frame::default();
    hint.annotate(&mut frame, editor, findings);
    frame.hud.tip
}

fn await_tip(hint: &mut GainHint, editor: &Editor) -> String {
    let findings = findings_of(editor);
    for _ in 0..MOST_POLLS {
        hint.update(editor, 0.0);
        let tip = hint_tip(hint, editor, &findings);
        if !tip.is_empty() {
            return tip;
        }
        sleep(0.002);
    }
    panic!("no hint came");
}

#[test]
fn the_cone_swings_to_the_answer_the_short_way_and_stops() {
    let mut editor = camera_in_corner();
    let mut aimer = Aimer::default();
    let news = search(&mut aimer, &mut editor, TURN).unwrap();
    assert_eq!(news, "Turned 1 camera: 25.1% seen, from 0.0%");
    assert!(editor.edition().text().contains("facing = 45 # why"));

    let mut facings = Vec::new();
    while let Some(frame) = aimer.frame(&editor) {
        facings.push(frame.cones[0].sector.facing().wrapped().degrees());
        aimer.update(&mut editor, TICK);
        assert!(facings.len() < 90);
    }
    assert!(facings.len() > 20 && facings.is_sorted_by(|a, b| a > b));
    assert!(facings[0] > 199.0 && facings[facings.len() - 1] < 46.0);
}

#[test]
fn a_whole_search_is_one_step_to_undo() {
    let mut editor = editing(LEVEL);
    let goal = adding(Extra::Exactly {
        count: 2,
        lens: LENS,
    });
    let mut aimer = Aimer::default();
    search(&mut aimer, &mut editor, goal).unwrap();
    assert_eq!(editor.level().cameras.len(), 3);
    assert_eq!(reopened(&editor), **editor.level());
    assert!(aimer.has_answer());
    editor.undo();
    aimer.update(&mut editor, TICK);
    assert!(!aimer.has_answer());
    assert_eq!(editor.edition().text(), LEVEL);
}

#[test]
fn cancelling_or_editing_drops_the_search() {
    let mut editor = camera_in_corner();
    let mut aimer = Aimer::default();
    aimer.start(&editor, TURN).unwrap();
    aimer.cancel();
    assert!(aimer.update(&mut editor, 1.0).is_none());
    assert!(aimer.frame(&editor).is_none());
    assert_eq!(editor.revision(), 0);

    aimer.start(&editor, TURN).unwrap();
    editor.turn(Item::new(Kind::Camera, 0), 1, Snap::Fine);
    let news = aimer.update(&mut editor, TICK).unwrap().unwrap();
    assert_eq!(news, "Aiming stopped, since the level changed");
    assert!(!aimer.is_searching());
    assert_eq!(editor.level().cameras[0].lens.facing.degrees(), 205.0);
}

#[test]
fn a_room_that_cannot_be_met_gets_the_best_answer_and_is_named() {
    let rest = "[[camera]]\nat = [0, 0]\nrange = 8\nfacing = 200\nfov = 90\n\
        [[room]]\nname = 'Till'\nrect = [16, 0, 4, 3]\ncover = 100\n";
    let mut editor = editing(&format!("{EMPTY}{rest}"));
    let error = search(&mut Aimer::default(), &mut editor, TURN).unwrap_err();
    assert!(error.to_string().ends_with("0% of Till is seen, not 100%"));
    assert_eq!(editor.level().cameras[0].lens.facing.degrees(), 45.0);
}

#[test]
fn sealing_turns_a_camera_across_the_way_unless_it_is_locked() {
    let corridor = "format = 2\nsize = [12, 3]\nstart = [1, 1.5]\nexit = [11, 1.5]\n\
        [[camera]]\nat = [6, 0]\nrange = 4\nfacing = 270\nfov = 60\n";
    let mut aimer = Aimer::default();
    let mut editor = editing(corridor);
    for expected in ["Sealed: the thief has no route", "It is sealed already"] {
        let news = search(&mut aimer, &mut editor, AimGoal::Seal).unwrap();
        assert_eq!(news, expected);
        assert_eq!(editor.revision(), 1);
    }
    let mut locked = editing(&format!("{corridor}locked = true\n"));
    assert!(search(&mut aimer, &mut locked, AimGoal::Seal).is_err());
    assert_eq!(locked.revision(), 0);
}

#[test]
fn turning_a_camera_marks_its_best_facing_until_something_else_is_edited() {
    let mut editor = camera_in_corner();
    let mut hint = GainHint::default();
    hint.update(&editor, 0.0);
    editor.select([Item::new(Kind::Camera, 0)]);
    type_number(&mut editor, "Facing", 90.0);
    let tip = await_tip(&mut hint, &editor);
    assert!(tip.starts_with("This way it adds 12."), "{tip}");
    assert!(tip.contains("Facing 45°, it would add 25."), "{tip}");

    type_number(&mut editor, "Facing", 45.0);
    assert!(await_tip(&mut hint, &editor).ends_with("no facing adds more"));

    editor.delete();
    hint.update(&editor, 0.0);
    assert_eq!(hint_tip(&hint, &editor, &findings_of(&editor)), "");
}

#[test]
fn the_ring_finds_the_best_facing_however_large_the_floor() {
    let mut editor = editing(
        "format = 2\nsize = [500, 500]\nstart = [9, 9]\nexit = [12, 12]\n\
        [[camera]]\nat = [0, 0]\nrange = 8\nfacing = 200\nfov = 90\n",
    );
    let mut hint = GainHint::default();
    hint.update(&editor, 0.0);
    editor.select([Item::new(Kind::Camera, 0)]);
    type_number(&mut editor, "Facing", 90.0);
    assert_eq!(
        await_tip(&mut hint, &editor),
        "This way it adds 0.01%. Facing 45°, it would add 0.02%"
    );
}

#[test]
fn moving_a_camera_marks_the_best_place_on_its_rail_for_a_while() {
    let rest =
        "[[camera]]\nat = [2, 0]\nrange = 8\nfacing = 90\nfov = 180\nmount = [[0, 0], [6, 0]]\n";
    let mut editor = editing(&format!("{EMPTY}{rest}"));
    let mut hint = GainHint::default();
    hint.update(&editor, 0.0);
    drag(
        &mut editor,
        Item::new(Kind::Camera, 0),
        Part::Position,
        &[xy(3.0, 0.0)],
    );
    let tip = await_tip(&mut hint, &editor);
    assert!(
        tip.starts_with("Here it adds 3") && tip.contains("At (6, 0), facing 90°"),
        "{tip}"
    );

    hint.update(&editor, 3.0);
    assert_eq!(hint_tip(&hint, &editor, &findings_of(&editor)), "");
}

#[test]
fn a_room_says_whether_it_meets_its_cover() {
    let rest = "[[camera]]\nat = [0, 0]\nrange = 8\nfacing = 45\nfov = 90\n\
        [[room]]\nrect = [0, 0, 3, 3]\ncover = 95\n\
        [[room]]\nrect = [16, 0, 4, 3]\ncover = 50\n\
        [[room]]\nrect = [10, 6, 2, 2]\n";
    let editor = editing(&format!("{EMPTY}{rest}"));
    let frame = editor.frame(&findings_of(&editor));
    let mut texts = badges(&frame);
    texts.retain(|text| text.contains('%'));
    assert_eq!(texts, ["100.0%, meets 95%", "0.0%, needs 50%"]);
}
