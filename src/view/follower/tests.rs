//! What a viewer of a clip would notice: an empty picture, a jump, or a lost player.

use super::follow::{Follower, Panning};
use crate::catalogue::Entry;
use crate::collision::Tag;
use crate::drag::{Grip, Part};
use crate::frame::{Floor, Frame, Ground, Ink, Look, Mood, Note, Stroke, Thing};
use crate::geometry::{DVec2, Shape, xy};
use crate::replay::Demo;
use crate::view::layout::Layout;
use crate::view::screen::{Area, Pos2, Vec2, vec2};
use crate::view::viewport::Viewport;
use crate::view::wrapping;

// In points.
const TALL: Vec2 = vec2(450.0, 800.0);
const SQUARE: Vec2 = vec2(540.0, 540.0);
const USUAL: Vec2 = vec2(1280.0, 720.0);
const VERY_WIDE: Vec2 = vec2(1680.0, 720.0);

/// From one frame to the next.
const SECONDS: f64 = 1.0 / 30.0;
const GAMES: [&str; 6] = [
    "blind-spot/friendly-fire",
    "stealth/vault",
    "tanks/3",
    "asteroids",
    "lockdown/pas-de-deux",
    "sandbox",
];

const PLAYER: Tag = Tag(1);
const OTHER: Tag = Tag(2);

fn frames_of(scene: &str, seconds: u32) -> Vec<Frame> {
    let mut demo = Demo::new(Entry::find(scene).unwrap().setup(1).build().unwrap());
    let mut frames = Vec::new();
    for _ in 0..seconds * 30 {
        frames.push(demo.scene.frame());
        demo.advance();
        demo.advance();
    }
    frames
}

fn layouts(frames: &[Frame], size: Vec2, panning: Panning) -> Vec<Layout> {
    let screen = Area::from_min_size(Pos2::ZERO, size);
    let mut follower = Follower::new(panning);
    let layout_of = |frame| follower.layout(screen, frame, false, SECONDS);
    frames.iter().map(layout_of).collect()
}

fn tall_view_of(frame: Frame) -> Viewport {
    layouts(&[frame], TALL, Panning::Smooth)[0].viewport
}

/// How far the view moves in each frame, as a share of its shorter side.
fn moves(layouts: &[Layout], floor: &Floor) -> Vec<f64> {
    let mut moves = Vec::new();
    for pair in layouts.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|layout| layout.viewport.visible());
        let way = floor.space().offset(from.center(), to.center());
        moves.push(way.length() / to.size().min_element());
    }
    moves
}

fn room(things: &[(Tag, Look, DVec2)]) -> Frame {
    let mut frame = Frame {
        floor: Floor::new(xy(32.0, 17.0), Ground::Room),
        ..Frame::default()
    };
    for &(tag, look, at) in things {
        let thing = Thing::new(tag, look, Shape::disc(at, 0.4));
        frame.things.push(thing);
    }
    frame
}

fn gripped(mut frame: Frame, pointer: DVec2) -> Frame {
    frame.input.pointer = Some(pointer);
    frame.input.grip = Some(Grip {
        owner: OTHER,
        part: Part::Facing,
    });
    frame
}

fn share_filled(layout: &Layout, frame: &Frame) -> f32 {
    let view = &layout.viewport;
    let below_hud = view.area.with_min_y(layout.header.unwrap().bottom());
    let floor = wrapping::field(view, &frame.floor).union(&frame.floor.focus);
    view.rect(&floor).intersect(below_hud).area() / below_hud.area()
}

#[test]
fn every_game_fills_every_shape_and_never_jumps() {
    for game in GAMES {
        let frames = frames_of(game, 12);
        for size in [TALL, SQUARE, VERY_WIDE] {
            for (panning, longest_move) in [(Panning::Smooth, 0.08), (Panning::Seldom, 0.16)] {
                let case = format!("{game}, {size}, {panning:?}");
                let layouts = layouts(&frames, size, panning);
                for (layout, frame) in layouts.iter().zip(&frames) {
                    // It may widen for a camera that is held.
                    let filled = share_filled(layout, frame);
                    assert!(filled > 0.72, "{case}: {filled}");
                }
                assert!(share_filled(&layouts[0], &frames[0]) > 0.88, "{case}");
                for moved in moves(&layouts, &frames[0].floor) {
                    assert!(moved < longest_move, "{case}: {moved}");
                }
            }
        }
    }
}

#[test]
fn the_player_never_leaves_the_picture() {
    for game in &GAMES[..4] {
        let frames = frames_of(game, 12);
        for size in [TALL, SQUARE, VERY_WIDE] {
            for panning in [Panning::Smooth, Panning::Seldom] {
                for (layout, frame) in layouts(&frames, size, panning).iter().zip(&frames) {
                    let view = &layout.viewport;
                    let Some(player) = frame.player() else {
                        continue;
                    };
                    let at = wrapping::on_field(view, &frame.floor, player.at);
                    let case = format!("{game}, {size}, {panning:?}, tick {}", frame.tick);
                    assert!(view.visible().covers(at), "{case}");
                }
            }
        }
    }
}

