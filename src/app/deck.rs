//! The controls of time, which play, replays and the editor share: pause, slow motion, stepping,
//! the timeline, and exporting what is on it.

use super::clock::Clock;
use super::events::{Event, Key};
use super::shell::{Shell, Turn};
use crate::clip::{Clip, Format};
use crate::frame::{Frame, Hint};
use crate::input::Command;
use crate::replay::Footage;
use crate::time::{TICK_RATE, seconds};
use crate::view::{
    self, Align2, Area, Font, Layout, Options, Pos2, Subject, Widgets, pos2, theme, vec2,
};

/// What one key exports, in steps.
const RECENT: u32 = 15 * TICK_RATE;
const SLOW_MOTION: f64 = 0.25;

/// What the deck asks of its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Seek(u32),
    /// One step on, past the end if the screen can make more.
    Forward,
    /// The screen's own button was pressed.
    Extra,
}

/// The footage on the deck, where it stands, and what to call its files.
pub struct Reading<'a> {
    pub footage: &'a dyn Footage,
    pub step: u32,
    pub title: &'a str,
}

#[derive(Default)]
pub struct Deck {
    pub paused: bool,
    pub slow: bool,
    pub clock: Clock,
    inspected: Option<Subject>,
    /// The steps to export, once the user has chosen them.
    range: Option<[u32; 2]>,
    /// Which end of the range is being dragged.
    trimming: Option<usize>,
    captioning: bool,
}

