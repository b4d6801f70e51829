//! The selected scene, played by its demo pilot.

use super::shelf::{LevelSource, ShelfLevel};
use crate::app::close_up::CloseUp;
use crate::app::route_search::RouteSearch;
use crate::app::tick_timer::TickTimer;
use crate::app::ui::paint;
use crate::app::worker::Worker;
use crate::catalogue::{Group, SceneSetup};
use crate::frame::{Frame, Ground, Hud};
use crate::geometry::DVec2;
use crate::platform::clock;
use crate::replay::Demo;
use crate::scene::Outcome;
use crate::survey::Route;
use crate::time::TICK_RATE;
use crate::view::{self, Area, Canvas, Layout, Motion, Options, Pointer, Viewport};

/// A demo starts over after so many ticks, or sooner if its game ends.
const LONGEST_DEMO: u32 = 40 * TICK_RATE;
const TICKS_AFTER_ENDING: u32 = TICK_RATE;
/// How much of the world the window shows, in square units. Space is emptier.
const ROOM_ON_SHOW: f64 = 760.0;
const SPACE_ON_SHOW: f64 = 1100.0;
/// The share of the way to the player that the view goes in a tick.
const FOLLOWING: f64 = 0.02;

pub struct Backdrop {
    wanted_scene: String,
    /// It goes up when another scene is wanted, or the same one from its start.
    wanted_serial: u32,
    /// It plays on until the wanted one is ready.
    playing: Option<PlayingDemo>,
    /// Setting a demo up may mean searching for a route.
    loader: Worker<Option<Demo>>,
    timer: TickTimer,
}

struct PlayingDemo {
    serial: u32,
    demo: Demo,
    route_search: RouteSearch,
    before: Frame,
    now: Frame,
    ticks_left: u32,
    /// Where the view looks, and looked a tick before.
    look_at: DVec2,
    looked_at: DVec2,
    /// It has no player, and is shown as nearly whole as fills the stage.
    is_puzzle: bool,
    /// From 0 to 1.
    darkness: f32,
}

impl Backdrop {
    pub fn new() -> Self {
        Self {
            wanted_scene: String::new(),
            wanted_serial: 0,
            playing: None,
            loader: Worker::new(),
            timer: TickTimer::default(),
        }
    }

    pub fn update(&mut self, level: &ShelfLevel, seconds: f64) {
        let has_run_out = self.wanted_demo().is_some_and(|demo| demo.ticks_left == 0);
        if has_run_out || self.wanted_scene != level.name {
            self.wanted_scene.clone_from(&level.name);
            self.wanted_serial += 1;
        }
        if self.wanted_demo().is_none() {
            self.load(&level.source);
        }
        if let Some(playing) = &mut self.playing {
            playing.play(self.timer.advance(seconds));
        }
    }

    fn wanted_demo(&self) -> Option<&PlayingDemo> {
        let playing = self.playing.as_ref();
        playing.filter(|playing| playing.serial == self.wanted_serial)
    }

    fn load(&mut self, source: &LevelSource) {
        if let Some(answer) = self.loader.poll(Some(self.wanted_serial))
            && let Some(demo) = answer.value
        {
            self.playing = Some(PlayingDemo::new(answer.serial, demo));
        } else if self.loader.can_start(self.wanted_serial) {
            self.loader
                .start(self.wanted_serial, set_up_demo(source.clone()));
        }
    }

    /// Goes a share of the way into the light, or toward the dark while another demo is loading.
    pub fn fade(&mut self, share: f32) {
        let wanted = if self.wanted_demo().is_some() {
            0.0
        } else {
            0.8
        };
        if let Some(playing) = &mut self.playing {
            playing.darkness += (wanted - playing.darkness) * share;
        }
    }

    /// It fills the window. `stage` is the part that will be left uncovered.
    pub fn draw(&self, canvas: &mut Canvas, stage: Area) {
        let Some(playing) = &self.playing else {
            return;
        };
        let lag = self.timer.lag();
        let mut shown = playing.now.eased_from(&playing.before, lag);
        shown.hud = Hud::default();
        let mut options = Options {
            motion: Motion::Reduced,
            ..Options::default()
        };
        options.overlays.pointer = shown.input.pointer.is_some() && !shown.handles.is_empty();
        let screen = canvas.screen;
        let at = playing.look_at.lerp(playing.looked_at, lag);
        let close_up = |square_units| CloseUp { at, square_units }.layout(screen, stage, &shown);
        let layout = match shown.floor.ground {
            Ground::Room if playing.is_puzzle => close_up(f64::INFINITY),
            Ground::Room => close_up(ROOM_ON_SHOW),
            Ground::Space => close_up(SPACE_ON_SHOW),
            Ground::Paper => whole_diagram(screen, stage, &shown),
        };
        view::draw(canvas, &shown, lag, &layout, &options, Pointer::default());
        if playing.darkness > 0.01 {
            canvas.block(screen, paint::shade(playing.darkness));
        }
    }
}

