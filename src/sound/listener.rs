//! What there is to hear in a run of frames.

use super::effects::Cue;
use super::mixer::Accompaniment;
use super::music::{Tension, Tune};
use crate::catalogue::Group;
use crate::frame::{Effect, Frame, Ground, Ink, Look, Mood};
use crate::geometry::{Rect, Shape, hits};

/// A longer step forward, in ticks, is a jump in time, and what it skips is not heard.
const LONGEST_STEP: u32 = 30;
/// At the edge of the screen. Sound in only one ear is tiring.
const WIDEST_PAN: f64 = 0.75;
/// Within this of a cone, in world units, the player is in danger.
const NEAR_MISS: f64 = 0.9;

/// A frame, and how it is being shown.
pub struct HeardFrame<'a> {
    pub frame: &'a Frame,
    pub group: Option<Group>,
    /// The part of the world that is on show.
    pub visible: Rect,
    pub is_paused: bool,
}

#[derive(Default)]
pub struct Listener {
    /// That of the last frame.
    tick: Option<u32>,
    /// Its newest effects, which the next frame may show as no older than the others.
    heard: Vec<Effect>,
}

impl Listener {
    /// The music for a frame of a game, and the effects that are new in it.
    pub fn hear(&mut self, scene: &HeardFrame) -> (Accompaniment, Vec<Cue>) {
        let frame = scene.frame;
        let mut music = Accompaniment {
            tune: scene.group.and_then(Tune::of),
            tension: Tension::default(),
            // An ending has its own few notes.
            is_ducked: scene.is_paused || frame.hud.banner.is_some(),
        };
        if scene.is_paused {
            self.skip_to(frame);
            return (music, Vec::new());
        }
        music.tension = tension(frame);
        (music, self.cues(frame, scene.visible))
    }

    /// The effects that have begun since the last frame. `visible` is the world that is on show.
    pub fn cues(&mut self, frame: &Frame, visible: Rect) -> Vec<Cue> {
        let mut cues = Vec::new();
        if let Some(tick) = self.tick
            && (tick..=tick.saturating_add(LONGEST_STEP)).contains(&frame.tick)
        {
            for effect in born_since(tick, frame) {
                if !self.heard.contains(effect) {
                    cues.push(cue(effect, visible));
                }
            }
        }
        self.skip_to(frame);
        cues
    }

    /// Takes a frame as heard.
    pub fn skip_to(&mut self, frame: &Frame) {
        self.tick = Some(frame.tick);
        self.heard = born_since(frame.tick, frame).copied().collect();
    }
}

fn born_since(tick: u32, frame: &Frame) -> impl Iterator<Item = &Effect> {
    frame.effects.iter().filter(move |it| it.born >= tick)
}

fn cue(effect: &Effect, visible: Rect) -> Cue {
    let half_width = (visible.size().x / 2.0).max(1e-9);
    let across = (effect.at.x - visible.center().x) / half_width;
    Cue {
        kind: effect.kind,
        size: effect.size as f32,
        pan: (across.clamp(-1.0, 1.0) * WIDEST_PAN) as f32,
    }
}

pub fn tension(frame: &Frame) -> Tension {
    if frame.hud.banner.is_some() {
        return Tension::Calm;
    }
    if frame.has_siren() {
        return Tension::Alarm;
    }
    let mut tension = match frame.floor.ground {
        Ground::Space => threat_in_space(frame),
        Ground::Room | Ground::Paper => threat_from_cones(frame),
    };
    let is_hunted = frame.things.iter().any(|it| it.mood == Mood::Curious);
    // Some suspicion, or little health.
    let meter = frame.hud.meter.as_ref();
    let has_warning = meter.is_some_and(|it| it.ink == Ink::Alarm && it.level > 0.0);
    let is_dragging = frame.input.grip.is_some();
    if is_hunted || has_warning || is_dragging {
        tension = tension.max(Tension::Wary);
    }
    tension
}

fn threat_in_space(frame: &Frame) -> Tension {
    let mut tension = Tension::Calm;
    for thing in &frame.things {
        match thing.look {
            Look::EnemyShot | Look::Wraith | Look::Warden => return Tension::Alarm,
            Look::Raider | Look::Phantom | Look::Mine | Look::Comet => tension = Tension::Wary,
            _ => {}
        }
    }
    tension
}

fn threat_from_cones(frame: &Frame) -> Tension {
    let Some(player) = frame.player() else {
        return Tension::Calm;
    };
    let surroundings = Shape::disc(player.at, NEAR_MISS);
    let mut tension = Tension::Calm;
    for cone in frame.cones.iter().filter(|it| it.kind.is_hostile()) {
        if cone.seen.iter().any(|seen| seen.target == player.tag) {
            return Tension::Alarm;
        }
        if hits(&cone.sector.into(), &surroundings) {
            tension = Tension::Wary;
        }
    }
    tension
}
