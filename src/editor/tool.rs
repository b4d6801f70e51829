//! What a press on the floor does. The tools that add things come from the elements' definitions.

use crate::level::{Game, Gesture, Kind, Template};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Doorway,
    /// With the index of one of the kind's templates.
    Add(Kind, usize),
}

/// The part of the palette that a tool is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ToolGroup {
    Pointer,
    Walls,
    Hazards,
    Goals,
    Scenery,
}

impl Tool {
    /// Those of a game in the palette's order, each with its key if it has one.
    pub fn all_for(game: Game) -> Vec<(Self, Option<char>)> {
        let mut tools = vec![Self::Select];
        for &kind in Kind::ALL {
            for (index, template) in kind.list().templates().iter().enumerate() {
                if kind.list().is_for(game) && (template.is_for)(game) {
                    tools.push(Self::Add(kind, index));
                }
            }
        }
        tools.push(Self::Doorway);
        tools.sort_by_key(|tool| tool.group());
        let mut digits = "1234567890".chars();
        let with_key = |tool: Self| (tool, tool.letter().or_else(|| digits.next()));
        tools.into_iter().map(with_key).collect()
    }

    pub fn label(self) -> &'static str {
        match self.template() {
            Some(template) => template.label,
            None if self == Self::Doorway => "Doorway",
            None => "Select",
        }
    }

    pub fn group(self) -> ToolGroup {
        match self {
            Self::Select => ToolGroup::Pointer,
            Self::Doorway | Self::Add(Kind::Wall, _) => ToolGroup::Walls,
            Self::Add(Kind::Start | Kind::Exit | Kind::Loot, _) => ToolGroup::Goals,
            Self::Add(Kind::Room | Kind::Prop, _) => ToolGroup::Scenery,
            Self::Add(..) => ToolGroup::Hazards,
        }
    }

    /// `None` unless it adds something.
    pub fn gesture(self) -> Option<Gesture> {
        Some(self.template()?.gesture)
    }

    fn letter(self) -> Option<char> {
        match self {
            Self::Select => Some('V'),
            Self::Doorway => Some('D'),
            Self::Add(..) => self.template()?.key,
        }
    }

    fn template(self) -> Option<Template> {
        match self {
            Self::Add(kind, index) => kind.list().templates().get(index).copied(),
            Self::Select | Self::Doorway => None,
        }
    }
}
