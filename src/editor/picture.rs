//! The editor as a frame, so that it is drawn, rewound and exported as any scene is.

use super::findings::{Findings, Measured};
use super::item::Item;
use super::state::Editor;
use crate::frame::{Floor, Frame, HudStyle, Ink, Note, RouteAge, Stat};
use crate::geometry::{short_size, xy};
use crate::level::{ElementPainter, Game, Kind};
use crate::route::Verdict;
use crate::survey::Route;
use crate::time::TICK;

/// How far a warning's badge is from what it marks, as a fraction of the view's height.
const BADGE_OFFSET: f64 = 0.07;

impl Editor {
    pub fn frame(&self, findings: &Findings, shaded: bool) -> Frame {
        let mut frame = self.level_frame();
        // Coverage and routes are about a thief.
        if !self.level().game.has_thief() {
            self.add_warnings(&mut frame, findings);
            return frame;
        }
        if let Some((_, measured)) = &findings.coverage {
            let seen = format!("{:.1}%", measured.coverage.seen_ever);
            frame.hud.stats.push(Stat::new("floor seen", seen));
            if shaded {
                add_shading(&mut frame, measured);
            }
        }
        self.add_route(&mut frame, findings);
        self.add_warnings(&mut frame, findings);
        frame
    }

    /// All that is in the level, with its handles.
    pub(super) fn level_frame(&self) -> Frame {
        let level = self.level();
        let mut frame = Frame {
            tick: (self.time / TICK) as u32,
            floor: Floor {
                focus: self.focus,
                setting: None,
                ..level.floor()
            },
            ..Frame::default()
        };
        frame.input.grip = self.grip();
        frame.hud.style = HudStyle::Bar;
        frame.hud.title.clone_from(&level.name);
        let block_cutter = match level.game {
            Game::Tanks => Some(level.block_cutter()),
            Game::Heist | Game::Lockdown | Game::BlindSpot => None,
        };
        for &kind in Kind::ALL {
            for item in Item::all_of(kind, level) {
                let mut painter = ElementPainter {
                    frame: &mut frame,
                    game: level.game,
                    tag: item.tag(),
                    time: self.time,
                    is_selected: self.selection == Some(item),
                    block_cutter,
                };
                kind.list().show(level, item.index, &mut painter);
            }
        }
        frame
    }

    fn add_route(&self, frame: &mut Frame, findings: &Findings) {
        let mut verdict = None;
        if let Some((revision, searched)) = &findings.route {
            let route = &searched.route;
            let mut age = RouteAge::Stale;
            if *revision == self.revision() {
                age = RouteAge::Fresh;
                verdict = Some(route.verdict);
                frame.hud.tip = route_tip(route);
            }
            frame.show_route(&route.path, self.time, self.level().thief.radius, age);
        }
        if let Some(headway) = findings.headway {
            frame.hud.tip = headway.summary();
            frame.notes.push(Note::label(headway.at(), "?", Ink::Light));
        }
        if let Some(progress) = &findings.progress {
            frame.hud.tip = match findings.headway {
                Some(headway) => format!("{}. {progress}", headway.summary()),
                None => progress.clone(),
            };
        }
        if self.level().game.is_blind_spot() {
            frame.hud.stats.push(Stat::unseen_way(verdict));
        } else {
            frame.hud.stats.push(Stat::route(verdict));
        }
    }

    fn add_warnings(&self, frame: &mut Frame, findings: &Findings) {
        for (revision, warning) in findings.warnings() {
            if revision != self.revision() {
                continue;
            }
            // Toward the middle: beyond the view's edge, it would be pushed back over its place.
            let inward = self.focus.center().y - warning.at.y;
            let offset = (self.focus.size().y * BADGE_OFFSET).copysign(inward);
            let badge = Note::label(warning.at + xy(0.0, offset), "⚠", Ink::Alarm);
            frame.notes.push(badge);
        }
    }
}

fn add_shading(frame: &mut Frame, measured: &Measured) {
    let shading = &measured.shading;
    frame.notes.push(Note::Shading(shading.raster.clone()));
    if let Some(spot) = shading.largest_blind_spot {
        let text = format!("blind spot, area {}", short_size(spot.area, 0));
        frame.notes.push(Note::label(spot.at, text, Ink::Other));
    }
}

fn route_tip(route: &Route) -> String {
    match (route.verdict, route.path.last()) {
        (Verdict::Found, Some(last)) => {
            format!("The ghost gets through unseen in {:.1} s", last.time)
        }
        (Verdict::None | Verdict::Blocked, _) if route.may_need_baiting() => {
            "No way is wholly unseen: it would take baiting or a gadget".to_owned()
        }
        (Verdict::Blocked, _) => "Walls alone keep the thief out".to_owned(),
        (Verdict::None, _) if route.only_start_is_watched => {
            "Only the watch on the start keeps the thief out".to_owned()
        }
        (Verdict::None, _) => "The search found no unseen way".to_owned(),
        _ if route.too_close_at.is_some() => "It is too close to call".to_owned(),
        _ if route.game.is_blind_spot() => "No unseen way was proved, or ruled out".to_owned(),
        _ => "A coarser search found no way".to_owned(),
    }
}
