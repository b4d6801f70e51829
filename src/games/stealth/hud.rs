//! The words round a heist, and why it ended.

use super::alarm::{Alarm, Clue, SEARCH_TIME, Stage};
use super::gadgets::{Hand, Refusal, coins_given};
use super::game::{Ending, Stealth};
use super::guard::Task;
use super::suspicion::Witness;
use crate::frame::{Banner, Frame, Hint, Hud, Ink, KeyCap, Meter, Note, PipShape, Stat, TipTime};
use crate::games::tether;
use crate::geometry::{DVec2, Shape, xy};
use crate::input::Button;
use crate::level::REACH;
use crate::time::TICK_RATE;

const REFUSAL_TICKS: u32 = 2 * TICK_RATE;
/// From the thief to the words, in world units.
const OVERHEAD: DVec2 = xy(0.0, 1.3);

impl Stealth {
    pub(super) fn hud(&self) -> Hud {
        let (tip, tip_time) = match self.pressing_tip() {
            Some(tip) => (tip.to_owned(), TipTime::Always),
            None => (self.level.tip.clone(), TipTime::default()),
        };
        Hud {
            title: self.level.name.clone(),
            tip,
            tip_time,
            stats: self.stats(),
            meter: Some(self.meter()),
            hints: self.hints(),
            banner: self.ending.map(|ending| self.banner(ending)),
            ..Hud::default()
        }
    }

