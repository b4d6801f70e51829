//! A player among cameras, on a floor that is shaded wherever the chosen method is wrong.

use super::method::{Method, PreparedCone};
use super::presets::{
    PRESET_PLAYER, SEAM_CAMERA, SEAM_PLAYER, cameras_that_fail, paper_for, player_for,
};
use super::seam::SeamLesson;
use crate::collision::Tag;
use crate::drag::{Drag, Edit, Snap};
use crate::frame::{
    Control, Counts, DrawLayer, Floor, Ground, Hint, Ink, Look, Note, Paint, Raster, Sighting,
};
use crate::geometry::{DVec2, Rect, Sector, Shape, deg, hits, xy};
use crate::lab::support::{Camera, Choice, Diagram, Exhibit, SeenPair, choose, drag_body};
use crate::scene::{ScriptAction, StateHasher};
use crate::text::Scenario;
use std::sync::Arc;

/// The cameras' tags follow, so each is also its number on screen.
const PLAYER: Tag = Tag(0);

const METHOD_CHOICE: u8 = 0;
const ACTION_BUTTONS: u8 = 1;

pub const MOST_CAMERAS: usize = crate::level::MOST_CAMERAS;
/// There is room for this many cameras' labels on the floor, and their working in the panel.
const MOST_LABELS: usize = 40;
const MOST_WORKINGS: usize = 4;

/// The degrees from one added camera to the next: about the golden angle, which spreads them out.
const ADDED_CAMERA_SPACING: f64 = 137.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    ShowFailure,
    AddCamera,
    RemoveCamera,
    ShowSeam,
}

impl Choice for Action {
    const ALL: &[Self] = &[
        Self::ShowFailure,
        Self::AddCamera,
        Self::RemoveCamera,
        Self::ShowSeam,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::ShowFailure => "Show it fail",
            Self::AddCamera => "+ Camera",
            Self::RemoveCamera => "− Camera",
            Self::ShowSeam => "The seam at 0°/360°",
        }
    }
}

fn camera_tag(index: usize) -> Tag {
    Tag(index as u32 + 1)
}

#[derive(Clone)]
pub struct Cones {
    method: Method,
    player: DVec2,
    cameras: Vec<Camera>,
    paper: Rect,
}

impl Default for Cones {
    fn default() -> Self {
        Self::failing(Method::Atan2)
    }
}

impl Cones {
    pub fn new(player: DVec2, cameras: Vec<Camera>, paper: Rect) -> Self {
        Self {
            method: Method::Exact,
            player,
            cameras,
            paper,
        }
    }

    /// An arrangement in which a method gives the wrong answer.
    fn failing(method: Method) -> Self {
        Self {
            method,
            player: player_for(method),
            cameras: cameras_that_fail(method),
            paper: paper_for(method),
        }
    }

    fn camera_index(&self, tag: Tag) -> Option<usize> {
        (0..self.cameras.len()).find(|&index| camera_tag(index) == tag)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::ShowFailure if self.method == Method::Exact => *self = Self::default(),
            Action::ShowFailure => *self = Self::failing(self.method),
            Action::ShowSeam => *self = Self::failing(Method::Difference),
            Action::AddCamera => self.add_camera(),
            Action::RemoveCamera => {
                self.cameras.pop();
            }
        }
    }

    /// Adds one on an ellipse round the middle of the paper, facing inward.
    fn add_camera(&mut self) {
        if self.cameras.len() >= MOST_CAMERAS {
            return;
        }
        let facing = deg(self.cameras.len() as f64 * ADDED_CAMERA_SPACING);
        let distance = self.paper.size().y * 0.35;
        let at = self.paper.center() - facing.direction() * distance * xy(1.5, 1.0);
        let at = Snap::Fine.place(at);
        let range = Snap::Fine.length(distance).max(0.01);
        let camera = Camera::new(at, range, facing.wrapped().degrees(), 60.0);
        self.cameras.push(camera);
    }
}

impl Exhibit for Cones {
    const TITLE: &str = "Cones";
    const ADVICE: &str = "Drag the player and the cameras, and switch the test. \
        The floor is violet wherever the chosen test is wrong.";

    fn floor(&self) -> Floor {
        Floor {
            area: self.paper,
            ground: Ground::Paper,
            setting: None,
            focus: self.paper,
        }
    }

