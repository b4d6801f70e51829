//! A whole level, and the fields at the top of its file.

use super::budget::MONEY;
use super::elements::backup::Backup;
use super::elements::blocks::BlockCutter;
use super::elements::camera::Camera;
use super::elements::drum::Drum;
use super::elements::guard::Guard;
use super::elements::power::{Door, Generator};
use super::elements::prop::Prop;
use super::elements::rock::Rock;
use super::elements::room::Room;
use super::elements::tank::{Tank, TankModel};
use super::elements::wall::Wall;
use super::fields::field::{Field, FieldValue};
use super::fields::limits::{LONGEST_SIDE, Limits};
use super::fields::reader::{Format, Reader};
use super::fields::schema::{self, Schema};
use super::fields::sheet::PropertySheet;
use super::game::Game;
use super::mission::{GADGETS, Mission};
use super::syntax::problem::Problem;
use super::syntax::table::TableEntry;
use super::syntax::written::Written;
use super::underlay::Underlay;
use crate::frame::{Floor, Frame, Ground, Note, Setting};
use crate::geometry::DVec2;

/// Loot is taken, and the exit reached, when the thief's centre comes this near.
pub const REACH: f64 = 1.0;
/// A core is taken on the run, so from further off.
const CORE_REACH: f64 = 1.6;

const GAMES_WITH_GADGETS: &[Game] = &[Game::Heist, Game::BlindSpot];

const SIDE: Limits = Limits {
    typed: 1.0..=LONGEST_SIDE,
    ..Limits::COORDINATE
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    pub game: Game,
    pub name: String,
    /// A line of advice, shown while it is played.
    pub tip: String,
    pub size: DVec2,
    /// What a plan calls a length of 1, such as "m".
    pub unit: String,
    pub setting: Setting,
    /// Of the thief, or the player's tank.
    pub start: DVec2,
    /// A game with no thief has no exit, and this is its start.
    pub exit: DVec2,
    pub loot: Vec<DVec2>,
    pub thief: Thief,
    /// The tanks that come in as others are destroyed, in order of arrival.
    pub reserves: Vec<TankModel>,
    pub mission: Mission,
    pub underlay: Option<Underlay>,
    /// What a Lockdown puzzle's cameras may cost together. With 0 there is no limit.
    pub budget: u32,
    pub walls: Vec<Wall>,
    pub cameras: Vec<Camera>,
    pub guards: Vec<Guard>,
    pub backups: Vec<Backup>,
    pub tanks: Vec<Tank>,
    pub rocks: Vec<Rock>,
    pub generators: Vec<Generator>,
    pub doors: Vec<Door>,
    pub drums: Vec<Drum>,
    pub rooms: Vec<Room>,
    pub props: Vec<Prop>,
}

impl Schema for Level {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("game", |level| &mut level.game).since(Format::Two),
        Field::<Self>::new("name", |level| &mut level.name).label("Name"),
        Field::<Self>::new("tip", |level| &mut level.tip).label("Tip"),
        Field::<Self>::new("size", |level| &mut level.size)
            .label("Size")
            .limits(SIDE),
        Field::<Self>::new("unit", |level| &mut level.unit)
            .label("Unit")
            .matters_if(|level| level.game.has_thief())
            .since(Format::Two),
        Field::<Self>::new("floor", |level| &mut level.setting.surface)
            .label("Floor")
            .since(Format::Two),
        Field::<Self>::new("palette", |level| &mut level.setting.palette)
            .label("Palette")
            .since(Format::Two),
        Field::<Self>::new("start", |level| &mut level.start)
            .on_floor()
            .required("[2, 2]"),
        Field::<Self>::new("exit", |level| &mut level.exit)
            .on_floor()
            .applies_if(|level| level.game.has_thief())
            .required("[2, 2]"),
        Field::<Self>::new("loot", |level| &mut level.loot).on_floor(),
        Field::<Self>::new("thief", |level| &mut level.thief)
            .label("Thief")
            .matters_if(|level| level.game.has_thief()),
        Field::<Self>::new("reserves", |level| &mut level.reserves)
            .label("Reserve")
            .matters_if(|level| level.game == Game::Tanks)
            .since(Format::Two),
        Field::<Self>::new("budget", |level| &mut level.budget)
            .label("Budget")
            .limits(MONEY)
            .only_in(Game::Lockdown)
            .since(Format::Two),
        Field::<Self>::new("alarm_tip", |level| &mut level.mission.alarm_tip)
            .label("Alarm tip")
            .only_in(Game::BlindSpot)
            .since(Format::Two),
        Field::<Self>::new("charges", |level| &mut level.mission.charges)
            .label("Charges")
            .limits(GADGETS)
            .only_in_any(GAMES_WITH_GADGETS)
            .since(Format::Two),
        Field::<Self>::new("coins", |level| &mut level.mission.coins)
            .label("Coins")
            .limits(GADGETS)
            .only_in(Game::Heist)
            .since(Format::Two),
        Field::<Self>::new("echoes", |level| &mut level.mission.echoes)
            .label("Echoes")
            .limits(GADGETS)
            .only_in(Game::BlindSpot)
            .since(Format::Two),
        Field::<Self>::new("par", |level| &mut level.mission.par)
            .label("Par")
            .limits(Limits::positive(5.0..=120.0).in_seconds())
            .only_in_any(GAMES_WITH_GADGETS)
            .since(Format::Two),
        Field::<Self>::new("medal", |level| &mut level.mission.challenge)
            .label("Medal")
            .only_in(Game::BlindSpot)
            .since(Format::Two),
        Field::<Self>::new("plan", |level| &mut level.mission.plan)
            .only_in_any(GAMES_WITH_GADGETS)
            .since(Format::Two),
        Field::<Self>::new("underlay", |level| &mut level.underlay).since(Format::Two),
    ];

    fn defaults() -> Self {
        Self {
            name: "Untitled".to_owned(),
            ..Self::default()
        }
    }
}

