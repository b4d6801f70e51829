//! What a wall is made of, and what it is drawn as.

use crate::collision::Layers;
use crate::frame::Look;
use crate::level::fields::choice::{Names, choose, listed, named, written_name};
use crate::level::fields::field::FieldValue;
use crate::level::fields::limits::Limits;
use crate::level::fields::reader::Reader;
use crate::level::fields::sheet::PropertySheet;
use crate::level::syntax::problem::Problem;
use crate::level::syntax::table::TableEntry;
use crate::level::syntax::written::Written;
use crate::text::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Material {
    #[default]
    Solid,
    Glass,
    /// Shells break it.
    Brick,
    /// Shells ricochet off it.
    Steel,
    Bush,
}

impl Material {
    /// The flag by which format 1 says glass. Glass is always written so.
    pub const GLASS_KEY: &'static str = "glass";

    const NAMES: Names<Self> = &[
        ("solid", Self::Solid),
        ("glass", Self::Glass),
        ("brick", Self::Brick),
        ("steel", Self::Steel),
        ("bush", Self::Bush),
    ];

    pub fn blocks_sight(self) -> bool {
        self != Self::Glass
    }

    pub fn blocks_bodies(self) -> bool {
        self != Self::Bush
    }

    /// The layers that a wall of it is on, given those that stop bodies and those that stop sight.
    pub fn layers(self, solid: Layers, opaque: Layers) -> Layers {
        let mut layers = Layers::NONE;
        if self.blocks_bodies() {
            layers = layers | solid;
        }
        if self.blocks_sight() {
            layers = layers | opaque;
        }
        layers
    }
}

/// The `glass` flag and then the `material` name both set it.
impl FieldValue for Material {
    fn read(&mut self, entry: &TableEntry, _: &Limits, _: &mut Reader) -> Result<(), Problem> {
        if entry.key == Self::GLASS_KEY {
            if entry.flag()? {
                *self = Self::Glass;
            }
            return Ok(());
        }
        let material = choose(entry, entry.text()?, "material", Self::NAMES)?;
        if *self == Self::Glass && material != Self::Glass {
            return Err(
                entry.problem("this wall has both `glass = true` and a `material`; keep one")
            );
        }
        *self = material;
        Ok(())
    }

    fn written(&self, key: &str) -> Option<Written> {
        let is_glass = *self == Self::Glass;
        if key == Self::GLASS_KEY {
            Some(Written::Flag(is_glass))
        } else if is_glass {
            None
        } else {
            written_name(self, Self::NAMES)
        }
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.choice(label, self, Self::NAMES);
    }
}

/// What a solid wall is drawn as. It changes nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Wall,
    Crate,
    Plant,
    Desk,
    Bench,
    Shelf,
    Case,
    Machine,
    Column,
    Statue,
    Barrel,
    Cog,
}

impl Style {
    const NAMES: Names<Self> = &[
        ("wall", Self::Wall),
        ("crate", Self::Crate),
        ("plant", Self::Plant),
        ("desk", Self::Desk),
        ("bench", Self::Bench),
        ("shelf", Self::Shelf),
        ("case", Self::Case),
        ("machine", Self::Machine),
        ("column", Self::Column),
        ("statue", Self::Statue),
        ("barrel", Self::Barrel),
        ("cog", Self::Cog),
    ];

    pub fn look(self) -> Look {
        match self {
            Self::Wall => Look::Wall,
            Self::Crate => Look::Crate,
            Self::Plant => Look::Plant,
            Self::Desk => Look::Desk,
            Self::Bench => Look::Bench,
            Self::Shelf => Look::Shelf,
            Self::Case => Look::Case,
            Self::Machine => Look::Machine,
            Self::Column => Look::Column,
            Self::Statue => Look::Statue,
            Self::Barrel => Look::Barrel,
            Self::Cog => Look::Cog,
        }
    }
}

/// No rule depends on a style, so an unknown one is only a warning.
impl FieldValue for Style {
    fn read(&mut self, entry: &TableEntry, _: &Limits, reader: &mut Reader) -> Result<(), Problem> {
        let name = entry.text()?;
        match named(name, Self::NAMES) {
            Some(style) => *self = style,
            None => reader.warn(entry.problem(format!(
                "unknown style {} is drawn as a wall; there are {}",
                quoted(name),
                listed(Self::NAMES)
            ))),
        }
        Ok(())
    }

    fn written(&self, _: &str) -> Option<Written> {
        written_name(self, Self::NAMES)
    }

    fn edit(&mut self, label: &str, _: &Limits, sheet: &mut PropertySheet) {
        sheet.choice(label, self, Self::NAMES);
    }
}
