//! The title screen, with the demo pilot playing behind it.

use super::clock::Clock;
use super::editor::Workshop;
use super::events::{Event, Key};
use super::preferences::Preferences;
use super::shell::{Go, Screen, Shell, Turn};
use super::stage::{Origin, Stage};
use super::worker::Worker;
use crate::catalogue::{Entry, Group};
use crate::editor::{Document, Opening};
use crate::frame::{Frame, Hint, Hud};
use crate::replay::{Demo, Session};
use crate::time::TICK_RATE;
use crate::view::{self, Align2, Area, Font, Layout, Options, Pointer, pos2, theme, vec2};

const SIDEBAR: f32 = 370.0;
/// A demo starts over after this many ticks, or soon after it ends.
const LONGEST_DEMO: u32 = 40 * TICK_RATE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Group(Group),
    Editor,
    Settings,
    Quit,
}

fn rows() -> Vec<Row> {
    Group::ALL
        .map(Row::Group)
        .into_iter()
        .chain([Row::Editor, Row::Settings, Row::Quit])
        .collect()
}

pub struct Menu {
    row: Row,
    /// The group on show, and the scene in it that has been picked out, if any.
    group: Group,
    picked: Option<&'static Entry>,
    backdrop: Backdrop,
}

#[derive(Default)]
struct Backdrop {
    /// The scene that it should show. The serial goes up when that changes, or must start over.
    wanted: String,
    serial: u32,
    demo: Option<(u32, Demo, [Frame; 2])>,
    ticks_left: u32,
    /// Setting a demo up may mean searching for a route.
    builder: Worker<Option<Demo>>,
    clock: Clock,
}

impl Backdrop {
    fn advance(&mut self, entry: &'static Entry, seconds: f64) -> Option<Frame> {
        let playing = self.demo.as_ref().map(|(serial, ..)| *serial);
        if self.wanted != entry.name || (self.ticks_left == 0 && playing == Some(self.serial)) {
            (self.wanted, self.serial) = (entry.name.clone(), self.serial + 1);
        }
        let build = async move {
            let mut demo = Demo::new(entry.setup(super::fresh_seed()).build().ok()?);
            demo.advance();
            Some(demo)
        };
        if let Some((serial, Some(demo))) = self.builder.poll(
            Some(self.serial).filter(|serial| playing != Some(*serial)),
            || Some(build),
        ) {
            let frame = demo.scene.frame();
            (self.demo, self.ticks_left) =
                (Some((serial, demo, [frame.clone(), frame])), LONGEST_DEMO);
        }
        let (_, demo, frames) = self.demo.as_mut()?;
        for _ in 0..self.clock.ticks(seconds) {
            demo.advance();
            frames.swap(0, 1);
            frames[1] = demo.scene.frame();
            let ended = demo
                .scene
                .outcome()
                .and_then(|outcome| outcome.won())
                .is_some();
            self.ticks_left =
                self.ticks_left
                    .saturating_sub(1)
                    .min(if ended { TICK_RATE } else { LONGEST_DEMO });
        }
        Some(Frame {
            hud: Hud::default(),
            ..frames[1].eased_from(&frames[0], self.clock.lag())
        })
    }
}

impl Menu {
    pub fn new() -> Self {
        Self {
            row: Row::Group(Group::Stealth),
            group: Group::Stealth,
            picked: None,
            backdrop: Backdrop::default(),
        }
    }

