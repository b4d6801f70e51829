//! Is the player in the cone? The exact test, and four popular ones that are not.

use super::{Board, Drag, Exhibit, Stand, grip};
use crate::collision::Tag;
use crate::drag::{Part, Snap};
use crate::frame::{
    Control, Counts, Floor, Ground, Hint, Ink, Look, Note, Paint, Raster, Sighting,
};
use crate::geometry::{
    DVec2, Polygon, Rect, Sector, Shape, Silent, Wedge, deg, explain, hits, short, xy,
};
use crate::lens::Lens;
use crate::scene::{Scene, ScriptAction};
use crate::text::{Rows, Scenario};
use anyhow::{Result, ensure};
use std::sync::Arc;

/// The panel has room for this many cameras' working.
const MOST_WORKINGS: usize = 4;
pub const MOST_CAMERAS: usize = crate::level::MOST_CAMERAS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Exact,
    Atan2,
    Acos,
    HalfPlanes,
    Triangle,
}

const METHODS: [Method; 5] = [
    Method::Exact,
    Method::Atan2,
    Method::Acos,
    Method::HalfPlanes,
    Method::Triangle,
];

/// A cone with what the methods need of it worked out, since the shading asks thousands of times.
struct Prepared {
    cone: Sector,
    wedge: Wedge,
    axis: DVec2,
    edges: [DVec2; 2],
    triangle: Option<Shape>,
}

impl Prepared {
    fn new(cone: Sector) -> Self {
        let ends = cone.edges().map(|edge| edge.end());
        let triangle = Polygon::new([cone.apex(), ends[0], ends[1]])
            .ok()
            .map(Shape::from);
        Self {
            cone,
            wedge: Wedge::new(&cone),
            axis: cone.facing().direction(),
            edges: ends.map(|end| end - cone.apex()),
            triangle,
        }
    }

    fn bearing(&self, at: DVec2) -> f64 {
        libm::atan2(at.y - self.cone.apex().y, at.x - self.cone.apex().x).to_degrees()
    }

    fn cosine(&self, at: DVec2) -> f64 {
        (at - self.cone.apex()).dot(self.axis) / at.distance(self.cone.apex())
    }

    fn sides(&self, at: DVec2) -> [f64; 2] {
        [
            self.edges[0].perp_dot(at - self.cone.apex()),
            (at - self.cone.apex()).perp_dot(self.edges[1]),
        ]
    }

    fn sees(&self, method: Method, at: DVec2) -> bool {
        let (facing, half) = (
            self.cone.facing().degrees(),
            self.cone.fov().degrees() / 2.0,
        );
        let near = at.distance(self.cone.apex()) <= self.cone.range();
        match method {
            Method::Exact => self.wedge.holds(at, &mut Silent),
            Method::Atan2 => near && (facing - half..=facing + half).contains(&self.bearing(at)),
            Method::Acos => near && libm::acos(self.cosine(at)).to_degrees() <= half,
            Method::HalfPlanes => near && self.sides(at).iter().all(|side| *side >= 0.0),
            Method::Triangle => {
                near && self
                    .triangle
                    .as_ref()
                    .is_some_and(|triangle| hits(triangle, &Shape::dot(at)))
            }
        }
    }

    fn working(&self, method: Method, at: DVec2) -> String {
        let (facing, half) = (
            self.cone.facing().degrees(),
            self.cone.fov().degrees() / 2.0,
        );
        let distance = format!(
            "distance {:.1} of {}",
            at.distance(self.cone.apex()),
            short(self.cone.range(), 2)
        );
        match method {
            Method::Exact => explain(&self.cone.into(), &Shape::dot(at)).to_string(),
            Method::Atan2 => format!(
                "{distance}; is {:.0}° within {:.0}° to {:.0}°?",
                self.bearing(at),
                facing - half,
                facing + half
            ),
            Method::Acos => {
                let cosine = self.cosine(at);
                let shown = if cosine > 1.0 {
                    cosine.to_string()
                } else {
                    short(cosine, 3)
                };
                format!(
                    "{distance}; acos({shown}) = {:.0}°, at most {half:.0}°?",
                    libm::acos(cosine).to_degrees()
                )
            }
            Method::HalfPlanes => {
                format!(
                    "{distance}; are {:.1} and {:.1} both ≥ 0?",
                    self.sides(at)[0],
                    self.sides(at)[1]
                )
            }
            Method::Triangle => self
                .triangle
                .as_ref()
                .map_or("there is no triangle".into(), |triangle| {
                    explain(triangle, &Shape::dot(at)).to_string()
                }),
        }
    }
}

#[derive(Clone)]
pub struct Cones {
    method: Method,
    player: DVec2,
    cameras: Vec<(DVec2, Lens)>,
    paper: Rect,
}

impl Default for Cones {
    fn default() -> Self {
        Self::failure_of(Method::Atan2)
    }
}

