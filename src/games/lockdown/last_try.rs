//! The thief's last try: the last route that there was, walked into the light that now closes it.

use super::ghosts::heading_at;
use super::watchers::{Watchers, show_sightings};
use crate::collision::Tag;
use crate::frame::{DrawLayer, Frame, Gait, Ink, Look, Mood, Note, Stroke, Thing};
use crate::geometry::{DVec2, Segment, Shape, hits};
use crate::route::{Waypoint, position_at};
use crate::time::{TICK, TICK_RATE, seconds};
use std::sync::Arc;

const THIEF: Tag = Tag(u32::MAX);
/// The try is shown from at most this long before its end.
const RUN_UP_TICKS: u32 = 2 * TICK_RATE;
/// The thief cannot stop at once, and so ends up well inside the light.
const MOST_SKID_TICKS: u32 = 10;
/// All stands still for this long, before the puzzle is declared won.
const HOLD_TICKS: u32 = 50;

#[derive(Clone)]
pub(super) struct LastTry {
    path: Arc<[Waypoint]>,
    /// These two are on the route's timetable. The first goes on counting after the second.
    tick: u32,
    caught_at_tick: u32,
}

impl LastTry {
    /// `None` if nothing sees a thief on this path.
    pub fn new(path: Arc<[Waypoint]>, watchers: &Watchers) -> Option<Self> {
        let glimpsed = (watchers.first_glimpse(&path)? / TICK).round() as u32;
        let mut caught_at_tick = glimpsed;
        for tick in glimpsed + 1..=glimpsed + MOST_SKID_TICKS {
            let time = seconds(tick);
            if !watchers.see_thief(position_at(&path, time)?, time) {
                break;
            }
            caught_at_tick = tick;
        }
        Some(Self {
            path,
            tick: caught_at_tick.saturating_sub(RUN_UP_TICKS),
            caught_at_tick,
        })
    }

    pub fn tick(&mut self) {
        self.tick += 1;
    }

    pub fn is_just_caught(&self) -> bool {
        self.tick == self.caught_at_tick
    }

    pub fn is_caught(&self) -> bool {
        self.tick >= self.caught_at_tick
    }

    pub fn is_over(&self) -> bool {
        self.tick >= self.caught_at_tick + HOLD_TICKS
    }

    /// In seconds on the route's timetable. It stops when the thief is caught.
    pub fn time(&self) -> f64 {
        seconds(self.tick.min(self.caught_at_tick))
    }

    pub fn caught_at(&self) -> DVec2 {
        self.thief_at(seconds(self.caught_at_tick))
    }

    fn thief_at(&self, time: f64) -> DVec2 {
        position_at(&self.path, time).unwrap_or_default()
    }

    /// The frame must have its watchers already.
    pub fn show(&self, frame: &mut Frame, radius: f64) {
        let time = self.time();
        let at = self.thief_at(time);
        let mut thief = Thing::new(THIEF, Look::Thief, Shape::disc(at, radius));
        thief.aim = heading_at(&self.path, time);
        if self.is_caught() {
            thief.mood = Mood::Alarmed;
        } else {
            let velocity = (self.thief_at(time + TICK) - at) / TICK;
            let distance = velocity.length() * time;
            thief.mood = Mood::Moving;
            thief.gait = Gait { distance, velocity };
        }
        show_sightings(frame, &thief);
        frame.things.push(thief.on(DrawLayer::Actors));

        let walked = self.path.iter().take_while(|waypoint| waypoint.time < time);
        let mut trail: Vec<DVec2> = walked.map(|waypoint| waypoint.at).collect();
        trail.push(at);
        remove_loot_taken(frame, &trail);
        frame
            .notes
            .push(Note::Path(trail, Stroke::Dashed, Ink::Player));
    }
}

fn remove_loot_taken(frame: &mut Frame, trail: &[DVec2]) {
    for leg in trail.windows(2) {
        let leg = Shape::from(Segment::between(leg[0], leg[1]));
        frame
            .things
            .retain(|thing| thing.look != Look::Loot || !hits(&thing.shape, &leg));
    }
}