    fn entry(&self, shell: &Shell) -> Option<&'static Entry> {
        self.picked.or(shell.progress.next_in(self.group))
    }

    fn point_at(&mut self, row: Row) {
        if let Row::Group(group) = row
            && group != self.group
        {
            (self.group, self.picked) = (group, None);
        }
        self.row = row;
    }

    fn choose(&mut self, shell: &mut Shell) -> Option<Go> {
        let screen: anyhow::Result<Box<dyn Screen>> = match self.row {
            Row::Group(_) => Session::new(self.entry(shell)?.setup(super::fresh_seed()))
                .map(|session| Box::new(Stage::new(session, Origin::Menu)) as _),
            Row::Editor => Document::open(Opening::Blank, crate::platform::files::config_folder())
                .map(|document| Box::new(Workshop::new(document)) as _),
            Row::Settings => Ok(Box::new(Preferences::default())),
            Row::Quit => return Some(Go::Quit),
        };
        self.picked = self.picked.filter(|_| self.group == Group::Lab);
        screen
            .map_err(|error| shell.report(Err(error)))
            .ok()
            .map(Go::Open)
    }

    /// Returns whether the key chooses what is picked out.
    fn steer(&mut self, key: Key, shell: &Shell) -> bool {
        let beside = |place: Option<usize>, forward: bool, count: usize| {
            (place.unwrap_or(0) + if forward { 1 } else { count - 1 }) % count
        };
        match key {
            Key::Up | Key::Down | Key::W | Key::S => self.point_at(
                rows()[beside(
                    rows().iter().position(|row| *row == self.row),
                    matches!(key, Key::Down | Key::S),
                    rows().len(),
                )],
            ),
            Key::Left | Key::Right | Key::A | Key::D => {
                let place = self.group.entries().position(|entry| {
                    self.entry(shell)
                        .is_some_and(|picked| picked.name == entry.name)
                });
                self.picked = self.group.entries().nth(beside(
                    place,
                    matches!(key, Key::Right | Key::D),
                    self.group.entries().count(),
                ));
                self.row = Row::Group(self.group);
            }
            _ => {}
        }
        matches!(key, Key::Enter | Key::KpEnter | Key::Space)
    }

    /// Draws the list on the left, and returns whether a row was clicked.
    fn sidebar(&mut self, turn: &mut Turn, moved: bool) -> bool {
        let (screen, canvas, pointer) = (turn.canvas.screen, &mut *turn.canvas, turn.pointer);
        let pitch = ((screen.height() - 200.0) / 6.0).min(66.0);
        let top = (screen.height() - pitch * 6.0 - 170.0) / 2.0;
        let eye = pos2(34.0, top + 34.0);
        canvas.fan(
            (eye, theme::fade(theme::AMBER, 0.6)),
            (-6..=6).map(|step| {
                (
                    eye + view::Vec2::angled(step as f32 * 0.028) * 330.0,
                    theme::fade(theme::AMBER, 0.0),
                )
            }),
        );
        canvas.disc(eye, 5.0, theme::AMBER);
        canvas.text(
            eye + vec2(14.0, -3.0),
            Align2::LEFT_CENTER,
            "conewatch",
            Font::Logo,
            theme::TEXT,
        );
        let mut clicked = false;
        for (place, row) in rows().into_iter().enumerate() {
            let area = match row {
                Row::Group(_) => Area::from_min_size(
                    pos2(28.0, top + 108.0 + place as f32 * pitch),
                    vec2(SIDEBAR - 48.0, pitch - 6.0),
                ),
                _ => Area::from_min_size(
                    pos2(28.0 + (place - 6) as f32 * 109.0, top + 118.0 + 6.0 * pitch),
                    vec2(104.0, 34.0),
                ),
            };
            if (moved && pointer.hovers(area)) || pointer.clicks(area) {
                self.point_at(row);
            }
            clicked |= pointer.clicks(area);
            let chosen = row == self.row;
            canvas.plate(area, if chosen { theme::RAISED } else { theme::PLATE });
            canvas.border(area, if chosen { theme::CYAN } else { theme::PLATE });
            let (title, about) = match row {
                Row::Group(group) => (group.words()[1], Some(group.words()[2])),
                Row::Editor => ("Level editor", None),
                Row::Settings => ("Settings", None),
                Row::Quit => ("Quit", None),
            };
            let colour = if chosen { theme::CYAN } else { theme::TEXT };
            match about {
                Some(about) => {
                    canvas.text(
                        area.left_center() + vec2(16.0, -10.0),
                        Align2::LEFT_CENTER,
                        title,
                        Font::Heading,
                        colour,
                    );
                    canvas.text(
                        area.left_center() + vec2(16.0, 13.0),
                        Align2::LEFT_CENTER,
                        about,
                        Font::Small,
                        theme::FAINT,
                    );
                    canvas.text(
                        area.right_center() - vec2(16.0, 0.0),
                        Align2::RIGHT_CENTER,
                        if chosen { "▶" } else { "" },
                        Font::Body,
                        colour,
                    );
                }
                None => drop(canvas.text(
                    area.center(),
                    Align2::CENTER_CENTER,
                    title,
                    Font::Body,
                    colour,
                )),
            }
        }
        clicked
    }

    /// Draws the group's scenes, and returns whether one was clicked.
    fn scenes(&mut self, shell: &Shell, turn: &mut Turn, area: Area, moved: bool) -> bool {
        let (columns, mut clicked) = (if self.group == Group::Lab { 5 } else { 4 }, false);
        let size = vec2(area.width() / columns as f32, area.height() / 2.0);
        for (place, entry) in self.group.entries().enumerate() {
            let tile = Area::from_min_size(
                area.min + size * vec2((place % columns) as f32, (place / columns) as f32),
                size,
            )
            .shrink(3.0);
            if (moved && turn.pointer.hovers(tile)) || turn.pointer.clicks(tile) {
                (self.picked, self.row) = (Some(entry), Row::Group(self.group));
            }
            clicked |= turn.pointer.clicks(tile);
            let (chosen, best) = (
                self.entry(shell)
                    .is_some_and(|picked| picked.name == entry.name),
                shell.progress.summary(&entry.name),
            );
            turn.canvas
                .plate(tile, if chosen { theme::RAISED } else { theme::PLATE });
            turn.canvas
                .border(tile, if chosen { theme::CYAN } else { theme::PLATE });
            let left = tile.left_center() + vec2(10.0, if best.is_empty() { 0.0 } else { -9.0 });
            turn.canvas.clipped(
                left,
                tile.width() - 14.0,
                &entry.title,
                Font::Body,
                if chosen { theme::CYAN } else { theme::TEXT },
            );
            turn.canvas.clipped(
                left + vec2(0.0, 19.0),
                tile.width() - 14.0,
                &best,
                Font::Small,
                theme::GOLD,
            );
        }
        clicked
    }
}

