//! From TOML to a valid level.

use super::fields::Fields;
use super::{
    Camera, CameraSolution, FORMAT, Game, Guard, LONGEST_SIDE, Level, Line, MOST_CAMERAS,
    MOST_GUARDS, MOST_PLACES, MOST_WALLS, Material, Origin, Problem, Room, Style, Tank, TankModel,
    Thief, Wall,
};
use crate::geometry::{Angle, Circle, DVec2, Polygon, Rect, Segment, Shape, ShapeError, deg, xy};
use crate::lens::Lens;
use crate::text::{line_at, quoted};
use toml_edit::{Document, TomlError};

pub(super) const LEVEL_KEYS: [&str; 15] = [
    "game", "tank", "reserves", "format", "name", "tip", "size", "start", "exit", "loot", "thief",
    "wall", "camera", "guard", "room",
];

pub(super) fn level(text: &str) -> Result<(Level, Vec<Problem>), Problem> {
    let document = Document::parse(text).map_err(|error| not_toml(text, &error))?;
    let top = Fields {
        text,
        table: document.as_table(),
        start: 0,
        title: "the level",
    };
    let format = top.need("format", top.any_number("format")?, "1")?;
    if format != 1.0 && format != 2.0 {
        let mend = if format > FORMAT as f64 {
            "it needs a newer conewatch"
        } else {
            "write `format = 1`"
        };
        return Err(top.problem(
            "format",
            format!(
                "this is level format {format}, but this release reads format {FORMAT}; {mend}"
            ),
        ));
    }
    let size = top.need("size", top.place("size")?, "[40, 24]")?;
    if size.min_element() <= 0.0 || size.max_element() > LONGEST_SIDE {
        return Err(top.problem(
            "size",
            format!("`size` must be above 0, and within the limit of {LONGEST_SIDE} units a side"),
        ));
    }
    let mut reader = Reader {
        floor: Rect::spanning(DVec2::ZERO, size),
        warnings: Vec::new(),
    };
    top.warn_of_strangers(&LEVEL_KEYS, &mut reader.warnings);
    let walls = top.tables("wall", "this wall", MOST_WALLS)?;
    let cameras = top.tables("camera", "this camera", MOST_CAMERAS)?;
    let guards = top.tables("guard", "this guard", MOST_GUARDS)?;
    let rooms = top.tables("room", "this room", MOST_PLACES)?;
    let games = [
        ("heist", Game::Heist),
        ("lockdown", Game::Lockdown),
        ("tanks", Game::Tanks),
    ];
    let game = match top.text("game")? {
        Some(name) => choice(&top, "game", name, &games)?,
        None if cameras
            .iter()
            .any(|camera| camera.table.contains_key("mount")) =>
        {
            Game::Lockdown
        }
        None => Game::Heist,
    };
    let mut tanks = Vec::new();
    for (index, tank) in top.tables("tank", "this tank", 200)?.iter().enumerate() {
        tanks.push(Tank {
            at: reader.spot(tank, "at")?,
            model: choice(
                tank,
                "model",
                tank.text("model")?.unwrap_or("scout"),
                &MODELS,
            )?,
            origin: Origin(Some(index)),
        });
    }
    let mut reserves = Vec::new();
    if let Some(names) = top.table.get("reserves").and_then(|item| item.as_array()) {
        for name in names {
            reserves.push(choice(
                &top,
                "reserves",
                name.as_str().unwrap_or_default(),
                &MODELS,
            )?);
        }
    }
    let level = Level {
        game,
        tanks,
        reserves,
        name: top.text("name")?.unwrap_or("Untitled").to_owned(),
        tip: top.text("tip")?.unwrap_or_default().to_owned(),
        size,
        start: reader.spot(&top, "start")?,
        exit: reader.spot(&top, if game == Game::Tanks { "start" } else { "exit" })?,
        loot: reader.spots(&top, "loot")?.unwrap_or_default(),
        thief: top
            .table("thief", "[thief]")?
            .map_or(Ok(Thief::default()), |thief| reader.thief(&thief))?,
        walls: (0..)
            .zip(&walls)
            .map(|(place, wall)| reader.wall(wall, Origin(Some(place))))
            .collect::<Result<_, _>>()?,
        cameras: (0..)
            .zip(&cameras)
            .map(|(place, camera)| reader.camera(camera, Origin(Some(place))))
            .collect::<Result<_, _>>()?,
        guards: (0..)
            .zip(&guards)
            .map(|(place, guard)| reader.guard(guard, Origin(Some(place))))
            .collect::<Result<_, _>>()?,
        rooms: rooms
            .iter()
            .map(|room| reader.room(room))
            .collect::<Result<_, _>>()?,
    };
    reader.warnings.sort_by_key(|warning| warning.line);
    Ok((level, reader.warnings))
}

