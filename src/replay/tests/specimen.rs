//! What the two `replay-N-specimen.replay` samples hold: one of everything that either format
//! could store when it came out.
//!
//! The files never change. When a frame gains a field, give it here the value that old files get.

use crate::catalogue::SceneSetup;
use crate::collision::Tag;
use crate::drag::{Grip, Handle, Part, Snap};
use crate::frame::{
    Banner, Cone, ConeKind, Control, ControlKind, Counts, CrowdBody, DrawLayer, Effect, EffectKind,
    Floor, Frame, Ground, Hint, HitCause, HitMark, Hud, Ink, Look, Meter, Mood, Note, Opacity,
    Paint, Panel, PanelLine, Raster, ShownInput, Sighting, Stat, Stroke, Thing,
};
use crate::geometry::{Boxes, Outline, Polygon, Rect, Sector, Shape, deg, xy};
use crate::input::{Button, Buttons, Command, Input, InputPoint, Pace, Stick};
use crate::replay::recording::{RoundOutcome, Standing, StepLog};
use crate::route::{RouteAnswer, Verdict, Waypoint};

pub const LAST_STEP: u32 = 2;

const LOOKS_BY_LAYER: [(DrawLayer, &[Look]); 8] = [
    (DrawLayer::Floor, &[Look::Hitbox, Look::Start, Look::Exit]),
    (DrawLayer::Walls, &[Look::Wall]),
    (
        DrawLayer::Furniture,
        &[
            Look::Glass,
            Look::Crate,
            Look::Plant,
            Look::Brick,
            Look::Steel,
            Look::Bush,
        ],
    ),
    (
        DrawLayer::Items,
        &[
            Look::Loot,
            Look::Repair,
            Look::RapidFire,
            Look::ExtraLife,
            Look::DronePod,
        ],
    ),
    (
        DrawLayer::Bodies,
        &[
            Look::OtherFigure,
            Look::Figure,
            Look::Planet,
            Look::Station,
            Look::Rock,
            Look::Ghost,
        ],
    ),
    (
        DrawLayer::Actors,
        &[
            Look::Thief,
            Look::Guard,
            Look::PlayerTank,
            Look::ScoutTank,
            Look::GunnerTank,
            Look::HeavyTank,
            Look::Raider,
            Look::Phantom,
            Look::Ship,
            Look::Drone,
            Look::EnemyDrone,
        ],
    ),
    (DrawLayer::Shots, &[Look::Shot, Look::EnemyShot]),
    (DrawLayer::Overhead, &[Look::Camera]),
];
const OPAQUE_LOOKS: [Look; 6] = [
    Look::Wall,
    Look::Crate,
    Look::Plant,
    Look::Brick,
    Look::Steel,
    Look::Bush,
];
const MOODS: [Mood; 8] = [
    Mood::Calm,
    Mood::Moving,
    Mood::Curious,
    Mood::Alarmed,
    Mood::Shielded,
    Mood::Cloaked,
    Mood::Locked,
    Mood::Selected,
];
const EFFECT_KINDS: [EffectKind; 11] = [
    EffectKind::Blast,
    EffectKind::Debris,
    EffectKind::Sparks,
    EffectKind::Muzzle,
    EffectKind::Tread,
    EffectKind::Hurt,
    EffectKind::Chime,
    EffectKind::Spotted,
    EffectKind::Score,
    EffectKind::Won,
    EffectKind::Lost,
];
const BUTTONS: [Button; 10] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Fire,
    Button::AimLeft,
    Button::AimRight,
    Button::Narrower,
    Button::Wider,
    Button::Click,
];
const PARTS: [Part; 9] = [
    Part::Body,
    Part::Position,
    Part::Facing,
    Part::Fov,
    Part::Range,
    Part::SweepFrom,
    Part::SweepTo,
    Part::Corner(3),
    Part::Radius,
];
const VERDICTS: [Verdict; 4] = [
    Verdict::Found,
    Verdict::None,
    Verdict::Blocked,
    Verdict::Unknown,
];
const GRIP: Grip = Grip {
    owner: Tag(4),
    part: Part::Facing,
};

pub fn setup() -> SceneSetup {
    SceneSetup {
        name: "tanks/2".to_owned(),
        seed: u64::MAX - 1,
        text: "name = \"Spécimen\"\n".to_owned(),
    }
}

