//! What `benches/game.rs` measures. It promises nothing to anybody else.

use crate::catalogue::{CATALOGUE, Entry, SceneSetup};
use crate::drag::{Part, Snap};
use crate::frame::Frame;
use crate::geometry::{deg, xy};
use crate::input::{Command, Input};
use crate::level::Source;
use crate::platform::run_to_end;
use crate::replay::{Demo, Session};
use crate::survey::{Coverage, Route, Shading};
use crate::view::{self, Layout, MeshBuilder, Options, Pointer};
use anyhow::{Context, Result};
use std::hint::black_box;
use std::time::Instant;

fn mean_milliseconds(runs: u32, mut work: impl FnMut(u32)) -> f64 {
    let began = Instant::now();
    (0..runs).for_each(&mut work);
    began.elapsed().as_secs_f64() * 1000.0 / f64::from(runs)
}

/// Makes a window's triangles, which is all of drawing but the graphics card's part.
fn draw(mesh_builder: &mut MeshBuilder, frame: &Frame) {
    black_box(mesh_builder.picture([1280.0, 720.0], true, |canvas| {
        view::draw(
            canvas,
            frame,
            0.0,
            &Layout::new(canvas.screen, frame, false, 2),
            &Options::default(),
            Pointer::default(),
        );
    }));
}

/// A square level with a wall in every 2 × 2 cell, and a camera for every 20 walls.
fn crowded_level(walls: u32) -> String {
    let across = f64::from(walls).sqrt().ceil() as u32;
    let place = |wall: u32| (wall % across * 2 + 1, wall / across * 2 + 1);
    let walls_text = (0..walls)
        .map(place)
        .map(|(x, y)| format!("[[wall]]\nrect = [{x}, {y}, 0.6, 0.4]\n"));
    let cameras = (19..walls).step_by(20).map(place).map(|(x, y)| {
        format!(
            "[[camera]]\nat = [{x}, {y}]\nrange = 12\nfacing = {}\nfov = 70\nsweep = 40\n",
            x * 37 + y * 11
        )
    });
    let side = across * 2 + 1;
    std::iter::once(format!(
        "format = 1\nsize = [{side}, {side}]\nstart = [0.5, 0.5]\nexit = [{side}, {side}]\n"
    ))
    .chain(walls_text)
    .chain(cameras)
    .collect()
}

/// Each thing measured, with its mean time.
pub fn measure() -> Result<Vec<(String, f64)>> {
    let (mut rows, mut mesh_builder) = (Vec::new(), MeshBuilder::new());
    for name in ["stealth/vault", "tanks/6", "asteroids", "sandbox"] {
        let setup = Entry::find(name).context("a scene")?.setup(1);
        let (mut demo, mut session) = (Demo::new(setup.build()?), Session::new(setup)?);
        let (inputs, frames): (Vec<Input>, Vec<Frame>) = (0..1200)
            .map(|_| (demo.advance(), demo.scene.frame()))
            .unzip();
        rows.push((
            format!("tick, with its frame and history: {name}"),
            mean_milliseconds(1200, |step| session.play(inputs[step as usize].clone())),
        ));
        rows.push((
            format!("draw: {name}"),
            mean_milliseconds(1200, |step| draw(&mut mesh_builder, &frames[step as usize])),
        ));
    }
    for entry in CATALOGUE.iter().filter(|entry| !entry.text.is_empty()) {
        let level = Source::parse(entry.text.as_bytes())?.level;
        rows.push((
            format!("route: {}", entry.name),
            mean_milliseconds(5, |_| _ = black_box(run_to_end(Route::search(&level)))),
        ));
        rows.push((
            format!("coverage and shading: {}", entry.name),
            mean_milliseconds(5, |_| {
                _ = black_box((
                    run_to_end(Coverage::of(&level)),
                    run_to_end(Shading::of(&level)),
                ))
            }),
        ));
    }
    for walls in [1000, 10_000] {
        let (setup, what) = (
            SceneSetup::level(crate::level::Game::Heist, crowded_level(walls), 0),
            format!("{walls} walls and {} cameras", walls / 20),
        );
        rows.push((
            format!("load: {what}"),
            mean_milliseconds(5, |_| _ = black_box(setup.build())),
        ));
        let mut session = Session::new(setup)?;
        rows.push((
            format!("tick: {what}"),
            mean_milliseconds(120, |_| session.play(Input::default())),
        ));
        let handle = *session
            .now()
            .handles
            .iter()
            .find(|handle| handle.grip.part == Part::Position)
            .context("a camera")?;
        session.play(Input::still(vec![Command::Grab(
            handle.grip,
            handle.at.into(),
        )]));
        let drag = |step: u32| {
            let to = xy(30.0, 20.0) + deg(f64::from(step) * 3.0).direction() * 15.0;
            session.play(Input {
                commands: vec![Command::DragTo(to.into(), Snap::Fine)],
                ..Input::default()
            });
            draw(&mut mesh_builder, session.now());
        };
        rows.push((
            format!("drag, tick and draw: {what}"),
            mean_milliseconds(120, drag),
        ));
    }
    Ok(rows)
}
