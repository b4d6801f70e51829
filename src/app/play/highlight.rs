//! Showing a run's best moment again, close up and slowed.

use crate::app::close_up::CloseUp;
use crate::app::context::AppContext;
use crate::app::playback::PlaybackPosition;
use crate::app::ui::paint;
use crate::catalogue::Group;
use crate::clip::Format;
use crate::frame::{Frame, Hud, Look};
use crate::platform::log;
use crate::replay::{BestMoment, Footage, MomentKind};
use crate::script;
use crate::time::TICK_RATE;
use crate::view::{self, Align2, Area, Canvas, Color32, Font, Pointer, theme, vec2};

const STEPS_BEFORE: u32 = TICK_RATE;
const STEPS_AFTER: u32 = TICK_RATE * 2 / 3;
/// Game seconds to the real second: at the moment itself, and as the replay begins.
const SLOWEST: f64 = 0.25;
const FASTEST: f64 = 0.9;
/// The square units on show, at the start and at the end.
const WIDEST: f64 = 300.0;
const CLOSEST: f64 = 170.0;
/// In points.
const BAR_HEIGHT: f32 = 64.0;

pub struct Highlight {
    footage: Box<dyn Footage>,
    moment: BestMoment,
    first: u32,
    last: u32,
    /// In steps. `now` is the frame of the next whole one.
    playhead: f64,
    before: Frame,
    now: Frame,
}

impl Highlight {
    pub fn new(mut footage: Box<dyn Footage>, moment: BestMoment) -> Option<Self> {
        let steps = footage.steps();
        let first = moment.step.saturating_sub(STEPS_BEFORE).max(*steps.start());
        let now = footage.frame(first).ok()?;
        log::line(format_args!("highlight at step {}", moment.step));
        Some(Self {
            footage,
            moment,
            first,
            last: (moment.step + STEPS_AFTER).min(*steps.end()),
            playhead: first.into(),
            before: now.clone(),
            now,
        })
    }

    pub fn is_over(&self) -> bool {
        self.playhead >= f64::from(self.last)
    }

    pub fn update(&mut self, seconds: f64) {
        let shown = self.playhead.ceil() as u32;
        let away = (self.playhead - f64::from(self.moment.step)).abs() / f64::from(STEPS_BEFORE);
        let speed = SLOWEST + (FASTEST - SLOWEST) * away.min(1.0);
        self.playhead += seconds * speed * f64::from(TICK_RATE);
        self.playhead = self.playhead.min(self.last.into());
        for step in shown + 1..=self.playhead.ceil() as u32 {
            if let Ok(frame) = self.footage.frame(step) {
                self.before = std::mem::replace(&mut self.now, frame);
            }
        }
    }

    /// As a GIF, close up, with more of what leads to it.
    pub fn save(&self, app: &mut AppContext, position: PlaybackPosition) {
        let mut project = position.project(position.all_steps().shot(&[]), app);
        project.presentation.bare = true;
        for take in &mut project.reel.takes {
            script::Highlight::from(&self.moment).direct(take);
        }
        project.export_whole(Format::Gif, app);
    }

    pub fn sound(&self, app: &mut AppContext, group: Option<Group>, screen: Area) {
        let layout = self
            .close_up(app, &self.now)
            .layout(screen, screen, &self.now);
        app.speaker.hear(group, &self.now, &layout.viewport, false);
    }

    pub fn draw(&self, app: &AppContext, canvas: &mut Canvas) {
        let lag = self.playhead.ceil() - self.playhead;
        let mut shown = self.now.eased_from(&self.before, lag);
        shown.hud = Hud::default();
        shown.handles.clear();
        let screen = canvas.screen;
        let stage = screen.shrink2(vec2(0.0, BAR_HEIGHT));
        let layout = self.close_up(app, &shown).layout(screen, stage, &shown);
        let options = app.window_options();
        view::draw(canvas, &shown, lag, &layout, &options, Pointer::default());

        let top = screen.with_max_y(stage.top());
        let bottom = screen.with_min_y(stage.bottom());
        canvas.block(top, Color32::BLACK);
        canvas.block(bottom, Color32::BLACK);
        let done = bottom.width() * self.progress() as f32;
        let bar = bottom.with_max_y(bottom.top() + 2.0).with_max_x(done);
        paint::gradient_across(canvas, bar, Color32::TRANSPARENT, theme::AMBER);

        let margin = vec2(32.0, 0.0);
        canvas.text(
            top.left_center() + margin,
            Align2::LEFT_CENTER,
            "REPLAY",
            Font::Strong,
            theme::AMBER,
        );
        let title = title(self.moment.kind);
        canvas.text(
            bottom.left_center() + margin,
            Align2::LEFT_CENTER,
            &title,
            Font::Heading,
            theme::TEXT,
        );
        let skip = "F6 saves it  ·  any other key skips";
        canvas.text(
            bottom.right_center() - margin,
            Align2::RIGHT_CENTER,
            skip,
            Font::Body,
            theme::FAINT,
        );
    }

    /// From 0 to 1.
    fn progress(&self) -> f64 {
        let length = self.last.saturating_sub(self.first).max(1);
        (self.playhead - f64::from(self.first)) / f64::from(length)
    }

    /// It closes in, and leans after a thief who would otherwise run out of view.
    fn close_up(&self, app: &AppContext, shown: &Frame) -> CloseUp {
        let mut close_up = CloseUp {
            at: self.moment.at,
            square_units: WIDEST,
        };
        if app.settings.reduced_motion {
            return close_up;
        }
        close_up.square_units += (CLOSEST - WIDEST) * self.progress();
        if let Some(thief) = shown.things.iter().find(|thing| thing.look == Look::Thief) {
            close_up.at = close_up.at.lerp(thief.at, 0.6);
        }
        close_up
    }
}

fn title(kind: MomentKind) -> String {
    match kind {
        MomentKind::CloseCall { gap: 0.0 } => "Seen, and gone".to_owned(),
        MomentKind::CloseCall { .. } => "The closest call".to_owned(),
        MomentKind::Caught => "The thief's last try".to_owned(),
        MomentKind::Kills { count: 1 } => "The last kill".to_owned(),
        MomentKind::Kills { count } => format!("{count} hits in a second"),
    }
}
