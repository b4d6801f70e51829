//! What must hold of every exhibit, and of the scene that runs one.

use super::listing::EXHIBITS;
use super::support::{Diagram, Exhibit, ExhibitScene};
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Handle, Part, Snap};
use crate::frame::{Control, ControlKind};
use crate::geometry::{DVec2, xy};
use crate::input::{Command, Input};
use crate::scene::{Scene, ScriptAction, StateHasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

fn open(name: &str) -> Box<dyn Scene> {
    let listing = EXHIBITS.iter().find(|listing| listing.name == name);
    (listing.unwrap().open)()
}

fn hash(scene: &dyn Scene) -> u32 {
    let mut hasher = StateHasher::default();
    scene.hash_state(&mut hasher);
    hasher.finish()
}

/// Sends a command while paused.
fn send(scene: &mut dyn Scene, command: Command) {
    scene.step(&Input::still(vec![command]));
}

/// Drags a handle to a place in two moves, all in one step.
fn drag(scene: &mut dyn Scene, handle: Handle, to: DVec2) {
    scene.step(&Input::still(vec![
        Command::Grab(handle.grip, handle.at.into()),
        Command::DragTo(handle.at.midpoint(to).into(), Snap::Fine),
        Command::DragTo(to.into(), Snap::Fine),
        Command::Release,
    ]));
}

/// Drags the first thing in a scene by the first of its handles.
fn drag_first(scene: &mut dyn Scene, to: DVec2) {
    let handle = scene.frame().handles[0];
    drag(scene, handle, to);
}

#[test]
fn dragging_any_handle_changes_the_hash_and_one_undo_restores_it() {
    for listing in &EXHIBITS {
        let mut scene = (listing.open)();
        let first_hash = hash(&*scene);
        let first_frame = scene.frame();
        assert!(!first_frame.handles.is_empty(), "{}", listing.name);
        let offset = first_frame.floor.area.size() * xy(0.05, 0.03);

        for &handle in &first_frame.handles {
            let case = format!("{}, {:?}", listing.name, handle.grip);
            drag(&mut *scene, handle, handle.at + offset);
            assert_ne!(hash(&*scene), first_hash, "{case}");
            send(&mut *scene, Command::Undo);
            assert_eq!(hash(&*scene), first_hash, "{case}");
        }
        assert_eq!(scene.frame().things, first_frame.things, "{}", listing.name);
    }
}

fn controls(scene: &dyn Scene) -> Vec<Control> {
    scene.frame().panel.unwrap().controls
}

#[test]
fn every_slider_and_choice_changes_the_hash_and_itself() {
    let mut tried = 0;
    for listing in &EXHIBITS {
        let untouched = (listing.open)();
        for (index, control) in controls(&*untouched).iter().enumerate() {
            let other_setting = match &control.kind {
                ControlKind::Slider(..) => 150,
                ControlKind::Choice(options, chosen) => (chosen + 1) % options.len() as u32,
                ControlKind::Actions(_) => continue,
            };
            let case = format!("{}, {}", listing.name, control.label);
            let mut scene = untouched.boxed();
            send(&mut *scene, Command::Set(index as u8, other_setting));
            assert_ne!(hash(&*scene), hash(&*untouched), "{case}");
            assert_ne!(controls(&*scene)[index], *control, "{case}");
            tried += 1;
        }
    }
    assert!(tried > EXHIBITS.len());
}

#[test]
fn commands_for_what_is_not_there_change_nothing() {
    let handle = Handle::new(Tag(u32::MAX), Part::Body, DVec2::ZERO, 0.0);
    for listing in &EXHIBITS {
        let mut scene = (listing.open)();
        let first_hash = hash(&*scene);
        drag(&mut *scene, handle, xy(5.0, 5.0));
        send(&mut *scene, Command::Set(u8::MAX, u32::MAX));
        assert_eq!(hash(&*scene), first_hash, "{}", listing.name);
    }
}

#[test]
fn a_copy_of_the_swarm_plays_on_as_the_original_does() {
    let mut original = open("swarm");
    original.step(&Input::default());
    let mut copy = original.boxed();
    for _ in 0..30 {
        original.step(&Input::default());
        copy.step(&Input::default());
    }
    assert_eq!(hash(&*copy), hash(&*original));
}

#[test]
fn a_hit_is_eventful_only_as_it_begins() {
    let mut scene = open("circles");
    scene.step(&Input::default());
    assert!(!scene.is_eventful());
    drag_first(&mut *scene, xy(10.0, 11.5));
    assert!(scene.is_eventful());
    drag_first(&mut *scene, xy(10.5, 11.5));
    assert!(!scene.is_eventful());
    assert_eq!(scene.frame().counts.hits, 1);
}

#[test]
fn a_sighting_is_eventful_only_as_it_begins() {
    let mut scene = open("cones");
    drag_first(&mut *scene, xy(23.0, 0.0));
    assert_eq!(scene.frame().counts.hits, 0);
    assert!(!scene.is_eventful());
    drag_first(&mut *scene, xy(10.0, 10.0));
    assert!(scene.is_eventful());
    scene.step(&Input::default());
    assert!(!scene.is_eventful());
}

/// How many of five turns of a swarm's camera can be undone.
fn undoable_turns(count_setting: u32) -> usize {
    let mut scene = open("swarm");
    send(&mut *scene, Command::Set(0, count_setting));
    let camera = scene.frame().handles[0].grip;
    scene.step(&Input::still(vec![Command::Turn(camera, 1, Snap::Fine); 5]));
    let mut undone = 0;
    loop {
        let before = hash(&*scene);
        send(&mut *scene, Command::Undo);
        if hash(&*scene) == before {
            return undone;
        }
        undone += 1;
    }
}

#[test]
fn a_larger_swarm_keeps_fewer_undo_steps() {
    let a_hundred_bodies = 0;
    let fifty_thousand_bodies = 900;
    assert_eq!(undoable_turns(a_hundred_bodies), 5);
    assert_eq!(undoable_turns(fifty_thousand_bodies), 1);
}

/// An exhibit that changes in every tick, and counts the times that it is shown.
#[derive(Clone, Default)]
struct ShowCounter {
    shows: Arc<AtomicU32>,
}

impl Exhibit for ShowCounter {
    const TITLE: &str = "";
    const ADVICE: &str = "";

    fn drag(&mut self, _start: &Self, _drag: &Drag) {}

    fn tick(&mut self, _input: &Input) -> Edit {
        Edit::Changed
    }

    fn hash_state(&self, _hasher: &mut StateHasher) {}

    fn show(&self, _diagram: &mut Diagram) {
        self.shows.fetch_add(1, Ordering::Relaxed);
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        Vec::new()
    }
}

#[test]
fn an_exhibit_is_shown_only_when_looked_at_after_a_change() {
    let counter = ShowCounter::default();
    let mut scene = ExhibitScene::new(counter.clone());
    scene.step(&Input::default());
    send(&mut scene, Command::Undo);
    assert_eq!(counter.shows.load(Ordering::Relaxed), 0);

    scene.frame();
    scene.frame();
    assert_eq!(counter.shows.load(Ordering::Relaxed), 1);

    scene.step(&Input::default());
    scene.frame();
    assert_eq!(counter.shows.load(Ordering::Relaxed), 2);
}
