//! What a replay stores of inputs and frames. **This is the file format.** A variant may be added
//! under a new number; anything else needs a new format version, and a reader for the old one.

use super::wire::{Fingerprint, Sink, Wire, Words, wire_as, wire_enum, wire_struct};
use crate::collision::Tag;
use crate::geometry::{Boxes, DVec2, Outline, Polygon, Rect, Sector, Shape, deg, xy};

use crate::drag::{Grip, Handle, Part, Snap};
use crate::frame::{
    Banner, Cone, ConeKind, Control, ControlKind, Counts, CrowdBody, Effect, EffectKind, Floor,
    Frame, Ground, Hint, HitMark, Hud, Ink, KeyCap, Look, Meter, Mood, Note, Paint, Panel,
    PanelLine, RadarScope, Raster, ShownInput, Sighting, Stat, Stroke, Thing,
};
use crate::input::{Button, Buttons, Command, Input, InputPoint, Pace, Stick};
use crate::route::{RouteAnswer, Verdict, Waypoint};

wire_struct!(Input {
    pace,
    held,
    stick,
    pointer,
    commands
});
wire_enum!(Pace { 0 Tick, 1 Still });
wire_enum!(Button {
    0 Up, 1 Down, 2 Left, 3 Right, 4 Fire, 5 AimLeft, 6 AimRight, 7 Narrower, 8 Wider, 9 Click,
});
wire_as!(Buttons, u16, |buttons| buttons.0, |bits| Some(Buttons(
    bits
)));
wire_as!(Stick, [i16; 2], |stick| stick.0, |pair| Some(Stick(pair)));
wire_as!(InputPoint, [i64; 2], |spot| spot.0, |pair| Some(
    InputPoint(pair)
)
.filter(|spot| spot.at().abs().max_element() < 1e11));
wire_enum!(Command {
    0 Grab(grip, at), 1 DragTo(to, snap), 2 Release, 3 Turn(grip, notches, snap), 4 Undo,
    5 Set(control, value), 6 ToggleHint, 7 Found(finding),
});
wire_enum!(Snap { 0 Fine, 1 Coarse });
wire_struct!(RouteAnswer {
    serial,
    verdict,
    path
});
wire_enum!(Verdict { 0 Found, 1 None, 2 Blocked, 3 Unknown });
// Routes are given in millionths, and must come back exactly.
wire_as!(
    Waypoint,
    [i64; 3],
    |waypoint| [waypoint.time, waypoint.at.x, waypoint.at.y]
        .map(|number| (number * 1e6).round() as i64),
    |numbers| Some(numbers.map(|number| number as f64 / 1e6))
        .map(|[time, x, y]| Waypoint { time, at: xy(x, y) })
);

wire_as!(Tag, u32, |tag| tag.0, |number| Some(Tag(number)));
wire_as!(Rect, [DVec2; 2], |rect| [rect.min(), rect.max()], |[
    min,
    max,
]| Some(
    Rect::spanning(min, max)
));
wire_as!(
    Sector,
    [f64; 5],
    |cone| [
        cone.apex().x,
        cone.apex().y,
        cone.range(),
        cone.facing().degrees(),
        cone.fov().degrees()
    ],
    |[x, y, range, facing, fov]| Some(Sector::clamped(xy(x, y), range, deg(facing), deg(fov)))
);

/// A shape as it is stored.
enum Stored {
    Point(DVec2),
    Segment(DVec2, DVec2),
    Circle(DVec2, f64),
    Rect(Rect),
    Polygon(Vec<DVec2>),
    Sector(Sector),
    Boxes(Vec<Rect>),
    /// Of a circle, given by its bounds, or else of the polygon.
    Outline(f64, Rect, Vec<DVec2>),
}

wire_enum!(Stored {
    0 Point(at), 1 Segment(from, to), 2 Circle(center, radius), 3 Rect(rect), 4 Polygon(corners),
    5 Sector(cone), 6 Boxes(rects), 7 Outline(width, bounds, corners),
});
wire_as!(Shape, Stored, store, restore);