const MODELS: [(&str, TankModel); 3] = [
    ("scout", TankModel::Scout),
    ("gunner", TankModel::Gunner),
    ("heavy", TankModel::Heavy),
];

fn choice<T: Copy>(
    fields: &Fields,
    key: &str,
    name: &str,
    all: &[(&str, T)],
) -> Result<T, Problem> {
    if let Some((_, chosen)) = all.iter().find(|(known, _)| *known == name) {
        return Ok(*chosen);
    }
    let names: Vec<&str> = all.iter().map(|(name, _)| *name).collect();
    Err(fields.problem(key, format!("`{key}` must be one of {}", names.join(", "))))
}

fn not_toml(text: &str, error: &TomlError) -> Problem {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    let typed = text
        .lines()
        .nth(line - 1)
        .unwrap_or_default()
        .split('#')
        .next()
        .unwrap_or_default()
        .trim();
    let comma =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    let advice = if !typed.contains('[') && typed.as_bytes().windows(3).any(comma) {
        "; if that is a decimal comma, write a point instead"
    } else if typed.contains(['“', '”', '‘', '’']) {
        "; use straight quotes (\"), not curly ones"
    } else if typed.contains('°') {
        "; write angles with no ° sign"
    } else {
        ""
    };
    Problem {
        line,
        message: format!(
            "{} is not valid TOML: {}{advice}",
            quoted(typed),
            error.message().trim().replace('\n', "; ")
        ),
    }
}

struct Reader {
    floor: Rect,
    warnings: Vec<Problem>,
}

impl Reader {
    fn on_floor(&self, fields: &Fields, key: &str, at: DVec2) -> Result<DVec2, Problem> {
        let DVec2 { x, y } = self.floor.max();
        let off = || {
            fields.problem(
                key,
                format!(
                    "`{key}` at [{}, {}] is off the floor, which runs from [0, 0] to [{x}, {y}]",
                    at.x, at.y
                ),
            )
        };
        self.floor.covers(at).then_some(at).ok_or_else(off)
    }

    fn spot(&self, fields: &Fields, key: &str) -> Result<DVec2, Problem> {
        self.on_floor(fields, key, fields.need(key, fields.place(key)?, "[2, 2]")?)
    }

    fn spots(&self, fields: &Fields, key: &str) -> Result<Option<Vec<DVec2>>, Problem> {
        let check = |places: Vec<DVec2>| {
            places
                .into_iter()
                .map(|at| self.on_floor(fields, key, at))
                .collect()
        };
        fields.places(key, MOST_PLACES)?.map(check).transpose()
    }

    fn thief(&mut self, fields: &Fields) -> Result<Thief, Problem> {
        fields.warn_of_strangers(&["radius", "speed"], &mut self.warnings);
        let usual = Thief::default();
        Ok(Thief {
            radius: fields.positive("radius")?.unwrap_or(usual.radius),
            speed: fields.positive("speed")?.unwrap_or(usual.speed),
        })
    }

    fn wall(&mut self, fields: &Fields, origin: Origin) -> Result<Wall, Problem> {
        fields.warn_of_strangers(
            &[
                "rect",
                "circle",
                "polygon",
                "glass",
                "style",
                "line",
                "thickness",
                "material",
            ],
            &mut self.warnings,
        );
        let circle = fields
            .list("circle", "[x, y, radius]")?
            .map(|[x, y, radius]| made(fields, "circle", Circle::new(xy(x, y), radius)));
        let polygon = fields
            .places("polygon", Polygon::MOST_CORNERS)?
            .map(|corners| made(fields, "polygon", Polygon::new(corners)));
        let thickness = fields
            .positive("thickness")?
            .unwrap_or(Line::DEFAULT_THICKNESS);
        let line = fields
            .places("line", MOST_PLACES)?
            .map(|points| Line::new(points, thickness))
            .transpose()
            .map_err(|error| fields.problem("line", format!("in `line`, {error}")))?;
        let materials = [
            ("solid", Material::Solid),
            ("brick", Material::Brick),
            ("steel", Material::Steel),
            ("bush", Material::Bush),
        ];
        let material = choice(
            fields,
            "material",
            fields.text("material")?.unwrap_or("solid"),
            &materials,
        )?;
        let mut shapes = [
            line.as_ref().map(|line| line.pieces()[0].clone()),
            rect(fields)?.map(Shape::from),
            circle.transpose()?,
            polygon.transpose()?,
        ]
        .into_iter()
        .flatten();
        let shape = match (shapes.next(), shapes.next()) {
            (Some(shape), None) => shape,
            (Some(_), Some(_)) => {
                return Err(
                    fields.problem("", "this wall has two shapes; give each its own [[wall]]")
                );
            }
            (None, _) => {
                let meant = fields
                    .table
                    .iter()
                    .find_map(|(key, _)| crate::text::nearest(key, ["rect", "circle", "polygon"]));
                fields.need(meant.unwrap_or("rect"), None, "[10, 0, 1, 15]")?
            }
        };
        let style = match fields.text("style")? {
            None => Style::Wall,
            Some(name) => Style::ALL
                .into_iter()
                .find(|style| style.name() == name)
                .unwrap_or_else(|| {
                    self.warnings.push(fields.problem(
                        "style",
                        format!(
                            "unknown style {} is drawn as a wall; there are wall, crate and plant",
                            quoted(name)
                        ),
                    ));
                    Style::Wall
                }),
        };
        Ok(Wall {
            shape,
            line,
            material,
            glass: fields.flag("glass")?.unwrap_or(false),
            style,
            origin,
        })
    }

