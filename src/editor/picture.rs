//! The editor as a frame, so that it is drawn, rewound and exported as any scene is.

use super::findings::{Findings, Measured};
use super::item::Item;
use super::state::Editor;
use super::tool::Tool;
use crate::drag::Part;
use crate::frame::{Floor, Frame, HudStyle, Ink, Note, RouteAge, Stat};
use crate::geometry::{short_size, xy};
use crate::level::{Camera, ElementPainter, Game, Gesture, Kind, Level};
use crate::route::Verdict;
use crate::survey::{Coverage, Route, SeenRegions, Warning};
use crate::time::TICK;

/// How far a warning's badge is from what it marks, as a fraction of the view's height.
const BADGE_OFFSET: f64 = 0.07;

impl Editor {
    pub fn frame(&self, findings: &Findings) -> Frame {
        let sketch = self.sketch_to_pointer();
        let mut frame = if self.is_worth_previewing()
            && let Some((level, added)) = self.level_with(&sketch)
        {
            self.level_frame(&level, added.as_slice())
        } else {
            self.level_frame(self.level(), self.selection())
        };
        self.add_measures(&mut frame, &sketch);
        self.drop_idle_handles(&mut frame);
        // Coverage and routes are about a thief.
        if self.level().game.has_thief() {
            self.add_camera_marks(&mut frame, self.level());
            self.add_coverage(&mut frame, findings);
            if self.layers.thief {
                self.add_route(&mut frame, findings);
            }
        }
        self.add_warnings(&mut frame, findings);
        frame
    }

    /// With other cameras than the level's own, and so with nothing that the survey has found.
    pub(super) fn frame_with_cameras(
        &self,
        cameras: &[Camera],
        coverage: Option<&Coverage>,
    ) -> Frame {
        let mut level = Level::clone(self.level());
        level.cameras = cameras.to_vec();
        let mut frame = self.level_frame(&level, self.selection());
        self.drop_idle_handles(&mut frame);
        self.add_camera_marks(&mut frame, &level);
        if let Some(coverage) = coverage {
            self.add_figures(&mut frame, coverage);
        }
        frame
    }

    /// Before the first click, a patrol would only be a guard who stands in the way.
    fn is_worth_previewing(&self) -> bool {
        self.is_sketching() || self.tool.gesture() != Some(Gesture::Round)
    }

    /// A tool that draws drags nothing, and several things are dragged only as a whole.
    fn drop_idle_handles(&self, frame: &mut Frame) {
        if self.tool != Tool::Select || self.selection_box().is_some() {
            frame.handles.clear();
        } else if self.selection().len() > 1 {
            frame
                .handles
                .retain(|handle| matches!(handle.grip.part, Part::Body | Part::Position));
        }
    }

    fn add_coverage(&self, frame: &mut Frame, findings: &Findings) {
        let Some((_, measured)) = &findings.coverage else {
            return;
        };
        self.add_figures(frame, &measured.coverage);
        if self.layers.shading && !self.layers.played_look {
            add_shading(frame, measured, self.tool);
        }
    }

    fn add_figures(&self, frame: &mut Frame, coverage: &Coverage) {
        let seen = format!("{:.1}%", coverage.seen_ever);
        frame.hud.stats.push(Stat::new("floor seen", seen));
        self.add_room_covers(frame, coverage);
    }

    /// All that is in a level, with its handles. `selection` must be in order.
    fn level_frame(&self, level: &Level, selection: &[Item]) -> Frame {
        let mut frame = Frame {
            tick: (self.time / TICK) as u32,
            floor: Floor {
                focus: self.focus,
                setting: self.layers.played_look.then_some(level.setting),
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
        for &kind in Kind::ALL.iter().filter(|kind| self.shows(**kind)) {
            for item in Item::all_of(kind, level) {
                let mut painter = ElementPainter {
                    frame: &mut frame,
                    game: level.game,
                    tag: item.tag(),
                    time: self.time,
                    is_selected: selection.binary_search(&item).is_ok(),
                    block_cutter,
                };
                kind.list().show(level, item.index, &mut painter);
            }
        }
        if !self.layers.played_look {
            frame.props.clear();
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

    /// Each with the revision that it is about. While the thief is hidden, so are the warnings
    /// that are about the thief's places.
    pub fn shown_warnings<'a>(&self, findings: &'a Findings) -> Vec<(u32, &'a Warning)> {
        let level = self.level();
        let mut warnings = findings.warnings();
        if !self.shows(Kind::Start) {
            let is_the_thiefs =
                |at| at == level.start || at == level.exit || level.loot.contains(&at);
            warnings.retain(|(_, warning)| !is_the_thiefs(warning.at));
        }
        warnings
    }

    fn add_warnings(&self, frame: &mut Frame, findings: &Findings) {
        for (revision, warning) in self.shown_warnings(findings) {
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

fn add_shading(frame: &mut Frame, measured: &Measured, tool: Tool) {
    let regions = &measured.regions;
    frame.notes.push(Note::Wash(
        regions.sometimes.clone(),
        SeenRegions::SOMETIMES,
    ));
    frame
        .notes
        .push(Note::Wash(regions.always.clone(), SeenRegions::ALWAYS));
    // With no watcher it is the whole floor, and while drawing its name is in the way.
    if let Some(spot) = measured.shading.largest_blind_spot
        && !measured.coverage.watchers.is_empty()
        && tool == Tool::Select
    {
        let text = format!("blind spot, area {}", short_size(spot.area, 0));
        frame.notes.push(Note::Badge(spot.at, text, Ink::Other));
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