impl Screen for Menu {
    fn name(&self) -> String {
        "menu".to_owned()
    }

    fn update(&mut self, shell: &mut Shell, turn: &mut Turn) -> Option<Go> {
        let (mut chosen, mut moved) = (false, false);
        for event in turn.events {
            match *event {
                Event::Key(key) if !chosen => chosen = self.steer(key, shell),
                Event::Repeat(key) if !chosen => _ = self.steer(key, shell),
                Event::Move(_) => moved = true,
                _ => {}
            }
        }
        let right = turn
            .canvas
            .screen
            .with_min_x(SIDEBAR)
            .shrink2(vec2(0.0, 14.0))
            .with_max_x(turn.canvas.screen.right() - 14.0);
        let (stage, below) = right.split_top_bottom_at_y(right.bottom() - 142.0);
        let seconds = if shell.settings.reduced_motion {
            0.0
        } else {
            turn.seconds
        };
        if let Some(frame) = self
            .entry(shell)
            .and_then(|entry| self.backdrop.advance(entry, seconds))
        {
            let options = Options {
                show_pointer: !frame.handles.is_empty(),
                reduced_motion: true,
                ..Options::default()
            };
            view::draw(
                turn.canvas,
                &frame,
                self.backdrop.clock.lag(),
                &Layout::new(stage, &frame, true, 0),
                &options,
                Pointer::default(),
            );
        }
        let (tiles, hints) = below
            .shrink2(vec2(10.0, 0.0))
            .split_top_bottom_at_y(below.bottom() - 30.0);
        chosen |= self.sidebar(turn, moved && !chosen)
            | self.scenes(shell, turn, tiles, moved && !chosen);
        let keys = [
            Hint::named("Enter", "play"),
            Hint::named("↑ ↓", "game"),
            Hint::named("← →", "level"),
        ];
        view::hint_row(
            turn.canvas,
            hints.translate(vec2(0.0, 6.0)),
            &keys,
            &shell.options.legend,
        );
        chosen.then(|| self.choose(shell)).flatten()
    }
}