fn store(shape: &Shape) -> Stored {
    match shape {
        Shape::Point(point) => Stored::Point(point.at()),
        Shape::Segment(line) => Stored::Segment(line.start(), line.end()),
        Shape::Circle(circle) => Stored::Circle(circle.center(), circle.radius()),
        Shape::Rect(rect) => Stored::Rect(*rect),
        Shape::Polygon(polygon) => Stored::Polygon(polygon.corners().collect()),
        Shape::Sector(cone) => Stored::Sector(*cone),
        Shape::Boxes(boxes) => Stored::Boxes(boxes.boxes().map(|part| part.bounds()).collect()),
        Shape::Outline(band) => match band.shape() {
            Shape::Polygon(polygon) => {
                Stored::Outline(band.width(), polygon.bounds(), polygon.corners().collect())
            }
            Shape::Rect(rect) => Stored::Outline(band.width(), rect, rect.corners().into()),
            circle => Stored::Outline(band.width(), circle.bounds(), Vec::new()),
        },
    }
}

fn restore(stored: Stored) -> Option<Shape> {
    // Rounding can flatten a sliver of a polygon.
    let polygon = |corners: Vec<DVec2>| {
        Polygon::new(corners.iter().copied())
            .map_or_else(|_| Rect::holding(corners).into(), Shape::from)
    };
    Some(match stored {
        Stored::Point(at) => Shape::dot(at),
        Stored::Segment(from, to) => Shape::line(from, to),
        Stored::Circle(center, radius) => Shape::disc(center, radius),
        Stored::Rect(rect) => rect.into(),
        Stored::Polygon(corners) => polygon(corners),
        Stored::Sector(cone) => cone.into(),
        Stored::Boxes(rects) => Boxes::new(rects).ok()?.into(),
        Stored::Outline(width, bounds, corners) => Outline::new(
            if corners.is_empty() {
                Shape::disc(bounds.center(), bounds.size().x / 2.0)
            } else {
                polygon(corners)
            },
            width,
        )
        .ok()?
        .into(),
    })
}

wire_struct!(Floor {
    area,
    ground,
    focus
});
wire_enum!(Ground { 0 Room, 1 Space, 2 Paper });
struct StoredThing {
    tag: Tag,
    look: Look,
    mood: Mood,
    at: DVec2,
    heading: crate::geometry::Angle,
    aim: crate::geometry::Angle,
    health: f64,
    shape: Shape,
}
wire_struct!(StoredThing {
    tag,
    look,
    mood,
    at,
    heading,
    aim,
    health,
    shape
});
wire_as!(
    Thing,
    StoredThing,
    |t| StoredThing {
        tag: t.tag,
        look: t.look,
        mood: t.mood,
        at: t.at,
        heading: t.heading,
        aim: t.aim,
        health: t.health,
        shape: t.shape.clone()
    },
    |t| Some(Thing {
        tag: t.tag,
        look: t.look,
        mood: t.mood,
        at: t.at,
        heading: t.heading,
        aim: t.aim,
        health: t.health,
        shape: t.shape,
        layer: t.look.interim_layer(),
        opacity: t.look.interim_opacity()
    })
);
wire_enum!(Look {
    0 Edge, 1 Middle, 2 Hitbox, 3 Start, 4 Exit, 5 Wall, 6 Glass, 7 Crate, 8 Plant, 9 Brick, 10 Steel, 11 Loot, 12 Repair,
    13 RapidFire, 14 ExtraLife, 15 DronePod, 16 OtherFigure, 17 Figure, 18 Planet, 19 Station, 20 Rock, 21 Ghost, 22 Thief,
    23 Guard, 24 PlayerTank, 25 ScoutTank, 26 GunnerTank, 27 HeavyTank, 28 Raider, 29 Phantom, 30 Ship, 31 Drone,
    32 EnemyDrone, 33 Shot, 34 EnemyShot, 35 Bush, 36 Camera
});
wire_enum!(Mood { 0 Calm, 1 Moving, 2 Curious, 3 Alarmed, 4 Shielded, 5 Cloaked, 6 Locked, 7 Selected });
wire_struct!(Cone {
    tag,
    kind,
    sector,
    swept,
    seen
});
wire_enum!(ConeKind { 0 Camera, 1 Patrol, 2 Radar });
wire_struct!(Sighting { target, point });
struct StoredHit {
    tags: [Tag; 2],
    began: u32,
    latest: u32,
    point: DVec2,
    normal: DVec2,
    shapes: [Shape; 2],
    why: String,
}
wire_struct!(StoredHit {
    tags,
    began,
    latest,
    point,
    normal,
    shapes,
    why
});
wire_as!(
    HitMark,
    StoredHit,
    |h| StoredHit {
        tags: h.tags,
        began: h.began,
        latest: h.latest,
        point: h.point,
        normal: h.normal,
        shapes: h.shapes.clone(),
        why: h.explain()
    },
    |h| Some(HitMark {
        tags: h.tags,
        began: h.began,
        latest: h.latest,
        point: h.point,
        normal: h.normal,
        shapes: h.shapes,
        looks: None,
        cause: crate::frame::HitCause::Recorded(h.why)
    })
);
wire_struct!(Effect {
    kind,
    at,
    heading,
    size,
    born
});
wire_enum!(EffectKind {
    0 Blast, 1 Debris, 2 Sparks, 3 Muzzle, 4 Tread, 5 Hurt, 6 Chime, 7 Spotted, 8 Score, 9 Won, 10 Lost,
});
wire_struct!(ShownInput {
    held,
    grip,
    pointer
});
wire_struct!(Counts { tests, hits });
wire_struct!(Handle { grip, at, value });
wire_struct!(Grip { owner, part });
wire_enum!(Part {
    0 Body, 1 Position, 2 Facing, 3 Fov, 4 Range, 5 SweepFrom, 6 SweepTo, 7 Corner(place), 8 Radius,
});