/// All of an exhibit is on the stage, and its paper runs on over the rest of the screen.
fn whole_diagram(screen: Area, stage: Area, frame: &Frame) -> Layout {
    let unshaded = stage.with_max_y(stage.bottom() - 70.0);
    let fitted = Viewport::fitting(unshaded, frame.floor.focus);
    Layout {
        viewport: Viewport::new(screen, fitted.world(screen.center()), fitted.zoom),
        ..Layout::bare(screen, frame)
    }
}

/// What the view follows: the player, or else what is being dragged.
fn subject(frame: &Frame) -> Option<DVec2> {
    let player = frame.player();
    player.map(|player| player.at).or(frame.input.pointer)
}

async fn set_up_demo(source: LevelSource) -> Option<Demo> {
    let mut setup = source.setup().await?;
    setup.seed = clock::fresh_seed();
    let scene = setup.build().ok()?;
    let answer = match scene.search_job() {
        Some(job) => Some(Route::answer(job).await),
        None => None,
    };
    let mut demo = if would_be_spoilt(&setup) {
        Demo::idle(scene)
    } else {
        Demo::new(scene)
    };
    demo.advance_with(answer);
    Some(demo)
}

/// A puzzle's pilot gives its answer away. The first one's shows what the game is.
fn would_be_spoilt(setup: &SceneSetup) -> bool {
    let first_puzzle = Group::Lockdown.entries().next();
    setup.group() == Some(Group::Lockdown)
        && first_puzzle.is_some_and(|first| first.name != setup.name)
}

impl PlayingDemo {
    fn new(serial: u32, demo: Demo) -> Self {
        let first = demo.scene.frame();
        let look_at = subject(&first).unwrap_or(first.floor.area.center());
        Self {
            serial,
            look_at,
            looked_at: look_at,
            is_puzzle: first.player().is_none(),
            darkness: 1.0,
            demo,
            route_search: RouteSearch::new(),
            before: first.clone(),
            now: first,
            ticks_left: LONGEST_DEMO,
        }
    }

    /// Of these ticks' frames, only the last two are built.
    fn play(&mut self, ticks: u32) {
        for ticks_to_come in (0..ticks).rev() {
            let answer = self.route_search.poll(&*self.demo.scene);
            self.demo.advance_with(answer);
            if ticks_to_come < 2 {
                self.before = std::mem::replace(&mut self.now, self.demo.scene.frame());
            }
            self.looked_at = self.look_at;
            if let Some(subject) = subject(&self.now) {
                self.look_at = self.look_at.lerp(subject, FOLLOWING);
            }
            self.ticks_left = self.ticks_left.saturating_sub(1);
            let has_ended = self.demo.scene.outcome().and_then(Outcome::won).is_some();
            if has_ended {
                self.ticks_left = self.ticks_left.min(TICKS_AFTER_ENDING);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Entry;
    use crate::platform::run_to_end;

    fn first_puzzle() -> PlayingDemo {
        let scene = Entry::find("lockdown").unwrap().setup(0).build().unwrap();
        PlayingDemo::new(0, Demo::new(scene))
    }

    #[test]
    fn a_tick_starts_a_search_and_does_not_wait_for_it() {
        let mut playing = first_puzzle();
        playing.play(1);
        assert_eq!(playing.now.tick, 1);
        assert!(playing.route_search.is_busy());
        assert!(playing.demo.scene.pending_search().is_some());
    }

    #[test]
    fn only_the_first_puzzle_has_its_answer_given_away() {
        for (name, is_played) in [("lockdown/two-doors", true), ("lockdown/island", false)] {
            let source = LevelSource::Ready(Entry::find(name).unwrap().setup(0));
            let mut demo = run_to_end(set_up_demo(source)).unwrap();
            for _ in 0..2 * TICK_RATE {
                demo.advance_with(None);
            }
            assert_eq!(demo.scene.pending_search().is_some(), is_played, "{name}");
        }
    }

    #[test]
    fn answers_from_the_background_let_the_pilot_solve_a_puzzle() {
        let mut playing = first_puzzle();
        let stopwatch = clock::Stopwatch::start();
        while playing.demo.scene.outcome() != Some(Outcome::Secured) {
            assert!(stopwatch.seconds() < 120.0, "it was never secured");
            playing.play(1);
            clock::sleep(0.001);
        }
    }
}