impl Level {
    /// On the floor or in reserve.
    pub fn has_guards(&self) -> bool {
        !self.guards.is_empty() || !self.backups.is_empty()
    }

    pub fn floor(&self) -> Floor {
        Floor::new(self.size, Ground::Room).dressed(self.setting)
    }

    /// How near the thief's centre must come to take loot, in world units.
    pub fn loot_reach(&self) -> f64 {
        if self.game.is_blind_spot() {
            CORE_REACH
        } else {
            REACH
        }
    }

    /// Whether a camera is dark because nobody has paid for it.
    pub fn is_for_sale(&self, camera: &Camera) -> bool {
        self.game == Game::Lockdown && camera.pricing.is_for_sale()
    }

    pub fn is_puzzle_with_rocks(&self) -> bool {
        self.game == Game::Lockdown && !self.rocks.is_empty()
    }

    /// Whether a heist on this floor would have the same light.
    pub fn plays_as_heist(&self) -> bool {
        match self.game {
            Game::Heist => true,
            Game::Lockdown => {
                let is_any_for_sale = self.cameras.iter().any(|camera| self.is_for_sale(camera));
                self.rocks.is_empty() && !is_any_for_sale
            }
            Game::Tanks | Game::BlindSpot => false,
        }
    }

    /// Less the guards if its game leaves them out, as reading it has said.
    pub fn as_played(&self) -> Self {
        let mut level = self.clone();
        if self.game.is_blind_spot() {
            level.guards.clear();
        }
        level
    }

    /// Adds its props, and the names of its rooms.
    pub fn decorate(&self, frame: &mut Frame) {
        for prop in &self.props {
            frame.props.push(prop.shown);
        }
        for room in &self.rooms {
            frame.notes.push(Note::Room(room.area, room.name.clone()));
        }
    }

    /// How its walls are cut if it is played as an arena.
    pub fn block_cutter(&self) -> BlockCutter {
        let mut pieces = Vec::new();
        for wall in &self.walls {
            pieces.extend(wall.pieces().iter().map(|piece| (piece, wall.material)));
        }
        BlockCutter::for_pieces(&pieces)
    }

    /// The game that its file means if it names none.
    pub(super) fn implied_game(&self) -> Game {
        if self.cameras.iter().any(|camera| camera.mount.is_some()) {
            Game::Lockdown
        } else {
            Game::Heist
        }
    }

    pub(super) fn settle_exit(&mut self) {
        if !self.game.has_thief() {
            self.exit = self.start;
        }
    }

    /// Adds the level's own rows to the properties panel.
    pub fn edit(&mut self, sheet: &mut PropertySheet) {
        schema::edit(self, sheet);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thief {
    pub radius: f64,
    /// Units a second.
    pub speed: f64,
}

impl Default for Thief {
    fn default() -> Self {
        Self {
            radius: 0.4,
            speed: 4.0,
        }
    }
}

impl Schema for Thief {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("radius", |thief| &mut thief.radius)
            .label("Thief size")
            .limits(Limits::positive(0.1..=1.5)),
        Field::<Self>::new("speed", |thief| &mut thief.speed)
            .label("Speed")
            .limits(Limits::positive(1.0..=10.0)),
    ];
}

impl FieldValue for Thief {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        *self = schema::read(&entry.table("[thief]", "[thief]")?, reader)?;
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        Some(Written::Table(schema::written(self, Self::default())))
    }

    fn edit(&mut self, _: &str, _: &Limits, sheet: &mut PropertySheet) {
        schema::edit(self, sheet);
    }
}