/// Opens the exhibit on the text that `see` reads.
pub fn open_scenario(text: &str) -> Result<Box<dyn Scene>> {
    let mut scenario = Scenario::open(Rows::new(text.as_bytes(), "the scenario".into())?)?;
    let mut cameras = Vec::new();
    while let Some(cone) = scenario.next(|| Ok(()))? {
        ensure!(
            cameras.len() < MOST_CAMERAS,
            "the window shows at most {MOST_CAMERAS} cameras"
        );
        cameras.push((
            cone.apex(),
            Lens::fixed(cone.range(), cone.facing().degrees(), cone.fov().degrees()),
        ));
    }
    let all = Rect::holding(
        cameras
            .iter()
            .flat_map(|(at, lens)| lens.swept(*at).bounds().corners())
            .chain([scenario.player]),
    );
    let height = (all.size().y.max(all.size().x / 1.5) * 1.2).max(if cameras.is_empty() {
        16.0
    } else {
        1e-3
    });
    let paper = Rect::around(all.center(), xy(height * 1.5, height));
    Ok(Box::new(Stand::new(Cones {
        method: Method::Exact,
        player: scenario.player,
        cameras,
        paper,
    })))
}

impl Cones {
    /// An arrangement in which a method gives the wrong answer.
    fn failure_of(method: Method) -> Self {
        let player = xy(10.0, 10.0);
        let camera = |x, y, range, facing, fov| (xy(x, y), Lens::fixed(range, facing, fov));
        let cameras = match method {
            Method::Exact | Method::Atan2 => vec![
                camera(10.0, 0.0, 12.0, 90.0, 30.0),
                camera(10.0, 5.0, 10.0, 180.0, 90.0),
                camera(10.0, 16.0, 8.0, 270.0, 120.0),
            ],
            Method::Acos => {
                // Dead ahead, rounding takes the cosine just over 1 for some facings.
                let dead_ahead = (20..90).map(|facing| {
                    (
                        player - deg(facing.into()).direction() * 7.0,
                        Lens::fixed(9.0, facing.into(), 50.0),
                    )
                });
                let rounds_up = dead_ahead
                    .into_iter()
                    .find(|(at, lens)| Prepared::new(lens.swept(*at)).cosine(player) > 1.0);
                [camera(10.0, 10.0, 7.0, 330.0, 60.0)]
                    .into_iter()
                    .chain(rounds_up)
                    .collect()
            }
            Method::HalfPlanes => vec![camera(10.0, 6.0, 6.5, 0.0, 270.0)],
            Method::Triangle => vec![camera(10.0, 2.0, 10.0, 90.0, 110.0)],
        };
        Self {
            method,
            player,
            cameras,
            paper: Rect::spanning(xy(-7.0, -3.0), xy(24.5, 18.0)),
        }
    }

    fn prepared(&self) -> Vec<Prepared> {
        self.cameras
            .iter()
            .map(|(at, lens)| Prepared::new(lens.swept(*at)))
            .collect()
    }
}

impl Exhibit for Cones {
    const TITLE: &str = "Cones";
    const ADVICE: &str = "Drag the player and the cameras, and switch the test. The floor is violet \
        wherever the chosen test is wrong.";

    fn show(&self, board: &mut Board) {
        board.frame.floor = Floor {
            area: self.paper,
            ground: Ground::Paper,
            focus: self.paper,
        };
        board.frame.hud.hints.push(Hint::named("Ctrl+S", "save"));
        board.thing(0, Look::Thief, Shape::dot(self.player));
        let formula = match self.method {
            Method::Exact => "|d| ≤ range, and d is on the inner side of the nearer edge",
            Method::Atan2 => "facing − fov/2 ≤ atan2(dy, dx) ≤ facing + fov/2",
            Method::Acos => "acos(d · axis / |d|) ≤ fov/2",
            Method::HalfPlanes => "right edge × d ≥ 0 and d × left edge ≥ 0",
            Method::Triangle => "inside the apex and the two edges' ends",
        };
        board.say(Ink::Plain, formula);
        let cones = self.prepared();
        if cones.len() > MOST_WORKINGS {
            board.say(
                Ink::Plain,
                format!("The first {MOST_WORKINGS} of {} cameras:", cones.len()),
            );
        }
        for ((number, camera), cone) in (1..).zip(&self.cameras).zip(&cones) {
            let (said, truth) = (
                cone.sees(self.method, self.player),
                cone.sees(Method::Exact, self.player),
            );
            let (word, wrong) = (
                if said { "visible" } else { "not visible" },
                if said == truth { "" } else { " ✗ wrong" },
            );
            let ink = if said == truth {
                Ink::Plain
            } else {
                Ink::Alarm
            };
            board.camera(
                number,
                *camera,
                truth
                    .then_some(Sighting {
                        target: Tag(0),
                        point: self.player,
                    })
                    .into_iter()
                    .collect(),
            );
            if number <= 40 {
                let behind = -cone.axis * self.paper.size().y * xy(0.22, 0.07);
                board.note(Note::label(
                    camera.0 + behind,
                    format!("{number}: {word}{wrong}"),
                    ink,
                ));
            }
            if number <= MOST_WORKINGS {
                board.say(
                    if said == truth {
                        Ink::Faint
                    } else {
                        Ink::Alarm
                    },
                    format!(
                        "{number} says {word}: {}",
                        cone.working(self.method, self.player)
                    ),
                );
            }
        }
        board.frame.counts = Counts {
            tests: cones.len() as u32,
            hits: board
                .frame
                .cones
                .iter()
                .map(|cone| cone.seen.len() as u32)
                .sum(),
        };
        if self.method != Method::Exact {
            // Fewer cells for many cameras, so that a drag stays smooth.
            let columns = (600.0 / (cones.len() as f64 + 1.0).sqrt()) as u32;
            let wrong = |at| {
                u8::from(
                    cones
                        .iter()
                        .any(|cone| cone.sees(self.method, at) != cone.sees(Method::Exact, at)),
                )
            };
            board.note(Note::Shading(Arc::new(Raster::sampled(
                self.paper,
                columns,
                vec![Paint::Wash(Ink::Other, 190)],
                wrong,
            ))));
        }
        board.panel.controls = vec![
            Control::choice(
                "Test",
                &["Exact", "atan2", "acos", "Half-planes", "Triangle"],
                self.method as usize,
            ),
            Control::actions("", &["Show it fail", "+ Camera", "− Camera"]),
        ];
    }