    fn drag(&mut self, start: &Self, drag: &Drag) {
        if drag.grip.owner == PLAYER {
            self.player = drag.moved(start.player);
        } else if let Some(index) = self.camera_index(drag.grip.owner)
            && let Some(grabbed) = start.cameras.get(index)
        {
            self.cameras[index] = grabbed.dragged(drag);
        }
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        let Some(index) = self.camera_index(owner) else {
            return Edit::Unchanged;
        };
        self.cameras[index].turn(notches, snap);
        Edit::Changed
    }

    fn set(&mut self, control: u8, setting: u32) {
        if control == METHOD_CHOICE
            && let Some(method) = Method::from_setting(setting)
        {
            self.method = method;
        }
        if control == ACTION_BUTTONS
            && let Some(action) = Action::from_setting(setting)
        {
            self.act(action);
        }
    }

    /// These are the true sightings, whichever method is chosen.
    fn seen_pairs(&self) -> Vec<SeenPair> {
        let mut seen = Vec::new();
        for (index, camera) in self.cameras.iter().enumerate() {
            if hits(&camera.sector().into(), &Shape::dot(self.player)) {
                seen.push(SeenPair {
                    viewer: camera_tag(index),
                    target: PLAYER,
                });
            }
        }
        seen
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.method.setting());
        hasher.add(&self.player);
        hasher.add(&self.paper);
        hasher.add(&self.cameras.len());
        for camera in &self.cameras {
            camera.hash_state(hasher);
        }
    }

    fn show(&self, diagram: &mut Diagram) {
        diagram.frame.hud.hints.push(Hint::named("Ctrl+S", "save"));
        let player = Shape::dot(self.player);
        diagram.thing(PLAYER, Look::Thief, DrawLayer::Actors, player);

        let lesson = self.seam_lesson();
        match &lesson {
            Some(lesson) => lesson.show(diagram),
            None => diagram.panel_line(self.method.formula(), Ink::Plain),
        }
        let count = self.cameras.len();
        if count > MOST_WORKINGS {
            let heading = format!("The first {MOST_WORKINGS} of {count} cameras:");
            diagram.panel_line(heading, Ink::Plain);
        }

        let sectors = self.cameras.iter().map(Camera::sector);
        let cones: Vec<PreparedCone> = sectors.map(PreparedCone::new).collect();
        for (index, cone) in cones.iter().enumerate() {
            if index == 0 && lesson.is_some() {
                // It stays amber, since red is the wrong formula's colour there.
                diagram.camera(camera_tag(index), self.cameras[index], Vec::new());
            } else {
                self.show_camera(diagram, index, cone);
                self.show_answer(diagram, index, cone);
            }
        }
        if self.method != Method::Exact {
            self.shade_wrong_answers(diagram, &cones);
        }
    }

    fn controls(&self) -> Vec<Control> {
        vec![self.method.control("Test"), Action::buttons()]
    }

    fn counts(&self) -> Counts {
        Counts {
            tests: self.cameras.len() as u32,
            hits: self.seen_pairs().len() as u32,
        }
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let mut script = vec![
            ScriptAction::Wait(1.5),
            drag_body(PLAYER, xy(4.0, 3.0), 1.4),
            drag_body(PLAYER, PRESET_PLAYER, 1.2),
            choose(METHOD_CHOICE, Method::Exact),
            ScriptAction::Wait(1.5),
        ];
        for method in [Method::Acos, Method::HalfPlanes, Method::Triangle] {
            script.extend(show_failure_of(method));
        }
        let before_seam = SEAM_CAMERA.at + deg(310.0).direction() * 4.2;
        script.extend([
            choose(ACTION_BUTTONS, Action::ShowSeam),
            ScriptAction::Wait(3.0),
            drag_body(PLAYER, before_seam, 2.0),
            ScriptAction::Wait(1.0),
            drag_body(PLAYER, SEAM_PLAYER, 2.0),
            ScriptAction::Wait(1.5),
        ]);
        script.extend(show_failure_of(Method::Atan2));
        script
    }

    fn scenario(&self) -> Option<String> {
        let sectors: Vec<Sector> = self.cameras.iter().map(Camera::sector).collect();
        Some(Scenario::text(self.player, &sectors))
    }
}

fn show_failure_of(method: Method) -> [ScriptAction; 3] {
    [
        choose(METHOD_CHOICE, method),
        choose(ACTION_BUTTONS, Action::ShowFailure),
        ScriptAction::Wait(2.2),
    ]
}

