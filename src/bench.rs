//! What `benches/game.rs` measures. It promises nothing to anybody else.

mod aiming;
mod imports;
mod surveys;

use crate::catalogue::{CATALOGUE, Entry, SceneSetup};
use crate::drag::{Part, Snap};
use crate::frame::Frame;
use crate::geometry::{deg, xy};
use crate::input::{Command, Input};
use crate::level::Game;
use crate::platform::clock::Stopwatch;
use crate::replay::{Demo, Session};
use crate::view::{self, Layout, MeshBuilder, Options, Pointer};
use anyhow::{Context, Result};
use std::hint::black_box;

/// The best round counts, since whatever else the machine does can only add time.
const ROUNDS: u32 = 5;
const DEMO_STEPS: usize = 1200;
const STEPS_BETWEEN_DRAWS: usize = 20;
const CROWDED_STEPS: usize = 120;

/// One thing measured.
pub struct Timing {
    /// What it is.
    pub name: String,
    /// Its mean time in its best round.
    pub milliseconds: f64,
}

/// Measures the scenes and levels that have `wanted` in their names.
pub fn measure(wanted: &str) -> Result<Vec<Timing>> {
    let mut bench = Bench {
        timings: Vec::new(),
    };
    let mut mesh_builder = MeshBuilder::new();
    for _ in 0..ROUNDS {
        for entry in CATALOGUE.iter().filter(|entry| entry.name.contains(wanted)) {
            time_scene(&mut bench, &mut mesh_builder, entry)?;
        }
        for walls in [1000, 10_000] {
            if "crowded".contains(wanted) {
                time_crowded_level(&mut bench, &mut mesh_builder, walls)?;
            }
        }
    }
    bench.timings.extend(surveys::measure(wanted)?);
    bench.timings.extend(aiming::measure(wanted)?);
    bench.timings.extend(imports::measure(wanted)?);
    Ok(bench.timings)
}

struct Bench {
    timings: Vec<Timing>,
}

impl Bench {
    /// `work` is given the number of each run.
    fn time<T>(&mut self, name: String, runs: usize, mut work: impl FnMut(usize) -> T) {
        let stopwatch = Stopwatch::start();
        for run in 0..runs {
            black_box(work(run));
        }
        let milliseconds = stopwatch.seconds() * 1000.0 / runs as f64;
        match self.timings.iter_mut().find(|timing| timing.name == name) {
            Some(timing) => timing.milliseconds = timing.milliseconds.min(milliseconds),
            None => self.timings.push(Timing { name, milliseconds }),
        }
    }
}

fn time_scene(bench: &mut Bench, mesh_builder: &mut MeshBuilder, entry: &Entry) -> Result<()> {
    let name = &entry.name;
    let setup = entry.setup(1);
    let mut demo = Demo::new(setup.build()?);
    let mut inputs = Vec::new();
    let mut frames = Vec::new();
    for step in 0..DEMO_STEPS {
        inputs.push(demo.advance());
        if step % STEPS_BETWEEN_DRAWS == 0 {
            frames.push(demo.scene.frame());
        }
    }
    let mut session = Session::new(setup)?;
    bench.time(format!("tick and frame: {name}"), DEMO_STEPS, |step| {
        session.play(inputs[step].clone());
        session.now().tick
    });
    bench.time(format!("draw: {name}"), frames.len(), |index| {
        draw(mesh_builder, &frames[index]);
    });
    Ok(())
}

fn time_crowded_level(bench: &mut Bench, mesh_builder: &mut MeshBuilder, walls: u32) -> Result<()> {
    let size = format!("{walls} walls and {} cameras", walls / 20);
    let setup = SceneSetup::level(Game::Heist, crowded_level(walls), 0);
    bench.time(format!("load: {size}"), 5, |_| setup.build());

    let mut session = Session::new(setup)?;
    bench.time(format!("tick: {size}"), CROWDED_STEPS, |_| {
        session.play(Input::default());
    });
    bench.time(format!("tick and frame: {size}"), CROWDED_STEPS, |_| {
        session.play(Input::default());
        session.now().tick
    });

    session.play(Input::still(vec![Command::Practise]));
    let mut handles = session.now().handles.iter();
    let camera = handles.find(|handle| handle.grip.part == Part::Position);
    let camera = *camera.context("the level has no camera")?;
    let grab = Command::Grab(camera.grip, camera.at.into());
    session.play(Input::still(vec![grab]));
    bench.time(
        format!("drag, tick and draw: {size}"),
        CROWDED_STEPS,
        |step| {
            let to = xy(30.0, 20.0) + deg(step as f64 * 3.0).direction() * 15.0;
            session.play(Input {
                commands: vec![Command::DragTo(to.into(), Snap::Fine)],
                ..Input::default()
            });
            draw(mesh_builder, session.now());
        },
    );
    Ok(())
}

/// Makes a window's triangles, which is all of drawing but the graphics card's part.
fn draw(mesh_builder: &mut MeshBuilder, frame: &Frame) {
    let options = Options::default();
    black_box(mesh_builder.picture([1280.0, 720.0], true, |canvas| {
        let layout = Layout::new(canvas.screen, frame, false, 2);
        view::draw(canvas, frame, 0.0, &layout, &options, Pointer::default());
    }));
}

/// A square level with a wall in every 2 × 2 cell, and a camera for every 20 walls.
fn crowded_level(walls: u32) -> String {
    let across = f64::from(walls).sqrt().ceil() as u32;
    let side = across * 2 + 1;
    let mut text = format!(
        "format = 1\nsize = [{side}, {side}]\nstart = [0.5, 0.5]\nexit = [{side}, {side}]\n"
    );
    let mut cameras = String::new();
    for wall in 0..walls {
        let x = wall % across * 2 + 1;
        let y = wall / across * 2 + 1;
        text += &format!("[[wall]]\nrect = [{x}, {y}, 0.6, 0.4]\n");
        if wall % 20 == 19 {
            let facing = x * 37 + y * 11;
            cameras += &format!("[[camera]]\nat = [{x}, {y}]\nfacing = {facing}\n");
            cameras += "range = 12\nfov = 70\nsweep = 40\n";
        }
    }
    text + &cameras
}