wire_enum!(Note {
    0 Label(at, text, ink), 1 Path(points, stroke, ink), 2 Filled(shape, ink), 3 Traced(shape, ink),
    4 Room(area, name), 5 Shading(raster), 6 Picture(raster), 7 Crowd(specks),
});
wire_enum!(Ink { 0 Plain, 1 Faint, 2 Player, 3 Light, 4 Alarm, 5 Good, 6 Other });
wire_enum!(Stroke { 0 Solid, 1 Dashed, 2 Arrow, 3 Track, 4 Hair });
wire_enum!(Paint { 0 Wash(ink, strength), 1 Rgb(rgb) });
wire_struct!(Raster {
    area,
    columns,
    palette,
    cells
});
wire_struct!(CrowdBody { bounds, round, ink });

wire_struct!(Hud {
    title,
    tip,
    hints,
    meter,
    stats,
    banner,
    scope
});
wire_struct!(Stat { label, ink, value });
wire_struct!(Meter { label, level, ink });
wire_struct!(Hint { caps, does });
wire_enum!(KeyCap { 0 Button(button), 1 Directions, 2 Named(name) });
wire_struct!(Banner {
    title,
    ink,
    lines,
    keep_clear
});
wire_struct!(RadarScope { facing, fov, blips });
wire_struct!(Panel {
    advice,
    controls,
    plot,
    lines
});
wire_struct!(PanelLine { text, ink });
wire_struct!(Control { label, kind });
wire_enum!(ControlKind { 0 Slider(place, shown), 1 Choice(options, chosen), 2 Actions(actions) });

/// Hands over a frame's parts in order, each with a key that it keeps from frame to frame.
pub(super) trait Parts {
    fn part(&mut self, key: [u32; 3], value: &impl Wire);

    fn list<T: Wire>(&mut self, section: u32, items: &[T], key: impl Fn(u32, &T) -> [u32; 2]) {
        self.part([0, section, 0], &(items.len() as u32));
        for (place, item) in (0..).zip(items) {
            let [a, b] = key(place, item);
            self.part([section, a, b], item);
        }
    }

    fn frame(&mut self, frame: &Frame) {
        let Frame {
            tick,
            floor,
            things,
            cones,
            hits,
            effects,
            notes,
            handles,
            hud,
            panel,
            input,
            counts,
        } = frame;
        self.part([1, 0, 0], tick);
        self.part([1, 1, 0], floor);
        self.list(2, things, |_, thing| [thing.tag.0, 0]);
        self.list(3, cones, |_, cone| [cone.tag.0, 0]);
        self.list(4, hits, |_, hit| hit.tags.map(|tag| tag.0));
        self.list(5, effects, |_, effect| {
            [
                effect.born,
                (effect.at.x as f32).to_bits() ^ effect.kind as u32,
            ]
        });
        self.list(6, notes, |place, _| [place, 0]);
        self.list(7, handles, |place, _| [place, 0]);
        self.part([1, 2, 0], hud);
        self.part([1, 3, 0], panel);
        self.part([1, 4, 0], input);
        self.part([1, 5, 0], counts);
    }
}

// The parts above, end to end.
wire_struct!(Frame {
    tick,
    floor,
    things,
    cones,
    hits,
    effects,
    notes,
    handles,
    hud,
    panel,
    input,
    counts
});

/// A hash of every bit of a frame, before any rounding.
pub(super) fn fingerprint(frame: &Frame) -> u32 {
    let mut hash = Fingerprint(0xCBF2_9CE4_8422_2325);
    frame.put(&mut hash);
    (hash.0 ^ hash.0 >> 32) as u32
}
