//! The crowd under two cameras, with a count of the tests that each tick makes.

use super::crowd::{Crowd, Findings, GridCell, ROOM_SIZE, Search, Status};
use crate::collision::{Body, Tag};
use crate::drag::{Drag, Edit, Part, Snap};
use crate::frame::{Control, Counts, CrowdBody, Floor, Ink, Note, Stroke};
use crate::geometry::{Shape, xy};
use crate::input::Input;
use crate::lab::support::{Camera, Choice, Diagram, Exhibit, choose, drag_part};
use crate::scene::{ScriptAction, StateHasher};
use crate::time::TICK;

/// A camera's tag is its index.
const LEFT_CAMERA: Tag = Tag(0);
const RIGHT_CAMERA: Tag = Tag(1);

const COUNT_SLIDER: u8 = 0;
const SEARCH_CHOICE: u8 = 1;
/// In powers of ten.
const COUNT_RANGE: [f64; 2] = [2.0, 5.0];

/// All pairs of this many is two million tests, or about a frame's time.
const MOST_FOR_ALL_PAIRS: usize = 2000;
const PLOTTED_TICKS: usize = 120;

#[derive(Clone)]
pub struct Swarm {
    search: Search,
    /// What the slider says. Testing all pairs may get fewer.
    asked_count: usize,
    cameras: [Camera; 2],
    crowd: Crowd,

    // The rest is only shown.
    findings: Findings,
    /// The latest is last.
    tests_by_tick: Vec<u32>,
}

impl Default for Swarm {
    fn default() -> Self {
        let search = Search::Grid;
        let asked_count = 1000;
        let cameras = [
            Camera::new(xy(14.0, 14.0), 36.0, 35.0, 45.0),
            Camera::new(xy(84.0, 52.0), 28.0, 220.0, 70.0),
        ];
        let mut crowd = Crowd::new(asked_count, &cameras);
        let findings = crowd.step(&cameras, search, 0.0);
        Self {
            search,
            asked_count,
            cameras,
            crowd,
            findings,
            tests_by_tick: Vec::new(),
        }
    }
}

impl Swarm {
    fn count(&self) -> usize {
        match self.search {
            Search::Grid => self.asked_count,
            Search::AllPairs => self.asked_count.min(MOST_FOR_ALL_PAIRS),
        }
    }

    fn step(&mut self, seconds: f64) {
        self.findings = self.crowd.step(&self.cameras, self.search, seconds);
    }
}

/// To the nearest ten.
fn count_of_setting(setting: u32) -> usize {
    let count = libm::pow(10.0, Control::slider_value(setting, COUNT_RANGE));
    (count / 10.0).round() as usize * 10
}

impl Exhibit for Swarm {
    const TITLE: &str = "Swarm";
    const ADVICE: &str = "Add bodies, and watch the tests grow only in step with them. \
        Then switch to all pairs, which grows with their square.";

    fn floor(&self) -> Floor {
        Crowd::floor()
    }

    fn drag(&mut self, start: &Self, drag: &Drag) {
        let index = drag.grip.owner.0 as usize;
        if let Some(grabbed) = start.cameras.get(index) {
            self.cameras[index] = grabbed.dragged(drag);
        }
    }

    fn turn(&mut self, owner: Tag, notches: i32, snap: Snap) -> Edit {
        let Some(camera) = self.cameras.get_mut(owner.0 as usize) else {
            return Edit::Unchanged;
        };
        camera.turn(notches, snap);
        Edit::Changed
    }

    fn set(&mut self, control: u8, setting: u32) {
        match control {
            COUNT_SLIDER => self.asked_count = count_of_setting(setting),
            SEARCH_CHOICE => self.search = Search::from_setting(setting).unwrap_or(self.search),
            _ => {}
        }
        if self.count() != self.crowd.members().len() {
            self.crowd = Crowd::new(self.count(), &self.cameras);
        }
    }

    fn tick(&mut self, _input: &Input) -> Edit {
        self.step(TICK);
        if self.tests_by_tick.len() == PLOTTED_TICKS {
            self.tests_by_tick.remove(0);
        }
        self.tests_by_tick.push(self.findings.counts.tests);
        Edit::Changed
    }

