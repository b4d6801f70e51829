//! The typefaces, and the sizes that they come in.

use egui::epaint::text::{FontData, FontDefinitions};
use egui::epaint::{FontFamily, FontId};
use std::sync::Arc;

pub const MEDIUM: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
pub const BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");

/// The few sizes of type. More would only fill the glyph atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Body,
    Strong,
    Large,
    Heading,
    Caption,
    Banner,
    Logo,
}

impl Font {
    pub(super) fn id(self) -> FontId {
        match self {
            Self::Small => FontId::proportional(13.0),
            Self::Body => FontId::proportional(15.0),
            Self::Strong => FontId::new(15.0, bold_family()),
            Self::Large => FontId::proportional(21.0),
            Self::Heading => FontId::new(21.0, bold_family()),
            Self::Caption => FontId::new(27.0, bold_family()),
            Self::Banner => FontId::new(34.0, bold_family()),
            Self::Logo => FontId::new(54.0, bold_family()),
        }
    }
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in [("medium", MEDIUM), ("bold", BOLD)] {
        let data = Arc::new(FontData::from_static(bytes));
        definitions.font_data.insert(name.to_owned(), data);
    }
    for (family, name) in [
        (FontFamily::Proportional, "medium"),
        (FontFamily::Monospace, "medium"),
        (bold_family(), "bold"),
    ] {
        definitions.families.insert(family, vec![name.to_owned()]);
    }
    definitions
}
