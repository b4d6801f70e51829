//! What a heist or a room of Blind Spot gives the player and asks of them, and how its pilot wins it.

use super::fields::choice::{Choice, Names};
use super::fields::field::{Field, FieldValue};
use super::fields::limits::Limits;
use super::fields::reader::Reader;
use super::fields::schema::{self, Schema};
use super::syntax::problem::Problem;
use super::syntax::table::{Table, TableEntry};
use super::syntax::written::Written;
use crate::geometry::{Angle, DVec2};

const MOST_STEPS: usize = 200;

pub(super) const GADGETS: Limits = Limits {
    valid: 0.0..=9.0,
    rule: "from 0 to 9",
    typed: 0.0..=9.0,
    slider: 0.0..=5.0,
    unit: "",
};

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    /// It takes the place of the level's tip once the alarm has sounded.
    pub alarm_tip: String,
    /// How many times the tether can be used.
    pub charges: u32,
    pub echoes: u32,
    /// To throw, in a heist that has a guard to hear them.
    pub coins: u32,
    /// In seconds.
    pub par: Option<f64>,
    pub challenge: Challenge,
    /// With none, the pilot follows the route search.
    pub plan: Vec<PlanStep>,
}

impl Default for Mission {
    fn default() -> Self {
        Self {
            alarm_tip: String::new(),
            charges: 0,
            echoes: 0,
            coins: 3,
            par: None,
            challenge: Challenge::default(),
            plan: Vec::new(),
        }
    }
}

/// What earns a room's third medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Challenge {
    #[default]
    NeverMarked,
    NoTether,
    EveryTank,
    /// Every shell that is fired breaks something.
    NoShellWasted,
    /// At least two are left.
    EchoesToSpare,
}

impl Choice for Challenge {
    const NOUN: &'static str = "medal";
    const NAMES: Names<Self> = &[
        ("never-marked", Self::NeverMarked),
        ("no-tether", Self::NoTether),
        ("every-tank", Self::EveryTank),
        ("no-shell-wasted", Self::NoShellWasted),
        ("echoes-to-spare", Self::EchoesToSpare),
    ];
}

/// One thing that the pilot does. It has just one of `go`, `wait`, `until`, `tether`, `echo` and
/// `coin`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlanStep {
    /// Walks straight there.
    pub go: Option<DVec2>,
    /// With `go`: at the pace that arrives at this time, in seconds from the start.
    pub by: Option<f64>,
    /// Stands for so many seconds.
    pub wait: Option<f64>,
    /// Stands until this time.
    pub until: Option<f64>,
    /// Tethers this camera, counting from 1.
    pub tether: Option<u32>,
    /// With `tether`: where to slide it on its rail, where to turn it, and how wide to leave it.
    pub slide: Option<DVec2>,
    pub facing: Option<Angle>,
    pub fov: Option<Angle>,
    /// Sends an echo this way.
    pub echo: Option<Angle>,
    /// Throws a coin there.
    pub coin: Option<DVec2>,
}

impl Schema for PlanStep {
    const FIELDS: &'static [Field<Self>] = &[
        Field::<Self>::new("go", |step| &mut step.go),
        Field::<Self>::new("by", |step| &mut step.by),
        Field::<Self>::new("wait", |step| &mut step.wait),
        Field::<Self>::new("until", |step| &mut step.until),
        Field::<Self>::new("tether", |step| &mut step.tether).limits(Limits::positive(1.0..=9.0)),
        Field::<Self>::new("slide", |step| &mut step.slide),
        Field::<Self>::new("facing", |step| &mut step.facing),
        Field::<Self>::new("fov", |step| &mut step.fov).limits(Limits::FIELD_OF_VIEW),
        Field::<Self>::new("echo", |step| &mut step.echo),
        Field::<Self>::new("coin", |step| &mut step.coin),
    ];

    fn check(&self, table: &Table) -> Result<(), Problem> {
        let actions = [
            self.go.is_some(),
            self.wait.is_some(),
            self.until.is_some(),
            self.tether.is_some(),
            self.echo.is_some(),
            self.coin.is_some(),
        ];
        if actions.iter().filter(|has| **has).count() != 1 {
            let message =
                "a step needs just one of `go`, `wait`, `until`, `tether`, `echo` and `coin`";
            return Err(table.problem(message));
        }
        if self.by.is_some() && self.go.is_none() {
            return Err(table.problem_with("by", "`by` needs a `go` in the same step"));
        }
        let aims = self.slide.is_some() || self.facing.is_some() || self.fov.is_some();
        if aims && self.tether.is_none() {
            return Err(
                table.problem("`slide`, `facing` and `fov` need a `tether` in the same step")
            );
        }
        Ok(())
    }
}

impl FieldValue for Vec<PlanStep> {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        let tables = entry.tables("this step")?;
        if tables.len() > MOST_STEPS {
            return Err(entry.problem(format!("`plan` is over the limit of {MOST_STEPS} steps")));
        }
        self.clear();
        for table in tables {
            self.push(schema::read(&table, reader)?);
        }
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        let mut steps = Vec::new();
        for step in self {
            let keys = schema::written(step, PlanStep::default());
            steps.push(Written::InlineTable(keys));
        }
        Some(Written::List(steps))
    }
}
