//! A puzzle as a frame.

use super::cameras::{TAG_DISTANCE, price_tag_place, tag_of};
use super::game::{Lockdown, PAR_SECONDS, Stage};
use crate::collision::Tag;
use crate::drag::{Handle, Part};
use crate::frame::{Banner, Frame, Hint, Hud, Ink, Note, RouteAge, Stat, Stroke, TipTime};
use crate::geometry::{Rect, Shape};
use crate::input::Button;
use crate::lens::Lens;
use crate::level::{Camera, Level};
use crate::route::Verdict;

/// Unlike a heist, which goes on until the meter fills.
const RULE: &str = "Shut the thief out. A glimpse is enough.";
/// How much is kept in view round a camera, in world units.
const CAMERA_MARGIN: f64 = 0.7;
/// Of the ring round the camera that the keys work, in world units.
const CHOSEN_RADIUS: f64 = 0.8;
const ARC_PIECES: u32 = 24;

impl Lockdown {
    pub(super) fn show(&self) -> Frame {
        let mut frame = self.world.frame();
        frame.floor.focus = floor_with_cameras(&self.level);
        frame.hud = self.hud();
        self.level.decorate(&mut frame);
        self.show_tracks(&mut frame);
        let radius = self.level.thief.radius;
        if let Some(last_try) = self.last_try() {
            self.watchers().show(&mut frame, last_try.time());
            last_try.show(&mut frame, radius);
            return frame;
        }
        self.watchers().show(&mut frame, self.ghosts.time);
        if matches!(self.stage, Stage::Planning) {
            self.show_controls(&mut frame);
            self.cameras.advice.show(&mut frame, &self.cameras.all);
            let (path, age) = match self.verdict() {
                // It shows where to tighten.
                Some(Verdict::Unknown) => (&*self.last_path, RouteAge::Stale),
                Some(_) => (self.route.path(), RouteAge::Fresh),
                None => (self.route.path(), RouteAge::Stale),
            };
            self.ghosts.show(&mut frame, path, radius, age);
        }
        frame
    }

    /// The cameras' rails, and the rocks' lanes.
    fn show_tracks(&self, frame: &mut Frame) {
        for camera in &self.cameras.all {
            if let Some(rail) = camera.mount {
                let ink = if camera.pricing.is_for_sale() {
                    Ink::Plain
                } else {
                    Ink::Light
                };
                frame
                    .notes
                    .push(Note::line(rail.start(), rail.end(), Stroke::Track, ink));
            }
        }
        for rock in &self.level.rocks {
            frame
                .notes
                .push(Note::Path(rock.lane(), Stroke::Lane, Ink::Plain));
        }
    }

    fn show_controls(&self, frame: &mut Frame) {
        frame.input.grip = self.controls.grip();
        for (index, camera) in self.cameras.all.iter().enumerate() {
            let tag = tag_of(index);
            let mut handles = camera.lens.handles(tag, camera.at, &frame.floor.area);
            // Without its ring, a camera on no rail could not be found by the wheel.
            handles.retain(|handle| {
                handle.grip.part == Part::Position || camera.may_change(handle.grip.part)
            });
            frame.handles.extend(handles);
            if camera.lens.sweeps() && !camera.pricing.is_for_sale() {
                show_swing(frame, camera);
                show_dial(frame, tag, camera);
            }
            if camera.may_change(Part::Price) || camera.may_change(Part::Range) {
                self.show_price_tag(frame, tag, camera);
            }
            if self.controls.chosen == Some(index) {
                let ring = Shape::disc(camera.at, CHOSEN_RADIUS);
                frame.notes.push(Note::Traced(ring, Ink::Player));
            }
        }
    }

    fn show_price_tag(&self, frame: &mut Frame, tag: Tag, camera: &Camera) {
        let at = price_tag_place(camera);
        let cost = camera.pricing.cost_at(camera.lens.range);
        let (text, ink) = if !camera.may_change(Part::Price) {
            (format!("${cost}"), Ink::Light)
        } else if !camera.pricing.is_for_sale() {
            (format!("✓ ${cost}"), Ink::Good)
        } else if self.cameras.can_afford(cost) {
            (format!("Buy ${cost}"), Ink::Light)
        } else {
            (format!("${cost}"), Ink::Faint)
        };
        frame
            .notes
            .push(Note::line(camera.at, at, Stroke::Solid, ink));
        frame.notes.push(Note::label(at, text, ink));
        if camera.may_change(Part::Price) {
            frame
                .handles
                .push(Handle::new(tag, Part::Price, at, cost as f64));
        }
    }

    fn hud(&self) -> Hud {
        let mut hud = Hud {
            title: self.level.name.clone(),
            tip: self.level.tip.clone(),
            // It is the puzzle's only clue.
            tip_time: TipTime::Always,
            stats: self.stats(),
            hints: self.hints(),
            ..Hud::default()
        };
        if hud.tip.is_empty() {
            hud.tip = RULE.to_owned();
        }
        if let Stage::Planning = self.stage
            && let Some(words) = self.cameras.advice.words(&self.cameras.all)
        {
            hud.tip = words.to_owned();
        }
        if self.is_secured() {
            let words = "The thief cannot avoid being glimpsed".to_owned();
            let mut banner = Banner::new("Locked down", Ink::Good, [words]);
            let caught_at = self.last_try().map(|last_try| last_try.caught_at());
            banner.keep_clear = Some(caught_at.unwrap_or(self.level.size / 2.0));
            hud.banner = Some(banner);
        }
        hud
    }

