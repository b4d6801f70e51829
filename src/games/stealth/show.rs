//! What a heist shows besides its bodies: the alarm, the gadgets, and why it ended.

use super::alarm::{SEARCH_TIME, Stage};
use super::coin::{CoinAim, EARSHOT, FLIGHT_TIME, LIFE};
use super::gadgets::Hand;
use super::game::{Ending, Stealth};
use super::guard::Task;
use super::suspicion::Witness;
use crate::collision::Tag;
use crate::frame::{DrawLayer, Frame, Ink, Look, Mood, Note, Stroke, Thing};
use crate::games::tether;
use crate::geometry::{DVec2, Rect, Shape, xy};
use crate::level::Guard;

/// On a floor larger than this, even a GIF or a paused game shows only the part round the thief.
const WIDEST_VIEW: DVec2 = xy(72.0, 44.0);
/// These are not entities. Their tags follow all of those, and come before the ghost's.
const LAST_SEEN_TAG: Tag = Tag(u32::MAX / 2);
const FIRST_COIN_TAG: u32 = LAST_SEEN_TAG.0 + 1;
/// In world units.
const COIN_RADIUS: f64 = 0.26;

impl Stealth {
    pub fn frame(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.tick += self.ticks_since_ending;
        frame.floor.focus = self.focus();
        frame.hud = self.hud();
        self.level.decorate(&mut frame);
        if let Some(dragging) = &self.dragging {
            dragging.add_handles(&self.world, &mut frame);
        }
        self.show_exit_and_hatches(&mut frame);
        self.add_last_seen(&mut frame);
        self.show_cameras(&mut frame);
        self.add_coins(&mut frame);
        match (self.ending, self.gadgets.hand) {
            (Some(Ending::Seen(witness)), _) => self.add_blame(witness, "", &mut frame),
            (Some(Ending::Grabbed(_)), _) => {
                if let Some(alarm) = self.alarm {
                    self.add_blame(alarm.raised_by, " raised the alarm", &mut frame);
                }
            }
            (Some(Ending::Escaped), _) => {}
            (None, Hand::Empty) => self.add_advice(&mut frame),
            (None, Hand::Tether(tether)) => tether.show(self.thief_at(), &mut frame),
            (None, Hand::Coin(aim)) => self.add_throw(aim, &mut frame),
        }
        frame
    }

    fn focus(&self) -> Rect {
        let size = WIDEST_VIEW.min(self.level.size);
        let centers = Rect::spanning(size / 2.0, self.level.size - size / 2.0);
        Rect::around(centers.nearest(self.thief_at()), size)
    }

    fn show_exit_and_hatches(&self, frame: &mut Frame) {
        for thing in &mut frame.things {
            match thing.look {
                Look::Exit if self.loot_left() == 0 => thing.mood = Mood::Calm,
                Look::Exit => {}
                Look::Hatch => thing.progress = self.squad.hatches_open,
                _ => continue,
            }
            if self.alarm.is_some() {
                thing.mood = Mood::Siren;
            }
        }
    }

    /// Its progress is through the search.
    fn add_last_seen(&self, frame: &mut Frame) {
        let Some(alarm) = self.alarm.filter(|alarm| alarm.has_lost_thief()) else {
            return;
        };
        let shape = Shape::disc(alarm.trail.at, Guard::RADIUS);
        let mut thing = Thing::new(LAST_SEEN_TAG, Look::LastSeen, shape).on(DrawLayer::Items);
        thing.aim = alarm.trail.heading;
        if alarm.stage == Stage::Searching {
            thing.progress = 1.0 - alarm.search_left / SEARCH_TIME;
        }
        frame.things.push(thing);
        // On the side away from the thief, whom it would otherwise cover.
        let side = (alarm.trail.at.y - self.thief_at().y).signum();
        let label_at = alarm.trail.at + xy(0.0, 1.45 * side);
        frame
            .notes
            .push(Note::label(label_at, "last trace", Ink::Alarm));
    }