/// Format 1 has only the input.
pub(in crate::replay) fn log(step: u32) -> StepLog {
    let outcomes = [RoundOutcome::Running, RoundOutcome::Won, RoundOutcome::Lost];
    StepLog {
        input: input(step),
        hash: Some(u32::MAX - step),
        eventful: step == 1,
        standing: Standing {
            outcome: Some(outcomes[step as usize]),
            score: Some(100 * step),
        },
    }
}

pub fn input(step: u32) -> Input {
    if step != 1 {
        return Input::default();
    }
    Input {
        pace: Pace::Still,
        held: held(),
        stick: Some(Stick([-32767, 12])),
        pointer: Some(InputPoint([1500, -2500])),
        commands: commands(),
    }
}

fn held() -> Buttons {
    Buttons::default()
        .with(Button::Left, true)
        .with(Button::Click, true)
}

fn commands() -> Vec<Command> {
    let mut commands = vec![
        Command::Grab(GRIP, InputPoint([1, 2])),
        Command::DragTo(InputPoint([3, 4]), Snap::Coarse),
        Command::DragTo(InputPoint([5, 6]), Snap::Fine),
        Command::Release,
        Command::Turn(GRIP, -2, Snap::Coarse),
        Command::Undo,
        Command::Set(1, 750),
        Command::ToggleHint,
    ];
    let waypoint = Waypoint {
        time: 0.016_667,
        at: xy(1.000_001, 2.5),
    };
    for verdict in VERDICTS {
        commands.push(Command::Found(RouteAnswer {
            serial: 9,
            verdict,
            path: [waypoint].into(),
        }));
    }
    commands
}

pub fn frame(step: u32) -> Frame {
    let grounds = [Ground::Room, Ground::Space, Ground::Paper];
    Frame {
        tick: 20 + step,
        floor: Floor {
            focus: rect(1.0, 2.0, 39.0, 22.0),
            ..Floor::new(xy(40.0, 24.0), grounds[step as usize])
        },
        props: Vec::new(),
        things: things(step),
        cones: cones(),
        hits: vec![hit()],
        effects: EFFECT_KINDS.map(effect).into(),
        notes: notes(),
        handles: PARTS.map(handle).into(),
        hud: hud(),
        panel: Some(panel()),
        input: ShownInput {
            pointer: Some(xy(7.0, 8.0)),
            held: held(),
            grip: Some(GRIP),
        },
        counts: Counts { tests: 31, hits: 2 },
    }
}

fn rect(left: f64, bottom: f64, right: f64, top: f64) -> Rect {
    Rect::spanning(xy(left, bottom), xy(right, top))
}

fn sector(fov: f64) -> Sector {
    Sector::new(xy(5.0, 6.0), 7.5, deg(135.0), deg(fov)).unwrap()
}

fn shapes() -> [Shape; 9] {
    let triangle = Polygon::new([xy(1.0, 1.0), xy(4.0, 1.5), xy(2.0, 3.0)]).unwrap();
    let circle = Shape::disc(xy(9.0, 4.0), 1.25);
    let boxes = Boxes::new([rect(10.0, 1.0, 11.0, 3.0), rect(11.0, 1.0, 13.0, 2.0)]);
    [
        Shape::dot(xy(-0.125, 3.0)),
        Shape::line(xy(2.0, 5.0), xy(6.0, 7.0)),
        circle.clone(),
        rect(14.0, 2.0, 17.0, 3.0).into(),
        triangle.clone().into(),
        sector(60.0).into(),
        boxes.unwrap().into(),
        Outline::new(circle, 0.25).unwrap().into(),
        Outline::new(triangle, 0.5).unwrap().into(),
    ]
}

/// They move ever faster, so that no prediction is exact.
fn things(step: u32) -> Vec<Thing> {
    let shapes = shapes();
    let mut things = Vec::new();
    for (layer, looks) in LOOKS_BY_LAYER {
        for &look in looks {
            let index = things.len();
            let shape = shapes[index % shapes.len()].clone();
            let mut thing = Thing::new(Tag(index as u32), look, shape).on(layer);
            if OPAQUE_LOOKS.contains(&look) {
                thing.opacity = Opacity::Opaque;
            }
            thing.mood = MOODS[index % MOODS.len()];
            thing.at = xy(index as f64, 10.5 + f64::from(step * step));
            thing.heading = deg(30.0);
            thing.aim = deg(-45.5);
            thing.health = 0.75;
            things.push(thing);
        }
    }
    things
}