impl Deck {
    /// The steps that fall due. They go on falling while paused, to pace edits.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        self.clock.ticks(
            seconds
                * if self.slow && !self.paused {
                    SLOW_MOTION
                } else {
                    1.0
                },
        )
    }

    pub fn lag(&self) -> f64 {
        if self.paused { 0.0 } else { self.clock.lag() }
    }

    pub fn toggle(&mut self, shell: &Shell, step: u32) {
        (self.paused, self.inspected, self.range, self.captioning) =
            (!self.paused, None, None, false);
        shell.log(format_args!(
            "{} at step {step}",
            if self.paused { "paused" } else { "running" }
        ));
    }

    /// Whether the deck has a use for an event, which the screen must then leave alone.
    pub fn takes(
        &mut self,
        event: &Event,
        shell: &mut Shell,
        reading: &Reading,
        requests: &mut Vec<Request>,
    ) -> bool {
        shell.typing |= self.captioning;
        let caption = &mut shell.options.caption;
        match *event {
            Event::Text(letter) if self.captioning => {
                caption.extend((caption.chars().count() < 120).then_some(letter))
            }
            Event::Key(Key::Backspace) | Event::Repeat(Key::Backspace) if self.captioning => {
                _ = caption.pop()
            }
            Event::Key(key) | Event::Repeat(key) if self.captioning => {
                self.captioning = !matches!(key, Key::Enter | Key::Escape)
            }
            Event::Key(Key::Escape) => return shell.exports.cancel(),
            Event::Key(Key::P) => self.toggle(shell, reading.step),
            Event::Key(key @ (Key::Period | Key::Comma))
            | Event::Repeat(key @ (Key::Period | Key::Comma)) => {
                self.paused = true;
                let back = requests
                    .iter()
                    .filter(|request| matches!(request, Request::Seek(_)))
                    .count() as u32
                    + 1;
                requests.push(if key == Key::Period {
                    Request::Forward
                } else {
                    Request::Seek(reading.step.saturating_sub(back))
                });
            }
            Event::Key(Key::T) => self.slow = !self.slow,
            Event::Key(Key::H) => shell.options.hitboxes = !shell.options.hitboxes,
            Event::Key(Key::F1) => shell.options.bare = !shell.options.bare,
            Event::Key(Key::F5) => self.export(Format::Png, shell, reading, [reading.step; 2]),
            Event::Key(Key::F6) => self.export(
                Format::Gif,
                shell,
                reading,
                [
                    reading
                        .step
                        .saturating_sub(RECENT)
                        .max(*reading.footage.steps().start()),
                    reading.step,
                ],
            ),
            _ => return false,
        }
        true
    }

    /// A click in the scene: while paused, it asks why.
    pub fn inspect(&mut self, shell: &Shell, frame: &Frame, layout: &Layout, at: Pos2) {
        self.inspected =
            Subject::at(frame, &layout.viewport, layout.viewport.world(at)).filter(|_| self.paused);
        self.inspected
            .iter()
            .flat_map(|subject| subject.findings(frame))
            .for_each(|finding| shell.log(format_args!("why {}", finding.text)));
    }

    fn range(&self, footage: &dyn Footage) -> [u32; 2] {
        let (first, last) = footage.steps().into_inner();
        self.range
            .unwrap_or([last.saturating_sub(RECENT), last])
            .map(|step| step.clamp(first, last))
    }

    fn export(&self, format: Format, shell: &mut Shell, reading: &Reading, [from, to]: [u32; 2]) {
        if format != Format::Png && from == to {
            return shell.report(Err(anyhow::anyhow!(
                "There is no history here to make a clip of"
            )));
        }
        let options = Options {
            inspected: self.inspected.filter(|_| format == Format::Png),
            ..shell.clip_options()
        };
        let clip = Clip::new(format, seconds(from), seconds(to - from), options);
        let queued = shell
            .exports
            .add_clip(reading.title, clip, reading.footage.copy());
        shell.report_failure(queued);
    }

    /// Draws a frame with the deck's overlays, and returns what the pointer did to its panel.
    pub fn draw(
        &self,
        shell: &Shell,
        turn: &mut Turn,
        frame: &Frame,
        layout: &Layout,
        options: Options,
    ) -> Vec<Command> {
        let commands = view::draw(
            turn.canvas,
            frame,
            self.lag(),
            layout,
            &Options {
                inspected: self.inspected,
                ..options
            },
            turn.pointer,
        );
        let (area, caption) = (layout.viewport.area, &shell.options.caption);
        let state = if self.paused {
            "Paused  ·  click a hit or a cone to ask why  ·  red ticks below are hits"
        } else {
            "Slow motion"
        };
        if !shell.options.bare && (self.paused || self.slow) && self.inspected.is_none() {
            turn.canvas.tag(
                area.center_top(),
                Align2::CENTER_TOP,
                area,
                state,
                Font::Strong,
                theme::TEXT,
            );
        }
        if self.captioning || (self.paused && !caption.is_empty()) {
            let shown = if caption.is_empty() {
                "Type a caption, then press Enter".to_owned()
            } else {
                format!("{caption}{}", if self.captioning { "|" } else { "" })
            };
            turn.canvas.tag(
                area.center_bottom(),
                Align2::CENTER_BOTTOM,
                area,
                &shown,
                Font::Heading,
                theme::TEXT,
            );
        }
        commands
    }

    /// The bottom of the window: two rows of hints or, while paused, the timeline. `extra` is the
    /// label of a button of the screen's own.
    pub fn footer(
        &mut self,
        shell: &mut Shell,
        turn: &mut Turn,
        area: Area,
        hints: [&[Hint]; 2],
        reading: &Reading,
        extra: Option<&str>,
    ) -> Option<Request> {
        let (upper, lower) = area
            .shrink2(vec2(theme::MARGIN, 2.0))
            .split_top_bottom_at_fraction(0.5);
        if shell.options.bare {
            return None;
        }
        if !self.paused {
            [upper, lower]
                .into_iter()
                .zip(hints)
                .for_each(|(row, hints)| {
                    view::hint_row(turn.canvas, row, hints, &shell.settings.keys.legend())
                });
            return None;
        }
        let mut ui = turn.widgets();
        let mut request = self.timeline(&mut ui, upper, reading).map(Request::Seek);
        let cursor = &mut pos2(lower.left(), lower.top() + 2.0);
        if ui.chip(cursor, "▶ Play (P)", true) {
            self.toggle(shell, reading.step);
        }
        request = ui
            .chip(cursor, "Back (,)", false)
            .then_some(Request::Seek(reading.step.saturating_sub(1)))
            .or(request);
        request = ui
            .chip(cursor, "Step (.)", false)
            .then_some(Request::Forward)
            .or(request);
        self.slow ^= ui.chip(cursor, "Slow", self.slow);
        cursor.x += 14.0;
        let options = &mut shell.options;
        for (label, option) in [
            ("Hitboxes", &mut options.hitboxes),
            ("Keys", &mut options.show_keys),
            ("Pointer", &mut options.show_pointer),
        ] {
            *option ^= ui.chip(cursor, label, *option);
        }
        self.captioning ^= ui.chip(
            cursor,
            "Caption",
            self.captioning || !options.caption.is_empty(),
        );
        cursor.x += 14.0;
        let range = self.range(reading.footage);
        for (label, format, range) in [
            ("Save GIF", Format::Gif, range),
            ("MP4", Format::Mp4, range),
            ("PNG", Format::Png, [reading.step; 2]),
        ] {
            if ui.chip(cursor, label, false) {
                self.export(format, shell, reading, range);
            }
        }
        extra
            .filter(|label| ui.chip(cursor, label, false))
            .map(|_| Request::Extra)
            .or(request)
    }

    /// Shows the timeline while it plays; touching it pauses.
    pub fn show_progress(&mut self, turn: &mut Turn, footer: Area, reading: &Reading) {
        let row = footer
            .shrink2(vec2(theme::MARGIN, 2.0))
            .split_top_bottom_at_fraction(0.5)
            .0;
        self.paused |= self.timeline(&mut turn.widgets(), row, reading).is_some();
    }

    /// Returns a step to go to, while the track or an end of the range is dragged.
    fn timeline(&mut self, ui: &mut Widgets, row: Area, reading: &Reading) -> Option<u32> {
        let (first, last) = reading.footage.steps().into_inner();
        if first == last && first > 0 {
            let words = "This scene is too large to keep a history, so it cannot be rewound";
            ui.canvas.text(
                row.left_center(),
                Align2::LEFT_CENTER,
                words,
                Font::Body,
                theme::FAINT,
            );
            return None;
        }
        let (track, mut range) = (
            row.with_min_x(row.left() + 74.0)
                .with_max_x(row.right() - 104.0),
            self.range(reading.footage),
        );
        let (y, x) = (track.center().y, |step: u32| {
            track.left()
                + track.width() * step.saturating_sub(first) as f32 / (last - first).max(1) as f32
        });
        ui.canvas.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            &format!("{:.2} s", seconds(reading.step)),
            Font::Strong,
            theme::TEXT,
        );
        ui.canvas.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            &format!("clip {:.1} s", seconds(range[1] - range[0])),
            Font::Body,
            theme::AMBER,
        );
        ui.canvas
            .plate(track.shrink2(vec2(0.0, 7.0)), theme::RAISED);
        ui.canvas.block(
            Area::from_min_max(pos2(x(range[0]), y - 8.0), pos2(x(range[1]), y + 8.0)),
            theme::fade(theme::AMBER, 0.22),
        );
        let mut marks: Vec<i32> = reading
            .footage
            .marks()
            .iter()
            .filter(|mark| **mark >= first)
            .map(|mark| x(*mark) as i32 / 2 * 2)
            .collect();
        marks.dedup();
        marks.into_iter().for_each(|mark| {
            ui.canvas.line(
                pos2(mark as f32, y - 5.0),
                pos2(mark as f32, y + 5.0),
                1.4,
                theme::RED,
            )
        });
        let tabs = [(range[0], -5.0), (range[1], 5.0)]
            .map(|(end, out)| Area::from_center_size(pos2(x(end) + out, y), vec2(10.0, 24.0)));
        tabs.into_iter().for_each(|tab| {
            ui.canvas.plate(
                tab,
                if ui.pointer.hovers(tab) {
                    theme::GOLD
                } else {
                    theme::AMBER
                },
            )
        });
        ui.canvas.line(
            pos2(x(reading.step), y - 13.0),
            pos2(x(reading.step), y + 13.0),
            3.0,
            theme::CYAN,
        );

        if ui.pointer.just_pressed {
            self.trimming = tabs
                .iter()
                .position(|tab| ui.pointer.clicks(tab.expand(2.0)));
        }
        ui.pointer.held_from = ui.pointer.held_from.map(|from| {
            if self.trimming.is_some() {
                track.center()
            } else {
                from
            }
        });
        let step = first + (ui.pointer.slides(track)? * f64::from(last - first)).round() as u32;
        if let Some(end) = self.trimming {
            range[end] = if end == 0 {
                step.min(range[1])
            } else {
                step.max(range[0])
            };
            self.range = Some(range);
        }
        Some(step)
    }
}