    fn pressing_tip(&self) -> Option<&'static str> {
        if self.ending.is_some() {
            return None;
        }
        let stage = self.alarm.map(|alarm| alarm.stage);
        Some(match (self.gadgets.hand, stage) {
            (Hand::Tether(_), _) => "Turn it out of your way, and let go.",
            (Hand::Coin(_), _) => "Let go to throw. Aim at your feet to keep it.",
            (_, Some(Stage::Found)) => "Alarm! The exit is shut. Get out of sight.",
            (_, Some(Stage::Lost)) if self.gadgets.coins_left > 0 => {
                "They run to your last trace. Get away, or throw a coin."
            }
            (_, Some(Stage::Lost)) => "They run to your last trace. Get away from it.",
            (_, Some(Stage::Searching)) => "Stay hidden until they give up.",
            _ if self.is_practice() => "Drag any camera. This run earns nothing; R ends it.",
            _ => return None,
        })
    }

    fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        let gadgets = &self.gadgets;
        let charges = self.level.mission.charges;
        let coins = coins_given(&self.level);
        for (label, shape, left, given) in [
            ("charges", PipShape::Charge, gadgets.charges_left, charges),
            ("coins", PipShape::Coin, gadgets.coins_left, coins),
        ] {
            if given > 0 {
                stats.push(Stat::pips(label, shape, left, given));
            }
        }
        let loot = self.level.loot.len();
        if loot > 0 {
            let taken = loot - self.loot_left();
            stats.push(Stat::loot(taken as u32, loot as u32));
        }
        let last = if self.is_practice() {
            Stat {
                ink: Ink::Light,
                ..Stat::new("run", "PRACTICE")
            }
        } else {
            Stat::clock("time", self.time())
        };
        stats.push(last.headline());
        stats
    }

    fn meter(&self) -> Meter {
        let (label, level) = match self.alarm {
            None => ("suspicion", self.suspicion),
            Some(alarm) if alarm.stage == Stage::Searching => {
                ("SEARCH", alarm.search_left / SEARCH_TIME)
            }
            Some(_) => ("ALARM", 1.0),
        };
        Meter {
            label: label.into(),
            level,
            ink: Ink::Alarm,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::directions("sneak")];
        if self.is_practice() {
            hints.push(Hint::named("Drag", "move a camera"));
            return hints;
        }
        if self.level.mission.charges > 0 {
            hints.extend(tether::hints());
        }
        if coins_given(&self.level) > 0 {
            hints.push(Hint {
                caps: vec![
                    KeyCap::Named("Drag".into()),
                    KeyCap::Button(Button::AimRight),
                ],
                does: "throw a coin".into(),
            });
        }
        hints
    }

    /// Over the thief's head: why a press or the exit did nothing.
    pub(super) fn add_advice(&self, frame: &mut Frame) {
        let at = self.thief_at();
        let is_at_exit = at.distance(self.level.exit) < REACH + self.level.thief.radius;
        let refusal = match self.gadgets.refusal {
            Some((tick, refusal)) if self.world.tick < tick + REFUSAL_TICKS => Some(refusal),
            _ => None,
        };
        let words = match refusal {
            Some(Refusal::OutOfReach) => {
                let reach = Shape::disc(at, tether::REACH);
                frame.notes.push(Note::Traced(reach, Ink::Player));
                tether::OUT_OF_REACH
            }
            Some(Refusal::NoCharge) if self.level.mission.charges > 0 => "No charge left",
            Some(Refusal::NoCharge) if !self.is_practice() => "F4 frees the cameras, for practice",
            Some(Refusal::NoCoin) if coins_given(&self.level) > 0 => "No coin left",
            _ if is_at_exit && self.alarm.is_some() => "Shut, and now they know you are here",
            _ if is_at_exit && self.loot_left() > 0 => "Take every gem first",
            _ => return,
        };
        frame
            .notes
            .push(Note::label(at + OVERHEAD, words, Ink::Player));
    }

    fn banner(&self, ending: Ending) -> Banner {
        let caught = |lines: Vec<String>| Banner::new("Caught", Ink::Alarm, lines);
        let (mut banner, eye) = match ending {
            Ending::Escaped => (self.escape_banner(), self.thief_at()),
            Ending::Seen(witness) => {
                let name = self.name_of(witness);
                let distance = witness.eye.distance(witness.point);
                let why = format!("Seen by {name} from {distance:.1} away");
                (caught(vec![why]), witness.eye)
            }
            Ending::Grabbed(witness) => (caught(self.why_grabbed(witness)), witness.eye),
        };
        banner.keep_clear = Some(self.thief_at().lerp(eye, 0.4));
        banner
    }

    fn escape_banner(&self) -> Banner {
        let time = format!("{:.2} s", self.time());
        if self.is_practice() {
            let lines = [time, "Practice earns no medal, and sets no best".to_owned()];
            return Banner::new("Practice run", Ink::Light, lines);
        }
        let (title, how) = if self.alarms_outlasted > 0 {
            ("Got away", "Gave the guards the slip")
        } else if self.was_seen() {
            ("Got away", "Seen on the way")
        } else if self.has_used_a_gadget() {
            ("Clean getaway", "With gadgets")
        } else {
            return Banner::new("Clean getaway", Ink::Good, [time]);
        };
        Banner::new(title, Ink::Good, [format!("{time}  ·  {how}")])
    }

    fn why_grabbed(&self, guard: Witness) -> Vec<String> {
        let name = self.name_of(guard);
        if let Some(alarm) = self.alarm {
            let raiser = self.name_of(alarm.raised_by);
            let story = if raiser == name {
                format!("Seen and run down by {name}")
            } else {
                format!("Seen by {raiser}, and run down by {name}")
            };
            return vec![story, last_clue(alarm).to_owned()];
        }
        let task = self.squad.guard(guard.watcher).map(|guard| guard.task);
        vec![match task {
            Some(Task::Investigating) => format!("Glimpsed by {name}, who came to look"),
            _ => format!("You bumped into {name}"),
        }]
    }

    /// Such as "camera 2".
    pub(super) fn name_of(&self, witness: Witness) -> String {
        let Some(watcher) = self.world.get(witness.watcher) else {
            return String::new();
        };
        let of_its_kind = self.world.tags_where(|role| role == watcher.role);
        let number = of_its_kind.partition_point(|tag| *tag <= watcher.tag);
        format!("{} {number}", watcher.appearance.look.name())
    }
}

fn last_clue(alarm: Alarm) -> &'static str {
    match alarm.clue {
        Clue::Sight => "Turn a corner, and get well away from where they last saw you",
        Clue::Loot => "Taking a gem during the alarm told them where you were",
        Clue::Exit => "Trying the exit during the alarm told them where you were",
    }
}
