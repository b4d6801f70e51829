//! From the frames that the screen gives to the ticks that the game needs.

use crate::time::TICK;
use std::time::{Duration, Instant};

/// After a stall the game goes on from where it was; it does not race to catch up.
const MOST_TICKS_A_FRAME: u32 = 6;
/// Nothing else limits the rate where there is no vertical sync.
const SHORTEST_FRAME: Duration = Duration::from_micros(4000);
/// Once nothing has moved for so long, frames come so slowly, to spare the battery. The first key
/// after a rest waits for up to that frame.
const RESTS: [(Duration, Duration); 2] = [
    (Duration::from_secs(5), Duration::from_millis(250)),
    (Duration::from_millis(700), Duration::from_millis(80)),
];

#[derive(Default)]
pub struct Clock {
    /// In ticks.
    owed: f64,
}

impl Clock {
    /// How many ticks fall due after so many more seconds.
    pub fn ticks(&mut self, seconds: f64) -> u32 {
        self.owed += seconds / TICK;
        let due = (self.owed + 1e-9).floor();
        self.owed -= due;
        (due as u32).min(MOST_TICKS_A_FRAME)
    }

    /// How far to draw behind the latest tick, from 0 to 1, for motion to be even.
    pub fn lag(&self) -> f64 {
        (1.0 - self.owed).clamp(0.0, 1.0)
    }
}

pub struct Pacer {
    frame_began: Instant,
    last_moved: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            frame_began: Instant::now(),
            last_moved: Instant::now(),
        }
    }

    /// Begins a frame, and returns the seconds since the last began.
    pub fn elapsed(&mut self) -> f64 {
        std::mem::replace(&mut self.frame_began, Instant::now())
            .elapsed()
            .as_secs_f64()
    }

    pub fn rest(&mut self, still: bool) {
        if !still {
            self.last_moved = Instant::now();
        }
        let length = RESTS
            .iter()
            .find(|(after, _)| self.last_moved.elapsed() > *after)
            .map_or(SHORTEST_FRAME, |(_, frame)| *frame);
        std::thread::sleep(length.saturating_sub(self.frame_began.elapsed()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::controls::Controls;
    use crate::app::events::{Event, Key};
    use crate::app::settings::Bindings;
    use crate::catalogue::Entry;
    use crate::frame::Frame;
    use crate::input::Input;

    /// Three seconds of tanks. Keys change on sixths of a second, which all three rates share.
    fn run_at(rate: u32) -> Frame {
        let mut game = Entry::find("tanks").unwrap().setup(1).build().unwrap();
        let (mut clock, mut controls) = (Clock::default(), Controls::default());
        let script = [
            (1, Event::Key(Key::Up)),
            (4, Event::Key(Key::Space)),
            (4, Event::KeyUp(Key::Space)),
            (7, Event::KeyUp(Key::Up)),
            (9, Event::Key(Key::D)),
        ];
        for frame in 0..3 * rate {
            script
                .iter()
                .filter(|(sixth, _)| sixth * rate == frame * 6)
                .for_each(|(_, event)| controls.note(event));
            for _ in 0..clock.ticks(1.0 / f64::from(rate)) {
                game.step(&Input {
                    held: controls.take(&Bindings::default()),
                    ..Input::default()
                });
            }
        }
        game.frame()
    }

    #[test]
    fn the_same_inputs_give_the_same_run_at_any_frame_rate() {
        let usual = run_at(60);
        assert_eq!(usual.tick, 180);
        assert!(run_at(30) == usual && run_at(144) == usual);
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let mut clock = Clock::default();
        assert_eq!(
            (clock.ticks(600.0), clock.ticks(TICK)),
            (MOST_TICKS_A_FRAME, 1)
        );
    }
}