impl Cones {
    /// It is about the first camera.
    fn seam_lesson(&self) -> Option<SeamLesson> {
        if self.method != Method::Difference {
            return None;
        }
        SeamLesson::new(self.cameras.first()?.sector(), self.player, self.paper)
    }

    fn show_camera(&self, diagram: &mut Diagram, index: usize, cone: &PreparedCone) {
        let mut seen = Vec::new();
        if cone.sees(Method::Exact, self.player) {
            seen.push(Sighting {
                target: PLAYER,
                point: self.player,
            });
        }
        diagram.camera(camera_tag(index), self.cameras[index], seen);
    }

    /// What the chosen method says of one camera: behind it on the floor, and in the panel.
    fn show_answer(&self, diagram: &mut Diagram, index: usize, cone: &PreparedCone) {
        let number = index + 1;
        let is_wrong = cone.is_wrong(self.method, self.player);
        let sees = cone.sees(self.method, self.player);
        let answer = if sees { "visible" } else { "not visible" };

        if index < MOST_LABELS {
            let Camera { at, lens } = self.cameras[index];
            let behind = at - lens.facing.direction() * self.paper.size().y * xy(0.22, 0.07);
            if is_wrong {
                diagram.label(behind, format!("{number}: {answer} ✗ wrong"), Ink::Alarm);
            } else {
                diagram.label(behind, format!("{number}: {answer}"), Ink::Plain);
            }
        }
        if index < MOST_WORKINGS {
            let working = cone.working(self.method, self.player);
            let ink = if is_wrong { Ink::Alarm } else { Ink::Faint };
            diagram.panel_line(format!("{number} says {answer}: {working}"), ink);
        }
    }

    fn shade_wrong_answers(&self, diagram: &mut Diagram, cones: &[PreparedCone]) {
        // Fewer cells for many cameras, so that a drag stays smooth.
        let columns = (600.0 / (cones.len() as f64 + 1.0).sqrt()) as u32;
        let violet = Paint::Wash(Ink::Other, 190);
        let shading = Raster::sampled(self.paper, columns, vec![violet], |point| {
            let is_wrong = cones.iter().any(|cone| cone.is_wrong(self.method, point));
            u8::from(is_wrong)
        });
        diagram.note(Note::Shading(Arc::new(shading)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_on_a_wrong_answer_from_atan2() {
        let cones = Cones::default();
        let facing_down = PreparedCone::new(cones.cameras[2].sector());
        assert_eq!(cones.method, Method::Atan2);
        assert!(facing_down.is_wrong(cones.method, cones.player));
    }

    /// The panel's lines for the two formulas, with the player at a place or else as preset.
    fn seam_lines(player: Option<DVec2>) -> Vec<String> {
        let mut cones = Cones::default();
        cones.set(ACTION_BUTTONS, Action::ShowSeam.setting());
        cones.player = player.unwrap_or(cones.player);
        let mut diagram = Diagram::new("", "", cones.floor());
        cones.show(&mut diagram);
        let lines = diagram.panel.lines.into_iter().take(2);
        lines.map(|line| line.text).collect()
    }

    #[test]
    fn the_seam_shows_the_wrong_formula_failing_beside_the_right_one() {
        let expected = [
            "Wrong formula: not visible ✗\n|a − b| ≤ fov/2\n|20 − 340| = 320 > 50",
            "Right formula: visible ✓\nmin(|a − b|, 360 − |a − b|) ≤ fov/2\n\
             min(320, 360 − 320) = 40 ≤ 50",
        ];
        assert_eq!(seam_lines(None), expected);
    }

    #[test]
    fn elsewhere_the_two_formulas_are_both_right() {
        for (bearing, distance, verdicts) in [
            (310.0, 4.0, [": visible ✓"; 2]),
            (200.0, 4.0, [": not visible ✓"; 2]),
            (20.0, 9.0, [": not visible ✓", ": out of range ✓"]),
        ] {
            let player = SEAM_CAMERA.at + deg(bearing).direction() * distance;
            for (line, verdict) in seam_lines(Some(player)).iter().zip(verdicts) {
                assert!(line.contains(verdict), "{line}");
            }
        }
    }

    #[test]
    fn the_buttons_that_old_replays_press_keep_their_numbers() {
        assert_eq!(Method::Triangle.setting(), 4);
        assert_eq!(Action::RemoveCamera.setting(), 2);
    }
}
