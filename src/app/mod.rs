//! The window: its loop, controls, screens, sound and settings.

mod clock;
mod controls;
mod deck;
mod editor;
mod events;
mod exports;
mod gpu;
mod menu;
mod preferences;
mod progress;
mod settings;
mod shell;
mod sound;
mod stage;
mod store;
mod theatre;
mod worker;

use crate::editor::Document;
use crate::replay::{Replay, Session};
use crate::view::MeshBuilder;
use anyhow::{Result, anyhow};
use clock::Pacer;
use events::Inbox;
use gpu::Gpu;
use macroquad::miniquad;
use shell::{Go, Screen, Shell, Turn};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What the window opens on.
pub enum Start {
    Menu,
    /// `file` is the level's, if it has one. Unless `seeded`, each restart is a new game.
    Play {
        session: Box<Session>,
        file: Option<PathBuf>,
        seeded: bool,
    },
    Edit(Box<Document>),
    Watch(Box<Replay>),
}

/// A seed from the clock, for a game that nobody has chosen one for.
pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as u64)
}

/// Set by Ctrl+C in the terminal, or a request to terminate.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How long the window then has to clear away a half-written export.
const GRACE: Duration = Duration::from_secs(2);

/// Opens the window, and returns when it is closed.
pub fn run(start: Start) -> Result<()> {
    ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(2);
    })?;
    // With no display or no OpenGL, the window library panics. Until the first frame, that is an
    // ordinary error, and must read as one.
    let opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, hook_opened, loop_opened) =
        (std::panic::take_hook(), opened.clone(), opened.clone());
    std::panic::set_hook(Box::new(move |panic| {
        if hook_opened.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let window = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(gpu::window(), async move {
            let gpu = Gpu::new();
            loop_opened.store(true, Ordering::Relaxed);
            main_loop(gpu, start).await;
        });
    }));
    match window {
        Ok(()) if INTERRUPTED.load(Ordering::Relaxed) => Err(anyhow!("interrupted")),
        Ok(()) => Ok(()),
        Err(panic) if opened.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(_) => Err(anyhow!(
            "cannot open a window: there is no display with OpenGL; run it on a desktop (on Linux, \
             DISPLAY must name an X11 or XWayland server)"
        )),
    }
}

async fn main_loop(mut gpu: Gpu, start: Start) {
    let (mut inbox, mut mesh_builder, mut pacer, mut shell) =
        (Inbox::new(), MeshBuilder::new(), Pacer::new(), Shell::new());
    let mut screens = Screens(vec![Box::new(menu::Menu::new())]);
    screens.go(start.into(), &mut shell);
    while !screens.0.is_empty() || shell.exports.is_busy() {
        let pixels: [f32; 2] = miniquad::window::screen_size().into();
        let (seconds, modifiers) = (pacer.elapsed(), inbox.modifiers);
        let events = inbox.take(MeshBuilder::scale_for(pixels));
        let mesh = mesh_builder.picture(pixels, shell.settings.smooth_edges, |canvas| {
            let mut turn = Turn {
                events: &events,
                seconds,
                canvas,
                pointer: inbox.pointer,
                modifiers,
            };
            screens.update(&mut shell, &mut turn);
            shell.update(&mut turn);
        });
        gpu.draw(&mesh, &mesh_builder.atlas);
        shell.panels.draw();
        pacer.rest(
            events.is_empty()
                && screens.0.last().is_some_and(|screen| screen.is_still())
                && shell.is_still(),
        );
        macroquad::window::next_frame().await;
    }
}

/// The screen on top is shown. The menu is always at the bottom, until the window closes.
struct Screens(Vec<Box<dyn Screen>>);

impl Screens {
    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) {
        if macroquad::input::is_quit_requested() {
            self.go(Go::Quit, shell);
        }
        if INTERRUPTED.load(Ordering::Relaxed) {
            // Nobody can be asked now, but trying to close makes the editor back its work up.
            self.0
                .drain(..)
                .for_each(|mut screen| _ = screen.may_close(shell));
            shell.exports.cancel();
        }
        if let Some(go) = self
            .0
            .last_mut()
            .and_then(|screen| screen.update(shell, turn))
        {
            self.go(go, shell);
        }
    }

    fn go(&mut self, go: Go, shell: &mut Shell) {
        match go {
            Go::Stay => {}
            Go::Open(screen) => self.0.push(screen),
            Go::Back => drop(self.0.pop()),
            Go::Swap(screen) => self
                .0
                .last_mut()
                .into_iter()
                .zip([screen])
                .for_each(|(top, screen)| *top = screen),
            Go::Quit => while self.0.pop_if(|screen| screen.may_close(shell)).is_some() {},
        }
        shell.controls.release_all();
        shell.options.caption.clear();
        self.0
            .last()
            .into_iter()
            .for_each(|screen| shell.log(format_args!("screen {}", screen.name())));
    }
}

impl From<Start> for Go {
    fn from(start: Start) -> Self {
        match start {
            Start::Menu => Self::Stay,
            Start::Play {
                session,
                file,
                seeded,
            } => Self::Open(Box::new(stage::Stage::new(
                *session,
                stage::Origin::Command { file, seeded },
            ))),
            Start::Edit(document) => Self::Open(Box::new(editor::Workshop::new(*document))),
            Start::Watch(replay) => Self::Open(Box::new(theatre::Theatre::new(*replay))),
        }
    }
}