fn cones() -> Vec<Cone> {
    let kinds = [ConeKind::Camera, ConeKind::Patrol, ConeKind::Radar];
    let mut cones = Vec::new();
    for (index, kind) in kinds.into_iter().enumerate() {
        cones.push(Cone {
            tag: Tag(index as u32),
            kind,
            sector: sector(50.0),
            swept: Some(sector(110.0)),
            seen: vec![Sighting {
                target: Tag(21),
                point: xy(3.0, 8.0),
            }],
        });
    }
    cones
}

fn hit() -> HitMark {
    let [_, segment, circle, ..] = shapes();
    HitMark {
        tags: [Tag(1), Tag(2)],
        looks: None,
        shapes: [segment, circle],
        point: xy(8.0, 4.5),
        normal: xy(0.6, -0.8),
        began: 17,
        latest: 19,
        cause: HitCause::Recorded("1.2 ≤ 1.25".to_owned()),
    }
}

fn effect(kind: EffectKind) -> Effect {
    Effect {
        kind,
        at: xy(20.0, 15.0),
        heading: deg(10.0),
        size: 2.5,
        born: 18,
    }
}

fn handle(part: Part) -> Handle {
    Handle::new(Tag(4), part, xy(12.0, 13.0), 45.0)
}

fn notes() -> Vec<Note> {
    let [_, _, circle, _, triangle, ..] = shapes();
    let raster = Raster {
        area: rect(30.0, 2.0, 34.0, 6.0),
        columns: 2,
        palette: vec![Paint::Wash(Ink::Alarm, 99), Paint::Rgb([10, 20, 30])],
        cells: vec![0, 1, 2, 1],
    };
    let body = CrowdBody {
        bounds: rect(30.0, 10.0, 31.0, 11.0),
        round: true,
        ink: Ink::Good,
    };
    let square_body = CrowdBody {
        round: false,
        ..body
    };
    let mut notes = vec![
        Note::label(xy(20.0, 20.0), "label", Ink::Faint),
        Note::Filled(circle, Ink::Player),
        Note::Traced(triangle, Ink::Light),
        Note::Room(rect(20.0, 1.0, 28.0, 8.0), "Foyer".to_owned()),
        Note::Shading(raster.clone().into()),
        Note::Picture(raster.into()),
        Note::Crowd([body, square_body].into()),
    ];
    for stroke in [
        Stroke::Solid,
        Stroke::Dashed,
        Stroke::Arrow,
        Stroke::Track,
        Stroke::Hair,
    ] {
        notes.push(Note::line(xy(1.0, 20.0), xy(9.0, 21.0), stroke, Ink::Other));
    }
    notes
}

fn hud() -> Hud {
    let mut banner = Banner::new("Banner", Ink::Good, ["one".to_owned(), "two".to_owned()]);
    banner.keep_clear = Some(xy(3.0, 4.0));
    let mut warning = Stat::new("lives", 1);
    warning.ink = Ink::Alarm;
    Hud {
        title: "Title".to_owned(),
        tip: "Tip".to_owned(),
        stats: vec![Stat::new("score", 70), warning],
        meter: Some(Meter {
            label: "hull".to_owned(),
            level: 0.4,
            ink: Ink::Player,
        }),
        hints: vec![
            Hint::buttons(&BUTTONS, "press"),
            Hint::directions("move"),
            Hint::named("G", "hint"),
        ],
        banner: Some(banner),
        ..Hud::default()
    }
}

fn panel() -> Panel {
    let slider = Control {
        label: "speed".to_owned(),
        kind: ControlKind::Slider(0.25, "3.0".to_owned()),
    };
    Panel {
        advice: "Advice".to_owned(),
        controls: vec![
            slider,
            Control::choice("test", &["grid", "pairs"], 1),
            Control::actions("do", &["reset"]),
        ],
        lines: vec![PanelLine::new("a line", Ink::Faint)],
        plot: vec![5, 0, 8],
    }
}