    fn show_cameras(&self, frame: &mut Frame) {
        let could_tether = self.gadgets.charges_left > 0
            && matches!(self.gadgets.hand, Hand::Empty)
            && self.ending.is_none()
            && !self.is_practice();
        for camera in &self.gadgets.cameras {
            let Some(thing) = frame.thing_mut(camera.tag) else {
                continue;
            };
            if let Some(until) = camera.hacked_until {
                thing.progress = tether::hack_progress(until, self.time());
            }
            if thing.mood == Mood::Hacked {
                tether::add_cone_after_hack(&self.world, camera.tag, camera.own_lens, frame);
            } else if could_tether && tether::is_in_reach(&self.world, camera.tag, self.thief_at())
            {
                thing.mood = Mood::InReach;
            }
        }
    }

    /// Each with a line from the guard whom it has drawn. A coin's progress is to its going.
    fn add_coins(&self, frame: &mut Frame) {
        for (index, coin) in self.gadgets.thrown.iter().enumerate() {
            if coin.age >= LIFE {
                continue;
            }
            let at = along_arc(coin.from, coin.to, (coin.age / FLIGHT_TIME).min(1.0));
            let tag = Tag(FIRST_COIN_TAG + index as u32);
            let mut thing = Thing::new(tag, Look::Coin, Shape::disc(at, COIN_RADIUS));
            thing.layer = DrawLayer::Items;
            thing.progress = coin.age / LIFE;
            if coin.age < FLIGHT_TIME {
                thing.mood = Mood::Moving;
            }
            frame.things.push(thing);
        }
        for guard in &self.squad.guards {
            if guard.task == Task::Fetching
                && let Some(at) = self.world.position(guard.tag)
            {
                let line = Note::line(at, guard.goal, Stroke::Dashed, Ink::Light);
                frame.notes.push(line);
            }
        }
    }

    /// The arc that a coin would fly, its earshot, and the guard who would hear it.
    fn add_throw(&self, aim: CoinAim, frame: &mut Frame) {
        const CHORDS: u32 = 20;
        let from = self.thief_at();
        let Some(to) = aim.landing(&self.world, from) else {
            return;
        };
        let point = |index| along_arc(from, to, f64::from(index) / f64::from(CHORDS));
        let arc = (0..=CHORDS).map(point).collect();
        frame.notes.extend([
            Note::Path(arc, Stroke::Dashed, Ink::Plain),
            Note::Filled(Shape::disc(to, 0.16), Ink::Plain),
            Note::Traced(Shape::disc(to, EARSHOT), Ink::Player),
        ]);
        if let Some(index) = self.squad.listener(&self.world, to)
            && let Some(at) = self.world.position(self.squad.guards[index].tag)
        {
            let way = (to - at).normalize_or_zero();
            frame.notes.extend([
                Note::Traced(Shape::disc(at, 0.9), Ink::Player),
                Note::line(at + way * 0.9, at + way * 2.0, Stroke::Arrow, Ink::Player),
            ]);
        }
    }

    /// An arrow along the line of sight, and on the floor's side of it the watcher's name and `deed`.
    fn add_blame(&self, witness: Witness, deed: &str, frame: &mut Frame) {
        let across = (witness.point - witness.eye).normalize_or(DVec2::Y).perp();
        let inward = across * across.dot(self.level.size / 2.0 - witness.eye).signum();
        let inside = self.world.floor.area.grown(-0.6);
        let label_at = inside.nearest(witness.eye + inward * xy(2.2, 1.2));
        frame.notes.extend([
            Note::line(witness.eye, witness.point, Stroke::Arrow, Ink::Alarm),
            Note::label(label_at, self.name_of(witness) + deed, Ink::Alarm),
        ]);
    }
}

/// The place at some `share` of a throw. It bows up the screen, or to the side if that is its way.
fn along_arc(from: DVec2, to: DVec2, share: f64) -> DVec2 {
    let across = (to - from).perp();
    let bow = across * across.y.signum() * 0.7;
    from.lerp(to, share) + bow * share * (1.0 - share)
}