#[test]
fn a_gif_holds_still_in_the_usual_shape_and_mostly_in_a_tall_one() {
    for game in GAMES {
        let frames = frames_of(game, 12);
        let share_moving = |size| {
            let moves = moves(&layouts(&frames, size, Panning::Seldom), &frames[0].floor);
            moves.iter().filter(|moved| **moved > 0.0).count() as f64 / moves.len() as f64
        };
        assert_eq!(share_moving(USUAL), 0.0, "{game}");
        assert!(share_moving(TALL) < 0.3, "{game}: {}", share_moving(TALL));
    }
}

#[test]
fn a_ship_is_followed_across_the_joined_edges() {
    let mut frames = Vec::new();
    for index in 0..120 {
        let x = (40.0 + f64::from(index) * 0.25) % 52.0;
        let mut frame = room(&[(PLAYER, Look::Ship, xy(x, 14.0))]);
        frame.floor = Floor::new(xy(52.0, 28.0), Ground::Space);
        frames.push(frame);
    }
    let layouts = layouts(&frames, TALL, Panning::Smooth);
    for (layout, frame) in layouts.iter().zip(&frames) {
        let view = &layout.viewport;
        let ship = wrapping::on_field(view, &frame.floor, frame.things[0].at);
        assert!((110.0..340.0).contains(&view.point(ship).x));
        assert!(share_filled(layout, frame) > 0.999);
    }
}

#[test]
fn a_tank_that_aims_is_shown_if_there_is_room() {
    let player = xy(16.0, 3.0);
    for (x, mood, is_shown) in [
        (23.0, Mood::Calm, false),
        (23.0, Mood::Aiming, true),
        (30.0, Mood::Aiming, false),
    ] {
        let tank = xy(x, 15.0);
        let mut frame = room(&[(PLAYER, Look::Thief, player), (OTHER, Look::Turret, tank)]);
        frame.things[1].mood = mood;
        let visible = tall_view_of(frame).visible();
        assert!(visible.covers(player));
        assert_eq!(visible.covers(tank), is_shown, "{x}, {mood:?}");
    }
}

#[test]
fn the_view_widens_for_a_tethered_camera_and_leaves_the_player_for_a_dragged_one() {
    let player = xy(10.0, 8.0);
    let with_camera = |at| room(&[(PLAYER, Look::Thief, player), (OTHER, Look::Camera, at)]);

    let near = xy(21.0, 8.0);
    let mut tethered = gripped(with_camera(near), xy(30.0, 8.0));
    let bolt = Note::line(player, near, Stroke::Lightning, Ink::Player);
    tethered.notes.push(bolt);
    let visible = tall_view_of(tethered).visible();
    assert!(visible.covers(player) && visible.covers(near));

    let far = xy(28.0, 8.0);
    let pointer = xy(24.0, 8.0);
    let visible = tall_view_of(gripped(with_camera(far), pointer)).visible();
    assert!(visible.covers(far) && visible.covers(pointer));
}

#[test]
fn a_gif_pans_once_for_a_pointer_that_darts_to_another_handle() {
    let mut frames = Vec::new();
    for index in 0..60 {
        let x = 8.0 + f64::from(index.min(12));
        let mut frame = gripped(room(&[(OTHER, Look::Camera, xy(8.0, 8.0))]), xy(x, 8.0));
        if index > 0 {
            frame.input.grip = None;
        }
        frames.push(frame);
    }
    let layouts = layouts(&frames, TALL, Panning::Seldom);
    let moves = moves(&layouts, &frames[0].floor);
    let starts = moves
        .windows(2)
        .filter(|pair| pair[0] == 0.0 && pair[1] > 0.0);
    assert_eq!(starts.count(), 1);
    assert!((layouts[59].viewport.visible().center().x - 20.0).abs() < 0.01);
}

#[test]
fn with_no_player_a_ghost_is_followed() {
    let ghost = xy(29.0, 3.0);
    let view = tall_view_of(room(&[(OTHER, Look::Ghost, ghost)]));
    assert!(view.visible().covers(ghost));
}

#[test]
fn the_view_cuts_when_time_goes_back() {
    let [left, right] = [xy(3.0, 8.0), xy(29.0, 8.0)];
    for (tick, cuts) in [(11, false), (9, true)] {
        let mut frames = [left, right].map(|at| room(&[(PLAYER, Look::Thief, at)]));
        frames[0].tick = 10;
        frames[1].tick = tick;
        let view = layouts(&frames, TALL, Panning::Smooth)[1].viewport;
        assert_eq!(view.visible().covers(right), cuts);
    }
}

#[test]
fn a_diagram_is_cropped_over_its_panel_and_widens_for_what_leaves() {
    let frames = frames_of("lab/cones", 1);
    let mut later = frames[0].clone();
    let corner = later.floor.area.max() - 1.0;
    later.things[0].shape = Shape::dot(corner);
    let mut clip = vec![frames[0].clone()];
    clip.resize(30, later);

    let layouts = layouts(&clip, TALL, Panning::Seldom);
    let first = layouts[0].viewport;
    assert!(layouts[0].is_stacked());
    assert!(first.zoom > 1.3 * Viewport::fitting(first.area, frames[0].floor.focus).zoom);
    assert!(!first.visible().covers(corner));
    assert!(layouts[29].viewport.visible().covers(corner));
}
