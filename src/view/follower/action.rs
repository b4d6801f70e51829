//! What a viewer wants to see.

use crate::collision::Tag;
use crate::frame::{DrawLayer, Frame, Ink, Look, Mood, Note, Stroke};
use crate::geometry::{DVec2, Rect};

// In seconds.
/// The view stays with the pointer for so long after a drag, which bridges the way to the next.
const POINTER_LINGERS: f64 = 2.2;
/// It stays where its subject was lost, or on a hit, for so long before it goes to a later hit.
const LEAST_STAY: f64 = 2.0;
/// A tank is kept in view for so long after it has aimed, so that its shot is seen.
const THREAT_LINGERS: f64 = 1.2;
const VELOCITY_SMOOTHING: f64 = 0.15;

/// In units a second. Anything faster is a change of subject, and not a movement.
const FASTEST_SUBJECT: f64 = 40.0;
/// In units a second. A slower pointer has all but arrived.
const TRANSIT_SPEED: f64 = 6.0;
/// A line of fire belongs to an actor that is this near its start, in world units.
const MUZZLE_REACH: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Action {
    /// It must be in the picture.
    pub subject: DVec2,
    /// The subject's, in units a second of the clip. A pointer has none, since it stops with no
    /// warning.
    pub velocity: DVec2,
    /// The subject is the pointer, on its way from one handle to another.
    pub is_in_transit: bool,
    /// The camera that is tethered or dragged. It is worth a wider view.
    pub partner: Option<DVec2>,
    /// What threatens the player, nearest first. Each is shown if there is room.
    pub threats: Vec<DVec2>,
}

#[derive(Default)]
pub struct ActionTracker {
    /// In seconds of the clip, as are all the times here.
    now: f64,
    subject: Option<DVec2>,
    /// When there last was something to follow.
    subject_seen: f64,
    velocity: DVec2,
    pointer: Option<DVec2>,
    /// When the pointer was last at work.
    pointer_used: Option<f64>,
    /// Each with the time at which it last threatened.
    threats: Vec<(Tag, f64)>,
}

impl ActionTracker {
    /// `seconds` have passed since the last frame.
    pub fn action_in(&mut self, frame: &Frame, seconds: f64) -> Action {
        self.now += seconds;
        self.watch_pointer(frame);
        self.watch_threats(frame);
        let subject = self.choose_subject(frame);
        self.measure_velocity(frame, subject, seconds);
        self.subject = Some(subject);

        let mut threats = Vec::new();
        for (tag, _) in &self.threats {
            threats.extend(frame.thing(*tag).map(|thing| thing.at));
        }
        let distance = |at: &DVec2| frame.floor.space().offset(subject, *at).length();
        threats.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_pointer = self.pointer_at_work() == Some(subject);
        let is_darting = frame.input.grip.is_none() && self.velocity.length() > TRANSIT_SPEED;
        Action {
            subject,
            velocity: if is_pointer {
                DVec2::ZERO
            } else {
                self.velocity
            },
            is_in_transit: is_pointer && is_darting,
            partner: frame.held().map(|thing| thing.at),
            threats,
        }
    }

    /// A player aims with the pointer, so beside one it counts only while it drags.
    fn watch_pointer(&mut self, frame: &Frame) {
        let pointer = frame.input.pointer;
        let drags = frame.input.grip.is_some() && !has_tether(frame);
        let has_moved = self.subject.is_some() && pointer != self.pointer;
        let is_alone = frame.player().is_none() && !frame.handles.is_empty();
        if drags || (has_moved && is_alone) {
            self.pointer_used = Some(self.now);
        }
        self.pointer = pointer;
    }

    fn pointer_at_work(&self) -> Option<DVec2> {
        let seconds_idle = self.now - self.pointer_used?;
        if seconds_idle >= POINTER_LINGERS {
            return None;
        }
        self.pointer
    }

    fn watch_threats(&mut self, frame: &Frame) {
        let current = threats_in(frame);
        let now = self.now;
        self.threats
            .retain(|(tag, time)| now - time < THREAT_LINGERS && !current.contains(tag));
        for tag in current {
            self.threats.push((tag, now));
        }
    }

    fn choose_subject(&mut self, frame: &Frame) -> DVec2 {
        let last = self.subject.unwrap_or(frame.floor.focus.center());
        let has_stayed = self.subject.is_none() || self.now - self.subject_seen >= LEAST_STAY;
        let mut found = self.thing_to_follow(frame, last);
        if found.is_none() && has_stayed {
            let latest_hit = frame.hits.iter().max_by_key(|mark| mark.began);
            found = latest_hit.map(|mark| mark.point);
        }
        if found.is_some() {
            self.subject_seen = self.now;
        }
        found.unwrap_or(last)
    }

    fn thing_to_follow(&self, frame: &Frame, last: DVec2) -> Option<DVec2> {
        if let Some(offer) = &frame.hud.offer {
            let cards = offer.cards.iter().map(|card| card.area.center());
            return Some(Rect::holding(cards).center());
        }
        if let Some(pointer) = self.pointer_at_work() {
            return Some(pointer);
        }
        if let Some(player) = frame.player() {
            return Some(player.at);
        }
        // Several ghosts may walk one route. The nearest is the one that was being followed.
        frame.hud.look_at.or(nearest_ghost(frame, last))
    }

    fn measure_velocity(&mut self, frame: &Frame, subject: DVec2, seconds: f64) {
        let Some(last) = self.subject else {
            if let Some(player) = frame.player().filter(|player| player.at == subject) {
                self.velocity = player.gait.velocity;
            }
            return;
        };
        let moved = frame.floor.space().offset(last, subject);
        if moved.length() < FASTEST_SUBJECT * seconds {
            let share = 1.0 - (-seconds / VELOCITY_SMOOTHING).exp();
            self.velocity = self.velocity.lerp(moved / seconds, share);
        }
    }
}

fn has_tether(frame: &Frame) -> bool {
    let is_bolt = |note: &Note| matches!(note, Note::Path(_, Stroke::Lightning, Ink::Player));
    frame.notes.iter().any(is_bolt)
}

fn nearest_ghost(frame: &Frame, to: DVec2) -> Option<DVec2> {
    let ghosts = frame.things.iter().filter(|it| it.look == Look::Ghost);
    let places = ghosts.map(|ghost| ghost.at);
    places.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

/// What is about to fire, the marks that it fires at, and what sees the player.
fn threats_in(frame: &Frame) -> Vec<Tag> {
    let Some(player) = frame.player() else {
        return Vec::new();
    };
    let mut muzzles = Vec::new();
    for note in &frame.notes {
        if let Note::Path(line, Stroke::Aim, Ink::Alarm) = note {
            muzzles.extend(line.first().copied());
        }
    }
    let mut threats = Vec::new();
    for thing in &frame.things {
        let is_near = |muzzle: &DVec2| muzzle.distance(thing.at) < MUZZLE_REACH;
        let aims = thing.layer == DrawLayer::Actors && muzzles.iter().any(is_near);
        if aims || thing.mood == Mood::Aiming || thing.look == Look::Mark {
            threats.push(thing.tag);
        }
    }
    for cone in &frame.cones {
        if cone.kind.is_hostile() && cone.seen.iter().any(|seen| seen.target == player.tag) {
            threats.push(cone.tag);
        }
    }
    threats
}
