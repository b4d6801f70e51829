//! Where everything on the menu is. Sizes are in points.

use crate::platform::System;
use crate::view::{Area, Pos2, Vec2, pos2, vec2};

const MARGIN: f32 = 40.0;
const LIST_WIDTH: f32 = 270.0;
const LOGO_HEIGHT: f32 = 104.0;
const TALLEST_SHELF_ROW: f32 = 46.0;
const MINOR_ROW: f32 = 32.0;
/// Between the shelves and the lines under them.
const LIST_GAP: f32 = 18.0;

pub const THUMBNAIL: Vec2 = vec2(192.0, 108.0);
const CARD: Vec2 = vec2(THUMBNAIL.x, THUMBNAIL.y + 62.0);
const CARD_PITCH: f32 = CARD.x + 14.0;
const HEADING_HEIGHT: f32 = 76.0;
const HINTS_HEIGHT: f32 = 52.0;
/// A window that is at least this tall has its scene, list and cards one above another.
const TALL_WINDOW: f32 = 1300.0;

/// A line of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    /// By its index.
    Shelf(usize),
    Editor,
    /// On the web, which has no command line to name one on.
    OpenFile,
    Settings,
    Quit,
}

impl MenuItem {
    /// From the top down.
    pub fn all(shelf_count: usize) -> Vec<Self> {
        let shelves = (0..shelf_count).map(Self::Shelf);
        let others = if System::is_web() {
            [Self::Editor, Self::OpenFile, Self::Settings]
        } else {
            [Self::Editor, Self::Settings, Self::Quit]
        };
        shelves.chain(others).collect()
    }
}

pub struct MenuLayout {
    /// The apex of the logo's cone.
    pub logo: Pos2,
    pub items: Vec<(MenuItem, Area)>,
    /// What nothing covers of the backdrop.
    pub stage: Area,
    /// The selected level's name and medals.
    pub heading: Area,
    /// The cards scroll along it, and run on off the right of the window.
    pub strip: Area,
    pub hints: Area,
}

impl MenuLayout {
    pub fn new(screen: Area, shelf_count: usize) -> Self {
        let list_right = MARGIN + LIST_WIDTH;
        let is_tall = screen.height() >= TALL_WINDOW;
        let left = if is_tall {
            MARGIN + 16.0
        } else {
            list_right + 64.0
        };
        let hints = Area::from_min_max(
            pos2(left, screen.bottom() - HINTS_HEIGHT),
            screen.max - vec2(MARGIN, 0.0),
        );
        let strip = hints
            .with_min_y(hints.top() - CARD.y)
            .with_max_y(hints.top());
        let heading = strip
            .with_min_y(strip.top() - HEADING_HEIGHT)
            .with_max_y(strip.top());

        let fixed_height = LOGO_HEIGHT + LIST_GAP + 3.0 * MINOR_ROW;
        let room = screen.height() - MARGIN - fixed_height;
        let shelf_row = (room / shelf_count as f32).min(TALLEST_SHELF_ROW);
        let list_height = fixed_height + shelf_row * shelf_count as f32;
        let (top, stage) = if is_tall {
            let top = heading.top() - MARGIN - list_height;
            (top, screen.with_max_y(top + LOGO_HEIGHT))
        } else {
            let top = (screen.height() - list_height) * 0.42;
            (top, screen.with_min_x(list_right).with_max_y(strip.top()))
        };
        Self {
            logo: pos2(MARGIN, top + 32.0),
            items: lay_out_items(top + LOGO_HEIGHT, shelf_row, shelf_count),
            stage,
            heading,
            strip,
            hints,
        }
    }

    /// How many whole cards the strip holds.
    pub fn cards_on_show(&self) -> usize {
        let room = self.strip.width() + CARD_PITCH - CARD.x;
        ((room / CARD_PITCH) as usize).max(1)
    }

    /// `scroll` is how many cards have gone off the left of the strip.
    pub fn card(&self, index: usize, scroll: f32) -> Area {
        let along = CARD_PITCH * (index as f32 - scroll);
        Area::from_min_size(self.strip.min + vec2(along, 0.0), CARD)
    }

    /// The buttons that scroll the strip back and on.
    pub fn arrows(&self) -> [Area; 2] {
        let y = self.strip.top() + THUMBNAIL.y / 2.0;
        let xs = [self.strip.left() - 26.0, self.strip.right() + MARGIN - 26.0];
        xs.map(|x| Area::from_center_size(pos2(x, y), Vec2::splat(38.0)))
    }
}

fn lay_out_items(mut top: f32, shelf_row: f32, shelf_count: usize) -> Vec<(MenuItem, Area)> {
    let mut items = Vec::new();
    for item in MenuItem::all(shelf_count) {
        let height = match item {
            MenuItem::Shelf(_) => shelf_row,
            _ => MINOR_ROW,
        };
        if item == MenuItem::Editor {
            top += LIST_GAP;
        }
        let area = Area::from_min_size(pos2(MARGIN, top), vec2(LIST_WIDTH, height));
        items.push((item, area));
        top += height;
    }
    items
}
