//! Read the input, update, draw.

use super::context::AppContext;
use super::frame_context::{FrameContext, InputReader};
use super::frame_limiter::FrameLimiter;
use super::frame_meter::{FrameMeter, Quality};
use super::gpu::Gpu;
use super::screen_stack::ScreenStack;
use super::transition::Start;
use crate::platform::audio::AudioOutput;
use crate::platform::{Cancel, files, interrupt, window};
use crate::view::{MeshBuilder, Pointer};
use anyhow::{Result, ensure};

/// After Ctrl+C in the terminal, the window has so many seconds to clear away a half-written export.
const GRACE_SECONDS: f64 = 2.0;

/// Opens the window, and returns when it is closed.
pub fn run(start: Start) -> Result<()> {
    let interrupted = interrupt::catch_with_deadline(GRACE_SECONDS)?;
    window::open(main_loop(start, interrupted.clone()))?;
    ensure!(!interrupted.is_cancelled(), "interrupted");
    Ok(())
}

async fn main_loop(start: Start, interrupted: Cancel) {
    let mut app = App::new(start, interrupted);
    let _audio = AudioOutput::open(app.context.speaker.source());
    let mut input = InputReader::new();
    let mut limiter = FrameLimiter::new();
    let mut mesh_builder = MeshBuilder::new();
    let mut gpu = Gpu::new();
    let mut meter = FrameMeter::default();

    while app.is_running() {
        app.set_text_size(&mut mesh_builder);
        let frame = input.read(limiter.begin_frame(), &mesh_builder);
        app.update(&frame);
        let is_idle = frame.events.is_empty() && app.is_still();
        meter.add(frame.seconds, limiter.is_resting());
        app.context.quality = meter.quality();
        app.draw(frame.pointer, &mut mesh_builder, &mut gpu);

        limiter.end_frame(is_idle);
        window::next_frame().await;
    }
}

struct App {
    context: AppContext,
    screens: ScreenStack,
    /// By Ctrl+C in the terminal.
    interrupted: Cancel,
}

impl App {
    fn new(start: Start, interrupted: Cancel) -> Self {
        let mut context = AppContext::new(files::config_folder().as_deref());
        context.clipboard = window::Clipboard::system();
        if context.settings.is_full_screen() {
            window::set_full_screen(true);
        }
        let screens = ScreenStack::new(start, &mut context);
        Self {
            context,
            screens,
            interrupted,
        }
    }

    /// The window outlives its screens until every export is written.
    fn is_running(&self) -> bool {
        !self.screens.is_empty() || self.context.exports.is_busy()
    }

    fn is_still(&self) -> bool {
        self.screens.is_still() && !self.context.exports.is_busy()
    }

    fn set_text_size(&self, mesh_builder: &mut MeshBuilder) {
        let wanted = self.context.settings.text_size;
        mesh_builder.fit_text_size(wanted, window::size_in_pixels(), self.screens.least_size());
    }

    fn update(&mut self, frame: &FrameContext) {
        self.context.clipboard.restore();
        if window::is_close_requested() {
            self.screens.quit(&mut self.context);
        }
        if self.interrupted.is_cancelled() {
            self.screens.abandon(&mut self.context);
            self.context.exports.cancel();
        }
        self.screens.update(&mut self.context, frame);
        self.context.update(frame);
    }

    fn draw(&self, pointer: Pointer, mesh_builder: &mut MeshBuilder, gpu: &mut Gpu) {
        let quality = self.context.quality;
        let smooth_edges = self.context.settings.anti_aliasing && quality != Quality::Lowest;
        let picture = mesh_builder.picture(window::size_in_pixels(), smooth_edges, |canvas| {
            self.screens.draw(&self.context, canvas, pointer);
            self.context.draw(canvas, pointer);
        });
        gpu.draw(picture, quality);
        self.context.gui.draw();
    }
}
