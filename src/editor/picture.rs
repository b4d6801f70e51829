//! The editor as a frame, so that it is drawn, rewound and exported as any scene is.

use super::{Editor, Findings, Item, Measured, Searched};
use crate::drag::{Handle, Part};
use crate::frame::{Cone, ConeKind, Floor, Frame, Ink, Look, Mood, Note, Stat, Stroke, Thing};
use crate::games::stealth::room_notes;
use crate::geometry::{DVec2, Shape, xy};
use crate::level::{Guard, Level, Patrol, REACH};
use crate::route::Verdict;
use crate::time::TICK;

impl Editor {
    pub fn frame(&self, findings: &Findings, shaded: bool) -> Frame {
        let level = self.level();
        let mut frame = Frame {
            tick: (self.time / TICK) as u32,
            floor: Floor {
                focus: self.focus,
                ..level.floor()
            },
            ..Frame::default()
        };
        frame.input.grip = self.grip();
        frame.notes.extend(room_notes(level));
        self.add_things(level, &mut frame);
        self.add_selection(level, &mut frame);
        frame.hud.title.clone_from(&level.name);
        if let Some((
            _,
            Measured {
                coverage, shading, ..
            },
        )) = &findings.coverage
        {
            frame.hud.stats.push(Stat::new(
                "floor seen",
                format!("{:.1}%", coverage.seen_ever),
            ));
            if shaded {
                frame.notes.push(Note::Shading(shading.raster.clone()));
                frame
                    .notes
                    .extend(shading.largest_blind_spot.map(|(area, at)| {
                        Note::label(at, format!("blind spot, area {area:.0}"), Ink::Other)
                    }));
            }
        }
        let mut verdict = None;
        if let Some((revision, Searched { route, .. })) = &findings.route {
            let fresh = *revision == self.revision;
            frame.show_route(
                &route.path,
                self.time,
                level.thief.radius,
                if fresh {
                    crate::frame::RouteAge::Fresh
                } else {
                    crate::frame::RouteAge::Stale
                },
            );
            if fresh {
                verdict = Some(route.verdict);
                frame.hud.tip = match (route.verdict, route.path.last()) {
                    (Verdict::Found, Some(last)) => {
                        format!("The ghost gets through unseen in {:.1} s", last.time)
                    }
                    (Verdict::Blocked, _) => "Walls alone keep the thief out".to_owned(),
                    (Verdict::None, _) => "The search found no unseen way".to_owned(),
                    _ => "A coarser search found no way".to_owned(),
                };
            }
        }
        let fresh = findings
            .warnings()
            .filter(|(revision, _)| *revision == self.revision);
        // Toward the middle, since beyond the view's edge a badge is pushed back over what it marks.
        let beside = |at: DVec2| {
            at + xy(
                0.0,
                (self.focus.size().y * 0.07).copysign(self.focus.center().y - at.y),
            )
        };
        frame
            .notes
            .extend(fresh.map(|(_, warning)| Note::label(beside(warning.at), "⚠", Ink::Alarm)));
        frame.hud.stats.push(Stat::route(verdict));
        frame
    }

    fn add_things(&self, level: &Level, frame: &mut Frame) {
        let ends = [
            (
                Item::Start,
                Look::Thief,
                Shape::disc(level.start, level.thief.radius),
            ),
            (Item::Exit, Look::Exit, Shape::disc(level.exit, REACH)),
        ];
        let loot = level
            .loot
            .iter()
            .enumerate()
            .map(|(place, at)| (Item::Loot(place), Look::Loot, Shape::disc(*at, REACH)));
        let walls = level
            .walls
            .iter()
            .enumerate()
            .map(|(place, wall)| (Item::Wall(place), wall.look(), wall.shape.clone()));
        for (item, look, shape) in ends.into_iter().chain(loot).chain(walls) {
            let thing = frame.things.push_mut(Thing {
                opacity: look.interim_opacity(),
                ..Thing::new(item.tag(), look, shape).on(look.interim_layer())
            });
            frame.handles.push(Handle::new(
                thing.tag,
                Part::Body,
                item.position(level).unwrap_or(thing.at),
                0.0,
            ));
        }
        for (place, camera) in level.cameras.iter().enumerate() {
            let (tag, selected, lens) = (
                Item::Camera(place).tag(),
                self.selection == Some(Item::Camera(place)),
                camera.lens,
            );
            let mood = if selected { Mood::Selected } else { Mood::Calm };
            frame.things.push(Thing {
                mood,
                aim: lens.facing_at(self.time),
                ..Thing::new(tag, Look::Camera, Shape::dot(camera.at))
                    .on(crate::frame::DrawLayer::Overhead)
            });
            frame.cones.push(Cone {
                tag,
                kind: ConeKind::Camera,
                sector: lens.sector(camera.at, self.time),
                swept: lens.sweeps().then(|| lens.swept(camera.at)),
                seen: Vec::new(),
            });
            frame
                .handles
                .extend(lens.handles(tag, camera.at, &frame.floor.area));
            frame.notes.extend(
                camera
                    .mount
                    .map(|rail| Note::line(rail.start(), rail.end(), Stroke::Track, Ink::Light)),
            );
        }
        for (place, guard) in level.guards.iter().enumerate() {
            let (tag, (at, aim)) = (Item::Guard(place).tag(), Patrol::of(guard).pose(self.time));
            frame.things.push(Thing {
                aim,
                ..Thing::new(tag, Look::Guard, Shape::disc(at, Guard::RADIUS))
            });
            frame.cones.push(Cone {
                tag,
                kind: ConeKind::Patrol,
                sector: guard.lens(aim).sector(at, 0.0),
                swept: None,
                seen: Vec::new(),
            });
            frame.handles.push(Handle::new(tag, Part::Body, at, 0.0));
            frame.handles.extend(
                (0..)
                    .zip(&guard.path)
                    .map(|(corner, at)| Handle::new(tag, Part::Corner(corner), *at, 0.0)),
            );
            let way_back = guard.path.first().filter(|_| guard.path.len() > 2);
            frame.notes.push(Note::Path(
                guard.path.iter().chain(way_back).copied().collect(),
                Stroke::Dashed,
                Ink::Light,
            ));
        }
    }

    fn add_selection(&self, level: &Level, frame: &mut Frame) {
        let Some((item, thing)) = self
            .selection
            .and_then(|item| Some((item, frame.thing(item.tag())?.clone())))
        else {
            return;
        };
        let corners = match (item, &thing.shape) {
            (Item::Camera(_), _) => return,
            (Item::Wall(_), Shape::Circle(circle)) => {
                frame.handles.push(Handle::new(
                    thing.tag,
                    Part::Radius,
                    circle.center() + xy(circle.radius(), 0.0),
                    circle.radius(),
                ));
                Vec::new()
            }
            (Item::Wall(_), shape) => item
                .corners(level)
                .unwrap_or_else(|| shape.bounds().corners().into()),
            _ => Vec::new(),
        };
        frame.handles.extend(
            (0..)
                .zip(corners)
                .map(|(corner, at)| Handle::new(thing.tag, Part::Corner(corner), at, 0.0)),
        );
        frame.notes.push(Note::Traced(thing.shape, Ink::Player));
    }
}
