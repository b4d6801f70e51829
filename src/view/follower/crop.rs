//! A diagram in a tall or square picture, cropped to the part of its paper that is in use.

use super::pan::Pan;
use super::stage::Pose;
use crate::frame::{Frame, Ground, Note};
use crate::geometry::{DVec2, Rect};
use crate::view::layout::Layout;
use crate::view::screen::{Area, Proportions};
use crate::view::viewport::Viewport;

/// Round what is drawn, as a share of the paper's height: at first, and once that has been outgrown.
const FIRST_MARGIN: f64 = 0.03;
const LATER_MARGIN: f64 = 0.1;
/// It keeps at least this share of the paper, each way.
const LEAST_SHARE: f64 = 0.5;
const WIDENING_SECONDS: f64 = 0.5;

/// It only ever widens, so it seldom moves.
#[derive(Default)]
pub struct Crop {
    /// The part that is shown, and the way to it.
    shown: Option<(Rect, Pan)>,
}

impl Crop {
    /// `room` is the part of the layout's view in which the diagram must lie.
    pub fn view(&mut self, layout: &Layout, room: Area, frame: &Frame, seconds: f64) -> Viewport {
        let pose = match Proportions::of(layout.screen) {
            Proportions::Wide => pose_showing(frame.floor.focus, room),
            Proportions::Square | Proportions::Tall => self.advance(room, frame, seconds),
        };
        let area = layout.viewport.area;
        let center = Viewport::new(room, pose.middle, pose.zoom).world(area.center());
        Viewport::new(area, center, pose.zoom)
    }

    fn advance(&mut self, room: Area, frame: &Frame, seconds: f64) -> Pose {
        let paper = frame.floor.focus;
        let used = part_in_use(frame);
        let (part, pan) = self.shown.get_or_insert_with(|| {
            let least = Rect::around(used.center(), paper.size() * LEAST_SHARE);
            let part = with_margin(used.union(&least), FIRST_MARGIN, paper);
            (part, Pan::at(pose_showing(part, room)))
        });
        let pose = pan.advance(seconds);
        let has_it_all = part.covers(used.min()) && part.covers(used.max());
        if !has_it_all && pan.seconds_held() >= 0.0 {
            *part = part.union(&with_margin(used, LATER_MARGIN, paper));
            *pan = Pan::new(pose, pose_showing(*part, room), WIDENING_SECONDS);
        }
        pose
    }
}

fn pose_showing(part: Rect, room: Area) -> Pose {
    Pose {
        middle: part.center(),
        zoom: Viewport::fitting(room, part).zoom,
    }
}

fn with_margin(part: Rect, share: f64, paper: Rect) -> Rect {
    cut_to(part.grown(paper.size().y * share), paper)
}

fn cut_to(part: Rect, paper: Rect) -> Rect {
    Rect::spanning(paper.nearest(part.min()), paper.nearest(part.max()))
}

fn part_in_use(frame: &Frame) -> Rect {
    let paper = frame.floor.focus;
    if frame.floor.ground != Ground::Paper {
        return paper;
    }
    let mut places: Vec<DVec2> = Vec::new();
    for thing in &frame.things {
        places.extend(thing.shape.bounds().corners());
    }
    for cone in &frame.cones {
        places.extend(cone.sector.bounds().corners());
    }
    for note in &frame.notes {
        match note {
            Note::Label(at, ..) | Note::Badge(at, ..) => places.push(*at),
            Note::Path(points, ..) => places.extend(points),
            Note::Filled(shape, _) | Note::Traced(shape, _) => {
                places.extend(shape.bounds().corners());
            }
            Note::Picture(raster) => places.extend(raster.area.corners()),
            _ => {}
        }
    }
    cut_to(Rect::holding(places), paper)
}
