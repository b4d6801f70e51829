//! Where everything on the menu is. Sizes are in points.

use crate::catalogue::{Entry, Group};
use crate::view::{Area, Pos2, pos2, vec2};

const SIDEBAR_WIDTH: f32 = 370.0;
const SIDEBAR_LEFT: f32 = 28.0;
/// Round the part that is beside the sidebar.
const MARGIN: f32 = 14.0;
const TILE_ROWS: f32 = 2.0;

/// Something in the sidebar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    Group(Group),
    Editor,
    Settings,
    Quit,
}

impl MenuItem {
    /// The small buttons under the groups.
    const BUTTONS: [Self; 3] = [Self::Editor, Self::Settings, Self::Quit];

    /// In the order that the Down key goes through them.
    pub fn all() -> Vec<Self> {
        let mut items = Group::ALL.map(Self::Group).to_vec();
        items.extend(Self::BUTTONS);
        items
    }
}

pub struct MenuLayout {
    /// The apex of the logo's cone.
    pub logo: Pos2,
    pub items: Vec<ItemCard>,
    pub backdrop: Area,
    /// The scenes of the group on show.
    pub tiles: Vec<SceneTile>,
    pub hints: Area,
}

pub struct ItemCard {
    pub item: MenuItem,
    pub area: Area,
}

pub struct SceneTile {
    pub entry: &'static Entry,
    pub area: Area,
}

impl MenuLayout {
    pub fn new(screen: Area, group: Group) -> Self {
        let group_count = Group::ALL.len() as f32;
        let pitch = ((screen.height() - 200.0) / group_count).min(66.0);
        let top = (screen.height() - pitch * group_count - 170.0) / 2.0;

        let beside = Area::from_min_max(
            pos2(SIDEBAR_WIDTH, screen.top() + MARGIN),
            screen.max - vec2(MARGIN, MARGIN),
        );
        let (backdrop, below) = beside.split_top_bottom_at_y(beside.bottom() - 142.0);
        let below = below.shrink2(vec2(10.0, 0.0));
        let (tiles, hints) = below.split_top_bottom_at_y(below.bottom() - 30.0);
        Self {
            logo: pos2(34.0, top + 34.0),
            items: lay_out_items(top + 108.0, pitch),
            backdrop,
            tiles: lay_out_tiles(tiles, group),
            hints: hints.translate(vec2(0.0, 6.0)),
        }
    }
}

/// `pitch` is from the top of one group's card to the top of the next.
fn lay_out_items(top: f32, pitch: f32) -> Vec<ItemCard> {
    let mut cards = Vec::new();
    let mut corner = pos2(SIDEBAR_LEFT, top);
    for group in Group::ALL {
        cards.push(ItemCard {
            item: MenuItem::Group(group),
            area: Area::from_min_size(corner, vec2(SIDEBAR_WIDTH - 48.0, pitch - 6.0)),
        });
        corner.y += pitch;
    }
    corner.y += 10.0;
    for item in MenuItem::BUTTONS {
        let area = Area::from_min_size(corner, vec2(104.0, 34.0));
        cards.push(ItemCard { item, area });
        corner.x = area.right() + 5.0;
    }
    cards
}

fn lay_out_tiles(area: Area, group: Group) -> Vec<SceneTile> {
    let columns = if group == Group::Lab { 5 } else { 4 };
    let size = vec2(area.width() / columns as f32, area.height() / TILE_ROWS);
    let mut tiles = Vec::new();
    for (index, entry) in group.entries().enumerate() {
        let column = (index % columns) as f32;
        let row = (index / columns) as f32;
        let corner = area.min + size * vec2(column, row);
        let area = Area::from_min_size(corner, size).shrink(3.0);
        tiles.push(SceneTile { entry, area });
    }
    tiles
}