    fn camera(&mut self, fields: &Fields, origin: Origin) -> Result<Camera, Problem> {
        fields.warn_of_strangers(
            &[
                "at", "range", "facing", "fov", "sweep", "period", "phase", "mount", "solution",
            ],
            &mut self.warnings,
        );
        let sweep = deg(fields.any_number("sweep")?.unwrap_or(0.0));
        let lens = Lens {
            range: fields.need("range", fields.positive("range")?, "12")?,
            facing: deg(fields.need("facing", fields.any_number("facing")?, "90")?),
            fov: fields.need("fov", fov(fields)?, "60")?,
            sweep,
            period: fields.positive("period")?.unwrap_or(Lens::DEFAULT_PERIOD),
            phase: fields.any_number("phase")?.unwrap_or(0.0),
        };
        let mount = match self.spots(fields, "mount")?.as_deref() {
            None => None,
            Some(&[from, to]) => Some(Segment::between(from, to)),
            Some(_) => {
                return Err(fields.problem(
                    "mount",
                    "`mount` must be a rail's two ends, [[x, y], [x, y]]",
                ));
            }
        };
        let mut solution = None;
        if let Some(table) = fields.table("solution", "this solution")? {
            solution = Some(CameraSolution {
                at: self.spot(&table, "at")?,
                facing: deg(table.need("facing", table.any_number("facing")?, "90")?),
            });
        }
        Ok(Camera {
            solution,
            at: self.spot(fields, "at")?,
            lens,
            mount,
            origin,
        })
    }

    fn guard(&mut self, fields: &Fields, origin: Origin) -> Result<Guard, Problem> {
        fields.warn_of_strangers(
            &["path", "speed", "pause", "range", "fov", "facing"],
            &mut self.warnings,
        );
        let path = fields.need("path", self.spots(fields, "path")?, "[[4, 4], [12, 4]]")?;
        if path.is_empty() {
            return Err(fields.problem("path", "`path` needs at least one place"));
        }
        let usual = Guard::walking(path);
        Ok(Guard {
            speed: fields.positive("speed")?.unwrap_or(usual.speed),
            pause: fields
                .number("pause", 0.0..=f64::MAX, "0 or more")?
                .unwrap_or(usual.pause),
            range: fields.positive("range")?.unwrap_or(usual.range),
            fov: fov(fields)?.unwrap_or(usual.fov),
            facing: fields.any_number("facing")?.map_or(usual.facing, deg),
            origin,
            ..usual
        })
    }

    fn room(&mut self, fields: &Fields) -> Result<Room, Problem> {
        fields.warn_of_strangers(&["rect", "name"], &mut self.warnings);
        Ok(Room {
            area: fields.need("rect", rect(fields)?, "[0, 0, 10, 8]")?,
            name: fields.text("name")?.unwrap_or_default().to_owned(),
        })
    }
}

fn fov(fields: &Fields) -> Result<Option<Angle>, Problem> {
    Ok(fields.number("fov", 0.0..=360.0, "from 0 to 360")?.map(deg))
}

fn rect(fields: &Fields) -> Result<Option<Rect>, Problem> {
    let numbers = fields.list("rect", "[x, y, width, height]")?;
    numbers
        .map(|[x, y, width, height]| {
            Rect::new(xy(x, y), xy(width, height)).map_err(|error| refused(fields, "rect", error))
        })
        .transpose()
}

fn made(
    fields: &Fields,
    key: &str,
    shape: Result<impl Into<Shape>, ShapeError>,
) -> Result<Shape, Problem> {
    shape
        .map(Into::into)
        .map_err(|error| refused(fields, key, error))
}

fn refused(fields: &Fields, key: &str, error: ShapeError) -> Problem {
    fields.problem(key, format!("in `{key}`, {error}"))
}