    /// The two that decide medals fade once their medal is lost.
    fn stats(&self) -> Vec<Stat> {
        let par = self.par_moves();
        let mut moves = Stat::new("moves", format!("{}/{par}", self.controls.moves));
        let is_hinted = self.cameras.advice.was_given;
        if self.controls.moves > par || is_hinted {
            moves.ink = Ink::Faint;
        }
        let mut stats = vec![moves];
        // A clock that has nothing left to decide would only hurry the player.
        if self.seconds <= PAR_SECONDS && !is_hinted {
            stats.push(Stat::new("", format!("0:{:02}", self.seconds as u32)));
        }
        if let Some(left) = self.cameras.money_left() {
            let mut money = Stat::new("money", format!("${left} left")).headline();
            money.ink = Ink::Light;
            stats.push(money);
        }
        stats.push(self.status());
        stats
    }

    fn status(&self) -> Stat {
        let mut status = Stat::route(self.verdict());
        if !self.cameras.are_allowed() {
            status.value = "Over budget".to_owned();
            status.ink = Ink::Alarm;
        } else if self.verdict() == Some(Verdict::Unknown) {
            status.value = "Too close to call: tighten it".to_owned();
        } else if let Stage::LastTry(last_try) = &self.stage {
            let words = if last_try.is_caught() {
                "Caught!"
            } else {
                "One last try…"
            };
            status.value = words.to_owned();
        }
        status
    }

    fn hints(&self) -> Vec<Hint> {
        let any_has = |part| {
            self.cameras
                .all
                .iter()
                .any(|camera| camera.may_change(part))
        };
        let less_and_more = [Button::Narrower, Button::Wider];
        let mut hints = vec![
            Hint::named("Drag", "slide or turn a camera"),
            Hint::named("Wheel", "turn"),
            Hint::named("Ctrl+Z", "undo"),
            Hint::buttons(&[Button::Fire], "next camera"),
            Hint::directions("slide"),
            Hint::buttons(&[Button::AimLeft, Button::AimRight], "turn"),
        ];
        if any_has(Part::Phase) {
            hints.push(Hint::buttons(&less_and_more, "shift a sweep"));
        }
        if any_has(Part::Range) {
            hints.push(Hint::buttons(&less_and_more, "sell or buy range"));
        }
        if any_has(Part::Price) {
            hints.push(Hint::buttons(&[Button::Fire], "buy or sell, if held"));
        }
        hints
    }
}

/// A fan from one end of the swing to the other, for the middle of the beam.
fn show_swing(frame: &mut Frame, camera: &Camera) {
    let lens = camera.lens;
    let mut fan = vec![camera.at];
    for piece in 0..=ARC_PIECES {
        let share = f64::from(piece) / f64::from(ARC_PIECES);
        let direction = (lens.facing + lens.sweep * (share - 0.5)).direction();
        fan.push(camera.at + direction * lens.range * Lens::ARROW_DISTANCE);
    }
    fan.push(camera.at);
    frame
        .notes
        .push(Note::Path(fan, Stroke::Dashed, Ink::Light));
}

/// A ring round the camera, with an arc from its top to the knob.
fn show_dial(frame: &mut Frame, tag: Tag, camera: &Camera) {
    let phase = camera.lens.phase.rem_euclid(1.0);
    let ring = Shape::disc(camera.at, Lens::DIAL_RADIUS);
    frame.notes.push(Note::Traced(ring, Ink::Faint));
    let mut arc = Vec::new();
    for piece in 0..=ARC_PIECES {
        let share = f64::from(piece) / f64::from(ARC_PIECES);
        arc.push(Lens::on_dial(camera.at, phase * share));
    }
    frame.notes.push(Note::Path(arc, Stroke::Solid, Ink::Other));
    let knob = Lens::on_dial(camera.at, phase);
    let seconds = phase * camera.lens.period;
    frame
        .handles
        .push(Handle::new(tag, Part::Phase, knob, seconds));
}

/// The floor, and room round it for any camera that can stand on its edge.
fn floor_with_cameras(level: &Level) -> Rect {
    let mut low = level.floor().area.min();
    let mut high = level.floor().area.max();
    for camera in &level.cameras {
        let mut margin = CAMERA_MARGIN;
        if camera.lens.sweeps() {
            margin += Lens::DIAL_RADIUS / 2.0;
        }
        if camera.pricing.cost_at(camera.lens.range) > 0 {
            margin += TAG_DISTANCE / 2.0;
        }
        let ends = camera
            .mount
            .map_or([camera.at; 2], |rail| [rail.start(), rail.end()]);
        for end in ends {
            low = low.min(end - margin);
            high = high.max(end + margin);
        }
    }
    Rect::spanning(low, high)
}
