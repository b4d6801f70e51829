//! Read the input, update, draw.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::frame_limiter::FrameLimiter;
use super::frame_meter::{FrameMeter, Quality};
use super::gpu::Gpu;
use super::incoming::Incoming;
use super::input_reader::InputReader;
use super::screen_stack::ScreenStack;
use super::transition::Start;
use super::ui::paint;
use crate::platform::audio::AudioOutput;
use crate::platform::{Cancel, System, files, interrupt, page, run_jobs, window};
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
    let mut input = InputReader::new();
    let mut app = App::new(start, interrupted, &mut input);
    let mut audio = AudioOutput::open(app.context.speaker.source());
    let mut limiter = FrameLimiter::new();
    let mut mesh_builder = MeshBuilder::new();
    let mut gpu = Gpu::new();
    let mut meter = FrameMeter::default();
    let mut job_seconds = 0.0;

    while app.is_running() {
        app.set_text_size(&mut mesh_builder);
        app.open_incoming(&mut input);
        let frame = input.read(limiter.begin_frame(), &mesh_builder, &mut app.context);
        app.update(&frame);
        let is_idle = frame.events.is_empty() && app.is_still();
        let own_seconds = frame.seconds - job_seconds;
        meter.add(own_seconds, limiter.is_resting());
        app.context.quality = meter.quality();
        app.draw(frame.pointer, &mut mesh_builder, &mut gpu);

        // A desktop has threads for these two.
        audio.top_up();
        job_seconds = run_jobs(own_seconds);

        limiter.end_frame(is_idle);
        window::next_frame().await;
    }
}

struct App {
    context: AppContext,
    screens: ScreenStack,
    incoming: Incoming,
    /// By Ctrl+C in the terminal.
    interrupted: Cancel,
}

impl App {
    fn new(start: Start, interrupted: Cancel, input: &mut InputReader) -> Self {
        let mut context = AppContext::new(files::config_folder().as_deref());
        context.clipboard = window::Clipboard::system();
        context.settings.name_keys_by_position(input.layout());
        // A browser goes full screen only for a key or a click.
        if System::is_web() {
            context.settings.leave_full_screen();
        }
        if context.settings.is_full_screen() {
            window::set_full_screen(true);
        }
        let screens = ScreenStack::new(start, &mut context);
        Self {
            context,
            screens,
            incoming: Incoming::default(),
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

    fn open_incoming(&mut self, input: &mut InputReader) {
        if let Some(destination) = self.incoming.update(&mut self.context, input.layout()) {
            self.screens.open(destination, &mut self.context);
        }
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
        self.context.input_mode = self.screens.input_mode();
        self.context.update(frame);
        if System::is_web() {
            self.tell_page();
        }
    }

    fn tell_page(&self) {
        if let Some(link) = self.screens.link() {
            page::show_link(&link);
        }
        page::warn_on_leaving(self.screens.has_unsaved_work() || self.context.exports.is_busy());
    }

    fn draw(&mut self, pointer: Pointer, mesh_builder: &mut MeshBuilder, gpu: &mut Gpu) {
        let quality = self.context.quality;
        let smooth_edges = self.context.settings.anti_aliasing && quality != Quality::Lowest;
        let picture = mesh_builder.picture(window::size_in_pixels(), smooth_edges, |canvas| {
            self.screens.draw(&self.context, canvas, pointer);
            self.context.draw(canvas, pointer);
        });
        gpu.draw(picture, quality);
        if let Some(panels) = self.context.gui.take_picture() {
            gpu.draw_panels(&panels);
            window::set_cursor(panels.cursor);
        }
        if self.context.pad.is_in_use && self.context.input_mode.has_pointer() {
            let arrow = mesh_builder.picture(window::size_in_pixels(), true, |canvas| {
                paint::pad_pointer(canvas, pointer.at.unwrap_or(canvas.screen.center()));
            });
            gpu.draw_over(&arrow.over);
        }
    }
}