    fn sense(&mut self) {
        self.step(0.0);
    }

    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.add(&self.search.setting());
        hasher.add(&self.asked_count);
        for camera in &self.cameras {
            camera.hash_state(hasher);
        }
        self.crowd.hash_state(hasher);
    }

    fn show(&self, diagram: &mut Diagram) {
        let [left, right] = self.cameras;
        diagram.camera(LEFT_CAMERA, left, Vec::new());
        diagram.camera(RIGHT_CAMERA, right, Vec::new());
        if let Some(cell) = self.findings.cell {
            show_grid(diagram, cell);
        }
        let members = self.crowd.members().iter().zip(&self.findings.statuses);
        let shown = members.map(|(member, &status)| crowd_body(member, status));
        diagram.note(Note::Crowd(shown.collect()));
        self.show_cost(diagram);
    }

    fn controls(&self) -> Vec<Control> {
        let power = libm::log10(self.asked_count as f64);
        vec![
            Control::slider("Bodies", power, COUNT_RANGE, self.count().to_string()),
            self.search.control("Search"),
        ]
    }

    fn counts(&self) -> Counts {
        self.findings.counts
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        // Thousandths of the slider: about 1,000 and 10,000 bodies.
        let few = 333;
        let many = 667;
        vec![
            drag_part(LEFT_CAMERA, Part::Facing, xy(20.0, 40.0), 1.5),
            drag_part(LEFT_CAMERA, Part::Facing, xy(36.0, 20.0), 1.5),
            choose(SEARCH_CHOICE, Search::AllPairs),
            ScriptAction::Wait(1.2),
            choose(SEARCH_CHOICE, Search::Grid),
            ScriptAction::Wait(0.8),
            ScriptAction::Set(COUNT_SLIDER, many),
            drag_part(LEFT_CAMERA, Part::Facing, xy(20.0, 40.0), 1.5),
            drag_part(LEFT_CAMERA, Part::Facing, xy(30.0, 25.0), 1.5),
            ScriptAction::Set(COUNT_SLIDER, few),
        ]
    }

    fn memory_bytes(&self) -> usize {
        self.count() * (size_of::<Body>() + size_of::<CrowdBody>())
    }
}

impl Swarm {
    fn show_cost(&self, diagram: &mut Diagram) {
        let Counts { tests, hits } = self.findings.counts;
        let count = self.count() as u64;
        let pairs = count * (count - 1) / 2;
        let cost = format!("{tests} tests for {hits} hits, of n(n − 1)/2 = {pairs} pairs");
        diagram.panel_line(cost, Ink::Plain);
        if self.count() < self.asked_count {
            let warning = format!("All pairs is capped at {MOST_FOR_ALL_PAIRS} bodies");
            diagram.panel_line(warning, Ink::Alarm);
        }
        diagram.panel.plot.clone_from(&self.tests_by_tick);
    }
}

fn crowd_body(member: &Body, status: Status) -> CrowdBody {
    CrowdBody {
        bounds: member.shape.bounds(),
        round: matches!(member.shape, Shape::Circle(_)),
        ink: match status {
            Status::Alone => Ink::Faint,
            Status::HitsAnother => Ink::Alarm,
            Status::Seen => Ink::Light,
        },
    }
}

fn show_grid(diagram: &mut Diagram, cell: GridCell) {
    for x in grid_lines(cell.corner.x, cell.width, ROOM_SIZE.x) {
        diagram.line(xy(x, 0.0), xy(x, ROOM_SIZE.y), Stroke::Hair, Ink::Faint);
    }
    for y in grid_lines(cell.corner.y, cell.width, ROOM_SIZE.y) {
        diagram.line(xy(0.0, y), xy(ROOM_SIZE.x, y), Stroke::Hair, Ink::Faint);
    }

    let mut caption = format!("Grid cells {:.2} wide", cell.width);
    let stride = cells_between_lines(cell.width);
    if stride > 1.0 {
        caption += &format!(", 1 line in {stride} drawn");
    }
    diagram.panel_line(caption, Ink::Faint);
}

/// A fine grid would be a grey wash, so the lines that are drawn are at least a unit apart.
fn cells_between_lines(cell_width: f64) -> f64 {
    (1.0 / cell_width).ceil()
}

/// Where to draw lines along one axis, from 0 up to `length`, given the edge of any one cell.
fn grid_lines(cell_edge: f64, cell_width: f64, length: f64) -> Vec<f64> {
    let stride = cells_between_lines(cell_width);
    let first = cell_edge.rem_euclid(cell_width * stride);
    let mut lines = Vec::new();
    let mut line = first;
    while line < length {
        lines.push(line);
        line = first + lines.len() as f64 * cell_width * stride;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_pairs_finds_the_same_hits_with_far_more_tests() {
        let mut swarm = Swarm::default();
        let grid = swarm.findings.clone();
        swarm.set(SEARCH_CHOICE, Search::AllPairs.setting());
        swarm.sense();
        let all_pairs = swarm.findings;

        assert!(grid.counts.hits > 100);
        assert_eq!(all_pairs.counts.hits, grid.counts.hits);
        assert_eq!(all_pairs.statuses, grid.statuses);
        assert!(all_pairs.counts.tests > grid.counts.tests * 100);
    }

    #[test]
    fn all_pairs_is_capped() {
        let mut swarm = Swarm::default();
        swarm.set(SEARCH_CHOICE, Search::AllPairs.setting());
        swarm.set(COUNT_SLIDER, 1000);
        assert_eq!(swarm.asked_count, 100_000);
        assert_eq!(swarm.crowd.members().len(), MOST_FOR_ALL_PAIRS);
    }
}
