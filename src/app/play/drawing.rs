//! Drawing the scene, and what is laid over it.

use super::ending::{Ending, Phase};
use super::results_card::{self, SETTLED};
use super::state::{Overlay, PlayScreen, position};
use crate::app::context::AppContext;
use crate::app::generated::EndlessRun;
use crate::app::playback;
use crate::app::ui::paint;
use crate::frame::{Frame, HudStyle, Stat};
use crate::input::InputPoint;
use crate::view::{Align2, Area, Canvas, Layout, Pointer, Vec2, vec2};

/// The lab and the sandbox list these.
const TOOL_KEYS: [(&str, &str); 8] = [
    ("R", "restart"),
    ("P", "pause, rewind"),
    ("H", "hitboxes"),
    ("T", "slow"),
    ("F6", "GIF"),
    ("F8", "direct a clip"),
    ("F1", "hide panels"),
    ("M", "mute"),
];

// In points.
const READY_NOTICE: Vec2 = vec2(440.0, 98.0);
const MEDAL_STRIP: Vec2 = vec2(500.0, 118.0);

impl PlayScreen {
    pub(super) fn draw_all(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        if let Some(highlight) = self.ending.as_ref().and_then(Ending::highlight) {
            highlight.draw(app, canvas);
            return;
        }
        let shown = self.frame_to_show();
        let mut layout = self.layout(app, canvas.screen, &shown);
        let mut options = app.window_options();
        options.timings.clone_from(&self.runner.timings);
        if let Some(Overlay::Menu(_)) = self.overlay {
            // The menu names the level, and its words must not mix with the HUD's.
            layout.header = None;
            options.bare = true;
        }
        self.playback
            .draw_scene(canvas, pointer, &shown, &layout, options);

        match &self.overlay {
            Some(Overlay::Menu(_)) if self.question.is_some() => {
                canvas.block(canvas.screen, paint::shade(0.6));
            }
            Some(Overlay::Menu(menu)) => menu.draw(app, canvas, &self.pause_options(), &shown.hud),
            Some(Overlay::Rewind(rewind)) => {
                let notice = clear_of_player(&shown, &layout, READY_NOTICE);
                rewind.draw(app, canvas, self.session(), notice);
            }
            None => self.draw_over_play(app, canvas, pointer, &layout),
        }
        if let Some(question) = &self.question {
            question.draw(app, canvas);
        }
    }

    fn draw_over_play(
        &self,
        app: &AppContext,
        canvas: &mut Canvas,
        pointer: Pointer,
        layout: &Layout,
    ) {
        let session = self.session();
        if !self.playback.is_paused
            && session.has_won().is_some()
            && let Some(ending) = &self.ending
        {
            if let Phase::Card(focus) = &ending.phase
                && let Some(card) = self.results_card(app, layout)
            {
                card.draw(app, canvas, focus);
            }
            return;
        }
        if app.options.bare {
            return;
        }
        let hud = &session.now().hud;
        if self.playback.is_paused {
            self.playback
                .draw_footer(app, canvas, pointer, layout.footer, position(session));
        } else if layout.style == HudStyle::Bar {
            let escape = if self.is_exhibit() { "back" } else { "menu" };
            let mut keys = playback::named_hints(&[("Esc", escape)]);
            keys.extend(playback::named_hints(&TOOL_KEYS));
            playback::draw_hints(app, canvas, layout.footer, &hud.hints, &keys);
        } else if hud.banner.is_some() {
            self.draw_stage_medals(app, canvas);
        } else if hud.offer.is_none() {
            self.hints
                .draw(app, canvas, session.now(), &layout.viewport);
        }
    }

    /// Those of an arena or a wave that has been cleared, in a run that goes on.
    fn draw_stage_medals(&self, app: &AppContext, canvas: &mut Canvas) {
        let medals = self.runner.results.medals(self.session());
        if medals.is_empty() {
            return;
        }
        let bottom = canvas.screen.center_bottom() - vec2(0.0, 40.0);
        let strip = Align2::CENTER_BOTTOM.anchor_size(bottom, MEDAL_STRIP);
        canvas.plate(strip, paint::shade(0.88));
        let center = strip.center() - vec2(0.0, 13.0);
        results_card::draw_medals(app, canvas, center, &medals, SETTLED);
    }

    /// The moment between the last two steps at which this frame falls.
    fn frame_to_show(&self) -> Frame {
        let session = self.session();
        let mut shown = match session.before() {
            Some(before) => session.now().eased_from(before, self.playback.lag()),
            None => session.now().clone(),
        };
        shown.hud.tip_time = self.hints.tip_time(shown.hud.tip_time);
        if let Some(run) = self.runner.results.endless_run() {
            shown.hud.title = format!("Floor {}: {}", run.floor, shown.hud.title);
            let lives = run.lives - u32::from(session.has_won() == Some(false));
            shown.hud.stats.push(Stat::lives(lives, EndlessRun::LIVES));
        }
        let is_covered = self.overlay.is_some() || self.question.is_some();
        shown.input.pointer = if is_covered {
            None
        } else {
            let by_stick = shown
                .player()
                .and_then(|player| self.runner.sticks.aimed_at(player));
            by_stick.or(self.runner.input.pointer.map(InputPoint::at))
        };
        // It would cover what the player has paused to look at, and an ending has its own card.
        if is_covered || self.playback.is_paused || session.has_won().is_some() {
            shown.hud.banner = None;
        }
        if is_covered {
            shown.hud.offer = None;
        }
        shown
    }
}

fn clear_of_player(shown: &Frame, layout: &Layout, size: Vec2) -> Area {
    let view = &layout.viewport;
    let player = shown.player();
    let point = player.map_or(view.area.center_top(), |player| view.point(player.at));
    results_card::clear_of(point, &[], view, size)
}