    fn drag(&mut self, before: &Self, drag: &Drag) {
        match drag.owner.checked_sub(1) {
            None => self.player = drag.moved(before.player),
            Some(place) => self
                .cameras
                .get_mut(place)
                .zip(before.cameras.get(place))
                .into_iter()
                .for_each(|(now, then)| *now = drag.camera(*then)),
        }
    }

    fn set(&mut self, control: u8, value: u32) {
        match (control, value) {
            (0, _) => self.method = METHODS[value as usize % METHODS.len()],
            (_, 0) => {
                *self = Self::failure_of(if self.method == Method::Exact {
                    Method::Atan2
                } else {
                    self.method
                })
            }
            (_, 1) if self.cameras.len() < MOST_CAMERAS => {
                let (turn, reach) = (
                    deg(self.cameras.len() as f64 * 137.0),
                    self.paper.size().y * 0.35,
                );
                let at =
                    Snap::Fine.place(self.paper.center() - turn.direction() * reach * xy(1.5, 1.0));
                self.cameras.push((
                    at,
                    Lens::fixed(
                        Snap::Fine.length(reach).max(0.01),
                        turn.wrapped().degrees(),
                        60.0,
                    ),
                ));
            }
            (_, 2) => drop(self.cameras.pop()),
            _ => {}
        }
    }

    fn turn(&mut self, owner: usize, notches: i32, snap: Snap) {
        if let Some((_, lens)) = owner
            .checked_sub(1)
            .and_then(|place| self.cameras.get_mut(place))
        {
            *lens = lens.turned(notches, snap);
        }
    }

    fn demonstration(&self) -> Vec<ScriptAction> {
        let mut acts = vec![
            ScriptAction::Wait(1.5),
            ScriptAction::Drag(grip(0, Part::Body), xy(4.0, 3.0), 1.4),
            ScriptAction::Drag(grip(0, Part::Body), xy(10.0, 10.0), 1.2),
            ScriptAction::Set(0, 0),
            ScriptAction::Wait(1.5),
        ];
        acts.extend([2, 3, 4, 1].into_iter().flat_map(|method| {
            [
                ScriptAction::Set(0, method),
                ScriptAction::Set(1, 0),
                ScriptAction::Wait(2.2),
            ]
        }));
        acts
    }

    fn scenario(&self) -> Option<String> {
        Some(Scenario::text(
            self.player,
            &self
                .cameras
                .iter()
                .map(|(at, lens)| lens.swept(*at))
                .collect::<Vec<_>>(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(cones: &Cones, method: Method) -> Vec<bool> {
        cones
            .prepared()
            .iter()
            .map(|cone| cone.sees(method, cones.player))
            .collect()
    }

    #[test]
    fn it_opens_where_atan2_fails_at_270_degrees() {
        let cones = Cones::default();
        assert_eq!(answers(&cones, Method::Exact), [true, false, true]);
        assert_eq!(answers(&cones, cones.method), [true, false, false]);
    }

    #[test]
    fn each_wrong_method_fails_on_its_preset() {
        for (method, cameras) in [
            (Method::Acos, 2),
            (Method::HalfPlanes, 1),
            (Method::Triangle, 1),
        ] {
            let cones = Cones::failure_of(method);
            assert_eq!(
                (answers(&cones, Method::Exact), answers(&cones, method)),
                (vec![true; cameras], vec![false; cameras]),
                "{method:?}"
            );
        }
        let acos = Cones::failure_of(Method::Acos);
        assert!(
            acos.prepared()
                .iter()
                .all(|cone| cone.working(Method::Acos, acos.player).contains("= NaN"))
        );
    }

    #[test]
    fn a_scenario_is_saved_as_it_was_opened() {
        let text = "10 10.5\n2\n10 0 12 90 30\n-1.25 5 10 180 90\n";
        assert_eq!(
            open_scenario(text).unwrap().scenario().as_deref(),
            Some(text)
        );
    }
}
